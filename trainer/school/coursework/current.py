"""Reads the work that a class's pages show, at a cost that its past years do not add to."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from sqlalchemy import Connection, func, select

from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.classes import read_class, read_trainees
from trainer.school.coursework.assignments import Assignment, read_assignments
from trainer.school.coursework.exams import Exam, State, read_exams
from trainer.school.coursework.marks import Candidate
from trainer.school.coursework.results import read_candidates
from trainer.school.coursework.standings import Listed, read_standings, so_far
from trainer.school.storage.database import Database, among
from trainer.school.storage.tables.exams import sittings
from trainer.school.storage.tables.practice import runs

CURRENT_FOR = timedelta(weeks=26)  # the longest term, with room for its holidays
LATEST_EXAMS = 4


def work_set(db: Database, actor: Person, class_id: int) -> tuple[list[Assignment], list[Exam]]:
    """List all of a class's assignments and exams, without anyone's results."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return read_assignments(sql, class_id), read_exams(sql, class_id)


def standings_on(db: Database, actor: Person, class_id: int, ids: Collection[int]) -> Listed:
    """List these of a class's assignments, each with its trainees' standings."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        listed = [each for each in read_assignments(sql, class_id) if each.id in ids]
        now = read_class(sql, class_id).as_of(db.now())
        return read_standings(sql, class_id, listed, read_trainees(sql, class_id), now)


def results_on(
    db: Database, actor: Person, class_id: int, ids: Collection[int]
) -> list[tuple[Exam, list[Candidate]]]:
    """List these of a class's exams, each with its candidates."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        listed = [each for each in read_exams(sql, class_id) if each.id in ids]
        return _with_candidates(sql, class_id, listed, db.now())


def current_standings(db: Database, actor: Person, class_id: int) -> Listed:
    """List the standings so far on assignments that were not due long ago."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        now = read_class(sql, class_id).as_of(db.now())
        listed = [e for e in read_assignments(sql, class_id) if now - e.due_at <= CURRENT_FOR]
        return so_far(read_standings(sql, class_id, listed, read_trainees(sql, class_id), now), now)


def current_results(
    db: Database, actor: Person, class_id: int
) -> list[tuple[Exam, list[Candidate]]]:
    """List exams with their candidates, except those that ended long ago and have later ones."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        now, exams = read_class(sql, class_id).as_of(db.now()), read_exams(sql, class_id)
        latest = select(sittings.c.exam_id, func.max(runs.c.started_at)).join(runs)
        latest = latest.where(among(sittings.c.exam_id, [each.id for each in exams]))
        sat_at = dict(sql.execute(latest.group_by(sittings.c.exam_id)).all())
        sat = [each for each in exams if each.id in sat_at and each.state is not State.WITHDRAWN]
        series = {each.first_id for each in sat[-LATEST_EXAMS:]}
        for each in exams:
            ended_at = max(filter(None, (each.due_at, sat_at.get(each.id))), default=now)
            if each.is_open_at(now) or now - ended_at <= CURRENT_FOR:
                series.add(each.first_id)
        return _with_candidates(sql, class_id, [e for e in exams if e.first_id in series], db.now())


def _with_candidates(
    sql: Connection, class_id: int, listed: Sequence[Exam], now: datetime
) -> list[tuple[Exam, list[Candidate]]]:
    trainees = read_trainees(sql, class_id)
    everyone = read_candidates(sql, listed, trainees, now)
    size = len(trainees)
    return [(exam, everyone[n * size : (n + 1) * size]) for n, exam in enumerate(listed)]
