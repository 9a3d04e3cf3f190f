"""Houses saved in the database. An instructor's are for everyone; anyone else's are their own."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    exc,
    func,
    insert,
    select,
    update,
)

from trainer.craps.house.file import edited
from trainer.craps.house.finding import (
    DEFAULT_HOUSE,
    SHIPPED,
    is_shipped,
    school_files,
    school_houses,
    shipped_house,
    why_missing,
)
from trainer.craps.house.rack_card import Answers, answered, answers_of
from trainer.craps.house.rules import LONGEST_NAME, House
from trainer.errors import RefusedError
from trainer.school.access.names import folded
from trainer.school.access.people import NotAllowedError, Person, Role
from trainer.school.classes.stopped_tries import Why, stop_tries
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.assignments import IS_SET_WORK, assignments, tries
from trainer.school.storage.tables.classes import classes
from trainer.school.storage.tables.houses import own_houses, rulebooks, shared_houses
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import runs
from trainer.school.storage.tables.qualifying import rule_changes

MOST_HOUSES = 50  # for each person
_FROM_A_RACK_CARD = {"name": "My casino", "description": "Made from a rack card."}

_SHARED = select(shared_houses, rulebooks.c.rules).join(rulebooks).order_by(shared_houses.c.name)


@dataclass(frozen=True)
class _Shelf:
    """The houses in one person's sight, and which of them that person may change."""

    houses: dict[str, House]
    shared: list[str]
    own: dict[str, str]  # from the name shown to the name stored
    reserved: set[str]  # the names of files and of classes' houses, even those that cannot be had

    @property
    def changeable(self) -> list[str]:
        return [*self.shared, *self.own]

    def without(self, name: str) -> "_Shelf":
        return _Shelf(
            {each: house for each, house in self.houses.items() if each != name},
            [each for each in self.shared if each != name],
            {each: stored for each, stored in self.own.items() if each != name},
            self.reserved,
        )


def houses_for(db: Database, actor: Person) -> dict[str, House]:
    """Return every house that this person can practice under, by name."""
    with db.reading() as sql:
        return read_houses(sql, actor)


def read_houses(sql: Connection, actor: Person) -> dict[str, House]:
    own = _own_rules(sql, actor)
    return _shelf_with(sql, own).houses if own else school_shelf(sql)


def houses_for_classes(db: Database, actor: Person) -> dict[str, House]:
    """Return the houses that a class can have, which are those that everyone sees."""
    with db.reading() as sql:
        shelf = _shelf(sql, actor)
    return {name: house for name, house in shelf.houses.items() if name not in shelf.own}


def class_house(db: Database, actor: Person, name: str | None) -> House:
    """Find the house that a class names, or refuse with the cause. No other ever stands in."""
    name = name or DEFAULT_HOUSE
    if house := houses_for_classes(db, actor).get(name):
        return house
    raise RefusedError(
        f"{why_missing(name)} An instructor can fix houses/{name[:LONGEST_NAME]}.toml, "
        "or choose another house in the class's Settings."
    )


def own_house_names(db: Database, actor: Person) -> list[str]:
    """Name the houses that this person may replace or delete."""
    with db.reading() as sql:
        return _shelf(sql, actor).changeable


def houses_for_everyone(db: Database) -> dict[str, House]:
    """Return the houses that instructors saved, for the command line, where nobody is signed in."""
    with db.reading() as sql:
        return {row.name: codec.house_from(row.rules) for row in sql.execute(_SHARED)}


def save_house(db: Database, actor: Person, house: House, was: str | None = None) -> None:
    """Save a house under its name. `was` names a saved house that it is, perhaps renamed."""
    name, was = house.name, was or house.name
    with db.writing() as sql:
        shelf = _shelf(sql, actor)
        if was != name:
            _require_saved(shelf, was)
            _require_room(shelf.without(was), actor, name)
            _carry_along(sql, was, name, None if was in shelf.shared else actor)
        elif name not in shelf.changeable:
            _require_room(shelf, actor, name)
        rulebook = run_rows.keep_rulebook(sql, house)
        if was in shelf.shared:
            if house.identity != shelf.houses[was].identity:
                _require_not_announced(sql, was)
            sql.execute(update(rule_changes).where(*_announcing(was)).values(new_rules=rulebook))
            this = update(shared_houses).where(shared_houses.c.name == was)
            try:
                sql.execute(this.values(name=name, saved_by=actor.id, rulebook=rulebook))
            except exc.IntegrityError as error:  # a colleague got there first
                raise _taken(name) from error
            end_outdated_tries(sql, house, classes.c.house == name, db.now())
            return
        if was in shelf.own:
            _delete_own(sql, actor, shelf.own[was])
        if actor.role is Role.INSTRUCTOR:
            share_house(sql, house, actor.id)
        else:
            upsert(sql, own_houses, owner_id=actor.id, name=name, rulebook=rulebook)


