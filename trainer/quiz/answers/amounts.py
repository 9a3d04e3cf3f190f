"""Several amounts, each in a labeled box. A box that is left empty holds nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from random import Random

from trainer.craps.money import DOLLAR, LARGEST_AMOUNT, Cents, dollars, plain_figure, read_amount
from trainer.errors import UnreadableError
from trainer.quiz.answers.amount import DROP_ON_PAPER
from trainer.quiz.choices import NO_BET, Answer
from trainer.quiz.pad_fields import EntryFields, MarkingFields, VerdictFields
from trainer.quiz.question import AnswerKind, Json, Question
from trainer.quiz.slips import Slip

Figures = tuple[Cents, ...]  # one for each box

CHANGE = "Change"  # as the label of a last box
_DROPS = "Player drops"
_BETWEEN = ";"


@dataclass(frozen=True)
class Amounts(AnswerKind[Figures]):
    labels: tuple[str, ...]
    may_drop: bool = False  # the last box is change, which is below zero when the player drops it
    from_memory: bool = False  # the player's words are hidden once the answer is begun

    name = "amounts"
    is_worded_alone = True
    fits_a_label = False
    needs_a_box = False  # on paper, each label has its own blank

    @property
    def settings(self) -> Json:
        return asdict(self)

    def read_own(self, question: Question, typed: str) -> Figures:
        boxes = typed.split(_BETWEEN)
        if len(boxes) != len(self.labels) or not any(map(str.strip, boxes)):
            raise UnreadableError(f"Fill in the boxes: {', '.join(self.labels)}.")
        figures = tuple(read_amount(box) if box.strip() else 0 for box in boxes)
        if any(figure < 0 for figure in figures[: -1 if self.may_drop else None]):
            raise UnreadableError("Leave out the minus sign.")
        return figures

    def own_typed(self, answer: Figures) -> str:
        return _BETWEEN.join(str(plain_figure(figure)) for figure in answer)

    def own_in_words(self, question: Question, answer: Figures) -> str:
        *before, last = range(len(answer))
        return self._boxes_in_words(answer, [*(at for at in before if answer[at]), last])

    def own_worth(self, question: Question, answer: Figures) -> Cents:
        return sum(answer)

    def own_slips(self, question: Question, given: Figures) -> Iterator[Slip]:
        """Find the slips of booking what is no bet, or of having all right but the change."""
        due = question.answer
        if due == NO_BET:
            yield Slip("booked-no-bet", given, "That books a call that must be refused.")
        if self.labels[-1] != CHANGE or not isinstance(due, tuple) or given[:-1] != due[:-1]:
            return
        if given[-1] == -due[-1]:
            owed = "drops" if due[-1] < 0 else "gets"
            yield Slip(
                "change-the-wrong-way", given, f"The figure is right, but the player {owed} it."
            )
        elif all(slip.gives != given for slip in question.slips):
            yield Slip("change-miscounted", given, "The bets are right. Count the change again.")

    def near_miss(self, question: Question, random: Random) -> Answer:
        due = question.answer if isinstance(question.answer, tuple) else (0,) * len(self.labels)
        return (*due[:-1], due[-1] + DOLLAR * random.choice((1, 2, 5)))

    def pad_entry(self, question: Question) -> EntryFields:
        return {
            "ask": question.prompt + (" The words go once you begin." if self.from_memory else ""),
            "labels": self.labels,
            "mayDrop": self.may_drop,
            "fromMemory": self.from_memory,
        }

    def pad_verdict(self, question: Question, given: Answer) -> VerdictFields:
        """Word only the boxes that differ or, of a right answer, the last."""
        due = question.answer
        if not (isinstance(given, tuple) and isinstance(due, tuple)):
            return {"isWordy": True}
        if wrong := [at for at in range(len(due)) if given[at] != due[at]]:
            said, right = (self._boxes_in_words(each, wrong) for each in (given, due))
            return {"given": said, "answer": right, "isWordy": len(wrong) > 1}
        return {"given": self._boxes_in_words(given, [len(due) - 1])}

    def pad_marking(self, question: Question) -> MarkingFields:
        """Give the pad the figures, and each box's words for a negative, zero or positive.

        The words hold a stand-in where the amount goes.
        """
        due, signs = question.answer, (-LARGEST_AMOUNT, 0, LARGEST_AMOUNT)
        figures = due if isinstance(due, tuple) else (0,) * len(self.labels)
        miscounted = self.own_slips(question, (*figures[:-1], LARGEST_AMOUNT))
        return {
            "figures": due if isinstance(due, tuple) else None,
            "boxes": [[_box_in_words(label, each) for each in signs] for label in self.labels],
            "standIn": dollars(LARGEST_AMOUNT),
            "ifOnlyTheLast": next((slip.says for slip in miscounted), ""),
        }

    def slipped(self, question: Question) -> Iterable[Answer]:
        due = question.answer
        return [(*due[:-1], -due[-1])] if isinstance(due, tuple) else ()

    def prompt_on_paper(self, question: Question) -> str:
        blanks = (f"{label.replace(' ', chr(0xA0))}\xa0_____" for label in self.labels)
        others = (f"or\xa0{choice.label}" for choice in question.choices)
        drop = DROP_ON_PAPER if self.may_drop else ""
        return f"{question.prompt}{drop}\n{'  '.join((*blanks, *others))}"

    def _boxes_in_words(self, figures: Figures, boxes: Iterable[int]) -> str:
        return ", ".join(_box_in_words(self.labels[at], figures[at]) for at in boxes)


def _box_in_words(label: str, figure: Cents) -> str:
    """Word one box's label and figure.

    >>> _box_in_words("6", 1200), _box_in_words(CHANGE, 300), _box_in_words(CHANGE, -300)
    ('$12 on the 6', 'change $3', 'player drops $3')
    """
    if label.isdigit():
        return f"{dollars(figure) if figure else 'nothing'} on the {label}"
    label = _DROPS if figure < 0 else label
    return f"{label if label.isupper() else label.lower()} {dollars(abs(figure))}"
