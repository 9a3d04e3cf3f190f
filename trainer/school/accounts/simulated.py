"""Finding the demo's people."""

from sqlalchemy import select

from trainer.school.access.people import NotAllowedError, Person, Role, person_from
from trainer.school.storage.database import Database
from trainer.school.storage.tables.people import people


def first_simulated(db: Database, role: Role) -> Person:
    found = select(people).where(people.c.simulated, people.c.role == role).order_by(people.c.id)
    with db.reading() as sql:
        if row := sql.execute(found).first():
            return person_from(row)
    raise NotAllowedError(f"No simulated {role} is left. Start the demo again.")
