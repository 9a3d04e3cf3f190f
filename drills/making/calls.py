"""What the stick says."""

from trainer.craps.dice import Roll
from trainer.craps.hand import Hand

_WORDS = "two three four five six seven eight nine ten eleven twelve"
_SPOKEN = dict(enumerate(_WORDS.split(), 2))
_BY_NAME = {2: "two, aces", 3: "three, ace-deuce", 11: "yo eleven"}


def stick_call(roll: Roll, hand: Hand) -> str:
    """The roll, without the "line away" or "pay the field" that would answer a question.

    >>> stick_call(Roll(4, 4), Hand(point=5)), stick_call(Roll(5, 6), Hand())
    ('Eight, the hard way.', 'Coming out: yo eleven.')
    """
    total = roll.total
    words = _BY_NAME.get(total, _SPOKEN[total])
    if hand.is_seven_out(roll):
        words += " out"
    elif total in (4, 6, 8, 10):
        words += ", the hard way" if roll.is_hard else ", easy"
    return f"{words.capitalize()}." if hand.point else f"Coming out: {words}."
