"""Starting, resuming and looking at a run. The database holds it all; a tab holds nothing."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from sqlalchemy import ColumnElement, Connection, Select, bindparam, exists, func, insert, select

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.dealing import DealRun, deal_next
from trainer.quiz.drill import Catalogue
from trainer.quiz.hand import score_so_far, with_jobs
from trainer.quiz.modes import Mode
from trainer.quiz.paper import written_for
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.quiz.run import Run
from trainer.quiz.summary import Summary
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import (
    require_exam_not_paused,
    require_no_open_exam,
    unfinished,
)
from trainer.school.classes.stopped_tries import require_not_stopped
from trainer.school.practice import learning
from trainer.school.practice.limits import require_room_for_run
from trainer.school.sets.catalogue import require_may_practice
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.assignments import tries
from trainer.school.storage.tables.days import day_parts
from trainer.school.storage.tables.houses import rulebooks
from trainer.school.storage.tables.practice import attempts, runs

_OWN_RUN = run_rows.RUNS_WITH_RULES.where(
    runs.c.id == bindparam("run"), runs.c.person_id == bindparam("person")
)
_OWN_RUN_LOCKED = _OWN_RUN.with_for_update(of=runs)


@dataclass(frozen=True)
class Turn:
    """Where a run stands: a question is up, or it is over, or it waits for a start or a device."""

    run: Run
    now: datetime
    question: Question | None = None
    summary: Summary | None = None
    too_late: bool = False  # the reply that this turn follows was not counted


def resume_or_start(
    db: Database,
    actor: Person,
    plan: Plan,
    house: House,
    source: Catalogue | DealRun,
    seed: int | None = None,
) -> int:
    """Return the unfinished run of a plan, or start one. A `seed` fixes what a `DealRun` deals."""
    now = db.now()
    latest = resumable(actor, plan, house, now)
    with db.reading() as sql:
        require_no_open_exam(sql, actor, now)
        if run_id := sql.scalar(latest):
            return run_id
        require_room_for_run(sql, actor, now)
    # A long game takes a while to deal, and must not hold up other people's answers.
    dealt = source(plan, house, Random(seed)) if callable(source) else source
    with db.writing() as sql:
        lock_person(sql, actor.id)  # another tab may have been dealing too
        return sql.scalar(latest) or start(sql, actor.id, plan, house, dealt, now)


def start(
    sql: Connection,
    person_id: int,
    plan: Plan,
    house: House,
    source: Catalogue | Sequence[Question],
    now: datetime,
) -> int:
    """Start a run inside the caller's transaction."""
    if not source:
        raise RefusedError("There is nothing to ask.")
    length = sum(map(len, map(with_jobs, source))) if isinstance(source, Sequence) else plan.count
    if plan.is_dealt_ahead or plan.rules.is_led:
        asked = [each.drill for each in source] if isinstance(source, Sequence) else plan.drills
        require_may_practice(sql, person_id, asked)
    run = start_bare(sql, person_id, plan, house, length, now)
    if not isinstance(source, Sequence):
        written = written_for(plan.paper, house, source, Random(run.seed))
        for number, question in written.items():
            run_rows.keep_questions(sql, run.id, number, [question])
        if run.number in written:
            return run.id
        # Dealing one refuses a plan that nothing fits, before any pad is drawn for it.
        source = [deal_next(run, source, learning.read_ratings(sql, person_id), (), now)]
        if plan.is_dealt_ahead:
            return run.id
    run_rows.keep_questions(sql, run.id, 1, source)
    return run.id


def start_bare(
    sql: Connection,
    person_id: int,
    plan: Plan,
    house: House,
    length: int | None,
    now: datetime,
    device_name: str | None = None,
) -> Run:
    """Store a new run, and leave its questions to the caller."""
    run = Run(0, plan, house, secrets.randbits(62), length).begin(now)
    row = {
        "person_id": person_id,
        "mode": plan.mode,
        "plan": codec.plan_text(plan),
        "plan_identity": plan.identity,
        "rulebook": run_rows.keep_rulebook(sql, house),
        "seed": run.seed,
        "length": length,
        "started_at": now,
        "touched_at": now,
        "device_name": device_name,
        **run_rows.progress_of(run),
    }
    return replace(run, id=sql.execute(insert(runs).returning(runs.c.id), row).scalar_one())


