"""Announcing a change of a class's rules, and bringing it in on its day."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import chain, count

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from trainer.craps.house.file import edited
from trainer.craps.house.rules import LONGEST_NAME, House
from trainer.errors import RefusedError
from trainer.school.access.names import folded
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import house_of, running_class
from trainer.school.classes.class_settings import change_house
from trainer.school.classes.classes import class_taught
from trainer.school.classes.houses import end_outdated_tries, houses_for, save_house
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.classes import classes
from trainer.school.storage.tables.houses import rulebooks
from trainer.school.storage.tables.qualifying import rule_changes

_FURTHEST = timedelta(days=366)


@dataclass(frozen=True)
class RuleChange:
    id: int
    class_id: int
    old: House
    new: House
    day: date
    starts_at: datetime
    in_force: bool


def announce(
    db: Database, actor: Person, class_id: int, new: House, day: date, zone: tzinfo
) -> RuleChange:
    """The class takes the new rules as that day begins in that zone, or at once if it has begun.

    Rules that are not one of the school's houses are saved as one, named for the day.
    """
    old, starts_at = house_of(db, actor, class_taught(db, actor, class_id)), _start(db, day, zone)
    if new.identity == old.identity:
        raise RefusedError("Those are the rules that the class has now. Change at least one.")
    with db.reading() as sql:
        _require_none_waiting(sql, class_id)
    new = _on_the_shelf(db, actor, new, day)
    with db.writing() as sql:
        sql.execute(select(classes.c.id).where(classes.c.id == class_id).with_for_update())
        _require_none_waiting(sql, class_id)
        row = {
            "class_id": class_id,
            "old_rules": run_rows.keep_rulebook(sql, old),
            "new_rules": run_rows.keep_rulebook(sql, new),
            "day": day,
            "starts_at": starts_at,
            "in_force": False,
        }
        change_id = sql.execute(insert(rule_changes).returning(rule_changes.c.id), row).scalar_one()
        _bring_in(sql, rule_changes.c.id == change_id, *_due(db.now()), now=db.now())
        return read_change(sql, change_id)


def withdraw(db: Database, actor: Person, change_id: int) -> None:
    """Before its day. The answers that were given to its check stay, as practice."""
    with db.writing() as sql:
        class_id = read_change(sql, change_id).class_id
        require_teaches(sql, actor, class_id)
        running_class(sql, class_id)
        this = (rule_changes.c.id == change_id, ~rule_changes.c.in_force)
        if not sql.execute(delete(rule_changes).where(*this)).rowcount:
            raise RefusedError("That change is in force. To go back, announce another.")


def bring_in_rule_changes(db: Database) -> None:
    """Give each class the house whose day has come. As a rule this is one read, of nothing."""
    due = _due(db.now())
    with db.reading() as sql:
        if not sql.scalar(select(rule_changes.c.id).where(*due).limit(1)):
            return
    with db.writing() as sql:
        _bring_in(sql, *due, now=db.now())


def read_change(sql: Connection, change_id: int) -> RuleChange:
    for change in changes_where(sql, rule_changes.c.id == change_id):
        return change
    raise NotAllowedError("That rule change has been withdrawn.")


def changes_where(sql: Connection, *conditions: ColumnElement[bool]) -> list[RuleChange]:
    """The earliest first."""
    old, new = rulebooks.alias(), rulebooks.alias()
    found = (
        select(rule_changes, old.c.rules.label("old"), new.c.rules.label("new"))
        .join(old, old.c.fingerprint == rule_changes.c.old_rules)
        .join(new, new.c.fingerprint == rule_changes.c.new_rules)
    )
    return [
        RuleChange(
            *(row.id, row.class_id, codec.house_from(row.old), codec.house_from(row.new)),
            *(row.day, row.starts_at, row.in_force),
        )
        for row in sql.execute(found.where(*conditions).order_by(rule_changes.c.id))
    ]


def _due(now: datetime) -> tuple[ColumnElement[bool], ...]:
    running = rule_changes.c.class_id.in_(select(classes.c.id).where(~classes.c.archived))
    return (~rule_changes.c.in_force, rule_changes.c.starts_at <= now, running)


def _bring_in(sql: Connection, *due: ColumnElement[bool], now: datetime) -> None:
    """Of two processes that find a change due, only the one that marks it goes on."""
    marking = update(rule_changes).where(*due).values(in_force=True)
    for change_id in sql.scalars(marking.returning(rule_changes.c.id)).all():
        change = read_change(sql, change_id)
        change_house(sql, change.class_id, change.new.name)
        end_outdated_tries(sql, change.new, classes.c.id == change.class_id, now)


def _start(db: Database, day: date, zone: tzinfo) -> datetime:
    today = db.now().astimezone(zone).date()
    if not today <= day <= today + _FURTHEST:
        raise RefusedError("Choose a date from today to a year ahead.")
    return max(datetime.combine(day, time.min, zone).astimezone(UTC), db.now())


def _require_none_waiting(sql: Connection, class_id: int) -> None:
    running_class(sql, class_id)
    if changes_where(sql, rule_changes.c.class_id == class_id, ~rule_changes.c.in_force):
        raise RefusedError("A change is waiting for its day. Withdraw it to announce another.")


def _on_the_shelf(db: Database, actor: Person, house: House, day: date) -> House:
    shelf = houses_for(db, actor)
    if shelf.get(house.name) == house:
        return house
    stem, dated = house.name.partition(" from ")[0], f" from {day.day} {day:%b %Y}"
    endings = chain([dated], (f"{dated} ({number})" for number in count(2)))
    names = (stem[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    about = f"House {house.name}, with new rules{dated}."
    named = (edited(house, {"name": name, "description": about}) for name in names)
    taken = {folded(name): each for name, each in shelf.items()}
    house = next(each for each in named if taken.get(folded(each.name), each) == each)
    if house.name not in shelf:
        save_house(db, actor, house)
    return house
