"""The real app, in a process of its own on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from trainer.school.storage.upgrade import open_database

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def answers_soon(url, process, path="/_stcore/health"):
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        try:
            _DIRECT.open(url + path, timeout=5).close()
            return True
        except OSError:
            time.sleep(0.03)
    return False


class Server:
    def __init__(self, home, *command, database_url=None, open_files=None):
        self.open_files = open_files  # the soft limit that it is started with
        self.home, self.command, self.port = Path(home), command, free_port()
        self.database_url = database_url or f"sqlite:///{self.home / 'school.db'}"
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.home / f"server-{self.port}.log"
        self.home.mkdir(parents=True, exist_ok=True)

    def start(self):
        place = {"CRAPS_TRAINER_HOME": str(self.home), "CRAPS_TRAINER_DATABASE": self.database_url}
        flags = ["--port", str(self.port), "--no-browser"]
        self.process = self.launch([*self.command, *flags], os.environ | place)
        if answers_soon(self.url, self.process):
            return self
        self.kill()
        raise RuntimeError(f"The app did not start:\n{self.output}")

    def launch(self, arguments, environment):
        with self.log.open("ab") as log:
            return subprocess.Popen(
                [sys.executable, "-m", "trainer", *arguments],
                env=environment,
                stdout=log,
                stderr=log,
                preexec_fn=self._limit_open_files if self.open_files else None,
            )

    def _limit_open_files(self):
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (self.open_files, hard))

    def kill(self):
        self.process.kill()
        self.process.wait()

    @contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def database(self):
        return open_database(self.database_url)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
