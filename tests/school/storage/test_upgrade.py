import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from tests.support.practice import Practice, new_guest
from trainer.errors import PlainError
from trainer.school.storage.database import Database
from trainer.school.storage.migrating import UnsafeMigrationError
from trainer.school.storage.tables.schema import metadata
from trainer.school.storage.upgrade import MIGRATIONS, open_database

NEWEST = ScriptDirectory(MIGRATIONS).get_current_head()
NEXT_MIGRATION = f"""
import sqlalchemy as sa
from alembic import op
revision, down_revision = "later", "{NEWEST}"
def upgrade():
    op.add_column("people", sa.Column("shift", sa.String))
"""


@pytest.fixture(scope="module")
def migrated(postgresql):
    open_database(url := postgresql.new_database()).close()
    return url


@pytest.fixture
def empty_school_on_postgresql(postgresql, migrated):
    """Give each test a database of its own, since these change the schema."""
    db = open_database(postgresql.new_database(like=migrated))
    yield db.engine
    db.close()


@pytest.fixture
def later_release(tmp_path):
    migrations = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (migrations / "versions" / "later.py").write_text(NEXT_MIGRATION)
    return migrations


def migration(later_release, *lines):
    (later_release / "versions" / "later.py").write_text(NEXT_MIGRATION + "\n".join(lines))


def answers_in(db):
    with db.reading() as sql:
        return sql.exec_driver_sql("SELECT count(*) FROM attempts").scalar()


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
        assert sql.execute("SELECT * FROM alembic_version").fetchall() == [(NEWEST,)]
        assert sql.execute("SELECT count(*) FROM attempts").fetchone() == (1,)


def test_a_migration_that_fails_changes_nothing(db, database_url, later_release):
    migration(later_release, "    raise KeyError")
    with pytest.raises(KeyError):
        open_database(database_url, later_release)
    assert "shift" not in columns_of_people(open_database(database_url))


def test_altering_a_column_of_people_keeps_their_answers(db, database_url, later_release):
    Practice(db, new_guest(db)).answer()
    migration(
        later_release,
        '    with op.batch_alter_table("people") as people:',
        '        people.alter_column("name", type_=sa.Text, nullable=True)',
    )
    upgraded = open_database(database_url, later_release)
    assert answers_in(upgraded) == 1
    with upgraded.writing() as sql:  # and foreign keys are back on
        sql.exec_driver_sql("DELETE FROM people")
    assert answers_in(upgraded) == 0


@pytest.mark.parametrize(
    ("harm", "told"),
    [
        (['    op.execute("DELETE FROM attempts")'], "lost 1 of the 1 rows of attempts"),
        (['    op.drop_table("attempts")'], "lost 1 of the 1 rows of attempts"),
        (['    op.execute("DELETE FROM runs")', 'may_lose_rows = ["runs"]'], "would have l"),
    ],
)
def test_a_migration_that_loses_rows_is_rolled_back(db, database_url, later_release, harm, told):
    Practice(db, new_guest(db)).answer()
    migration(later_release, *harm)
    with pytest.raises(UnsafeMigrationError, match=told):
        open_database(database_url, later_release)
    assert answers_in(db) == 1
    assert "shift" not in columns_of_people(db)


def test_a_migration_may_remove_the_rows_that_it_says_it_will(db, database_url, later_release):
    Practice(db, new_guest(db)).answer()
    migration(
        later_release, '    op.execute("DELETE FROM attempts")', 'may_lose_rows = ["attempts"]'
    )
    assert answers_in(open_database(database_url, later_release)) == 0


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


def test_copies_of_the_last_three_upgrades_are_kept_however_often_one_fails(
    db, database_url, later_release, home
):
    (home / "backups").mkdir(parents=True)
    earlier = [home / "backups" / f"before-upgrade-{year}0101-0.db" for year in range(2020, 2025)]
    for each in earlier:
        each.touch()
    migration(later_release, "    raise KeyError")
    for _ in range(4):
        with pytest.raises(KeyError):
            open_database(database_url, later_release)
    *kept, newest = sorted(home.glob("backups/*"))
    assert (kept, NEWEST in newest.name) == (earlier[-2:], True)


def test_an_upgrade_clears_what_was_deleted_from_free_pages(later_release):
    (db := open_database()).close()
    with closing(sqlite3.connect(db.file)) as sql:
        sql.executescript(
            "PRAGMA secure_delete = OFF;"
            f"INSERT INTO people (role, name, created_at) VALUES ('trainee', '{'Zqxj' * 9000}', 0);"
            "DELETE FROM people"
        )
    assert b"Zqxj" in db.file.read_bytes()
    open_database(migrations=later_release).close()
    assert b"Zqxj" not in db.file.read_bytes()


def migrations_before(number, tmp_path):
    earlier = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    for each in (earlier / "versions").glob("0*.py"):
        if each.name > number:
            each.unlink()
    return earlier


def test_a_page_of_the_manual_goes_to_the_instructor_who_first_worded_it(database_url, tmp_path):
    with open_database(database_url, migrations_before("0027", tmp_path)).writing() as sql:
        for statement in (
            "people (id, role, name, created_at) VALUES"
            " (1, 'trainee', 'B', 0), (2, 'instructor', 'A', 0), (3, 'instructor', 'B', 0)",
            "manual_pages (id, retired) VALUES (1, false)",
            "wordings (id, page_id, title, text, written_by, written_at) VALUES"
            " (1, 1, 'T', 'x', 'B', 0), (2, 1, 'T', 'y', 'A', 0)",
        ):
            sql.exec_driver_sql(f"INSERT INTO {statement}")
    with open_database(database_url).reading() as sql:
        assert sql.exec_driver_sql("SELECT author_id FROM manual_pages").all() == [(3,)]


def test_no_dated_pass_from_before_the_order_was_asked_outweighs_a_fail(database_url, tmp_path):
    results = {  # way, passed, done at, entered at, replaces
        "'paper', true, 5, 9, NULL": False,
        "'paper', false, 5, 9, NULL": True,
        "'scorecard', true, 7, 7, NULL": None,
        "'scorecard', true, 7, 8, 3": None,
        "'scorecard', true, 10, 10, 4": False,  # moved to the day of the correction
        "'paper', true, 11, 11, NULL": False,  # entered on its day, at any time after it was sat
        "'hours', NULL, 5, 9, NULL": None,
    }
    with open_database(database_url, migrations_before("0031", tmp_path)).writing() as sql:
        for statement in (
            "people (id, role, name, created_at) VALUES (1, 'trainee', 'B', 0)",
            "classes (id, name, code, pars, joinable, archived, created_at) VALUES"
            " (1, 'C', 'C', '{}', true, false, 0)",
            "qualifications (id, name, topic, on_paper, retired) VALUES (1, 'Q', '', true, false)",
            *(
                "entries (way, passed, done_at, entered_at, replaces, qualification_id, person_id,"
                " class_id, examiner, examiner_title, note, entered_by, reason, is_void) VALUES"
                f" ({result}, 1, 1, 1, '', '', '', '', '', false)"
                for result in results
            ),
        ):
            sql.exec_driver_sql(f"INSERT INTO {statement}")
    with open_database(database_url).reading() as sql:
        stored = sql.exec_driver_sql("SELECT came_last FROM entries ORDER BY id").scalars()
        assert list(stored) == list(results.values())
