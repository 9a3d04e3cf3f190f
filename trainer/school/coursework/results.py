"""Reads how each sitting went, and stores an instructor's changes to its mark."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import (
    ColumnElement,
    Connection,
    and_,
    bindparam,
    exists,
    false,
    func,
    insert,
    or_,
    select,
    update,
)

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.audition import AuditionWorkload
from trainer.quiz.blueprint import Blueprint, ExamPart
from trainer.quiz.hand import score_so_far
from trainer.quiz.plan import Plan
from trainer.quiz.stats import percent
from trainer.quiz.summary import Attempt
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import (
    require_enrolled,
    require_no_open_exam,
    require_teaches,
    shows_marks,
    unfinished,
)
from trainer.school.classes.checks import (
    checked_note,
    in_sight,
    require_member,
    within,
)
from trainer.school.classes.classes import read_class, read_trainees
from trainer.school.coursework.absences import out_of_sight
from trainer.school.coursework.exams import Exam, State, exam_taught, exams_where, read_exams
from trainer.school.coursework.marks import Candidate, Override, Sitting, missed
from trainer.school.practice.hands import store_rolls_cut_short
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database, among
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.classes import classes
from trainer.school.storage.tables.exams import allowances, exams, overrides, sittings
from trainer.school.storage.tables.houses import rulebooks
from trainer.school.storage.tables.practice import attempts, runs

# A re-check of an archived class's exam, which is the person's record and not the class's.
_SINCE_ARCHIVING = exists().where(
    classes.c.id == exams.c.class_id, classes.c.archived_at < runs.c.started_at
)


def class_results(
    db: Database, actor: Person, class_id: int, only: int | None = None
) -> list[tuple[Exam, list[Candidate]]]:
    """List exams in the order that they were set, each with every trainee in order of name."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        trainees, listed = read_trainees(sql, class_id, only), read_exams(sql, class_id)
        everyone = read_candidates(sql, listed, trainees, db.now())
    size = len(trainees)
    return [(exam, everyone[n * size : (n + 1) * size]) for n, exam in enumerate(listed)]


def exam_results(db: Database, actor: Person, exam_id: int) -> list[Candidate]:
    with db.reading() as sql:
        exam = exam_taught(sql, actor, exam_id)
        return read_candidates(sql, [exam], read_trainees(sql, exam.class_id), db.now())


def my_exams(db: Database, actor: Person, class_id: int) -> list[Candidate]:
    """List the exams that the trainee can sit, has coming on set dates, or has missed."""
    with db.reading() as sql:
        require_enrolled(sql, actor, class_id)
        require_no_open_exam(sql, actor, now := db.now())
        mine = read_candidates(sql, read_exams(sql, class_id), [actor], now)
    to_sit = (c for c in mine if c.may_sit(now) or (c.has_sitting_left and c.exam.is_to_come(now)))
    return [*missed(mine, now), *to_sit]


def sittings_of(db: Database, actor: Person, person_id: int) -> list[Sitting]:
    """List a person's sittings, earliest first, even of a withdrawn exam or an archived class."""
    with db.reading() as sql:
        visible = in_sight(db, sql, actor, person_id, exams)
        sat = sittings_where(sql, db.now(), sittings.c.person_id == person_id, *visible)
    return sorted(sat, key=lambda each: each.started_at)


def answers_in(db: Database, actor: Person, run_id: int) -> tuple[Sitting, list[Attempt]]:
    store_rolls_cut_short(db, runs.c.id == run_id)
    with db.reading() as sql:
        require_no_open_exam(sql, actor, db.now())
        sitting = _ended_sitting(sql, actor, run_id, db.now())
        given = run_rows.attempts_where(sql, attempts.c.run_id == run_id)
        may_reopen = (runs.c.id == run_id, runs.c.answered < runs.c.length, ~runs.c.ended)
        only_by_the_clock = sql.scalar(select(runs.c.id).where(*may_reopen))
    if only_by_the_clock:  # which can be set back, now that its answers have been seen
        with db.writing() as sql:
            sql.execute(update(runs).where(*may_reopen).values(ended=True))
    return sitting, given


