"""A class's gradebook: a row for each trainee."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from trainer.quiz.stats import WALKED_AWAY_MS, seconds, time_in_words
from trainer.reports.class_skills import class_skills
from trainer.reports.sheets import Cell, Sheet
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class, trainees_of
from trainer.school.classes.groups import groups_of
from trainer.school.coursework.exams import Exam, State
from trainer.school.coursework.marks import Candidate, Sitting
from trainer.school.coursework.results import class_results
from trainer.school.coursework.standings import class_standings
from trainer.school.practice.class_work import effort_by_trainee, last_seen
from trainer.school.qualifications.completions import Completion
from trainer.school.qualifications.definitions import Way
from trainer.school.qualifications.passes import PassStanding, PassStatus, lapsed_results
from trainer.school.qualifications.statuses import class_passes
from trainer.school.storage.database import Database


@dataclass(frozen=True)
class _Column:
    heading: str
    cells: dict[int, Cell]  # by trainee
    width: int = 14


def gradebook(db: Database, actor: Person, klass: Class, zone: tzinfo) -> Sheet:
    trainees = trainees_of(db, actor, klass.id)
    columns = [
        _Column("Name", {person.id: person.name for person in trainees}, 26),
        _Column("ID", {person.id: person.student_id for person in trainees}, 10),
        *_exams(db, actor, klass, zone),
        *_assignments(db, actor, klass, zone, trainees),
        *_practice(db, actor, klass, zone, trainees),
        _Column("Username", {person.id: person.username for person in trainees}, 20),
        _Column("Group", dict(groups_of(db, actor, klass.id))),
    ]
    rows = [[column.cells.get(person.id) for column in columns] for person in trainees]
    return Sheet("Gradebook", [(column.heading, column.width) for column in columns], rows)


def exam_title(exam: Exam) -> str:
    return exam.terms.title + (" (withdrawn)" if exam.state is State.WITHDRAWN else "")


def outcome(result: Sitting | Completion, standings: Iterable[PassStanding]) -> str:
    """Word a result, given where its trainee now stands. One exam can earn several passes."""
    if any(result in (last, last.sitting) for last in lapsed_results(standings)):
        return PassStatus.LAPSED.value
    return "Passed" if result.passed else "Not passed"


def _exams(db: Database, actor: Person, klass: Class, zone: tzinfo) -> Iterator[_Column]:
    now, passes = klass.as_of(db.now()), class_passes(db, actor, klass.id, zone)
    stands = defaultdict[tuple[int, int], list[PassStanding]](list)
    for each in passes:
        for exam_id in each.qualification.definition.exam_ids:
            stands[exam_id, each.person.id].append(each)
    for exam, candidates in class_results(db, actor, klass.id):
        expected = {c.person.id: c for c in candidates if c.is_expected(now)}
        if not (expected or exam.has_opened(now)):
            continue
        title = exam_title(exam)
        marks: dict[int, Cell] = {who: c.result.mark for who, c in expected.items() if c.result}
        yield _Column(f"{title}: mark (%)", marks)
        results: dict[int, Cell] = {
            who: _result(each, stands[exam.first_id, who]) for who, each in expected.items()
        }
        yield _Column(f"{title}: result", results, 18)
    earned: dict[str, dict[int, Cell]] = {"Table test": {}}  # a column that every gradebook has
    for each in sorted(passes, key=lambda each: each.qualification.id):
        if each.latest and each.qualification.definition.ways != [Way.EXAM]:
            cells = earned.setdefault(each.qualification.label, {})
            cells[each.person.id] = outcome(each.latest, [each])
    yield from (_Column(*column) for column in earned.items())


def _result(candidate: Candidate, standings: Sequence[PassStanding]) -> str:
    if not (result := candidate.result):
        notes = ["Under way" if candidate.under_way else "Not sat"]
    else:
        notes = [outcome(result, standings)]
        notes += [f"sitting {result.number}"] * (result.number > 1)
        notes += [f"mark changed from {result.earned}"] * (result.mark != result.earned)
    for standing in standings:
        latest = standing.latest and standing.latest.sitting
        is_borne_out = standing.holds_a_pass and result and result.passed
        if latest and latest.exam.id > candidate.exam.id and not is_borne_out:
            notes.append(f"{latest.exam.terms.title} counts instead")
    return "; ".join(dict.fromkeys(notes))


def _assignments(
    db: Database, actor: Person, klass: Class, zone: tzinfo, trainees: list[Person]
) -> Iterator[_Column]:
    unassigned: dict[int, Cell] = {person.id: "Not assigned" for person in trainees}
    for assignment, standings in class_standings(db, actor, klass.id):
        plan, audience = assignment.plan, assignment.audience
        whom = standings[0].person.listed_as if audience.person_id else audience.group
        due = f"due {assignment.due_at.astimezone(zone):%Y-%m-%d}"
        title = f"{plan.title} (for {whom}, {due})" if whom else f"{plan.title} ({due})"
        statuses = unassigned | {each.person.id: each.status.value for each in standings}
        if plan.is_only_read:
            yield _Column(f"{title}: status", statuses)
            continue
        bests = {each.person.id: each.best for each in standings if each.best}
        yield _Column(f"{title}: best (%)", {who: best.percent for who, best in bests.items()})
        if plan.quota:
            yield _Column(f"{title}: right", {who: best.right for who, best in bests.items()})
        if plan.speed:
            medians = {who: _in_seconds(best.median_millis) for who, best in bests.items()}
            yield _Column(f"{title}: median seconds", medians)
        yield _Column(f"{title}: status", statuses)
        yield _Column(f"{title}: answers with the key", {who: b.hinted for who, b in bests.items()})


def _in_seconds(millis: int | None) -> Cell:
    """Make a time's cell. One past the cap was not measured, so it is given in words."""
    if millis is None:
        return None
    return time_in_words(millis) if millis > WALKED_AWAY_MS else seconds(millis)


def _practice(
    db: Database, actor: Person, klass: Class, zone: tzinfo, trainees: list[Person]
) -> Iterator[_Column]:
    efforts, seen = effort_by_trainee(db, actor, klass.id), last_seen(db, actor, klass.id)
    yield _Column("Practice right (%)", {who: done.percent for who, done in efforts.items()})
    yield _Column("Practice answers", {each.id: efforts[each.id].answers for each in trainees})
    yield _Column("Practice minutes", {each.id: efforts[each.id].minutes for each in trainees})
    last: dict[int, Cell] = {who: at.astimezone(zone) for who, at in seen.items()}
    yield _Column(f"Last answer ({zone})", last, 18)
    skills = class_skills(db, actor, klass)
    for drill in skills.drills:
        own: dict[int, Cell] = {
            w.person_id: w.percent for w in skills.work if w.drill == drill.name
        }
        yield _Column(f"{drill.title}: right lately (%)", own)
