from tests.school.conftest import database_url

__all__ = ["database_url"]
