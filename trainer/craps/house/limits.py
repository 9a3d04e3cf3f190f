"""How much may be bet on a spot."""

from fractions import Fraction
from functools import lru_cache

from trainer.craps.bet import Bet
from trainer.craps.dice import true_odds
from trainer.craps.house.offers import offers, price_of
from trainer.craps.house.rules import House
from trainer.craps.house.values import sister_pair
from trainer.craps.money import Cents, Exact, Rounding, dollars
from trainer.craps.spots import CENTER_BETS, ODDS_BETS, SIDE_BETS, SPOTS, WIN_ON_SEVEN, Kind, Spot
from trainer.errors import RefusedError


def minimum_bet(house: House, spot: Spot) -> Cents:
    limits = house.limits
    if spot.kind in ODDS_BETS:
        return limits.odds_minimum
    if spot.kind in CENTER_BETS:
        return limits.proposition_minimum * max(1, len(spot.parts))
    if spot.kind is Kind.BUY and spot.number:
        return max(limits.minimum, house.vig.buy_minimum.get(sister_pair(spot.number), 0))
    if spot.kind is Kind.LAY and spot.number and (win := house.vig.lay_minimum_win):
        lay = Rounding.UP.to_cheques(win * true_odds(spot.number), house.cheques.smallest)
        return max(limits.minimum, lay)
    return limits.minimum


def maximum_bet(house: House, spot: Spot) -> Cents | None:
    """Return the most that may be bet on a spot, or None for odds: see `maximum_odds`."""
    limits = house.limits
    if spot.kind in ODDS_BETS:
        return None
    if spot.kind not in CENTER_BETS:
        return limits.maximum
    if spot.kind in SIDE_BETS:
        return limits.side_bet_maximum or limits.proposition_maximum
    if limits.maximum_payoff and (best := _best_price(house, spot.name)):
        most = Rounding.DOWN.to_cheques(limits.maximum_payoff / best, house.cheques.smallest)
        return min(most, limits.proposition_maximum)
    return limits.proposition_maximum


@lru_cache(maxsize=1024)
def _best_price(house: House, name: str) -> Fraction:
    """Find the most that any one part wins, for each dollar of the whole bet."""
    parts = SPOTS[name].parts or (name,)
    prices = ((parts.count(part), price_of(house, SPOTS[part])) for part in parts)
    wins = (price.ratio * count / len(parts) for count, price in prices if price)
    return max(wins, default=Fraction())


def maximum_odds(house: House, odds: Spot, flat: Cents, number: int) -> Cents:
    """Work out full odds: the house's multiple of the flat bet, taken or laid to win it.

    >>> from trainer.craps.house.finding import shipped_house
    >>> from trainer.craps.spots import SPOTS
    >>> maximum_odds(shipped_house("standard"), SPOTS["dont pass odds"], flat=1000, number=5)
    6000
    """
    return odds_at(house, odds, flat * house.limits.odds[sister_pair(number)], number)


def odds_at(house: House, odds: Spot, multiple: Exact, number: int) -> Cents:
    """Work out the odds for a multiple of a flat bet: that much taken, or laid to win it."""
    laid, against = odds.kind in WIN_ON_SEVEN, true_odds(number)
    most = multiple * against if laid else multiple
    if house.limits.odds_even_up:
        unit = against.numerator if laid else against.denominator
        return Rounding.UP.to_cheques(most, unit * house.cheques.smallest)
    return Rounding.DOWN.to_cheques(most, house.cheques.smallest)


def check_offered(house: House, spot: Spot) -> None:
    if not offers(house, spot):
        raise RefusedError(f"House {house.name} does not offer {spot.label}.")


def check_amount(house: House, bet: Bet, *, is_toke: bool = False) -> None:
    """Refuse an amount that cannot be booked. A bet for the dealers may be under the minimum."""
    spot = bet.spot
    least, most = 0 if is_toke else minimum_bet(house, spot), maximum_bet(house, spot)
    if bet.amount % house.cheques.smallest:
        raise RefusedError(f"The smallest cheque here is {dollars(house.cheques.smallest)}.")
    if bet.amount < least:
        raise RefusedError(f"{bet} is under the {dollars(least)} minimum.")
    if most is not None and bet.amount > most:
        raise RefusedError(f"{bet} is over the {dollars(most)} maximum.")
