"""From what a trainee entered to a verdict."""

from dataclasses import dataclass

from trainer.craps.cheques import Stack, cut
from trainer.craps.money import Cents, dollars, read_amount
from trainer.errors import UnreadableError
from trainer.quiz.question import LOSES, NO_ACTION, Answer, Question, Slip, Takes
from trainer.quiz.slips import slip_behind

_SPARE_CHEQUES = 4  # five reds for a green is ordinary dealing


@dataclass(frozen=True)
class Verdict:
    given: Answer
    right: bool
    slip: Slip | None = None
    mispaid: Cents = 0  # above zero the player was overpaid; below, shorted


def grade(question: Question, typed: str) -> Verdict:
    """Text that is no answer raises UnreadableError, whose message is a hint: it is not a miss."""
    given = _read(question, typed.strip())
    if given == question.answer or given in question.also_right:
        return Verdict(given, right=True)
    paid, due = question.worth(given), question.worth(question.answer)
    if due is None:
        due = next((other for other in question.also_right if isinstance(other, int)), None)
    if paid is None and isinstance(given, str):
        paid = question.scene.paid
    mispaid = 0 if paid is None or due is None else (paid - due) * question.flow
    return Verdict(given, False, slip_behind(question, given), mispaid)


def cutting_tip(cheques: Stack) -> str:
    """
    >>> cutting_tip((500,) * 11)
    '$55 is quicker to cut and to read as 2 × $25, 1 × $5.'
    """
    best = cut(sum(cheques))
    if len(cheques) <= len(best) + _SPARE_CHEQUES:
        return ""
    counts = ", ".join(f"{best.count(each)} × {dollars(each)}" for each in dict.fromkeys(best))
    return f"{dollars(sum(cheques))} is quicker to cut and to read as {counts}."


def _read(question: Question, typed: str) -> Answer:
    if question.takes is Takes.BETS:
        tags = set(filter(None, typed.split(",")))
        if not tags <= {bet.tag for bet in question.scene.bets}:
            raise UnreadableError("Mark only bets that are on the table.")
        return tuple(sorted(tags))
    for choice in question.choices:
        if typed.casefold() in (choice.label.casefold(), choice.key.casefold()):
            return choice.label
    if question.takes is Takes.CHOICE:
        raise UnreadableError(f"Choose one: {_keys(question)}.")
    amount = read_amount(typed)
    if amount == 0 and NO_ACTION in question.choices:
        raise UnreadableError(f"Nothing to pay? Say which: {_keys(question)}.")
    if amount < 0 and question.takes is not Takes.SIGNED_AMOUNT:
        losing = f"If the bet loses, answer {LOSES.label} ({LOSES.key})."
        raise UnreadableError(losing if LOSES in question.choices else "Leave out the minus sign.")
    return amount


def _keys(question: Question) -> str:
    return " or ".join(f"{choice.label} ({choice.key})" for choice in question.choices)
