"""The real app, on a clock that a test can put forward."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.support.forked import ForkedServer


class FastClock:
    """Tells the time from a file, so that the test and the app's process agree on it."""

    def __init__(self, home):
        self.file = Path(home, "days ahead")

    def __call__(self):
        return datetime.now(UTC) + timedelta(days=int(self.file.read_text()))

    def go_to(self, day):
        beside = self.file.with_suffix(".new")
        beside.write_text(str((day - datetime.now(UTC).date()).days))
        beside.replace(self.file)


class FastServer(ForkedServer):
    @staticmethod
    def prepare():
        from trainer.ui.parts.services import database

        database().now = FastClock(os.environ["CRAPS_TRAINER_HOME"])

    def __init__(self, home, day):
        super().__init__(home)
        self.clock = FastClock(home)
        self.clock.go_to(day)

    def database(self):
        db = super().database()
        db.now = self.clock
        return db
