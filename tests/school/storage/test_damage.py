"""A damaged SQLite school: it is never called a backup, and a good backup replaces it."""

import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import select, update

from tests.support.damage import blank_page, blank_table, pages_in
from tests.support.practice import Practice, new_guest
from trainer.cli.backup import backup as backup_command
from trainer.cli.backup import restore as restore_command
from trainer.errors import PlainError
from trainer.school.practice.answer_log import latest_answers
from trainer.school.storage.backup import back_up, holdings
from trainer.school.storage.database import Database
from trainer.school.storage.faults import DamagedError
from trainer.school.storage.health import check_health
from trainer.school.storage.location import url_of
from trainer.school.storage.tables.practice import questions
from trainer.school.storage.upgrade import open_database


@pytest.fixture
def practice(home):
    """Of three answers, in a school that nothing has open."""
    db = open_database()
    practice = Practice(db, new_guest(db))
    for _ in range(3):
        practice.answer()
    padding = "".join(Random(0).choices(" \t\r\n", k=24_000))  # which does not compress away
    with db.writing() as sql:  # so that each runs over several pages
        longer = padding + sql.scalar(select(questions.c.question).limit(1))
        sql.execute(update(questions).values(question=longer))
    db.engine.dispose()
    yield practice
    db.engine.dispose()


@pytest.fixture
def file(practice):
    return practice.db.file


@pytest.fixture
def good(file, tmp_path, capsys):
    backup_command(tmp_path / "good.backup")
    assert "accounts and guests 1, answers 3." in capsys.readouterr().out
    return tmp_path / "good.backup"


def dump(file):
    with closing(sqlite3.connect(file)) as sql:
        return list(sql.iterdump())


def test_whichever_page_is_blank_a_backup_is_whole_or_is_refused(file, tmp_path):
    whole, rows, refused = file.read_bytes(), dump(file), 0
    copy = tmp_path / "out" / "school.backup"
    copy.parent.mkdir()
    for page in pages_in(file):
        file.write_bytes(whole)
        blank_page(file, page)
        db = Database(url_of(file))
        try:
            back_up(db, copy)
            assert [line for line in dump(copy) if "house_files" not in line] == rows, page
            copy.unlink()
        except DamagedError:
            refused += 1
        db.engine.dispose()
        assert not list(copy.parent.iterdir())
    assert refused > 50


def test_a_mistyped_or_empty_home_is_not_backed_up(home, tmp_path):
    with pytest.raises(PlainError, match=r"There is no school at .*school\.db"):
        backup_command(tmp_path / "school.backup")
    assert not home.exists()
    open_database().engine.dispose()
    with pytest.raises(PlainError, match="is empty"):
        backup_command(tmp_path / "school.backup")
    assert not (tmp_path / "school.backup").exists()


def change_a_bit(file, at):
    with closing(sqlite3.connect(file)) as sql, sql:
        packed = bytearray(sql.execute("SELECT question FROM questions").fetchone()[0])
        packed[at] ^= 1
        sql.execute("UPDATE questions SET question = ? WHERE number = 3", [packed])


HARMS = {
    "its header": lambda file: blank_page(file, 1),
    "its people": lambda file: blank_table(file, "people"),
    "its ratings": lambda file: blank_table(file, "ratings"),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:20_000]),
    "one bit of a question": lambda file: change_a_bit(file, 100),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_backup_replaces_a_damaged_school_whose_files_are_kept(file, good, harm, capsys):
    HARMS[harm](file)
    damaged = file.read_bytes()
    with pytest.raises(PlainError, match=r"damaged\. Add --replace"):
        restore_command(good)
    with pytest.raises(PlainError, match="There is no file"):
        restore_command(good.with_name("mistyped"), replace=True)
    assert file.read_bytes() == damaged

    restore_command(good, replace=True)
    [aside] = file.parent.glob("damaged-*")
    assert f"The damaged files are in {aside}." in capsys.readouterr().out
    assert (aside / "school.db").read_bytes() == damaged
    db = open_database()
    Practice(db, new_guest(db)).answer()
    assert holdings(db) == (2, 4)


def test_damage_is_named_and_is_not_replaced_under_a_running_app(practice, file, good):
    blank_table(file, "ratings")
    with pytest.raises(DamagedError, match=r"school\.db, is damaged.*restore FILE --replace"):
        practice.answer()
    with pytest.raises(DamagedError):
        check_health(practice.db)
    command = [sys.executable, "-m", "trainer", "restore", good, "--replace"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (
        done.stderr
        == f"craps-trainer: {file} is damaged, and still open. Stop the trainer first.\n"
    )


@pytest.mark.parametrize("ending", [b"", bytes(4092)], ids=["cut short", "blank"])
def test_a_question_without_its_last_page_is_damage_too(practice, file, ending):
    with closing(sqlite3.connect(file)) as sql, sql:
        (whole,) = sql.execute("SELECT question FROM questions").fetchone()
        sql.execute("UPDATE questions SET question = ?", [whole[:-4092] + ending])
    with pytest.raises(DamagedError):
        latest_answers(practice.db, practice.person, practice.person.id)


@pytest.mark.parametrize("at", [0, 3, 100, -1])
def test_a_backup_with_one_bit_of_a_question_changed_is_not_restored(file, good, at):
    change_a_bit(good, at)
    before = dump(file)
    with pytest.raises(PlainError, match=r"not a sound backup \(a question is damaged\)"):
        restore_command(good, replace=True)
    assert dump(file) == before


def test_a_copy_that_could_not_be_restored_is_not_called_a_backup(file, tmp_path):
    change_a_bit(file, 100)
    with pytest.raises(DamagedError):
        backup_command(tmp_path / "school.backup")
    assert not (tmp_path / "school.backup").exists()


def test_questions_from_an_old_version_left_running_through_an_upgrade_are_kept(practice, tmp_path):
    db, person = practice.db, practice.person
    answered = latest_answers(db, person, person.id)
    with db.writing() as sql:
        plain = sql.scalar(select(questions.c.question).limit(1))
        sql.exec_driver_sql("UPDATE questions SET question = ?", (plain,))
    backup_command(tmp_path / "school.backup")
    db.close()
    restore_command(tmp_path / "school.backup", replace=True)
    assert latest_answers(db, person, person.id) == answered


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
def test_only_its_owner_can_read_a_school_new_or_old(practice, file, good, home):
    def modes():
        return {each.name: stat.S_IMODE(each.stat().st_mode) for each in home.iterdir()}

    private = dict.fromkeys(("school.db", "school.db-wal", "school.db-shm"), 0o600)
    practice.answer()
    assert modes() == private
    assert [stat.S_IMODE(each.stat().st_mode) for each in (home, good)] == [0o700, 0o600]
    for each in home.iterdir():
        each.chmod(0o644)
    open_database().engine.dispose()
    assert modes() == private
