"""Standing bets in their lanes: as near each player's position as the others leave room for."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, groupby

from trainer.craps.bet import Bet
from trainer.craps.spots import ODDS_BETS
from trainer.felt.lanes import Lane, Lanes
from trainer.felt.stacks import Cheques, Figure, Piling, set_out
from trainer.felt.svg import Rect, moved
from trainer.felt.targets import tab, target

_PILINGS = tuple(Piling(height, capped=True) for height in (20, 10, 5))
_LARGEST = 1.05
_MOST_STRETCHED = 1.4  # stacks squeezed from the sides keep some height, to be counted by
_GAP = 3  # between neighbors, before scaling
_REACH = 22  # how far beside a stack a tap still finds it

Row = list[tuple[Bet, Figure]]


@dataclass(frozen=True)
class Placed:
    bet: Bet
    lane: Lane
    markup: str
    outline: Rect
    reach: Rect  # holds the outline, and meets no other bet's

    @cached_property
    def target(self) -> str:
        return target(self.bet, self.markup, self.outline, self.reach)


def place(bets: Sequence[Bet], lanes: Lanes) -> list[Placed]:
    sharing: dict[Lane, list[Bet]] = defaultdict(list)
    for bet in sorted(bets, key=lambda bet: (-bet.seat, bet.kind in ODDS_BETS, bet.name)):
        # Cheques with no spot yet, such as "$32 across", are set down in the come.
        choices = lanes.get(bet.name, lanes["come"])
        sharing[next(lane for lane in choices if bet.seat in lane.seats)].append(bet)
    several_players = len({bet.seat for bet in bets}) > 1
    return [
        placed
        for lane, its in sharing.items()
        for placed in fill(lane, tuple(its), several_players and len(lane.seats) > 1)
    ]


@lru_cache(maxsize=2048)  # from one step of a game to the next, most lanes do not change
def fill(lane: Lane, bets: tuple[Bet, ...], numbered: bool) -> list[Placed]:
    """Of all the ways to pile the cheques and to break them into rows, the one drawn largest."""
    room = lane.rect.inset(2)
    cheques = [Cheques.of(bet) for bet in bets]
    pilings = dict.fromkeys(tuple(set_out(each, way) for each in cheques) for way in _PILINGS)
    ways = [
        _in_rows(list(zip(bets, figures, strict=True)), count)
        for count in range(1, min(len(bets), 3) + 1)
        for figures in pilings
    ]
    rows = max(ways, key=lambda way: math.prod(_scales(way, room)))
    scales, strips = _scales(rows, room), zip(rows, room.rows([1] * len(rows)), strict=True)
    return [each for row, strip in strips for each in _stand(lane, row, strip, scales, numbered)]


def _in_rows(figures: Row, count: int) -> list[Row]:
    """A player's odds stay beside their flat bet, unless that player has the lane to themselves."""
    parts = [list(own) for _seat, own in groupby(figures, key=lambda each: each[0].seat)]
    if len(parts) == 1:
        parts = [[each] for each in figures]
    length = math.ceil(len(parts) / count)
    return [list(chain(*parts[at : at + length])) for at in range(0, len(parts), length)]


def _scales(rows: list[Row], room: Rect) -> tuple[float, float]:
    widest = max(sum(figure.width + _GAP for _bet, figure in row) for row in rows)
    tallest = max(figure.height for row in rows for _bet, figure in row)
    up = min(_LARGEST, room.height / len(rows) / (tallest + _GAP))
    across = min(up, room.width / widest)
    return across, min(up, across * _MOST_STRETCHED)


def _stand(
    lane: Lane, row: Row, strip: Rect, scales: tuple[float, float], numbered: bool
) -> list[Placed]:
    across, up = scales
    widths = [(figure.width + _GAP) * across for _bet, figure in row]
    lefts, edge = [], strip.x
    for at, (bet, _figure) in enumerate(row):
        own = sum(width for (b, _), width in zip(row, widths, strict=True) if b.seat == bet.seat)
        wanted = lane.position(bet.seat) - own / 2
        lefts.append(min(max(wanted, edge), strip.right - sum(widths[at:])))
        edge = lefts[-1] + widths[at]
    between = [(lefts[at] + widths[at] + lefts[at + 1]) / 2 for at in range(len(row) - 1)]
    fences = [strip.x, *between, strip.right]
    tallest = up * max(figure.height for _bet, figure in row)
    floor = strip.middle[1] + (tallest - up * _GAP / 2) / 2
    placed = []
    for at, (bet, figure) in enumerate(row):
        x, height = lefts[at] + across * _GAP / 2, up * figure.height
        outline = Rect(x, floor - height, across * figure.width, height)
        left, right = max(fences[at], x - _REACH), min(fences[at + 1], outline.right + _REACH)
        reach = Rect(left, strip.y, right - left, strip.height)
        markup = moved(figure.markup, x, floor, across, stretch=up / across)
        markup += tab(bet, outline, numbered=numbered)
        placed.append(Placed(bet, lane, markup, outline, reach))
    return placed
