"""A run: the one loop behind practice, rounds, sprints, misses, assignments, exams and games."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from trainer.craps.house.rules import House
from trainer.quiz.drill import Drill, Focus

SPRINT_SECONDS = 60
LONGEST_ROUND = 200


class Mode(StrEnum):
    ENDLESS = "endless"
    ROUND = "round"
    SPRINT = "sprint"
    MISSES = "misses"
    ASSIGNMENT = "assignment"
    EXAM = "exam"
    GAME = "game"


class Form(StrEnum):
    TEXT = "text"
    PICTURE = "picture"


@dataclass(frozen=True)
class Plan:
    """Where a run's questions come from, when it stops, and how it is marked."""

    mode: Mode = Mode.ENDLESS
    title: str = ""
    drills: tuple[str, ...] = ()
    tier: int | None = None  # with none, the tier follows the trainee
    form: Form = Form.TEXT
    focus: Focus = field(default_factory=Focus)
    count: int | None = None
    seconds: int | None = None
    pass_mark: int | None = None  # percent
    pars: dict[str, int] = field(default_factory=dict)  # a class's, in place of the course's
    known_house: House | None = None

    @property
    def shows_verdicts(self) -> bool:
        return self.mode is not Mode.EXAM

    @property
    def gives_hints(self) -> bool:
        return self.mode not in (Mode.EXAM, Mode.SPRINT)

    @property
    def repeats_misses(self) -> bool:
        """Not where scores are compared, since a figure just shown is no test."""
        return self.mode in (Mode.ENDLESS, Mode.ROUND)

    @property
    def corrects_misses(self) -> bool:
        """A table cannot go on from a wrong pay."""
        return self.mode is Mode.GAME

    def par(self, drill: Drill) -> int:
        return self.pars.get(drill.name, drill.par)


@dataclass(frozen=True)
class Run:
    id: int
    plan: Plan
    house: House
    seed: int
    length: int | None = None
    answered: int = 0
    right: int = 0
    hinted: int = 0  # the number of the last question whose key was asked for
    ends_at: datetime | None = None
    correcting: bool = False  # whether the last answer, a miss, has yet to be put right

    @property
    def number(self) -> int:
        """The question that is up, counting from 1."""
        return self.answered if self.correcting else self.answered + 1

    @property
    def awaits_start(self) -> bool:
        return self.plan.seconds is not None and self.ends_at is None

    def is_over(self, now: datetime) -> bool:
        return self.answered == self.length or (self.ends_at is not None and now >= self.ends_at)
