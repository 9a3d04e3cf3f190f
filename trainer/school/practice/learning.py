"""What is kept about a learner between runs: ratings, and misses that are to come back."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from itertools import cycle, islice
from random import Random

from sqlalchemy import Connection, and_, bindparam, delete, or_, select, update

from trainer.craps.house.rules import House
from trainer.quiz.drill import Catalogue, Deal
from trainer.quiz.hand import is_a_roll
from trainer.quiz.learner.mastery import Rating, credit
from trainer.quiz.learner.placement import passed_over, placed
from trainer.quiz.learner.record import Record
from trainer.quiz.question import Question
from trainer.quiz.run import Run
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_sight_of
from trainer.school.practice.moving import read_placement
from trainer.school.sets.catalogue import is_outdated, may_practice
from trainer.school.storage.codec import question_from
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.practice import (
    attempts,
    lessons_read,
    questions,
    ratings,
    reviews,
)

_A_LATER_DAY = timedelta(hours=14)  # longer than a day's classes, and over by the next morning
MISSES_IN_A_ROUND = 20
_REVIEW_EVERY = 5

_RATINGS = select(*ratings.c["drill", "strength", "answers", "last_seen"]).where(
    ratings.c.person_id == bindparam("person")
)
_LESSONS = select(*lessons_read.c["unit", "read_at"]).filter_by(person_id=bindparam("person"))
_UNDER_A_HOUSE = and_(
    reviews.c.person_id == bindparam("person"), reviews.c.house_identity == bindparam("house")
)
_THIS_REVIEW = and_(_UNDER_A_HOUSE, reviews.c.problem == bindparam("asked"))
_REVIEW = select(reviews.c.due_at, reviews.c.mended).where(_THIS_REVIEW)
_MISSED = (
    select(questions.c.question)
    .join(
        reviews,
        and_(reviews.c.run_id == questions.c.run_id, reviews.c.number == questions.c.number),
    )
    .where(_UNDER_A_HOUSE, may_practice(bindparam("person"), reviews.c.drill))
)
_DUE = (
    _MISSED.where(reviews.c.due_at <= bindparam("now"), reviews.c.drill.in_(bindparam("drills")))
    .where(reviews.c.problem.not_in(bindparam("but")))
    .order_by(reviews.c.due_at)
    .limit(1)
)


def ratings_of(db: Database, actor: Person, person_id: int) -> dict[str, Rating]:
    with db.reading() as sql:
        require_sight_of(sql, actor, person_id)
        return read_ratings(sql, person_id)


def my_misses(db: Database, actor: Person, house: House) -> list[Question]:
    """List the latest misses under a house that are not yet put right, or are due to come back."""
    wanted = or_(~reviews.c.mended, reviews.c.due_at <= db.now())
    latest = _MISSED.where(wanted).order_by(reviews.c.due_at.desc())
    mine = {"person": actor.id, "house": house.identity}
    with db.reading() as sql:
        return [question_from(text) for text in sql.scalars(latest.limit(MISSES_IN_A_ROUND), mine)]


def misses_due(
    sql: Connection, person_id: int, house: House, until: datetime
) -> list[tuple[str, datetime]]:
    """List the misses that are due by a time, each as its skill and when it was missed."""
    due = select(reviews.c.drill, reviews.c.due_at).where(_UNDER_A_HOUSE, reviews.c.due_at <= until)
    rows = sql.execute(
        due.order_by(reviews.c.due_at), {"person": person_id, "house": house.identity}
    )
    return [(skill, due_at - _A_LATER_DAY) for skill, due_at in rows]


def deal_misses(
    db: Database,
    actor: Person,
    house: House,
    skills: Sequence[str],
    count: int,
    catalogue: Catalogue,
) -> list[Question]:
    """Deal the due misses of some skills. New questions stand in for any since practiced away."""
    mine = {"person": actor.id, "house": house.identity, "now": db.now()}
    with db.reading() as sql:
        due = sql.scalars(_DUE.limit(count), mine | {"drills": skills, "but": []})
        dealt = list(map(question_from, due))
    for skill in islice(cycle(skills), count - len(dealt)):
        asked = {question.identity for question in dealt}
        dealt.append(catalogue[skill].ask_new(Deal(house, Random()), asked))
    return dealt


def my_record(db: Database, actor: Person, catalogue: Catalogue) -> Record:
    with db.reading() as sql:
        return read_record(sql, actor.id, catalogue)


def read_record(sql: Connection, person_id: int, catalogue: Catalogue) -> Record:
    done: dict[str, datetime] = dict(sql.execute(_LESSONS, {"person": person_id}).all())
    skipped = passed_over(read_placement(sql, person_id, catalogue), catalogue)
    return Record(read_ratings(sql, person_id), done, skipped)


def read_ratings(sql: Connection, person_id: int) -> dict[str, Rating]:
    rows = sql.execute(_RATINGS, {"person": person_id}).all()
    return {drill: Rating(*rating) for drill, *rating in rows}


def keep_rating(sql: Connection, person_id: int, drill: str, rating: Rating) -> None:
    upsert(sql, ratings, person_id=person_id, drill=drill, **vars(rating))


def due_review(
    sql: Connection, person_id: int, run: Run, now: datetime, but: Collection[str] = ()
) -> Question | None:
    """Find an earlier day's miss, if it is this run's turn for one, skipping problems in `but`."""
    plan = run.plan
    if not plan.follows_the_trainee or run.number % _REVIEW_EVERY:
        return None
    mine = {"person": person_id, "house": run.house.identity}
    text = sql.scalar(_DUE, mine | {"now": now, "drills": plan.drills, "but": list(but)})
    return question_from(text) if text else None


def learn(
    sql: Connection,
    person_id: int,
    run: Run,
    asked: Question,
    rating: Rating,
    earned: float | None,
    now: datetime,
) -> Rating:
    """Note a miss or its mending, and move the skill's rating by the credit earned."""
    if earned == 0 and not is_a_roll(asked):  # its jobs come back, each by itself
        _note_miss(sql, person_id, run, asked, now)
    elif _mends_a_fresh_miss(sql, person_id, run, asked, now):
        earned = None  # its figure was just shown, so getting it right proves little
    moved = rating.after(asked.tier, earned, now)
    keep_rating(sql, person_id, asked.drill, moved)
    if moved.is_solid and not (rating.is_solid or run.plan.rules.sets_ratings):
        this = update(ratings).filter_by(person_id=person_id, drill=asked.drill, learned_at=None)
        sql.execute(this.values(learned_at=now))
    return moved


