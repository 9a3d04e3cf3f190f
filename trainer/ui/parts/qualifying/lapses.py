"""The passes that read Lapsed on a screen."""

from trainer.school.access.people import Person
from trainer.school.classes.classes import classes_joined
from trainer.school.coursework.qualifying.rechecks import (
    Result,
    class_rechecks,
    lapsed_results,
    my_rechecks,
)
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor


def lapsed_in(class_id: int, only: int | None = None) -> list[Result]:
    """List the lapsed passes in a class that the visitor teaches, or of `only` one trainee."""
    return lapsed_results(class_rechecks(database(), visitor(), class_id, time_zone(), only))


def my_lapsed(person: Person) -> list[Result]:
    db, zone = database(), time_zone()
    mine = (my_rechecks(db, person, klass.id, zone) for klass in classes_joined(db, person))
    return [result for passes in mine for result in lapsed_results(passes)]
