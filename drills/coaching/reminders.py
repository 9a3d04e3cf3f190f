"""The rule that decides a bet: the hint where there is no figure to work out."""

from drills.situation import Situation, covered, listed
from trainer.craps.bet import Bet
from trainer.craps.hand import Hand
from trainer.craps.house.offers import is_working
from trainer.craps.house.rules import House
from trainer.craps.spots import (
    FIELD_NUMBERS,
    FLAT_BETS,
    ODDS_BETS,
    WIN_ON_SEVEN,
    Family,
    Kind,
    Spot,
)


def reminder(situation: Situation) -> str:
    """State the rule that decides the bets.

    >>> from trainer.craps.dice import Roll
    >>> from trainer.craps.house.finding import shipped_house
    >>> reminder(Situation(shipped_house("standard"), (Bet("lay 4", 4000),), Roll(1, 3), Hand(6)))
    'This bet wins on a 7 and loses on the 4. No other roll touches it.'
    """
    house, bets, hand = situation.house, situation.bets, situation.hand
    if len(bets) > 1 and situation.is_one_roll:
        return "Find the bets that cover this roll. Every other one-roll bet loses."
    if len(bets) > 1 and all(
        bet.kind is Kind.PLACE and is_working(house, bet, hand) for bet in bets
    ):
        numbers = listed(bet.spot.number for bet in bets)
        return f"These bets are on the {numbers}. Each wins on its own number; a 7 takes them all."
    off = [_why_off(bet) for bet in bets if not is_working(house, bet, hand)]
    rules = [_rule(house, bet.spot, hand) for bet in bets if is_working(house, bet, hand)]
    return " ".join(dict.fromkeys(rules + off))


def _why_off(bet: Bet) -> str:
    if bet.kind in ODDS_BETS:
        when = "when called off" if bet.call else "on the come-out, unless called on"
        return f"Odds neither win nor lose {when}."
    if bet.call:
        return "A bet that is called off neither wins nor loses."
    return "Look at the puck: here this bet is off on the come-out, unless it is called on."


def _rule(house: House, spot: Spot, hand: Hand) -> str:
    number = hand.number_of(spot)
    match spot.kind:
        case kind if kind in FLAT_BETS and number is None:
            return _first_roll(house, spot)
        case Kind.FIELD:
            return f"The field wins on {listed(FIELD_NUMBERS)}, and loses on 5, 6, 7 and 8."
        case Kind.HARDWAY:
            return f"A hard {number} wins only as a pair. It loses to an easy {number} or a 7."
        case Kind.PROPOSITION | Kind.SPLIT:
            return _one_roll(spot)
        case Kind.FIRE:
            return (
                "Fire is settled at the seven-out or the sixth point, by the different points made."
            )
        case Kind.BONUS:
            return f"{spot.label} needs each of {listed(spot.numbers)} before any 7."
    wins, loses = (
        ("a 7", f"the {number}") if spot.kind in WIN_ON_SEVEN else (f"the {number}", "a 7")
    )
    return f"This bet wins on {wins} and loses on {loses}. No other roll touches it."


def _first_roll(house: House, spot: Spot) -> str:
    if house.line.crapless:
        return "In crapless craps a first roll of 7 wins, and every other number is a point."
    if spot.kind not in WIN_ON_SEVEN:
        return "On its first roll, 7 and 11 win; 2, 3 and 12 lose; any other number is its point."
    winners = listed(total for total in (2, 3, 12) if total != house.line.barred)
    return (
        f"On its first roll, {winners} win; 7 and 11 lose; the {house.line.barred} is barred;"
        " any other number is its point."
    )


def _one_roll(spot: Spot) -> str:
    if spot.family is Family.HOP:
        return f"A hop lasts one roll, and wins only on those very dice: {spot.rolls[0]}."
    rule = f"This one-roll bet covers the {listed(covered(spot))}, and loses on anything else."
    if "any seven" in spot.parts:
        rule += " On a 7, the part that wins must first cover the four that lose."
    return rule
