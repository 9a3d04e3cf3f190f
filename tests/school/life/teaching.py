"""What the instructor does."""

from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import event
from hypothesis import strategies as st

from drills.catalogue import CATALOGUE
from tests.school.life import model, screens
from tests.school.life.base import SAVED_HOUSE, School, any_time, given_any, house_paying
from tests.school.life.model import EXAM_PASS_MARK, EXAM_QUESTIONS, GROUP, Pays
from tests.support.account import new_browser
from tests.support.qualifying import record_text
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.quiz.blueprint import ExamPart
from trainer.quiz.drill import Focus
from trainer.quiz.plan import Plan
from trainer.school.access.people import NotAllowedError
from trainer.school.accounts import admission, members
from trainer.school.accounts.roster.enrolling import import_roster
from trainer.school.accounts.roster.entries import RosterEntry
from trainer.school.classes import class_settings, classes
from trainer.school.classes.checks import house_of
from trainer.school.classes.groups import set_group
from trainer.school.classes.houses import save_house
from trainer.school.classes.standards import Standards
from trainer.school.coursework import assignments, exams, results, sittings
from trainer.school.coursework.dated_exams import date_exam
from trainer.school.coursework.qualifying import rule_changes
from trainer.school.coursework.standings import class_schedule
from trainer.school.coursework.tasks import Audience
from trainer.school.coursework.term import holidays
from trainer.school.coursework.term.calendar import Holiday
from trainer.school.coursework.term.copying import copy_term
from trainer.school.coursework.term.laying_out import clear_unbegun

# Only the 2 and the 12 are rolled, so that every question shows whose rules it follows.
FIELD = Plan(drills=("field",), tier=1, focus=Focus(numbers=(2, 12)))
LESSON = "line"
TASKS = {
    "all right": replace(FIELD, count=2, pass_mark=100),
    "most right": replace(FIELD, count=3, pass_mark=60),
    "at speed": replace(FIELD, count=3, pass_mark=60, speed=5),
    "lesson": Plan(lesson=LESSON),
    "page": Plan(manual_page=model.PAGE),
}
OPENS_IN = st.sampled_from([0, 0, 0, 2, 9])
LASTS = st.sampled_from([0, 1, 3, 8])
ROLLS, PRICES = st.sampled_from(["two", "twelve"]), st.integers(2, 5)
MOST_CLASSES = 3


on_class = given_any(lambda self: [(each,) for each in self.records.running])
on_work = given_any(lambda self: [(c, w) for c in self.records.running for w in c.work.values()])
on_exam = given_any(lambda self: [(c, e) for c in self.records.running for e in c.exams.values()])
on_member = given_any(lambda self: [(c, who) for c in self.records.running for who in c.members])


