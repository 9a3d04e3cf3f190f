"""The center of the layout, which both ends share: where each box lies, and its lanes."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import escape

from trainer.craps.hand import Hand
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.spots import HOPS, HORN_HIGHS, SIDE_BETS, SPOTS, Kind, Spot
from trainer.felt import signs
from trainer.felt.lanes import Lane, Section, ticks
from trainer.felt.stations import CENTER_REACH, End, ends
from trainer.felt.svg import Rect, box, disc, text
from trainer.quiz.scene import Station

_FRONT, _BACK = 50, 736  # how deep it begins and ends
_REACH = CENTER_REACH - 10
_CIRCLES = 64  # the width of the C and E circles on each side
_TALLEST = 1.35  # how far a row may stretch where a house offers few bets
_HOP_PRICES = "hop prices"  # a box that takes no bet
_BARS = ("any seven", "any craps")

Row = tuple[int, tuple[str, ...]]  # its height, and its boxes as the stick reads them

_HOPS = sorted(HOPS, key=lambda name: SPOTS[name].rolls[0].total)
_BEFORE_THE_BOX: tuple[Row, ...] = (
    (76, ("small", "all", "tall", "fire")),
    (50, (_HOP_PRICES, *_HOPS[:7])),
    (50, tuple(_HOPS[7:])),
)
_BETWEEN_THE_CIRCLES: tuple[Row, ...] = (
    (52, ("any seven",)),
    (100, ("hard 6", "hard 10")),
    (100, ("hard 8", "hard 4")),
    (104, ("ace-deuce", "aces", "twelve")),
    (96, ("yo",)),
    (58, (*HORN_HIGHS[:2], "horn", "world", *HORN_HIGHS[2:])),
    (52, ("any craps",)),
)
# A split with no box of its own is one stack, on the line that two of its parts share.
_ON_A_LINE = {
    "hi-lo": ("aces", "twelve"),
    "three-way craps": ("ace-deuce", "aces"),
    "hi-lo-yo": ("aces", "twelve"),
    "hop sevens": ("hop 1-6", "hop 2-5"),
}


def center(house: House, station: Station) -> Section:
    left, right = sorted(ends(station), key=lambda end: end.side)
    boxes, names = _boxes(house, left), offered(house)
    section = Section()
    for name, area in boxes.items():
        if name == _HOP_PRICES:
            prices = box(area, "line tint") + signs.hop_prices(house, area)
            section += Section.of(f'<g data-box="{name}">{prices}</g>', {})
        else:
            section += _box(house, SPOTS[name], area, left, right)
    for name in (name for name in _ON_A_LINE if name in names):
        section += Section((), {name: (_on_a_line(name, boxes, left, right),)})
    if "c&e" in names:
        inner = [area for name, area in boxes.items() if name in _BARS or name == "yo"]
        section += _circles(left, Rect.around(inner)) + _circles(right, Rect.around(inner))
    return section


@lru_cache(maxsize=1024)
def side_bet_marks(house: House, station: Station, hand: Hand) -> str:
    """Draw the numbers that the side bets need, with those already made marked."""
    boxes = _boxes(house, ends(station)[0])
    spots = [SPOTS[name] for name in ("fire", "small", "tall", "all") if name in boxes]
    return "".join(signs.marks(spot, hand, _side_bet(boxes[spot.name])[1]) for spot in spots)


@lru_cache(maxsize=64)
def _boxes(house: House, end: End) -> dict[str, Rect]:
    names = set(offered(house))
    names |= {_HOP_PRICES} if names.intersection(HOPS) else set()
    rows = [
        (height, kept, reach)
        for part, reach in ((_BEFORE_THE_BOX, _REACH), (_BETWEEN_THE_CIRCLES, _REACH - _CIRCLES))
        for height, row in part
        if (kept := [name for name in row if name in names])
    ][::-1]
    heights = [height for height, _row, _reach in rows]
    depth = min(_BACK - _FRONT, _TALLEST * sum(heights))
    whole = end.area(-_REACH, (_FRONT + _BACK - depth) / 2, 2 * _REACH, depth)
    return {
        name: area
        for (_height, row, reach), strip in zip(
            rows, end.front_to_back(whole, heights), strict=True
        )
        for name, area in zip(
            end.as_printed(row), strip.upright(2 * reach).columns([1] * len(row)), strict=True
        )
    }


def _box(house: House, spot: Spot, area: Rect, left: End, right: End) -> Section:
    along = (*left.seats[::-1], *right.seats)  # each end's player 1 is central
    markup = box(area, "line tint" if spot.kind in (Kind.HARDWAY, *SIDE_BETS) else "line")
    lanes: Sequence[Lane]
    if spot.kind in SIDE_BETS:
        sign, _marks, lane = _side_bet(area)
        markup += signs.side_bet(house, spot, sign)
        lanes = [Lane(lane, area, along, signs.beneath_side_bet(house, spot, lane))]
    elif spot.name in _BARS or spot.name in HOPS or spot.parts:
        sign, lane = area.inset(1).rows((1, 2.5))
        room = lane.upright(lane.width - 26) if spot.name in HOPS else lane
        lanes = [Lane(room, area, along, signs.strip(house, spot, area, sign))]
    elif spot.name == "yo":  # each end has its own
        halves = zip(area.columns((1, 1)), (left, right), strict=True)
        lanes = [lane for half, end in halves for lane in _map(house, spot, half, (end,))]
        markup += box(area.columns((1, 1))[0], "line")
    else:
        lanes = _map(house, spot, area, (left, right))
        markup += ticks(lanes[:2]) if spot.kind is Kind.HARDWAY else ""
    outline = f'<g data-box="{escape(spot.name)}">{markup}</g>'
    return Section.of(outline, {spot.name: tuple(lanes)})


def _map(house: House, spot: Spot, area: Rect, sharing: Sequence[End]) -> list[Lane]:
    """Lay out a box's lanes: players 1 to 4 along the stick's edge, and 5 to 8 the box's."""
    front, middle, back = sharing[0].front_to_back(area.inset(1), (36, 26, 36))
    if area.width < 200:  # leave the lines that it shares to the splits
        front, back = (row.upright(row.width - 36) for row in (front, back))
    sign = signs.dice_and_price(house, spot, area, middle)
    front_row = tuple(seat for end in sharing for seat in end.front_row)
    back_row = tuple(seat for end in sharing for seat in end.back_row)
    return [
        Lane(front, area, front_row, sign),
        Lane(back, area, back_row, sign),
        Lane(middle.upright(34).inset(-3), area, front_row + back_row, sign, dealers=True),
    ]


