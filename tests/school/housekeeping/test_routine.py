import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from tests.support.damage import blank_table
from tests.support.practice import Practice, new_guest
from tests.support.school import instructor
from trainer.school.access.people import NotAllowedError
from trainer.school.housekeeping.routine import STEPS, Housekeeper
from trainer.school.storage.database import Database
from trainer.school.storage.soundness import holdings_of
from trainer.school.storage.upgrade import open_database


@pytest.fixture
def database_url(home):
    return f"sqlite:///{home / 'school.db'}"


def answers_in_each_backup(home):
    return [holdings_of(each).answers for each in sorted(home.glob("backups/*"))]


def test_the_last_seven_days_are_kept_however_many_processes_there_are(
    db, database_url, clock, home
):
    keepers = [Housekeeper(Database(database_url, clock)) for _ in range(2)]
    keepers[0].run_once()
    assert answers_in_each_backup(home) == []  # an empty school must not push out a full one
    teacher = instructor(db)
    assert keepers[0].backup_report(teacher).last_made is None
    (home / "backups").mkdir()
    (home / "backups" / "killed.partial").touch()
    os.utime(home / "backups" / "killed.partial", (0, 0))
    practice = Practice(db, guest := new_guest(db))
    for _ in range(9):
        practice.answer()
        with ThreadPoolExecutor() as processes:
            list(processes.map(Housekeeper.run_once, keepers * 2))
        assert [each.backup_report(teacher).fault for each in keepers] == [None, None]
        clock.advance(days=1)
    assert answers_in_each_backup(home) == [3, 4, 5, 6, 7, 8, 9]
    assert datetime.now(UTC) - keepers[0].backup_report(teacher).last_made < timedelta(minutes=5)
    with pytest.raises(NotAllowedError):
        keepers[0].backup_report(guest)


def test_a_backup_that_fails_is_reported_and_costs_no_earlier_one(db, clock, home, monkeypatch):
    keeper, teacher = Housekeeper(db), instructor(db)
    (practice := Practice(db, new_guest(db))).answer()
    with monkeypatch.context() as nearly_full:
        nearly_full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
        keeper.run_once()
    assert "disk is too full" in keeper.backup_report(teacher).fault
    keeper.run_once()
    assert keeper.backup_report(teacher).fault is None

    practice.answer()
    db.engine.dispose()
    blank_table(db.file, "recent_work")
    for _ in range(8):
        clock.advance(days=1)
        keeper.run_once()
    assert "school.db, is damaged" in keeper.backup_report(teacher).fault
    assert answers_in_each_backup(home) == [1]


def test_postgresql_is_left_to_its_administrator(postgresql, home):
    keeper = Housekeeper(db := open_database(postgresql.new_database()))
    teacher = instructor(db)
    keeper.run_once()
    assert keeper.backup_report(teacher) is None
    assert not home.exists()


def test_the_rounds_repeat_and_outlast_a_step_that_fails(db, caplog):
    rounds = threading.Semaphore(0)
    with Housekeeper(db, (lambda _: 1 / 0, lambda _: rounds.release())).running(0.01):
        assert all(rounds.acquire(timeout=30) for _ in range(2))
    assert "ZeroDivisionError" in caplog.text


def test_the_days_backup_gains_the_class_each_hour_and_as_the_app_stops(db, home):
    (practice := Practice(db, new_guest(db))).answer()
    (keeper := Housekeeper(db)).run_once()
    practice.answer()
    keeper.run_once()
    assert answers_in_each_backup(home) == [2]

    rounds = threading.Semaphore(0)
    with Housekeeper(db, (*STEPS, lambda _: rounds.release())).running():
        assert rounds.acquire(timeout=30)
        practice.answer()
    assert answers_in_each_backup(home) == [3]


def test_older_backups_thin_out_to_weeks_and_then_months(db, clock, home):
    instructor(db)
    clock.time = datetime(2030, 3, 13, 12).astimezone()  # a Wednesday
    (home / "backups").mkdir(parents=True)
    for ago in range(1, 400):
        (home / "backups" / f"daily-school-{clock.time - timedelta(ago):%Y-%m-%d}.db").touch()
    Housekeeper(db).run_once()
    month_ends = ["2029-10-31", "2029-11-30", "2029-12-31", "2030-01-31", "2030-02-28"]
    sundays = ["2030-02-17", "2030-02-24", "2030-03-03"]
    days = [f"2030-03-{day:02}" for day in range(7, 14)]
    kept = {each.stem.removeprefix("daily-school-") for each in home.glob("backups/*")}
    assert kept == {*month_ends, *sundays, *days}
