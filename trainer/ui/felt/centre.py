"""The centre of the layout: side bets, hardways, one-roll bets and hops."""

from functools import lru_cache

from trainer.craps.dice import BOX_NUMBERS, Roll
from trainer.craps.hand import Hand
from trainer.craps.house import House
from trainer.craps.pays import fire_price, offered, price_of
from trainer.craps.spots import SIDE_BETS, SPOTS, Kind, Spot
from trainer.ui.felt.lanes import BARE, Lane, Section
from trainer.ui.felt.pieces import printed_dice
from trainer.ui.felt.svg import Rect, box, disc, lettering, text

CENTRE = Rect(1026, 112, 476, 648)

_HOPS_IN_A_ROW = 6
_HOP_PRICES = "hop prices"  # a box that takes no bet
_TALLEST = 2.2  # how far a row may stretch where a house offers few bets
_HORN_HIGH = tuple(name for name in SPOTS if name.startswith("horn high"))
_ROWS = (
    (54, ("fire",)),
    (80, ("small", "all", "tall")),
    (44, ("any seven",)),
    (56, ("hard 6", "hard 10")),
    (56, ("hard 8", "hard 4")),
    (68, ("aces", "ace-deuce", "yo", "twelve")),
    (44, ("any craps",)),
    (62, (*_HORN_HIGH[:2], "horn", *_HORN_HIGH[2:])),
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
def centre(house: House) -> Section:
    boxes = _boxes(house)
    return sum((_printed(house, name, area) for name, area in boxes.items()), BARE)


@lru_cache(maxsize=1024)
def side_bet_marks(house: House, hand: Hand) -> str:
    """The numbers that the side bets need, with those already made marked."""
    boxes = _boxes(house)
    spots = [SPOTS[name] for name in ("fire", "small", "tall", "all") if name in boxes]
    return "".join(marks(spot, hand, _side_bet_parts(spot, boxes[spot.name])[1]) for spot in spots)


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


def winning_dice(spot: Spot) -> Roll | None:
    """The dice that stand for a bet on one particular roll."""
    if spot.kind is Kind.HARDWAY and spot.number:
        return Roll(spot.number // 2, spot.number // 2)
    return spot.rolls[0] if 0 < len(spot.rolls) <= 2 else None


@lru_cache(maxsize=64)
def _boxes(house: House) -> dict[str, Rect]:
    names = offered(house)
    hops = [name for name in names if name.startswith("hop") and SPOTS[name].rolls]
    hops.sort(key=lambda name: SPOTS[name].rolls[0].total)
    hops = [_HOP_PRICES, *hops] if hops else []
    rows = [(height, [name for name in row if name in names]) for height, row in _ROWS]
    rows += [(42, hops[at : at + _HOPS_IN_A_ROW]) for at in range(0, len(hops), _HOPS_IN_A_ROW)]
    rows = [(height, row) for height, row in rows if row]
    heights = [height for height, _row in rows]
    whole = Rect(CENTRE.x, CENTRE.y, CENTRE.width, min(CENTRE.height, _TALLEST * sum(heights)))
    return {
        name: area
        for (_height, row), strip in zip(rows, whole.rows(heights), strict=True)
        for name, area in zip(row, strip.columns([1] * len(row)), strict=True)
    }


def _printed(house: House, name: str, area: Rect) -> Section:
    if name == _HOP_PRICES:
        return Section(box(area, "line tint") + _hop_prices(house, area), {})
    spot = SPOTS[name]
    if spot.kind in SIDE_BETS:
        sign, _marks, lane = _side_bet_parts(spot, area)
        markup = lettering(name.upper(), sign, 22, "serif gold")
    else:
        beside = area.width > 1.85 * area.height
        sign, lane = area.columns((1, 1.1)) if beside else area.rows((1, 1.25))
        markup = _sign(spot, sign)
    markup += _small_print(house, spot, lane)
    style = "line tint" if spot.kind in (Kind.HARDWAY, *SIDE_BETS) else "line"
    markup = f'<g data-spot="{name.replace("&", "&amp;")}">{box(area, style)}{markup}</g>'
    return Section(markup, {name: (Lane(lane, area),)})


def _side_bet_parts(spot: Spot, area: Rect) -> list[Rect]:
    """Where its name, its marks and its bets go."""
    if spot.kind is Kind.FIRE:
        return area.inset(2).columns((2, 5, 5))
    return area.inset(3).rows((20, 24, 34))


def _sign(spot: Spot, within: Rect) -> str:
    dice = winning_dice(spot)
    if dice and spot.kind is Kind.HARDWAY:
        name, pair = within.inset(4).rows((1, 2))
        return lettering(spot.name.upper(), name, 20, "gold") + printed_dice(dice, pair, 44)
    if dice:
        return printed_dice(
            dice, Rect(within.x + 3, within.y + 4, within.width - 3, within.height - 6), 40
        )
    if spot.name in _HORN_HIGH:
        return lettering("HORN HIGH", within, 15, "gold")
    if spot.name in _SIGNS:
        return lettering(_SIGNS[spot.name][0], within.inset(1), 22, "serif gold")
    return lettering(spot.name.upper(), within.inset(4), 30, "serif red")


def _small_print(house: House, spot: Spot, within: Rect) -> str:
    if spot.name in _HORN_HIGH:
        return printed_dice(SPOTS[spot.parts[-1]].rolls[0], within, 22)
    if spot.name in _SIGNS:
        return lettering(_SIGNS[spot.name][1], within, 13, "faint")
    if spot.kind is Kind.FIRE:
        rungs = [(made, price) for made in (4, 5, 6) if (price := fire_price(house, made))]
        rows = zip(rungs, within.rows([1] * len(rungs)), strict=True)
        return "".join(
            lettering(f"{n} POINTS {price}".upper(), row, 14) for (n, price), row in rows
        )
    if spot.name.startswith("hop"):
        return ""
    return lettering(str(price_of(house, spot)).upper(), within.inset(3), 23)


def _hop_prices(house: House, area: Rect) -> str:
    prices = {"HARD": house.propositions.hard_hop, "EASY": house.propositions.easy_hop}
    lines = [f"{way} {price}".upper() for way, price in prices.items() if price]
    title, *rows = area.inset(2).rows([1.2] + [1] * len(lines))
    printed = (
        text(line, *row.middle, min(row.height, 1.85 * row.width / len(line)))
        for line, row in zip(lines, rows, strict=True)
    )
    return f'<g data-spot="hops">{lettering("HOPS", title, 20, "serif gold")}{"".join(printed)}</g>'
