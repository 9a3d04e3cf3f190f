"""Standing bets in their lanes: as near each player's position as the others leave room for."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, groupby

from trainer.craps.bet import Bet
from trainer.craps.spots import ODDS_BETS
from trainer.ui.felt.lanes import SEATS, Lane, Lanes
from trainer.ui.felt.stacks import Cheques, Figure, Piling, set_out
from trainer.ui.felt.svg import Rect, moved

_PILINGS = tuple(Piling(height, capped=True) for height in (20, 10, 5))
_LARGEST = 1.1
_GAP = 4  # between neighbours, before scaling
_REACH = 22  # how far beside a stack a tap still finds it

Row = list[tuple[Bet, Figure]]


@dataclass(frozen=True)
class Placed:
    bet: Bet
    lane: Lane
    markup: str
    outline: Rect
    reach: Rect  # holds the outline, and meets no other bet's


def place(bets: Sequence[Bet], lanes: Lanes) -> list[Placed]:
    sharing: dict[Lane, list[Bet]] = defaultdict(list)
    for bet in sorted(bets, key=lambda bet: (-bet.seat, bet.kind in ODDS_BETS, bet.name)):
        # Cheques with no spot yet, such as "$32 across", are set down in the come.
        choices = lanes.get(bet.name, lanes["come"])
        sharing[next(lane for lane in choices if _seat(bet) in lane.seats)].append(bet)
    return [placed for lane, its in sharing.items() for placed in _fill(lane, tuple(its))]


def _seat(bet: Bet) -> int:
    return bet.seat % len(SEATS)


@lru_cache(maxsize=4096)  # from one step of a game to the next, most lanes do not change
def _fill(lane: Lane, bets: tuple[Bet, ...]) -> list[Placed]:
    """Of all the ways to pile the cheques and to break them into rows, the one drawn largest."""
    cheques = [Cheques.of(bet) for bet in bets]
    room = lane.rect.inset(2)
    ways = [
        _in_rows([(bet, set_out(each, piling)) for bet, each in zip(bets, cheques, strict=True)], n)
        for n in range(1, min(len(bets), 3) + 1)
        for piling in _PILINGS
    ]
    rows = max(ways, key=lambda way: _scale(way, room))
    strips = zip(rows, room.rows([1] * len(rows)), strict=True)
    return [each for row, strip in strips for each in _stand(lane, row, strip, _scale(rows, room))]


def _in_rows(figures: Row, count: int) -> list[Row]:
    """A player's odds stay beside their flat bet, unless that player has the lane to themselves."""
    parts = [list(own) for _seat, own in groupby(figures, key=lambda each: each[0].seat)]
    if len(parts) == 1:
        parts = [[each] for each in figures]
    length = math.ceil(len(parts) / count)
    return [list(chain(*parts[at : at + length])) for at in range(0, len(parts), length)]


def _scale(rows: list[Row], room: Rect) -> float:
    widest = max(sum(figure.width + _GAP for _bet, figure in row) for row in rows)
    tallest = max(figure.height for row in rows for _bet, figure in row)
    return min(_LARGEST, room.width / widest, room.height / len(rows) / (tallest + _GAP))


def _stand(lane: Lane, row: Row, strip: Rect, scale: float) -> list[Placed]:
    widths = [(figure.width + _GAP) * scale for _bet, figure in row]
    lefts, edge = [], strip.x
    for at, (bet, _figure) in enumerate(row):
        own = sum(width for (b, _), width in zip(row, widths, strict=True) if b.seat == bet.seat)
        wanted = lane.position(_seat(bet)) - own / 2
        lefts.append(min(max(wanted, edge), strip.right - sum(widths[at:])))
        edge = lefts[-1] + widths[at]
    between = [(lefts[at] + widths[at] + lefts[at + 1]) / 2 for at in range(len(row) - 1)]
    fences = [strip.x, *between, strip.right]
    tallest = scale * max(figure.height for _bet, figure in row)
    floor = strip.y + tallest + lane.forward * (strip.height - tallest)
    placed = []
    for at, (bet, figure) in enumerate(row):
        x, height = lefts[at] + scale * _GAP / 2, scale * figure.height
        outline = Rect(x, floor - height, scale * figure.width, height)
        left, right = max(fences[at], x - _REACH), min(fences[at + 1], outline.right + _REACH)
        reach = Rect(left, strip.y, right - left, strip.height)
        placed.append(Placed(bet, lane, moved(figure.markup, x, floor, scale), outline, reach))
    return placed
