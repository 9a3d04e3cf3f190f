"""What a person's class asks of them, in place of the course's own settings."""

from dataclasses import dataclass, field

from trainer.school.classes import classes_joined
from trainer.school.database import Database
from trainer.school.people import Person


@dataclass(frozen=True)
class Standards:
    house: str | None = None
    pars: dict[str, int] = field(default_factory=dict)
    pass_mark: int | None = None


def standards_for(db: Database, actor: Person) -> Standards:
    """Those of the class that the person joined last."""
    for klass in classes_joined(db, actor):
        return Standards(klass.house, klass.pars, klass.pass_mark)
    return Standards()
