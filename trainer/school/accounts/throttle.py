"""Slowing down guesses. The count is in the database, so it holds across processes and restarts.

A classroom shares one address, so the tight limits are on a browser and on an account. A guess
that is refused is not counted: nobody at one keyboard can use up the whole room's allowance.
"""

import math
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, insert, select

from trainer.errors import RefusedError
from trainer.school.access.people import hashed
from trainer.school.accounts.sign_ins import Browser
from trainer.school.storage.database import Database
from trainer.school.storage.locks import advisory_lock
from trainer.school.storage.tables.people import guesses

WINDOW = timedelta(minutes=15)

# They take turns anyway, and PostgreSQL would time out a whole class that queued for its lock.
_AT_ONCE = threading.BoundedSemaphore(4)

Limits = Mapping[str, int]  # by counter, the most wrong guesses in the window


class ThrottledError(RefusedError):
    def __init__(self, wait: timedelta) -> None:
        minutes = math.ceil(wait / timedelta(minutes=1))
        super().__init__(f"Too many wrong tries. Try again in {minutes} min.")


def on_passwords(browser: Browser, username: str) -> Limits:
    """Return the limits on password guesses.

    The tight one goes by address, so ten failures elsewhere cannot shut an account's owner out.
    """
    account = _account(username)
    return {f"{account} from {browser.address}": 10, account: 100, **_one_browser(browser)}


def on_codes(browser: Browser) -> Limits:
    return {f"codes from {browser.address}": 2000, **_one_browser(browser)}


@contextmanager
def guess(db: Database, limits: Limits) -> Iterator[None]:
    """Count the block as a wrong guess if it raises. It counts first, so guesses cannot race."""
    now = db.now()
    with _AT_ONCE, db.writing() as sql:
        advisory_lock(sql)
        sql.execute(delete(guesses).where(guesses.c.made_at <= now - WINDOW))
        require_within(sql, limits, now)
        rows = [{"counter": counter, "made_at": now} for counter in limits]
        counted = sql.scalars(insert(guesses).returning(guesses.c.id), rows).all()
    yield
    with db.writing() as sql:
        sql.execute(delete(guesses).where(guesses.c.id.in_(counted)))


def require_within(sql: Connection, limits: Limits, now: datetime) -> None:
    lately = select(guesses.c.made_at).where(guesses.c.made_at > now - WINDOW)
    for counter, most in limits.items():
        times = lately.where(guesses.c.counter == counter).order_by(guesses.c.made_at.desc())
        if oldest := sql.scalar(times.offset(most - 1)):
            raise ThrottledError(oldest + WINDOW - now)


def forgive(sql: Connection, username: str | None) -> None:
    sql.execute(delete(guesses).where(guesses.c.counter.startswith(_account(username or ""))))


def _account(username: str) -> str:
    return f"account {hashed(username)}"  # people type passwords into the wrong box


def _one_browser(browser: Browser) -> Limits:
    return {f"browser {hashed(browser.token)}": 20}
