"""Storing an answer, and taking those of a run that the server asks one question at a time."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from sqlalchemy import Connection, bindparam, insert, select

from trainer.errors import RefusedError
from trainer.quiz.dealing import Asked, deal_next
from trainer.quiz.drill import Catalogue
from trainer.quiz.grading import Verdict, grade
from trainer.quiz.learner.chooser import RECENT
from trainer.quiz.learner.mastery import Rating, credit
from trainer.quiz.question import Question
from trainer.quiz.run import Run
from trainer.quiz.stats import counted_time
from trainer.school.access.people import Person
from trainer.school.practice import hands, learning, totals
from trainer.school.practice.limits import require_room_for_answer
from trainer.school.practice.runs import Turn, keep_shown, lock_server_run, turn_of
from trainer.school.storage import run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.practice import attempts

_STORE = insert(attempts)
_OF_RUN = attempts.c.run_id == bindparam("run")
_STORED = select(attempts.c.typed, attempts.c.right).where(
    _OF_RUN, attempts.c.number == bindparam("number")
)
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

    Sending it again changes nothing, and gets the same verdict. There is no verdict in an exam,
    after time is up, or where another tab answered first.
    """
    now = db.now()
    with db.writing() as sql:
        lock_person(sql, actor.id)  # all of their runs move the same ratings
        run = lock_server_run(sql, actor, run_id, now)
        question = run_rows.find_question(sql, run.id, reply.number)
        is_up = run.can_answer(reply.number, now)
        if not question or not (is_up or _was_taken(sql, run, question, reply)):
            return None, replace(turn_of(sql, keep_shown(sql, run, now), now), too_late=True)
        if is_up:
            require_room_for_answer(sql, actor, reply.typed, now)
        marked = Marked(question, grade(question, reply.typed))
        if is_up and hands.is_past_the_pace(sql, run, question, reply.millis, now):
            moved_on = hands.skip_the_roll(sql, run, question, now)
            return None, replace(turn_of(sql, moved_on, now), too_late=True)
        if is_up and marked.verdict.right and run.plan.is_a_hand:
            _follow_their_order(sql, run, marked)
        if is_up and run.correcting:
            run = run_rows.keep_progress(sql, run.answer(marked.verdict.right).present(now))
        elif is_up:
            run = store_attempt(sql, actor.id, run, reply, marked, catalogue, now)
        return (marked if run.plan.rules.shows_verdicts else None), turn_of(sql, run, now)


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


def _follow_their_order(sql: Connection, run: Run, marked: Marked) -> None:
    question, ahead = marked.question, partial(run_rows.find_questions, sql, run.id, run.number + 1)
    if following := question.kind.reordered(question, marked.verdict.given, ahead):
        run_rows.replace_questions(sql, run.id, run.number + 1, following)


def _was_taken(sql: Connection, run: Run, question: Question, reply: Reply) -> bool:
    """Tell whether this is the stored answer over again, or the correction that followed it."""
    if not (stored := sql.execute(_STORED, {"run": run.id, "number": reply.number}).first()):
        return False
    was_corrected = run.plan.rules.corrects_misses and not stored.right
    return stored.typed == reply.typed or (was_corrected and grade(question, reply.typed).right)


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
    ratings = learning.read_ratings(sql, person_id)
    run = record(sql, person_id, run, reply, marked, catalogue, ratings, now)
    # A miss is read first, and a live round waits for its leader: the pad then looks again.
    if marked.verdict.right and not run.plan.rules.is_led:
        run = run.present(now)
    run_rows.keep_progress(sql, run, touched_at=now)
    if not run.is_over(now) and not run_rows.find_question(sql, run.id, run.number):
        recent = asked_since(sql, run.id, 0 if run.plan.paper else run.answered - RECENT)
        following = deal_next(run, catalogue, ratings, recent, now)
        run_rows.keep_questions(sql, run.id, run.number, [following])
    return run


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
    """Store an attempt, and move `ratings` with it. The run that results is not yet stored."""
    question, verdict = marked.question, marked.verdict
    millis, hinted = run.time_taken(reply.millis, now), run.hinted == run.number
    if (verdict.mispaid or verdict.both_ways) and hands.is_priced_already(sql, run, question):
        verdict = replace(verdict, mispaid=0, both_ways=0)
    row = {
        "run_id": run.id,
        "number": run.number,
        "person_id": person_id,
        "mode": run.plan.mode,
        "drill": question.drill,
        "tier": question.tier,
        "form": run.plan.form,
        "problem": question.identity,
        "typed": reply.typed,
        "right": verdict.right,
        "hinted": hinted,
        "millis": millis,
        "slip": verdict.slip.id if verdict.slip else None,
        "mispaid": verdict.mispaid,
        "both_ways": verdict.both_ways,
        "answered_at": now,
        "receipt": reply.receipt,
    }
    sql.execute(_STORE, row)

    # A rating, a review or a total would give an exam's verdicts away, so exams leave them alone.
    if run.plan.rules.is_practice and (drill := catalogue.get(question.drill)):
        earned = credit(verdict.right, counted_time(millis), run.plan.par(drill), hinted=hinted)
        rating = ratings.get(drill.name, Rating())
        ratings[drill.name] = learning.learn(sql, person_id, run, question, rating, earned, now)
        if run.plan.rules.sets_ratings:
            learning.place_in_unit(sql, person_id, run, drill.unit, catalogue, now)
    if run.plan.rules.is_practice:
        totals.count_in(sql, person_id, question.drill, verdict.right, millis, now)
    return run.answer(verdict.right)


def asked_since(sql: Connection, run_id: int, number: int) -> list[Asked]:
    return [Asked(*row) for row in sql.execute(_SINCE, {"run": run_id, "number": number})]
