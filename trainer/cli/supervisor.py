"""Runs programs as children, restarts one that ends, and leaves none behind.

Run as a module, this is the watchdog: it reads process ids until its input closes, as it does
however the supervisor ends, and then stops those processes.
"""

import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Self

import psutil

from trainer.errors import RefusedError

_FIRST_TRIES = 3
_LONGEST_WAIT = 30  # seconds between tries; a child that lasts this long starts a new count
_SECONDS_TO_STOP = 60  # an app process makes a backup as it stops


@dataclass
class Child:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str]
    is_ready: Callable[[], bool]
    hear: Callable[[str], None]  # is given each line of its standard error
    process: subprocess.Popen[str] | None = None
    has_served: bool = False
    failures: int = 0
    starts_at: float = 0


class Supervisor:
    """Keeps children running inside a `with` block, until Ctrl+C or SIGTERM."""

    def __enter__(self) -> Self:
        self._children: list[Child] = []
        self._listeners: dict[str, threading.Thread] = {}
        self._stopping = False
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._ask_to_stop)
        self._watchdog = _start_watchdog()
        return self

    def __exit__(self, *_: object) -> None:
        running = [child.process for child in self._children if child.process]
        _stop([psutil.Process(each.pid) for each in running if each.poll() is None])
        self._watchdog.communicate()
        for listener in self._listeners.values():
            listener.join(1)

    def start(self, *children: Child) -> bool:
        """Start children and wait until they serve. Return False if asked to stop first."""
        self._children += children
        return self._tend_until(lambda: all(child.has_served for child in children))

    def run(self) -> None:
        self._tend_until(lambda: False)

    def _ask_to_stop(self, *_: object) -> None:
        self._stopping = True

    def _tend_until(self, is_done: Callable[[], bool]) -> bool:
        while not self._stopping and not is_done():
            if self._watchdog.poll() is not None:
                self._watchdog = _start_watchdog()
                self._tell_watchdog()
            for child in self._children:
                self._tend(child)
            time.sleep(0.1)
        return not self._stopping

    def _tend(self, child: Child) -> None:
        """Start a child that is due. Only its exit counts as death, never its silence."""
        if not child.process:
            if time.monotonic() >= child.starts_at:
                self._launch(child)
        elif (status := child.process.poll()) is None:
            child.has_served = child.has_served or child.is_ready()
        elif not self._stopping:
            self._listeners[child.name].join(1)  # so that its last words come before ours
            _put_off(child, status)

    def _launch(self, child: Child) -> None:
        child.starts_at = time.monotonic()
        child.process = subprocess.Popen(
            child.command,
            env=child.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,  # Ctrl+C reaches only the supervisor
        )
        self._tell_watchdog()
        heard = (child.process.stderr, child.hear)
        self._listeners[child.name] = threading.Thread(target=_listen, args=heard, daemon=True)
        self._listeners[child.name].start()

    def _tell_watchdog(self) -> None:
        ids = [child.process.pid for child in self._children if child.process]
        with suppress(BrokenPipeError):  # it is restarted, and told again
            print(*ids, file=self._watchdog.stdin, flush=True)


def say(news: str) -> None:
    """Write a line to standard error, in one piece, whichever thread it comes from."""
    with suppress(OSError):  # a closed log must not stop a child's pipe from being drained
        sys.stderr.write(f"{news.rstrip()}\n")


def _put_off(child: Child, status: int) -> None:
    """Set the next try. One that has served is never given up: its database may come back."""
    now = time.monotonic()
    child.failures = 1 if now - child.starts_at > _LONGEST_WAIT else child.failures + 1
    child.process = None
    if not child.has_served and child.failures >= _FIRST_TRIES:
        raise RefusedError(
            f"{child.name} could not start in {_FIRST_TRIES} tries, so the school is stopped. "
            "Its own words are above."
        )
    wait = min(2 ** (child.failures - 1) - 1, _LONGEST_WAIT)
    child.starts_at = now + wait
    when = f"in {wait} s" if wait else "now"
    say(f"{child.name} ended with status {status}, and starts again {when}.")


def _listen(stream: IO[str], hear: Callable[[str], None]) -> None:
    with stream:
        for line in stream:
            hear(line)


def _stop(processes: Sequence[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.terminate()
    for process in psutil.wait_procs(processes, timeout=_SECONDS_TO_STOP)[1]:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def _start_watchdog() -> subprocess.Popen[str]:
    command = [sys.executable, "-m", "trainer.cli.supervisor"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, text=True, start_new_session=True)


def _watch() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    watched: list[psutil.Process] = []
    for line in sys.stdin:
        watched = []
        for pid in line.split():
            with suppress(psutil.NoSuchProcess):
                watched.append(psutil.Process(int(pid)))  # which notices if the id is used again
    _stop(watched)


if __name__ == "__main__":
    _watch()
