"""A cap on each browser's requests, so that a runaway script cannot slow a class."""

import time
from collections import Counter
from collections.abc import Callable

from trainer.errors import PlainError

MOST_A_SECOND = 30


class TooFastError(PlainError):
    """A request over the cap. The pad waits a second and sends it again, so nothing is lost."""


class RateLimit:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._second = clock, 0
        self._requests: Counter[str] = Counter()

    def admit(self, browser: str) -> None:
        if (second := int(self._clock())) != self._second:
            self._second, self._requests = second, Counter()
        self._requests[browser] += 1
        if self._requests[browser] > MOST_A_SECOND:
            raise TooFastError(f"That is more than {MOST_A_SECOND} answers a second.")
