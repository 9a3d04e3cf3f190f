"""Plans a session: what a trainee does today, in what order, and why."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta, tzinfo
from itertools import accumulate, cycle, islice
from math import ceil
from statistics import fmean

from trainer.dates import day_of
from trainer.quiz.drill import Drill
from trainer.quiz.learner.chooser import weakness
from trainer.quiz.learner.day import Activity, Part, Reason
from trainer.quiz.learner.record import Record, Speed, most_common_first

_A_DAY = timedelta(days=1)
_FEWEST, _FIRST_ROUND, _LONGEST = 3, 6, 30  # questions in a part
_SKILLS_IN_A_ROUND, _SKILLS_IN_A_REVIEW = 7, 6
_READING_A_CARD, _STEP_PAR = 12, 5  # seconds; a step is one job in a hand
_FEWEST_ROLLS, _MOST_ROLLS = 4, 16
_FIRST_LESSONS = 2  # each is followed by a hand, however short the session
_MOST_UNLEARNED = 2  # skills still to learn, with which the next lesson may come early
_MOST_DAYS_ON_A_UNIT = 3  # with a date
_MOCK_EVERY = 6  # days, so that a week has one even if a day is missed
_REHEARSE_WITHIN = 2  # days of the date
_WEIGHT_OF_MISSES = 2
_ACCURATE = 85  # percent

# The most of a session that each may take.
_FOR_WORK_NOT_YET_DUE, _FOR_NEW_RULES = 0.6, 0.5
_FOR_MISSES, _FOR_A_HAND, _FOR_PAYS = 0.2, 0.15, 0.1

_FOR_NEW_SKILLS = 0.7  # of the time until a date

_ORDER = (
    *(Activity.EXAM, Activity.ASSIGNMENT, Activity.MISSES, Activity.NEW_RULES, Activity.LESSON),
    *(Activity.DRILL, Activity.PAYS, Activity.HAND, Activity.MOCK),
)


@dataclass(frozen=True)
class GameKind:
    """A kind of hand."""

    units: frozenset[str]  # to be taught first
    par: int  # seconds for a roll
    for_beginners: frozenset[str] = frozenset()  # more units, which a working dealer can do without


@dataclass(frozen=True)
class Course:
    """The course in one house."""

    drills: Sequence[Drill]  # in order
    cards: Mapping[str, int]  # in each unit's lesson, in order
    tables: Mapping[int, GameKind]  # by level
    mock_par: Callable[[tuple[str, ...]], int]  # seconds, for a mock kept to these skills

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
class TraineeSituation:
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
        each = fmean(
            self.speed.on(drill.name) for drill in self.course.drills if drill.unit == unit
        )
        seconds = round(cards * (_READING_A_CARD + each))
        return Part(Activity.LESSON, reason, unit, count=cards, seconds=seconds)

    def after(self, parts: Iterable[Part]) -> "TraineeSituation":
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


def plan_day(situation: TraineeSituation, minutes: int) -> list[Part]:
    """Plan a whole day. Lessons that were done earlier in it stand for up to half of it."""
    whole, read = 60 * minutes, situation.record.lessons
    units = (u for u in situation.course.cards if u in read)
    done = [situation.lesson(u, Reason.NEXT) for u in units if not situation.days_since(read[u])]
    seconds = max(whole - sum(part.seconds for part in done), whole // 2)
    return [*done, *plan_session(situation, minutes, done, seconds)]


def plan_session(
    situation: TraineeSituation,
    minutes: int,
    earlier: Sequence[Part] = (),
    seconds: int | None = None,
) -> list[Part]:
    """Plan a session of a trainee who practices `minutes` a day.

    To add to a day, give its `earlier` parts and the `seconds` to fill.
    """
    dropped = left_out(situation, minutes)
    session = _Session(situation.after(earlier), seconds or 60 * minutes, dropped, earlier)
    session.add_class_work()
    if situation.days_left == 0:
        session.add_review(session.taught, session.left / 2, Reason.WARM_UP)
    if situation.days_left != 0 or not session.parts:
        session.add_new_rules()
        session.add_mock()
        session.add_lessons()
        session.add_hand()
        session.add_misses()
        session.add_pays()
        session.add_drills()
    return sorted(session.parts, key=_place_in_order)


def left_out(situation: TraineeSituation, minutes: int) -> list[Drill]:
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

    situation: TraineeSituation  # as it will be after the parts so far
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
        """The levels of hand that suit them, lowest first.

        A dealer who passed over most of the top level's units gets only the highest that they know.
        """
        tables, record = self.situation.course.tables, self.situation.record
        untaught, top = self.situation.course.untaught(record), tables[max(tables)].units
        known = [n for n, table in tables.items() if table.units.isdisjoint(untaught)]
        if len(top & record.passed_over) > len(top) / 2:
            return known[-1:]
        return [n for n in known if tables[n].for_beginners.isdisjoint(untaught)]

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
            par = situation.course.mock_par(_names(self.taught))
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
        # Units that placement passed over are drilled alongside, and hold up no lesson.
        learning = (d for d in self._to_learn() if d.unit not in situation.record.passed_over)
        answers = [situation.record.rating(drill.name).answers for drill in learning]
        is_caught_up = len(answers) <= _MOST_UNLEARNED and all(answers)
        wanted = int(is_caught_up or not self.levels)
        if situation.days_left and days:
            # The lessons come early, which leaves the hardest skills the most days of review.
            days_each = situation.days_left // (2 * len(units))
            if days >= min(days_each, _MOST_DAYS_ON_A_UNIT):
                wanted = ceil(len(units) / situation.days_left / _FOR_NEW_SKILLS)
        for unit in units[:wanted]:
            lesson = situation.lesson(unit, Reason.NEXT)
            if self.parts and lesson.seconds > self.left:
                return
            self._add(lesson)

    def add_hand(self) -> None:
        """Add a short hand, at the highest level that there is time for. A mock takes its place."""
        hands = (Activity.HAND, Activity.MOCK)
        if not self.levels or any(p.activity in hands for p in (*self.earlier, *self.parts)):
            return
        tables, time = self.situation.course.tables, _FOR_A_HAND * self.seconds
        rolls = {n: time / self._at_the_table(tables[n].par) for n in self.levels}
        level = max((n for n in rolls if rolls[n] >= _FEWEST_ROLLS / 3), default=min(rolls))
        count = min(max(round(rolls[level]), _FEWEST_ROLLS), _MOST_ROLLS)
        hand = Part(Activity.HAND, Reason.TOGETHER, str(level), count=count)
        hand = self._dealt(hand, count * tables[level].par)
        if hand.seconds <= self.left or len(self.situation.record.lessons) <= _FIRST_LESSONS:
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
        """Add a round on the skills that are new, and fill the rest with a review."""
        record, kept = self.situation.record, [d for d in self.taught if d not in self.left_out]
        new = [d for d in self._to_learn() if record.rating(d.name).answers < _FIRST_ROUND]
        if new := most_common_first(new)[:_SKILLS_IN_A_ROUND]:
            count = _FIRST_ROUND * len(new)
            part = Part(Activity.DRILL, self._why(new[0]), skills=_names(new), count=count)
            self._add_round(part, self.left)
        self.add_review(kept or self.taught, self.left)

    def add_review(
        self, drills: Sequence[Drill], seconds: float, reason: Reason | None = None
    ) -> None:
        """Fill some seconds with rounds on the skills that need it most, the neediest first."""
        neediest = sorted(drills, key=self._need, reverse=True)
        if not drills or (count := int(seconds / self._each(_names(drills)))) < _FEWEST:
            return
        rounds = ceil(count / _LONGEST)
        size = min(_SKILLS_IN_A_REVIEW, len(drills), ceil(count / rounds / _FEWEST))
        in_turn = cycle(neediest)
        for _ in range(rounds):
            some = list(islice(in_turn, size))
            why, skills = reason or self._why(some[0]), _names(some)
            self._add_round(Part(Activity.DRILL, why, "", skills, 2 * _LONGEST), seconds / rounds)

    def _need(self, drill: Drill) -> float:
        """Weigh a skill for review. A rating counts slowness too, but a wrong pay matters more."""
        situation = self.situation
        weak = weakness(situation.record.rating(drill.name), situation.now)
        return weak + _WEIGHT_OF_MISSES * situation.speed.misses_on(drill.name)

    def _to_learn(self) -> list[Drill]:
        record = self.situation.record
        return [d for d in self.taught if record.is_to_learn(d) and d not in self.left_out]

    def _why(self, drill: Drill) -> Reason:
        situation, skill = self.situation, drill.name
        rating, lately = situation.record.rating(skill), situation.speed.lately.get(skill)
        if rating.is_solid:
            return Reason.FADING if rating.has_faded(situation.now) else Reason.WEAKEST
        if not lately:
            drilled = (p for p in (*self.earlier, *self.parts) if p.activity is Activity.DRILL)
            return Reason.UNFINISHED if any(skill in p.skills for p in drilled) else Reason.NEW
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
        count = min(part.count, max(fewest, int(seconds / each)))
        if count * each <= self.left or not self.parts:
            skills = part.skills[:count] if part.activity is Activity.DRILL else part.skills
            self._add(replace(part, skills=skills, count=count, seconds=round(count * each)))

    def _add(self, part: Part) -> None:
        """Add a part. A drill on the same skills as the one before it makes that one longer."""
        if self.parts and _is_more_of(last := self.parts[-1], part):
            count, seconds = last.count + part.count, last.seconds + part.seconds
            self.parts[-1] = replace(last, count=count, seconds=seconds)
            return
        self.parts.append(part)
        self.situation = self.situation.after([part])

    def _has(self, part: Part) -> bool:
        listed = (*self.earlier, *self.parts)
        return any((p.activity, p.subject) == (part.activity, part.subject) for p in listed)


def _is_more_of(first: Part, second: Part) -> bool:
    are_drills = first.activity is second.activity is Activity.DRILL
    fits = first.count + second.count <= _LONGEST
    return are_drills and fits and set(first.skills) == set(second.skills)


def _names(drills: Iterable[Drill]) -> tuple[str, ...]:
    return tuple(drill.name for drill in drills)
