import pytest

from trainer.ui.pad.rate_limit import RateLimit, TooFastError


def test_one_browser_is_held_to_thirty_a_second_and_nobody_else_is():
    now = 100.0
    pace = RateLimit(30, 1, "Too many answers.", lambda: now)
    for _ in range(30):
        pace.admit("runaway")
    with pytest.raises(TooFastError, match="Too many answers"):
        pace.admit("runaway")
    pace.admit("classmate")
    now += 1
    pace.admit("runaway")
