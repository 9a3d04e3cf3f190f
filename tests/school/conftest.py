import pytest

from trainer.school.storage.upgrade import open_database


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, database_url):
    """Every storage test runs on both engines."""
    if request.param == "sqlite":
        yield database_url
        return
    server = request.getfixturevalue("postgresql")
    if "db" in request.fixturenames:
        yield (url := request.getfixturevalue("empty_school_on_postgresql"))
        server.empty_tables(url)
    else:
        yield (url := server.new_database())
        server.drop_database(url)


@pytest.fixture(scope="session")
def empty_school_on_postgresql(postgresql):
    """Make one database for all tests, since emptying it costs a tenth of making another."""
    open_database(url := postgresql.new_database()).close()
    return url