def _note_miss(sql: Connection, person_id: int, run: Run, missed: Question, now: datetime) -> None:
    if is_outdated(sql, missed):  # it would come back with the answer that was corrected
        return
    upsert(
        sql,
        reviews,
        person_id=person_id,
        house_identity=run.house.identity,
        problem=missed.identity,
        run_id=run.id,
        number=run.number,
        drill=missed.drill,
        mended=False,
        due_at=now + _A_LATER_DAY,
    )


def _mends_a_fresh_miss(
    sql: Connection, person_id: int, run: Run, asked: Question, now: datetime
) -> bool:
    """Record a right answer to a missed question, and tell whether it first mends a recent miss.

    A miss is done with only once it is put right on a later day.
    """
    this = {"person": person_id, "house": run.house.identity, "asked": asked.identity}
    if not (review := sql.execute(_REVIEW, this).first()):
        return False
    is_due = review.due_at <= now
    settle = delete(reviews) if is_due else update(reviews).values(mended=True)
    sql.execute(settle.where(_THIS_REVIEW), this)
    return not (is_due or review.mended)


def place_in_unit(
    sql: Connection, person_id: int, run: Run, unit: str, catalogue: Catalogue, now: datetime
) -> None:
    """Rate a unit's skills from a placement round's answers so far.

    It is called with each answer, so that a round left halfway still counts for what it reached.
    """
    skills = {name: drill for name, drill in catalogue.items() if drill.unit == unit}
    given = select(*attempts.c["drill", "right", "millis"]).where(
        attempts.c.run_id == run.id, attempts.c.drill.in_(skills)
    )
    earned = (
        credit(right, millis, run.plan.par(skills[skill]))
        for skill, right, millis in sql.execute(given)
    )
    credits = [each for each in earned if each is not None]
    ratings = read_ratings(sql, person_id)
    for skill, drill in skills.items():
        before = ratings.get(skill, Rating())
        if drill.offered(run.house) and (rating := placed(before, credits, now)) != before:
            keep_rating(sql, person_id, skill, rating)
