"""Pressing a place bet out of its own pay: how far players go, and what is asked."""

from dataclasses import replace

from drills.coaching.shortcuts import RED, Key, bare
from drills.coaching.slips import carried_into, slip, wrong_only
from trainer.craps.bet import Bet
from trainer.craps.house.offers import price_of
from trainer.craps.money import DOLLAR, Cents, dollars, next_multiple
from trainer.craps.price import EVEN_MONEY
from trainer.craps.spots import Spot
from trainer.quiz.answers.amount import Amount
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question


def press_question(plain: Question, bet: Bet, target: Cents) -> Question:
    """From a place winner's payout question, the change once the bet is pressed to `target`."""
    pay, cost = plain.worth(plain.answer) or 0, target - bet.amount
    change, in_hand = pay - cost, pay + bet.amount
    key = Key(f"Pay and bet make {bare(in_hand)}, less the new {bare(target)}", in_hand - target)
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


def press_to(deal: Deal, spot: Spot, amount: Cents, pay: Cents) -> Cents:
    """Up a unit or double; then as far as the pay goes; then further, with money thrown in."""
    price = price_of(deal.house, spot) or EVEN_MONEY
    unit = next_multiple(price.ratio.denominator * DOLLAR, at_least=RED)
    step = unit * (5 if amount >= 10 * unit else 1)  # larger players think in greens
    next_step, doubled = amount - amount % step + step, 2 * next_multiple(unit, at_least=amount)
    paid_for = amount + pay - (amount + pay) % step
    targets = {
        1: (next_step, next_step, doubled),
        2: (next_step, doubled, paid_for, paid_for + step),
        3: (next_step + step, paid_for, paid_for + step, paid_for + step),
    }
    return max(deal.random.choice(targets[deal.tier]), next_step)
