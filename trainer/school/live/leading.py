"""Leading a live round. All of it is in the database, so any process can serve any phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, insert, select, update

from trainer.craps.house.rules import House
from trainer.quiz.drill import Catalogue
from trainer.quiz.grading import Verdict, grade
from trainer.quiz.live_round import LiveRoundState
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.quiz.run import Run
from trainer.quiz.stats import TOO_SLOW_MS
from trainer.school.access.codes import LIVE_CODE_LENGTH, new_code
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import require_instructor
from trainer.school.live import holding
from trainer.school.practice.runs import start
from trainer.school.storage import run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.live_rounds import live_rounds, live_seats
from trainer.school.storage.tables.practice import attempts, runs

_OPEN_FOR = timedelta(hours=4)

ROUNDS = select(live_rounds, runs.c.length, runs.c.shown_at).join_from(live_rounds, runs)


@dataclass(frozen=True)
class PlayerScore:
    name: str
    answered: int
    right: int
    millis: int  # spent on the right ones


@dataclass(frozen=True)
class Room:
    """What the projector may show: nothing in it gives away an answer that is still asked for."""

    id: int
    code: str
    run: Run
    state: LiveRoundState
    shows_leaders: bool
    players: Sequence[PlayerScore]  # the best first
    question: Question | None
    answered: int
    verdicts: Sequence[Verdict]  # on this question, once it is revealed


def open_round(
    db: Database, actor: Person, plan: Plan, house: House, dealt: Sequence[Question]
) -> None:
    """Open a live round, unless the instructor is leading one, so a second tap opens no second."""
    require_instructor(actor)
    now = db.now()
    with db.writing() as sql:
        if _led_by(sql, actor, now):
            return
        code = new_code(LIVE_CODE_LENGTH)
        while sql.scalar(select(live_rounds.c.id).where(live_rounds.c.code == code)):
            code = new_code(LIVE_CODE_LENGTH)
        row = {"code": code, "step": 0, "shows_leaders": False, "closes_at": now + _OPEN_FOR}
        run_id = start(sql, actor.id, plan, house, dealt, now)
        sql.execute(insert(live_rounds).values(run_id=run_id, **row))


def room_of(db: Database, actor: Person) -> Room | None:
    now = db.now()
    with db.reading() as sql:
        if not (row := _led_by(sql, actor, now)):
            return None
        state = state_from(row, now)
        question = run_rows.find_question(sql, row.run_id, state.number)
        typed = holding.typed_for(sql, state.number, _seated_in(row.id))
        verdicts = [grade(question, each) for each in typed if question and not state.is_asking]
        run, players = run_rows.find_run(sql, row.run_id), _players(sql, row.id, state)
    return Room(
        row.id, row.code, run, state, row.shows_leaders, players, question, len(typed), verdicts
    )


def step_to(db: Database, actor: Person, round_id: int, step: int, catalogue: Catalogue) -> None:
    """Advance a round to `step` only if that is the next, so a repeated tap skips nothing."""
    with db.writing() as sql:
        row = _own_round(sql, actor, round_id)
        if step == row.step + 1 and not state_from(row, db.now()).is_over:
            _change(sql, round_id, step=step)
            holding.release(sql, _seated_in(round_id), catalogue)
            sql.execute(update(runs).filter_by(id=row.run_id).values(shown_at=db.now()))


def show_leaders(db: Database, actor: Person, round_id: int, shown: bool) -> None:
    with db.writing() as sql:
        _change(sql, _own_round(sql, actor, round_id).id, shows_leaders=shown)


def close(db: Database, actor: Person, round_id: int, catalogue: Catalogue) -> None:
    with db.writing() as sql:
        _change(sql, _own_round(sql, actor, round_id).id, closes_at=db.now())
        holding.release(sql, _seated_in(round_id), catalogue)


def release_forgotten_answers(db: Database) -> None:
    """Store the held answers whose round lapsed before their reveal. They move no rating."""
    in_play = select(live_seats.c.run_id).join(
        live_rounds, live_rounds.c.id == live_seats.c.round_id
    )
    with db.writing() as sql:
        holding.release(
            sql, runs.c.id.not_in(in_play.where(live_rounds.c.closes_at > db.now())), {}
        )


def state_from(row: Row[*tuple[Any, ...]], now: datetime) -> LiveRoundState:
    """Build a round's state from a row of `ROUNDS`."""
    return LiveRoundState(row.step, row.length, is_closed=row.closes_at <= now, since=row.shown_at)


def _led_by(sql: Connection, actor: Person, now: datetime) -> Row[*tuple[Any, ...]] | None:
    mine = ROUNDS.where(runs.c.person_id == actor.id, live_rounds.c.closes_at > now)
    return sql.execute(mine.order_by(live_rounds.c.id)).first()


def _own_round(sql: Connection, actor: Person, round_id: int) -> Row[*tuple[Any, ...]]:
    mine = ROUNDS.where(runs.c.person_id == actor.id, live_rounds.c.id == round_id)
    if not (row := sql.execute(mine.with_for_update(of=live_rounds)).first()):
        raise NotAllowedError("That round is not yours to lead.")
    return row


def _seated_in(round_id: int) -> ColumnElement[bool]:
    return runs.c.id.in_(select(live_seats.c.run_id).where(live_seats.c.round_id == round_id))


def _change(sql: Connection, round_id: int, **values: object) -> None:
    sql.execute(update(live_rounds).where(live_rounds.c.id == round_id).values(values))


def _players(sql: Connection, round_id: int, state: LiveRoundState) -> list[PlayerScore]:
    revealed = (attempts.c.run_id == live_seats.c.run_id) & (attempts.c.number <= state.revealed)
    answered = func.count(attempts.c.number)
    took = func.coalesce(attempts.c.millis, TOO_SLOW_MS)
    millis = func.coalesce(func.sum(took).filter(attempts.c.right), 0)
    rows = sql.execute(
        select(live_seats.c.name, answered, answered.filter(attempts.c.right), millis)
        .outerjoin(attempts, revealed)
        .where(live_seats.c.round_id == round_id)
        .group_by(live_seats.c.run_id)
        .order_by(live_seats.c.run_id)
    )
    players = (PlayerScore(*row) for row in rows)
    return sorted(players, key=lambda player: (-player.right, player.millis))