def choose_by_rack_card(db: Database, actor: Person, usual: House, answers: Answers) -> None:
    """Make the person's house one that gives these answers.

    It is their usual house if that does. Otherwise it is "My casino", which is theirs alone, and
    keeps whatever else they have set in it. A shipped house with the same card is no stand-in:
    it has rules of its own, such as rounding up, that nobody was asked about.
    """
    if answers_of(answered(usual, answers)) == answers_of(usual):
        return
    name = _FROM_A_RACK_CARD["name"]
    with db.writing() as sql:
        lock_person(sql, actor.id)
        shelf = _shelf(sql, actor)
        saved = next((shelf.houses[shown] for shown, was in shelf.own.items() if was == name), None)
        if not saved:
            _require_under_the_limit(shelf)
        start = saved or (shipped_house(DEFAULT_HOUSE) if is_shipped(usual.name) else usual)
        rulebook = run_rows.keep_rulebook(sql, answered(edited(start, _FROM_A_RACK_CARD), answers))
        upsert(sql, own_houses, owner_id=actor.id, name=name, rulebook=rulebook)
        chosen = next(shown for shown, was in _shelf(sql, actor).own.items() if was == name)
        sql.execute(update(people).where(people.c.id == actor.id).values(house=chosen))


def forget_house(db: Database, actor: Person, name: str) -> None:
    with db.writing() as sql:
        shelf = _shelf(sql, actor)
        _require_saved(shelf, name)
        if name in shelf.own:
            _delete_own(sql, actor, shelf.own[name])
        elif using := sql.scalar(select(func.count()).where(classes.c.house == name)):
            who = "A class uses" if using == 1 else f"{using} classes use"
            raise RefusedError(f"{who} this house. It can be deleted once no class does.")
        else:
            _require_not_announced(sql, name)
            sql.execute(delete(shared_houses).where(shared_houses.c.name == name))
        chose_it = update(people).where(people.c.id == actor.id, people.c.house == name)
        sql.execute(chose_it.values(house=None))


def school_shelf(sql: Connection) -> dict[str, House]:
    """Return every house that a class can have, by name."""
    shipped = {name: shipped_house(name) for name in SHIPPED}
    shared = {row.name: codec.house_from(row.rules) for row in sql.execute(_SHARED)}
    return shipped | school_houses()[0] | shared


def share_house(sql: Connection, house: House, saved_by: int | None) -> None:
    """Save a house for everyone, under a name that is new."""
    row = {"name": house.name, "saved_by": saved_by, "rulebook": run_rows.keep_rulebook(sql, house)}
    try:
        sql.execute(insert(shared_houses).values(row))
    except exc.IntegrityError as error:  # a colleague got there first
        raise _taken(house.name) from error


def end_outdated_tries(
    sql: Connection, house: House, which_classes: ColumnElement[bool], now: datetime
) -> None:
    """End the tries under other rules in classes that now have this house.

    Their answers stay. A sprint whose clock is running has its minute out, and the check of a
    change that is still waiting is meant to be under other rules.
    """
    theirs = select(tries.c.run_id).select_from(tries.join(assignments).join(classes))
    waiting = select(rule_changes.c.id).where(~rule_changes.c.in_force)
    theirs = theirs.where(IS_SET_WORK | assignments.c.change_id.not_in(waiting))
    alike = select(rulebooks.c.fingerprint).where(rulebooks.c.identity == house.identity)
    outdated = (runs.c.id.in_(theirs.where(which_classes)), runs.c.rulebook.not_in(alike))
    stop_tries(sql, Why.NEW_RULES, now, *outdated, runs.c.ends_at.is_(None))


def follow_house_files(db: Database) -> None:
    """End the tries that an edit of a house file has outdated, since nothing tells of one."""
    with db.writing() as sql:
        for name, house in school_shelf(sql).items():
            if name in school_files():
                end_outdated_tries(sql, house, classes.c.house == name, db.now())


