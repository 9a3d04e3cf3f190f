"""Guests: whether they are let in, and how their practice follows them into an account."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Table, delete, exists, func, select, update

from trainer.craps.house.file import edited
from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.craps.house.rules import LONGEST_NAME
from trainer.school.access.people import GUESTS, GUESTS_ARE_OFF, Person, Role, holder
from trainer.school.access.permissions import require_instructor
from trainer.school.practice import totals
from trainer.school.practice.handling import drop_beaten_times
from trainer.school.practice.today import hand_over_days
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.locks import lock_with_runs
from trainer.school.storage.tables.classes import classes, enrolments
from trainer.school.storage.tables.days import session_lengths
from trainer.school.storage.tables.handling import handling_bests
from trainer.school.storage.tables.houses import own_houses, rulebooks
from trainer.school.storage.tables.moving import known_houses
from trainer.school.storage.tables.people import people, switches
from trainer.school.storage.tables.practice import (
    attempts,
    audition_days,
    lessons_read,
    ratings,
    reviews,
    runs,
)


@dataclass(frozen=True)
class PracticeOutline:
    """An outline of a guest's practice, enough for a person to tell whether it is theirs."""

    answers: int
    first: datetime | None
    last: datetime | None
    houses: tuple[str, ...]
    lessons: int


def guests_are_welcome(db: Database) -> bool:
    with db.reading() as sql:
        return not sql.scalar(select(GUESTS_ARE_OFF))


def welcome_guests(db: Database, actor: Person, welcome: bool) -> None:
    require_instructor(actor)
    with db.writing() as sql:
        upsert(sql, switches, name=GUESTS, is_on=welcome)


def history_in(db: Database, token: str) -> PracticeOutline | None:
    """Sum up what a guest has answered, learned, saved or timed here, even with guests off."""
    with db.reading() as sql:
        guest = holder(sql, token, db.now())
        if not guest or guest.role is not Role.GUEST:
            return None
        at = attempts.c.answered_at
        span = select(func.count(), func.min(at), func.max(at))
        answers, first, last = sql.execute(span.where(attempts.c.person_id == guest.id)).one()
        saved = select(own_houses.c.name).where(own_houses.c.owner_id == guest.id)
        houses = tuple(sorted(sql.scalars(saved)))
        has_timed = sql.scalar(select(exists().where(handling_bests.c.person_id == guest.id)))
        lessons = len(sql.execute(select(lessons_read).filter_by(person_id=guest.id)).all())
        return (
            PracticeOutline(answers, first, last, houses, lessons)
            if answers or houses or lessons or has_timed
            else None
        )


def hand_over(sql: Connection, token: str, heir: int, now: datetime) -> None:
    """Give all that this browser's guest has done to an account, and end the guest."""
    guest = holder(sql, token, now)
    if not guest or guest.role is not Role.GUEST:
        return
    lock_with_runs(sql, guest.id)
    has_answered = sql.scalar(select(exists().where(attempts.c.person_id == guest.id)))
    for table in (runs, attempts):
        sql.execute(update(table).where(table.c.person_id == guest.id).values(person_id=heir))
    theirs = ratings.alias()
    better_founded = exists().where(
        theirs.c.person_id == guest.id,
        theirs.c.drill == ratings.c.drill,
        theirs.c.answers > ratings.c.answers,
    )
    sql.execute(delete(ratings).where(ratings.c.person_id == heir, better_founded))
    _keep_own_house_chosen(sql, guest, heir, _rename_clashing_houses(sql, guest.id, heir))
    drop_beaten_times(sql, heir, by=guest.id)
    _move_unless_held(sql, handling_bests, guest.id, heir)
    chosen = (audition_days, session_lengths, own_houses, known_houses)
    for table in (ratings, reviews, lessons_read, *chosen):
        _move_unless_held(sql, table, guest.id, heir)
    hand_over_days(sql, guest.id, heir)
    if has_answered:
        totals.rebuild(sql, heir)
    sql.execute(delete(people).where(people.c.id == guest.id))


def _keep_own_house_chosen(
    sql: Connection, guest: Person, heir: int, renamed: dict[str, str]
) -> None:
    """Choose the guest's own house for an heir who has none, of their own or from a class."""
    name = guest.house and renamed.get(guest.house, guest.house)
    is_own = exists().where(own_houses.c.owner_id == guest.id, own_houses.c.name == name)
    of_class = select(classes.c.house).join(enrolments).where(enrolments.c.person_id == heir)
    has_none = people.c.house.is_(None), ~of_class.where(classes.c.house != DEFAULT_HOUSE).exists()
    sql.execute(update(people).where(people.c.id == heir, is_own, *has_none).values(house=name))


def _rename_clashing_houses(sql: Connection, guest_id: int, heir: int) -> dict[str, str]:
    """Rename each house whose name the heir has for other rules, and return the new names."""
    name, owner, held = own_houses.c.name, own_houses.c.owner_id, own_houses.alias()
    clash = (held.c.owner_id == heir, held.c.name == name, held.c.rulebook != own_houses.c.rulebook)
    clashing = select(name, rulebooks.c.rules).join(rulebooks).where(owner == guest_id)
    mark, names = f" (guest {guest_id})", {}
    for old, rules in sql.execute(clashing.where(exists().where(*clash))).all():
        house = edited(codec.house_from(rules), {"name": old[: LONGEST_NAME - len(mark)] + mark})
        renamed = {"name": house.name, "rulebook": run_rows.keep_rulebook(sql, house)}
        sql.execute(update(own_houses).where(owner == guest_id, name == old).values(renamed))
        names[old] = house.name
    return names


def _move_unless_held(sql: Connection, table: Table, guest_id: int, heir: int) -> None:
    """Move a guest's rows to the heir, except where the heir has a row with that key.

    The table's key must start with the person.
    """
    owner, *rest = table.primary_key
    held = table.alias()
    clash = exists().where(held.c[owner.name] == heir, *(held.c[c.name] == c for c in rest))
    sql.execute(update(table).where(owner == guest_id, ~clash).values({owner: heir}))
