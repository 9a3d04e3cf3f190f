"""What every visitor to this process shares."""

from functools import cache

from drills.catalogue import CATALOGUE
from trainer.quiz.drill import Catalogue
from trainer.school.housekeeping.routine import Housekeeper
from trainer.school.sets.catalogue import with_sets
from trainer.school.storage.database import Database
from trainer.school.storage.upgrade import open_database


@cache
def database() -> Database:
    return open_database()


def catalogue() -> Catalogue:
    """Return every drill: the shipped ones, and the school's question sets as they now stand."""
    return with_sets(database(), CATALOGUE)


@cache
def housekeeper() -> Housekeeper:
    return Housekeeper(database())
