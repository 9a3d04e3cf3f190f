"""One person's progress, as they and their instructor see it."""

from trainer.ui.progress.body import show

__all__ = ["show"]
