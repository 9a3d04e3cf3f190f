"""What a person's class asks of them, in place of the course's own settings."""

from dataclasses import dataclass, field

from sqlalchemy import select, update

from trainer.school.access.people import Person
from trainer.school.classes.classes import Class, read_current_class
from trainer.school.storage.database import Database
from trainer.school.storage.tables.people import people


@dataclass(frozen=True)
class Standards:
    house: str | None = None
    pars: dict[str, int] = field(default_factory=dict)
    pass_mark: int | None = None
    rare_bets: bool = False


def current_class(db: Database, actor: Person) -> Class | None:
    with db.reading() as sql:
        return read_current_class(sql, actor)


def standards_for(db: Database, actor: Person) -> Standards:
    if klass := current_class(db, actor):
        return Standards(klass.house, klass.pars, klass.pass_mark, klass.rare_bets)
    return Standards()


def takes_rare_bets(db: Database, actor: Person) -> bool:
    """Tell whether the person, or their class, has turned on the bets that few tables see."""
    with db.reading() as sql:
        chosen = sql.scalar(select(people.c.rare_bets).where(people.c.id == actor.id))
    return chosen or standards_for(db, actor).rare_bets


def choose_rare_bets(db: Database, actor: Person, wanted: bool) -> None:
    with db.writing() as sql:
        sql.execute(update(people).where(people.c.id == actor.id).values(rare_bets=wanted))
