"""Bets on the numbers: place, press, spread, buy and lay."""

from collections.abc import Iterator

from drills.lessons.figures import on_the_come_out, prices_by_number, sisters
from drills.lessons.part import LessonPart, Rows, example, sentences, teaches
from drills.situation import listed
from trainer.craps.house.offers import offers, price_of, vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import Uneven
from trainer.craps.money import Rounding, dollars
from trainer.craps.price import write_figure
from trainer.craps.spots import SPOTS, Kind
from trainer.craps.spreads import spread_units

_UNEVEN = {
    Uneven.ROUND_DOWN: "rounds the pay down",
    Uneven.ROUND_UP: "rounds the pay up",
    Uneven.EVEN_MONEY: "pays the whole units at the price, and the rest at even money",
}
_ROUNDED = {Rounding.DOWN: "down", Rounding.UP: "up", Rounding.NEAREST: "to the nearest cheque"}


def place(house: House) -> Iterator[LessonPart]:
    if teaches(house, "place"):
        yield LessonPart(
            "A number against the 7",
            "A *place* bet says that one number will roll before a 7. The player tosses you the "
            "cheques, and you set them at that number's box. A winner *stays up*: you hand over "
            "the winnings, and the bet can win again.\n"
            f"{on_the_come_out(house.come_out.place)} A bet that is *off* cannot win or lose.",
            rows=prices_by_number(house, "place {}"),
            example=example(house, "place", 6, 8),
        )
        yield LessonPart(
            "Proper amounts",
            "A bet is *proper* when it is a whole number of the units above, so that it pays in "
            f"whole cheques. On any other amount this house "
            f"{_UNEVEN[house.cheques.uneven_place_pays]}. A good dealer asks for the little that "
            "would make a bet proper.",
            example=example(house, "proper-amounts", 6, 8),
        )


def presses(house: House) -> Iterator[LessonPart]:
    if teaches(house, "press"):
        yield LessonPart(
            "Pressing a winner",
            "To *press* is to raise a bet out of its own winnings. Do it in one move: add the "
            "pay to the bet, take out the new bet, and hand over the *change*. If the pay falls "
            "short, the player owes you the rest, and you answer with “Player drops”.\n"
            "“Press it” doubles the bet. “Up a unit” adds one unit, which at a $5 table is $5, or "
            "$6 on the 6 and 8. “With all the winnings” adds the most units that the pay covers."
            + (f" In this house, “up a unit” adds {house.talk.unit}." if house.talk.unit else ""),
            example=example(house, "press", 6, 8),
        )
    if teaches(house, "split-spread"):
        five, six = (dollars(spread_units(SPOTS["inside"], None)[number]) for number in (5, 6))
        yield LessonPart(
            "Spreads",
            f"A player may place several numbers with one total. One unit is {six} on the 6 or "
            f"8 and {five} on any other number, and the point is left out. Find how many units "
            "the total holds, and set them up. From then on they are separate place bets, and a "
            "roll pays only the one that it hits.",
            rows=_spreads(house),
            example=example(house, "split-spread"),
        )


def vig(house: House) -> Iterator[LessonPart]:
    rules = house.vig
    least = f", and never less than {dollars(rules.minimum)}" if rules.minimum else ""
    yield LessonPart(
        "True odds, for a fee",
        "Buy and lay bets pay true odds, and the house charges a commission, the *vig*. Here it "
        f"is {write_figure(rules.rate)}%, rounded {_ROUNDED[rules.rounding]}{least}.\n"
        "Vig due *on the win* comes out of each pay. Vig due *up front* is handed in with the "
        "bet, goes back if the bet is taken down, and is due again to leave a winner up.",
    )
    if teaches(house, "buy"):
        yield LessonPart(
            "Buy bets",
            sentences(
                "A *buy* wins on its number and loses on a 7. Its vig is figured on the bet.",
                "Up front, one player's 4 and 10 are added together for the vig."
                if rules.pool_4_and_10
                else None,
                on_the_come_out(house.come_out.buy),
            ),
            rows=_with_vig(house, Kind.BUY),
            example=example(house, "buy", 4, 10),
        )
    if teaches(house, "lay"):
        yield LessonPart(
            "Lay bets",
            "A *lay* wins on a 7 and loses on its number. Its vig is figured on what it would "
            f"win, so find the win first. {on_the_come_out(house.come_out.lay)}",
            rows=_with_vig(house, Kind.LAY),
            example=example(house, "lay-vig", 4, 10, where=lambda each: each.asks == "vig"),
        )
    if teaches(house, "place-or-buy"):
        yield LessonPart(
            "Place or buy?",
            "Players will ask which is better. A buy is, whenever true odds add more to the pay "
            "than the vig takes from it. That happens soonest on the numbers that roll least.",
        )


def _spreads(house: House) -> Rows:
    rows = (
        (name.capitalize(), listed(spot.numbers), dollars(sum(spread_units(spot, None).values())))
        for name, spot in SPOTS.items()
        if spot.kind is Kind.SPREAD and offers(house, spot)
    )
    return (("Spread", "Numbers", "One unit"), *rows)


def _with_vig(house: House, kind: Kind) -> Rows:
    rows: list[tuple[str, ...]] = [("Number", "Price", "Vig is due")]
    for low, pair in sisters(house).items():
        spot = SPOTS[f"{kind} {low}"]
        if offers(house, spot) and (price := price_of(house, spot)):
            rows.append((pair, price.spoken, vig_due(house, spot) or "never: it is free"))
    return tuple(rows)
