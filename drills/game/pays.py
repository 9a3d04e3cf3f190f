"""A game's pays: which bets are paid together, and the skill and tier that each counts toward."""

from collections.abc import Sequence
from dataclasses import replace

from drills.game.betting import odds_on
from drills.game.chores import whose
from drills.game.shooter import Throw
from drills.making.amounts import amounts_for
from drills.making.payout import payout_question
from drills.making.pressing import press_question
from drills.situation import ONE_ROLL_BETS, Situation, flat_and_odds
from trainer.craps.bet import Bet
from trainer.craps.house.offers import split_family
from trainer.craps.money import dollars
from trainer.craps.spots import FLAT_BETS, ODDS_BETS, Family, Kind
from trainer.quiz.drill import TIERS
from trainer.quiz.focus import Focus
from trainer.quiz.question import Question

_SKILLS = {
    Kind.PASS: "pass",
    Kind.DONT_PASS: "dont-pass",
    Kind.COME: "come",
    Kind.DONT_COME: "dont-come",
    Kind.PUT: "put",
    Kind.PLACE: "place",
    Kind.PLACE_TO_LOSE: "place-to-lose",
    Kind.BUY: "buy",
    Kind.LAY: "lay",
    Kind.BIG: "big-6-8",
    Kind.FIELD: "field",
    Kind.HARDWAY: "hardways",
    Kind.FIRE: "side-bets",
    Kind.BONUS: "side-bets",
}
_WITH_ODDS = _SKILLS | {Kind.PASS: "flat-and-odds", Kind.DONT_PASS: "lay-odds"}
_SPLITS = {
    "horn": "horn",
    "horn high": "horn-high",
    "world": "world",
    "c&e": "c-and-e",
    "hi-lo": "hi-lo",
    "hi-lo-yo": "hi-lo",
    "three-way craps": "three-way",
    "hop sevens": "three-way",
}


def paid_together(due: Sequence[Bet], on_table: Sequence[Bet]) -> list[tuple[Bet, ...]]:
    """A flat bet goes with its odds, and a player's propositions with one another."""
    pays: dict[tuple[int, str], tuple[Bet, ...]] = {}
    for bet in due:
        if bet.kind in FLAT_BETS:
            odds = (b for b in on_table if (b.seat, b.name) == (bet.seat, odds_on(bet)))
            pays[bet.seat, bet.name] = (bet, *odds)
        elif bet.kind not in ODDS_BETS:
            key = (bet.seat, "propositions" if bet.kind in ONE_ROLL_BETS else bet.name)
            pays[key] = (*pays.get(key, ()), bet)
    return list(pays.values())


def pay_question(throw: Throw, bets: tuple[Bet, ...], on_table: Sequence[Bet]) -> Question:
    house, hand, first = throw.table.house, throw.table.hand, bets[0]
    question = replace(
        payout_question(house, bets, throw.roll, hand, on_table=on_table),
        drill=_skill(bets),
        tier=_tier(Situation(house, bets, throw.roll, hand)),
    )
    if target := throw.presses.get(first):
        call = f"{question.call} Player {first.seat + 1}: “Press it to {dollars(target)}.”"
        question = replace(press_question(question, first, target), drill="press", call=call)
    elif first in throw.off_and_on:
        ask = "Off and on: the stacks stay. What do you pay" + (
            ", flat and odds?" if bets[1:] else "?"
        )
        question = replace(question, drill="off-and-on", prompt=ask)
    elif question.drill == "several-propositions":
        return replace(question, prompt=f"Player {first.seat + 1}, propositions. {question.prompt}")
    return whose(first, question)


def _skill(bets: Sequence[Bet]) -> str:
    bet = bets[0]
    if bet.kind not in ONE_ROLL_BETS:
        return (_WITH_ODDS if flat_and_odds(bets) else _SKILLS)[bet.kind]
    if len(bets) > 1:
        return "several-propositions"
    if bet.kind is Kind.SPLIT:
        return _SPLITS[split_family(bet.spot)]
    return "hops" if bet.spot.family is Family.HOP else "propositions"


def _tier(situation: Situation) -> int:
    """The easiest tier whose own drill deals such amounts. A rounded pay is awkward."""
    if any(payout.breakage for _, payout in situation.wins):
        return 3

    def tier_of(bet: Bet) -> int:
        house, number = situation.house, situation.hand.number_of(bet.spot)
        fitting = (
            t for t in TIERS if bet.amount in amounts_for(house, bet.spot, number, t, Focus())
        )
        return next(fitting, 2)

    return max(map(tier_of, situation.bets))
