"""Amounts as stacks of cheques."""

from trainer.craps.money import Cents

Stack = tuple[Cents, ...]  # each cheque's value, from the bottom up

DENOMINATIONS: Stack = (100_000, 50_000, 10_000, 2500, 500, 100, 50, 25)
EVERY_CHEQUE: Stack = (500_000, *DENOMINATIONS)  # only some houses have the first
STACK_HEIGHT = 20


def cut(amount: Cents, largest: Cents = DENOMINATIONS[0]) -> Stack:
    """Cut an amount into the fewest cheques, with high values at the bottom.

    >>> cut(3700)
    (2500, 500, 500, 100, 100)
    >>> cut(1100, largest=500)
    (500, 500, 100)
    """
    stack: list[Cents] = []
    for cheque in EVERY_CHEQUE:
        count, amount = divmod(amount, cheque) if cheque <= largest else (0, amount)
        stack += [cheque] * count
    if amount:
        raise ValueError(f"No cheque makes {amount} cents.")
    return tuple(stack)
