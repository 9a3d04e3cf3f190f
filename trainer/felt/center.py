"""The center of the layout: side bets, hardways, one-roll bets and hops."""

from functools import lru_cache

from markupsafe import escape

from trainer.craps.dice import BOX_NUMBERS, Roll
from trainer.craps.hand import Hand
from trainer.craps.house.offers import fire_price, offered, price_of
from trainer.craps.house.rules import House
from trainer.craps.spots import HOPS, HORN_HIGHS, SIDE_BETS, SPOTS, Family, Kind, Spot
from trainer.felt.lanes import Lane, Print, Section
from trainer.felt.pieces import printed_dice
from trainer.felt.svg import Rect, box, disc, lettering, text

CENTER = Rect(1024, 116, 484, 640)

_HOPS_IN_A_ROW = 6
_HOP_PRICES = "hop prices"  # a box that takes no bet
_TALLEST = 2.5  # how far a row may stretch where a house offers few bets
_ANY = ("any seven", "any craps")
_ROWS = (
    (54, ("fire",)),
    (80, ("small", "all", "tall")),
    (44, ("any seven",)),
    (56, ("hard 6", "hard 10")),
    (56, ("hard 8", "hard 4")),
    (68, ("aces", "ace-deuce", "yo", "twelve")),
    (44, ("any craps",)),
    (62, (*HORN_HIGHS[:2], "horn", *HORN_HIGHS[2:])),
    (58, ("c&e", "world", "hi-lo", "hi-lo-yo", "three-way craps", "hop sevens")),
)
_SIGNS = {
    "c&e": ("C & E", "CRAPS · 11"),
    "world": ("WORLD", "HORN · 7"),
    "hi-lo": ("HI-LO", "2 · 12"),
    "hi-lo-yo": ("HI-LO-YO", "2 · 11 · 12"),
    "three-way craps": ("3-WAY", "CRAPS"),
    "hop sevens": ("HOP 7s", "3 WAYS"),
    "horn": ("HORN", "2·3·11·12"),
}


@lru_cache(maxsize=64)
def center(house: House) -> Section:
    boxes = _boxes(house)
    return sum((_printed(house, name, area) for name, area in boxes.items()), Section())


@lru_cache(maxsize=1024)
def side_bet_marks(house: House, hand: Hand) -> str:
    """The numbers that the side bets need, with those already made marked."""
    boxes = _boxes(house)
    spots = [SPOTS[name] for name in ("fire", "small", "tall", "all") if name in boxes]
    return "".join(marks(spot, hand, _side_bet_parts(spot, boxes[spot.name])[2]) for spot in spots)


def marks(spot: Spot, hand: Hand, within: Rect) -> str:
    fire = spot.kind is Kind.FIRE
    needed = BOX_NUMBERS if fire else spot.numbers
    made = hand.points_made if fire else hand.rolled_since_seven
    markup = ""
    for number, place in zip(needed, within.columns([1] * len(needed)), strict=True):
        radius = 0.46 * min(place.width, place.height)
        face = disc(*place.middle, radius, "body") + text(str(number), *place.middle, 1.3 * radius)
        markup += f'<g class="mark{" made" * (number in made)}">{face}</g>'
    return markup


@lru_cache(maxsize=64)
def _boxes(house: House) -> dict[str, Rect]:
    names = offered(house)
    hops = [name for name in names if name in HOPS]
    hops.sort(key=lambda name: SPOTS[name].rolls[0].total)
    hops = [_HOP_PRICES, *hops] if hops else []
    rows = [(height, [name for name in row if name in names]) for height, row in _ROWS]
    rows += [(42, hops[at : at + _HOPS_IN_A_ROW]) for at in range(0, len(hops), _HOPS_IN_A_ROW)]
    rows = [(height, row) for height, row in rows if row]
    heights = [height for height, _row in rows]
    whole = Rect(CENTER.x, CENTER.y, CENTER.width, min(CENTER.height, _TALLEST * sum(heights)))
    return {
        name: area
        for (_height, row), strip in zip(rows, whole.rows(heights), strict=True)
        for name, area in zip(row, strip.columns([1] * len(row)), strict=True)
    }


