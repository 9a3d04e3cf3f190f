import pytest

from trainer.school.storage.upgrade import open_database


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, database_url):
    """Every storage test runs on both engines."""
    if request.param == "sqlite":
        return database_url
    server = request.getfixturevalue("postgresql")
    if "db" in request.fixturenames:
        return server.new_database(copy_of=request.getfixturevalue("empty_school_on_postgresql"))
    return server.new_database()


@pytest.fixture(scope="session")
def empty_school_on_postgresql(postgresql):
    db = open_database(postgresql.new_database())
    db.engine.dispose()
    return db.engine.url.database
