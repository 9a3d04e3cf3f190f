"""Numbers as they are said."""

from trainer.craps.money import DOLLAR, Cents, dollars

UNDER_TWENTY = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def number_in_words(number: int) -> str:
    """Spell out a whole number.

    >>> number_in_words(52), number_in_words(1132)
    ('fifty-two', 'one thousand one hundred thirty-two')
    """
    for size, word in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = f" {number_in_words(number % size)}" if number % size else ""
            return f"{number_in_words(number // size)} {word}{rest}"
    if number < len(UNDER_TWENTY):
        return UNDER_TWENTY[number]
    tens, ones = divmod(number, 10)
    return TENS[tens - 2] + (f"-{UNDER_TWENTY[ones]}" if ones else "")


def amount_in_words(amount: Cents) -> str:
    """Spell out an amount. Part dollars and millions stay in figures.

    >>> amount_in_words(100), amount_in_words(2500), amount_in_words(750)
    ('a dollar', 'twenty-five dollars', '$7.50')
    """
    if amount % DOLLAR or amount >= 1_000_000 * DOLLAR:
        return dollars(amount)
    return "a dollar" if amount == DOLLAR else f"{number_in_words(amount // DOLLAR)} dollars"
