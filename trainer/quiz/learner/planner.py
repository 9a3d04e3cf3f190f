"""Plans a session: what a trainee does today, in what order, and why."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta, tzinfo
from itertools import accumulate
from math import ceil
from statistics import fmean

from trainer.dates import day_of
from trainer.quiz.drill import Drill
from trainer.quiz.learner.chooser import need
from trainer.quiz.learner.day import Activity, Part, Reason
from trainer.quiz.learner.record import Record, Speed, most_common_first

_A_DAY = timedelta(days=1)
_FEWEST, _FIRST_ROUND, _LONGEST = 3, 6, 20  # questions in a part
_SKILLS_IN_A_ROUND, _SKILLS_IN_A_REVIEW = 3, 6
_CARD_PAR, _STEP_PAR = 12, 4  # seconds for a lesson's card, reading included, and a step of a hand
_FEWEST_ROLLS, _MOST_ROLLS = 4, 16
_MOST_UNLEARNED = 2  # skills still to learn, with which the next lesson may come early
_MOST_DAYS_ON_A_UNIT = 3  # with a date
_MOCK_EVERY = 6  # days, so that a week has one even if a day is missed
_REHEARSE_WITHIN = 2  # days of the date
_ACCURATE = 85  # percent

# The most of a session that each may take.
_FOR_WORK_NOT_YET_DUE, _FOR_MISSES, _FOR_NEW_RULES, _FOR_A_HAND, _FOR_PAYS = (
    0.6,
    0.2,
    0.5,
    0.25,
    0.1,
)
_FOR_NEW_SKILLS = 0.7  # of the time until a date; and of what is left of a session, if any is weak

_ORDER = (
    *(Activity.EXAM, Activity.ASSIGNMENT, Activity.MISSES, Activity.NEW_RULES, Activity.LESSON),
    *(Activity.DRILL, Activity.PAYS, Activity.HAND, Activity.MOCK),
)


@dataclass(frozen=True)
class Table:
    """A kind of hand or mock."""

    units: frozenset[str]  # to be taught first
    par: int  # seconds for a roll of a hand, or for a whole mock


@dataclass(frozen=True)
class Course:
    """The course in one house."""

    drills: Sequence[Drill]  # in order
    cards: Mapping[str, int]  # in each unit's lesson, in order
    tables: Mapping[int, Table]  # by level
    mocks: Sequence[Table]  # a mock grows as more is taught

    def untaught(self, record: Record, but: Sequence[Drill] = ()) -> list[str]:
        """List the units whose lessons are still to do, leaving some skills out of account."""
        skills = [d for d in self.drills if not record.was_taught(d) and d not in but]
        return [unit for unit in self.cards if any(drill.unit == unit for drill in skills)]


@dataclass(frozen=True)
class ClassWork:
    """An exam, an assignment or an assigned lesson that is open and not yet done."""

    part: Part
    due: date


@dataclass(frozen=True)
class Situation:
    """All that the planner knows of a trainee."""

    course: Course
    record: Record
    speed: Speed
    now: datetime
    zone: tzinfo = UTC
    audition: date | None = None
    last_mock: datetime | None = None
    misses: Sequence[tuple[str, datetime]] = ()  # those due: the skill, and when it was missed
    class_work: Sequence[ClassWork] = ()
    new_rules: Part | None = None  # what a dealer who is moving has still to learn
    gaps: Sequence[Part] = ()  # the rows of pays that are not known cold, the most pressing first

    @property
    def today(self) -> date:
        return day_of(self.now, self.zone)

    @property
    def days_left(self) -> int | None:
        return (self.audition - self.today).days if self.audition else None

    def days_since(self, moment: datetime) -> int:
        return (self.today - day_of(moment, self.zone)).days

    def lesson(self, unit: str, reason: Reason) -> Part:
        cards = self.course.cards[unit]
        seconds = round(cards * self.speed.at_par(_CARD_PAR))
        return Part(Activity.LESSON, reason, unit, count=cards, seconds=seconds)

    def after(self, parts: Iterable[Part]) -> "Situation":
        """Suppose that the lessons, mocks and class work among these parts have been done."""
        done = {(part.activity, part.subject) for part in parts}
        lessons = {unit: self.now for activity, unit in done if activity is Activity.LESSON}
        return replace(
            self,
            record=replace(self.record, lessons={**self.record.lessons, **lessons}),
            last_mock=self.now if (Activity.MOCK, "") in done else self.last_mock,
            class_work=[
                w for w in self.class_work if (w.part.activity, w.part.subject) not in done
            ],
        )


def plan_session(
    situation: Situation, minutes: int, earlier: Sequence[Part] = (), seconds: int | None = None
) -> list[Part]:
    """Plan a session of a trainee who practices `minutes` a day.

    To add to a day, give its `earlier` parts and the `seconds` to fill.
    """
    dropped = left_out(situation, minutes)
    session = _Session(situation.after(earlier), seconds or 60 * minutes, dropped, earlier)
    session.add_class_work()
    if situation.days_left == 0:
        session.add_review(session.taught, Reason.WARM_UP, session.left / 2)
    if situation.days_left != 0 or not session.parts:
        session.add_new_rules()
        session.add_mock()
        session.add_lessons()
        session.add_hand()
        session.add_misses()
        session.add_pays()
        session.add_drills()
    return sorted(session.parts, key=_place_in_order)


def left_out(situation: Situation, minutes: int) -> list[Drill]:
    """List the skills that there is no time to start before the date. The most common are kept."""
    if not (days := situation.days_left):
        return []
    course, record = situation.course, situation.record
    unmet = [d for d in course.drills if not (record.was_taught(d) and d.name in record.ratings)]
    wanted = most_common_first(unmet)
    paid_for, costs = set(record.lessons), []
    for drill in wanted:
        lesson = 0 if drill.unit in paid_for else situation.lesson(drill.unit, Reason.NEXT).seconds
        costs.append(lesson + _FEWEST * situation.speed.on(drill.name))
        paid_for.add(drill.unit)
    time = _FOR_NEW_SKILLS * days * 60 * minutes
    fit = sum(spent <= time for spent in accumulate(costs))
    first_hand = course.tables[min(course.tables)].units
    return [drill for drill in wanted[max(1, fit) :] if drill.unit not in first_hand]


def _place_in_order(part: Part) -> int:
    """Order the parts. A lesson for class work stays with the assignments, ahead of its own."""
    is_for_class = part.activity is Activity.LESSON and part.reason is not Reason.NEXT
    return _ORDER.index(Activity.ASSIGNMENT if is_for_class else part.activity)


@dataclass
class _Session:
    """A session being filled, the most pressing part first."""

    situation: Situation  # as it will be after the parts so far
    seconds: int
    left_out: Sequence[Drill]
    earlier: Sequence[Part]
    parts: list[Part] = field(default_factory=list)

    @property
    def left(self) -> int:
        return self.seconds - sum(part.seconds for part in self.parts)

    @property
    def taught(self) -> list[Drill]:
        return list(filter(self.situation.record.was_taught, self.situation.course.drills))

    @property
    def levels(self) -> list[int]:
        """The levels of hand that they have been taught for, lowest first."""
        course = self.situation.course
        untaught = course.untaught(self.situation.record)
        return [n for n, table in course.tables.items() if table.units.isdisjoint(untaught)]

    def add_class_work(self) -> None:
        """Add what is due by tomorrow, and then what else fits, with overdue work last."""
        today = self.situation.today
        for work in sorted(self.situation.class_work, key=lambda w: (w.due < today, w.due)):
            is_pressing = today <= work.due <= today + _A_DAY
            reason = Reason.OVERDUE if work.due < today else Reason.DUE
            if work.part.activity is Activity.EXAM and not is_pressing:
                continue
            spare = 0 if is_pressing else (1 - _FOR_WORK_NOT_YET_DUE) * self.seconds
            for part in self._steps_to(replace(work.part, reason=reason)):
                if self.parts and work.due != today and part.seconds > self.left - spare:
                    break
                self._add(part)

    def _steps_to(self, work: Part) -> list[Part]:
        """List a piece of class work, timed, after the lessons that it needs."""
        situation = self.situation
        if work.activity is Activity.LESSON:
            is_wanted = work.subject in situation.course.cards and not self._has(work)
            return [situation.lesson(work.subject, work.reason)] if is_wanted else []
        drills = [drill for drill in situation.course.drills if drill.name in work.skills]
        units = dict.fromkeys(d.unit for d in drills if not situation.record.was_taught(d))
        each = self._each(_names(drills)) if drills else situation.speed.at_par(_STEP_PAR)
        timed = replace(work, seconds=work.seconds or round(work.count * each))
        return [*(situation.lesson(unit, Reason.FOR_CLASS) for unit in units), timed]

    def add_new_rules(self) -> None:
        if part := self.situation.new_rules:
            self._add_round(part, _FOR_NEW_RULES * self.seconds)

    def add_mock(self) -> None:
        """Add a mock once a week before a date, and once more just before it."""
        situation = self.situation
        if not (situation.days_left and self.levels):
            return
        seen = (rating.last_seen for rating in situation.record.ratings.values())
        began = min(filter(None, (*situation.record.lessons.values(), *seen)))
        is_near = situation.days_left <= _REHEARSE_WITHIN
        days = situation.days_since(situation.last_mock or began)
        is_rehearsed = situation.last_mock is not None and days <= _REHEARSE_WITHIN
        if days >= _MOCK_EVERY or (is_near and not is_rehearsed):
            reason = Reason.REHEARSAL if is_near else Reason.WEEKLY
            untaught = situation.course.untaught(situation.record)
            par = max(m.par for m in situation.course.mocks if m.units.isdisjoint(untaught))
            self._add(self._dealt(Part(Activity.MOCK, reason), par))

    def add_lessons(self) -> None:
        """Add the lessons that a date calls for, or the next once the last has been learned."""
        situation, units = (
            self.situation,
            self.situation.course.untaught(self.situation.record, self.left_out),
        )
        if not units:
            return
        latest = max(situation.record.lessons.values(), default=None)
        days = situation.days_since(latest) if latest else _MOST_DAYS_ON_A_UNIT
        is_caught_up = len(self._to_learn()) <= _MOST_UNLEARNED
        wanted = int(is_caught_up or (days > 0 and not self.levels))
        if situation.days_left and days:
            # The last unit needs its days too, and so does a review of the whole.
            days_each = situation.days_left / (len(units) + 2)
            if days >= min(int(days_each), _MOST_DAYS_ON_A_UNIT):
                wanted = ceil(len(units) / situation.days_left / _FOR_NEW_SKILLS)
        for unit in units[:wanted]:
            lesson = situation.lesson(unit, Reason.NEXT)
            is_first_hand_late = situation.days_left and days and not self.levels
            if self.parts and lesson.seconds > self.left and not is_first_hand_late:
                return
            self._add(lesson)

    def add_hand(self) -> None:
        """Add a short hand, at the highest level that there is time for. A mock takes its place."""
        hands = (Activity.HAND, Activity.MOCK)
        if not self.levels or any(p.activity in hands for p in (*self.earlier, *self.parts)):
            return
        tables, time = self.situation.course.tables, _FOR_A_HAND * self.seconds
        rolls = {n: round(time / self._at_the_table(tables[n].par)) for n in self.levels}
        level = max((n for n in rolls if rolls[n] >= _FEWEST_ROLLS), default=min(rolls))
        count = min(max(rolls[level], _FEWEST_ROLLS), _MOST_ROLLS)
        hand = Part(Activity.HAND, Reason.TOGETHER, str(level), count=count)
        hand = self._dealt(hand, count * tables[level].par)
        if hand.seconds <= self.left or self.situation.days_left:
            self._add(hand)

    def add_misses(self) -> None:
        situation, taught = self.situation, _names(self.taught)
        if not (due := [(skill, at) for skill, at in situation.misses if skill in taught]):
            return
        skills = tuple(dict.fromkeys(skill for skill, _ in due))
        is_fresh = all(situation.days_since(at) == 1 for _, at in due)
        reason = Reason.MISSED_YESTERDAY if is_fresh else Reason.MISSED_EARLIER
        misses = Part(Activity.MISSES, reason, skills=skills, count=len(due))
        self._add_round(misses, _FOR_MISSES * self.seconds)

    def add_pays(self) -> None:
        """Add a row of the pays grid, of a skill that is past being learned."""
        learned = set(_names(self.taught)) - set(_names(self._to_learn()))
        rows = (row for row in self.situation.gaps if learned.issuperset(row.skills))
        if row := next((row for row in rows if not self._has(row)), None):
            self._add_round(row, _FOR_PAYS * self.seconds)

    def add_drills(self) -> None:
        """Fill the time left with the skills being learned, and a review of the others."""
        record, to_learn = self.situation.record, self._to_learn()
        others = [d for d in self.taught if d not in to_learn and d not in self.left_out]
        for_review = (1 - _FOR_NEW_SKILLS) * self.left if others else 0
        rounds = _rounds(sorted(to_learn, key=lambda d: record.rating(d.name).answers > 0))
        for drills in rounds:
            count = _FIRST_ROUND * len(drills)
            part = Part(Activity.DRILL, self._why(drills), skills=_names(drills), count=count)
            self._add_round(part, max(self.left - for_review, 0) / min(len(rounds), 2))
        self.add_review(others, None, self.left)
        self._lengthen_drills()

    def add_review(self, drills: Sequence[Drill], reason: Reason | None, seconds: float) -> None:
        """Add rounds on the skills that need it most, as many as the time holds."""
        record, now = self.situation.record, self.situation.now
        neediest = sorted(drills, key=lambda drill: -need(record.rating(drill.name), now))
        spare = self.left - seconds
        for first in range(0, len(neediest), _SKILLS_IN_A_REVIEW):
            some = neediest[first : first + _SKILLS_IN_A_REVIEW]
            count = min(_LONGEST, _FIRST_ROUND * len(some))
            part = Part(Activity.DRILL, reason or self._why(some), skills=_names(some), count=count)
            self._add_round(part, self.left - spare)

    def _lengthen_drills(self) -> None:
        """Share out any time that is still left, as there is early on, when little is taught."""
        drills = [n for n, part in enumerate(self.parts) if part.activity is Activity.DRILL]
        for done, n in enumerate(drills):
            part = self.parts[n]
            each = self._each(part.skills)
            more = int(max(self.left, 0) / (len(drills) - done) / each)
            count = min(part.count + more, 2 * _LONGEST)
            self.parts[n] = replace(part, count=count, seconds=round(count * each))

    def _to_learn(self) -> list[Drill]:
        record = self.situation.record
        return [d for d in self.taught if record.is_to_learn(d) and d not in self.left_out]

    def _why(self, drills: Sequence[Drill]) -> Reason:
        """Find the reason that is true of the first of these skills."""
        situation, skill = self.situation, drills[0].name
        rating, lately = situation.record.rating(skill), situation.speed.lately.get(skill)
        if rating.is_solid:
            return Reason.FADING if rating.has_faded(situation.now) else Reason.WEAKEST
        if not lately:
            return Reason.NEW
        if lately.percent < _ACCURATE:
            return Reason.SHAKY
        is_slow = (lately.median_millis or 0) > 1000 * situation.speed.pars[skill]
        return Reason.SLOW if is_slow else Reason.UNFINISHED

    def _each(self, skills: Sequence[str]) -> float:
        return fmean(map(self.situation.speed.on, skills))

    def _at_the_table(self, par: float) -> float:
        return par / _STEP_PAR * self.situation.speed.at_par(_STEP_PAR)

    def _dealt(self, hand: Part, par: float) -> Part:
        return replace(hand, skills=_names(self.taught), seconds=round(self._at_the_table(par)))

    def _add_round(self, part: Part, seconds: float) -> None:
        """Add as much of a round as fits in those seconds, unless too little of it does."""
        each = self._each(part.skills)
        fewest = min(part.count, _FEWEST)
        count = min(part.count, _LONGEST, max(fewest, int(seconds / each)))
        if count * each <= self.left or not self.parts:
            skills = part.skills[:count] if part.activity is Activity.DRILL else part.skills
            self._add(replace(part, skills=skills, count=count, seconds=round(count * each)))

    def _add(self, part: Part) -> None:
        self.parts.append(part)
        self.situation = self.situation.after([part])

    def _has(self, part: Part) -> bool:
        listed = (*self.earlier, *self.parts)
        return any((p.activity, p.subject) == (part.activity, part.subject) for p in listed)


def _rounds(drills: Sequence[Drill]) -> list[list[Drill]]:
    """Group skills into rounds, each of a few from one unit."""
    rounds: list[list[Drill]] = []
    for drill in drills:
        if rounds and rounds[-1][0].unit == drill.unit and len(rounds[-1]) < _SKILLS_IN_A_ROUND:
            rounds[-1].append(drill)
        else:
            rounds.append([drill])
    return rounds


def _names(drills: Iterable[Drill]) -> tuple[str, ...]:
    return tuple(drill.name for drill in drills)
