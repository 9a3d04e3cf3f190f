"""What to do next on a roll: a bet to work, the puck, or nothing more."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from trainer.craps.money import Cents
from trainer.craps.order import MOVES, PAYS, PUCK, Job, Stage, job_from_stored, job_on, rule_against
from trainer.errors import UnreadableError
from trainer.quiz.choices import Answer, Choice
from trainer.quiz.pad_fields import VerdictFields
from trainer.quiz.question import AnswerKind, Json, Question
from trainer.quiz.roll.misses import RULE_SLIPS
from trainer.quiz.scene import Scene, Station
from trainer.quiz.slips import Slip

Tag = tuple[str]

THE_PUCK, ALL_DONE = Choice("the-puck", "Puck", "K"), Choice("all-done", "Next roll", "N")

_IN_WORDS = {
    Stage.MARK: "mark the point",
    Stage.TAKE: "take the losers",
    Stage.PUCK_OFF: "turn the puck off",
}


@dataclass(frozen=True)
class NextJob(AnswerKind[Tag]):
    jobs: tuple[Job, ...]  # those still to do, in the usual order

    name = "next_job"
    fits_a_label = False

    @property
    def settings(self) -> Json:
        return {"jobs": self.jobs}

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> Self:
        return cls(tuple(map(job_from_stored, settings["jobs"])))

    def read_own(self, question: Question, typed: str) -> Tag:
        scene = question.scene
        if typed in (bet.tag for bet in scene.dealers_own):
            return (typed,)
        if typed in (bet.tag for bet in scene.bets):
            whose = "base's" if scene.station is Station.STICK else "the stick's"
            raise UnreadableError(f"That bet is {whose} to work.")
        raise UnreadableError("Point at a bet on the table.")

    def own_typed(self, answer: Tag) -> str:
        return answer[0]

    def own_in_words(self, question: Question, answer: Tag) -> str:
        job, bet = self._picked(answer), _bet_in_words(answer[0], question.scene)
        if job and job.stage is Stage.TAKE:
            return f"take {bet}"
        return job_in_words(job, question.scene) if job else bet

    def is_right(self, question: Question, given: Answer) -> bool:
        if job := self._picked(given):
            return not rule_against(job, self.jobs)
        return given == ALL_DONE and not self.jobs

    def worth(self, question: Question, answer: Answer) -> Cents:
        """Value letting the dice go at all that is still owed. No other pick costs money."""
        return -sum(job.owed for job in self.jobs) if answer == ALL_DONE else 0

    def both_ways(self, question: Question, given: Answer) -> Cents:
        owed = [job.owed for job in self.jobs if given == ALL_DONE]
        return min(sum(each for each in owed if each > 0), -sum(each for each in owed if each < 0))

    def slips(self, question: Question, given: Answer) -> Iterator[Slip]:
        scene = question.scene
        if (job := self._picked(given)) and (broken := rule_against(job, self.jobs)):
            rule, first = broken
            waits = first.stage is not Stage.TAKE
            then = f": you passed over {_bet_in_words(first.tags[0], scene)}" if waits else ""
            yield Slip(RULE_SLIPS[rule], given, f"{rule}{then}.")
        elif given != ALL_DONE:
            says = "The puck stays." if given == THE_PUCK else "That bet needs nothing now."
            yield Slip("nothing-to-do-there", given, says)
        elif any(job.stage in PAYS for job in self.jobs):
            also = ", and a loser is still up" if any(job.owed < 0 for job in self.jobs) else ""
            yield Slip("winner-passed-over", given, f"A winner has not been paid{also}.")
        else:
            yield Slip("work-left-undone", given, "The roll is not finished.")

    def near_miss(self, question: Question, random: Random) -> Answer:
        return ALL_DONE if self.jobs else (random.choice(question.scene.dealers_own).tag,)

    def possible_answers(self, question: Question) -> list[Tag]:
        return [(bet.tag,) for bet in question.scene.bets]

    def pad_verdict(self, question: Question, given: Answer) -> VerdictFields:
        """Have the felt show the job that was rightly picked, or else the usual one."""
        job = self._picked(given) if self.is_right(question, given) else next(iter(self.jobs), None)
        if job and job.stage is not Stage.TAKE:
            return {"isWordy": True, "due": "puck" if job.stage in PUCK else job.tags[0]}
        return {"isWordy": True, "bets": job.tags if job else ()}

    def situation_on_paper(self, question: Question) -> str:
        return question.scene.by_player

    def _picked(self, given: Answer) -> Job | None:
        if given == THE_PUCK:
            return next((job for job in self.jobs if job.stage in PUCK), None)
        return job_on(given[0], self.jobs) if isinstance(given, tuple) else None


def job_in_words(job: Job, scene: Scene) -> str:
    if job.stage in _IN_WORDS:
        return _IN_WORDS[job.stage]
    return f"{'move' if job.stage in MOVES else 'pay'} {_bet_in_words(job.tags[0], scene)}"


def _bet_in_words(tag: str, scene: Scene) -> str:
    bet = next(bet for bet in scene.bets if bet.tag == tag)
    return f"the {bet.spot.label} for {scene.seen_from.player(bet.seat)}"
