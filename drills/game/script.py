"""A shooter's hand as questions, one for each roll."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random

from drills.game.levels import LEVELS, Level
from drills.game.roll import deal_roll
from drills.game.shooter import Throw, play_hand, throw_a_hand
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.quiz.scene import Station

# In rolls. A point and a seven leave nothing to pay, and a longer hand outlasts a lesson.
HAND_LENGTHS = range(3, 25)
_MARKED_LENGTHS = range(6, 25)  # so that nobody passes on a quick seven
_SHORTEST = 4  # a point, its winner, another point and the seven


def deal_game(
    house: House,
    level: Level,
    random: Random,
    station: Station = Station.SECOND,
    about: int | None = None,
    lengths: range = HAND_LENGTHS,
) -> list[Question]:
    """Deal a hand to its seven-out. `about` asks for that many rolls, give or take one."""
    rolls = throw_a_hand(house, random)
    while not (_suits(house, rolls, about) if about else len(rolls) in lengths):
        rolls = throw_a_hand(house, random)
    throws = play_hand(house, level.players(random, station), rolls, random)
    return questions_of(throws, station, level)


def _suits(house: House, rolls: Sequence[Roll], about: int) -> bool:
    """Tell whether a hand is about so long, and has a point made, and so a pay."""
    if abs(len(rolls) - min(max(about, _SHORTEST), HAND_LENGTHS[-1])) > 1:
        return False
    hands = accumulate(rolls, lambda hand, roll: hand.after(roll, house.points), initial=Hand())
    return any(hand.point == roll.total for hand, roll in zip(hands, rolls, strict=False))


def questions_of(
    throws: Iterable[Throw], station: Station, level: Level, first_roll: int = 1
) -> list[Question]:
    """Deal each throw as a roll, which ends with booking the bets called for the next."""
    hand = list(throws)
    calls = [*(throw.calls for throw in hand[1:]), ()]
    return [
        replace(deal_roll(throw, station, level, called), roll_number=number)
        for number, (throw, called) in enumerate(zip(hand, calls, strict=True), first_roll)
    ]


def hand_for(plan: Plan, house: House, random: Random) -> list[Question]:
    """Deal a plan's hand, kept to its `drills` and to about `count` rolls, where it has them."""
    level = LEVELS[plan.level or min(LEVELS)].kept_to(plan.drills, plan.rare_bets)
    lengths = HAND_LENGTHS if plan.pass_mark is None else _MARKED_LENGTHS
    return deal_game(house, level, random, plan.station, plan.count, lengths)
