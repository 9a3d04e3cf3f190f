import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import delete
from typer.testing import CliRunner

from tests.support.practice import Practice, new_guest
from tests.support.server import free_port
from trainer import paths
from trainer.cli import options
from trainer.cli.main import app
from trainer.errors import RefusedError
from trainer.school.housekeeping.routine import Housekeeper
from trainer.school.storage.backup import back_up, holdings
from trainer.school.storage.daily_backups import back_up_today
from trainer.school.storage.location import url_of
from trainer.school.storage.soundness import holdings_of
from trainer.school.storage.tables.people import people
from trainer.school.storage.upgrade import open_database


def command(*words):
    options._saved_houses.cache_clear()
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).output


def delete_everyone(file):
    with closing(open_database(url_of(file))) as db, db.writing() as sql:
        sql.execute(delete(people))


LOSSES = {
    "missing": lambda file: file.unlink(),
    "no bytes": lambda file: file.write_bytes(b""),
    "no rows": delete_everyone,
}


@pytest.fixture
def file(home, tmp_path):
    """Of a school with two answers in its daily backup, and one in an older backup."""
    with closing(open_database()) as db:
        (practice := Practice(db, new_guest(db))).answer()
        back_up(db, tmp_path / "older.backup")
        practice.answer()
        back_up_today(db)
    return db.file


@pytest.mark.parametrize("loss", LOSSES)
def test_every_command_refuses_a_lost_school_until_it_is_restored(file, loss, home, tmp_path):
    LOSSES[loss](file)
    [daily] = home.glob("backups/*")
    (roster := tmp_path / "roster.txt").write_text("Ann Lee\n")
    for words in (
        ["--no-browser"],
        ["instructor", "add", "Ann Lee"],
        ["instructor", "reset", "Ann Lee"],
        ["roster", roster, "--class", "Dice"],
        ["backup", tmp_path / "new.backup"],
        ["edges", "--house", "saved in the app"],
    ):
        with pytest.raises(RefusedError, match="craps-trainer start-afresh") as refusal:
            command(*words)
        assert f'craps-trainer restore "{daily}"' in str(refusal.value)
    assert file.exists() == (loss != "missing")

    with pytest.raises(ValueError, match="There is no file"):
        command("restore", tmp_path / "mistyped")
    with pytest.raises(RefusedError, match="has backups"):
        open_database()
    command("restore", daily)
    assert holdings(open_database()) == (1, 2)


def test_streamlit_by_itself_refuses_too(file):
    file.unlink()
    flags = [f"--server.port={free_port()}", "--server.address=127.0.0.1", "--server.headless=true"]
    run = [sys.executable, "-m", "streamlit", "run", paths.ROOT / "app.py", *flags]
    done = subprocess.run(run, capture_output=True, text=True, check=False, timeout=120)
    assert "craps-trainer start-afresh" in done.stderr
    assert "Traceback" not in done.stderr
    assert done.returncode
    assert not file.exists()


def test_a_school_started_afresh_never_pushes_out_the_old_ones_backups(file, home, clock):
    with pytest.raises(RefusedError, match="No school has been lost"):
        command("start-afresh")
    file.unlink()
    said = command("start-afresh")
    db = open_database()
    new_guest(db)
    back_up_today(db)
    db.now = clock
    for _ in range(8):
        clock.advance(days=31)
        back_up_today(db)
    [old] = home.glob("backups/*/*")
    assert str(old.parent) in said
    assert holdings_of(old).answers == 2


def test_restoring_an_older_backup_does_not_cost_the_latest(file, home, tmp_path):
    file.unlink()
    command("restore", tmp_path / "older.backup")
    back_up_today(open_database())
    assert sorted(holdings_of(each).answers for each in home.glob("backups/*")) == [1, 2]


def test_a_school_whose_one_idle_guest_was_cleared_away_is_not_lost(home, clock):
    db = open_database()
    db.now = clock
    new_guest(db)
    clock.advance(days=8)
    Housekeeper(db).run_once()
    assert list(home.glob("backups/*"))
    assert holdings(open_database()) == (0, 0)