def _printed(house: House, name: str, area: Rect) -> Section:
    """A price is never printed in a lane, where cheques could make 15 to 1 read as 5 to 1."""
    if name == _HOP_PRICES:
        return Section.of(area, box(area, "line tint") + _hop_prices(house, area), {})
    spot = SPOTS[name]
    if spot.kind in SIDE_BETS:
        price: Rect | None
        emblem, price, _marks, lane = _side_bet_parts(spot, area)
    else:
        priced = spot.kind is not Kind.SPLIT and spot.family is not Family.HOP
        beside = area.width > 1.9 * area.height
        sign, lane = area.columns((1.8 if priced else 1, 1)) if beside else area.rows((1, 1.2))
        emblem, price = sign.columns((1.6 if name in _ANY else 0.85, 1)) if priced else (sign, None)
    markup = _emblem(spot, emblem) + (_price(house, spot, price) if price else "")
    style = "line tint" if spot.kind in (Kind.HARDWAY, *SIDE_BETS) else "line"
    markup = f'<g data-spot="{escape(name)}">{box(area, style)}{markup}</g>'
    seen = area
    if spot.parts:  # its prices are those of its parts
        top = min(area.y, _boxes(house)[spot.parts[0]].y)
        seen = Rect(area.x, top, area.width, area.bottom - top)
    return Section.of(
        area, markup, {name: (Lane(lane, seen, covers=Print(lane, _hint(spot, lane))),)}
    )


def _side_bet_parts(spot: Spot, area: Rect) -> tuple[Rect, Rect, Rect, Rect]:
    """Where its name, its price, its marks and its bets go."""
    if spot.kind is Kind.FIRE:
        sign, price, lane = area.inset(2).columns((1, 0.95, 1.1))
        name, numbers = sign.rows((1, 1.15))
    else:
        sign, numbers, lane = area.inset(2).rows((21, 22, 35))
        name, price = sign.columns((1, 1))
    return name, price, numbers, lane


def _emblem(spot: Spot, within: Rect) -> str:
    """The dice that win, or else the bet's name."""
    clear = Rect(within.x + 5, within.y + 5, within.width - 6, within.height - 8)
    if spot.kind is Kind.HARDWAY and spot.number:
        return printed_dice(Roll(spot.number // 2, spot.number // 2), clear, 46)
    if 0 < len(spot.rolls) <= 2:
        return printed_dice(spot.rolls[0], clear, 46)
    if spot.name in HORN_HIGHS:
        named = SPOTS[spot.parts[-1]].rolls[0].total
        return lettering(f"HORN HIGH {named}", within.inset(3), 13.5, "gold")
    if spot.name in _SIGNS:
        return lettering(_SIGNS[spot.name][0], within.inset(3), within.width / 5, "serif gold")
    if spot.kind in SIDE_BETS:
        return lettering(spot.name.upper(), within, 19, "serif gold")
    return lettering(spot.name.upper(), clear, 32, "serif red")


def _hint(spot: Spot, within: Rect) -> str:
    if spot.name in HORN_HIGHS:
        return printed_dice(SPOTS[spot.parts[-1]].rolls[0], within, 22)
    if spot.name in _SIGNS:
        return lettering(_SIGNS[spot.name][1], within.inset(3), min(within.width / 6, 22), "faint")
    if spot.family is Family.HOP:
        return lettering(str(spot.rolls[0]), within, 15, "faint")
    if spot.name in _ANY:
        return lettering("ONE ROLL", within, 17, "faint")
    if spot.kind in SIDE_BETS:
        return lettering("SIDE BET", within, 15, "faint")
    size = within.width / (4 if spot.kind is Kind.HARDWAY else 7)
    return lettering(spot.name.upper(), within.inset(4), min(size, 26), "serif gold")


def _price(house: House, spot: Spot, within: Rect) -> str:
    if spot.kind is Kind.FIRE:
        rungs = ((made, fire_price(house, made)) for made in (4, 5, 6))
        return _lines([f"{made} points: {price}" for made, price in rungs if price], within)
    return lettering(str(price_of(house, spot)).upper(), within.inset(2), 24)


def _hop_prices(house: House, area: Rect) -> str:
    prices = {"hard": house.propositions.hard_hop, "easy": house.propositions.easy_hop}
    title, rest = area.inset(3).band(56).rows((1, 1.8))
    lines = _lines([f"{way} {price}" for way, price in prices.items() if price], rest)
    return f'<g data-spot="hops">{lettering("HOPS", title, 20, "serif gold")}{lines}</g>'


def _lines(lines: list[str], within: Rect) -> str:
    rows = zip(lines, within.rows([1] * len(lines)), strict=True)
    return "".join(lettering(line.upper(), row, 14) for line, row in rows)
