"""Reading what the screens and exports show, and holding it against the model."""

import re
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from tests.school.life.model import EXAM_PASS_MARK, GROUP, PAGE
from trainer.reports.answer_sheet import answer_sheet, class_answer_sheet
from trainer.reports.class_overview import overview
from trainer.reports.gradebook import gradebook
from trainer.reports.needs import ConcernKind
from trainer.school.classes.classes import class_taught
from trainer.school.coursework.my_work import MyWork
from trainer.school.coursework.qualifying.rule_changes import class_checks
from trainer.school.coursework.results import sittings_of
from trainer.school.coursework.standings import Standing
from trainer.school.manual.pages import wordings_of
from trainer.school.signing import signers_of
from trainer.ui.screens.my_class.due import due_for, work_done

PASSES = ("Done", "Done late", "Passed", "Lapsed")
TODAY_LOOKS_BACK, LATEST_EXAMS_KEPT = timedelta(weeks=26), 4


def rows_of(sheet):
    return [dict(zip((name for name, _ in sheet.columns), row, strict=True)) for row in sheet.rows]


@dataclass
class ClassPage:
    """What an instructor sees of one class just now."""

    school: object
    class_id: int

    @cached_property
    def klass(self):
        return class_taught(self.school.db, self.school.teacher, self.class_id)

    @cached_property
    def today(self):
        return overview(self.school.db, self.school.teacher, self.klass, self.school.zone)

    @cached_property
    def gradebook(self):
        """By trainee, and then by heading."""
        sheet = gradebook(self.school.db, self.school.teacher, self.klass, self.school.zone)
        ids = {person.name: who for who, person in self.school.trainees.items()}
        return {ids[row["Name"]]: row for row in rows_of(sheet)}

    def cell(self, who, title, ending):
        """None where the gradebook has no such column."""
        cells = self.gradebook[who].items()
        its = (c for h, c in cells if h.startswith((f"{title} (", f"{title}:")) and ending in h)
        return next(its, None)

    def concerns(self, who, kind):
        theirs = (need for need in self.today.needs if need.person.id == who)
        return {each.subject for need in theirs for each in need.concerns if each.kind is kind}

    @property
    def figures(self):
        today = self.today
        needs = [(need.person.id, need.concerns) for need in today.needs]
        exams = [(each.exam.id, each.sat, each.passed) for each in today.exams]
        db, teacher, zone = self.school.db, self.school.teacher, self.school.zone
        rows = rows_of(class_answer_sheet(db, teacher, self.klass, zone))
        # Another class's exam comes into sight as it ends, and its work can be renamed.
        mine = (row for row in rows if row["Kind"] != "exam" or row["Class"] == self.klass.name)
        answers = [(row["Name"], row["Question"], row["Answer given"]) for row in mine]
        return {
            "answers": answers,
            "gradebook": self.gradebook,
            "needs": needs,
            "exams": exams,
            "week": today.week,
        }


def check_gradebook(page, klass, records, now):
    assert set(page.gradebook) == set(klass.members)
    for who, row in page.gradebook.items():
        for work in klass.work.values():
            status = page.cell(who, work.title, ": status")
            if not klass.is_open_to(work, who, now):
                assert status in (None, "Not assigned"), f"{work.title} is held against {who}"
                continue
            assert status == work.status(who), f"the gradebook's status of {work.title}"
            best = max(((work.passes(go), go.percent) for go in work.finished(who)), default=None)
            assert page.cell(who, work.title, ": best") == (best and best[1])
        latest = _latest_results(page, klass, records, who, now)
        for held, _, word in latest:
            assert row.get(held.name) == word, f"the gradebook on {held.name}"
        for exam in klass.exams.values():
            _check_exam_cells(page, exam, who, now, latest)
        practice = [each.right for each in records.answers[who] if not each.in_exam]
        assert row["Practice answers"] == len(practice), "the gradebook's practice"
        if practice:
            assert row["Practice right (%)"] == 100 * sum(practice) // len(practice)


