"""Storing an answer, and taking those of a run that the server asks one question at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from trainer.errors import RefusedError
from trainer.quiz.answers.roll import work_of
from trainer.quiz.dealing import Asked, deal_next
from trainer.quiz.drill import Catalogue
from trainer.quiz.grading import Scored, Verdict, grade
from trainer.quiz.hand import is_a_roll, not_in, score_roll
from trainer.quiz.learner.chooser import RECENT
from trainer.quiz.learner.mastery import Rating, credit
from trainer.quiz.question import Question
from trainer.quiz.roll.log import read_log
from trainer.quiz.run import LINE_MS, Run
from trainer.quiz.stats import counted_time
from trainer.school.access.people import Person
from trainer.school.practice import hands, learning, totals
from trainer.school.practice.limits import require_room_for_answer
from trainer.school.practice.runs import Turn, keep_shown, lock_server_run, server_run, turn_of
from trainer.school.storage import run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.practice import attempts

_OF_RUN = attempts.c.run_id == bindparam("run")
_TYPED = select(attempts.c.typed).where(_OF_RUN, attempts.c.number == bindparam("number"))
_SINCE = (
    select(attempts.c.drill, attempts.c.problem)
    .where(_OF_RUN, attempts.c.number > bindparam("number"))
    .order_by(attempts.c.number)
)


@dataclass(frozen=True)
class Reply:
    number: int
    typed: str
    millis: int | None = None
    receipt: str | None = None


@dataclass(frozen=True)
class Marked:
    question: Question
    verdict: Verdict


def answer(
    db: Database, actor: Person, run_id: int, reply: Reply, catalogue: Catalogue
) -> tuple[Marked | None, Turn]:
    """Grade and store a reply, and return its verdict with the next turn.

    Sending it again changes nothing, and gets the same verdict. There is no verdict in an exam
    or a hand, after time is up, or where another tab answered first.
    """
    now = db.now()
    with db.writing() as sql:
        lock_person(sql, actor.id)  # all of their runs move the same ratings
        run = lock_server_run(sql, actor, run_id, now)
        question = run_rows.find_question(sql, run.id, reply.number)
        is_up = run.can_answer(reply.number, now)
        if not question or not (is_up or _was_taken(sql, run, question, reply)):
            return None, replace(turn_of(sql, keep_shown(sql, run, now), now), too_late=True)
        if is_a_roll(question):
            return None, _work_roll(sql, actor, run, question, reply, catalogue, now)
        if is_up:
            require_room_for_answer(sql, actor, question, reply.typed, now)
        marked = Marked(question, grade(question, reply.typed))
        if is_up:
            run = store_attempt(sql, actor.id, run, reply, marked, catalogue, now)
        return (marked if run.plan.rules.shows_verdicts else None), turn_of(sql, run, now)


def _work_roll(
    sql: Connection,
    actor: Person,
    run: Run,
    roll: Question,
    reply: Reply,
    catalogue: Catalogue,
    now: datetime,
) -> Turn:
    """Store a roll, unless it is stored already, with all the work that any device has saved."""
    if not run.can_answer(reply.number, now):
        return turn_of(sql, keep_shown(sql, run, now), now)
    require_room_for_answer(sql, actor, roll, reply.typed, now)
    typed = hands.log_that_counts(run, reply.typed, now)
    marked = Marked(roll, grade(roll, typed))
    run = store_attempt(sql, actor.id, run, replace(reply, typed=typed), marked, catalogue, now)
    return replace(turn_of(sql, run, now), too_late=bool(not_in(typed, read_log(reply.typed))))


def next_after(
    db: Database, actor: Person, run_id: int, number: int, catalogue: Catalogue
) -> tuple[Run, Question | None]:
    """Return the question after the one that is up, if the run offers it early.

    One that is not yet stored is dealt first, so that only storing it holds up other writers.
    """
    now = db.now()

    def is_offered(run: Run) -> bool:
        return number == run.number and run.offers_next(now)

    with db.reading() as sql:
        if not is_offered(run := server_run(sql, actor, run_id, now)):
            return run, None
        if stored := run_rows.find_question(sql, run.id, number + 1):
            return run, stored
        up = run_rows.find_questions(sql, run.id, number, 1)
        ratings = learning.read_ratings(sql, actor.id)
        dealt = _deal(sql, run.skip_past(number), catalogue, ratings, now, unanswered=up)
    with db.writing() as sql:  # an answer, or another tab, may have come meanwhile
        if not is_offered(run := lock_server_run(sql, actor, run_id, now)):
            return run, None
        if stored := run_rows.find_question(sql, run.id, number + 1):
            return run, stored
        run_rows.keep_questions(sql, run.id, number + 1, [dealt])
        return run, dealt


def hint(db: Database, actor: Person, run_id: int, number: int) -> str:
    """Return the key to the question that is up. Asking is recorded with the answer."""
    now = db.now()
    with db.writing() as sql:
        run = lock_server_run(sql, actor, run_id, now)
        question = run_rows.find_question(sql, run.id, number)
        if not (run.can_hint(number) and question and question.key):
            raise RefusedError("There is no key for this one.")
        run_rows.keep_progress(sql, run.hint())
        return question.key


def _was_taken(sql: Connection, run: Run, question: Question, reply: Reply) -> bool:
    """Tell whether this is the stored answer over again."""
    stored = sql.scalar(_TYPED, {"run": run.id, "number": reply.number})
    if stored and is_a_roll(question):
        return not not_in(stored, read_log(reply.typed))
    return bool(stored == reply.typed)


def store_attempt(
    sql: Connection,
    person_id: int,
    run: Run,
    reply: Reply,
    marked: Marked,
    catalogue: Catalogue,
    now: datetime,
) -> Run:
    """Store the answer to the question that is up, and deal the next."""
    ratings, first = learning.read_ratings(sql, person_id), run.number
    run = record(sql, person_id, run, reply, marked, catalogue, ratings, now)
    totals.count_in(sql, person_id, run.id, first)
    # A miss is read first, and a live round waits for its leader: the pad then looks again.
    if (marked.verdict.right or run.plan.is_a_hand) and not run.plan.rules.is_led:
        run = run.present(now)
    run = replace(run, owes_result=False) if run.is_over(now) else run
    run_rows.keep_progress(sql, run, touched_at=now)
    if not run.is_over(now) and not run_rows.find_question(sql, run.id, run.number):
        following = _deal(sql, run, catalogue, ratings, now)
        run_rows.keep_questions(sql, run.id, run.number, [following])
    return run


def _deal(
    sql: Connection,
    run: Run,
    catalogue: Catalogue,
    ratings: dict[str, Rating],
    now: datetime,
    unanswered: Sequence[Question] = (),
) -> Question:
    recent = asked_since(sql, run.id, 0 if run.plan.paper else run.answered - RECENT)
    recent += [Asked(each.drill, each.identity) for each in unanswered]
    return deal_next(run, catalogue, ratings, recent, now)


def record(
    sql: Connection,
    person_id: int,
    run: Run,
    reply: Reply,
    marked: Marked,
    catalogue: Catalogue,
    ratings: dict[str, Rating],
    now: datetime,
) -> Run:
    """Store an answer, or a roll and its jobs, and move `ratings` with each.

    The run that results is not yet stored, and the answers are not yet in the totals.
    """
    question, hinted = marked.question, run.hinted == run.number
    if is_a_roll(question):
        answers = score_roll(question, reply.typed, run.plan.pace, run.millis_up(now) - LINE_MS)
    else:
        answers = [marked.verdict.scored(question, reply.typed, run.time_taken(reply.millis, now))]
    run_rows.keep_attempts(sql, person_id, run, answers, now, reply.receipt)

    for each in answers:
        # A rating or a review would give an exam's verdicts away, so exams have none.
        if run.plan.rules.is_practice:
            _rate(sql, person_id, run, each, catalogue, ratings, now, hinted=hinted)
        run = run.answer(each.right)
    return run


def _rate(
    sql: Connection,
    person_id: int,
    run: Run,
    scored: Scored,
    catalogue: Catalogue,
    ratings: dict[str, Rating],
    now: datetime,
    *,
    hinted: bool,
) -> None:
    question = scored.question
    is_prompted = is_a_roll(question) and work_of(question).leads  # so it says nothing of order
    if is_prompted or not (drill := catalogue.get(question.drill)):
        return
    earned = credit(scored.right, counted_time(scored.millis), run.plan.par(drill), hinted=hinted)
    rating = ratings.get(drill.name, Rating())
    ratings[drill.name] = learning.learn(sql, person_id, run, question, rating, earned, now)
    if run.plan.rules.sets_ratings:
        learning.place_in_unit(sql, person_id, run, drill.unit, catalogue, now)


def asked_since(sql: Connection, run_id: int, number: int) -> list[Asked]:
    return [Asked(*row) for row in sql.execute(_SINCE, {"run": run_id, "number": number})]
