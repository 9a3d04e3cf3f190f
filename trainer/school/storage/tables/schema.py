"""The whole schema, for migrations and backups."""

import importlib
import pkgutil

from trainer.school.storage import tables
from trainer.school.storage.tables.base import metadata

for _subject in pkgutil.iter_modules(tables.__path__, f"{tables.__name__}."):
    importlib.import_module(_subject.name)

__all__ = ["metadata"]
