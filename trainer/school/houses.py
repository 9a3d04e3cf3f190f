"""Houses saved in the database. An instructor's are for everyone; anyone else's are their own."""

from sqlalchemy import Connection, delete, or_, select

from trainer.craps.house import House
from trainer.craps.houses import SHIPPED, is_shipped, school_houses, shipped_house
from trainer.errors import RefusedError
from trainer.school import records
from trainer.school.database import Database, upsert
from trainer.school.people import Person, Role
from trainer.school.tables.houses import rulebooks, saved_houses

MOST_HOUSES = 50  # for each person


def houses_for(db: Database, actor: Person) -> dict[str, House]:
    """Every house that this person can practise under, by name."""
    visible = (
        select(saved_houses.c.name, rulebooks.c.rules)
        .join(rulebooks)
        .where(or_(saved_houses.c.shared, saved_houses.c.owner_id == actor.id))
        .order_by(saved_houses.c.shared, saved_houses.c.name)
    )
    with db.reading() as sql:
        saved = {name: records.house_from(rules) for name, rules in sql.execute(visible)}
    return {name: shipped_house(name) for name in SHIPPED} | school_houses()[0] | saved


def own_house_names(db: Database, actor: Person) -> list[str]:
    """Those that this person saved, and so may replace or delete."""
    with db.reading() as sql:
        return _names_saved_by(sql, actor)


def save_house(db: Database, actor: Person, house: House) -> None:
    anothers = select(saved_houses.c.name).where(
        saved_houses.c.name == house.name,
        saved_houses.c.shared,
        saved_houses.c.owner_id != actor.id,
    )
    in_a_file = is_shipped(house.name) or house.name in school_houses()[0]
    with db.writing() as sql:
        if in_a_file or sql.scalar(anothers):
            raise RefusedError(f"The name “{house.name}” is taken. Choose another.")
        if len({*_names_saved_by(sql, actor), house.name}) > MOST_HOUSES:
            raise RefusedError(f"You have {MOST_HOUSES} houses saved. Delete one first.")
        upsert(
            sql,
            saved_houses,
            owner_id=actor.id,
            name=house.name,
            shared=actor.role is Role.INSTRUCTOR,
            rulebook=records.keep_rulebook(sql, house),
        )


def forget_house(db: Database, actor: Person, name: str) -> None:
    mine = (saved_houses.c.owner_id == actor.id, saved_houses.c.name == name)
    with db.writing() as sql:
        if not sql.execute(delete(saved_houses).where(*mine)).rowcount:
            raise RefusedError(f"You have saved no house called “{name}”.")


def _names_saved_by(sql: Connection, actor: Person) -> list[str]:
    return list(sql.scalars(select(saved_houses.c.name).where(saved_houses.c.owner_id == actor.id)))
