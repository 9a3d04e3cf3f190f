"""The prices that a dealer might use for a bet by mistake, and where each comes from."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from trainer.craps.bet import Bet
from trainer.craps.decide import decide
from trainer.craps.dice import BOX_NUMBERS, Roll, true_odds
from trainer.craps.hand import Hand
from trainer.craps.house.file import changed
from trainer.craps.house.finding import DEFAULT_HOUSE, shipped_house
from trainer.craps.house.offers import fire_price, offers, price_of
from trainer.craps.house.rules import House
from trainer.craps.house.values import sister_pair
from trainer.craps.money import Cents, Rounding, dollars
from trainer.craps.payout import pay_out
from trainer.craps.price import EVEN_MONEY, Price, read_price
from trainer.craps.spots import FLAT_BETS, SPOTS, WIN_ON_SEVEN, Family, Kind, Spot
from trainer.craps.vig import charge_on

FOR_AS_TO = "for-read-as-to"
SISTER_PRICE = "a-sister-bets-price"
OTHER_HOUSE = "another-houses-price"
TAKE_FOR_LAY = "take-odds-paid-on-a-lay"

_SISTERS = {
    "aces": "yo",
    "twelve": "yo",
    "yo": "twelve",
    "ace-deuce": "twelve",
    "any craps": "any seven",
    "any seven": "any craps",
    "small": "all",
    "tall": "all",
    "all": "small",
}
WRONG_ROUNDING = "rounded-the-wrong-way"
VIG_ON_THE_LAY = "vig-on-the-lay-not-its-win"
VIG_ON_THE_WIN = "vig-on-a-buys-win"


@lru_cache(maxsize=4096)
def wrong_prices(
    house: House, name: str, roll: Roll, hand: Hand, known_house: House | None
) -> dict[Price, tuple[str, str]]:
    """Map each price that a dealer might use by mistake to its slip's id and words.

    A price has one name: to pay 30 for 1 as 30 to 1 is one slip, though other houses pay so. The
    other houses are those that the trainee is likely to have learned. Any more would mostly explain
    errors by chance, and hide the real slips that give the same figures.
    """
    spot = SPOTS[name]
    right = decide(house, spot, roll, hand).price
    if right is None or spot.kind in FLAT_BETS or (spot.kind is Kind.FIELD and right == EVEN_MONEY):
        return {}
    wrong: list[tuple[Price | None, str, str]] = []
    if " for " in right.printed:
        as_to = read_price(right.printed.replace("for", "to"))
        wrong.append((as_to, FOR_AS_TO, f"but “{right}” counts the stake in"))
    if spot.kind in WIN_ON_SEVEN and (number := hand.number_of(spot)):
        wrong.append((Price.of(true_odds(number)), TAKE_FOR_LAY, "the price to take, not to lay"))
    wrong += [(price, SISTER_PRICE, what) for price, what in _sister_prices(house, spot, hand)]
    for other in (known_house, shipped_house(DEFAULT_HOUSE)):
        if other and offers(other, spot):
            price = decide(other, spot, roll, hand).price
            wrong.append((price, OTHER_HOUSE, f"as in house {other.name}"))
    named = {price: (name, what) for price, name, what in reversed(wrong) if price}
    return {price: names for price, names in named.items() if price != right}


def _sister_prices(house: House, spot: Spot, hand: Hand) -> Iterator[tuple[Price | None, str]]:
    if spot.kind is Kind.FIELD:
        yield EVEN_MONEY, "the price of an ordinary field number"
        yield house.field.two, "the price of the 2"
        yield house.field.twelve, "the price of the 12"
    elif spot.kind is Kind.FIRE:
        yield from ((fire_price(house, n), f"the price for {n} points") for n in (4, 5, 6))
    elif spot.kind is Kind.HARDWAY:
        yield house.hardways.four_and_ten, "the price of the hard 4 and 10"
        yield house.hardways.six_and_eight, "the price of the hard 6 and 8"
    elif spot.family is Family.HOP:
        yield house.propositions.hard_hop, "the price of a hard hop"
        yield house.propositions.easy_hop, "the price of an easy hop"
    elif sister := _SISTERS.get(spot.name):
        yield price_of(house, SPOTS[sister]), f"the price of {SPOTS[sister].label}"
    elif number := hand.number_of(spot):
        yield from _number_prices(house, spot, number)


def _number_prices(house: House, spot: Spot, number: int) -> Iterator[tuple[Price | None, str]]:
    if spot.kind is Kind.PLACE:
        yield price_of(house, SPOTS[f"buy {number}"]), "true odds, which a place bet does not get"
    elif spot.kind is Kind.PLACE_TO_LOSE:
        yield price_of(house, SPOTS[f"lay {number}"]), "the price of a lay"
    elif spot.kind not in WIN_ON_SEVEN:
        yield price_of(house, SPOTS[f"place {number}"]), "the price of a place bet"
    if spot.kind is not Kind.BIG:
        for other in (4, 5, 6) if number in BOX_NUMBERS else (2, 3):
            sister = SPOTS[f"{spot.kind} {other}"] if spot.number else spot
            yield price_of(house, sister, other), f"the price on the {sister_pair(other)}"


def wrong_vigs(house: House, bet: Bet) -> Iterator[tuple[str, Cents, str]]:
    """Yield each vig slip's id, the vig that it leads to, and what to tell the dealer."""
    for other, says in misrounding_vig(house):
        yield WRONG_ROUNDING, charge_on(other, bet).vig, says
    if bet.kind is Kind.LAY:
        as_if_bought = replace(bet, name=f"buy {bet.spot.number}")
        says = f"takes vig on the {dollars(bet.amount)} laid; it is due on the win alone."
        yield VIG_ON_THE_LAY, charge_on(house, as_if_bought).vig, says
    elif price := price_of(house, bet.spot):
        win = replace(bet, amount=pay_out(house, bet, price).pay)
        says = f"takes vig on the {dollars(win.amount)} win; on a buy it is due on the bet."
        yield VIG_ON_THE_WIN, charge_on(house, win).vig, says


def misrounding_vig(house: House) -> Iterator[tuple[House, str]]:
    """Yield the house with its vig rounded each wrong way, and what to tell the dealer."""
    ours = house.vig.rounding.replace("round", "rounds it")
    for wrong in (Rounding.DOWN, Rounding.UP):
        if wrong is not house.vig.rounding:
            says = f"has the vig {wrong.replace('round', 'rounded')}; this house {ours}."
            yield changed(house, "vig.rounding", wrong), says
