"""What box is shown differs from the engine's result by the planted fault, and by nothing else."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.settle import settle
from trainer.quiz.answers.watch import ALL_IS_WELL
from trainer.quiz.drill import Deal
from trainer.quiz.grading import grade
from trainer.quiz.plan import Form, Plan
from trainer.quiz.run import Run
from trainer.school.storage.codec import question_from, question_text
from trainer.ui.pad.view import question_view


@cache
def dealt(name):
    house, random = shipped_house(name), Random(name)
    count = 120 if name == "standard" else 24
    return [CATALOGUE["sit-box"].ask(Deal(house, random, 1 + n % 3)) for n in range(count)]


def rolls_of(question):
    beats = question.kind.beats
    starts = [at for at, beat in enumerate(beats) if beat.opens]
    return [beats[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def audit(house, beats):
    """Follow the cheques alone, and return what each bet gained beyond the engine's result."""
    up, thrown, gained, paid = {}, None, Counter(), set()
    hand = Hand(beats[0].point)
    for beat in beats:
        if beat.dice:
            roll = Roll(*beat.dice)
            thrown = {tag: settle(house, bet, roll, hand) for tag, bet in up.items()}
        elif beat.paid is not None:
            due = sum(thrown[tag].net for tag in beat.handled if tag in thrown)
            gained[beat.handled[0]] += beat.paid - due
            paid.update(beat.handled)
        elif thrown is not None and not beat.placed:
            assert all(thrown[tag].outcome in (Outcome.LOSE, Outcome.RETURN) for tag in beat.gone)
            gained.update({tag: -up[tag].amount for tag in beat.gone if thrown[tag].net})
        elif thrown is not None and beat.gone:
            assert beat.placed == (thrown[beat.gone[0]].left_up,)
        elif "Place the" in beat.seen:
            (bet,) = beat.placed
            asked = (
                f"Player {bet.seat + 1}: “Place the {bet.spot.number} for ${bet.amount // 100}.”"
            )
            gained.update({bet.tag: 0.5} if beat.seen != asked else {})
        up = {tag: bet for tag, bet in up.items() if tag not in beat.gone}
        up |= {bet.tag: bet for bet in beat.placed}
    assert beats[-1].point == hand.after(roll, house.points).point
    assert all(tag in paid for tag, each in thrown.items() if each.net > 0)
    assert all(each.left_up.tag in up for each in thrown.values() if each.outcome is Outcome.MOVE)
    gained.update({tag: -each.net for tag, each in thrown.items() if each.net < 0})
    return {tag: amount for tag, amount in gained.items() if amount}


@pytest.mark.parametrize("name", SHIPPED)
def test_only_the_planted_fault_differs_from_the_engine(name):
    for question in dealt(name):
        *earlier, last = (audit(shipped_house(name), beats) for beats in rolls_of(question))
        assert not any(earlier)
        passed = grade(question, "G")
        assert passed.right == (not last)
        if last:
            ((tag, gained),) = last.items()
            assert passed.mispaid == int(gained)  # a wrong spot costs nothing yet
            assert grade(question, f"{len(question.kind.beats) - 1} {tag}").right


def test_every_fault_comes_up_among_clean_hands_and_lawful_changes():
    questions = dealt("standard")
    faults = {each.working[0].partition(":")[0] for each in questions}
    assert faults >= {"Wrong color", "A cheque missed", "Wrong number", "Loser left up"}
    assert faults >= {"Wrong spot", "Past-post", "Capped", "Pinched"}
    clean = [each for each in questions if each.answer == ALL_IS_WELL]
    assert 0.3 < len(clean) / len(questions) < 0.6
    told = " ".join(beat.told for each in clean for beat in each.kind.beats)
    assert all(words in told for words in ("That's a bet", "odds down", "Place the", "reaches in"))


def test_stopping_too_soon_or_at_another_bet_is_a_miss():
    for question in (each for each in dealt("standard") if each.answer != ALL_IS_WELL):
        beat, tag = question.answer
        early = grade(question, f"{beat - 1} {tag}")
        assert (early.right, early.mispaid) == (False, 0)
        at_fault = [tag, *(other for _, other in question.also_right)]
        for bet in question.scene.bets:
            assert grade(question, f"{beat} {bet.tag}").right == (bet.tag in at_fault)


def test_a_hand_is_stored_whole():
    for question in dealt("crapless"):
        assert question_from(question_text(question)) == question


@pytest.mark.parametrize("form", Form)
def test_what_the_pad_is_shown_does_not_depend_on_the_answer(form):
    run = Run(1, Plan(form=form), shipped_house("standard"), seed=1)
    for question in dealt("standard")[:12]:
        blind = replace(question, kind=replace(question.kind, cost=0), answer=ALL_IS_WELL)
        blind = replace(blind, also_right=(), working=(), slips=())
        assert question_view(run, blind, 1) == question_view(run, question, 1)