def override_mark(db: Database, actor: Person, run_id: int, mark: int, reason: str) -> None:
    """Override a sitting's mark, with a reason.

    The answers and any earlier override stay as they are. The same twice is kept once.
    """
    with db.writing() as sql:
        lock_person(sql, actor.id)
        sitting = _ended_sitting(sql, actor, run_id, db.now())
        require_teaches(sql, actor, sitting.exam.class_id)
        if sitting.started_at <= (klass := read_class(sql, sitting.exam.class_id)).as_of(db.now()):
            klass.require_running()
        change = {"mark": within(mark, 0, 100, "A mark"), "reason": checked_note(reason)}
        if not change["reason"]:
            raise RefusedError("Give the reason for the change. It is kept with the mark.")
        if not any(change.items() <= vars(last).items() for last in sitting.overrides[-1:]):
            signature = {"signed_by": actor.name, "signed_at": db.now()}
            sql.execute(insert(overrides).values(run_id=run_id, **change, **signature))


def read_candidates(
    sql: Connection, listed: Sequence[Exam], trainees: Sequence[Person], now: datetime
) -> list[Candidate]:
    """Read every trainee on each exam in turn, in as many queries for fifty exams as for one."""
    exam_ids, ids = [exam.id for exam in listed], [person.id for person in trainees]
    sat = defaultdict[tuple[int, int], list[Sitting]](list)
    theirs = (among(exams.c.id, exam_ids), among(sittings.c.person_id, ids))
    for each in sittings_where(sql, now, *theirs, ~_SINCE_ARCHIVING):
        sat[each.exam.id, each.person_id].append(each)
    rows = sql.execute(select(allowances).where(among(allowances.c.exam_id, exam_ids)))
    granted = {(row.exam_id, row.person_id): (row.extra_minutes, row.sittings) for row in rows}
    return [
        Candidate(exam, p, tuple(sat[exam.id, p.id]), extra_minutes, max(allowed, least))
        for exam in listed
        for least in [0 if exam.state is State.REOPENED or exam.renews else 1]
        for p in trainees
        for extra_minutes, allowed in [granted.get((exam.id, p.id), (0, 0))]
    ]


def _ended_sitting(sql: Connection, actor: Person, run_id: int, now: datetime) -> Sitting:
    theirs = shows_marks(exams.c.class_id, actor, sittings.c.person_id)
    for sitting in sittings_where(sql, now, sittings.c.run_id == run_id, theirs):
        if sitting.person_id != actor.id:
            require_member(sql, sitting.exam.class_id, sitting.person_id)
        if sitting.is_open:
            raise RefusedError("That sitting is still under way.")
        return sitting
    raise NotAllowedError("Those records are not yours to see.")


_SITTINGS = (
    select(*sittings.c["run_id", "exam_id", "person_id", "number", "extra_minutes"])
    .add_columns(unfinished(bindparam("now")), runs.c.rulebook != exams.c.rulebook)
    .add_columns(*runs.c["started_at", "touched_at", "ends_at"])
    .add_columns(*sittings.c["seen_at", "away_millis"])
    .add_columns(*runs.c["length", "answered", "right", "log"])
    .select_from(sittings)
    .join(runs)
    .join(exams)
    .order_by(runs.c.id)
)


def sittings_where(
    sql: Connection, now: datetime, *conditions: ColumnElement[bool]
) -> list[Sitting]:
    # Rows are read by position, since reading thousands by name takes several times as long.
    rows = sql.execute(_SITTINGS.where(*conditions), {"now": now}).all()
    if not rows:
        return []
    exam_of = {row[0]: row[1] for row in rows}
    sat = {e.id: e for e in exams_where(sql, among(exams.c.id, set(exam_of.values())))}
    changes = defaultdict[int, list[Override]](list)
    signed = select(overrides).where(among(overrides.c.run_id, exam_of))
    for row in sql.execute(signed.order_by(overrides.c.id)):
        changes[row.run_id].append(Override(row.mark, row.reason, row.signed_by, row.signed_at))
    auditions = {exam.id for exam in sat.values() if exam.blueprint.is_audition}
    hands, by_drill = _auditions(sql, [run for run, exam in exam_of.items() if exam in auditions])
    later = _later_rules(sql, [row[0] for row in rows if row[6]])
    listed = []
    for run_id, exam_id, person_id, number, extra_minutes, is_open, _, *rest in rows:
        started_at, touched_at, deadline, seen_at, away_millis, length, answered, right, log = rest
        ends_at = touched_at if answered == length else deadline
        sitting = Sitting(
            run_id=run_id,
            exam=_as_sat(sat[exam_id], *later[run_id]) if run_id in later else sat[exam_id],
            person_id=person_id,
            number=number,
            started_at=started_at,
            ends_at=ends_at,
            extra_minutes=extra_minutes,
            answered=answered,
            right=None if is_open else right,
            overrides=tuple(changes.get(run_id, ())),
            hands=hands.get(run_id),
            right_by_drill={} if is_open else by_drill.get(run_id, {}),
            out_of_sight=out_of_sight(away_millis, seen_at, min(ends_at, now)),
        )
        listed.append(_with_saved_work(sql, sitting, log))
    return listed


