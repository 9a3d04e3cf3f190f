"""Runs, questions and attempts, to and from their rows."""

from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    and_,
    bindparam,
    insert,
    select,
    update,
)

from trainer.craps.house.rules import House
from trainer.quiz.grading import Scored
from trainer.quiz.hand import with_jobs
from trainer.quiz.plan import Form
from trainer.quiz.question import Question
from trainer.quiz.run import Run
from trainer.quiz.summary import Attempt
from trainer.school.storage.codec import (
    house_from,
    house_text,
    plan_from,
    question_from,
    question_text,
)
from trainer.school.storage.database import upsert
from trainer.school.storage.tables.houses import rulebooks
from trainer.school.storage.tables.practice import attempts, questions, runs

_UPDATE_RUN = update(runs).where(runs.c.id == bindparam("run"))
_STORE_ATTEMPT = insert(attempts)
_ONE_QUESTION = select(questions.c.question).where(
    questions.c.run_id == bindparam("run"), questions.c.number == bindparam("number")
)

RUNS_WITH_RULES = select(runs, rulebooks.c.rules).join(rulebooks)
ATTEMPTS_AS_SHOWN = (
    select(attempts, questions.c.question, rulebooks.c.rules)
    .join(runs, runs.c.id == attempts.c.run_id)
    .join(rulebooks)
    .join(
        questions,
        and_(questions.c.run_id == attempts.c.run_id, questions.c.number == attempts.c.number),
    )
)


def keep_rulebook(sql: Connection, house: House) -> str:
    row = {"name": house.name, "identity": house.identity, "rules": house_text(house)}
    upsert(sql, rulebooks, fingerprint=house.fingerprint, **row)
    return house.fingerprint


def progress_of(run: Run) -> dict[str, object]:
    """Return the columns that a run's steps change."""
    return {
        "answered": run.answered,
        "right": run.right,
        "hinted": run.hinted,
        "ends_at": run.ends_at,
        "ended": run.ended,
        "unseen_since": run.unseen_since,
        "shown_at": run.shown_at,
        "shown_again_at": run.shown_again_at,
        "log": run.log,
        "owes_result": run.owes_result,
    }


def keep_progress(sql: Connection, run: Run, **more: object) -> Run:
    sql.execute(_UPDATE_RUN, {"run": run.id, **progress_of(run), **more})
    return run


def run_from(row: Row[*tuple[Any, ...]]) -> Run:
    plan, house = plan_from(row.plan), house_from(row.rules)
    progress = (row.length, row.answered, row.right, row.hinted, row.ends_at, row.ended)
    showing = (row.unseen_since, row.shown_at, row.shown_again_at)
    return Run(row.id, plan, house, row.seed, *progress, *showing, row.log, row.owes_result)


def find_run(sql: Connection, run_id: int) -> Run:
    return run_from(sql.execute(RUNS_WITH_RULES.where(runs.c.id == run_id)).one())


def keep_questions(sql: Connection, run_id: int, first: int, dealt: Sequence[Question]) -> None:
    """Store questions from a number on. A roll leaves room after it for its jobs."""
    numbers = accumulate((len(with_jobs(question)) for question in dealt), initial=first)
    rows = [
        {"run_id": run_id, "number": number, "question": question_text(question)}
        for number, question in zip(numbers, dealt, strict=False)
    ]
    sql.execute(insert(questions), rows)


def replace_question(sql: Connection, run_id: int, number: int, text: str) -> None:
    """Replace a question, which must have no answer yet."""
    upsert(sql, questions, run_id=run_id, number=number, question=text)


def find_questions(sql: Connection, run_id: int, first: int, count: int) -> list[Question]:
    found = select(questions.c.question).where(*_stretch(run_id, first, count))
    return list(map(question_from, sql.scalars(found.order_by(questions.c.number))))


def _stretch(run_id: int, first: int, count: int) -> tuple[ColumnElement[bool], ...]:
    return questions.c.run_id == run_id, questions.c.number.between(first, first + count - 1)


def find_question(sql: Connection, run_id: int, number: int) -> Question | None:
    text = sql.execute(_ONE_QUESTION, {"run": run_id, "number": number}).scalar()
    return question_from(text) if text else None


def all_questions(sql: Connection, run_id: int) -> list[Question]:
    texts = select(questions.c.question).where(questions.c.run_id == run_id)
    return [question_from(text) for text in sql.scalars(texts.order_by(questions.c.number))]


def keep_attempts(
    sql: Connection,
    person_id: int,
    run: Run,
    answers: Sequence[Scored],
    now: datetime,
    receipt: str | None = None,
) -> None:
    """Store the answer to the question that is up, and a roll's jobs with their questions."""
    if jobs := [each.question for each in answers[1:]]:
        keep_questions(sql, run.id, run.number + 1, jobs)
    rows = [
        {
            "run_id": run.id,
            "number": number,
            "person_id": person_id,
            "mode": run.plan.mode,
            "drill": each.question.drill,
            "tier": each.question.tier,
            "form": run.plan.form,
            "problem": each.question.identity,
            "typed": each.typed,
            "right": each.right,
            "hinted": run.hinted == run.number,
            "millis": each.millis,
            "slip": each.slip.id if each.slip else None,
            "mispaid": each.mispaid,
            "both_ways": each.both_ways,
            "answered_at": now,
            "receipt": receipt if number == run.number else None,
        }
        for number, each in enumerate(answers, run.number)
    ]
    sql.execute(_STORE_ATTEMPT, rows)


def attempt_from(row: Row[*tuple[Any, ...]]) -> Attempt:
    """Build an attempt from a row of `ATTEMPTS_AS_SHOWN`."""
    shown = (question_from(row.question), house_from(row.rules), Form(row.form))
    marked = (row.typed, row.right, row.hinted, row.millis, row.slip, row.mispaid, row.both_ways)
    return Attempt(row.run_id, row.number, *shown, *marked, row.answered_at)


def attempts_where(sql: Connection, *conditions: ColumnElement[bool]) -> list[Attempt]:
    found = ATTEMPTS_AS_SHOWN.where(*conditions).order_by(attempts.c.run_id, attempts.c.number)
    return [attempt_from(row) for row in sql.execute(found)]
