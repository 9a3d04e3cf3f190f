"""What only a dealt hand has: a log that is saved as it grows, a pace, and a replay."""

from dataclasses import replace
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, select

from trainer.errors import RefusedError
from trainer.quiz.hand import is_a_roll, merged
from trainer.quiz.question import Question
from trainer.quiz.roll.log import read_log
from trainer.quiz.run import LINE_MS, Run
from trainer.quiz.summary import Attempt
from trainer.school.access.people import Person
from trainer.school.practice.runs import keep_roll_cut_short, lock_server_run, own_run
from trainer.school.storage import run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.practice import attempts, runs


def rolls_ahead(sql: Connection, run: Run) -> list[Question]:
    """List the rolls that are still to be worked. Jobs are stored only once they are answered."""
    return run_rows.find_questions(sql, run.id, run.number, (run.length or 0) - run.answered)


def save_log(db: Database, actor: Person, run_id: int, number: int, typed: str) -> None:
    """Save the work so far on the roll that is up. Work that comes too late changes nothing."""
    now = db.now()
    with db.writing() as sql:
        run = lock_server_run(sql, actor, run_id, now)
        if not run.can_answer(number, now):
            return
        if not ((up := run_rows.find_question(sql, run.id, number)) and is_a_roll(up)):
            raise RefusedError("Only a roll has a log to save.")
        run_rows.keep_progress(sql, replace(run, log=log_that_counts(run, typed, now)))


def log_that_counts(run: Run, typed: str, now: datetime) -> str:
    """Add to the saved log whatever in a device's was done within the pace, and came in time."""
    sent = read_log(typed)
    if pace := run.plan.pace:
        is_late = run.millis_up(now) > 1000 * pace + LINE_MS
        sent = () if is_late else tuple(each for each in sent if each.millis <= 1000 * pace)
    return merged(run.log, sent)


def store_rolls_cut_short(db: Database, *which: ColumnElement[bool]) -> None:
    """Store the last roll of each audition whose time ran out with nobody there to see it."""
    waiting = select(runs.c.id).where(runs.c.log != "", runs.c.ends_at <= db.now(), *which)
    with db.reading() as sql:
        if not sql.scalar(waiting):
            return
    with db.writing() as sql:
        for run_id in sql.scalars(waiting.order_by(runs.c.id).with_for_update()).all():
            keep_roll_cut_short(sql, run_rows.find_run(sql, run_id), db.now())


def step_in(
    db: Database, actor: Person, run_id: int, number: int
) -> tuple[Run, Question, Attempt | None]:
    """Read a roll or a job of the trainee's own finished hand, with any answer that they gave."""
    now = db.now()
    with db.reading() as sql:
        run = own_run(sql, actor, run_id, now)
        question = run_rows.find_question(sql, run.id, number)
        if not (question and run.plan.rules.is_a_hand and run.is_over(now)):
            raise RefusedError("Only a finished hand can be replayed.")
        this = (attempts.c.run_id == run.id, attempts.c.number == number)
        return run, question, next(iter(run_rows.attempts_where(sql, *this)), None)
