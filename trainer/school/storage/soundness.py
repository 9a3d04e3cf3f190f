"""Whether an SQLite file holds a whole school, and how much of one."""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from trainer.school.storage.faults import StorageError, is_damage
from trainer.school.storage.tables.packed import unpacked

# JSON that can outgrow a page. SQLite's own check passes a blank page at the end of one.
_LONG_TEXTS = {"questions": "question", "rulebooks": "rules", "exams": "blueprint"}
_PACKED = "SELECT question FROM questions WHERE typeof(question) = 'blob'"


class Holdings(NamedTuple):
    people: int
    answers: int

    def __str__(self) -> str:
        return f"accounts and guests {self.people:,}, answers {self.answers:,}"


def fault_in(file: Path) -> str | None:
    """Read all of the file, and name the first damage found."""
    try:
        with closing(sqlite3.connect(file)) as sql:
            return _first_fault(sql)
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return str(error)
        raise StorageError(f"{file.name} could not be checked ({error}).") from error


def holds_a_school(file: Path) -> bool:
    with closing(sqlite3.connect(file)) as sql:
        return {"alembic_version", "attempts"} <= tables_in(sql)


def holdings_of(file: Path) -> Holdings:
    with closing(sqlite3.connect(file)) as sql:
        counts = "SELECT (SELECT count(*) FROM people), (SELECT count(*) FROM attempts)"
        return Holdings(*sql.execute(counts).fetchone())


def is_in_use(file: Path) -> bool:
    """Tell whether any program has the file open."""
    with closing(sqlite3.connect(file, timeout=0)) as sql:
        try:
            sql.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorname == "SQLITE_BUSY"
    return False


def _first_fault(sql: sqlite3.Connection) -> str | None:
    if (report := sql.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        return str(report).splitlines()[-1]
    if sql.execute("PRAGMA foreign_key_check").fetchone():
        return "some records have lost their owner"
    tables = tables_in(sql)
    for table in sorted(tables & _LONG_TEXTS.keys()):
        column = _LONG_TEXTS[table]
        is_blank = f"typeof({column}) = 'text' AND instr(CAST({column} AS BLOB), x'00')"
        if sql.execute(f"SELECT 1 FROM {table} WHERE {is_blank}").fetchone():
            return f"a page of {table} is blank"
    try:
        for (question,) in sql.execute(_PACKED) if "questions" in tables else ():
            unpacked(question)
    except zlib.error:
        return "a question is damaged"
    return None


def tables_in(sql: sqlite3.Connection) -> set[str]:
    return {name for (name,) in sql.execute("SELECT name FROM sqlite_master")}
