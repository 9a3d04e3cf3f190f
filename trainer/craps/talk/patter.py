"""The stick's whole call as base hears it, in the usual variants."""

from collections.abc import Sequence
from random import Random

from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.talk.stick import NUMBER_WORDS, CallPart, call_for, is_instruction

# Besides its plain words. In each, "{}" is the number.
_VARIANTS = {
    CallPart.EASY: ("easy {}", "came easy"),
    CallPart.HARD: ("hard {}", "the hard way", "came hard"),
    CallPart.WINNER: ("winner {}", "front line winner"),
    CallPart.CRAPS: ("craps, {}",),
    CallPart.MARK_IT: ("mark the {}", "the point is {}"),
    CallPart.LINE_AWAY: ("take the line",),
    CallPart.TAKE_COME: ("come away",),
    CallPart.PAY_DONTS: ("don'ts win",),
    CallPart.NO_FIELD: ("no field {}",),
    CallPart.SINGLE_FIELD: ("good in the field", "pay the field"),
    CallPart.PAY_COME: ("pay the come",),
    CallPart.DONTS_AND_COMES: ("don'ts and comes to the {}",),
}
_NICKNAMES = {
    (1, 1): ("aces", "snake eyes"),
    (1, 2): ("ace-deuce",),
    (1, 3): ("little Joe", "ace-trey"),
    (2, 2): ("little Joe", "double deuce"),
    (1, 4): ("fever five",),
    (2, 3): ("fever five",),
    (4, 4): ("square pair",),
    (3, 6): ("center field nine",),
    (4, 5): ("center field nine", "Jesse James"),
    (4, 6): ("the big one on the end",),
    (5, 5): ("the big one on the end", "puppy paws"),
    (5, 6): ("six-five",),
    (6, 6): ("boxcars", "midnight"),
}
_NICKNAMED = 0.3


def patter(house: House, bets: Sequence[Bet], roll: Roll, hand: Hand, random: Random) -> str:
    """Word a roll's whole call: the number, what it means, and then base's instructions."""
    parts, number = call_for(house, bets, roll, hand).required, NUMBER_WORDS[roll.total]

    def worded(part: CallPart) -> str:
        again = number.removeprefix("yo ")
        return random.choice((part.value, *_VARIANTS.get(part, ()))).format(again)

    result = [number, *(worded(part) for part in parts if not is_instruction(part))]
    if CallPart.OUT in parts:
        result = ["seven out"]
    faces = min(roll.first, roll.second), max(roll.first, roll.second)
    if faces in _NICKNAMES and random.random() < _NICKNAMED:
        result.insert(1, random.choice(_NICKNAMES[faces]))
    instructions = [worded(part) for part in parts if is_instruction(part)]
    if CallPart.OUT in parts and CallPart.PAY_COME in parts:
        # "Last come" is the one in the come box: those on the numbers have just lost.
        at = parts.index(CallPart.PAY_COME) - len(parts)
        instructions[at] = "pay the last come"
    sentences = (", ".join(half) for half in (result, instructions) if half)
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences)
