"""Starting, resuming and looking at a run. The database holds it all; a tab holds nothing."""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, func, insert, select, update

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.dealing import Catalogue, deal_next
from trainer.quiz.grading import Verdict, grade
from trainer.quiz.question import Question
from trainer.quiz.run import Mode, Plan, Run
from trainer.quiz.summary import Summary
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import require_no_open_exam, unfinished
from trainer.school.practice import learning
from trainer.school.storage import run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.practice import attempts, runs

# A whole run's questions at once, for exams, games and misses; other runs deal as they go.
Script = Callable[[], Sequence[Question]]

_ENDLESS_RUN_RESTS = timedelta(hours=1)  # after which its tally starts afresh
_OWN_RUN = run_rows.RUNS_WITH_RULES.where(
    runs.c.id == bindparam("run"), runs.c.person_id == bindparam("person")
)
_OWN_RUN_LOCKED = _OWN_RUN.with_for_update(of=runs)


@dataclass(frozen=True)
class Turn:
    """Where a run stands: a question is up, or it is over, or its clock has yet to start."""

    run: Run
    now: datetime
    question: Question | None = None
    summary: Summary | None = None
    miss: Verdict | None = None  # on the question that is up, while it waits to be put right
    too_late: bool = False  # the reply that this turn follows was not counted


def resume_or_start(
    db: Database, actor: Person, plan: Plan, house: House, source: Catalogue | Script
) -> int:
    now = db.now()
    like_this = select(func.max(runs.c.id)).where(
        runs.c.person_id == actor.id, runs.c.likeness == _likeness(plan, house), unfinished(now)
    )
    if plan.mode in (Mode.ENDLESS, Mode.MISSES):
        like_this = like_this.where(runs.c.touched_at > now - _ENDLESS_RUN_RESTS)
    with db.reading() as sql:
        require_no_open_exam(sql, actor, now)
        run_id: int | None = sql.scalar(like_this)
    if run_id:
        return run_id
    # A long game takes a while to deal, and must not hold up other people's answers.
    dealt = source() if callable(source) else source
    with db.writing() as sql:
        return start(sql, actor.id, plan, house, dealt, now)


def start(
    sql: Connection,
    person_id: int,
    plan: Plan,
    house: House,
    source: Catalogue | Sequence[Question],
    now: datetime,
) -> int:
    """Start a run inside the caller's transaction. An exam's clock starts at once."""
    if not source:
        raise RefusedError("There is nothing to ask.")
    length = len(source) if isinstance(source, Sequence) else plan.count
    timed = plan.seconds if plan.mode is Mode.EXAM else None
    row = {
        "person_id": person_id,
        "mode": plan.mode,
        "plan": run_rows.plan_text(plan),
        "likeness": _likeness(plan, house),
        "rulebook": run_rows.keep_rulebook(sql, house),
        "seed": (seed := secrets.randbits(62)),
        "length": length,
        "answered": 0,
        "right": 0,
        "hinted": 0,
        "started_at": now,
        "touched_at": now,
        "ends_at": now + timedelta(seconds=timed) if timed else None,
    }
    run_id: int = sql.execute(insert(runs).returning(runs.c.id), row).scalar_one()
    if not isinstance(source, Sequence):
        ratings = learning.read_ratings(sql, person_id)
        source = [deal_next(Run(run_id, plan, house, seed), source, ratings, (), now)]
    run_rows.keep_questions(sql, run_id, 1, source)
    return run_id


def look(db: Database, actor: Person, run_id: int) -> Turn:
    now = db.now()
    with db.reading() as sql:
        return turn_of(sql, own_run(sql, actor, run_id, now), now)


def start_clock(db: Database, actor: Person, run_id: int) -> Turn:
    now = db.now()
    with db.writing() as sql:
        run = own_run(sql, actor, run_id, now, lock=True)
        if run.awaits_start and run.plan.seconds:
            run = replace(run, ends_at=now + timedelta(seconds=run.plan.seconds))
            sql.execute(update(runs).where(runs.c.id == run.id).values(ends_at=run.ends_at))
        return turn_of(sql, run, now)


def abandon(db: Database, actor: Person, run_id: int) -> None:
    """End a run early. Its answers stay."""
    now = db.now()
    with db.writing() as sql:
        if not own_run(sql, actor, run_id, now, lock=True).is_over(now):
            sql.execute(update(runs).where(runs.c.id == run_id).values(ends_at=now))


def own_run(
    sql: Connection, actor: Person, run_id: int, now: datetime, *, lock: bool = False
) -> Run:
    mine = {"run": run_id, "person": actor.id}
    row = sql.execute(_OWN_RUN_LOCKED if lock else _OWN_RUN, mine).first()
    if not row:
        raise NotAllowedError("This practice is not yours. Reload the page.")
    run = run_rows.run_from(row)
    if run.plan.mode is not Mode.EXAM or run.is_over(now):
        require_no_open_exam(sql, actor, now)
    return run


def turn_of(sql: Connection, run: Run, now: datetime) -> Turn:
    if run.correcting:
        this = (attempts.c.run_id == run.id, attempts.c.number == run.number)
        (missed,) = run_rows.attempts_where(sql, *this)
        return Turn(run, now, missed.question, miss=grade(missed.question, missed.typed))
    if run.is_over(now):
        return Turn(run, now, summary=_summary(sql, run))
    if run.awaits_start:
        return Turn(run, now)
    return Turn(run, now, run_rows.find_question(sql, run.id, run.number))


def _summary(sql: Connection, run: Run) -> Summary:
    answers = run_rows.attempts_where(sql, attempts.c.run_id == run.id)
    best = None
    if run.plan.mode is Mode.SPRINT:
        this = runs.alias()
        earlier = (runs.c.person_id == this.c.person_id, runs.c.likeness == this.c.likeness)
        most = select(func.max(runs.c.right)).where(this.c.id == run.id, *earlier)
        best = sql.scalar(most.where(runs.c.id < run.id))
    is_marked = run.plan.pass_mark is not None or run.plan.mode is Mode.EXAM
    return Summary(answers, run.length if run.length and is_marked else len(answers), best)


def _likeness(plan: Plan, house: House) -> str:
    settings = run_rows.plan_text(replace(plan, pars={})) + house.fingerprint
    return hashlib.sha256(settings.encode()).hexdigest()[:32]
