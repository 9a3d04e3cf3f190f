"""A whole roll, answered with the log of all that the dealer did."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from trainer.craps.money import DOLLAR, Cents
from trainer.quiz.choices import Answer
from trainer.quiz.pad_fields import EntryFields, MarkingFields, RemarkView
from trainer.quiz.question import AnswerKind, Flow, Question
from trainer.quiz.roll import dealers
from trainer.quiz.roll.grader import Fault, RollGrade, grade_log
from trainer.quiz.roll.log import Action, Gesture, Log, log_text, read_log
from trainer.quiz.roll.sheet import roll_sheet
from trainer.quiz.roll.work import ORDER_OF_WORK, DueJob, Work
from trainer.quiz.scene import Scene
from trainer.quiz.slips import Slip

_BETS_IN_A_TIER = 7


@dataclass(frozen=True)
class WholeRoll(AnswerKind[Log]):
    """A roll's own verdict, slip and dollars are those of its faults. Each job has its own."""

    work: Work

    name = "roll"
    fits_a_label = False

    def read_own(self, question: Question, typed: str) -> Log:
        return read_log(typed)

    def own_typed(self, answer: Log) -> str:
        return log_text(answer)

    def own_in_words(self, question: Question, answer: Log) -> str:
        faults = self._faults(question, answer)
        return faults[0].says if faults else "Every job, in order"

    def is_right(self, question: Question, given: Answer) -> bool:
        return not self._faults(question, given)

    def own_worth(self, question: Question, answer: Log) -> Cents:
        return sum(fault.mispaid for fault in self._faults(question, answer))

    def both_ways(self, question: Question, given: Answer) -> Cents:
        mispays = [fault.mispaid for fault in self._faults(question, given)]
        return min(sum(max(sign * each, 0) for each in mispays) for sign in (1, -1))

    def own_slips(self, question: Question, given: Log) -> list[Slip]:
        return [Slip(fault.slip, given, fault.says) for fault in self._faults(question, given)[:1]]

    def near_miss(self, question: Question, random: Random) -> Answer:
        *due, letting_go = self.work.usual_log
        return (letting_go,) if due else (Action(Gesture.HAND, "0", DOLLAR), letting_go)

    def pad_entry(self, question: Question) -> EntryFields:
        station = question.scene.seen_from
        remarks: list[RemarkView] = [
            {
                "id": each.id,
                "seat": each.seat,
                "speaker": "Stick" if each.seat is None else station.player(each.seat).capitalize(),
                "words": each.words,
                "after": each.after,
                "replies": each.replies,
                "tossed": each.tossed,
                "isCash": each.is_cash,
            }
            for each in self.work.remarks
        ]
        calls = (job.question for job in self.work.jobs if job.steps[0].gesture is Gesture.CALL)
        entry: EntryFields = {"remarks": remarks}
        for call in calls:
            entry |= call.kind.pad_entry(call)
        return entry

    def pad_marking(self, question: Question) -> MarkingFields:
        return {"roll": roll_sheet(self.work, question.scene)}

    def _faults(self, question: Question, given: Answer) -> tuple[Fault, ...]:
        assert isinstance(given, tuple)  # a roll offers no choices
        log = tuple(Action(Gesture(gesture), *rest) for gesture, *rest in given)
        return grade_log(self.work, question.scene, log).faults


def roll_question(work: Work, scene: Scene, call: str) -> Question:
    return Question(
        drill=ORDER_OF_WORK,
        tier=tier_of_table(scene),
        situation=f"You are on {scene.seen_from}",
        call=call,
        prompt="Work the roll.",
        scene=scene.in_full,
        kind=WholeRoll(work),
        answer=work.usual_log,
        flow=Flow.TO_PLAYER,
        asks="roll",
    )


def tier_of_table(scene: Scene) -> int:
    return min(3, 1 + len(scene.bets) // _BETS_IN_A_TIER)


def work_of(roll: Question) -> Work:
    assert isinstance(roll.kind, WholeRoll)
    return roll.kind.work


def grade_roll(roll: Question, typed: str) -> RollGrade:
    """Grade a roll's log. One that is malformed raises UnreadableError."""
    return grade_log(work_of(roll), roll.scene, read_log(typed))


def fallible_log(
    roll: Question, misses: Callable[[DueJob], bool], random: Random, millis_each: int = 1000
) -> str:
    """Write the log of a dealer who makes one mistake in each job that `misses` picks."""
    return log_text(dealers.timed(dealers.working(work_of(roll), misses, random), millis_each))
