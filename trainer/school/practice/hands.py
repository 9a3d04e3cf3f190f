"""What only a dealt hand has: dice that move on, and a replay once it is over."""

from dataclasses import replace

from trainer.errors import RefusedError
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
        last = number
        while (q := run_rows.find_question(sql, run.id, last + 1)) and (
            q.roll_number == up.roll_number
        ):
            last += 1
        return turn_of(sql, run_rows.keep_progress(sql, run.skip_past(last), touched_at=now), now)


def step_in(
    db: Database, actor: Person, run_id: int, number: int
) -> tuple[Run, Question, Attempt | None]:
    """One step of the trainee's own finished hand, with their answer if they gave one."""
    now = db.now()
    with db.reading() as sql:
        run = own_run(sql, actor, run_id, now)
        question = run_rows.find_question(sql, run.id, number)
        if not (question and run.plan.rules.is_a_hand and run.is_over(now)):
            raise RefusedError("Only a finished hand can be replayed.")
        this = (attempts.c.run_id == run.id, attempts.c.number == number)
        return run, question, next(iter(run_rows.attempts_where(sql, *this)), None)
