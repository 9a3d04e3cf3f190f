"""Errors whose message is written for the person at the screen."""


class PlainError(ValueError):
    """Shown as it is, with no traceback."""


class UnreadableError(PlainError):
    """Text that cannot be understood, or could mean two things."""


class RefusedError(PlainError):
    """Understood, but against the rules."""