_IN_USE = select(classes.c.house).distinct()
_OWN = (
    select(own_houses.c.name, rulebooks.c.rules)
    .join(rulebooks)
    .where(own_houses.c.owner_id == bindparam("person"))
    .order_by("name")
)


def _shelf(sql: Connection, actor: Person) -> _Shelf:
    shelf = _shelf_with(sql, _own_rules(sql, actor))
    if actor.role is Role.INSTRUCTOR:
        saved = sql.execute(select(shared_houses).order_by(shared_houses.c.name))
        shelf.shared.extend(row.name for row in saved if row.saved_by in (actor.id, None))
    return shelf


def _own_rules(sql: Connection, actor: Person) -> dict[str, str]:
    return {row.name: row.rules for row in sql.execute(_OWN, {"person": actor.id})}


def _shelf_with(sql: Connection, own: Mapping[str, str]) -> _Shelf:
    """Put a person's own houses beside the school's, leaving `shared` empty."""
    reserved = {*school_files(), *sql.scalars(_IN_USE)}
    shelf = _Shelf(school_shelf(sql), [], {}, reserved - {None})
    for stored, rules in own.items():
        house = codec.house_from(rules)
        if stored in (taken := {*shelf.houses, *shelf.reserved}):
            house = edited(house, {"name": _set_apart(stored, {*taken, *own})})
        shelf.houses[house.name], shelf.own[house.name] = house, stored
    return shelf


def _set_apart(name: str, taken: Container[str]) -> str:
    """Add "(mine)" to a house's name that the school has since taken, so both stay in reach."""
    marks = (" (mine)" if number == 1 else f" (mine {number})" for number in count(1))
    names = (name[: LONGEST_NAME - len(mark)].rstrip() + mark for mark in marks)
    return next(each for each in names if each not in taken)


def _carry_along(sql: Connection, was: str, name: str, owner: Person | None) -> None:
    """Point all that names a house at its new name: only its owner's, if it is private.

    Misses and bests go by a house's rules, so they need no carrying.
    """
    chose, practice = update(people), update(runs)
    if owner:
        chose, practice = chose.filter_by(id=owner.id), practice.filter_by(person_id=owner.id)
    else:
        sql.execute(update(classes).filter_by(house=was).values(house=name))
    sql.execute(chose.filter_by(house=was).values(house=name))
    dealt_in_it = runs.c.follows.is_(None) & runs.c.rulebook.in_(_rulebooks_named(was))
    sql.execute(practice.where((runs.c.follows == was) | dealt_in_it).values(follows=name))


def _rulebooks_named(name: str) -> Select[str]:
    return select(rulebooks.c.fingerprint).where(rulebooks.c.name == name)


def _announcing(name: str) -> tuple[ColumnElement[bool], ...]:
    return rule_changes.c.new_rules.in_(_rulebooks_named(name)), ~rule_changes.c.in_force


def _require_saved(shelf: _Shelf, name: str) -> None:
    if name not in shelf.changeable:
        raise NotAllowedError(f"You have saved no house called “{name[:LONGEST_NAME]}”.")


def _require_room(shelf: _Shelf, actor: Person, name: str) -> None:
    # An instructor may supply a class's house whose file is gone.
    reserved = school_files() if actor.role is Role.INSTRUCTOR else shelf.reserved
    if is_shipped(name) or folded(name) in map(folded, (*shelf.houses, *reserved)):
        raise _taken(name)
    _require_under_the_limit(shelf)


def _require_under_the_limit(shelf: _Shelf) -> None:
    if len(shelf.changeable) >= MOST_HOUSES:
        raise RefusedError(f"You have {MOST_HOUSES} houses saved. Delete one first.")


def _require_not_announced(sql: Connection, name: str) -> None:
    """Refuse if a rule change announces this house.

    Otherwise a class would be told of some rules, and given others.
    """
    if sql.scalar(select(rule_changes.c.id).where(*_announcing(name))):
        raise RefusedError("A class has notice of this house. Withdraw that rule change first.")


def _taken(name: str) -> RefusedError:
    return RefusedError(f"The name “{name}” is taken. Choose another.")


def _delete_own(sql: Connection, actor: Person, name: str) -> None:
    this = (own_houses.c.owner_id == actor.id, own_houses.c.name == name)
    sql.execute(delete(own_houses).where(*this))
