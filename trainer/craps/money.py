"""Exact money: whole cents, and fractions of a cent until the one step that rounds."""

import re
from enum import StrEnum
from fractions import Fraction

from trainer.errors import UnreadableError

Cents = int
Exact = Cents | Fraction

DOLLAR: Cents = 100
LARGEST_AMOUNT: Cents = 1_000_000_000 * DOLLAR

_GLYPHS = {"1/3": "⅓", "2/3": "⅔", "1/6": "⅙", "5/6": "⅚"}
_LONGEST_TEXT = 24
_SIGNED = re.compile(r"(?P<before>[-−–+]?)\s*\$?\s*(?P<after>[-−–]?)(?P<figure>[\d.,'\s]+?)\s*\$?")
_FIGURES = [
    re.compile(r"(?P<whole>\d+)(?:[.,](?P<cents>\d{0,2}))?"),
    re.compile(r"(?P<whole>)[.,](?P<cents>\d{1,2})"),
    re.compile(r"(?P<whole>[1-9]\d{0,2}(?:[,'\s]\d{3})+)(?:\.(?P<cents>\d{0,2}))?"),
    re.compile(r"(?P<whole>[1-9]\d{0,2}(?:[.'\s]\d{3})+),(?P<cents>\d{1,2})"),
]


class Rounding(StrEnum):
    DOWN = "round down"
    UP = "round up"
    NEAREST = "round to nearest"

    def to_cheques(self, amount: Exact, cheque: Cents) -> Cents:
        """Round to whole cheques; a half goes up.

        >>> [rounding.to_cheques(750, DOLLAR) for rounding in Rounding]
        [700, 800, 800]
        """
        cheques, rest = divmod(amount.numerator, divisor := amount.denominator * cheque)
        if self is Rounding.UP:
            cheques += rest > 0
        elif self is Rounding.NEAREST:
            cheques += 2 * rest >= divisor
        return cheques * cheque


def next_multiple(unit: int, at_least: int) -> int:
    """Round `at_least` up to a multiple of `unit`.

    >>> next_multiple(600, at_least=2500), next_multiple(500, at_least=2500)
    (3000, 2500)
    """
    return at_least + -at_least % unit


def dollars(amount: Exact) -> str:
    """Write an amount as a dealer would, and never approximately.

    >>> dollars(103600), dollars(750), dollars(-100), dollars(Fraction(500, 3))
    ('$1,036', '$7.50', '−$1', '$1⅔')
    """
    if amount.denominator == 1:
        amount = amount.numerator  # far quicker than a fraction
    if amount < 0:
        return "−" + dollars(-amount)
    whole, rest = divmod(amount, DOLLAR)
    if not rest:
        return f"${whole:,}"
    if rest.denominator == 1:
        return f"${whole:,}.{int(rest):02}"
    part = str(Fraction(rest, DOLLAR))
    return f"${whole:,}{_GLYPHS.get(part, ' ' + part)}"


def plain_figure(amount: Cents) -> int | str:
    """Write dollars for another program: a whole number, or else a decimal string.

    >>> plain_figure(2700), plain_figure(-750)
    (27, '-7.50')
    """
    whole, rest = divmod(abs(amount), DOLLAR)
    return f"{'-' if amount < 0 else ''}{whole}.{rest:02}" if rest else amount // DOLLAR


def read_amount(text: str) -> Cents:
    """Read dollars as people type them.

    >>> [read_amount(text) for text in ("$27", " 27.00 ", "1,036", "7,50", "-1")]
    [2700, 2700, 103600, 750, -100]
    """
    text = text.strip()
    if len(text) > _LONGEST_TEXT:
        raise UnreadableError("That is too long to be an amount.")
    signed = _SIGNED.fullmatch(text)
    if not signed or (signed["before"] and signed["after"]):
        raise UnreadableError(f"“{text}” is not an amount. Type dollars, such as 27 or 7.50.")
    figure = next(filter(None, (form.fullmatch(signed["figure"]) for form in _FIGURES)), None)
    if not figure:
        raise UnreadableError(f"“{text}” could mean more than one amount. Type 1036 or 7.50.")
    whole = re.sub(r"\D", "", figure["whole"]) or "0"
    amount = int(whole) * DOLLAR + int((figure["cents"] or "").ljust(2, "0"))
    if amount > LARGEST_AMOUNT:
        raise UnreadableError(f"No amount here is over {dollars(LARGEST_AMOUNT)}.")
    return -amount if signed["after"] or signed["before"] not in ("", "+") else amount
