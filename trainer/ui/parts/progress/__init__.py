"""One person's progress, as they and their instructor see it."""

from trainer.ui.parts.progress.body import show

__all__ = ["show"]
