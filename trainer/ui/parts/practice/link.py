"""Holds the earlier names of what is now in `address`, until the tests import from there."""

from trainer.ui.parts.address import MODES, PracticeQuery

__all__ = ["MODES", "Link", "read_link"]

Link, read_link = PracticeQuery, PracticeQuery.read
