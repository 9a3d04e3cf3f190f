"""Cheques set out to be counted: in piles, stepped at each color and at every fifth cheque."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, groupby

from trainer.craps.cheques import STACK_HEIGHT, Stack, proved
from trainer.craps.house.rules import House
from trainer.craps.spots import ODDS_BETS, WIN_ON_SEVEN, Kind
from trainer.felt.cheques import DEPTH, RADIUS, THICKNESS
from trainer.felt.pieces import LAMMER_RADIUS, LYING_DEPTH, lammer
from trainer.felt.svg import Rect, moved, short
from trainer.felt.wagers import Wager

_STEP = 4
_GAP = 4
_SPLASH = 15  # how much of each cheque shows, in a pile that is spread flat
_HEEL = 17  # how far a heeled pile stands off its bottom cheque
_LEAN = 9  # degrees
LAMMERED = {Kind.BUY: "buy", Kind.LAY: "lay", Kind.PUT: "put"}


@dataclass(frozen=True)
class Piling:
    """How cheques are shared out among piles."""

    height: int = STACK_HEIGHT
    mixed: bool = True  # whether a pile may hold several colors
    capped: bool = False  # whether lammers lie on top, which saves room but hides a value


@dataclass(frozen=True)
class StackGroup:
    """What stands in one place on the felt."""

    stacks: tuple[Stack, ...]
    lammers: tuple[str, ...] = ()
    heeled: bool = False

    @classmethod
    def of(cls, bet: Wager) -> "StackGroup":
        lammers = tuple(filter(None, (LAMMERED.get(bet.kind), bet.call)))
        return cls((bet.cheques,), lammers, heeled=bet.kind in ODDS_BETS & WIN_ON_SEVEN)


@dataclass(frozen=True)
class Figure:
    """A drawing whose origin is its bottom left corner."""

    markup: str
    width: float
    height: float


@lru_cache(maxsize=4096)
def set_out(cheques: StackGroup, piling: Piling) -> Figure:
    heaps = tuple(pile for stack in cheques.stacks for pile in piles(stack, piling))
    return _side_by_side(replace(cheques, stacks=heaps), piling.capped)


@lru_cache(maxsize=4096)  # for most amounts, most pilings come to the same piles
def _side_by_side(cheques: StackGroup, capped: bool) -> Figure:
    heaps = cheques.stacks
    heel = next((at for at, pile in enumerate(heaps) if cheques.heeled and len(pile) > 1), None)
    figures = [_heeled(pile) if at == heel else _upright(pile) for at, pile in enumerate(heaps)]
    if cheques.lammers and capped:
        figures[-1] = _capped(figures[-1], cheques.lammers)
    elif cheques.lammers:
        figures.append(_lammers(cheques.lammers))
    return in_a_row(figures)


def in_a_row(figures: Sequence[Figure], gap: float = _GAP) -> Figure:
    markup, x = "", 0.0
    for figure in figures:
        markup += moved(figure.markup, x, 0) if x else figure.markup
        x += figure.width + gap
    return Figure(markup, max(x - gap, 1), max((each.height for each in figures), default=1))


@lru_cache(maxsize=1024)
def broken_down(cheques: StackGroup, room: Rect, largest: float) -> str:
    """Draw cheques in proved piles, with each color's last splashed, standing on a room's floor.

    They take as many rows as shows them largest, up to the scale `largest`.
    """
    figures: list[Figure] = []
    for *standing, last in proved(chain(*cheques.stacks)):
        figures += (*map(_upright, standing), splashed(last))
    if cheques.lammers:
        figures.append(_lammers(cheques.lammers))

    def fit(figure: Figure) -> float:
        return min(largest, room.width / figure.width, room.height / figure.height)

    best = max((_in_rows(figures, across) for across in range(len(figures), 0, -1)), key=fit)
    return moved(best.markup, room.middle[0] - fit(best) * best.width / 2, room.bottom, fit(best))


def _in_rows(figures: Sequence[Figure], across: int) -> Figure:
    rows = [in_a_row(figures[at : at + across]) for at in range(0, len(figures), across)]
    markup, rise = "", 0.0
    for row in reversed(rows):
        markup += moved(row.markup, 0, -rise) if rise else row.markup
        rise += row.height + 2 * _GAP
    return Figure(markup, max(row.width for row in rows), rise - 2 * _GAP)


def splashed(pile: Stack) -> Figure:
    """Draw a pile spread flat, so that each of its cheques can be seen."""
    places = [f'x="{RADIUS + at * _SPLASH}" y="-{DEPTH}"' for at in range(len(pile))]
    markup = "".join(
        f'<use href="#c{value}" {place}/><use href="#f{value}" {place}/>'
        for value, place in zip(pile, places, strict=True)
    )
    markup += f'<use href="#v{pile[-1]}" {places[-1]}/>'
    return Figure(markup, 2 * RADIUS + (len(pile) - 1) * _SPLASH, 2 * DEPTH + THICKNESS)


def proof(house: House, stacks: Sequence[Sequence[Stack]], markup: str) -> str:
    """Wrap the broken-down drawing of some groups of stacks, hidden until the pad shows it.

    It carries its piles in words, for a screen reader. Single cheques need no proof.
    """
    if all(sum(map(len, group)) < 2 for group in stacks):
        return ""
    says = ". ".join(
        f"{house.cheque_colors[piles[0][0]]}: {', '.join(str(len(pile)) for pile in piles)}"
        for group in stacks
        for piles in proved(chain(*group))
    )
    return f'<g class="proved" display="none" data-says="Piles of {says}.">{markup}</g>'


def piles(stack: Stack, piling: Piling) -> list[Stack]:
    """Divide a stack into piles, splitting a color only where it is too tall for one.

    >>> piles((2500, 500, 500, 100, 100, 100), Piling(5))
    [(2500, 500, 500), (100, 100, 100)]
    """
    heaps: list[Stack] = []
    for _value, color in groupby(stack):
        run = tuple(color)
        for start in range(0, len(run), piling.height):
            part = run[start : start + piling.height]
            if piling.mixed and heaps and len(heaps[-1]) + len(part) <= piling.height:
                heaps[-1] += part
            else:
                heaps.append(part)
    return heaps


@lru_cache(maxsize=1024)
def _upright(pile: Stack, *, shadow: bool = True, value_shows: bool = True) -> Figure:
    fives = [at for _value, run in groupby(pile) for at, _cheque in enumerate(run)]
    markup = f'<use href="#shadow" x="{RADIUS}" y="-{DEPTH}"/>' if shadow else ""
    steps, place = -1, ""
    for level, (value, in_run) in enumerate(zip(pile, fives, strict=True)):
        steps += in_run % 5 == 0
        place = f'x="{RADIUS + steps % 2 * _STEP}" y="{short(-DEPTH - level * THICKNESS)}"'
        markup += f'<use href="#{"cd"[level % 2]}{value}" {place}/>'
    markup += f'<use href="#f{pile[-1]}" {place}/>'
    if value_shows:
        markup += f'<use href="#v{pile[-1]}" {place}/>'
    return Figure(markup, 2 * RADIUS + _STEP * (steps > 0), 2 * DEPTH + len(pile) * THICKNESS)


def _heeled(pile: Stack) -> Figure:
    """Draw laid odds leaning on their own bottom cheque, which tells them from the flat bet."""
    heel, rest = _upright(pile[:1], value_shows=False), _upright(pile[1:], shadow=False)
    lean = math.sin(math.radians(_LEAN))
    markup = heel.markup + moved(rest.markup, _HEEL, -THICKNESS - 1, turn=_LEAN)
    return Figure(markup, _HEEL + rest.width + lean * rest.height, rest.height + THICKNESS + 1)


def _capped(pile: Figure, words: tuple[str, ...]) -> Figure:
    rise = 1.6 * LYING_DEPTH
    first = 2 * DEPTH - LYING_DEPTH - pile.height  # clear of the top cheque's edge
    caps = "".join(
        moved(lammer(word, lying=True), pile.width / 2, first - level * rise)
        for level, word in enumerate(words)
    )
    return Figure(pile.markup + caps, pile.width, LYING_DEPTH - first + (len(words) - 1) * rise)


def _lammers(words: tuple[str, ...]) -> Figure:
    across = 2 * LAMMER_RADIUS + 1
    markup = "".join(
        moved(lammer(word), across / 2, -across * (level + 0.5)) for level, word in enumerate(words)
    )
    return Figure(markup, across, across * len(words))
