"""The chores, which every process does as it starts and then each hour.

To add one, list it in `STEPS`. It must be safe to repeat, and to run in two processes at once.
"""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from trainer.errors import PlainError
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_instructor
from trainer.school.classes.houses import follow_house_files
from trainer.school.coursework.qualifying.rule_changes import bring_in_rule_changes
from trainer.school.housekeeping.pruning import prune_guests, prune_live_rounds, prune_runs
from trainer.school.practice.hands import store_rolls_cut_short
from trainer.school.storage import daily_backups
from trainer.school.storage.database import Database
from trainer.school.storage.location import backups_folder

Step = Callable[[Database], None]

STEPS: tuple[Step, ...] = (
    bring_in_rule_changes,
    follow_house_files,
    store_rolls_cut_short,
    daily_backups.back_up_today,
    prune_live_rounds,
    prune_runs,
    prune_guests,
    Database.empty_log,
)
_ALSO_AT_THE_END = (daily_backups.back_up_today, Database.empty_log)

_AN_HOUR = 60 * 60
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class BackupReport:
    folder: Path
    last_made: datetime | None
    fault: str | None  # why the latest try failed


class Housekeeper:
    def __init__(self, db: Database, steps: tuple[Step, ...] = STEPS) -> None:
        self._db, self._steps = db, steps
        self._faults: dict[Step, str] = {}

    def run_once(self) -> None:
        self._do(self._steps)

    def _do(self, steps: Iterable[Step]) -> None:
        """Run each step. One that fails is logged, and does not stop the others."""
        for step in steps:
            try:
                step(self._db)
                self._faults.pop(step, None)
            except Exception as error:
                told = self._faults[step] = (
                    error.in_full if isinstance(error, PlainError) else str(error)
                )
                is_a_bug = not isinstance(error, PlainError | OSError)
                _log.warning("Housekeeping failed (%s): %s", step.__name__, told, exc_info=is_a_bug)

    @contextmanager
    def running(self, seconds_apart: float = _AN_HOUR) -> Iterator[None]:
        stopped = threading.Event()

        def work() -> None:
            while not stopped.is_set():
                self.run_once()
                stopped.wait(seconds_apart)

        threading.Thread(target=work, name="housekeeping", daemon=True).start()
        try:
            yield
        finally:
            stopped.set()
            self._do(step for step in self._steps if step in _ALSO_AT_THE_END)

    def backup_report(self, actor: Person) -> BackupReport | None:
        """Report on the daily backups, or return None on PostgreSQL, which its admin backs up."""
        require_instructor(actor)
        if not self._db.is_sqlite:
            return None
        fault = self._faults.get(daily_backups.back_up_today)
        return BackupReport(backups_folder(), daily_backups.last_made(self._db), fault)
