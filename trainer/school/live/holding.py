"""Holding a live round's answers, unmarked, until their reveal."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, insert, select, union_all

from trainer.quiz.drill import Catalogue
from trainer.quiz.grading import grade
from trainer.school.practice.answers import Marked, Reply, store_attempt
from trainer.school.storage import run_rows
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.live_rounds import held_answers
from trainer.school.storage.tables.practice import attempts, runs


def hold(sql: Connection, run_id: int, reply: Reply, now: datetime) -> None:
    given = {"number": reply.number, "typed": reply.typed, "millis": reply.millis}
    sql.execute(insert(held_answers).values(run_id=run_id, given_at=now, **given))


def typed_for(sql: Connection, number: int, *whose: ColumnElement[bool]) -> list[str]:
    """List what some runs gave for a question, whether it is held or marked."""
    found = (
        select(table.c.typed).join(runs).where(table.c.number == number, *whose)
        for table in (held_answers, attempts)
    )
    return list(sql.scalars(union_all(*found)))


def release(sql: Connection, whose: ColumnElement[bool], catalogue: Catalogue) -> None:
    """Mark the answers that are held for some runs, and store each as of when it was given."""
    waiting = select(held_answers, runs.c.person_id).join(runs).where(whose)
    for row in sql.execute(waiting.order_by(runs.c.person_id)).all():
        lock_person(sql, row.person_id)
        this = delete(held_answers).filter_by(run_id=row.run_id, number=row.number)
        if not sql.execute(this).rowcount:  # its player was erased, or another process came first
            continue
        run = run_rows.find_run(sql, row.run_id).skip_past(row.number - 1)
        (question,) = run_rows.find_questions(sql, run.id, row.number, 1)
        reply = Reply(row.number, row.typed, row.millis)
        marked = Marked(question, grade(question, row.typed))
        # A guest may have joined an account while this waited for them.
        owner = sql.execute(select(runs.c.person_id).filter_by(id=run.id)).scalar_one()
        store_attempt(sql, owner, run, reply, marked, catalogue, row.given_at)
