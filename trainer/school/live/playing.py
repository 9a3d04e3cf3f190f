"""Playing in a live round. Each player has a run of their own, which follows the instructor."""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count

from sqlalchemy import Connection, bindparam, insert, select, update

from trainer.errors import RefusedError
from trainer.quiz.grading import Verdict, grade
from trainer.quiz.live_round import LiveRoundState
from trainer.quiz.run import LINE_MS, Run, millis_between
from trainer.quiz.stats import marked_time
from trainer.school.access.codes import as_code
from trainer.school.access.people import NotAllowedError, Person, Role
from trainer.school.access.permissions import require_no_open_exam
from trainer.school.live import holding
from trainer.school.live.leading import ROUNDS, state_from
from trainer.school.practice.answers import Reply
from trainer.school.practice.limits import require_room_for_answer
from trainer.school.practice.runs import Turn, own_run, start, turn_of
from trainer.school.storage import run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.live_rounds import live_rounds, live_seats
from trainer.school.storage.tables.practice import runs

MOST_PLAYERS = 300

_SEATS = select(live_seats, runs.c.person_id).join(runs)
_NOT_CLOSED = ROUNDS.where(live_rounds.c.closes_at > bindparam("now"))
_MINE = runs.alias()
_ROUND_OF_SEAT = (
    ROUNDS.add_columns(live_seats.c.name)
    .join_from(live_rounds, live_seats)
    .join_from(live_seats, _MINE)
    .where(_MINE.c.id == bindparam("run"), _MINE.c.person_id == bindparam("person"))
)


@dataclass(frozen=True)
class Seat:
    name: str
    state: LiveRoundState
    turn: Turn
    verdict: Verdict | None = None  # on the question that is up; not to be shown before the reveal


def join(db: Database, actor: Person, typed_code: str) -> int:
    """Join a live round, and return the player's run: the same one, however often they join."""
    now = db.now()
    with db.writing() as sql:
        require_no_open_exam(sql, actor, now)
        named = ROUNDS.where(live_rounds.c.code == as_code(typed_code))
        row = sql.execute(named.with_for_update(of=live_rounds)).first()
        seats = sql.execute(_SEATS.where(live_seats.c.round_id == row.id)).all() if row else []
        if mine := [seat.run_id for seat in seats if seat.person_id == actor.id]:
            return int(mine[0])
        if not row or state_from(row, now).is_over:
            raise RefusedError("No round is open under that code. Check it against the screen.")
        if len(seats) >= MOST_PLAYERS:
            raise RefusedError(f"This round is full: it seats {MOST_PLAYERS}.")
        led = run_rows.find_run(sql, row.run_id)
        dealt = run_rows.all_questions(sql, led.id)
        run_id = start(sql, actor.id, led.plan, led.house, dealt, now)
        name = _free_name(actor, {seat.name for seat in seats})
        sql.execute(insert(live_seats).values(run_id=run_id, round_id=row.id, name=name))
        return run_id


def is_any_round_open(db: Database) -> bool:
    now = db.now()
    with db.reading() as sql:
        rounds = sql.execute(_NOT_CLOSED, {"now": now}).all()
    return any(not state_from(row, now).is_over for row in rounds)


def state_for(db: Database, actor: Person, run_id: int) -> LiveRoundState:
    """Read the state of a player's round in one query, since every phone asks every second."""
    with db.reading() as sql:
        return _name_and_state(sql, actor, run_id, db.now())[1]


def look(db: Database, actor: Person, run_id: int) -> Seat:
    now = db.now()
    with db.reading() as sql:
        seat = _seat(sql, actor, own_run(sql, actor, run_id, now, led=True), now)
    if seat.state.is_asking and not seat.verdict:
        shown = seat.turn.run.present(now)
        times = {"shown_at": shown.shown_at, "shown_again_at": shown.shown_again_at}
        with db.writing() as sql:
            sql.execute(update(runs).filter_by(id=run_id).values(times))
    return seat


def answer(db: Database, actor: Person, run_id: int, reply: Reply) -> Seat:
    """Hold a player's answer for the reveal. Only the first counts, and only before the reveal."""
    now = db.now()
    with db.writing() as sql:
        # The reveal waits for this answer, or else this answer sees the reveal.
        its_round = _ROUND_OF_SEAT.with_for_update(read=True, of=live_rounds)
        sql.execute(its_round, {"run": run_id, "person": actor.id})
        run = own_run(sql, actor, run_id, now, lock=True, led=True)
        seat = _seat(sql, actor, run, now)
        question, is_up = seat.turn.question, seat.state.number == reply.number
        if question and is_up and seat.state.is_asking and not seat.verdict:
            require_room_for_answer(sql, actor, question, reply.typed, now)
            verdict = grade(question, reply.typed)
            # The projector shows the question too, so its time runs whenever the phone looked.
            least = millis_between(seat.state.since or now, now) - LINE_MS
            own = marked_time(seat.turn.run.time_taken(reply.millis, now))
            holding.hold(sql, run.id, replace(reply, millis=marked_time(max(own, least))), now)
            return replace(seat, verdict=verdict)
        is_counted = _typed(sql, run, reply.number) == reply.typed
        return replace(seat, turn=replace(seat.turn, too_late=not is_counted))


def _seat(sql: Connection, actor: Person, run: Run, now: datetime) -> Seat:
    name, state = _name_and_state(sql, actor, run.id, now)
    if state.is_over:
        return Seat(name, state, turn_of(sql, replace(run, ended=True), now))
    # Questions that went by unanswered leave gaps in the run's numbers.
    following = run.skip_past(max(state.number - 1, 0))
    if run.shown_at and state.since and run.shown_at >= state.since:
        following = replace(run, answered=following.answered)
    question = run_rows.find_question(sql, run.id, state.number)
    typed = _typed(sql, run, state.number)
    verdict = grade(question, typed) if question and typed is not None else None
    return Seat(name, state, Turn(following, now, question), verdict)


def _name_and_state(
    sql: Connection, actor: Person, run_id: int, now: datetime
) -> tuple[str, LiveRoundState]:
    if not (row := sql.execute(_ROUND_OF_SEAT, {"run": run_id, "person": actor.id}).first()):
        raise NotAllowedError("You are not in this round.")
    return row.name, state_from(row, now)


def _typed(sql: Connection, run: Run, number: int) -> str | None:
    return next(iter(holding.typed_for(sql, number, runs.c.id == run.id)), None)


def _free_name(actor: Person, taken: set[str]) -> str:
    if actor.role is not Role.GUEST and actor.name not in taken:
        return actor.name
    stem, first = ("Guest", 1) if actor.role is Role.GUEST else (actor.name, 2)
    return next(name for number in count(first) if (name := f"{stem} {number}") not in taken)
