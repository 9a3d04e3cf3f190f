"""Announcing a change of a class's rules, bringing it in on its day, and who has had its check.

A change is a set of settings, laid over whatever house the class has on the day. Its check is an
assignment that names it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from functools import cache
from itertools import chain, count
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.file import HouseError, edited
from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.craps.house.keys import with_labels
from trainer.craps.house.rules import LONGEST_NAME, House
from trainer.dates import day_of, start_of, with_year
from trainer.errors import RefusedError
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.access.names import folded
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import (
    require_enrolled,
    require_no_open_exam,
    require_teaches,
)
from trainer.school.classes import houses
from trainer.school.classes.checks import house_of, running_class
from trainer.school.classes.class_settings import change_house
from trainer.school.classes.classes import class_taught, read_trainees
from trainer.school.coursework.assignments import Assignment, assignment_from, delete_assignments
from trainer.school.coursework.standings import Standing, read_standings
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.assignments import assignments
from trainer.school.storage.tables.classes import classes, enrolments, teaching
from trainer.school.storage.tables.houses import rulebooks
from trainer.school.storage.tables.qualifying import rule_changes

_FURTHEST = timedelta(days=366)
_CHECK = Plan(Mode.ASSIGNMENT, "Rule change", pass_mark=100)


@dataclass(frozen=True)
class RuleChange:
    id: int
    class_id: int
    check: Assignment
    day: date
    starts_at: datetime
    in_force: bool
    diff: HouseDiff  # what it did to the class's house, or would do to today's
    current: HouseDiff  # the part of that which nothing has since undone
    obstacle: str = ""  # why it cannot come in, as the class's house now stands

    @property
    def is_asked(self) -> bool:
        """Tell whether its check can be taken."""
        return bool(self.current) and not self.obstacle

    def outstanding(self, standings: Sequence[Standing]) -> list[Standing]:
        return [each for each in standings if self.is_asked and not each.passed_at]


Checks = list[tuple[RuleChange, list[Standing]]]


def announce(
    db: Database, actor: Person, class_id: int, new: House, day: date, zone: tzinfo
) -> RuleChange:
    """Announce the settings in which `new` differs from the class's house.

    They come in as that day begins in that zone, or at once if it has begun. Rules that are not
    one of the school's houses are saved as one, named for the day.
    """
    old, starts_at = house_of(db, actor, class_taught(db, actor, class_id)), _start(db, day, zone)
    if new.identity == old.identity:
        raise RefusedError("Those are the rules that the class has now. Change at least one.")
    with db.reading() as sql:
        _require_none_waiting(sql, class_id)
    shelf = houses.houses_for(db, actor)
    if (new := _named(new, day, shelf)).name not in shelf:
        houses.save_house(db, actor, new)
    with db.writing() as sql:
        _lock_class(sql, class_id)
        _require_none_waiting(sql, class_id)
        row = {"class_id": class_id, "day": day, "starts_at": starts_at, "in_force": False}
        row |= _rulebooks(sql, old, new)
        change_id = sql.execute(insert(rule_changes).returning(rule_changes.c.id), row).scalar_one()
        check = {"class_id": class_id, "plan": codec.plan_text(_CHECK), "due_at": starts_at}
        sql.execute(insert(assignments).values(**check, change_id=change_id))
        _bring_in(sql, class_id, db.now())
        return read_change(sql, change_id)


def withdraw(db: Database, actor: Person, change_id: int) -> None:
    """Remove a change that has not come in. The answers to its check stay, as practice."""
    with db.writing() as sql:
        class_id = read_change(sql, change_id).class_id
        require_teaches(sql, actor, class_id)
        _lock_class(sql, class_id)
        running_class(sql, class_id)
        if read_change(sql, change_id).in_force:
            raise RefusedError("That change is in force. To go back, announce another.")
        delete_assignments(sql, db.now(), assignments.c.change_id == change_id)
        sql.execute(delete(rule_changes).where(rule_changes.c.id == change_id))


def bring_in_rule_changes(db: Database) -> None:
    """Bring in each change whose day has come. As a rule this is one read, of nothing."""
    with db.reading() as sql:
        class_ids = sql.scalars(_CLASSES_DUE, {"now": db.now()}).all()
    for class_id in class_ids:
        with db.writing() as sql:
            _lock_class(sql, class_id)
            _bring_in(sql, class_id, db.now())


def class_checks(db: Database, actor: Person, class_id: int, only: int | None = None) -> Checks:
    """List the changes, earliest first, each with those who had joined before it came in."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return _checks(sql, class_id, read_trainees(sql, class_id, only), db.now())


