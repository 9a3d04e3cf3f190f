"""The bets in question, magnified, each under its name."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from markupsafe import escape

from trainer.craps.bet import SEATS_AN_END
from trainer.craps.cheques import cut
from trainer.craps.house.rules import House
from trainer.craps.spots import ODDS_BETS, SIDE_BETS, Kind
from trainer.felt.signs import marks
from trainer.felt.stacks import Figure, Piling, StackGroup, broken_down, proof, set_out
from trainer.felt.svg import Rect, box, moved, size_to_fit, text
from trainer.felt.wagers import Wager
from trainer.quiz.scene import Aid, Scene

PANEL = Rect(0, 0, 420, 460)

# One color to a pile shows every value on a face, so it is worth some loss of size.
_PILINGS = {
    Piling(20, mixed=False): 1.3,
    Piling(10, mixed=False): 1.29,
    Piling(5): 1.02,
    Piling(10): 1.01,
    Piling(20): 1,
}
_LETTERS = 38  # the largest size for the names
_LARGEST = 5.4
_AMPLE = 3  # a scale beyond which nothing gets easier to count
_MOST_ACROSS = 5
_MARGIN = 14
_LINE = 1.12  # of lettering, in ems
_NAMES = {"pass": "pass line", "pass odds": "line odds"}
_JOINED_BY = dict.fromkeys((Kind.PLACE, Kind.BUY, Kind.LAY), "the") | dict.fromkeys(
    (Kind.PUT, Kind.PLACE_TO_LOSE), "on the"
)
_MOST_NAMED_IN_FULL = 3


@dataclass(frozen=True)
class Exhibit:
    name: str
    cheques: StackGroup
    bet: Wager | None = None
    role: str = ""  # of cheques that are not a bet: "paid" or "loose"

    @property
    def has_marks(self) -> bool:
        return self.bet is not None and self.bet.kind in SIDE_BETS


def exhibits(house: House, scene: Scene, bets: Sequence[Wager]) -> list[Exhibit]:
    several_players = len({bet.seat for bet in bets}) > 1
    brief = len(bets) > _MOST_NAMED_IN_FULL
    # Set apart from the layout, nothing else would tell odds, or one box's stack from another's.
    in_one_box = len({bet.name for bet in bets if bet.kind not in ODDS_BETS}) <= 1
    if Aid.NAMES in scene.without and in_one_box:
        names = ["ODDS" if bet.kind in ODDS_BETS else "" for bet in bets]
    else:
        names = [_name(bet, several_players, brief) for bet in bets]
    shown = [Exhibit(name, StackGroup.of(bet), bet) for name, bet in zip(names, bets, strict=True)]
    if scene.stacks:
        shown.append(Exhibit("HANDED IN", StackGroup(scene.stacks), role="loose"))
    if scene.paid is not None:
        name = "PAID" if scene.paid > 0 else "NOT PAID"
        shown.append(
            Exhibit(name, StackGroup((cut(max(scene.paid, 0), max(house.rack)),)), role="paid")
        )
    return shown


def _name(bet: Wager, with_player: bool, brief: bool) -> str:
    name = _NAMES.get(bet.name, bet.spot.label)
    if bet.kind in _JOINED_BY:  # a bare "BUY 10" could be taken for an amount
        name = f"{bet.kind} {_JOINED_BY[bet.kind]} {bet.spot.number}"
    if brief:
        name = name.replace(" on the", "").replace(" the", "")
    name = f"{name} {bet.to or ''}".strip().replace("'", "’").upper()
    return f"P{bet.seat % SEATS_AN_END + 1} {name}" if with_player else name


def close_up(house: House, scene: Scene, shown: Sequence[Exhibit]) -> str:
    """Draw the close-up. It fills `PANEL`, and its cloth runs on to fill a pane of any shape."""
    plan = _best_plan(tuple(shown), PANEL.inset(4), _LETTERS)
    markup, piles = box(PANEL.inset(-PANEL.height), "tray"), ""
    for exhibit, figure, cell in zip(shown, plan.figures, plan.cells, strict=True):
        markup += _drawn(scene, exhibit, figure, cell, plan)
        if any(exhibit.cheques.stacks):
            room = cell.inset(_MARGIN)
            room = replace(room, height=plan.floor_of(cell) - room.y)
            piles += broken_down(exhibit.cheques, room, plan.scale)
    return markup + proof(house, [each.cheques.stacks for each in shown], piles)


@dataclass(frozen=True)
class _Arrangement:
    cells: list[Rect]
    figures: list[Figure]
    scale: float
    letters: float
    lines: int  # of lettering and marks under the cheques
    merit: float

    def floor_of(self, cell: Rect) -> float:
        """Find the level in a cell that its cheques stand on."""
        tallest = self.scale * max(each.height for each in self.figures)
        return cell.middle[1] + (tallest - (self.lines + 0.3) * _LINE * self.letters) / 2


@lru_cache(maxsize=1024)
def _best_plan(shown: tuple[Exhibit, ...], panel: Rect, letters: float) -> _Arrangement:
    sizes = (letters, 0.7 * letters) if len(shown) > 1 else (letters,)
    plans = (
        _plan(shown, panel, across, size)
        for across in range(1, min(len(shown), _MOST_ACROSS) + 1)
        for size in sizes
    )
    return max(plans, key=lambda each: each.merit)


def _plan(shown: Sequence[Exhibit], panel: Rect, across: int, letters: float) -> _Arrangement:
    down = math.ceil(len(shown) / across)
    cells = [cell for row in panel.rows([1] * down) for cell in row.columns([1] * across)]
    room = cells[0].inset(_MARGIN)
    size = min(letters, room.height / 4.2)
    names = [_wrapped(exhibit.name, room.width, size) for exhibit in shown]
    size = min(
        size, *(size_to_fit(line, cells[0].width - _MARGIN) for name in names for line in name)
    )
    lines = max(len(name) + 2 * each.has_marks for name, each in zip(names, shown, strict=True))
    height = room.height - (lines + 0.3) * _LINE * size

    def fit(figure: Figure) -> float:
        return min(_LARGEST, room.width / figure.width, height / figure.height)

    options = [{piling: set_out(each.cheques, piling) for piling in _PILINGS} for each in shown]
    best = [
        max(ways, key=lambda way: min(fit(ways[way]), _AMPLE) * _PILINGS[way]) for ways in options
    ]
    scale = min(fit(ways[way]) for ways, way in zip(options, best, strict=True))
    # All are drawn to one scale, which may leave some the room for a plainer piling.
    chosen = [next(way for way in ways if fit(ways[way]) >= scale) for ways in options]
    figures = [ways[way] for ways, way in zip(options, chosen, strict=True)]
    merit = min(scale, _AMPLE + scale / 10) * size**0.4 * min(_PILINGS[way] for way in chosen)
    return _Arrangement(cells[: len(shown)], figures, scale, size, lines, merit)


def _wrapped(name: str, width: float, size: float) -> list[str]:
    """Wrap a name: one line if it fits, or else the two most even."""
    words = name.split()
    if len(words) <= 1 or size_to_fit(name, width) >= 0.85 * size:
        return [name]
    breaks = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(breaks, key=lambda lines: max(map(len, lines)))


def _drawn(scene: Scene, exhibit: Exhibit, figure: Figure, cell: Rect, plan: _Arrangement) -> str:
    x, floor, line = cell.middle[0], plan.floor_of(cell), _LINE * plan.letters
    width, height = plan.scale * figure.width, plan.scale * figure.height
    outline = Rect(x - width / 2, floor - height, width, height)
    cheques = moved(figure.markup, outline.x, floor, plan.scale)
    markup = f'{box(cell.inset(3), "pocket", 10)}<g class="stacked">{cheques}</g>'
    name = _wrapped(exhibit.name, cell.width - 2 * _MARGIN, plan.letters)
    if len(name) > plan.lines - 2 * exhibit.has_marks:
        name = [exhibit.name]
    style = "serif gold" if exhibit.bet else "serif"
    for at, words in enumerate(name):
        markup += text(words, x, floor + (at + 0.85) * line, plan.letters, style)
    if not exhibit.bet:
        return f'<g data-cheques="{exhibit.role}">{markup}</g>'
    if exhibit.has_marks:
        under = Rect(
            cell.x + _MARGIN, floor + (len(name) + 0.5) * line, cell.width - 2 * _MARGIN, 1.6 * line
        )
        markup += marks(exhibit.bet.spot, scene.hand, under)
    return f'<g data-magnified="{escape(exhibit.bet.tag)}">{markup}</g>'
