"""Stores the house that a working dealer knows, and reads what they have shown since."""

from collections.abc import Sequence
from itertools import groupby

from sqlalchemy import Connection, bindparam, delete, func, select, update

from trainer.craps.house.rack_card import answers_of
from trainer.craps.house.rules import House
from trainer.quiz.drill import Catalogue
from trainer.quiz.learner.mastery import credit
from trainer.quiz.learner.placement import UnitResult
from trainer.quiz.modes import Mode
from trainer.quiz.stats import counted_time, median
from trainer.school.access.people import Person
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.houses import rulebooks
from trainer.school.storage.tables.moving import known_houses
from trainer.school.storage.tables.practice import attempts, runs

_Answer = tuple[bool, int | None, int]  # whether it was right, its milliseconds, and its par

_PLACEMENTS = (
    select(*attempts.c["run_id", "drill", "right", "millis"], runs.c.plan)
    .add_columns((runs.c.answered == runs.c.length).label("is_whole"))
    .join_from(runs, attempts)
    .where(runs.c.person_id == bindparam("person"), runs.c.mode == Mode.PLACEMENT)
    .order_by(attempts.c.run_id, attempts.c.number)
)


def known_house(db: Database, actor: Person) -> House | None:
    """Return the house that the person said they are coming from."""
    known = select(rulebooks.c.rules).join(known_houses).where(known_houses.c.person_id == actor.id)
    with db.reading() as sql:
        rules = sql.scalar(known)
    return codec.house_from(rules) if rules else None


def keep_known_house(db: Database, actor: Person, house: House | None) -> None:
    """Store the house that the person is coming from, or none.

    Giving the same rack card again keeps the answers since they first gave it.
    """
    before, theirs = known_house(db, actor), known_houses.c.person_id == actor.id
    with db.writing() as sql:
        if not house:
            sql.execute(delete(known_houses).where(theirs))
            return
        rulebook = run_rows.keep_rulebook(sql, house)
        if before and answers_of(before) == answers_of(house):
            sql.execute(update(known_houses).where(theirs).values(rulebook=rulebook))
        else:
            upsert(sql, known_houses, person_id=actor.id, rulebook=rulebook, told_at=db.now())


def right_since_moving(db: Database, actor: Person, drill: str) -> list[tuple[House, int]]:
    """Count the right answers to a drill under each house, since they named the one they know."""
    counted = (
        select(rulebooks.c.rules, func.count())
        .select_from(attempts.join(runs).join(rulebooks))
        .join(known_houses, known_houses.c.person_id == attempts.c.person_id)
        .where(attempts.c.person_id == actor.id, attempts.c.drill == drill, attempts.c.right)
        .where(attempts.c.answered_at >= known_houses.c.told_at)
        .group_by(rulebooks.c.fingerprint)
    )
    with db.reading() as sql:
        return [(codec.house_from(rules), right) for rules, right in sql.execute(counted)]


def placement_results(db: Database, actor: Person, catalogue: Catalogue) -> dict[str, UnitResult]:
    with db.reading() as sql:
        return read_placement(sql, actor.id, catalogue)


def read_placement(sql: Connection, person_id: int, catalogue: Catalogue) -> dict[str, UnitResult]:
    """Judge each unit by the latest placement round that asked all of its questions."""
    rows, results = sql.execute(_PLACEMENTS, {"person": person_id}).all(), dict[str, UnitResult]()
    for _, of_run in groupby(rows, lambda row: row.run_id):
        answers = list(of_run)
        plan, units = codec.plan_from(answers[0].plan), dict[str, list[_Answer]]()
        for row in answers:
            drill = catalogue[row.drill]
            units.setdefault(drill.unit, []).append((row.right, row.millis, plan.par(drill)))
        if not answers[0].is_whole:
            units.popitem()  # the round was left in this unit, or just after it
        results |= {unit: _result(each) for unit, each in units.items()}
    return results


def _result(answers: Sequence[_Answer]) -> UnitResult:
    earned = (credit(right, counted_time(millis), par) for right, millis, par in answers)
    return UnitResult(
        right=sum(right for right, _, _ in answers),
        asked=len(answers),
        credits=tuple(each for each in earned if each is not None),
        median_millis=median(millis for _, millis, _ in answers if millis is not None),
    )
