"""Qualifications in the school's life: results are entered and corrected, and passes lapse."""

from dataclasses import replace
from datetime import datetime, time
from decimal import Decimal

from hypothesis import event
from hypothesis import strategies as st
from hypothesis.stateful import invariant

from tests.school.life import model
from tests.school.life.base import School, given_any
from trainer.school.qualifications import definitions, editing, entering, statuses
from trainer.school.qualifications.definitions import Definition, Holders, Way
from trainer.school.qualifications.entering import Entry, Result
from trainer.school.qualifications.same_day import UnknownOrderError

MONTHS = st.sampled_from([1, 2, 6])


def holders(school):
    return [(q, who) for q in school.records.qualifications for who in school.records.holders(q)]


def standing_entries(school):
    theirs = [(q, e) for q, who in holders(school) for e in q.entries if e.who == who and e.counts]
    return [(q, e) for q, e in theirs if e.note.startswith("Sheet")]


class Qualifying(School):
    @given_any(lambda self: [(c, exam) for c in self.records.running for exam in c.exams])(
        months=MONTHS
    )
    def define_qualification(self, klass, exam_id, months):
        name = f"Qualification {next(self.serial)}"
        new = Definition(name, (Holders(klass.id),), "", months, (exam_id,), None, Decimal(8), True)
        its_id = definitions.define(self.db, self.teacher, new).id
        held = model.Qualification(its_id, name, {klass.id}, {exam_id}, months)
        self.records.qualifications.append(held)

    @given_any(holders)(
        weight=2, days_ago=st.sampled_from([0, 20, 45]), passed=st.booleans(), is_last=st.booleans()
    )
    def enter_result(self, qualification, who, days_ago, passed, is_last):
        day, note = self.day(-days_ago), f"Sheet {next(self.serial)}"

        def enter(came_last):
            result = Result(day=day, passed=passed, note=note, came_last=came_last)
            new = Entry(qualification.id, who, result)
            for expected in (1, 0):
                assert entering.enter(self.db, self.teacher, [new], self.zone) == expected

        is_last = self.answering_if_asked(enter, passed, is_last)
        at = datetime.combine(day, time(12), self.zone) if days_ago else self.now
        place = self.place_of(qualification, who, at, passed, is_last)
        qualification.entries.append(model.Entry(who, at, passed, note, place=place))

    def answering_if_asked(self, store, passed, is_last):
        try:
            store(None)
        except UnknownOrderError:
            store(is_last)
            return is_last
        return not passed

    def place_of(self, qualification, who, at, passed, is_last):
        """A test that did not come last goes first if it is a pass, and next to last if not."""
        day, number = at.astimezone(self.zone).date(), next(self.serial)
        if is_last:
            return 2, min(self.now, datetime.combine(day, time.max, self.zone)), number
        sat = self.records.sat(qualification, who)
        known = qualification.results(who, sat, self.now, self.zone)
        places = [each.place for each in known if each.at.astimezone(self.zone).date() == day]
        return (1, -number) if passed or places[-1][0] < 2 else (2, places[-1][1], -number)

    @given_any(holders)(hours=st.sampled_from([5, 9]), new_total=st.sampled_from([4, 8, 20]))
    def attest_hours_and_change_the_total(self, qualification, who, hours, new_total):
        note = f"Lesson {next(self.serial)}"
        new = Entry(qualification.id, who, Result(Way.HOURS, hours=Decimal(hours), note=note))
        entering.enter(self.db, self.teacher, [new], self.zone)
        qualification.entries.append(entry := model.Entry(who, self.now, None, note))
        qualification.toward.append((entry, hours))
        qualification.add_up_hours(who)

        kept = definitions.qualifications_of(self.db, self.teacher)
        (old,) = (each.definition for each in kept if each.id == qualification.id)
        changed = replace(old, hours=Decimal(new_total))
        editing.edit(self.db, self.teacher, qualification.id, changed)
        qualification.hours = new_total
        for klass in self.records.classes:
            if klass.archived_at and klass.id in qualification.class_ids:
                for each in klass.members:
                    qualification.carry_over(each, klass.archived_at, self.now)
        for each in self.trainees:
            qualification.add_up_hours(each)

    @given_any(standing_entries)(is_struck_out=st.booleans(), is_last=st.booleans())
    def correct_entry(self, qualification, entry, is_struck_out, is_last):
        theirs = statuses.standings_of(self.db, self.teacher, entry.who, self.zone)
        (stored,) = (c for each in theirs for c in each.completions if c.note == entry.note)

        def correct(came_last):
            mended = Result(passed=not entry.passed, note=entry.note, came_last=came_last)
            result = None if is_struck_out else mended
            entering.correct(self.db, self.teacher, stored.entry_id, result, "Misread", self.zone)

        is_last = self.answering_if_asked(correct, not entry.passed, is_last)
        entry.counts = False
        after = qualification.entries.index(entry) + 1
        place = self.place_of(qualification, entry.who, entry.at, not entry.passed, is_last)
        correction = replace(entry, passed=not entry.passed, counts=not is_struck_out, place=place)
        qualification.entries.insert(after, correction)

    @invariant()
    def every_status_follows_from_the_results(self):
        expected = {}
        for each, who in holders(self):
            sat = self.records.sat(each, who)
            entered = sum(1 + len(entry.carried_at) for entry in each.entries if entry.who == who)
            expected[each.id, who] = (*each.status(who, sat, self.now, self.zone), entered)
            event("a pass is", expected[each.id, who][0])
        listed = statuses.standings(self.db, self.teacher, self.zone)
        entered_for = {(q.id, e.who) for q in self.records.qualifications for e in q.entries}
        assert entered_for <= {(each.qualification.id, each.person.id) for each in listed}
        assert expected == {
            (each.qualification.id, each.person.id): (
                each.status,
                each.lapses_at and each.lapses_at.astimezone(self.zone).date(),
                sum(bool(result.entry_id) for result in each.history),
            )
            for each in listed
            if each.is_required
        }
