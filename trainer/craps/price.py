"""What a bet pays for each unit staked."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

from trainer.errors import UnreadableError

_FIGURE = r"(?:[1-9]\d{0,2},\d{3}|\d{1,6})(?:[.,]\d{1,2}|\s*[¼½¾]|[\s-]+(?:1/2|1/4|3/4))?"
_PRICE = re.compile(rf"(?:pays )?({_FIGURE}) ?(-?to-?|-?for-?|[-:/–—−]) ?({_FIGURE})")
_PARTS = {"¼": "1/4", "½": "1/2", "¾": "3/4"}
_IN_WORDS = {"even": "1 to 1", "even money": "1 to 1", "double": "2 to 1", "triple": "3 to 1"}


@dataclass(frozen=True)
class Price:
    """A ratio and how it is printed. Prices that pay alike are equal, however printed."""

    ratio: Fraction
    printed: str = field(compare=False)

    @classmethod
    def of(cls, ratio: Fraction | int) -> "Price":
        return cls(Fraction(ratio), f"{ratio.numerator} to {ratio.denominator}")

    @property
    def spoken(self) -> str:
        """The price as it is multiplied by: "30 for 1" is "29 to 1"."""
        if self.ratio == 1:
            return "even money"
        if " for " not in self.printed:
            return self.printed
        stake = self.printed.partition(" for ")[2]
        return f"{write_figure(self.ratio * Fraction(stake))} to {stake}"

    def __str__(self) -> str:
        return self.printed


EVEN_MONEY = Price.of(1)


def read_price(text: str) -> Price:
    """Read a price as it is printed on a felt.

    >>> read_price("31 FOR 1") == read_price("30:1"), str(read_price("7½ to 1"))
    (True, '7.5 to 1')
    """
    words = " ".join(text.lower().split()).replace(" one", " 1")
    match = _PRICE.fullmatch(_IN_WORDS.get(words, words))
    if not match:
        raise UnreadableError(f"“{text[:30]}” is not a price. Write “30 to 1” or “31 for 1”.")
    quoted, stake = read_figure(match[1]), read_figure(match[3])
    joint = "for" if "for" in match[2] else "to"
    winnings = quoted - stake if joint == "for" else quoted
    if winnings <= 0 or stake <= 0:
        raise UnreadableError(f"“{text[:30]}” pays nothing.")
    return Price(winnings / stake, f"{write_figure(quoted)} {joint} {write_figure(stake)}")


def read_figure(text: str) -> Fraction:
    """Read 7, 7.5, 7,5, 7½, 7 1/2 or 1,000."""
    if not re.fullmatch(_FIGURE, text):
        raise UnreadableError(f"“{text[:30]}” is not a number.")
    for glyph, part in _PARTS.items():
        text = text.replace(glyph, f" {part}")
    text = re.sub(r",(?=\d{3})", "", text).replace(",", ".").replace("-", " ")
    return sum(map(Fraction, text.split()), Fraction())


def write_figure(figure: Fraction) -> str:
    """Write a figure that has an exact decimal form, such as 7.5."""
    return f"{Decimal(figure.numerator) / figure.denominator:f}"