class Teaching(School):
    def new_class(self, house):
        klass = classes.create_class(self.db, self.teacher, f"Class {next(self.serial)}", house)
        self.records.classes.append(model.Class(klass.id, house, self.records.houses[house]))
        return self.records.classes[-1]

    def stored(self, klass):
        return classes.class_taught(self.db, self.teacher, klass.id)

    def schedule(self, klass):
        return {each.id: each for each, _ in class_schedule(self.db, self.teacher, klass.id)}

    def exams_of(self, klass):
        return {e.id: e for e, _ in results.class_results(self.db, self.teacher, klass.id)}

    # Work

    @on_class(
        weight=2,
        task=st.sampled_from(list(TASKS)),
        whom=st.sampled_from(["everyone", "everyone", "group", "one"]),
        opens_in=OPENS_IN,
        lasts=LASTS,
    )
    def set_work(self, klass, task, whom, opens_in, lasts):
        self.assign(klass, task, whom, opens_in, lasts)

    def assign(self, klass, task, whom, opens_in, lasts):
        plan = replace(TASKS[task], title=f"Work {next(self.serial)}")
        one = min(klass.members, default=None)
        audience = {"group": Audience(GROUP), "one": Audience(person_id=one)}.get(whom, Audience())
        opens, due = self.day(opens_in), self.day(opens_in + lasts)
        what = (self.db, self.teacher, klass.id, plan, due, self.zone, CATALOGUE)
        its_id = assignments.set_assignment(*what, opens=opens, audience=audience).id
        terms = (audience.person_id or audience.group, plan.pass_mark, plan.speed, plan.manual_page)
        dates = (self.start_of(opens), self.end_of(due))
        klass.work[its_id] = model.Work(its_id, plan.title, *dates, *terms)

    @on_work(opens_in=OPENS_IN, lasts=LASTS)
    def move_work(self, klass, work, opens_in, lasts):
        """The dialog sends every field back, though only the dates were changed."""
        opens, due = self.day(opens_in), self.day(opens_in + lasts)
        if work.is_begun:
            assignments.move_due_date(self.db, self.teacher, work.id, due, self.zone, opens)
        else:
            self._change(klass, work, opens, due)
        work.opens_at, work.due_at = self.start_of(opens), self.end_of(due)

    @on_work(mark=st.sampled_from([30, 90]))
    def edit_work(self, klass, work, mark):
        if work.pass_mark in (None, mark):
            return
        dates = (at.astimezone(self.zone).date() for at in (work.opens_at, work.due_at))
        if work.is_begun:
            with pytest.raises(RefusedError):
                self._change(klass, work, *dates, pass_mark=mark)
        else:
            self._change(klass, work, *dates, pass_mark=mark)
            work.pass_mark, work.tries = mark, {}

    def _change(self, klass, work, opens, due, **changes):
        was = self.schedule(klass)[work.id]
        what = (work.id, replace(was.plan, **changes), due, self.zone, CATALOGUE)
        whom = {"opens": opens, "audience": was.audience}
        assignments.change_assignment(self.db, self.teacher, *what, **whom)

    @given_any(
        lambda self: [
            (c, w) for c in self.records.running if len(c.work) > 2 for w in c.work.values()
        ]
    )()
    def remove_work(self, klass, work):
        assignments.remove_assignment(self.db, self.teacher, work.id)
        del klass.work[work.id]
        self.forget_passes(klass, work.title, self.trainees)

    @on_class()
    def clear_what_is_not_begun(self, klass):
        clear_unbegun(self.db, self.teacher, klass.id)
        klass.work = {key: each for key, each in klass.work.items() if each.is_begun}
        klass.exams = {key: e for key, e in klass.exams.items() if e.sittings or e.state != "dated"}
        self.assign(klass, "most right", "everyone", opens_in=0, lasts=1)

    @given_any(
        lambda self: [
            (each,)
            for each in self.records.classes
            if each.exams and len(self.records.classes) < MOST_CLASSES
        ]
    )(starts_in=OPENS_IN)
    def copy_term(self, old, starts_in):
        new = self.new_class("standard")
        dates = (self.day(starts_in), self.zone)
        left_out = copy_term(self.db, self.teacher, old.id, new.id, *dates, CATALOGUE)
        originals = {each.title: each for each in old.work.values() if each.whom in (None, GROUP)}
        for each in self.schedule(new).values():
            dated = {"opens_at": each.opens_at, "due_at": each.due_at}
            fresh = {"id": each.id, "tries": {}, "read_at": {}, "owed_by": set()}
            new.work[each.id] = replace(originals[each.plan.title], **dated, **fresh)
        for each in self.exams_of(new).values():
            dated = (each.opens_at, each.due_at, "dated" if each.due_at else "saved")
            new.exams[each.id] = model.Exam(each.id, each.terms.title, *dated)
        came = [each.title for each in (*new.work.values(), *new.exams.values(), *left_out)]
        assert sorted(came) == sorted([*originals, *(each.title for each in old.exams.values())])
        self.records.share_qualifications(old, new)
        self.enroll(new, max(self.trainees))

    # Holidays

    @on_class(starts_in=st.sampled_from([1, 0, 3]), days=st.sampled_from([1, 3, 7]))
    def add_holiday(self, klass, starts_in, days):
        new = Holiday(self.day(starts_in), self.day(starts_in + days - 1))
        if all(e.last_day < new.first_day or new.last_day < e.first_day for e in klass.holidays):
            holidays.add_holiday(self.db, self.teacher, klass.id, new, self.zone)
            klass.holidays.append(new)
            self._follow_dates(klass, new)

    @given_any(lambda self: [(c, each) for c in self.records.running for each in c.holidays])()
    def cancel_holiday(self, klass, old):
        with pytest.raises(RefusedError) if old.last_day < self.day() else nullcontext():
            holidays.cancel_holiday(self.db, self.teacher, klass.id, old, self.zone)
        klass.holidays = holidays.holidays_of(self.db, self.teacher, klass.id)
        event("a holiday is canceled", "after it began" if old.first_day <= self.day() else "ahead")
        self._follow_dates(klass, old)

    def _follow_dates(self, klass, holiday):
        """The school works the new dates out. They may only move within reason."""
        for mine, stored in (
            (klass.work, self.schedule(klass)),
            (klass.exams, self.exams_of(klass)),
        ):
            for each in (each for each in mine.values() if each.due_at):
                opens_at, due_at = stored[each.id].opens_at, stored[each.id].due_at
                if each.due_at < self.start_of(holiday.first_day):
                    assert due_at == each.due_at, "a holiday moved work from before it"
                assert due_at >= min(each.due_at, self.now), "a holiday put work in the past"
                assert opens_at < due_at
                each.opens_at, each.due_at = opens_at, due_at

    # Exams

    @on_class(state=st.sampled_from(["open", "dated", "saved"]), opens_in=OPENS_IN, lasts=LASTS)
    def set_exam(self, klass, state, opens_in, lasts):
        self.examine(klass, state, opens_in, lasts)

    def examine(self, klass, state, opens_in, lasts):
        terms = exams.Terms(f"Exam {next(self.serial)}", 10, EXAM_PASS_MARK)
        parts = [ExamPart("field", 1, EXAM_QUESTIONS)]
        its_id = exams.set_exam(self.db, self.teacher, klass.id, terms, parts, CATALOGUE).id
        exam = klass.exams[its_id] = model.Exam(its_id, terms.title)
        if state == "open":
            self._open_or_close(exam)
        elif state == "dated":
            self._date(exam, opens_in, lasts)

    @on_exam()
    def open_or_close_exam(self, klass, exam):
        self._open_or_close(exam)

    def _open_or_close(self, exam):
        exam.state = "closed" if exam.is_open_at(self.now) else "open"
        exams.set_state(self.db, self.teacher, exam.id, exams.State(exam.state))

    @on_exam(opens_in=OPENS_IN, lasts=LASTS)
    def move_exam(self, klass, exam, opens_in, lasts):
        self._date(exam, opens_in, lasts)

    def _date(self, exam, opens_in, lasts):
        opens, due = self.day(opens_in), self.day(opens_in + lasts)
        date_exam(self.db, self.teacher, exam.id, opens, due, self.zone)
        exam.opens_at, exam.due_at, exam.state = self.start_of(opens), self.end_of(due), "dated"

    @given_any(
        lambda self: [
            (klass, exam, who)
            for klass in self.records.running
            for exam in klass.exams.values()
            for who in self.free_trainees()
            if who in klass.members and who in exam.sittings
        ]
    )(mark=st.sampled_from([None, 0, 100]))
    def allow_a_retake_or_override(self, klass, exam, who, mark):
        if mark is None:
            sittings.allow_another_sitting(self.db, self.teacher, exam.id, who)
            exam.allowed[who] = len(exam.sittings[who]) + 1
        else:
            sitting = exam.result(who, self.now)
            results.override_mark(self.db, self.teacher, sitting.run, mark, "Seen at the table")
            sitting.override = mark
            self.forget_passes(klass, exam.title, [who])

    # Rules

    @given_any(lambda self: [(each,) for each in self.records.running if not each.waiting])(
        weight=2, roll=ROLLS, price=PRICES, starts_in=st.sampled_from([1, 0, 3])
    )
    def change_rules(self, klass, roll, price, starts_in):
        price += price == getattr(klass.pays, roll)
        new = house_paying(house_of(self.db, self.teacher, self.stored(klass)), **{roll: price})
        day = self.day(starts_in)
        change = rule_changes.announce(self.db, self.teacher, klass.id, new, day, self.zone)
        klass.waiting = model.Change(change.id, max(self.start_of(day), self.now), roll, price)
        klass.changes.append(klass.waiting)
        self.bring_in_changes()

    def bring_in_changes(self):
        for klass in self.records.running:
            if klass.waiting and klass.waiting.starts_at <= self.now:
                klass.take_rules(None, klass.waiting.laid_over(klass.pays))
                klass.waiting = None
                event("a rule change comes in")

    @given_any(lambda self: [(each,) for each in self.records.running if each.waiting])()
    def withdraw_change(self, klass):
        rule_changes.withdraw(self.db, self.teacher, klass.waiting.id)
        klass.changes.pop()
        klass.waiting = None

    @any_time(two=PRICES, twelve=PRICES)
    def edit_house(self, two, twelve):
        house = edited(shipped_house("standard"), {"name": SAVED_HOUSE})
        save_house(self.db, self.teacher, house_paying(house, two=two, twelve=twelve))
        self.records.houses[SAVED_HOUSE] = Pays(two, twelve)
        for klass in self.records.classes:
            if klass.house == SAVED_HOUSE:
                klass.take_rules(SAVED_HOUSE, Pays(two, twelve))

    @given_any(lambda self: [(c, h) for c in self.records.running for h in self.records.houses])()
    def switch_house(self, klass, house):
        name = self.stored(klass).name
        class_settings.configure(self.db, self.teacher, klass.id, name, Standards(house))
        klass.take_rules(house, self.records.houses[house])

    # People

    def entry(self, klass, who):
        person = self.trainees[who]
        return RosterEntry(
            2, person.name, person.student_id, group=GROUP if who in klass.grouped else None
        )

    def enroll(self, klass, who):
        import_roster(self.db, self.teacher, klass.id, [self.entry(klass, who)])
        klass.admit(who, self.now)

    @given_any(
        lambda self: [
            (c, who) for c in self.records.running for who in self.trainees if who not in c.members
        ]
    )(by_code=st.booleans())
    def join(self, klass, who, by_code):
        if by_code and who in self.free_trainees():
            admission.join(self.db, self.trainees[who], new_browser(), self.stored(klass).code)
            klass.admit(who, self.now)
        else:
            self.enroll(klass, who)

    @on_member(and_back=st.booleans())
    def take_out(self, klass, who, and_back):
        members.take_out(self.db, self.teacher, klass.id, who)
        del klass.members[who]
        if and_back:
            self.enroll(klass, who)

    @on_member()
    def regroup(self, klass, who):
        self.toggle_group(klass, who)

    def toggle_group(self, klass, who):
        if who in klass.grouped:
            for work in klass.work.values():
                if klass.grouped[who] <= work.due_at < self.now:
                    work.owed_by.add(who)
            del klass.grouped[who]
        else:
            klass.grouped[who] = self.now
        set_group(self.db, self.teacher, klass.id, GROUP, set(klass.grouped) & set(klass.members))

    # Archiving

    @on_class()
    def archive(self, klass):
        sat = (e for exam in klass.exams.values() for its in exam.sittings.values() for e in its)
        if any(self.now < each.ends_at for each in sat):
            with pytest.raises(RefusedError):
                class_settings.archive(self.db, self.teacher, klass.id)
        else:
            klass.as_archived, klass.archived_at = self.page(klass).figures, self.now
            class_settings.archive(self.db, self.teacher, klass.id)
            for who in sorted(klass.members)[-1:]:  # a PDF is too slow to make at every step
                text = record_text(self.db, self.teacher, self.stored(klass), self.trainees[who])
                screens.check_training_record(text, klass, who, self.now)

    on_archived = given_any(lambda self: [(c,) for c in self.records.classes if c.as_archived])

    @on_archived(weight=4)
    def bring_back(self, klass):
        class_settings.archive(self.db, self.teacher, klass.id, archived=False)
        klass.as_archived = klass.archived_at = None
        self.wait(timedelta())

    @on_archived(weight=3)
    def try_to_change_an_archived_class(self, klass):
        """Each act is refused, or else leaves its screens as they were."""
        db, teacher, stored = self.db, self.teacher, self.stored(klass)
        off = Holiday(self.day(1), self.day(2))
        acts = [
            lambda: self.edit_house(two=6, twelve=6),
            lambda: class_settings.configure(db, teacher, klass.id, "New", Standards("classic")),
            lambda: self.assign(klass, "all right", "everyone", 0, 0),
            lambda: holidays.add_holiday(db, teacher, klass.id, off, self.zone),
            *(lambda w=w: assignments.remove_assignment(db, teacher, w) for w in klass.work),
            *(lambda e=e: exams.set_state(db, teacher, e, exams.State.OPEN) for e in klass.exams),
            *(lambda w=w: members.take_out(db, teacher, klass.id, w) for w in klass.members),
        ]
        for who in set(self.trainees) - set(klass.members):
            person, roster = self.trainees[who], [self.entry(klass, who)]
            acts.append(lambda roster=roster: import_roster(db, teacher, klass.id, roster))
            acts.append(lambda p=person: admission.join(db, p, new_browser(), stored.code))
        for act in acts:
            with suppress(RefusedError, NotAllowedError):
                act()
