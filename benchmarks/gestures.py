"""Counts a perfect dealer's taps and keys on a touch screen, beside the chain of steps.

python -m benchmarks.gestures

Digits are left out of both. In both, each kind of losing bet takes one stroke.
The chain's counts come from commit 89e00ec, which was given these same throws. There a pick,
a stroke, a spot, the puck, a choice, a part of a call and the Enter after each figure cost one.
It did the players' interruptions for the dealer, so those are counted apart.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from random import Random

from benchmarks.figures import judge
from drills.game.levels import LEVELS
from drills.game.script import questions_of
from drills.game.shooter import Throw, play_hand, throw_a_hand
from trainer.craps.house.finding import shipped_house
from trainer.quiz.answers.roll import work_of
from trainer.quiz.question import Question
from trainer.quiz.roll.log import Action, Gesture
from trainer.quiz.scene import Station

_HANDS = 20
_TAPS = {Gesture.TAKE: 0, Gesture.DOWN: 2, Gesture.LAMMER: 2}  # any other is one tap or drag
_TO_SIZE_IN = 2  # its key, and a stroke along the line

# By station and level: the bets that stood for all the rolls, and the chain's taps and keys.
_CHAIN = {
    (Station.SECOND, 1): (663, 517),
    (Station.SECOND, 2): (1042, 713),
    (Station.SECOND, 3): (2221, 1503),
    (Station.SECOND, 4): (2901, 1959),
    (Station.SECOND, 5): (4072, 2384),
    (Station.STICK, 1): (869, 672),
    (Station.STICK, 2): (1452, 837),
    (Station.STICK, 3): (2995, 1386),
    (Station.STICK, 4): (4259, 1613),
    (Station.STICK, 5): (5781, 1765),
}


def hands(station: Station, level: int) -> Iterator[list[Throw]]:
    house = shipped_house("standard")
    for seed in range(_HANDS):
        random = Random(seed)
        rolls = throw_a_hand(house, random)
        yield list(play_hand(house, LEVELS[level].players(random, station), rolls, random))


def taps(roll: Question) -> int:
    log = work_of(roll).usual_log
    taken = {action.target for action in log if action.gesture is Gesture.TAKE}
    count = len({bet.kind for bet in roll.scene.bets if bet.tag in taken})
    even_money = {(Gesture.PAY, bet.tag, bet.amount) for bet in roll.scene.bets}
    for is_sized, actions in groupby(log, key=lambda action: action[:3] in even_money):
        one_by_one = sum(map(_taps_for, actions))
        count += min(one_by_one, _TO_SIZE_IN) if is_sized else one_by_one
    return count


def _taps_for(action: Action) -> int:
    if action.gesture is Gesture.CALL:  # its parts after the number, and the key that says it
        return len(str(action.value).split(","))
    return _TAPS.get(action.gesture, 1)


def _count(dealt: list[list[Throw]], station: Station, level: int) -> int:
    rolls = (questions_of(hand, station, LEVELS[level], Random(0)) for hand in dealt)
    return sum(taps(roll) for hand in rolls for roll in hand)


def main() -> None:
    now = before = 0
    for (station, level), (bets, chain) in _CHAIN.items():
        dealt = list(hands(station, level))
        if sum(len(throw.table.bets) for hand in dealt for throw in hand) != bets:
            raise SystemExit("The players bet otherwise now. Count the chain again at 89e00ec.")
        quiet = [[replace(throw, interruptions=()) for throw in hand] for hand in dealt]
        count, in_all = _count(quiet, station, level), _count(dealt, station, level)
        print(
            f"{station.capitalize()}, level {level}: {count} for {chain}, or {count / chain:.2f}; "
            f"{in_all - count} more for interruptions"
        )
        now, before = now + count, before + chain
    judge("Taps and keys over the chain's", now / before, 0.5)


if __name__ == "__main__":
    main()