def _latest_results(page, klass, records, who, now):
    """List what the class must hold, each with the trainee's latest result and its word."""
    return [
        (held, *held.latest(who, records.sat(held, who), now, page.school.zone))
        for held in records.held_in(klass)
    ]


def _check_exam_cells(page, exam, who, now, latest):
    cell, result = page.cell(who, exam.title, ": result"), exam.result(who, now)
    assert page.cell(who, exam.title, ": mark") == (result and result.mark)
    if not (who in exam.sittings or exam.has_opened(now)):
        assert cell is None, exam.title
        return
    passed = result and result.mark >= EXAM_PASS_MARK
    if not result:
        expected = "Under way" if who in exam.sittings else "Not sat"
    elif any(word == "Lapsed" and last.sitting is result for _, last, word in latest):
        expected = "Lapsed"
    else:
        expected = "Passed" if passed else "Not passed"
    said, *notes = cell.split("; ")
    assert said == expected, exam.title
    instead = {
        f"{last.sitting.title} counts instead"
        for held, last, word in latest
        if exam.id in held.exam_ids and last and last.sitting and last.sitting.exam_id > exam.id
        if not (passed and word == "Passed")  # a newer exam that bears a pass out needs no note
    }
    assert {each for each in notes if each.endswith("instead")} == instead, exam.title


def check_today(page, klass, records, now):
    expected = {}
    for work in klass.work.values():
        if work.opens_at <= now <= work.due_at and work.whom in (None, GROUP):
            whose = [who for who in klass.members if klass.is_for(work, who)]
            if whose or not work.whom:
                title = f"{work.title} ({GROUP})" if work.whom else work.title
                expected[title] = (sum(bool(work.passed_at(who)) for who in whose), len(whose))
    for exam in klass.exams.values():
        if exam.is_open_at(now):
            done = [who for who in klass.members if exam.is_done_by(who, now)]
            expected[exam.title] = (len(done), len(klass.members))
    shown = {each.title: (each.done, each.out_of) for each in page.today.open_work}
    assert shown == expected, "Today's open work"
    gone, may_have_gone = _long_past(klass, now)
    for who in klass.members:
        overdue = _overdue(klass, who, now) - gone
        shown = page.concerns(who, ConcernKind.OVERDUE)
        assert overdue - may_have_gone <= shown <= overdue, "Today's overdue work"
        _check_test_concerns(page, klass, records, who, now)


def _check_test_concerns(page, klass, records, who, now):
    """A qualification's latest result counts, wherever it was earned. Other exams stand alone."""
    latest = _latest_results(page, klass, records, who, now)
    earning = {exam_id for held, _, _ in latest for exam_id in held.exam_ids}
    alone = (exam.result(who, now) for exam in klass.exams.values() if exam.id not in earning)
    failed = {each.title for each in alone if each and each.mark < EXAM_PASS_MARK}
    for held, result, word in latest:
        if word == "Not passed":
            failed.add(result.sitting.title if result.sitting else held.name)
    assert page.concerns(who, ConcernKind.FAILED) == failed, "Today's failed tests"
    lapsed = {held.name for held, _, word in latest if word == "Lapsed"}
    assert page.concerns(who, ConcernKind.LAPSED) == lapsed, "Today's lapsed passes"


def _overdue(klass, who, now):
    late = (each for each in klass.work.values() if each.due_at < now and klass.is_for(each, who))
    missed = (each for each in klass.exams.values() if each.is_missed_by(who, now))
    return {each.title for each in late if not each.passed_at(who)} | {e.title for e in missed}


def _long_past(klass, now):
    """Name the work that the class's Today has let go, and the sat exams that it may have."""
    unsat = (each for each in klass.exams.values() if each.due_at and not each.sittings)
    gone = {e.title for e in (*klass.work.values(), *unsat) if now - e.due_at > TODAY_LOOKS_BACK}
    sat = [each for each in klass.exams.values() if each.sittings]
    return gone, {each.title for each in sat[:-LATEST_EXAMS_KEPT]}


