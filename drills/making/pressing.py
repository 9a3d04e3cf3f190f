"""Pressing a place bet out of its own pay: what is asked."""

from dataclasses import replace

from drills.coaching.shortcuts import DealersKey, bare
from drills.coaching.slips import carried_into, slip, wrong_only
from trainer.craps.bet import Bet
from trainer.craps.money import Cents, dollars
from trainer.quiz.answers.amount import Amount
from trainer.quiz.question import Question


def press_question(plain: Question, bet: Bet, target: Cents) -> Question:
    """From a place winner's payout question, the change once the bet is pressed to `target`."""
    pay, cost = plain.worth(plain.answer) or 0, target - bet.amount
    change, in_hand = pay - cost, pay + bet.amount
    key = DealersKey(
        f"Pay and bet make {bare(in_hand)}, less the new {bare(target)}", in_hand - target
    )
    already = f"takes all {dollars(target)} from the pay, but {dollars(bet.amount)} is up already."
    owing = f"goes the wrong way: the player {'owes' if change < 0 else 'is owed'} it."
    slips = [
        *carried_into(plain.slips, -cost),
        slip("press-forgotten", pay, f"is the whole pay; the press takes {dollars(cost)}."),
        slip("whole-new-bet-taken-from-the-pay", pay - target, already),
        slip("change-the-wrong-way", -change, owing),
    ]
    return replace(
        plain,
        prompt="Give the change.",
        kind=Amount(signed=True),
        choices=(),
        answer=change,
        working=(
            *plain.working[1:],
            f"From {dollars(bet.amount)} to {dollars(target)} takes {dollars(cost)}",
            f"{dollars(pay)} less {dollars(cost)}: {dollars(change)}",
        ),
        key=key.after(plain.key).checked(change),
        slips=wrong_only(slips, change),
        asks="change",
    )
