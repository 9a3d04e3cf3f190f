"""A class's scorecard for the table test: what is rated, and what fails a test outright."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select, update

from trainer.errors import RefusedError
from trainer.school.access.names import checked_name, folded
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import running_class, within
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.qualifying import scorecard_rows, scorecards

MOST_ROWS, HEAVIEST = 30, 10


@dataclass(frozen=True)
class Criterion:
    name: str
    weight: int


@dataclass(frozen=True)
class Scorecard:
    rows: tuple[Criterion, ...]
    fails: tuple[str, ...]
    pass_mark: int


# A starting point: no casino publishes its own.
USUAL = Scorecard(
    rows=(
        Criterion("Calls", 2),
        Criterion("Dice control and pace", 2),
        Criterion("Prop placement and pays", 3),
        Criterion("Bet positions", 3),
        Criterion("Order", 3),
        Criterion("Booking and repeating", 2),
        Criterion("Presses and change", 2),
        Criterion("Cheque handling", 3),
        Criterion("Game protection", 3),
        Criterion("Courtesy", 1),
        Criterion("Appearance", 1),
    ),
    fails=(
        "Let a wrong pay stand",
        "Lost sight of the dice",
        "Took money hand to hand",
        "Was rude to a player or the crew",
    ),
    pass_mark=70,
)


def scorecard_of(db: Database, actor: Person, class_id: int) -> Scorecard:
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return read_scorecard(sql, class_id)


def save_scorecard(db: Database, actor: Person, class_id: int, card: Scorecard) -> None:
    """Save a class's scorecard. Tests that were signed keep the rows that they were scored on."""
    with db.writing() as sql:
        require_teaches(sql, actor, class_id)
        running_class(sql, class_id)
        keep_scorecard(sql, class_id, _checked(card))


def copy_scorecard(sql: Connection, from_class_id: int, to_class_id: int) -> None:
    """Copy a scorecard to another class, with how long a pass of it lasts."""
    keep_scorecard(sql, to_class_id, read_scorecard(sql, from_class_id))
    months = sql.scalar(select(scorecards.c.months).where(scorecards.c.class_id == from_class_id))
    sql.execute(update(scorecards).filter_by(class_id=to_class_id).values(months=months))


def read_scorecard(sql: Connection, class_id: int) -> Scorecard:
    found = (
        select(scorecard_rows, scorecards.c.pass_mark)
        .join(scorecards, scorecards.c.class_id == scorecard_rows.c.class_id)
        .where(scorecards.c.class_id == class_id)
    )
    if not (rows := sql.execute(found.order_by(scorecard_rows.c.place)).all()):
        return USUAL
    rated = tuple(Criterion(row.name, row.weight) for row in rows if row.weight)
    return Scorecard(rated, tuple(row.name for row in rows if not row.weight), rows[0].pass_mark)


def keep_scorecard(sql: Connection, class_id: int, card: Scorecard) -> None:
    upsert(sql, scorecards, class_id=class_id, pass_mark=card.pass_mark)
    sql.execute(delete(scorecard_rows).where(scorecard_rows.c.class_id == class_id))
    rows = enumerate([*map(vars, card.rows), *({"name": f, "weight": None} for f in card.fails)])
    sql.execute(insert(scorecard_rows), [{"class_id": class_id, "place": n, **r} for n, r in rows])


def _checked(card: Scorecard) -> Scorecard:
    within(len(card.rows), 1, MOST_ROWS, "The number of rows")
    within(len(card.fails), 0, MOST_ROWS, "The number of automatic fails")
    names = [checked_name(row.name, "row's name") for row in card.rows]
    fails = [checked_name(fail, "fail's name") for fail in card.fails]
    listed = [folded(name) for name in names + fails]
    if twice := next((name for name in names + fails if listed.count(folded(name)) > 1), None):
        raise RefusedError(f"“{twice}” is on the scorecard twice.")
    rows = (
        Criterion(name, within(row.weight, 1, HEAVIEST, f"The weight of “{name}”"))
        for name, row in zip(names, card.rows, strict=True)
    )
    return Scorecard(tuple(rows), tuple(fails), within(card.pass_mark, 1, 100, "The pass mark"))
