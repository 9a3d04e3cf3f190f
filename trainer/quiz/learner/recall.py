"""How well one pay is known, from the latest answers to it."""

from collections.abc import Iterable
from enum import IntEnum

LOOKED_AT = 3  # answers, so that this many good ones running always make a pay known
_STILL_IN_MIND_MS = 10 * 60_000


class Recall(IntEnum):
    """From the most in need of practice to the least."""

    MISSED = 0
    SLOW = 1  # right, but over par, untimed or with the key
    NOT_MET = 2
    COLD = 3


def recall_of(answers: Iterable[tuple[int, Recall]]) -> Recall:
    """Judge a pay by its answers, each with its time in milliseconds.

    The latest decides, unless it comes minutes after the figure was shown or worked out.

    >>> recall_of([(0, Recall.MISSED), (20_000, Recall.COLD)]).name
    'MISSED'
    >>> recall_of([(0, Recall.MISSED), (3_600_000, Recall.COLD)]).name
    'COLD'
    """
    latest = sorted(answers)[-LOOKED_AT:]
    fresh = (recall for at, recall in latest if latest[-1][0] - at < _STILL_IN_MIND_MS)
    return min(fresh, default=Recall.NOT_MET)
