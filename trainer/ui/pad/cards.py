"""Builds what a device is sent in order to mark by itself: terms, cards and marking sheets."""

import secrets
from base64 import b64encode
from collections.abc import Collection, Sequence
from functools import lru_cache
from hashlib import blake2b

from drills.making.calls import stick_call
from trainer import felt
from trainer.craps.cheques import cut
from trainer.craps.house.rules import House
from trainer.errors import UnreadableError
from trainer.quiz.answers.roll import grade_roll
from trainer.quiz.choices import Answer
from trainer.quiz.grading import SPARE_CHEQUES, amount_due, better_cut, grade
from trainer.quiz.hand import is_a_roll
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.quiz.question import Question
from trainer.quiz.run import Run
from trainer.quiz.scene import Scene
from trainer.quiz.slips import slip_behind
from trainer.quiz.stats import WALKED_AWAY_MS
from trainer.quiz.summary import Attempt
from trainer.quiz.wording import mispay_words
from trainer.school.access.people import Person
from trainer.school.practice.answers import Marked
from trainer.school.practice.dealing_ahead import Card, RunSnapshot, ends_the_hand
from trainer.school.storage.codec import question_from
from trainer.ui.pad import assets
from trainer.ui.pad.messages import (
    CardFace,
    CardsView,
    CardView,
    LineView,
    MarkedView,
    MarkingSheet,
    MarkView,
    RollCardSheet,
    RollMarkView,
    TermsView,
)
from trainer.ui.pad.view import (
    attempt_miss,
    briefing,
    call_view,
    listed_miss,
    miss_view,
    own_verdict,
    question_view,
    summary_words,
)
from trainer.ui.pad.words import HAND_WORDS

_Line = tuple[str, str]  # its id, and its text


def terms_view(actor: Person, opening: RunSnapshot) -> TermsView:
    run, rules, given = opening.run, opening.run.plan.rules, opening.so_far.attempts
    return {
        "code": assets.ADDRESS,
        "person": actor.id,
        "run": run.id,
        "title": run.plan.title,
        "house": run.house.name,
        "length": opening.cards_in_all,
        "seconds": run.plan.seconds,
        "isScripted": opening.is_scripted,
        "isLesson": rules.teaches,
        "repeatsMisses": rules.repeats_misses and not opening.is_scripted,
        "keepsABest": rules.keeps_a_best,
        "best": opening.so_far.best_before or 0,
        "walkedAwayMillis": WALKED_AWAY_MS,
        "briefing": briefing(run.plan),
        "summaryWords": summary_words(run),
        "emptyTable": felt.draw(run.house, Scene()) if run.plan.seconds else "",
        "answered": opening.cards_answered,
        "right": run.right,
        "marks": _roll_marks(given) if rules.is_a_hand else list(map(_mark, given)),
        "hand": {"pace": run.plan.pace, "words": HAND_WORDS} if rules.is_a_hand else None,
        "secondsLeft": (run.ends_at - opening.now).total_seconds() if run.ends_at else None,
        "isOver": run.is_over(opening.now),
    }


def cards_view(run: Run, cards: Sequence[Card], known: Collection[str] = ()) -> CardsView:
    """Build cards, sending each line of their pictures once, and none that is `known`."""
    views: list[CardView] = []
    lines: dict[str, str] = {}
    for card in cards:
        face, its_lines = card_face(card.text, run.house, run.plan.mode, run.plan.form)
        name = secrets.token_urlsafe(9)
        views.append({**face, "id": name, "sealed": card.sealed, "isReview": card.is_review})
        lines.update(its_lines)
    new: list[LineView] = [
        {"id": its, "text": line} for its, line in lines.items() if its not in known
    ]
    return {"cards": views, "lines": new}


