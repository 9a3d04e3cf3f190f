"""Amounts as stacks of cheques."""

from trainer.craps.money import Cents

Stack = tuple[Cents, ...]  # each cheque's value, from the bottom up

DENOMINATIONS: Stack = (100_000, 50_000, 10_000, 2500, 500, 100, 50, 25)
STACK_HEIGHT = 20


def rack(smallest: Cents) -> Stack:
    """The denominations in a house's bank, highest first."""
    return tuple(cheque for cheque in DENOMINATIONS if cheque >= smallest)


def cut(amount: Cents) -> Stack:
    """The fewest cheques that make an amount, high values at the bottom.

    >>> cut(3700)
    (2500, 500, 500, 100, 100)
    """
    stack: list[Cents] = []
    for cheque in DENOMINATIONS:
        count, amount = divmod(amount, cheque)
        stack += [cheque] * count
    if amount:
        raise ValueError(f"No cheque makes {amount} cents.")
    return tuple(stack)
