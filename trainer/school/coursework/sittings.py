"""Sitting an exam: who may start, and how long they have. `runs.abandon` hands one in early."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from sqlalchemy import Connection, func, insert, select, update

from trainer.errors import RefusedError
from trainer.quiz.audition import workload_of
from trainer.quiz.blueprint import lay_out, with_slots
from trainer.quiz.dealing import DealRun
from trainer.quiz.drill import Catalogue
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_enrolled, require_no_open_exam
from trainer.school.classes.checks import require_member, running_class, within
from trainer.school.classes.classes import read_trainees
from trainer.school.coursework.dated_exams import under_todays_house
from trainer.school.coursework.exams import LONGEST_MINUTES, Exam, exam_taught, read_exam
from trainer.school.coursework.marks import Candidate
from trainer.school.coursework.results import read_candidates
from trainer.school.practice.runs import start
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.exams import allowances, sittings
from trainer.school.storage.tables.practice import runs

Paper = tuple[Plan, Sequence[Question] | Catalogue]


def sit(
    db: Database,
    actor: Person,
    exam_id: int,
    catalogue: Catalogue,
    deal_hands: DealRun | None = None,
) -> int:
    """Return the run of the sitting that is under way, or of a new one whose clock starts now.

    An audition needs `deal_hands`.
    """
    with db.reading() as sql:
        candidate = _admitted(sql, actor, exam_id, db.now())
        if candidate.under_way:
            return candidate.under_way.run_id
        pars = running_class(sql, candidate.exam.class_id).pars
    exam = under_todays_house(db, actor, candidate.exam, catalogue)
    paper = draw_paper(exam, pars, catalogue, deal_hands)
    with db.writing() as sql:
        lock_person(sql, actor.id)
        candidate = _admitted(sql, actor, exam_id, now := db.now())
        if candidate.under_way:
            return candidate.under_way.run_id
        return begin_sitting(sql, replace(candidate, exam=exam), paper, now)


def draw_paper(
    exam: Exam, pars: dict[str, int], catalogue: Catalogue, deal_hands: DealRun | None
) -> Paper:
    """Lay out one candidate's paper, or deal their hands. It is slow, so hold no lock."""
    blueprint, terms, random = exam.blueprint, exam.terms, Random(secrets.randbits(62))
    plan = Plan(Mode.EXAM, terms.title, form=terms.form, pass_mark=terms.pass_mark)
    hands: Sequence[Question] = ()
    if blueprint.is_audition:
        if not deal_hands:
            raise RefusedError("An audition cannot be sat from here.")
        hands = deal_hands(plan, exam.house, random)
        plan = replace(plan, audition=workload_of(hands, catalogue, pars))
    else:
        if not blueprint.slots:  # the first release stored none
            blueprint = with_slots(blueprint, exam.house, catalogue)
        plan = replace(plan, count=blueprint.length, paper=lay_out(blueprint, random))
    return plan, hands or catalogue


def begin_sitting(sql: Connection, candidate: Candidate, paper: Paper, now: datetime) -> int:
    """Start the clock on a locked candidate's next sitting, and return its run."""
    (plan, questions), exam, person = paper, candidate.exam, candidate.person
    require_no_open_exam(sql, person, now)
    plan = replace(plan, seconds=60 * candidate.minutes)
    run_id = start(sql, person.id, plan, exam.house, questions, now)
    whose = {"exam_id": exam.id, "person_id": person.id}
    before = sql.execute(select(func.count()).select_from(sittings).filter_by(**whose)).scalar_one()
    this = {"number": before + 1, "extra_minutes": candidate.extra_minutes}
    sql.execute(insert(sittings).values(run_id=run_id, **whose, **this))
    return run_id


def give_extra_time(
    db: Database, actor: Person, exam_id: int, person_id: int, minutes: int
) -> None:
    """Set the extra minutes in all, for a sitting under way and any to come. None is reopened."""
    with db.writing() as sql:
        candidate = _held_candidate(db, sql, actor, exam_id, person_id)
        within(minutes, 0, LONGEST_MINUTES, "The extra minutes")
        if sitting := candidate.under_way:
            if minutes < sitting.extra_minutes:
                raise RefusedError("Time cannot be taken away during a sitting.")
            ends_at = sitting.ends_at + timedelta(minutes=minutes - sitting.extra_minutes)
            sql.execute(update(runs).where(runs.c.id == sitting.run_id).values(ends_at=ends_at))
            this = update(sittings).where(sittings.c.run_id == sitting.run_id)
            sql.execute(this.values(extra_minutes=minutes))
        elif not candidate.has_sitting_left:
            raise RefusedError("That sitting has ended. Allow another, then give it extra time.")
        allow(sql, candidate, minutes, candidate.allowed)


def allow_another_sitting(db: Database, actor: Person, exam_id: int, person_id: int) -> None:
    """Allow one more sitting than they have had, however often it is asked."""
    with db.writing() as sql:
        candidate = _held_candidate(db, sql, actor, exam_id, person_id)
        if candidate.under_way:
            raise RefusedError("That sitting is still under way.")
        allow(sql, candidate, candidate.extra_minutes, len(candidate.sittings) + 1)


def _admitted(sql: Connection, actor: Person, exam_id: int, now: datetime) -> Candidate:
    exam = read_exam(sql, exam_id)
    require_enrolled(sql, actor, exam.class_id)
    (candidate,) = read_candidates(sql, [exam], [actor], now)
    if candidate.under_way:
        return candidate
    running_class(sql, exam.class_id)
    if not exam.is_open_at(now) or not (candidate.allowed or candidate.sittings):
        raise RefusedError("This exam is not open.")
    if not candidate.has_sitting_left:
        raise RefusedError("You have taken this exam. Your instructor can allow another sitting.")
    return candidate


def _held_candidate(
    db: Database, sql: Connection, actor: Person, exam_id: int, person_id: int
) -> Candidate:
    """Lock and read a candidate, who can then neither start a sitting nor hand one in."""
    exam = exam_taught(sql, actor, exam_id)
    require_member(sql, exam.class_id, person_id)
    running_class(sql, exam.class_id)
    lock_person(sql, person_id)
    theirs = (runs.c.person_id == person_id, runs.c.mode == Mode.EXAM)
    sql.execute(select(runs.c.id).where(*theirs).with_for_update())
    trainee = [each for each in read_trainees(sql, exam.class_id) if each.id == person_id]
    return read_candidates(sql, [exam], trainee, db.now())[0]


def allow(sql: Connection, candidate: Candidate, extra_minutes: int, in_all: int) -> None:
    """Store a candidate's extra time, and how many sittings they may have in all."""
    key = {"exam_id": candidate.exam.id, "person_id": candidate.person.id}
    upsert(sql, allowances, **key, extra_minutes=extra_minutes, sittings=in_all)
