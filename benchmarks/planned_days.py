"""Takes an invented learner through the planner's sessions, day by day, with no database."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from random import Random

from benchmarks.chooser_learners import Skill
from drills.catalogue import CATALOGUE
from trainer.craps.house.finding import DEFAULT_HOUSE, shipped_house
from trainer.quiz.learner.chooser import RECENT, choose
from trainer.quiz.learner.day import Activity, Part
from trainer.quiz.learner.mastery import Rating, credit
from trainer.quiz.learner.planner import ClassWork, TraineeSituation, plan_session
from trainer.quiz.learner.record import Record, Speed
from trainer.quiz.stats import Stats, counted_time
from trainer.school.practice.totals import LATEST
from trainer.ui.parts.course.day_plan import course_in

COURSE = course_in(shipped_house(DEFAULT_HOUSE))
PARS = {drill.name: drill.par for drill in COURSE.drills}
FIRST_DAY = datetime(2030, 1, 1, 9, tzinfo=UTC)
READING_A_MISS = 8  # seconds
MISS_COMES_BACK_AFTER = 4  # questions, and only once, as on the pad

_READING_A_CARD = 10  # seconds


@dataclass
class Trainee:
    """A learner, and what the app would know of them. A card or a step of a hand is one try."""

    skills: Mapping[str, Skill]
    random: Random
    minutes: int
    audition: date | None = None
    now: datetime = FIRST_DAY
    ratings: dict[str, Rating] = field(default_factory=dict)
    lessons: dict[str, datetime] = field(default_factory=dict)
    answers: dict[str, list[tuple[bool, int]]] = field(default_factory=lambda: defaultdict(list))
    misses: list[tuple[str, datetime]] = field(default_factory=list)
    last_mock: datetime | None = None
    in_lessons_and_mocks: timedelta = timedelta()

    def practice(self, day: int, class_work: Sequence[ClassWork] = ()) -> tuple[list[Part], float]:
        """Do the session of a day, counted from 0. Return its parts and the minutes it took."""
        self.now = began = FIRST_DAY + timedelta(days=day)
        lately = {skill: Stats.of(given[-LATEST:]) for skill, given in self.answers.items()}
        record = Record(dict(self.ratings), dict(self.lessons))
        situation = TraineeSituation(
            COURSE, record, Speed(PARS, lately), began, audition=self.audition
        )
        situation = replace(
            situation, last_mock=self.last_mock, misses=[*self.misses], class_work=class_work
        )
        parts = plan_session(situation, self.minutes)
        for part in parts:
            before = self.now
            self._do(part)
            if part.activity in (Activity.LESSON, Activity.MOCK):
                self.in_lessons_and_mocks += self.now - before
        return parts, (self.now - began) / timedelta(minutes=1)

    def _do(self, part: Part) -> None:
        if part.activity is Activity.LESSON:
            taught = [name for name in PARS if CATALOGUE[name].unit == part.subject]
            for skill in self.random.choices(taught, k=part.count):
                self._try(skill, 1)
                self.now += timedelta(seconds=_READING_A_CARD)
            self.lessons[part.subject] = self.now
        elif part.activity is Activity.MOCK:
            for skill in self._steps(part, COURSE.mock_par(part.skills)):
                self._try(skill, 2)
            self.last_mock = self.now
        elif part.activity is Activity.HAND:
            for skill in self._steps(part, part.count * COURSE.tables[int(part.subject)].par):
                self._answer(skill)
        elif part.activity is Activity.MISSES:
            for miss in [each for each in self.misses if each[0] in part.skills][: part.count]:
                self.misses.remove(miss)
                self._answer(miss[0])
        else:
            self._round(part)

    def _round(self, part: Part) -> None:
        asked: list[str] = []
        coming_back: dict[int, str] = {}
        for turn in range(part.count):
            again = coming_back.get(turn)
            skill = again or choose(
                part.skills, self.ratings, asked[-RECENT:], self.random, self.now
            )
            if not (self._answer(skill, again=bool(again)) or again):
                coming_back[turn + MISS_COMES_BACK_AFTER] = skill
            asked.append(skill)

    def _steps(self, part: Part, par: int) -> Iterator[str]:
        while par > 0:
            yield (skill := self.random.choice(part.skills))
            par -= PARS[skill]

    def _answer(self, skill: str, *, again: bool = False) -> bool:
        rating = self.ratings.get(skill, Rating())
        right, millis = self._try(skill, rating.tier, again=again)
        earned = None if again and right else credit(right, counted_time(millis), PARS[skill])
        self.ratings[skill] = rating.after(rating.tier, earned, self.now)
        self.answers[skill].append((right, millis))
        if not (right or again):
            self.misses.append((skill, self.now))
        return right

    def _try(self, name: str, tier: int, *, again: bool = False) -> tuple[bool, int]:
        skill = self.skills[name]
        right = skill.is_right(tier, self.random, just_shown=again)
        seconds = skill.seconds(tier, self.random)
        skill.practice(self.random)
        self.now += timedelta(seconds=seconds + (0 if right else READING_A_MISS))
        return right, round(1000 * seconds)
