import shutil

import pytest

from tests.school.conftest import database_url, db, empty_school_on_postgresql
from trainer.school.storage.location import url_of
from trainer.school.storage.upgrade import open_database

__all__ = ["database_url", "db", "empty_school_on_postgresql"]


@pytest.fixture(scope="module")
def upgraded(request, tmp_path_factory):
    """A copy of the module's backup, migrated once, as `restore` would migrate it for each test."""
    file = tmp_path_factory.mktemp("released") / "school.backup"
    shutil.copyfile(request.module.RELEASED / file.name, file)
    open_database(url_of(file), is_a_copy=True).close()
    return file
