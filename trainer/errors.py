"""Errors whose message is written for the person at the screen."""


class PlainError(ValueError):
    """Shown as it is, with no traceback."""

    @property
    def in_full(self) -> str:
        """With its notes, which are only for whoever runs the trainer."""
        return " ".join([str(self), *getattr(self, "__notes__", ())])


class UnreadableError(PlainError):
    """Text that cannot be understood, or could mean two things."""


class RefusedError(PlainError):
    """Understood, but against the rules."""
