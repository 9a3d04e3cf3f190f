from tests.school.conftest import database_url, db, empty_school_on_postgresql

__all__ = ["database_url", "db", "empty_school_on_postgresql"]
