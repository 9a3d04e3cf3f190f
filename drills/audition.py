"""The audition: one hand on stick and one on base, different each time but of like weight."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from statistics import median_low

from drills.game.levels import LEVELS
from drills.game.roll import jobs_of
from drills.game.script import questions_of
from drills.game.shooter import Throw, play_hand
from trainer.craps.dice import BOX_NUMBERS, ROLLS, Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.order import PAYS
from trainer.quiz.question import Question
from trainer.quiz.scene import Station

# A starting point, and no casino's own test.
TITLE, MINUTES, PASS_MARK = "Audition", 25, 85

# Level 3's four players, with none of the aids that a real table lacks.
_TABLE = replace(LEVELS[3], tiers=(2, 2, 2, 2), without=LEVELS[5].without)

_TRIALS, _TRIES = 15, 60
_LEEWAY = 1  # in pays, and in calls and presses


def deal_hands(house: House, random: Random) -> list[Question]:
    base = random.choice((Station.SECOND, Station.THIRD))
    hands: list[Question] = []
    for station in (Station.STICK, base):
        first_roll = hands[-1].roll_number + 1 if hands else 1
        throws = _of_usual_weight(house, station, random)
        hands += questions_of(throws, station, _TABLE, random, first_roll)
    return hands


def _of_usual_weight(house: House, station: Station, random: Random) -> Sequence[Throw]:
    """The first hand that is near enough to this house's usual one, or else the nearest."""
    usual, tried = _usual_weight(house, on_stick=station is Station.STICK), {}
    for _ in range(_TRIES):
        throws = _a_hand(house, station, random)
        off_by = max(abs(a - b) for a, b in zip(_weight(throws, station), usual, strict=True))
        tried[off_by] = throws
        if off_by <= _LEEWAY:
            break
    return tried[min(tried)]


@lru_cache(maxsize=64)
def _usual_weight(house: House, *, on_stick: bool) -> tuple[int, ...]:
    station, random = Station.STICK if on_stick else Station.SECOND, Random(0)
    weights = (_weight(_a_hand(house, station, random), station) for _ in range(_TRIALS))
    return tuple(map(median_low, zip(*weights, strict=True)))


def _weight(throws: Sequence[Throw], station: Station) -> tuple[int, int]:
    """The dealer's pays, and the calls and presses that are theirs to work out."""
    pays = sum(job.stage in PAYS for throw in throws for job in jobs_of(throw, station))
    talk = [each for throw in throws for each in (*throw.calls, *throw.presses.values())]
    return pays, sum(each.is_for(station) for each in talk)


def _a_hand(house: House, station: Station, random: Random) -> list[Throw]:
    """Every hand has rolls of the same sorts, with a point made before the seven-out."""
    middle = random.sample((_box_number, _box_number, _hardway, _horn_number), 4)
    sorts = (_no_point, _box_number, *middle[:3], _winner, _box_number, middle[3], _seven)
    hand, rolls = Hand(), []
    for fits in sorts:
        rolls.append(random.choice([roll for roll in ROLLS if fits(house, hand, roll)]))
        hand = hand.after(rolls[-1], house.points)
    return list(play_hand(house, _TABLE.players(random, station), rolls, random))


def _no_point(house: House, _hand: Hand, roll: Roll) -> bool:
    return roll.total not in house.points


def _box_number(_house: House, hand: Hand, roll: Roll) -> bool:
    return roll.total in BOX_NUMBERS and roll.total != hand.point


def _hardway(house: House, hand: Hand, roll: Roll) -> bool:
    return roll.is_hard and _box_number(house, hand, roll)


def _horn_number(_house: House, _hand: Hand, roll: Roll) -> bool:
    return roll.total not in (*BOX_NUMBERS, 7)


def _winner(_house: House, hand: Hand, roll: Roll) -> bool:
    return roll.total == hand.point


def _seven(_house: House, _hand: Hand, roll: Roll) -> bool:
    return roll.total == 7
