"""What a person's class asks of them, in place of the course's own settings."""

from dataclasses import dataclass, field

from trainer.school.classes import classes_joined, classes_taught
from trainer.school.database import Database
from trainer.school.people import Person, Role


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
