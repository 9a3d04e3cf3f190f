import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, database_url):
    """Every storage test runs on both engines."""
    if request.param == "sqlite":
        return database_url
    return request.getfixturevalue("postgresql").new_database()
