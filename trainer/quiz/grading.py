"""From what a trainee entered to a verdict."""

from dataclasses import dataclass

from trainer.craps.cheques import Stack, cut
from trainer.craps.money import Cents, dollars
from trainer.quiz.choices import Answer
from trainer.quiz.question import Question
from trainer.quiz.slips import Slip, slip_behind

SPARE_CHEQUES = 4  # five reds for a green is ordinary dealing


@dataclass(frozen=True)
class Scored:
    """An answer with its verdict and time, as it is stored."""

    question: Question
    typed: str
    right: bool
    millis: int | None
    slip: Slip | None = None
    mispaid: Cents = 0
    both_ways: Cents = 0


@dataclass(frozen=True)
class Verdict:
    given: Answer
    right: bool
    slip: Slip | None = None
    mispaid: Cents = 0  # above zero the player was overpaid; below, shorted
    both_ways: Cents = 0  # overpaid to one bet and shorted from another, which `mispaid` hides

    def scored(self, question: Question, typed: str, millis: int | None) -> Scored:
        return Scored(question, typed, self.right, millis, self.slip, self.mispaid, self.both_ways)


def grade(question: Question, typed: str) -> Verdict:
    """Grade what a trainee typed.

    Text that is no answer raises UnreadableError, whose message is a hint: it is not a miss.
    """
    kind = question.kind
    given = kind.read(question, typed.strip())
    if kind.is_right(question, given):
        return Verdict(given, right=True)
    slip = slip_behind(given, (*question.slips, *kind.slips(question, given)))
    return Verdict(given, False, slip, _mispaid(question, given), kind.both_ways(question, given))


def amount_due(question: Question) -> Cents | None:
    worths = map(question.worth, (question.answer, *question.also_right))
    return next((worth for worth in worths if worth is not None), None)


def _mispaid(question: Question, given: Answer) -> Cents:
    """Work out what the player gains by a wrong answer.

    Passing another dealer's pay, which has no worth of its own, is to pay what they did.
    """
    due = amount_due(question)
    if (paid := question.worth(given)) is None:
        paid = question.scene.paid
    return 0 if paid is None or due is None else (paid - due) * question.flow


def cutting_tip(cheques: Stack) -> str:
    """Suggest a better cut, if the amount was cut in too many cheques.

    >>> cutting_tip((500,) * 11)
    '$55 is quicker to cut and to read as 2 × $25, 1 × $5.'
    """
    is_clumsy = len(cheques) > len(cut(sum(cheques))) + SPARE_CHEQUES
    return better_cut(sum(cheques)) if is_clumsy else ""


def better_cut(amount: Cents) -> str:
    best = cut(amount)
    counts = ", ".join(f"{best.count(each)} × {dollars(each)}" for each in dict.fromkeys(best))
    return f"{dollars(amount)} is quicker to cut and to read as {counts}."
