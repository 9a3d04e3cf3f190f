"""A busy table on a phone: only the spots in play, each a box large enough for a thumb."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from markupsafe import escape

from trainer.craps.bet import Bet, Call
from trainer.craps.hand import Hand
from trainer.craps.spots import CENTER_BETS, DONT_BETS, LINE_BETS, ODDS_BETS, Kind, Spot
from trainer.felt.lanes import Lane
from trainer.felt.pieces import LAMMER_RADIUS, lammer
from trainer.felt.placing import fill
from trainer.felt.svg import Rect, box, lettering, moved

_SHAPE = 1.45  # of a box, width to height
_SHORTER = {
    "don't pass odds": "don't odds",
    "pass odds": "line odds",
    "don't come on the": "DC",
    "don't come odds on the": "DC odds",
    " on the": "",
    "place to lose": "to lose",
    "three-way": "3-way",
    "high ace-deuce": "high 3",
    "high twelve": "high 12",
    "high aces": "high 2",
}


def board(bets: Sequence[Bet], hand: Hand, within: Rect) -> str:
    """Bets on one spot with one call share a box, since every roll treats them alike."""
    alike: dict[tuple[str, Call | None], list[Bet]] = defaultdict(list)
    for bet in sorted(bets, key=lambda bet: (_order(bet.spot), bet.call or "", -bet.seat)):
        alike[bet.name, bet.call].append(bet)
    several_players = len({bet.seat for bet in bets}) > 1
    return "".join(
        _box(tuple(its), _name(its[0].spot, hand), area, several_players)
        for its, area in zip(alike.values(), _grid(len(alike), within), strict=False)
    )


def _order(spot: Spot) -> tuple[int, bool, int, bool, str]:
    """As a dealer looks round: line, field, come, the numbers, the center."""
    if spot.kind in LINE_BETS or spot.kind in CENTER_BETS:
        part = 0 if spot.kind in LINE_BETS else 5
    elif spot.kind in (Kind.FIELD, Kind.BIG):
        part = 1
    else:
        part = 4 if spot.kind in (Kind.PLACE, Kind.BUY, Kind.LAY, Kind.PLACE_TO_LOSE) else 2
    return part, spot.kind in DONT_BETS, spot.number or 0, spot.kind in ODDS_BETS, spot.name


def _name(spot: Spot, hand: Hand) -> str:
    if spot.kind is Kind.FIRE:  # a seven-out loses it or pays it, by the points made
        return f"FIRE: {len(hand.points_made)} MADE"
    name = spot.label
    for long, short in _SHORTER.items():
        name = name.replace(long, short)
    return name.replace("'", "’").upper()


@lru_cache(maxsize=64)
def _grid(count: int, within: Rect) -> list[Rect]:
    def size(across: int) -> float:
        return min(within.width / across / _SHAPE, within.height / math.ceil(count / across))

    across = max(range(1, count + 1), key=size)
    rows = within.rows([1] * math.ceil(count / across))
    return [area for row in rows for area in row.columns([1] * across)]


@lru_cache(maxsize=2048)
def _box(bets: tuple[Bet, ...], name: str, area: Rect, numbered: bool) -> str:
    spot, call = bets[0].spot, bets[0].call
    letters = min(16, area.height / 3.9)
    sign = Rect(area.x + 4, area.y + 2.5, area.width - 8, letters)
    room = Rect(area.x + 2, sign.bottom - 1, area.width - 4, area.bottom - sign.bottom - 3)
    style = "box tint" if spot.kind in LINE_BETS | CENTER_BETS else "box"
    markup = box(area.inset(1), style, 4) + lettering(name, sign, letters, "gold")
    if call:  # one lammer for the box, since one on each stack would be too small to read
        room = replace(room, width=room.width - 2 * LAMMER_RADIUS)
        markup += moved(lammer(call), room.right + LAMMER_RADIUS, room.middle[1], 0.9)
    uncalled = tuple(replace(bet, call=None) for bet in bets)
    lane = Lane(room, area, tuple(dict.fromkeys(bet.seat for bet in bets)))
    markup += "".join(each.target for each in fill(lane, uncalled, numbered))
    return f'<g data-bets="{escape(",".join(bet.tag for bet in bets))}">{markup}</g>'
