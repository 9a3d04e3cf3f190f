"""Caps on how often something may be asked, so that a runaway script cannot slow a class."""

import time
from collections import Counter
from collections.abc import Callable

from trainer.errors import PlainError


class TooFastError(PlainError):
    """A request over the cap. The pad waits a second and sends it again, so nothing is lost."""


class RateLimit:
    """Admits each asker `most` times in each period of some `seconds`, then gives the `refusal`."""

    def __init__(
        self, most: int, seconds: int, refusal: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._most, self._seconds, self._refusal = most, seconds, refusal
        self._clock, self._period = clock, 0
        self._requests: Counter[str] = Counter()

    def admit(self, asker: str) -> None:
        if (period := int(self._clock() // self._seconds)) != self._period:
            self._period, self._requests = period, Counter()
        self._requests[asker] += 1
        if self._requests[asker] > self._most:
            raise TooFastError(self._refusal)
