"""What whoever runs the server may do. They hold the database, so there is no actor to check."""

from trainer.school import tickets
from trainer.school.accounts import add_person, has_instructor
from trainer.school.database import Database
from trainer.school.people import Person, Role
from trainer.school.tickets import Purpose


def create_instructor(db: Database, name: str, *, simulated: bool = False) -> Person:
    with db.writing() as sql:
        return add_person(sql, Role.INSTRUCTOR, name, db.now(), simulated=simulated)


def sign_in_link(db: Database, person: Person) -> str:
    """A path, to put after the app's address, that signs one browser in with no password."""
    with db.writing() as sql:
        return f"/enter?link={tickets.issue(sql, Purpose.LINK, person.id, db.now())}"


def set_up_link(db: Database) -> str | None:
    """The path at which the first instructor is made, while the school has none."""
    with db.writing() as sql:
        if has_instructor(sql):
            return None
        return f"/account?set-up={tickets.issue(sql, Purpose.SET_UP, None, db.now())}"
