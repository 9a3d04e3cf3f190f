"""What a new house books and refuses, its order of pays, its table talk and its rulings."""

from collections.abc import Iterator
from functools import partial

from drills.families.new_house.contrast import (
    Ask,
    Topic,
    against,
    elsewhere,
    grouped,
    remark,
    with_a_point,
)
from drills.families.rulings import INCIDENTS, Incident, ruling_question
from trainer.craps.bet import Bet
from trainer.craps.hand import Hand
from trainer.craps.house.diff import HouseDiff, NewRule
from trainer.craps.house.keys import KEYS
from trainer.craps.house.limits import minimum_bet
from trainer.craps.house.offers import offers, price_settings
from trainer.craps.house.rules import House
from trainer.craps.house.values import NOT_SET
from trainer.craps.procedure import check_booking
from trainer.craps.spots import ODDS_BETS, SPOTS, Kind, Spot
from trainer.craps.talk.pressing import has_larger_unit
from trainer.errors import RefusedError
from trainer.quiz.answers.ruling import Ruling
from trainer.quiz.choices import NO_BET, Choice
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene
from trainer.quiz.slips import Slip

_BOOK_IT = Choice("book-it", "Book it", "B")
_HABIT = "another-houses-ruling"
_INCIDENTS = {incident.setting: incident for incident in INCIDENTS if incident.setting}
_PROMPTS = {
    "order.line": "Which way do you pay the line and the field?",
    "order.come": "Which way do you pay come bets?",
    "order.place": "Which way do you pay place and buy bets?",
    "order.behind": "Which way do you pay don't come and lay bets?",
    "order.center": "Which way is the center paid?",
    "talk.full_press": "A winner says “Full press.” How do you press it?",
    "talk.power_press": "A winner says “Power press.” What goes on the bet?",
    "talk.unit": "A player says “Up a unit.” How much is a unit?",
    "talk.winnings_unit": "A winner says “With all the winnings.” What units do you add?",
    "talk.proposition_press": "A winner in the center says “Press it.” How do you press it?",
    "talk.down_with_odds": "A player says “Down with odds,” and no figure. How much is the odds?",
    "talk.high_low_yo": "A player calls “$3 high-low-yo.” What is the $3?",
    "talk.odd_horn_high": "A player calls “$8 horn high twelve.” What do you do?",
    "talk.odd_split": "A player calls “$5 split aces and yo.” What do you do?",
    "talk.lay_amount": "A player calls “$60 no four.” Is the vig in that?",
    "talk.bets_off": "A player says “My bets are off.” What about their hardways?",
}


def changed_bookings(diff: HouseDiff) -> Topic:
    """Find the bets that are withdrawn, or booked at other times. A new bet is asked as a pay."""
    return grouped(_bookings(diff))


def _bookings(diff: HouseDiff) -> Iterator[tuple[object, Ask]]:
    for spot in SPOTS.values():
        if spot.kind not in ODDS_BETS | {Kind.SPREAD} and offers(diff.old, spot):
            for hand in (Hand(), with_a_point(spot)):
                if bool(_refusal(diff.old, spot, hand)) != bool(_refusal(diff.new, spot, hand)):
                    change = spot.kind, price_settings(spot)
                    yield change, partial(_book_or_refuse, diff.old, spot, hand)


def _refusal(house: House, spot: Spot, hand: Hand) -> str:
    """Say why the house would not book this bet now, or nothing if it would."""
    if not offers(house, spot):
        return f"This house does not offer {spot.label}"
    try:
        check_booking(house, spot, hand)
    except RefusedError as refusal:
        return str(refusal).removesuffix(".")
    return ""


def _book_or_refuse(known: House, spot: Spot, hand: Hand, deal: Deal) -> Question:
    refusal = _refusal(deal.house, spot, hand)
    bet = Bet(spot.name, max(minimum_bet(house, spot) for house in (known, deal.house)))
    when = f"with the point on {hand.point}" if hand.point else "on the come-out"
    right, old = (NO_BET, _BOOK_IT) if refusal else (_BOOK_IT, NO_BET)
    where, there = elsewhere(known, deal), "it is booked" if refusal else "it is no bet"
    question = Question(
        situation="What do you do?",
        prompt=f"A player calls “{bet}” {when}.",
        scene=Scene(hand=hand),
        kind=Ruling(),
        choices=(_BOOK_IT, NO_BET),
        answer=right,
        working=(refusal or f"This house books {spot.label} {when}",),
        asks="ruling",
        givens=(spot.name,),
    )
    return against(where, question, there, Slip(_HABIT, old, f"{remark(where, there)}."))


def changed_customs(diff: HouseDiff) -> Topic:
    """Find the orders, readings and rulings that are new. One that is left open is not asked."""
    return [
        [partial(_custom, diff.old, rule)]
        for rule in diff.rules
        if rule.key in _PROMPTS | _INCIDENTS and rule.now != NOT_SET
        if rule.key != "talk.winnings_unit" or has_larger_unit(diff.new)  # or both answers are one
    ]


def _custom(known: House, rule: NewRule, deal: Deal) -> Question:
    values = [value for value in KEYS[rule.key].choices if value != NOT_SET]
    ways = [value[0].upper() + value[1:] for value in values]
    incident = _INCIDENTS.get(rule.key) or Incident(
        rule.key, deal.tier, _PROMPTS[rule.key], ways, "Houses differ on this.", rule.key, values
    )
    there = "there is no rule on this" if rule.before == NOT_SET else f"the rule is: {rule.before}"
    return against(elsewhere(known, deal), ruling_question(incident, deal), there)
