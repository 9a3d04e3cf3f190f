"""What a person's class asks of them, in place of the course's own settings."""

from dataclasses import dataclass, field

from trainer.school.access.people import Person, Role
from trainer.school.classes.classes import classes_joined, classes_taught
from trainer.school.storage.database import Database


@dataclass(frozen=True)
class Standards:
    house: str | None = None
    pars: dict[str, int] = field(default_factory=dict)
    pass_mark: int | None = None


def standards_for(db: Database, actor: Person) -> Standards:
    """Those of the class that the person joined last, or of the newest that they teach."""
    classes_of = classes_taught if actor.role is Role.INSTRUCTOR else classes_joined
    for klass in (each for each in classes_of(db, actor) if not each.archived):
        return Standards(klass.house, klass.pars, klass.pass_mark)
    return Standards()
