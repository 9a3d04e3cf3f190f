"""Scores as percentages."""

from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from pandas import Series

Count = TypeVar("Count", int, "Series[Any]")


def percent(right: Count, out_of: Count) -> Count:
    """Rounded down, so that a score shown at the pass mark has passed and 100% means no miss.

    >>> percent(199, 200), percent(0, 0)
    (99, 0)
    """
    return 100 * right // (out_of + (out_of == 0))
