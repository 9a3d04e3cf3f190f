"""Programs that some tests need, and that a user's machine may not have."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg
import pytest

from tests.support.server import free_port
from trainer.school.storage.tables.schema import metadata


def require(path, advice):
    """Return a program's path, or skip the test with advice if it was not found."""
    if not path:
        pytest.skip(advice)
    return path


def find_postgresql():
    """Find the folder of its server programs. Debian keeps them off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    return Path(initdb).resolve().parent if initdb else None


class PostgreSQL:
    """A throwaway server on loopback."""

    def __init__(self, programs, *, durable=False, encoding="UTF8"):
        self.programs, self.port, self.durable = programs, free_port(), durable
        self.encoding = encoding
        self.folder = Path(tempfile.mkdtemp(prefix="postgresql-"))
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        self.user = "nobody" if is_root else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)

    def __enter__(self):
        encoding = f"--encoding={self.encoding}"
        locale = ["--locale=C"] * (self.encoding != "UTF8")
        self._run("initdb", "--auth=trust", "--username=school", encoding, *locale, "--no-sync")
        fsync = "on" if self.durable else "off"
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write(f"unix_socket_directories = ''\nfsync = {fsync}\n")
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log")
        return self

    def __exit__(self, *_):
        self._run("pg_ctl", "stop", "--mode=immediate")
        shutil.rmtree(self.folder)

    def new_database(self, like="template1"):
        """`like` is the name or address of a database to copy, which nobody may have open."""
        name = f"school_{uuid.uuid4().hex}"
        self._administer(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2]}")
        return f"postgresql+psycopg://school@127.0.0.1:{self.port}/{name}"

    def drop_database(self, url):
        self._administer(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _administer(self, command):
        address = f"postgresql://school@127.0.0.1:{self.port}/postgres"
        with psycopg.connect(address, autocommit=True) as sql:
            sql.execute(command)

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, check=True, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL
        )


def empty_tables(engine):
    """Leave a school on PostgreSQL as it was when new, and with only this engine connected."""
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        sql = connection.connection.driver_connection
        sql.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            " AND (application_name, state) <> (current_setting('application_name'), 'idle');"
            "SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S'"
        )
        # VACUUM leaves an empty table no pages, so one that has any has been written to.
        written = "SELECT name FROM unnest(%s::text[]) name WHERE pg_relation_size(name) > 0"
        if tables := [name for (name,) in sql.execute(written, [list(metadata.tables)])]:
            unchecked = "SET LOCAL session_replication_role = replica"  # against foreign keys
            sql.execute(";".join([unchecked, *(f"DELETE FROM {table}" for table in tables)]))
            sql.execute(f"VACUUM {','.join(tables)}")
