"""What only a dealt hand has: dice that move on, and a replay once it is over."""

from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection, func, select

from trainer.errors import RefusedError
from trainer.quiz.answers.next_job import NextJob
from trainer.quiz.question import Question
from trainer.quiz.run import Run
from trainer.quiz.summary import Attempt
from trainer.school.access.people import Person
from trainer.school.practice.runs import Turn, own_run, turn_of
from trainer.school.storage import run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.practice import attempts


def move_the_dice_on(db: Database, actor: Person, run_id: int, number: int) -> Turn:
    """Leave the rest of a paced roll unanswered. Asking again changes nothing."""
    now = db.now()
    with db.writing() as sql:
        run = own_run(sql, actor, run_id, now, lock=True)
        if not run.plan.pace:
            raise RefusedError("These dice wait for the dealer.")
        up = run_rows.find_question(sql, run.id, number)
        if not (up and run.can_answer(number, now)) or run.correcting:
            return replace(turn_of(sql, run, now), too_late=True)
        return turn_of(sql, skip_the_roll(sql, run, up, now), now)


def skip_the_roll(sql: Connection, run: Run, up: Question, now: datetime) -> Run:
    last = _end_of_roll(sql, run, up, step=1)
    return run_rows.keep_progress(sql, run.skip_past(last).present(now), touched_at=now)


def is_past_the_pace(
    sql: Connection, run: Run, up: Question, claimed: int | None, now: datetime
) -> bool:
    """Tell whether an answer in an assigned hand comes after its roll's time has run out.

    The pad moves the dice on by itself, but a reload starts its clock again.
    """
    plan = run.plan
    if not (plan.pace and plan.is_against_the_clock and up.scene.roll) or run.correcting:
        return False
    first = _end_of_roll(sql, run, up, step=-1)
    earlier = select(func.sum(attempts.c.millis)).filter_by(run_id=run.id)
    spent: int = sql.scalar(earlier.where(attempts.c.number >= first)) or 0
    return spent + (run.time_taken(claimed, now) or 0) > 1000 * plan.pace


def is_priced_already(sql: Connection, run: Run, up: Question) -> bool:
    """Tell whether an early Next roll has been charged, in this roll, with the bets now left."""
    if not isinstance(up.kind, NextJob):
        return False
    since = attempts.c.number >= _end_of_roll(sql, run, up, step=-1)
    misses = run_rows.attempts_where(sql, attempts.c.run_id == run.id, since, ~attempts.c.right)
    return any(isinstance(m.question.kind, NextJob) and (m.overpaid or m.shorted) for m in misses)


def _end_of_roll(sql: Connection, run: Run, up: Question, step: int) -> int:
    """Find a roll's last question, or going backwards, its first since the dice landed."""
    number = run.number
    while question := run_rows.find_question(sql, run.id, number + step):
        if question.roll_number != up.roll_number or (step < 0 and not question.scene.roll):
            break
        number += step
    return number


def step_in(
    db: Database, actor: Person, run_id: int, number: int
) -> tuple[Run, Question, Attempt | None]:
    """Read one step of the trainee's own finished hand, with their answer if they gave one."""
    now = db.now()
    with db.reading() as sql:
        run = own_run(sql, actor, run_id, now)
        question = run_rows.find_question(sql, run.id, number)
        if not (question and run.plan.rules.is_a_hand and run.is_over(now)):
            raise RefusedError("Only a finished hand can be replayed.")
        this = (attempts.c.run_id == run.id, attempts.c.number == number)
        return run, question, next(iter(run_rows.attempts_where(sql, *this)), None)
