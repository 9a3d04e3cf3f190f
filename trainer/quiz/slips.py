"""Naming the mistake behind a wrong answer."""

from collections.abc import Iterator

from trainer.craps.money import DOLLAR, dollars
from trainer.quiz.question import Answer, Question, Slip

SWAPPED_DIGITS = "Swapped digits"
SLIPPED_DIGIT = "A slipped digit"


def slip_behind(question: Question, given: Answer) -> Slip | None:
    """The one slip that explains the answer. Where two would, naming either is a guess."""
    slips = (*question.slips, *_mistyped(question.answer, given))
    fitting = {slip.name: slip for slip in slips if slip.gives == given}
    return next(iter(fitting.values())) if len(fitting) == 1 else None


def _mistyped(right: Answer, given: Answer) -> Iterator[Slip]:
    """Slips of the fingers, which any question that wants an amount allows."""
    if not isinstance(right, int) or not isinstance(given, int):
        return
    if right * given <= 0 or right == given:
        return
    wanted, typed = (_digits(amount) for amount in (right, given))
    start = f"{dollars(given)} is {dollars(right)} with"
    if typed in _swaps(wanted):
        yield Slip(SWAPPED_DIGITS, given, f"{start} two digits swapped.")
    elif given == right * 10 or right == given * 10:
        yield Slip(SLIPPED_DIGIT, given, f"{start} its digits slipped by one place.")
    elif typed in (wanted[: at + 1] + wanted[at:] for at in range(len(wanted))):
        yield Slip(SLIPPED_DIGIT, given, f"{start} a digit typed twice.")
    # One digit of two is as likely a guess as a slip.
    elif len(wanted) > 2 and typed in (wanted[:at] + wanted[at + 1 :] for at in range(len(wanted))):
        yield Slip(SLIPPED_DIGIT, given, f"{start} a digit left out.")


def _digits(amount: int) -> str:
    whole, cents = divmod(abs(amount), DOLLAR)
    return f"{whole}.{cents:02}" if cents else str(whole)


def _swaps(digits: str) -> Iterator[str]:
    for at in range(len(digits) - 1):
        yield digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :]
