"""Naming a database, and what is said when it cannot be used."""

import re
import sqlite3
import subprocess

import pytest
from sqlalchemy import select

from tests.support.practice import Practice, new_guest
from tests.support.programs import PostgreSQL
from tests.support.server import free_port
from trainer import paths
from trainer.errors import PlainError
from trainer.school.storage import database
from trainer.school.storage.backup import holdings
from trainer.school.storage.faults import StorageError
from trainer.school.storage.health import check_health
from trainer.school.storage.location import configured_url
from trainer.school.storage.tables.people import switches
from trainer.school.storage.upgrade import open_database


@pytest.mark.parametrize("url", ["sqlite://", "sqlite:///", "sqlite:///:memory:", "sqlite://a.db"])
def test_an_sqlite_url_must_name_a_file(url, monkeypatch):
    monkeypatch.setenv("CRAPS_TRAINER_DATABASE", url)
    with pytest.raises(PlainError, match="must name a file"):
        open_database()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("p@ss", "p@ss"), ("@a@/b:@", "@a@/b:@"), ("p%40ss", "p@ss"), ("a?b", "a?b")],
)
def test_a_password_may_hold_an_at_sign(typed, meant, monkeypatch):
    given = f"postgresql://school:{typed}@127.0.0.1:6/dice?application_name=a@b"
    monkeypatch.setenv("CRAPS_TRAINER_DATABASE", given)
    url = configured_url()
    assert (url.username, url.password, url.host, url.port) == ("school", meant, "127.0.0.1", 6)
    assert (url.database, url.query) == ("dice", {"application_name": "a@b"})


def test_an_old_sqlite_is_refused_before_anything_is_made(monkeypatch, home):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(PlainError, match=r"has SQLite 3\.34\.1, and the trainer needs 3\.35"):
        open_database()
    assert not home.exists()


def test_a_commit_is_flushed_through_the_drives_cache():
    with open_database().writing() as sql:
        asked = [sql.exec_driver_sql(f"PRAGMA {n}").scalar() for n in ("synchronous", "fullfsync")]
    assert asked == [2, 1]


def test_only_the_terminal_is_told_where_the_database_is():
    port = free_port()
    with pytest.raises(StorageError) as raised:
        open_database(f"postgresql://school:secret@127.0.0.1:{port}/school")
    assert str(raised.value) == "The school's records cannot be reached just now."
    assert str(port) in raised.value.in_full
    assert "secret" not in raised.value.in_full


def test_a_lock_is_given_up_on_and_fails_the_health_check(db, database_url, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0.2)
    hasty = database.Database(database_url)
    practice = Practice(hasty, new_guest(db))
    with db.writing() as sql:
        if not db.is_sqlite:
            sql.exec_driver_sql("LOCK TABLE attempts")
        for held_up in (practice.answer, lambda: check_health(hasty)):
            with pytest.raises(StorageError, match="database is locked"):
                held_up()
    check_health(hasty)
    practice.answer()
    assert holdings(db) == (1, 1)
    with db.reading() as sql:
        assert not sql.execute(select(switches)).all()


def test_postgresql_takes_its_locks_back_from_a_frozen_process(postgresql, monkeypatch):
    db = open_database(url := postgresql.new_database())
    practice = Practice(db, new_guest(db))
    monkeypatch.setattr(database, "_IDLE_SECONDS", 0.3)

    def freeze_while_another_answers():
        with database.Database(url).writing() as sql:
            sql.exec_driver_sql("SELECT * FROM runs FOR UPDATE")
            practice.answer()

    with pytest.raises(StorageError):
        freeze_while_another_answers()
    assert holdings(db) == (1, 1)


def test_the_manuals_createdb_works_on_a_cluster_with_no_locale(postgresql):
    manual = (paths.ROOT / "docs" / "deploy.md").read_text(encoding="utf-8")
    arguments = re.search(r"postgres createdb (.+)", manual)[1].split()
    with PostgreSQL(postgresql.programs, encoding="SQL_ASCII") as plain:
        place = ["--host=127.0.0.1", f"--port={plain.port}", "--username=school"]
        subprocess.run([plain.programs / "createdb", *place, *arguments], check=True)
        db = open_database(f"postgresql://school@127.0.0.1:{plain.port}/school")
        with db.reading() as sql:
            assert sql.exec_driver_sql("SHOW server_encoding").scalar() == "UTF8"
        db.engine.dispose()