def look(db: Database, actor: Person, run_id: int) -> Turn:
    """Return what its trainee is about to be shown. It writes only for an exam or a marked time."""
    now = db.now()
    with db.reading() as sql:
        run = own_run(sql, actor, run_id, now)
        if run.show(now) == run and not run.was_cut_short(now):
            return turn_of(sql, run, now)
    with db.writing() as sql:
        run = own_run(sql, actor, run_id, now := db.now(), lock=True)
        return turn_of(sql, keep_shown(sql, run, now), now)


def find(db: Database, actor: Person, run_id: int, *, led: bool = False) -> Run:
    """Read the actor's run. Unlike `look`, this leaves an exam's clock alone."""
    with db.reading() as sql:
        return own_run(sql, actor, run_id, db.now(), led=led)


def latest_mocks(db: Database, actor: Person, most: int) -> list[tuple[int, datetime]]:
    """List the id and time of the actor's finished mocks, latest first, bar any given up."""
    mine = select(runs.c.id, runs.c.touched_at).filter_by(person_id=actor.id, mode=Mode.MOCK)
    finished = mine.where(~runs.c.ended, ~unfinished(db.now())).order_by(runs.c.id.desc())
    with db.reading() as sql:
        return [(row.id, row.touched_at) for row in sql.execute(finished.limit(most))]


def keep_shown(sql: Connection, run: Run, now: datetime) -> Run:
    run = keep_roll_cut_short(sql, run, now)
    if (shown := run.show(now)) == run:
        return run
    begins = run.unseen_since and not shown.unseen_since
    return run_rows.keep_progress(sql, shown, **({"started_at": now} if begins else {}))


def keep_roll_cut_short(sql: Connection, run: Run, now: datetime) -> Run:
    """Store the work that was saved on a roll, if an audition has ended in the middle of it."""
    if not (run.was_cut_short(now) and (roll := run_rows.find_question(sql, run.id, run.number))):
        return run
    owner = sql.execute(select(runs.c.person_id).where(runs.c.id == run.id)).scalar_one()
    answers, at = score_so_far(roll, run.log), min(run.ends_at or now, now)
    run_rows.keep_attempts(sql, owner, run, answers, at)
    for each in answers:
        run = run.answer(each.right)
    for_good = run.ended or run.plan.rules.closes_the_rest
    return run_rows.keep_progress(sql, replace(run, ended=for_good), touched_at=at)


def start_clock(db: Database, actor: Person, run_id: int) -> Turn:
    now = db.now()
    with db.writing() as sql:
        run = lock_server_run(sql, actor, run_id, now)
        return turn_of(sql, run_rows.keep_progress(sql, run.start_clock(now)), now)


def abandon(db: Database, actor: Person, run_id: int) -> None:
    """End a run early. Its answers stay."""
    now = db.now()
    with db.writing() as sql:
        run = own_run(sql, actor, run_id, now, lock=True).abandon(now)
        keep_roll_cut_short(sql, run_rows.keep_progress(sql, run), now)


def own_run(
    sql: Connection,
    actor: Person,
    run_id: int,
    now: datetime,
    *,
    lock: bool = False,
    led: bool = False,
) -> Run:
    """Read the actor's run, if it is open to them. A live round's needs `led`."""
    mine = {"run": run_id, "person": actor.id}
    row = sql.execute(_OWN_RUN_LOCKED if lock else _OWN_RUN, mine).first()
    if not row or (run := run_rows.run_from(row)).plan.rules.is_led != led:
        raise NotAllowedError("This practice is not yours.")
    if run.ended:
        require_not_stopped(sql, run.id)
    if run.plan.rules.closes_the_rest:
        require_exam_not_paused(sql, actor, run.id)
    if not run.plan.rules.closes_the_rest or run.is_over(now):
        require_no_open_exam(sql, actor, now)
    return run


