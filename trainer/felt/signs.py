"""What is printed in the center's boxes.

A price is never left under a lane's cheques, which could make 15 to 1 read as 5 to 1.
"""

from trainer.craps.dice import BOX_NUMBERS, Roll
from trainer.craps.hand import Hand
from trainer.craps.house.offers import fire_price, price_of
from trainer.craps.house.rules import House
from trainer.craps.spots import HOPS, HORN_HIGHS, SPOTS, Kind, Spot
from trainer.felt.lanes import Print
from trainer.felt.pieces import printed_dice
from trainer.felt.svg import Rect, disc, lettering, text


def dice_and_price(house: House, spot: Spot, area: Rect, middle: Rect) -> Print:
    """Draw dice and a price that fill an empty box, or keep to its `middle` under bets."""
    half = (spot.number or 0) // 2
    roll, price = Roll(half, half) if half else spot.rolls[0], _price(house, spot)
    above, below = area.inset(7).rows((1.7, 1))
    room = middle.upright(min(middle.width - 40, 150))
    dice, figures = room.columns((1, 1.3))
    aside, _dealers, beside = middle.upright(max(room.width, middle.width - 50)).columns((1, 1, 1))
    return Print(
        printed_dice(roll, above, 44) + lettering(price, below, 24),
        printed_dice(roll, dice, 24) + lettering(price, figures, 22),
        printed_dice(roll, aside, 24) + lettering(price, beside, 22),
    )


def strip(house: House, spot: Spot, area: Rect, top: Rect) -> Print:
    """Draw the sign of a one-lane box. It keeps to the `top` once bets stand there."""
    room, name = area.inset(4), spot.name.upper()
    if spot.name in HOPS:
        return Print(printed_dice(spot.rolls[0], room, 23), printed_dice(spot.rolls[0], top, 13))
    if spot.name in HORN_HIGHS:
        high = SPOTS[spot.parts[-1]].rolls[0]
        words, dice = room.rows((1, 1.6))
        empty = lettering("HORN HIGH", words, 14, "gold") + printed_dice(high, dice, 22)
        return Print(empty, lettering(f"HORN HIGH {high.total}", top, 14, "gold"))
    if spot.parts:
        return Print(
            lettering(name, room, 22, "serif gold"), lettering(name, top, 15, "serif gold")
        )

    def with_prices(within: Rect) -> str:
        left, middle, right = within.columns((1, 2.2, 1))
        prices = (lettering(_price(house, spot), side, 22) for side in (left, right))
        return lettering(name, middle, 34, "serif red") + "".join(prices)

    return Print(with_prices(room), with_prices(top))


def side_bet(house: House, spot: Spot, within: Rect) -> str:
    if spot.kind is Kind.FIRE:
        return lettering("FIRE", within, 17, "serif gold")
    name, price = within.columns((1, 1.1))
    return lettering(spot.name.upper(), name, 17, "serif gold") + lettering(
        _price(house, spot), price, 15
    )


def beneath_side_bet(house: House, spot: Spot, within: Rect) -> Print | None:
    if spot.kind is not Kind.FIRE:
        return None
    rungs = ((made, fire_price(house, made)) for made in range(1, len(BOX_NUMBERS) + 1))
    return Print(_lines([f"{made} points: {price}" for made, price in rungs if price], within))


def marks(spot: Spot, hand: Hand, within: Rect) -> str:
    """Draw the numbers that a side bet needs, with those already made marked."""
    fire = spot.kind is Kind.FIRE
    needed = BOX_NUMBERS if fire else spot.numbers
    made = hand.points_made if fire else hand.rolled_since_seven
    markup = ""
    for number, place in zip(needed, within.columns([1] * len(needed)), strict=True):
        radius = 0.47 * min(place.width, place.height)
        face = disc(*place.middle, radius, "body") + text(str(number), *place.middle, 1.4 * radius)
        markup += f'<g class="mark{" made" if number in made else ""}">{face}</g>'
    return markup


def hop_prices(house: House, area: Rect) -> str:
    prices = {"hard": house.propositions.hard_hop, "easy": house.propositions.easy_hop}
    title, rest = area.inset(3).band(56).rows((1, 1.6))
    lines = _lines([f"{way} {price}" for way, price in prices.items() if price], rest)
    return lettering("HOPS", title, 20, "serif gold") + lines


def _price(house: House, spot: Spot) -> str:
    return str(price_of(house, spot)).upper()


def _lines(lines: list[str], within: Rect) -> str:
    rows = zip(lines, within.rows([1] * len(lines)), strict=True)
    return "".join(lettering(line.upper(), row, 14) for line, row in rows)
