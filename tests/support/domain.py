"""The real `craps-trainer --domain` on loopback, with Pebble as its only authority."""

import os
import shutil
from contextlib import contextmanager

import psutil

from tests.support.caddy import pebble, wait_until
from tests.support.chromium import CLASSROOM_HOST
from tests.support.programs import require
from tests.support.server import Server


class Domain(Server):
    def __init__(self, home):
        super().__init__(home)
        self.url = f"https://{CLASSROOM_HOST}:{self.port}"

    @contextmanager
    def serving(self, *flags, more_options="", **authority):
        for program in ("caddy", "pebble"):
            require(shutil.which(program), f"{program} is not installed.")
        with pebble(self.home / f"pebble-{self.port}", self.port, **authority) as options:
            settings = {
                "CRAPS_TRAINER_HOME": str(self.home),
                "CRAPS_TRAINER_DATABASE": self.database_url,
                "CRAPS_TRAINER_CADDY_OPTIONS": f"{options}\n{more_options}",
            }
            place = ["--domain", CLASSROOM_HOST, "--host", "127.0.0.1", "--port", str(self.port)]
            self.process = self.launch([*place, *flags], os.environ | settings)
            try:
                yield self
            finally:
                self.process.terminate()
                self.process.wait()

    def await_words(self, words, times=1):
        def is_said():
            assert self.process.poll() is None, self.output
            return self.output.count(words) >= times

        wait_until(is_said, lambda: self.output)

    def children(self, word=""):
        everyone = psutil.Process(self.process.pid).children()
        return [each for each in everyone if word in " ".join(each.cmdline())]


def have_ended(processes):
    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(has_ended, processes))
