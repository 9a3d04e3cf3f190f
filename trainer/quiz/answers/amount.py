"""An amount of money, typed or cut from the rack."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from trainer.craps.money import DOLLAR, Cents, dollars, plain_figure, read_amount
from trainer.errors import UnreadableError
from trainer.quiz.choices import LOSES, NO_ACTION, Answer
from trainer.quiz.pad_fields import EntryFields, MarkingFields
from trainer.quiz.question import AnswerKind, Json, Question, keys_in_words
from trainer.quiz.slips import Slip

SWAPPED_DIGITS, SLIPPED_DIGIT = "swapped-digits", "a-slipped-digit"
_DROP = "drop {amount}"
DROP_ON_PAPER = " Where the player owes, write “drop” before the figure."


@dataclass(frozen=True)
class Amount(AnswerKind[Cents]):
    signed: bool = False  # change, which the player may owe

    name = "amount"
    is_money = True
    is_worded_alone = True

    @property
    def settings(self) -> Json:
        return {"signed": self.signed}

    def read_own(self, question: Question, typed: str) -> Cents:
        amount = read_amount(typed)
        if amount <= 0 and (
            advice := self._if_negative(question) if amount else _if_zero(question)
        ):
            raise UnreadableError(advice)
        return amount

    def own_typed(self, answer: Cents) -> str:
        return str(plain_figure(answer))

    def own_in_words(self, question: Question, answer: Cents) -> str:
        return _DROP.format(amount=dollars(-answer)) if answer < 0 else dollars(answer)

    def own_worth(self, question: Question, answer: Cents) -> Cents:
        return answer

    def own_slips(self, question: Question, given: Cents) -> Iterator[Slip]:
        if isinstance(right := question.answer, int) and right * given > 0 and right != given:
            yield from (replace(slip, gives=given) for slip in _mistyped(abs(right), abs(given)))

    def near_miss(self, question: Question, random: Random) -> Answer:
        return abs(question.worth(question.answer) or 0) + DOLLAR * random.choice((1, 2, 5))

    def pad_entry(self, question: Question) -> EntryFields:
        cuttable = question.pays_the_player and not self.signed
        return {"takes": "signed amount" if self.signed else "amount", "cuttable": cuttable}

    def pad_marking(self, question: Question) -> MarkingFields:
        advice: MarkingFields = {
            "ifZero": _if_zero(question),
            "ifNegative": self._if_negative(question),
        }
        return {**advice, "drop": _DROP} if self.signed else advice

    def slipped(self, question: Question) -> Iterable[Answer]:
        return _mistypings(question.answer) if isinstance(question.answer, int) else ()

    def prompt_on_paper(self, question: Question) -> str:
        return question.prompt + (DROP_ON_PAPER if self.signed else "")

    def _if_negative(self, question: Question) -> str:
        if self.signed:
            return ""
        losing = f"If the bet loses, answer {LOSES.label} ({LOSES.key})."
        return losing if LOSES in question.choices else "Leave out the minus sign."


def _if_zero(question: Question) -> str:
    may_stand = NO_ACTION in question.choices
    return f"Nothing to pay? Say which: {keys_in_words(question)}." if may_stand else ""


def _mistypings(right: Cents) -> set[Cents]:
    """List every amount that `_mistyped` could explain."""
    wanted, sign = _digits(right), -1 if right < 0 else 1
    places = range(len(wanted))
    doubled = (wanted[: at + 1] + wanted[at:] for at in places)
    dropped = (wanted[:at] + wanted[at + 1 :] for at in places)
    parts = (typed.partition(".") for typed in (*_swaps(wanted), *doubled, *dropped))
    figures = (whole + (cents or "00") for whole, _, cents in parts if len(cents) in (0, 2))
    return {right * 10, right // 10, *(sign * int(each) for each in figures if each.isdigit())}


def _mistyped(right: Cents, given: Cents) -> Iterator[Slip]:
    """Find the typing slips that would turn the right amount into the one given."""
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