def my_checks(db: Database, actor: Person, class_id: int) -> list[tuple[RuleChange, Standing]]:
    with db.reading() as sql:
        require_enrolled(sql, actor, class_id)
        require_no_open_exam(sql, actor, db.now())
        listed = _checks(sql, class_id, [actor], db.now())
        return [(change, each) for change, mine in listed for each in mine]


def read_change(sql: Connection, change_id: int) -> RuleChange:
    for change in _changes(sql, rule_changes.c.id == change_id):
        return change
    raise NotAllowedError("That rule change has been withdrawn.")


def _checks(sql: Connection, class_id: int, trainees: Sequence[Person], now: datetime) -> Checks:
    if not (changes := _changes(sql, rule_changes.c.class_id == class_id)):
        return []
    members = select(enrolments).where(enrolments.c.class_id == class_id)
    joined = {row.person_id: row.joined_at for row in sql.execute(members)}
    checks = [change.check for change in changes]
    listed = zip(changes, read_standings(sql, class_id, checks, trainees, now), strict=True)
    return [
        (change, [each for each in standings if joined[each.person.id] <= change.starts_at])
        for change, (_, standings) in listed
    ]


def _changes(sql: Connection, *conditions: ColumnElement[bool]) -> list[RuleChange]:
    """Read changes, earliest first. Those of an archived class stand as stored, and ask nothing."""
    rows = sql.execute(_with_rules().where(*conditions).order_by(rule_changes.c.id)).all()
    shelf, changes = houses.school_shelf(sql) if rows else {}, []
    for row in rows:
        diff = HouseDiff(codec.house_from(row.old), codec.house_from(row.new))
        when = (row.day, row.starts_at, row.in_force)
        change = RuleChange(row.change_id, row.class_id, assignment_from(row), *when, diff, diff)
        if row.archived:
            changes.append(replace(change, current=HouseDiff(diff.new, diff.new)))
        else:
            changes.append(_under(change, row.house or DEFAULT_HOUSE, shelf))
    return changes


@cache
def _with_rules() -> Select[*tuple[Any, ...]]:
    """Select changes with their checks and rules. Building it costs more than running it."""
    old, new = rulebooks.alias(), rulebooks.alias()
    return (
        select(assignments, *rule_changes.c["day", "starts_at", "in_force"])
        .add_columns(*classes.c["house", "archived"])
        .add_columns(old.c.rules.label("old"), new.c.rules.label("new"))
        .join_from(rule_changes, assignments, assignments.c.change_id == rule_changes.c.id)
        .join(classes, classes.c.id == rule_changes.c.class_id)
        .join(old, old.c.fingerprint == rule_changes.c.old_rules)
        .join(new, new.c.fingerprint == rule_changes.c.new_rules)
    )


def _under(change: RuleChange, name: str, shelf: Mapping[str, House]) -> RuleChange:
    """Apply a stored change to the house that its class has today."""
    if not (house := shelf.get(name)):
        return replace(change, obstacle=f"The class's house, “{name}”, cannot be found.")
    if change.in_force:
        return replace(change, current=_part_in(house, change.diff))
    try:
        laid = HouseDiff(house, change.diff.laid_over(house))
    except HouseError as error:
        faults = " ".join(with_labels(str(each)) for each in error.faults)
        return replace(change, obstacle=f"It no longer fits house “{name}”. {faults}")
    if not laid:  # the class has these rules already, and must still be told of them
        laid = _part_in(house, change.diff)
    elif laid.new.identity == change.diff.new.identity:
        laid = HouseDiff(house, change.diff.new)
    return replace(change, diff=laid, current=laid)


