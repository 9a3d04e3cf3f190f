"""Names as people type them, and the usernames made from them."""

import itertools
import re
import unicodedata
from collections.abc import Container

from trainer.errors import UnreadableError

LONGEST_NAME = 100
LONGEST_STUDENT_ID = 40

_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts


def tidy(text: str) -> str:
    r"""Normalize text that looks the same to one spelling: single spaces, and nothing invisible.

    >>> tidy(" Ana\u00a0 Ruiz\u200b\n")
    'Ana Ruiz'
    """
    if text.isascii() and text.isprintable():  # most names, and a class's are tidied on each page
        return " ".join(text.split())
    spaced = re.sub(r"\s", " ", text)
    seen = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", " ".join("".join(seen).split()).strip(_JOINERS + " "))


def checked_name(text: str, what: str = "name") -> str:
    name = tidy(text)
    if not any(letter.isalnum() for letter in name):
        raise UnreadableError(f"Type a {what}.")
    if len(name) > LONGEST_NAME:
        raise UnreadableError(f"A {what} can have at most {LONGEST_NAME} characters.")
    return name


def checked_student_id(text: str, what: str = "An ID") -> str | None:
    if len(number := tidy(text)) > LONGEST_STUDENT_ID:
        raise UnreadableError(f"{what} can have at most {LONGEST_STUDENT_ID} characters.")
    return number or None


def checked_license_number(text: str) -> str | None:
    return checked_student_id(text, "A license number")


def student_key(student_id: str | None) -> str | None:
    """Normalize an ID for comparing, without the leading zeros that a spreadsheet may drop.

    >>> student_key("0042") == student_key("42"), student_key("000"), student_key(None)
    (True, '0', None)
    """
    return (folded(student_id).lstrip("0") or "0") if student_id else None


def folded(text: str) -> str:
    """Normalize text for comparing, so that a phone's capital or curly apostrophe is ignored."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold().replace("\u2019", "'")


def as_username(text: str) -> str:
    """Turn a person's name into their username, however they type it.

    >>> as_username("José  O'Neil-Díaz"), as_username("Jose.ONeil.Diaz"), as_username("王 芳")
    ('jose.oneil.diaz', 'jose.oneil.diaz', '王.芳')
    """
    letters = unicodedata.normalize("NFD", folded(text).replace("'", ""))
    if letters.isascii():
        return ".".join(re.findall("[a-z0-9]+", letters))
    unaccented = unicodedata.normalize("NFC", re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", letters))
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in unaccented).split()
    return ".".join(words)


def free_username(name: str, taken: Container[str]) -> str:
    """Make a username from a name, with a number if it is taken.

    >>> free_username("Ana Ruiz", {"ana.ruiz", "ana.ruiz2"})
    'ana.ruiz3'
    """
    stem = as_username(name)
    numbered = (f"{stem}{number}" for number in itertools.count(2))
    return next(choice for choice in itertools.chain([stem], numbered) if choice not in taken)
