"""What every visitor to this process shares."""

from functools import cache

from trainer.school.storage.database import Database
from trainer.school.storage.upgrade import open_database


@cache
def database() -> Database:
    return open_database()
