"""Choosing and checking passwords. Hashing is slow on purpose, so none is done in a transaction."""

import threading
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from trainer.errors import RefusedError
from trainer.school.access.names import as_username
from trainer.school.access.people import new_token

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 200

_ARGON2 = PasswordHasher()
_AT_ONCE = threading.BoundedSemaphore(2)  # each takes 64 MB, and a class signs in all together
_OBVIOUS = {"password", "password1", "password123", "12345678", "123456789", "qwertyuiop"}


def hash_of_new(password: str, name: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise RefusedError(f"A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    is_name = as_username(password).replace(".", "") == as_username(name).replace(".", "")
    if is_name or password.lower() in _OBVIOUS or len(set(password)) < 3:
        raise RefusedError("That password is too easy to guess. Try a few unrelated words.")
    with _AT_ONCE:
        return _ARGON2.hash(_as_bytes(password))


def is_right(password: str, stored: str | None) -> bool:
    """Check a password. It is as slow for a missing account, so the wait gives nothing away."""
    with _AT_ONCE:
        try:
            return _ARGON2.verify(stored or _nobodys(), _as_bytes(password))
        except VerificationError:
            return False


@cache
def _nobodys() -> str:
    return _ARGON2.hash(new_token())


def _as_bytes(password: str) -> bytes:
    """Normalize and encode a password, since keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFKC", password[: LONGEST_PASSWORD + 1]).encode(errors="replace")
