"""Houses saved in the database. An instructor's are for everyone; anyone else's are their own."""

from sqlalchemy import delete, or_, select

from trainer.craps.house import House
from trainer.craps.houses import SHIPPED, shipped_house
from trainer.errors import RefusedError
from trainer.school import records
from trainer.school.database import Database, upsert
from trainer.school.people import Person, Role
from trainer.school.tables.houses import rulebooks, saved_houses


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
    return {name: shipped_house(name) for name in SHIPPED} | saved


def save_house(db: Database, actor: Person, house: House) -> None:
    anothers = select(saved_houses.c.name).where(
        saved_houses.c.name == house.name,
        saved_houses.c.shared,
        saved_houses.c.owner_id != actor.id,
    )
    with db.writing() as sql:
        if house.name in SHIPPED or sql.scalar(anothers):
            raise RefusedError(f"The name “{house.name}” is taken. Choose another.")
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
