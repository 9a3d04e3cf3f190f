"""What a trainee has been taught, and how long their answers take."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from trainer.quiz.drill import Drill
from trainer.quiz.learner.mastery import Rating
from trainer.quiz.stats import Stats

_GUIDED_HAND = "first-hand"
_UNRATED = Rating()
_ENOUGH_FOR_NOW = 30  # answers, after which a skill that will not come stops holding up the course
_FIRST_PAYS, _ANSWERS_ON_THEM, _ANSWERS_FOR_ONE_MORE = 4, 10, 2

# A newcomer is taken to have given this many answers, so slowly, and so often wrong.
_ASSUMED_ANSWERS, _ASSUMED_PARS, _ASSUMED_MISSES = 5, 1.5, 0.2
_BETWEEN_QUESTIONS, _READING_A_MISS = 1, 8  # seconds


@dataclass(frozen=True)
class Record:
    ratings: Mapping[str, Rating] = field(default_factory=dict)
    lessons: Mapping[str, datetime] = field(default_factory=dict)  # when each unit's was last done
    passed_over: frozenset[str] = frozenset()  # the units whose lessons placement let them skip

    def rating(self, skill: str) -> Rating:
        return self.ratings.get(skill, _UNRATED)

    @property
    def is_in_the_course(self) -> bool:
        return bool(self.lessons or self.passed_over)

    def was_taught(self, drill: Drill) -> bool:
        """Tell whether its lesson is done or passed over, or practice has shown it to be solid."""
        if drill.unit == _GUIDED_HAND and self._knows_the_line:
            return True
        needs_no_lesson = drill.unit in self.lessons or drill.unit in self.passed_over
        return needs_no_lesson or self.rating(drill.name).is_solid

    @property
    def _knows_the_line(self) -> bool:
        """Whether they are past the guided hand, having learned the line and paid it already."""
        pays = self.rating("pass")
        is_shown = pays.is_solid and self.rating("decisions").is_solid
        return is_shown or ("line" in self.lessons and pays.answers > 0)

    def is_to_learn(self, drill: Drill) -> bool:
        if drill.unit == _GUIDED_HAND and drill.unit in self.passed_over:
            return False
        rating = self.rating(drill.name)
        return not rating.is_solid and rating.answers < _ENOUGH_FOR_NOW

    def mix(self, drills: Sequence[Drill], asked: int = 0) -> tuple[str, ...]:
        """List the skills that mixed practice may ask.

        In the course they are those taught. A visitor gets the most common pays, and then the rest
        one by one. `asked` is how far the run has come, as it may be dealt ahead of its answers.
        """
        if taught := self.is_in_the_course and tuple(d.name for d in drills if self.was_taught(d)):
            return taught
        answers = max(asked, sum(rating.answers for rating in self.ratings.values()))
        more = max(0, answers - _ANSWERS_ON_THEM) // _ANSWERS_FOR_ONE_MORE
        reached = {drill.name for drill in most_common_first(drills)[: _FIRST_PAYS + more]}
        return tuple(d.name for d in drills if d.name in reached or d.name in self.ratings)


def most_common_first(drills: Sequence[Drill]) -> list[Drill]:
    return sorted(drills, key=lambda drill: (drill.rank is None, drill.rank))


@dataclass(frozen=True)
class Speed:
    """Estimates a trainee's time from par times and their latest answers on each skill."""

    pars: Mapping[str, int]
    lately: Mapping[str, Stats] = field(default_factory=dict)

    @cached_property
    def times_par(self) -> float:
        """How many times par an answer takes them, over all skills."""
        timed = [
            (stats.timed, stats.median_millis / 1000 / self.pars[skill])
            for skill, stats in self.lately.items()
            if stats.median_millis and skill in self.pars
        ]
        timed.append((_ASSUMED_ANSWERS, _ASSUMED_PARS))
        return sum(count * pars for count, pars in timed) / sum(count for count, _ in timed)

    @cached_property
    def miss_rate(self) -> float:
        answers = sum(stats.answers for stats in self.lately.values())
        missed = answers - sum(stats.right for stats in self.lately.values())
        return (missed + _ASSUMED_ANSWERS * _ASSUMED_MISSES) / (answers + _ASSUMED_ANSWERS)

    def misses_on(self, skill: str) -> float:
        """Estimate the share of a skill's answers that are wrong."""
        stats = self.lately.get(skill, Stats())
        missed = stats.answers - stats.right + _ASSUMED_ANSWERS * self.miss_rate
        return missed / (stats.answers + _ASSUMED_ANSWERS)

    def at_par(self, par: float) -> float:
        """Estimate the seconds for a question of that par, with its verdict."""
        return par * self.times_par + _BETWEEN_QUESTIONS + self.miss_rate * _READING_A_MISS

    def on(self, skill: str) -> float:
        """Estimate the seconds for a question on a skill. Its own answers weigh in as they come."""
        usual, stats = self.at_par(self.pars[skill]), self.lately.get(skill)
        if not (stats and stats.median_millis):
            return usual
        reading = _READING_A_MISS * self.misses_on(skill)
        own = stats.median_millis / 1000 + _BETWEEN_QUESTIONS + reading
        return (stats.timed * own + _ASSUMED_ANSWERS * usual) / (stats.timed + _ASSUMED_ANSWERS)
