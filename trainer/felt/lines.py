"""The apron, the pass line and the don't pass, which run past every player of an end."""

import math

from trainer.craps.dice import Roll
from trainer.craps.house.rules import House
from trainer.felt.lanes import Lane, Section
from trainer.felt.pieces import printed_dice
from trainer.felt.stations import BAND, CENTER_REACH, PLAYERS_RAIL, End
from trainer.felt.svg import Rect, moved, text

BEND = 214  # the radius of the rail's corner
LINES_END = 762  # how deep they go

_APRON, _PASS, _DONT_PASS = range(3)
_DOWN_THE_END = (300, 545, 690)  # how deep players 6, 7 and 8 stand
_LANE = 96
_SIGN = 190
_CORNER = math.radians(30)  # how far short of the end player 5 stands, round the bend


def lines(house: House, end: End) -> Section:
    section = _line(end, _PASS, "line tint", text("PASS LINE", 0, 0, 33, "serif"), ("pass",))
    section += Section((), {"pass odds": _lanes(end, _APRON)})
    if barred := house.line.barred:
        words = text("Don’t Pass Bar", -24, 0, 20, "serif gold") + bar(
            barred, Rect(50, -11, 46, 22)
        )
        section += _line(end, _DONT_PASS, "line", words, ("dont pass", "dont pass odds"))
    return section


def bar(barred: int, within: Rect) -> str:
    dice = printed_dice(Roll(barred // 2, barred // 2), within, 27)
    return f'<g data-barred="{barred}">{dice}</g>'


def in_front_of_players(end: End, from_the_rail: float) -> list[tuple[float, float]]:
    """List the point in front of each player, at a distance from the rail.

    Four players stand along the side, one at the corner and three round the end.
    """
    out, deep = end.rail - from_the_rail, PLAYERS_RAIL + from_the_rail
    across, down = ((BEND - from_the_rail) * share(_CORNER) for share in (math.cos, math.sin))
    places = [(each, deep) for each in _along_the_side(end)]
    places.append((end.rail - BEND + across, PLAYERS_RAIL + BEND - down))
    return [end.point(*place) for place in (*places, *((out, each) for each in _DOWN_THE_END))]


def _along_the_side(end: End) -> list[float]:
    first, last = CENTER_REACH + _LANE / 2 + 6, end.inside - _LANE / 2 - 30
    if end.from_stick:  # there is room for the line's name only once, in the middle
        return [first - 14, first + 56, last - 56, last + 14]
    return [first + share * (last - first) for share in (0, 0.33, 0.67, 1)]


def _line(end: End, band: int, style: str, words: str, names: tuple[str, ...]) -> Section:
    markup = f'<path class="{style}" transform="{end.transform}" d="{_outline(end, band)}"/>'
    for sign in dict.fromkeys(_signs(end, band)):
        markup += moved(words, *sign.middle, turn=-90 * end.side * (sign.height > sign.width))
    return Section.of(markup, dict.fromkeys(names, _lanes(end, band)))


def _outline(end: End, band: int) -> str:
    out, deep = end.rail - band * BAND, PLAYERS_RAIL + band * BAND
    outer = BEND - band * BAND
    inner = outer - BAND
    return (
        f"M{CENTER_REACH} {deep}H{out - outer}a{outer} {outer} 0 0 1 {outer} {outer}V{LINES_END}"
        f"h-{BAND}V{deep + outer}a{inner} {inner} 0 0 0 -{inner} -{inner}H{CENTER_REACH}z"
    )


def _signs(end: End, band: int) -> list[Rect]:
    """Find where the line's name is printed nearest to each player: always between two."""
    one, two, three, four = _along_the_side(end)
    middles = [(two + three) / 2] * 2 if end.from_stick else [(one + two) / 2, (three + four) / 2]
    deep = PLAYERS_RAIL + band * BAND
    near, far = (end.area(middle - _SIGN / 2, deep, _SIGN, BAND) for middle in middles)
    between = sum(_DOWN_THE_END[:2]) / 2
    round_the_end = end.area(end.rail - (band + 1) * BAND, between - _SIGN / 2, BAND, _SIGN)
    return [near] * 2 + [far] * 3 + [round_the_end] * 3


def _lanes(end: End, band: int) -> tuple[Lane, ...]:
    places = in_front_of_players(end, (band + 0.5) * BAND)
    corner = (BAND * math.cos(_CORNER), BAND + 8)  # so that it meets no lane of the next band
    sizes = [(70 if end.from_stick else _LANE, BAND)] * 4 + [corner] + [(BAND, 84)] * 3
    rects = (Rect(x - w / 2, y - h / 2, w, h) for (x, y), (w, h) in zip(places, sizes, strict=True))
    signs = _signs(end, max(band, _PASS))
    return tuple(
        Lane(rect, sign, (seat,)) for rect, sign, seat in zip(rects, signs, end.seats, strict=True)
    )
