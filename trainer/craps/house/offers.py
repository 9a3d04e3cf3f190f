"""What a house offers, and at what price."""

from functools import cache, lru_cache

from trainer.craps.bet import Bet, Call
from trainer.craps.dice import true_odds
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.house.values import Uneven, VigDue, sister_pair
from trainer.craps.price import EVEN_MONEY, Price
from trainer.craps.spots import (
    DONT_BETS,
    FIELD_NUMBERS,
    FLAT_BETS,
    ODDS_BETS,
    SPOTS,
    WIN_ON_SEVEN,
    Family,
    Kind,
    Spot,
)

FIRE_RUNGS = {3: "three", 4: "four", 5: "five", 6: "six"}
_CHARGED = (Kind.BUY, Kind.LAY)


@lru_cache(maxsize=64)
def offered(house: House) -> tuple[str, ...]:
    """List the name of every spot on this house's layout."""
    return tuple(name for name, spot in SPOTS.items() if offers(house, spot))


def offers(house: House, spot: Spot) -> bool:
    if spot.number and spot.number not in house.points:
        return False
    if spot.kind in DONT_BETS:
        return house.line.barred is not None
    match spot.kind:
        case Kind.PUT:
            return house.line.put
        case Kind.BUY | Kind.LAY:
            return _vig_terms(house, spot) is not None
        case Kind.SPREAD:
            return all(offers(house, SPOTS[f"place {number}"]) for number in spot.numbers)
        case Kind.SPLIT:
            priced = all(offers(house, SPOTS[part]) for part in spot.parts)
            return priced and split_family(spot) in house.propositions.split_bets
        case Kind.FIRE:
            return any(fire_price(house, points) for points in FIRE_RUNGS)
        case Kind.PASS_ODDS | Kind.FIELD:
            return True
    return price_of(house, spot, spot.number) is not None


def split_family(spot: Spot) -> str:
    """Return a split bet's name in a house file, where the four horn highs go together."""
    return spot.family or spot.name


def price_of(house: House, spot: Spot, number: int | None = None) -> Price | None:
    """Look up a spot's price. `number` is the point for line odds, or the field's total."""
    number = spot.number or number
    if spot.kind in ODDS_BETS or spot.kind in _CHARGED:
        return _true_price(number, spot.kind in WIN_ON_SEVEN) if number else None
    if key := price_setting(spot, number):
        price: Price | None = house.setting(key)
        return price
    wins_even_money = number in FIELD_NUMBERS if spot.kind is Kind.FIELD else spot.kind in FLAT_BETS
    return EVEN_MONEY if wins_even_money else None


@cache
def _true_price(number: int, is_against: bool) -> Price:
    return Price.of(1 / true_odds(number) if is_against else true_odds(number))


def price_setting(spot: Spot, total: int | None = None) -> str:
    """Find the house file's key that prices this spot, if any. The field's goes by `total`."""
    match spot.kind:
        case Kind.PLACE | Kind.PLACE_TO_LOSE if spot.number:
            table = "pays" if spot.kind is Kind.PLACE else "to_lose"
            return f"place.{table}.{sister_pair(spot.number)}"
        case Kind.BIG:
            return "place.big_6_and_8"
        case Kind.FIELD:
            return {2: "field.two", 12: "field.twelve"}.get(total or 0, "")
        case Kind.HARDWAY:
            return f"hardways.{'six_and_eight' if spot.number in (6, 8) else 'four_and_ten'}"
        case Kind.BONUS:
            return f"side_bets.{spot.name}"
        case Kind.PROPOSITION if spot.family is Family.HOP:
            return "propositions.hard_hop" if spot.rolls[0].is_hard else "propositions.easy_hop"
        case Kind.PROPOSITION:
            return "propositions." + spot.name.replace("-", "_").replace(" ", "_")
    return ""


def price_settings(spot: Spot) -> tuple[str, ...]:
    """List every key in a house file that sets a price on this spot. True odds have none."""
    if spot.kind is Kind.FIRE:
        return tuple(f"side_bets.fire_{count}_points" for count in FIRE_RUNGS.values())
    placed = (f"place {number}" for number in spot.numbers if spot.kind is Kind.SPREAD)
    parts = [SPOTS[name] for name in (*spot.parts, *placed)] or [spot]
    keys = (price_setting(part, total) for part in parts for total in (2, 12))
    return tuple(dict.fromkeys(filter(None, keys)))


def uneven_setting(spot: Spot) -> str:
    """Return the house file's key that says how an uneven amount on this spot is paid."""
    return "cheques.uneven_place_pays" if spot.kind is Kind.PLACE else "cheques.uneven_pays"


def uneven_rule(house: House, spot: Spot) -> Uneven:
    rule: Uneven = house.setting(uneven_setting(spot))
    return rule


def fire_price(house: House, points_made: int) -> Price | None:
    """Find the price of the highest Fire Bet rung reached that the house pays."""
    reached = (word for rung, word in reversed(FIRE_RUNGS.items()) if rung <= points_made)
    prices = (house.setting(f"side_bets.fire_{word}_points") for word in reached)
    return next(filter(None, prices), None)


def vig_due(house: House, spot: Spot) -> VigDue | None:
    """Find when the vig is paid, on a bet that has one."""
    terms = _vig_terms(house, spot)
    return terms if terms and terms is not VigDue.FREE else None


def is_free(house: House, spot: Spot) -> bool:
    """Tell whether this is a buy or lay bet on which the house charges no vig."""
    return _vig_terms(house, spot) is VigDue.FREE


def _vig_terms(house: House, spot: Spot) -> VigDue | None:
    if spot.kind not in _CHARGED or not spot.number:
        return None
    return (house.vig.buy if spot.kind is Kind.BUY else house.vig.lay).get(sister_pair(spot.number))


def is_working(house: House, bet: Bet, hand: Hand) -> bool:
    if bet.call:
        return bet.call is Call.ON
    if hand.point:
        return True
    rule = house.come_out
    on_the_come_out = {
        Kind.PLACE: rule.place,
        Kind.PLACE_TO_LOSE: rule.place_to_lose,
        Kind.BUY: rule.buy,
        Kind.LAY: rule.lay,
        Kind.COME_ODDS: rule.come_odds,
        Kind.DONT_COME_ODDS: rule.dont_come_odds,
        Kind.HARDWAY: rule.hardways,
    }
    return on_the_come_out.get(bet.kind) is not Call.OFF
