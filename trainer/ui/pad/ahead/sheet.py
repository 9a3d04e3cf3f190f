"""A question's marking sheet: all that the pad needs in order to mark it by comparing."""

from trainer.craps.cheques import cut
from trainer.errors import UnreadableError
from trainer.quiz.choices import Answer
from trainer.quiz.grading import SPARE_CHEQUES, amount_due, better_cut, grade
from trainer.quiz.question import Question
from trainer.quiz.run import Run
from trainer.quiz.slips import slip_behind
from trainer.quiz.wording import mispay_words
from trainer.school.practice.answers import Marked
from trainer.ui.pad.messages import MarkedView, MarkingSheet
from trainer.ui.pad.view import call_view, listed_miss, miss_view, own_verdict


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
