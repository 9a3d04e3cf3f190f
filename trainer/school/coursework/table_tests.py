"""Tests at a real table, which an instructor sees in person and signs off."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, insert, select

from trainer.quiz.stats import percent
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import checked_note, in_sight, require_member, running_class
from trainer.school.storage.database import Database
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.exams import table_tests
from trainer.school.storage.tables.qualifying import scored_rows

TOP_RATING = 5

_A_DOUBLE_CLICK = timedelta(seconds=30)


@dataclass(frozen=True)
class Rated:
    name: str
    weight: int
    rating: int | None  # none where it was not seen


@dataclass(frozen=True)
class Score:
    """A scorecard, filled in."""

    rows: tuple[Rated, ...]
    fails: tuple[str, ...]  # the automatic fails that were incurred
    pass_mark: int

    @property
    def mark(self) -> int | None:
        """The weighted share of the top rating, over the rows that were seen, rounded down."""
        seen = [(row.weight, row.rating) for row in self.rows if row.rating]
        earned = sum(weight * rating for weight, rating in seen)
        return percent(earned, TOP_RATING * sum(weight for weight, _ in seen)) if seen else None

    @property
    def passed(self) -> bool:
        return not self.fails and (self.mark or 0) >= self.pass_mark


@dataclass(frozen=True)
class TableTest:
    """A signed result at a real table. Every one is kept, and the latest is the one that counts."""

    class_id: int
    person_id: int
    passed: bool
    note: str
    signed_by: str
    signed_at: datetime
    score: Score | None = None

    @property
    def mark(self) -> int | None:
        return self.score.mark if self.score else None


def sign_off(
    db: Database, actor: Person, class_id: int, person_id: int, *, passed: bool, note: str = ""
) -> None:
    """Record a result with no scorecard."""
    with db.writing() as sql:
        require_may_test(sql, actor, class_id, person_id)
        keep(sql, TableTest(class_id, person_id, passed, checked_note(note), actor.name, db.now()))


def table_tests_of(db: Database, actor: Person, person_id: int) -> list[TableTest]:
    with db.reading() as sql:
        visible = in_sight(db, sql, actor, person_id, table_tests)
        return read_tests(sql, table_tests.c.person_id == person_id, *visible)


def require_may_test(sql: Connection, actor: Person, class_id: int, person_id: int) -> None:
    require_teaches(sql, actor, class_id)
    require_member(sql, class_id, person_id)
    running_class(sql, class_id)
    lock_person(sql, person_id)


def keep(sql: Connection, test: TableTest) -> None:
    """Store a table test, unless the same one was stored a moment ago."""
    just_now = table_tests.c.signed_at > test.signed_at - _A_DOUBLE_CLICK
    latest = read_tests(sql, table_tests.c.person_id == test.person_id, just_now)[-1:]
    if test in (replace(each, signed_at=test.signed_at) for each in latest):
        return
    row = vars(test) | {"pass_mark": test.score and test.score.pass_mark}
    del row["score"]
    test_id = sql.execute(insert(table_tests).returning(table_tests.c.id), row).scalar_one()
    if score := test.score:
        fails = ({"name": name, "weight": None, "rating": None} for name in score.fails)
        rows = enumerate([*map(vars, score.rows), *fails])
        sql.execute(insert(scored_rows), [{"test_id": test_id, "place": n, **r} for n, r in rows])


def read_tests(sql: Connection, *conditions: ColumnElement[bool]) -> list[TableTest]:
    tests = sql.execute(select(table_tests).where(*conditions).order_by(table_tests.c.id)).all()
    rated, fails = defaultdict[int, list[Rated]](list), defaultdict[int, list[str]](list)
    theirs = select(scored_rows).join(table_tests).where(*conditions)
    for row in sql.execute(theirs.order_by(scored_rows.c.place)):
        if row.weight:
            rated[row.test_id].append(Rated(row.name, row.weight, row.rating))
        else:
            fails[row.test_id].append(row.name)
    return [
        TableTest(
            *(row.class_id, row.person_id, row.passed, row.note, row.signed_by, row.signed_at),
            row.pass_mark and Score(tuple(rated[row.id]), tuple(fails[row.id]), row.pass_mark),
        )
        for row in tests
    ]
