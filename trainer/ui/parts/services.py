"""What every visitor to this process shares."""

from functools import cache

from trainer.school.housekeeping.routine import Housekeeper
from trainer.school.storage.database import Database
from trainer.school.storage.upgrade import open_database


@cache
def database() -> Database:
    return open_database()


@cache
def housekeeper() -> Housekeeper:
    return Housekeeper(database())
