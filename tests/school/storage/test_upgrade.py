import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from tests.support.practice import Practice, new_guest
from trainer.errors import PlainError
from trainer.school.storage.database import Database
from trainer.school.storage.tables.schema import metadata
from trainer.school.storage.upgrade import MIGRATIONS, open_database

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "0002", "0001"
def upgrade():
    op.add_column("people", sa.Column("shift", sa.String))
"""


@pytest.fixture
def later_release(tmp_path):
    migrations = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (migrations / "versions" / "0002_shift.py").write_text(NEXT_MIGRATION)
    return migrations


def columns_of_people(db):
    return {column["name"] for column in inspect(db.engine).get_columns("people")}


def test_the_migrations_build_the_schema_that_the_code_uses(db):
    with db.reading() as sql:
        assert compare_metadata(MigrationContext.configure(sql), metadata) == []


def test_a_migration_takes_a_backup_first(db, database_url, later_release, home):
    Practice(db, new_guest(db)).answer()
    assert "shift" in columns_of_people(open_database(database_url, later_release))
    [backup] = (home / "backups").iterdir()
    with closing(sqlite3.connect(backup)) as sql:
        assert sql.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
        assert sql.execute("SELECT count(*) FROM attempts").fetchone() == (1,)


def test_a_migration_that_fails_changes_nothing(db, database_url, later_release):
    script = later_release / "versions" / "0002_shift.py"
    script.write_text(NEXT_MIGRATION + "    raise KeyError\n")
    with pytest.raises(KeyError):
        open_database(database_url, later_release)
    assert "shift" not in columns_of_people(open_database(database_url))


def test_a_database_from_a_newer_version_is_refused_untouched(
    database_url, later_release, tmp_path
):
    open_database(database_url, later_release).engine.dispose()
    before = [file.read_bytes() for file in tmp_path.glob("school.db*")]
    with pytest.raises(PlainError, match="newer version"):
        open_database(database_url)
    assert [file.read_bytes() for file in tmp_path.glob("school.db*")] == before
    assert "shift" in columns_of_people(Database(database_url))


def test_another_programs_database_is_left_alone(database_url):
    other = Database(database_url)
    with other.writing() as sql:
        sql.exec_driver_sql("CREATE TABLE payroll (name TEXT)")
    with pytest.raises(PlainError, match="another program"):
        open_database(database_url)
    assert inspect(other.engine).get_table_names() == ["payroll"]