def _part_in(house: House, diff: HouseDiff) -> HouseDiff:
    """Compare a house with itself as it would be without what it has of these settings."""
    if house.identity == diff.new.identity:
        return HouseDiff(diff.old, house)
    before = HouseDiff(diff.new, diff.old).settings
    undone = {
        key: was for key, was in before.items() if house.setting(key) == diff.new.setting(key)
    }
    try:
        return HouseDiff(edited(house, {**undone, "name": diff.old.name}), house)
    except HouseError:  # later settings rest on these, so they can only be taught together
        return HouseDiff(diff.old, house)


def _due(now: datetime | ColumnElement[datetime]) -> tuple[ColumnElement[bool], ...]:
    running = rule_changes.c.class_id.in_(select(classes.c.id).where(~classes.c.archived))
    return (~rule_changes.c.in_force, rule_changes.c.starts_at <= now, running)


_CLASSES_DUE = select(rule_changes.c.class_id).where(*_due(bindparam("now")))


def _bring_in(sql: Connection, class_id: int, now: datetime) -> None:
    """Give a locked class the change that is due, if another process has not just done so."""
    for change in _changes(sql, rule_changes.c.class_id == class_id, *_due(now)):
        if change.obstacle:
            _put_off(sql, change, now)
            continue
        shelf = houses.school_shelf(sql)
        if (new := _named(change.diff.new, change.day, shelf)).name not in shelf:
            owner = select(func.min(teaching.c.person_id)).where(teaching.c.class_id == class_id)
            houses.share_house(sql, new, sql.scalar(owner))
        this = update(rule_changes).where(rule_changes.c.id == change.id)
        sql.execute(this.values(in_force=True, **_rulebooks(sql, change.diff.old, new)))
        change_house(sql, class_id, new.name)
        houses.end_outdated_tries(sql, new, classes.c.id == class_id, now)


def _put_off(sql: Connection, change: RuleChange, now: datetime) -> None:
    """Move it to tomorrow, so that its record has the day on which it does come in."""
    delay = timedelta(days=(now - change.starts_at).days + 1)
    starts_at = change.starts_at + delay
    this = update(rule_changes).where(rule_changes.c.id == change.id)
    sql.execute(this.values(day=change.day + delay, starts_at=starts_at))
    sql.execute(update(assignments).filter_by(id=change.check.id).values(due_at=starts_at))


def _rulebooks(sql: Connection, old: House, new: House) -> dict[str, str]:
    return {
        "old_rules": run_rows.keep_rulebook(sql, old),
        "new_rules": run_rows.keep_rulebook(sql, new),
    }


def _lock_class(sql: Connection, class_id: int) -> None:
    sql.execute(select(classes.c.id).where(classes.c.id == class_id).with_for_update())


def _start(db: Database, day: date, zone: tzinfo) -> datetime:
    today = day_of(db.now(), zone)
    if not today <= day <= today + _FURTHEST:
        raise RefusedError("Choose a date from today to a year ahead.")
    return max(start_of(day, zone), db.now())


def _require_none_waiting(sql: Connection, class_id: int) -> None:
    running_class(sql, class_id)
    waiting = (rule_changes.c.class_id == class_id, ~rule_changes.c.in_force)
    if sql.scalar(select(rule_changes.c.id).where(*waiting)):
        raise RefusedError("A change is waiting for its day. Withdraw it to announce another.")


def _named(house: House, day: date, shelf: Mapping[str, House]) -> House:
    """Return a house that is on the shelf as it is, and any other named for the day."""
    if shelf.get(house.name) == house:
        return house
    stem, dated = house.name.partition(" from ")[0], f" from {with_year(day)}"
    endings = chain([dated], (f"{dated} ({number})" for number in count(2)))
    names = (stem[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    about = f"House {house.name}, with new rules{dated}."
    named = (edited(house, {"name": name, "description": about}) for name in names)
    taken = {folded(name): each for name, each in shelf.items()}
    return next(each for each in named if taken.get(folded(each.name), each) == each)
