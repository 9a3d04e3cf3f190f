"""The real app, forked from a process that has imported its libraries, to start in a moment."""

import multiprocessing
import os
import pkgutil
import sys
import threading
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

import drills
from drills.game import script
from tests.support.server import Server
from trainer import felt, reports, school
from trainer.school.practice import dealing_ahead
from trainer.school.storage import database, upgrade

HASTE = 5
_MAIN = sys.modules["__main__"]  # AppTest leaves a page in its place, which a child would run
_PROCESSES = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
# Not trainer.ui: its components register with the running server as they are imported.
_PROCESSES.set_forkserver_preload(
    [
        __name__,
        "pandas",
        "pytest",  # a child runs the parent's script again, up to its main()
        "streamlit.starlette",
        "streamlit.web.cli",
        "trainer.cli.main",
        "uvicorn",
        *(
            module.name
            for package in (drills, felt, reports, school)
            for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
            if ".migrations" not in module.name
        ),
    ]
)


class _Child(_PROCESSES.Process):
    """Answers to the part of Popen's interface that tests use."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        assert self.exitcode is not None, "The app did not stop."

    def send_signal(self, number):
        os.kill(self.pid, number)


def _serve(arguments, environment, log):
    from trainer.cli.main import main

    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = arguments
    with log.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    main()


def _serve_days_ahead(arguments, environment, log):
    days, open_database = log.with_name("days ahead"), upgrade.open_database

    def open_ahead(*args, **kwargs):
        db = open_database(*args, **kwargs)
        db.now = lambda: datetime.now(UTC) + timedelta(days=days.stat().st_size)
        return db

    days.touch()
    upgrade.open_database = open_ahead
    _serve(arguments, environment, log)


def _serve_short_hands(arguments, environment, log):
    hand_for = script.hand_for
    script.hand_for = lambda plan, house, _: hand_for(replace(plan, count=4), house, Random(0))
    _serve(arguments, environment, log)


def _serve_stuck_deals(arguments, environment, log):
    def deal_for_ever(*_):
        log.with_name("dealing").touch()
        threading.Event().wait()

    deal = dealing_ahead.deal_ahead
    dealing_ahead.deal_ahead = lambda db, actor, run, *rest: (
        deal_for_ever if run == ServerOfStuckDeals.RUN else deal
    )(db, actor, run, *rest)
    _serve(arguments, environment, log)


def _serve_hastily(arguments, environment, log):
    database._PATIENCE_SECONDS //= HASTE
    database._IDLE_SECONDS //= HASTE
    _serve(arguments, environment, log)


class ForkedServer(Server):
    serve = staticmethod(_serve)

    def launch(self, arguments, environment):
        self.log.touch()
        child = _Child(target=self.serve, args=(arguments, environment, self.log))
        child.daemon = True
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(sys.modules, "__main__", _MAIN)
            child.start()
        return child


class HastyServer(ForkedServer):
    """A server that gives up on a lock, and loses its own when frozen, `HASTE` times sooner."""

    serve = staticmethod(_serve_hastily)


class ServerOfShortHands(ForkedServer):
    """A server that deals each plan the same short hand every time."""

    serve = staticmethod(_serve_short_hands)


class ServerOfStuckDeals(ForkedServer):
    """A server on which a deal for one run never ends."""

    RUN = 999_999
    serve = staticmethod(_serve_stuck_deals)

    def is_stuck(self):
        return (self.home / "dealing").exists()


class ServerOfDays(ForkedServer):
    """A server whose clock can be put forward. A file holds a byte for each day."""

    serve = staticmethod(_serve_days_ahead)

    def next_day(self):
        with (self.home / "days ahead").open("ab") as days:
            days.write(b".")
