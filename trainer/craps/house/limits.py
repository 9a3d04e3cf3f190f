"""How much may be bet on a spot."""

from trainer.craps.bet import Bet
from trainer.craps.dice import true_odds
from trainer.craps.house.offers import offers
from trainer.craps.house.rules import House
from trainer.craps.house.values import pair_of
from trainer.craps.money import Cents, Rounding, dollars
from trainer.craps.spots import CENTER_BETS, ODDS_BETS, WIN_ON_SEVEN, Kind, Spot
from trainer.errors import RefusedError


def minimum_bet(house: House, spot: Spot) -> Cents:
    limits = house.limits
    if spot.kind in ODDS_BETS:
        return limits.odds_minimum
    if spot.kind in CENTER_BETS:
        return limits.proposition_minimum * max(1, len(spot.parts))
    if spot.kind is Kind.BUY and spot.number:
        return max(limits.minimum, house.vig.buy_minimum.get(pair_of(spot.number), 0))
    return limits.minimum


def maximum_bet(house: House, spot: Spot) -> Cents | None:
    """Odds have none of their own: see `maximum_odds`."""
    if spot.kind in ODDS_BETS:
        return None
    return house.limits.proposition_maximum if spot.kind in CENTER_BETS else house.limits.maximum


def maximum_odds(house: House, odds: Spot, flat: Cents, number: int) -> Cents:
    """Odds may be taken up to the house's multiple of the flat bet, or laid to win that much.

    >>> from trainer.craps.house.finding import shipped_house
    >>> from trainer.craps.spots import SPOTS
    >>> maximum_odds(shipped_house("standard"), SPOTS["dont pass odds"], flat=1000, number=5)
    6000
    """
    most = flat * house.limits.odds[pair_of(number)]
    if odds.kind in WIN_ON_SEVEN:
        most *= true_odds(number)
    return Rounding.DOWN.to_cheques(most, house.cheques.smallest)


def check_offered(house: House, spot: Spot) -> None:
    if not offers(house, spot):
        raise RefusedError(f"House {house.name} does not offer {spot.label}.")


def check_amount(house: House, bet: Bet) -> None:
    least, most = minimum_bet(house, bet.spot), maximum_bet(house, bet.spot)
    if bet.amount % house.cheques.smallest:
        raise RefusedError(f"The smallest cheque here is {dollars(house.cheques.smallest)}.")
    if bet.amount < least:
        raise RefusedError(f"{bet} is under the {dollars(least)} minimum.")
    if most is not None and bet.amount > most:
        raise RefusedError(f"{bet} is over the {dollars(most)} maximum.")
