"""Re-checks, which open by themselves when a pass falls due.

Each is another sitting of the qualification's exam, even a closed one or an archived class's.
"""

from dataclasses import dataclass, replace
from datetime import datetime, tzinfo

from sqlalchemy import Connection, select

from trainer.errors import RefusedError
from trainer.quiz.blueprint import draw_up, fitted
from trainer.quiz.dealing import DealRun
from trainer.quiz.drill import Catalogue
from trainer.school.access.people import Person
from trainer.school.access.permissions import open_exam, require_no_open_exam
from trainer.school.classes.checks import house_of
from trainer.school.classes.classes import Class, class_from
from trainer.school.coursework.exams import Exam, State, exams_where
from trainer.school.coursework.results import read_candidates
from trainer.school.coursework.sittings import begin_sitting, draw_paper
from trainer.school.qualifications.passes import PassStanding
from trainer.school.qualifications.statuses import read_own_standings
from trainer.school.storage.database import Database, among
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.classes import classes, enrolments
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.qualifications import qualifying_exams


@dataclass(frozen=True)
class Recheck:
    """A pass that a dealer must renew, or a page that they have yet to sign for one."""

    standing: PassStanding
    exam: Exam | None  # what they may sit now; none where they must wait, or see an instructor
    minutes: int = 0  # for that exam, with any extra time of theirs


def due_rechecks(db: Database, actor: Person, zone: tzinfo) -> list[Recheck]:
    """List the actor's passes that are due, lapsed or to sign for, the most pressing first."""
    with db.reading() as sql:
        require_no_open_exam(sql, actor, db.now())
        return _due(sql, actor, db.now(), zone)


def sit_recheck(
    db: Database,
    actor: Person,
    qualification_id: int,
    zone: tzinfo,
    catalogue: Catalogue,
    deal_hands: DealRun | None = None,
) -> int:
    """Return the run of the re-check that is under way, or of a new one under today's rules."""
    with db.reading() as sql:
        if run_id := _under_way(sql, actor, qualification_id, db.now()):
            return run_id
        exam, standing = _admitted(sql, actor, qualification_id, db.now(), zone)
        klass = _their_class(sql, standing)
    if (house := house_of(db, actor, klass)) != exam.house:
        if not (blueprint := exam.blueprint).is_audition:
            blueprint = draw_up(fitted(blueprint.parts, house, catalogue), house, catalogue)
        exam = replace(exam, house=house, blueprint=blueprint)
    paper = draw_paper(exam, klass.pars, catalogue, deal_hands)
    with db.writing() as sql:
        lock_person(sql, actor.id)
        if run_id := _under_way(sql, actor, qualification_id, now := db.now()):
            return run_id
        _admitted(sql, actor, qualification_id, now, zone)
        (candidate,) = read_candidates(sql, [exam], [actor], now)
        return begin_sitting(sql, candidate, paper, now)


def _due(sql: Connection, actor: Person, now: datetime, zone: tzinfo) -> list[Recheck]:
    wanted = [
        each
        for each in read_own_standings(sql, actor, now, zone)
        if (each.may_sign(now) if each.qualification.definition.page_ids else each.is_wanted)
    ]
    if not wanted:
        return []
    ids = {exam_id for each in wanted for exam_id in each.qualification.definition.exam_ids}
    named = exams_where(sql, among(exams.c.id, ids), exams.c.state != State.WITHDRAWN)
    joined = set(sql.scalars(select(enrolments.c.class_id).filter_by(person_id=actor.id)))
    # The newest of their own classes' exams, or failing that the newest.
    usable = sorted((e for e in named if e.has_opened(now)), key=lambda e: e.class_id in joined)

    def exam_for(standing: PassStanding) -> Exam | None:
        its = (e for e in reversed(usable) if e.id in standing.qualification.definition.exam_ids)
        return next(its, None) if standing.may_recheck(now) else None

    minutes = {each.exam.id: each.minutes for each in read_candidates(sql, usable, [actor], now)}
    return [
        Recheck(each, exam, minutes[exam.id]) if (exam := exam_for(each)) else Recheck(each, None)
        for each in wanted
    ]


def _admitted(
    sql: Connection, actor: Person, qualification_id: int, now: datetime, zone: tzinfo
) -> tuple[Exam, PassStanding]:
    require_no_open_exam(sql, actor, now)
    for each in _due(sql, actor, now, zone):
        if each.standing.qualification.id == qualification_id and each.exam:
            return each.exam, each.standing
    raise RefusedError("This re-check is not open.")


def _under_way(sql: Connection, actor: Person, qualification_id: int, now: datetime) -> int | None:
    its_exams = select(qualifying_exams.c.exam_id).filter_by(qualification_id=qualification_id)
    this = select(sittings.c.run_id).filter_by(run_id=open_exam(sql, actor.id, now))
    run_id: int | None = sql.scalar(this.where(sittings.c.exam_id.in_(its_exams)))
    return run_id


def _their_class(sql: Connection, standing: PassStanding) -> Class:
    """Find whose rules apply: their newest class that must hold it, a running one first."""
    holding = among(classes.c.id, {h.class_id for h in standing.qualification.definition.holders})
    theirs = select(classes).join(enrolments).where(enrolments.c.person_id == standing.person.id)
    first = theirs.where(holding).order_by(classes.c.archived, classes.c.id.desc()).limit(1)
    return class_from(sql.execute(first).one())
