"""A game's pays, and the tier that each counts toward."""

from dataclasses import replace

from drills.game.chores import whose
from drills.game.shooter import Throw
from drills.game.skills import OFF_AND_ON, PRESS_TALK, skill_of_pay
from drills.making.amounts import amounts_for
from drills.making.changing import change_question
from drills.making.payout import payout_question
from drills.situation import Situation
from trainer.craps.bet import Bet
from trainer.craps.spots import FLAT_BETS, Kind
from trainer.quiz.choices import NO_ACTION, SIZE_IN
from trainer.quiz.drill import TIERS
from trainer.quiz.focus import Focus
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene

_SIZED_INTO = FLAT_BETS | {Kind.FIELD, Kind.BIG}


def pay_question(throw: Throw, bets: tuple[Bet, ...], scene: Scene) -> Question:
    house, hand, first = throw.table.house, throw.table.hand, bets[0]
    press = throw.presses.get(first)
    lit = {bet.tag for bet in (*bets, *(press.new_bets if press else ()))}
    scene = replace(scene, spotlight=tuple(bet.tag for bet in scene.bets if bet.tag in lit))
    question = replace(
        payout_question(house, bets, throw.roll, hand),
        drill=skill_of_pay(bets),
        tier=_tier(Situation(house, bets, throw.roll, hand)),
        scene=scene,
        choices=(NO_ACTION,),
    )
    if press:
        up = ", ".join(str(bet) for bet in scene.bets if bet.tag in lit)
        question = change_question(question, first, press.said)
        question = replace(question, drill=PRESS_TALK, tier=press.tier, situation=up)
    elif first in throw.off_and_on:
        ask = f"Off and on. Pay {'flat and odds' if bets[1:] else 'it'}."
        question = replace(question, drill=OFF_AND_ON, prompt=ask)
    if len(bets) == 1 and first.kind in _SIZED_INTO:
        question = _with_sizing_in(question, first)
    return whose(first, question)


def _with_sizing_in(question: Question, bet: Bet) -> Question:
    """Offer Size in by the kind of bet, so that a field that pays double has to be noticed."""
    is_even = question.answer == bet.amount
    return replace(question, choices=(SIZE_IN, NO_ACTION), also_right=(SIZE_IN,) * is_even)


def _tier(situation: Situation) -> int:
    """Find the easiest tier whose own drill deals such amounts. A rounded pay is awkward."""
    if any(payout.breakage for _, payout in situation.wins):
        return 3

    def tier_of(bet: Bet) -> int:
        house, number = situation.house, situation.hand.number_of(bet.spot)
        fitting = (
            t for t in TIERS if bet.amount in amounts_for(house, bet.spot, number, t, Focus())
        )
        return next(fitting, 2)

    return max(map(tier_of, situation.bets))
