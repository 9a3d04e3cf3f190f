"""One trainee's work in one class, as a PDF for a personnel file."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo

from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.dates import with_year
from trainer.quiz.stats import time_in_words
from trainer.reports.class_skills import ClassSkills, class_skills
from trainer.reports.gradebook import exam_title, outcome
from trainer.reports.qualification_records import (
    RESULTS,
    STANDING,
    entry_of,
    examiner_of,
    result_rows,
    scorecard_rows,
    standing_row,
    time_spent,
)
from trainer.reports.record_pages import RecordPages, Row, dated
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class
from trainer.school.coursework.marks import Candidate, missed
from trainer.school.coursework.qualifying.rule_changes import RuleChange, class_checks
from trainer.school.coursework.results import class_results
from trainer.school.coursework.standings import Standing, class_standings
from trainer.school.practice.class_work import effort_by_trainee
from trainer.school.practice.totals import LATEST
from trainer.school.qualifications.definitions import Way
from trainer.school.qualifications.passes import PassStanding
from trainer.school.qualifications.statuses import class_passes
from trainer.school.storage.database import Database

_TABLE_TEST = "Table test"  # a qualification so named needs no naming under that heading


def training_record(
    db: Database, actor: Person, klass: Class, trainee: Person, zone: tzinfo
) -> bytes:
    set_exams = [each for _, row in class_results(db, actor, klass.id, trainee.id) for each in row]
    passes = class_passes(db, actor, klass.id, zone, trainee.id)
    listed = class_standings(db, actor, klass.id, trainee.id)
    standings = [each for _, row in listed for each in row]
    done = effort_by_trainee(db, actor, klass.id, only=[trainee.id])[trainee.id]
    skills = class_skills(db, actor, klass, trainee.id)

    as_of = klass.as_of(db.now())
    record = RecordPages(f"Training record: {trainee.name}")
    facts = {"Class": klass.name, "Class's house": klass.house or DEFAULT_HOUSE}
    record.begin(trainee, dated(as_of, zone), {**facts, **time_spent(done, passes)})
    exams = {"Exam": 52, "Sat": 28, "Right": 20, "Mark": 16, "Pass mark": 22, "Result": 40}
    sat, unsat = _sittings(set_exams, passes, zone), map(_not_sat, missed(set_exams, as_of))
    record.listing("Exams", exams, [*sat, *unsat])
    signed = {"Date": 28, "Result": 26, "Signed off by": 46, "Note": 78}
    record.listing("Table tests", signed, list(_table_tests(passes, zone)))
    results = (each for standing in passes for each in standing.completions)
    if others := [each for each in results if each.way not in (Way.EXAM, Way.SCORECARD)]:
        record.listing("Other results", RESULTS, result_rows(others, zone))
    if lapsing := [each for each in passes if each.qualification.definition.months]:
        valid = {"Test": 78} | STANDING
        record.listing("Re-checks", valid, [standing_row(each, zone) for each in lapsing])
    changes = class_checks(db, actor, klass.id, trainee.id)
    if told := [(c, each) for c, row in changes for each in row]:
        briefed = {"From": 28, "New rules": 118, "Done": 32}
        record.listing("Rule changes", briefed, [_rule_change(*each, zone) for each in told])
    assigned = {"Assignment": 52, "Due": 28, "Tries": 20, "Best": 16, "Pass mark": 22, "Status": 40}
    record.listing("Assignments", assigned, list(_assignments(standings, zone)))
    record.signature()
    practiced = {"Skill": 78, "Right": 20, "Share": 16, "Median time": 32, "Par": 32}
    title = f"Practice: the latest {LATEST} answers on each skill"
    record.listing(title, practiced, list(_skills(skills, trainee)))
    return record.to_bytes()


def _sittings(
    candidates: list[Candidate], passes: Sequence[PassStanding], zone: tzinfo
) -> Iterator[Row]:
    for each in sorted((s for c in candidates for s in c.sittings), key=lambda s: s.run_id):
        title = exam_title(each.exam) + (f", sitting {each.number}" if each.number > 1 else "")
        day, pass_mark = dated(each.started_at, zone), f"{each.exam.terms.pass_mark}%"
        if each.is_open:
            yield (title, day, "–", "–", pass_mark, "Under way")
        else:
            score = (f"{each.right} of {each.out_of}", f"{each.mark}%")
            yield (title, day, *score, pass_mark, outcome(each, passes))
        yield (f"Taken under house {each.exam.house.name}.",)
        if each.hands and (parts := each.parts):
            marks = ", ".join(f"{part} {mark}%" for part, mark in parts.items())
            yield (f"{marks}. {each.hands.why_lower(parts)}".strip(),)
        for change in each.overrides:
            signed = f"{change.signed_by} on {dated(change.signed_at, zone)}"
            yield (f"Earned {each.earned}%. Set to {change.mark}% by {signed}: {change.reason}",)


def _not_sat(candidate: Candidate) -> Row:
    terms = candidate.exam.terms
    return (terms.title, "–", "–", "–", f"{terms.pass_mark}%", "Not sat")


def _table_tests(passes: Sequence[PassStanding], zone: tzinfo) -> Iterator[Row]:
    tests = [(c, each) for each in passes for c in each.completions if c.way is Way.SCORECARD]
    are_several = len({test.qualification.id for test, _ in tests}) > 1
    for test, standing in sorted(tests, key=lambda pair: pair[0].done_at):
        yield (dated(test.done_at, zone), outcome(test, [standing]), examiner_of(test), test.note)
        if are_several or test.qualification.name != _TABLE_TEST:
            yield (f"Toward {test.qualification.name}.",)
        if test.replaces or dated(test.entered_at, zone) != dated(test.done_at, zone):
            yield (entry_of(test, zone),)
        yield from scorecard_rows(test.card)


def _rule_change(change: RuleChange, check: Standing, zone: tzinfo) -> Row:
    rules = "; ".join(f"{rule.label}: {rule.now}" for rule in change.diff.rules)
    done = dated(check.passed_at, zone) if check.passed_at else "Not done"
    return (with_year(change.day), rules, done)


def _assignments(standings: list[Standing], zone: tzinfo) -> Iterator[Row]:
    for each in standings:
        plan, due, best = each.assignment.plan, dated(each.assignment.due_at, zone), each.best
        tries, mark = str(len(each.finished)), f"{best.percent}%" if best else "–"
        if plan.is_only_read:
            yield (plan.title, due, "–", "–", "–", each.status)
            continue
        yield (plan.title, due, tries, mark, f"{plan.pass_mark}%", each.status)
        if plan.speed:
            took = (
                f"; the best try took {time_in_words(best.median_millis)}"
                if best and best.median_millis
                else ""
            )
            yield (f"To be done in {plan.speed} s an answer{took}.",)
        if plan.quota:
            had = f"; the best try had {best.right}" if best else ""
            yield (f"To get {plan.quota} right in {plan.seconds} seconds{had}.",)
        if best and best.hinted:
            yield (f"Used the key on {best.hinted} of {best.length}.",)


def _skills(skills: ClassSkills, trainee: Person) -> Iterator[Row]:
    for drill in skills.drills:
        work = skills.by_trainee[trainee.id][drill.name]
        median = time_in_words(work.median_millis)
        score = (f"{work.right} of {work.answers}", f"{work.percent}%")
        yield (drill.title, *score, median, f"{skills.pars[drill.name]} s")
