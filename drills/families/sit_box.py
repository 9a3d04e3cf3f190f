"""Sitting box: another dealer's pay, to pass or to correct."""

from dataclasses import replace

from drills.coaching.slips import STAKE_COUNTED, VIG_TWICE, slip
from drills.families import buy_and_lay, center, come, line, odds, place, split_bets
from trainer.craps.money import Cents, dollars
from trainer.errors import RefusedError
from trainer.quiz.choices import LOSES, NO_ACTION, Choice
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.question import Question
from trainer.quiz.slips import Slip

GOOD_PAY = Choice("good-pay", "Good pay", "G")

_WRONG_SHARE = 1 / 3
_TRIES = 200
# No drill of odds alone: a dealer pays the flat bet with them.
_EVERYDAY = ("place", "flat-and-odds", "come")
_NOW_AND_THEN = (
    *("dont-pass", "field", "dont-come", "dont-come", "buy", "lay", "hardways", "propositions"),
    *("horn", "horn-high", "world", "c-and-e", "hi-lo", "three-way", "several-propositions"),
)
_MISREADINGS = (STAKE_COUNTED, VIG_TWICE)  # of a question; at a table these can be good pays
_FAMILIES = (buy_and_lay, center, come, line, odds, place, split_bets)
_BY_NAME = {drill.name: drill for family in _FAMILIES for drill in family.DRILLS}
_WATCHED = [_BY_NAME[name] for name in 4 * _EVERYDAY + _NOW_AND_THEN]


def _sit_box(deal: Deal) -> Question:
    random = deal.random
    is_wrong = random.random() < _WRONG_SHARE
    drills = [drill for drill in _WATCHED if drill.offered(deal.house)]
    for _ in range(_TRIES):
        drill = random.choice(drills)
        try:
            pay = drill.make_up(deal)
        except RefusedError:  # nothing of this drill's is within the focus
            drills = [other for other in drills if other is not drill]
            if not drills:
                raise
            continue
        if is_wrong and (mispays := _likely_mispays(deal, pay)):
            return _mispaid(pay, *random.choice(mispays))
        if not is_wrong and isinstance(pay.answer, int):
            return replace(_watched(pay, pay.answer), answer=GOOD_PAY, also_right=(pay.answer,))
    raise RefusedError(f"House {deal.house.name} has no such pay to check.")


def _likely_mispays(deal: Deal, pay: Question) -> list[tuple[Slip, Cents]]:
    """Pick one mispay of each kind, near enough to right that the box has to work it out."""
    by_kind = {}
    for mistake in deal.random.sample(pay.slips, len(pay.slips)):
        paid = mistake.gives
        if not isinstance(paid, int) or paid <= 0 or paid % deal.house.cheques.smallest:
            continue
        due = pay.answer if isinstance(pay.answer, int) else paid
        if mistake.id not in _MISREADINGS and due <= 2 * paid <= 4 * due:
            by_kind[mistake.id] = (mistake, paid)
    return list(by_kind.values())


def _mispaid(pay: Question, mistake: Slip, paid: Cents) -> Question:
    passed = slip("passed-a-wrong-pay", GOOD_PAY, mistake.says)
    return replace(_watched(pay, paid), slips=(*pay.slips, passed))


def _watched(pay: Question, paid: Cents) -> Question:
    return replace(
        pay,
        situation=f"{pay.situation}: paid {dollars(paid)}",
        prompt=f"Is that pay right? If not, {pay.prompt[0].lower()}{pay.prompt[1:]}",
        scene=replace(pay.scene, paid=paid),
        choices=(GOOD_PAY, LOSES, NO_ACTION),
        asks="check",
    )


DRILLS = (Drill("sit-box", "Sit box", _sit_box, mixes=False),)