@lru_cache(maxsize=1024)
def card_face(text: str, house: House, mode: Mode, form: Form) -> tuple[CardFace, list[_Line]]:
    """Build a question's face, and its picture's lines."""
    question = question_from(text)  # just as it will be read when its answer comes back
    run = Run(0, Plan(mode, form=form), house, seed=0)
    shown = question_view(run, question, run.number)
    lines = list(map(_named, shown.pop("picture").split("\n")))
    face: CardFace = {
        "drill": question.drill,
        "problem": question.identity,
        "question": shown,
        "lines": [its for its, _ in lines],
        "sheet": _roll_sheet(question) if is_a_roll(question) else sheet_of(run, question),
    }
    if is_a_roll(question):
        face |= {"opensHand": question.roll_number == 1, "endsHand": ends_the_hand(question)}
    return face, lines


@lru_cache(maxsize=8192)
def _named(line: str) -> _Line:
    return b64encode(blake2b(line.encode(), digest_size=6).digest()).decode(), line


def _mark(attempt: Attempt) -> MarkView:
    return {
        "millis": attempt.millis,
        "costs": (attempt.overpaid, attempt.shorted),
        "miss": None if attempt.right else attempt_miss(attempt),
    }


def _roll_marks(given: Sequence[Attempt]) -> list[RollMarkView]:
    """Mark the rolls that have been delivered, as the device that worked them did."""
    marks: list[RollMarkView] = []
    for at, attempt in enumerate(given):
        if not is_a_roll(attempt.question):
            continue
        graded = grade_roll(attempt.question, attempt.typed)
        lines = [job.says for job in graded.jobs] + [fault.says for fault in graded.faults]
        marks.append(
            {
                "roll": attempt.question.roll_number,
                "call": _call(attempt.question),
                "jobs": len(graded.jobs),
                "jobsRight": sum(job.right for job in graded.jobs),
                "isInOrder": attempt.right,
                "millis": sum(each.millis or 0 for each in given[at : at + 1 + len(graded.jobs)]),
                "costs": (graded.overpaid, graded.shorted),
                "misses": list(filter(None, lines)),
            }
        )
    return marks


def _roll_sheet(roll: Question) -> RollCardSheet:
    return {"call": _call(roll), **roll.kind.pad_marking(roll)}


def _call(roll: Question) -> str:
    return stick_call(roll.scene.roll, roll.scene.hand) if roll.scene.roll else ""


def sheet_of(run: Run, question: Question) -> MarkingSheet:
    kind, rights = question.kind, (question.answer, *question.also_right)
    possible_answers = map(
        kind.typed, (*rights, *question.choices, *kind.possible_answers(question))
    )
    slipped = {*(slip.gives for slip in question.slips), *kind.slipped(question)}
    return {
        "foreseen": {typed: _marked(question, typed) for typed in possible_answers},
        "slips": {kind.typed(given): _slip(question, given) for given in slipped},
        "either": call_view(run, question),
        "miss": miss_view(run, question),
        "listed": listed_miss(question),
        "advice": _marked(question, "?"),
        "due": amount_due(question),
        "paid": question.scene.paid,
        "flow": question.flow,
        "mispay": mispay_words(question),
        "cuts": {
            kind.typed(pay): (len(cut(pay)) + SPARE_CHEQUES, better_cut(pay))
            for pay in rights
            if isinstance(pay, int) and pay > 0 and question.pays_the_player
        },
        **kind.pad_marking(question),
    }


def _marked(question: Question, typed: str) -> MarkedView | str:
    """Mark what may be typed, or give the advice for text that is no answer."""
    try:
        verdict = grade(question, typed)
    except UnreadableError as error:
        return str(error)
    overpaid, shorted = (max(sign * verdict.mispaid, 0) + verdict.both_ways for sign in (1, -1))
    return {
        "verdict": own_verdict(Marked(question, verdict), ()),
        "words": question.in_words(verdict.given),
        "costs": (overpaid, shorted),
    }


def _slip(question: Question, given: Answer) -> str:
    slip = slip_behind(given, (*question.slips, *question.kind.slips(question, given)))
    return slip.says if slip else ""
