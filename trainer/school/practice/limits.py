"""Bounds on what one answer, and one guest, can store."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, func, select

from trainer.errors import RefusedError
from trainer.quiz.hand import is_a_roll
from trainer.quiz.question import Question
from trainer.school.access.people import Person, Role
from trainer.school.storage.tables.practice import attempts, runs

LONGEST_ANSWER = 1000  # characters; marking every bet on a full table takes a few hundred
GUEST_ANSWERS_A_DAY = 5000
GUEST_RUNS_A_DAY = 300

_A_DAY = timedelta(days=1)
_ANSWERS = select(func.count()).where(
    attempts.c.person_id == bindparam("person"),
    attempts.c.answered_at >= bindparam("start"),
    attempts.c.answered_at < bindparam("end"),
)
_RUNS = select(func.count()).where(
    runs.c.person_id == bindparam("person"),
    runs.c.started_at >= bindparam("start"),
    runs.c.started_at < bindparam("end"),
    runs.c.device_name.is_(None),  # each of those has an answer, and answers are bounded
)


def require_room_for_answer(
    sql: Connection, actor: Person, question: Question, typed: str, at: datetime
) -> None:
    """Refuse an answer that is too long, or a guest's that is one too many for its day."""
    if len(typed) > LONGEST_ANSWER and not is_a_roll(question):  # a log has limits of its own
        raise RefusedError(f"An answer can be at most {LONGEST_ANSWER:,} characters long.")
    if actor.role is not Role.GUEST:
        return
    if sql.execute(_ANSWERS, _day_of(actor, at)).scalar_one() >= GUEST_ANSWERS_A_DAY:
        raise RefusedError(f"A guest can store at most {GUEST_ANSWERS_A_DAY:,} answers a day.")


def require_room_for_run(sql: Connection, actor: Person, now: datetime) -> None:
    if actor.role is not Role.GUEST:
        return
    if sql.execute(_RUNS, _day_of(actor, now)).scalar_one() >= GUEST_RUNS_A_DAY:
        raise RefusedError(f"A guest can start at most {GUEST_RUNS_A_DAY} rounds or games a day.")


def _day_of(actor: Person, at: datetime) -> dict[str, object]:
    start = at.replace(hour=0, minute=0, second=0, microsecond=0)
    return {"person": actor.id, "start": start, "end": start + _A_DAY}
