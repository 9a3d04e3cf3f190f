"""Narrowing a drill, as in "sixes, $6 to $120"."""

import re
from dataclasses import dataclass

from trainer.craps.money import Cents, read_amount
from trainer.errors import UnreadableError

_TOTALS = {str(total): total for total in range(2, 13)}


@dataclass(frozen=True)
class Focus:
    numbers: tuple[int, ...] = ()
    least: Cents | None = None
    most: Cents | None = None

    def checked(self) -> "Focus":
        if min(self.least or 0, self.most or 0) < 0:
            raise UnreadableError("The smallest and the largest bet must be more than $0.")
        if self.most and (self.least or 0) > self.most:
            raise UnreadableError("The smallest bet is more than the largest.")
        return self


def read_focus(numbers: str, least: str, most: str) -> Focus:
    """Read a link's or a command's settings. An amount that is blank or 0 sets no bound.

    >>> read_focus("8, 6", "$6", "")
    Focus(numbers=(6, 8), least=600, most=None)
    """
    listed = set(re.findall(r"[^\s,/]+", numbers))
    if unknown := listed - set(_TOTALS):
        raise UnreadableError(f"“{min(unknown)[:20]}” is not a number from 2 to 12.")
    low, high = (read_amount(text.strip() or "0") or None for text in (least, most))
    return Focus(tuple(sorted(map(_TOTALS.__getitem__, listed))), low, high).checked()
