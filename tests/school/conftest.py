import pytest

from tests.support.programs import empty_tables
from trainer.school.storage.database import Database
from trainer.school.storage.upgrade import open_database


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, database_url):
    """Every storage test runs on both engines."""
    if request.param == "sqlite":
        yield database_url
    elif "db" in request.fixturenames:
        engine = request.getfixturevalue("empty_school_on_postgresql")
        yield engine.url.set(query={}).render_as_string()
        empty_tables(engine)
    else:
        server = request.getfixturevalue("postgresql")
        yield (url := server.new_database())
        server.drop_database(url)


@pytest.fixture(scope="session")
def empty_school_on_postgresql(postgresql):
    """Make one database and engine for all tests, since a new connection is slow at first."""
    return open_database(f"{postgresql.new_database()}?application_name=kept").engine


@pytest.fixture
def db(request, database_url, clock):
    if database_url.startswith("sqlite"):
        return request.getfixturevalue("db")
    database = Database(database_url, clock)
    database.engine = request.getfixturevalue("empty_school_on_postgresql")
    return database
