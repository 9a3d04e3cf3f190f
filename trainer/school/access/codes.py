"""Codes that are read off a board or a slip of paper, and typed."""

import secrets
import textwrap

from trainer.school.access.names import folded

_UNMISTAKABLE = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0 or O, and no 1, I or L

CLASS_CODE_LENGTH = 8
LIVE_CODE_LENGTH = 4
SIGN_IN_CODE_LENGTH = 12


def new_code(length: int) -> str:
    return _grouped("".join(secrets.choice(_UNMISTAKABLE) for _ in range(length)))


def as_code(typed: str) -> str:
    """Put a typed code in its printed form.

    >>> as_code(" k7mq 2xpd")
    'K7MQ-2XPD'
    """
    return _grouped("".join(filter(str.isalnum, folded(typed[:100]).upper())))


def _grouped(letters: str) -> str:
    return "-".join(textwrap.wrap(letters, 4))
