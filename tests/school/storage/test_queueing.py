"""Writers waiting for their turn on SQLite, which takes one at a time."""

import pytest

from trainer.school.storage.faults import StorageError

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


class Queue:
    """Stands in for the lock. Patience runs out once for each of `ahead`, who commit or do not."""

    def __init__(self, db, ahead):
        self.db, self.ahead, self.is_anothers_turn = db, list(ahead), False

    def acquire(self, timeout):
        if self.is_anothers_turn or not self.ahead:
            return True
        self.is_anothers_turn = True
        if self.ahead.pop(0):
            with self.db.writing():
                pass
        self.is_anothers_turn = False
        return False

    def release(self):
        pass


def test_a_writer_waits_for_as_long_as_the_queue_moves(db, monkeypatch):
    monkeypatch.setattr(db, "_writers", queue := Queue(db, [True, True, True]))
    with db.writing():
        assert queue.ahead == []


def test_a_writer_gives_up_once_the_queue_stops(db, monkeypatch):
    monkeypatch.setattr(db, "_writers", queue := Queue(db, [True, False, True]))
    with pytest.raises(StorageError, match="busy"), db.writing():
        pass
    assert queue.ahead == [True]