def lock_server_run(sql: Connection, actor: Person, run_id: int, now: datetime) -> Run:
    """Lock the actor's run for its next step."""
    return server_run(sql, actor, run_id, now, lock=True)


def server_run(
    sql: Connection, actor: Person, run_id: int, now: datetime, *, lock: bool = False
) -> Run:
    """Read the actor's run, and refuse one whose steps a device takes."""
    run = own_run(sql, actor, run_id, now, lock=lock)
    if run.plan.is_dealt_ahead:
        raise RefusedError("This page is out of date. Reload it to carry on.")
    return run


def turn_of(sql: Connection, run: Run, now: datetime) -> Turn:
    if run.is_over(now):
        return Turn(run, now, summary=_summary(sql, run))
    if run.awaits_start or run.plan.is_dealt_ahead:
        return Turn(run, now)
    return Turn(run, now, run_rows.find_question(sql, run.id, run.number))


def _summary(sql: Connection, run: Run) -> Summary:
    answers = run_rows.attempts_where(sql, attempts.c.run_id == run.id)
    rules = run.plan.rules
    skipped = {}
    if run.plan.pace and len(answers) < run.answered:  # a hand that was dealt step by step
        reached = enumerate(run_rows.find_questions(sql, run.id, 1, run.answered), 1)
        given = {attempt.number for attempt in answers}
        skipped = {number: question for number, question in reached if number not in given}
    out_of = run.length if run.length and rules.is_marked else len(answers) + len(skipped)
    best = best_of(sql, run, runs.c.id < run.id) if rules.keeps_a_best else None
    return Summary(answers, out_of, best, skipped)


def best_of(sql: Connection, run: Run, *among: ColumnElement[bool]) -> int | None:
    """Find the most right in any run of the same person, plan and rules."""
    owner = select(runs.c.person_id).where(runs.c.id == run.id).correlate(None).scalar_subquery()
    best: int | None = sql.scalar(
        select(func.max(runs.c.right))
        .join(rulebooks)
        .where(runs.c.person_id == owner, runs.c.plan_identity == run.plan.identity)
        .where(rulebooks.c.identity == run.house.identity, *among)
    )
    return best


def resumable(actor: Person, plan: Plan, house: House, now: datetime) -> Select[int]:
    """Select the latest run of this plan under this house that is unfinished or owes its result.

    One that has been begun outlasts a change of the house's name, and a mock, whose clock is
    running, a change of its rules too. Any other starts again, under the house as it now stands.
    """
    same_rules, same_name = rulebooks.c.identity == house.identity, rulebooks.c.name == house.name
    fits = same_rules & same_name
    if rests_after := plan.rules.rests_after:
        fits &= runs.c.touched_at > now - rests_after
    else:
        outlasts = same_rules | same_name if plan.mode is Mode.MOCK else same_rules
        fits |= outlasts & (runs.c.answered > 0)
    mine = (runs.c.person_id == actor.id, runs.c.plan_identity == plan.identity)
    is_open = unfinished(now) | (runs.c.owes_result & ~runs.c.ended)
    is_ours = runs.c.device_name.is_(None)  # a device's own run may have more answers to come
    is_free = ~exists().where(tries.c.run_id == runs.c.id)  # an assignment resumes its own
    if plan.rules.is_a_hand:  # one with no length only deals a pocket's hands
        fits &= runs.c.length.is_not(None)
    if plan.mode is not Mode.LESSON:  # which is the same lesson wherever it is opened
        is_free &= ~exists().where(day_parts.c.run_id == runs.c.id)
    return select(func.max(runs.c.id)).join(rulebooks).where(*mine, fits, is_open, is_ours, is_free)
