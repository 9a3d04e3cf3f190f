"""Hands written on one line, for the engine's tests."""

from fractions import Fraction

from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.craps.replay import replay
from trainer.errors import RefusedError


def house_of(house):
    """A shipped house's name, or the settings in which a house differs from standard."""
    if isinstance(house, dict):
        return edited(shipped_house("standard"), house)
    return shipped_house(house)


def last_step(house, hand):
    """What the last step gives. Every step before it must be allowed."""
    *earlier, last = replay(house_of(house), hand.split("; "))
    assert not [step for step in earlier if isinstance(step, RefusedError)]
    return last


def figure(house, hand, name="net"):
    """One figure of the last step in dollars, or "refused"."""
    last = last_step(house, hand)
    return "refused" if isinstance(last, RefusedError) else Fraction(getattr(last, name), 100)


def left_up(house, hand):
    return {bet.name: Fraction(bet.amount, 100) for bet in last_step(house, hand).table.bets}
