import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.support.practice import Practice, new_guest
from trainer.cli.backup import restore as restore_command
from trainer.errors import PlainError
from trainer.school.storage.backup import back_up, holdings, restore
from trainer.school.storage.daily_backups import back_up_today
from trainer.school.storage.tables.practice import runs
from trainer.school.storage.tables.schema import metadata
from trainer.school.storage.upgrade import open_database


@pytest.fixture
def practice(db):
    practice = Practice(db, new_guest(db))
    for right in (True, False, True):
        practice.answer(right)
    return practice


@pytest.fixture
def backup(db, practice, tmp_path):
    back_up(db, tmp_path / "school.backup")
    return tmp_path / "school.backup"


@pytest.fixture
def empty(tmp_path, empty_school):
    return open_database(f"sqlite:///{shutil.copy(empty_school, tmp_path / 'empty.db')}")


def everything(db):
    with db.reading() as sql:
        return {
            table.name: sorted(map(repr, sql.execute(select(table))))
            for table in metadata.sorted_tables
        }


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_a_school_moves_whole_between_engines_and_carries_on(db, backup, empty, engine, request):
    target = empty
    if engine == "postgresql":
        target = open_database(request.getfixturevalue("postgresql").new_database())
    restore(target, backup)
    assert everything(target) == everything(db)
    Practice(target, new_guest(target)).answer()
    assert holdings(target) == (2, 4)


def test_a_backup_taken_during_a_class_is_of_one_moment(db, practice, empty, tmp_path):
    done = threading.Event()

    def keep_answering():
        while not done.is_set():
            practice.answer()

    trainee = threading.Thread(target=keep_answering)
    trainee.start()
    try:
        back_up(db, tmp_path / "busy.backup")
    finally:
        done.set()
        trainee.join()
    restore(empty, tmp_path / "busy.backup")
    with empty.reading() as sql:
        assert sql.scalar(select(runs.c.answered)) == holdings(empty)[1] >= 3


def test_neither_command_overwrites_unasked(db, practice, backup, empty):
    practice.answer()
    with pytest.raises(PlainError, match="already exists"):
        back_up(db, backup)
    with pytest.raises(PlainError, match="--replace"):
        restore(db, backup)
    assert holdings(db) == (1, 4)

    kept = restore(db, backup, replace=True)
    restore(empty, kept.records)
    assert (holdings(db), holdings(empty)) == ((1, 3), (1, 4))


def test_records_are_not_replaced_under_a_running_app(db, practice, backup, monkeypatch):
    monkeypatch.setenv("CRAPS_TRAINER_DATABASE", db.engine.url.render_as_string(False))
    practice.answer()
    with pytest.raises(PlainError, match="Stop the trainer first"):
        restore_command(backup, replace=True)
    assert holdings(db) == (1, 4)
    db.close()
    restore_command(backup, replace=True)
    assert holdings(db) == (1, 3)


def test_a_damaged_backup_is_refused_before_anything_changes(db, backup):
    whole, before = backup.read_bytes(), everything(db)
    half = len(whole) // 2
    for damaged in (b"", b"name,id\n", whole[:half], whole[:half] + bytes(len(whole) - half)):
        backup.write_bytes(damaged)
        with pytest.raises(PlainError, match="not a sound backup"):
            restore(db, backup, replace=True)
    assert everything(db) == before


LUCKY = b'like = "standard"\r\n[field]\r\ntwelve = "2 to 1"\r\n'


@pytest.fixture
def lucky(home):
    (home / "houses").mkdir(parents=True)
    (home / "houses" / "lucky.toml").write_bytes(LUCKY)
    return home / "houses" / "lucky.toml"


def test_every_kind_of_backup_takes_the_house_files_to_another_machine(
    lucky, db, backup, home, tmp_path, monkeypatch
):
    lucky.with_name("señor's draft.toml").write_bytes(b"\xff not yet")
    back_up(db, tmp_path / "by hand")
    back_up_today(db)
    restore(db, backup, replace=True)
    copies = [tmp_path / "by hand", *home.glob("backups/*")]
    assert len(copies) == (3 if db.is_sqlite else 2)
    for number, copy in enumerate(copies):
        monkeypatch.setenv("CRAPS_TRAINER_HOME", str(other := tmp_path / f"machine {number}"))
        restore_command(copy)
        found = {each.name: each.read_bytes() for each in (other / "houses").iterdir()}
        assert found == {"lucky.toml": LUCKY, "señor's draft.toml": b"\xff not yet"}


def test_a_house_file_that_differs_is_replaced_only_when_asked_and_is_kept(lucky, backup, capsys):
    lucky.write_bytes(edited := LUCKY.replace(b"2 to", b"4 to"))
    (newer := lucky.with_name("newer.toml")).write_bytes(LUCKY)
    with pytest.raises(PlainError, match=r"differ from the backup's: .*lucky\.toml.*--replace"):
        restore_command(backup)
    with closing(open_database()) as db:
        assert (lucky.read_bytes(), holdings(db)) == (edited, (0, 0))

    restore_command(backup, replace=True)
    [kept] = set(lucky.parent.iterdir()) - {lucky, newer}
    assert [each.read_bytes() for each in (lucky, newer, kept)] == [LUCKY, LUCKY, edited]
    assert str(kept) in capsys.readouterr().out


def test_a_backup_writes_nothing_outside_the_houses_folder(lucky, backup, empty, home):
    with closing(sqlite3.connect(backup)) as sql, sql:
        sql.execute("UPDATE house_files SET name = ?", [b"../lucky.toml"])
    with pytest.raises(PlainError, match="no house file's name"):
        restore(empty, backup)
    assert (list(home.glob("*.toml")), holdings(empty)) == ([], (0, 0))
