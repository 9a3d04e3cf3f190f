"""What a failing disk does to an SQLite file that nothing has open."""

import sqlite3
from contextlib import closing

_PAGE = 4096


def pages_in(file):
    return range(1, file.stat().st_size // _PAGE + 1)


def blank_page(file, number):
    with file.open("r+b") as disk:
        disk.seek((number - 1) * _PAGE)
        disk.write(bytes(_PAGE))


def blank_table(file, table):
    with closing(sqlite3.connect(file)) as sql:
        (root,) = sql.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    blank_page(file, root)
