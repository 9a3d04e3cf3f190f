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
        url = server.new_database(copy_of=request.getfixturevalue("empty_school_on_postgresql"))
    else:
        url = server.new_database()
    yield url
    server.drop_database(url)  # hundreds left lying would come to gigabytes


@pytest.fixture(scope="session")
def empty_school_on_postgresql(postgresql):
    db = open_database(postgresql.new_database())
    db.engine.dispose()
    return db.engine.url.database