def _on_a_line(name: str, boxes: dict[str, Rect], left: End, right: End) -> Lane:
    one, _other = sorted((boxes[part] for part in _ON_A_LINE[name]), key=lambda area: area.x)
    line = Rect(one.right - 19, one.y, 38, one.height)
    front, middle, _back = left.front_to_back(line, (1, 1, 1))
    places = {"hi-lo-yo": front, "hop sevens": line.upright(28)}
    sign = Rect.around(boxes[part] for part in SPOTS[name].parts)
    return Lane(places.get(name, middle), sign, (*left.seats[::-1], *right.seats))


def _circles(end: End, between: Rect) -> Section:
    """Lay out a pair of C and E circles for each player, with player 1's nearest the stick.

    A C&E straddles its pair.
    """
    x = end.side * (_REACH - _CIRCLES / 2 + 2)
    column = Rect(x - _CIRCLES / 2, between.y, _CIRCLES, between.height)
    places = end.front_to_back(column, [1] * len(end.seats))
    markup = "".join(f'<use href="#ce" x="{x:g}" y="{place.middle[1]:.0f}"/>' for place in places)
    lanes = (
        Lane(place, place.inset(-place.height), (seat,))
        for place, seat in zip(places, end.seats, strict=True)
    )
    pair = "".join(
        disc(at, 0, 14, "line") + text(letter, at, 0, 19, "serif gold")
        for letter, at in (("C", -15), ("E", 15))
    )
    defined = f'<defs><g id="ce" class="felt">{pair}</g></defs>' if end.side < 0 else ""
    return Section.of(f'<g data-box="c&amp;e">{defined}{markup}</g>', {"c&e": tuple(lanes)})


def _side_bet(area: Rect) -> list[Rect]:
    """Divide a side bet's box into rows for its name, its marks and its bets."""
    return area.inset(2).rows((17, 17, 36))