def passed_outright(listed: Iterable[Exam]) -> ColumnElement[bool]:
    """Match a person's only sitting of one of these exams, if its right answers alone pass it.

    It spares reading sittings that raise no concern. Any that takes more to judge is not matched.
    """
    by_least = defaultdict[int, list[int]](list)
    for exam in (each for each in listed if not each.blueprint.is_audition):
        out_of = sum(part.count for part in exam.blueprint.parts)
        marks = [percent(right, out_of) for right in range(out_of + 1)]
        by_least[bisect_left(marks, exam.terms.pass_mark)].append(exam.id)
    enough = (among(exams.c.id, ids) & (runs.c.right >= least) for least, ids in by_least.items())
    other = sittings.alias()
    return and_(
        or_(false(), *enough),
        runs.c.rulebook == exams.c.rulebook,
        ~exists().where(overrides.c.run_id == runs.c.id),
        ~exists().where(
            other.c.exam_id == sittings.c.exam_id,
            other.c.person_id == sittings.c.person_id,
            other.c.run_id != sittings.c.run_id,
        ),
    )


def _with_saved_work(sql: Connection, sitting: Sitting, log: str) -> Sitting:
    """Count the roll that an audition's time ran out in, until that is stored with the rest."""
    if not log or sitting.right is None:
        return sitting
    (roll,) = run_rows.find_questions(sql, sitting.run_id, sitting.answered + 1, 1)
    answers = score_so_far(roll, log)
    right = Counter(each.question.drill for each in answers if each.right)
    return replace(
        sitting,
        answered=sitting.answered + len(answers),
        right=sitting.right + right.total(),
        right_by_drill=right + Counter(sitting.right_by_drill),
    )


def _later_rules(sql: Connection, run_ids: Sequence[int]) -> dict[int, tuple[House, Plan]]:
    """Read the house and the paper of runs that were sat after their exam's rules changed."""
    if not run_ids:
        return {}
    found = (
        select(runs.c.id, runs.c.plan, rulebooks.c.rules)
        .select_from(runs)
        .join(rulebooks, runs.c.rulebook == rulebooks.c.fingerprint)
    )
    rows = sql.execute(found.where(among(runs.c.id, run_ids)))
    return {row.id: (codec.house_from(row.rules), codec.plan_from(row.plan)) for row in rows}


def _as_sat(exam: Exam, house: House, plan: Plan) -> Exam:
    """Return an exam with the house and the parts that one sitting of it had."""
    counts = Counter((slot.spec.drill, slot.spec.tier) for slot in plan.paper)
    parts = tuple(ExamPart(*kind, count) for kind, count in counts.items())
    return replace(exam, house=house, blueprint=Blueprint(parts) if parts else exam.blueprint)


def _auditions(
    sql: Connection, run_ids: Sequence[int]
) -> tuple[dict[int, AuditionWorkload | None], dict[int, dict[str, int]]]:
    """Read what each run asks for, and how many answers are right in each drill."""
    right = defaultdict[int, dict[str, int]](dict)
    if not run_ids:
        return {}, right
    plans = sql.execute(select(runs.c.id, runs.c.plan).where(among(runs.c.id, run_ids))).all()
    each = (attempts.c.run_id, attempts.c.drill)
    counts = select(*each, func.count()).where(among(attempts.c.run_id, run_ids), attempts.c.right)
    for run_id, drill, count in sql.execute(counts.group_by(*each)):
        right[run_id][drill] = count
    return {run_id: codec.plan_from(plan).audition for run_id, plan in plans}, right
