import gc
import os
import secrets
import shutil
import tempfile
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from argon2 import PasswordHasher, profiles

from tests.support.programs import PostgreSQL, find_postgresql, require
from tests.support.provider import ADVICE, Provider, find_provider
from tests.support.school import share_compiled_statements
from trainer.school.accounts import passwords
from trainer.school.storage.upgrade import open_database


def pytest_configure():
    """Keep scratch files in memory, where there is room, so that no commit waits for a disk."""
    memory = "/dev/shm"
    is_usable = os.access(memory, os.W_OK) and not os.statvfs(memory).f_flag & os.ST_NOEXEC
    if is_usable and shutil.disk_usage(memory).free > 2 * 2**30:
        os.environ.setdefault("TMPDIR", memory)
        tempfile.tempdir = None  # or it keeps the folder that it found first


def pytest_collection():
    """Look for garbage seldom: the default takes a twelfth of the tests' time."""
    gc.set_threshold(50_000)


def pytest_collection_finish():
    """Keep what was imported out of every later search for garbage."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Fail a skipped test in CI, which must run them all."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


class Clock:
    def __init__(self):
        self.time = datetime(2030, 3, 4, 9, tzinfo=UTC)

    def __call__(self):
        return self.time

    def advance(self, **length):
        self.time += timedelta(**length)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real school's records."""
    monkeypatch.setenv("CRAPS_TRAINER_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("CRAPS_TRAINER_DATABASE", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """What a test deals in its own process is the same on every run."""
    monkeypatch.setattr(secrets, "randbits", Random(0).getrandbits)


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(passwords, "_ARGON2", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL(require(find_postgresql(), "PostgreSQL is not installed.")) as server:
        yield server


@pytest.fixture(scope="session")
def provider():
    with Provider(require(find_provider(), ADVICE)) as server:
        yield server


@pytest.fixture(scope="session")
def empty_school(tmp_path_factory):
    """Migrating takes longer than most tests, so it is done once and the result is copied."""
    file = tmp_path_factory.mktemp("empty") / "school.db"
    open_database(f"sqlite:///{file}").engine.dispose()
    return file


@pytest.fixture
def database_url(request, tmp_path, empty_school):
    """Nothing is there yet, unless the test asks for `db`."""
    if "db" in request.fixturenames:
        shutil.copy(empty_school, tmp_path / "school.db")
    return f"sqlite:///{tmp_path / 'school.db'}"


@pytest.fixture
def db(database_url, clock):
    database = open_database(database_url)
    database.now = clock
    share_compiled_statements(database)
    yield database
    database.close()