def check_rule_changes(page, klass):
    checks = class_checks(page.school.db, page.school.teacher, klass.id)
    for who in klass.members:
        owed = [c.id for c, row in checks for e in c.outstanding(row) if e.person.id == who]
        assert owed == [each.id for each in klass.checks_owed(who)], "the checks that are owed"
        done = [c.id for c, row in checks for e in row if e.person.id == who and e.passed_at]
        assert done == [e.id for e in klass.changes if who in e.passed_by], "the checks passed"


def check_training_record(text, klass, who, now):
    for work in klass.work.values():
        row = re.search(rf"{work.title} .*?(Not started|Started|Not passed yet|Done( late)?)", text)
        assert (row and row[1]) == (work.status(who) if klass.is_open_to(work, who, now) else None)
    for exam in klass.exams.values():
        is_listed = bool(re.search(rf"{exam.title}\b", text))
        if not exam.is_open_at(now) or who in exam.sittings:
            assert is_listed == (who in exam.sittings or exam.has_opened(now)), exam.title


def check_my_class(school, who, records, now):
    db, person = school.db, school.trainees[who]
    due = due_for(mine := MyWork(db, person))
    lists = {"open": due.this_week + due.later, "overdue": due.overdue, "done": work_done(mine)}
    shown = {_name(each): heading for heading, listed in lists.items() for each in listed}
    statuses = {
        each.assignment.id: each.status
        for listed in lists.values()
        for each in listed
        if isinstance(each, Standing)
    }
    expected = {}
    for klass in records.classes_of(who):
        overdue = _overdue(klass, who, now)
        for work in klass.work.values():
            if klass.is_open_to(work, who, now):
                heading = "overdue" if work.title in overdue else "open"
                expected[klass.id, work.title] = "done" if work.passed_at(who) else heading
                assert statuses.get(work.id) == work.status(who), f"My class on {work.title}"
        for exam in klass.exams.values():
            if exam.is_open_at(now) and exam.has_sitting_left(who):
                expected[klass.id, exam.title] = "open"
            elif exam.title in overdue:
                expected[klass.id, exam.title] = "overdue"
    assert shown == expected, "My class's lists"

    exams = (exam for klass in records.classes for exam in klass.exams.values())
    marks = {each.run: each.mark for exam in exams for each in exam.sittings.get(who, ())}
    assert {each.run_id: each.mark for each in sittings_of(db, person, who)} == marks


def _name(work):
    if isinstance(work, Standing):
        return work.assignment.class_id, work.assignment.plan.title
    return work.exam.class_id, work.exam.terms.title


def check_signatures(school, records):
    texts = {each.id: each.text for each in wordings_of(school.db, school.teacher, PAGE)}
    shown = {
        signer.person.id: [(each.signed_at, texts[each.wording_id]) for each in signer.signatures]
        for signer in signers_of(school.db, school.teacher, PAGE, school.zone)
    }
    for who in {who for klass in records.classes for who in klass.members}:
        assert shown.get(who, []) == records.signed.get(who, []), "the signatures"


def check_own_download(school, who, records):
    person = school.trainees[who]
    rows = rows_of(answer_sheet(school.db, person, [person], school.zone))
    shown = sorted((row["Kind"] == "exam", bool(row["Right"])) for row in rows)
    assert shown == sorted((e.in_exam, e.right) for e in records.answers[who]), "the answers"


def passes_in(page, klass):
    """Each pass that the gradebook shows, by class, title and trainee.

    One that has run out is still on record. `check_gradebook` says when it must read Lapsed.
    """
    columns = [(work.title, ": status") for work in klass.work.values()]
    columns += [(exam.title, ": result") for exam in klass.exams.values()]
    return {
        (klass.id, title, who): "Passed" if said == "Lapsed" else said
        for who in page.gradebook
        for title, ending in columns
        if (said := (page.cell(who, title, ending) or "").partition(";")[0]) in PASSES
    }
