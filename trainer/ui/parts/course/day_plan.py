"""Joins the planner to the school and the drills: a person's day, and the run of each part.

It draws nothing, so routes can use it as well as pages.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property, partial
from random import Random

from drills import audition
from drills.catalogue import CATALOGUE, UNITS
from drills.game.script import hand_for
from drills.lessons.syllabus import deal_lesson, lesson_plan, units_for
from trainer.caching import worked_out_once
from trainer.craps.house.rules import House
from trainer.dates import day_of
from trainer.errors import RefusedError
from trainer.identity import identity_of
from trainer.quiz.drill import Catalogue, Drill
from trainer.quiz.learner.day import FEWEST_MINUTES, Activity, Day, Part, Reason, streak
from trainer.quiz.learner.planner import (
    ClassWork,
    Course,
    GameKind,
    TraineeSituation,
    left_out,
    plan_day,
    plan_session,
)
from trainer.quiz.learner.record import Speed
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.school.access.people import Person
from trainer.school.classes.checks import house_of
from trainer.school.classes.standards import standards_for, takes_rare_bets
from trainer.school.coursework.marks import Candidate
from trainer.school.coursework.my_work import MyWork
from trainer.school.coursework.sittings import sit
from trainer.school.coursework.standings import Standing
from trainer.school.coursework.trying import open_assignment
from trainer.school.practice import today as stored
from trainer.school.practice.audition_day import audition_day
from trainer.school.practice.learning import deal_misses
from trainer.school.practice.moving import known_house
from trainer.school.sets.catalogue import with_sets
from trainer.school.storage.database import Database
from trainer.ui.parts.address import TableQuery
from trainer.ui.parts.course.day_words import title_of
from trainer.ui.parts.pays.known import gaps, row_run
from trainer.ui.parts.practice.moving import new_rules_part, old_rules
from trainer.ui.parts.practice.plans import deal_mock, hand_plan

_A_DAY = timedelta(days=1)
_LEAST_TO_REPLAN = 120  # seconds
_STEPS_IF_UNTOLD = 20  # of an assigned hand, or of assigned misses

# The pars are rough, for any house. They only size a session, and mark nothing.
_TABLES = {
    1: GameKind(frozenset({UNITS[0].name}), 9),
    2: GameKind(frozenset({"line", "odds", "place"}), 15),
    3: GameKind(frozenset({"line", "odds", "place", "laying", "come"}), 32, frozenset({"table"})),
}


@dataclass(frozen=True)
class Today:
    """One person's day, on their own calendar and in their house.

    It lasts for one page or request, since it reads their class work and the question sets once.
    """

    db: Database
    person: Person
    house: House
    zone: tzinfo
    work: MyWork | None = None  # if the page reads it too

    def day(self) -> Day:
        """Return the day's list, and plan it if this is the first look.

        It is fixed, unless the person changes what it was planned on: their house, date, length of
        session or placement. Then what they have not begun is planned again.
        """
        today, minutes = self.date, stored.minutes_of(self.db, self.person)
        seen, planned_on = stored.stored_parts(self.db, self.person, today)
        parts = self._with_class_work(seen)
        if (basis := self._basis(minutes)) != planned_on or not parts:
            same_house = (planned_on or "").startswith(self.house.identity)
            kept = [p for p in parts if p.is_done or (p.is_begun and same_house)]
            added = []
            if not parts:
                added = plan_day(self.situation(), minutes)
            elif not all(part.is_done for part in parts):
                seconds = max(60 * minutes - sum(p.seconds for p in kept), _LEAST_TO_REPLAN)
                added = self._plan(minutes, kept, seconds)
            stored.store_parts(self.db, self.person, today, basis, seen, kept, added)
            parts = self._with_class_work(stored.stored_parts(self.db, self.person, today)[0])
        return Day(today, minutes, tuple(parts))

    def go_on(self) -> Day:
        """Add a short session to a day with nothing left to run. Asking twice adds one."""
        day = self.day()
        seen, _ = stored.stored_parts(self.db, self.person, day.date)
        if not replace(day, parts=tuple(self._with_class_work(seen))).to_run:
            added = self._plan(day.minutes, day.parts, 60 * FEWEST_MINUTES)
            basis = self._basis(day.minutes)
            stored.store_parts(self.db, self.person, day.date, basis, seen, seen, added)
        return self.day()

    def open_part(self, position: int) -> int:
        """Return the run of a part, starting it if need be. An exam's clock starts at once."""
        db, person, day = self.db, self.person, self.day()
        if not (part := next((each for each in day.parts if each.position == position), None)):
            raise stored.ListChangedError
        if part.activity is Activity.EXAM:
            return sit(db, person, int(part.subject), self.catalogue, audition.deal_hands)
        if part.activity is Activity.ASSIGNMENT:
            return open_assignment(db, person, int(part.subject), self.catalogue, hand_for)
        if part.run_id:
            return part.run_id
        plan, source = self._dealt(part)
        return stored.start_part(db, person, day.date, position, plan, self.house, source)

    def tomorrow(self) -> list[Part]:
        """Foresee tomorrow's list, supposing that today's gets done. Nothing is stored."""
        day, then = self.day(), self.db.now() + _A_DAY
        to_do = [part for part in day.parts if not part.is_done]
        situation = replace(self.situation(then).after(to_do), now=then)
        if situation.audition == day.date:
            situation = replace(situation, audition=None)
        return plan_session(situation, day.minutes)

    def titles(self, parts: Sequence[Part]) -> list[str]:
        """Name some parts, with class work under the title that its instructor gave it."""
        given = {}
        if any(part.is_class_work for part in parts):
            for name, standing in self._standings.items():
                given[Activity.ASSIGNMENT, name] = f"Class work: {standing.assignment.plan.title}"
            sat = (each.exam for each in self._mine.sittings)
            for exam in (*sat, *(each.exam for each in self._open_exams.values())):
                given[Activity.EXAM, str(exam.id)] = f"Exam: {exam.terms.title}"
        return [given.get((part.activity, part.subject)) or title_of(part) for part in parts]

    @cached_property
    def catalogue(self) -> Catalogue:
        return with_sets(self.db, CATALOGUE)

    def left_out(self) -> list[Drill]:
        """List the skills that there is no time for before the person's date."""
        if not audition_day(self.db, self.person, self.zone):
            return []
        return left_out(self.situation(), stored.minutes_of(self.db, self.person))

    def passed(self) -> list[Drill]:
        """List the skills that became solid today."""
        skills = stored.passed_since(self.db, self.person, self.date, self.zone)
        return [CATALOGUE[skill] for skill in skills if skill in CATALOGUE]

    def days_practiced(self) -> set[date]:
        return stored.days_practiced(self.db, self.person, self.zone)

    @property
    def date(self) -> date:
        return day_of(self.db.now(), self.zone)

    def streak(self) -> int:
        return streak(self.days_practiced(), self.date)

    def situation(self, misses_by: datetime | None = None) -> TraineeSituation:
        """Gather what the planner needs."""
        db, person, house, now = self.db, self.person, self.house, self.db.now()
        history = stored.history_of(db, person, house, misses_by or now, self.catalogue)
        course = course_in(house, takes_rare_bets(db, person))
        pars = {name: drill.par for name, drill in self.catalogue.items()}
        taught = [drill.name for drill in course.drills if history.record.was_taught(drill)]
        return TraineeSituation(
            course,
            history.record,
            Speed(pars, history.lately),
            now,
            self.zone,
            audition_day(db, person, self.zone),
            history.last_mock,
            history.misses,
            list(self._class_work()),
            new_rules=new_rules_part(db, person, house),
            gaps=[
                Part(Activity.PAYS, Reason.NOT_COLD, gap.row.name, (gap.row.drill,), gap.count)
                for gap in gaps(db, person, house, taught)
            ],
        )

    def _plan(self, minutes: int, earlier: Sequence[Part], seconds: int) -> list[Part]:
        return plan_session(self.situation(), minutes, earlier, seconds)

    def _basis(self, minutes: int) -> str:
        db, person = self.db, self.person
        known = known_house(db, person)
        return self.house.identity + identity_of(
            minutes=minutes,
            audition=str(audition_day(db, person, self.zone)),
            placement=stored.placement_answers(db, person),
            known_house=known and known.identity,
            rare_bets=takes_rare_bets(db, person),
        )

    @cached_property
    def _mine(self) -> MyWork:
        return self.work or MyWork(self.db, self.person)

    @cached_property
    def _standings(self) -> dict[str, Standing]:
        """Find the assignments that their class's house can ask. No other could be ticked off."""
        houses = {}
        for klass in self._mine.classes:
            with suppress(RefusedError):  # the assignment's own card gives the cause
                houses[klass.id] = house_of(self.db, self.person, klass)
        return {
            str(each.assignment.id): each
            for each in self._mine.standings
            if (house := houses.get(each.assignment.class_id))
            and all(self.catalogue[name].offered(house) for name in each.assignment.plan.drills)
        }

    @property
    def _open_exams(self) -> dict[str, Candidate]:
        return {str(e.exam.id): e for e in self._mine.exams if e.may_sit(self.db.now())}

    def _class_work(self) -> Iterator[ClassWork]:
        for name, candidate in self._open_exams.items():
            if due_at := candidate.exam.due_at:
                exam = Part(Activity.EXAM, Reason.DUE, name, seconds=60 * candidate.minutes)
                yield ClassWork(exam, day_of(due_at, self.zone))
        for name, standing in self._standings.items():
            assignment, plan = standing.assignment, standing.assignment.plan
            if standing.passed_at or plan.manual_page or not assignment.has_opened(self.db.now()):
                continue
            count, seconds = plan.count or _STEPS_IF_UNTOLD, plan.seconds or 0
            work = Part(Activity.ASSIGNMENT, Reason.DUE, name, plan.drills, count, seconds)
            if plan.lesson:
                work = Part(Activity.LESSON, Reason.DUE, plan.lesson)
            yield ClassWork(work, day_of(assignment.due_at, self.zone))

    def _with_class_work(self, parts: Sequence[Part]) -> list[Part]:
        """Tick class work that was passed, or tried today, and leave out any that is withdrawn."""
        if not any(part.is_class_work for part in parts):
            return list(parts)
        states = {(Activity.EXAM, name): False for name in self._open_exams}
        for sitting in self._mine.sittings:
            if day_of(sitting.started_at, self.zone) == self.date:
                states[Activity.EXAM, str(sitting.exam.id)] = True
        for name, standing in self._standings.items():
            tried = {day_of(each.touched_at, self.zone) for each in standing.finished}
            if standing.assignment.has_opened(self.db.now()) or standing.is_begun:
                states[Activity.ASSIGNMENT, name] = bool(standing.passed_at) or self.date in tried
        return [
            replace(part, is_done=states.get((part.activity, part.subject), part.is_done))
            for part in parts
            if not part.is_class_work or (part.activity, part.subject) in states
        ]

    def _dealt(self, part: Part) -> tuple[Plan, Catalogue | Sequence[Question]]:
        db, person, house, random = self.db, self.person, self.house, Random()
        pars = standards_for(db, person).pars
        plan = Plan(Mode.ROUND, title_of(part), part.skills, count=part.count, pars=pars)
        match part.activity:
            case Activity.LESSON:
                plan = lesson_plan(part.subject)
                return plan, deal_lesson(plan, house, random)
            case Activity.MISSES:
                missed = deal_misses(db, person, house, part.skills, part.count, self.catalogue)
                return replace(plan, mode=Mode.MISSES, drills=(), count=len(missed)), missed
            case Activity.NEW_RULES:
                return replace(plan, known_house=old_rules(db, person, house)), self.catalogue
            case Activity.PAYS:
                plan, deal = row_run(db, person, house, part.subject, part.count)
                return plan, deal(plan, house, random)
            case Activity.HAND:
                plan = hand_plan(db, person, TableQuery(int(part.subject), form=plan.form))
                plan = replace(plan, drills=part.skills, count=part.count)
                return plan, hand_for(plan, house, random)
            case Activity.MOCK:
                return deal_mock(plan, house, pars, random)
            case _:
                return plan, self.catalogue


@worked_out_once(maxsize=64)
def course_in(house: House, rare_bets: bool = False) -> Course:
    units = units_for(house, rare_bets)
    return Course(
        [drill for unit in units.values() for drill in unit.drills],
        {name: len(deal_lesson(lesson_plan(name), house)) for name in units},
        _TABLES,
        partial(audition.usual_par, house),
    )
