"""Dealers' keys: a second route to the engine's figure, worked on the very bet.

A key follows from the house's prices, so at 30 to 1 the horn is 7B − B/4, and at 29, 7B − B/2.
"""

from fractions import Fraction

from drills.coaching.in_cheques import key_in_cheques
from drills.coaching.reminders import reminder
from drills.coaching.shortcuts import (
    RED,
    DealersKey,
    bare,
    less_vig,
    or_in_pieces,
    priced_key,
    rounding_of,
    whole_and_part,
)
from drills.situation import Situation, flat_and_odds
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.house.offers import price_of, vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import VigDue, sister_pair
from trainer.craps.money import DOLLAR, Exact
from trainer.craps.price import Price
from trainer.craps.spots import SPOTS, WIN_ON_SEVEN


def key_for(situation: Situation) -> str:
    """Word the key to a pay or, where there is nothing to pay, the rule that decides the bet."""
    if situation.net <= 0:
        return reminder(situation)
    key = pay_key(situation)
    if cutting := _in_cheques(situation):
        key = key.after(f"In cheques: {cutting}. In figures:")
    return key.checked(situation.net) or reminder(situation)


def pay_key(situation: Situation) -> DealersKey:
    """Work out the key to a situation that has a winner in it."""
    house, bets = situation.house, situation.bets
    if situation.is_one_roll and (len(bets) > 1 or bets[0].spot.parts):
        key = _split_key(situation) or _one_roll_key(situation)
        rounded = key.rounded(rounding_of(house.cheques.uneven_pays), house)
        if len(bets) == 1 or rounded.figure == situation.net:
            return rounded
    if (pair := flat_and_odds(bets)) and len(situation.wins) == 2:
        return _flat_and_odds_key(situation, *pair)
    return _bet_by_bet(situation)


def is_3_4_5(house: House) -> bool:
    return [house.limits.odds[sister_pair(point)] for point in house.points] == [3, 4, 5, 5, 4, 3]


def _in_cheques(situation: Situation) -> str:
    """Word the whole pay in cheques, for one winner with no vig to take, or a flat and its odds."""
    house, pair = situation.house, flat_and_odds(situation.bets)
    prices = {each.bet: payout.price for each, payout in situation.wins}
    if len(prices) < len(situation.bets):
        return ""
    if pair and prices[pair[0]].ratio == 1:
        odds = key_in_cheques(house, pair[1], prices[pair[1]])
        return odds and f"match the flat; on the odds, {odds}"
    bet, *others = situation.bets
    if others or vig_due(house, bet.spot) is VigDue.ON_THE_WIN:
        return ""
    return key_in_cheques(house, bet, prices[bet])


def _winning_parts(situation: Situation) -> dict[Fraction, Exact]:
    """Add up the money on the number that rolled, by its "for 1" price."""
    stakes: dict[Fraction, Exact] = {}
    for bet in situation.bets:
        parts = [SPOTS[name] for name in bet.spot.parts] or [bet.spot]
        for part in parts:
            if situation.roll in part.rolls and (price := price_of(situation.house, part)):
                for_one = price.ratio + 1
                stakes[for_one] = stakes.get(for_one, 0) + Fraction(bet.amount, len(parts))
    return stakes


def _one_roll_key(situation: Situation) -> DealersKey:
    """Work out the general key to any mix of one-roll bets."""
    parts = _winning_parts(situation)
    down = sum(for_one * stake for for_one, stake in parts.items())
    products = " + ".join(f"{bare(n * DOLLAR)} × {bare(stake)}" for n, stake in parts.items())
    says = f"Take what wins at its “for 1” price: {products} is {bare(down)}"
    return DealersKey(
        f"{says}, less all {bare(situation.staked)} that was bet", down - situation.staked
    )


def _split_key(situation: Situation) -> DealersKey | None:
    if len(situation.bets) > 1:
        return None
    bet = situation.bets[0]
    down = sum(for_one * stake for for_one, stake in _winning_parts(situation).items())
    ratio = Fraction(down, bet.amount) - 1
    if len(bet.spot.parts) == 5 and not bet.amount % RED:
        each, count = ratio * RED, bet.amount // RED
        says = f"On this roll, each 5 of the bet pays {bare(each)}. {count} × {bare(each)}"
        return DealersKey(says, count * each) if count > 1 else None
    if ratio.denominator == 1:
        return DealersKey(f"{ratio} × the whole {bare(bet.amount)}", ratio * bet.amount)
    return whole_and_part(bet.amount, ratio)


def _flat_and_odds_key(situation: Situation, flat: Bet, odds: Bet) -> DealersKey:
    house = situation.house
    payout = next(payout for each, payout in situation.wins if each.bet is odds)
    if is_3_4_5(house) and odds.kind not in WIN_ON_SEVEN and payout.winnings == 6 * flat.amount:
        says = f"Full 3-4-5x odds with their flat pay 7 times the flat. 7 × {bare(flat.amount)}"
        return DealersKey(says, 7 * flat.amount)
    key = priced_key(house, odds, payout.price).after("Odds first.")
    return key.then(f"Add {bare(flat.amount)} for the flat", key.figure + flat.amount)


def _bet_by_bet(situation: Situation) -> DealersKey:
    keys = [_one_winner(situation, each.bet, payout.price) for each, payout in situation.wins]
    odds_off = any(each.outcome is Outcome.RETURN for each in situation.settlements)
    lost = sum(each.bet.amount for each in situation.settlements if each.net < 0)
    if len(keys) == 1 and not lost:
        return keys[0].after("The odds are off, so only the flat wins.") if odds_off else keys[0]
    together = f"Together, less the {bare(lost)} that loses" if lost else "Together"
    return DealersKey(" ".join([*map(str, keys), together]), sum(key.figure for key in keys) - lost)


def _one_winner(situation: Situation, bet: Bet, price: Price) -> DealersKey:
    house = situation.house
    if bet.spot.parts:
        return pay_key(Situation(house, (bet,), situation.roll, situation.hand))
    key = priced_key(house, bet, price)
    if vig_due(house, bet.spot) is VigDue.ON_THE_WIN:
        return less_vig(house, bet, key)
    return or_in_pieces(key, bet.amount, price.ratio)
