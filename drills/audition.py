"""The audition: one hand on stick and one on base, different each time but as much work."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median_low

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS, Level
from drills.game.script import questions_of
from drills.game.shooter import play_hand
from drills.game.skills import CALL_THE_ROLL
from trainer.caching import worked_out_once
from trainer.craps.dice import BOX_NUMBERS, ROLLS, Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.quiz.audition import workload_of
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.quiz.scene import Station

# A starting point, and no casino's own test.
TITLE, MINUTES, PASS_MARK = "Audition", 25, 85

# Level 3's four players, with none of the aids that a real table lacks.
_TABLE = replace(LEVELS[3], tiers=(2, 2, 2, 2), without=LEVELS[5].without)

_TRIALS, _TRIES = 15, 30
_LEEWAY_PERCENT = 7


def deal_hands(plan: Plan, house: House, random: Random) -> list[Question]:
    """Deal an audition, kept to the plan's drills if it has any. Without the stick, it is base."""
    table = _TABLE.kept_to(plan.drills)
    base = random.choice((Station.SECOND, Station.THIRD))
    if CALL_THE_ROLL not in table.taught:
        return _hand_near_usual_par(house, table, base, random, first_roll=1)
    on_stick = _hand_near_usual_par(house, table, Station.STICK, random, first_roll=1)
    return on_stick + _hand_near_usual_par(house, table, base, random, on_stick[-1].roll_number + 1)


def usual_par(house: House, skills: tuple[str, ...]) -> int:
    """Give the par, in seconds, that an audition kept to these skills is dealt to be near."""
    table = _TABLE.kept_to(skills)
    on_stick = _usual_par(house, table, on_stick=True) if CALL_THE_ROLL in table.taught else 0
    return on_stick + _usual_par(house, table, on_stick=False)


def _hand_near_usual_par(
    house: House, table: Level, station: Station, random: Random, first_roll: int
) -> list[Question]:
    """Deal hands until one's par is near this house's usual par, or else take the nearest."""
    usual, tried = _usual_par(house, table, on_stick=station is Station.STICK), {}
    for _ in range(_TRIES):
        steps = _a_hand(house, table, station, random, first_roll)
        off_by = abs(_par(steps) - usual)
        tried[off_by] = steps
        if 100 * off_by <= _LEEWAY_PERCENT * usual:
            break
    return tried[min(tried)]


@worked_out_once(maxsize=64)
def _usual_par(house: House, table: Level, *, on_stick: bool) -> int:
    station, random = Station.STICK if on_stick else Station.SECOND, Random(0)
    return median_low(_par(_a_hand(house, table, station, random)) for _ in range(_TRIALS))


def _par(steps: Sequence[Question]) -> int:
    return workload_of(steps, CATALOGUE, {}).par


def _a_hand(
    house: House, table: Level, station: Station, random: Random, first_roll: int = 1
) -> list[Question]:
    """Deal a hand with the usual sorts of roll, and a point made before the seven-out."""
    middle = random.sample((_box_number, _box_number, _hardway, _horn_number), 4)
    sorts = (_no_point, _box_number, *middle[:3], _winner, _box_number, middle[3], _seven)
    hand, rolls = Hand(), []
    for fits in sorts:
        rolls.append(random.choice([roll for roll in ROLLS if fits(house, hand, roll)]))
        hand = hand.after(rolls[-1], house.points)
    throws = play_hand(house, table.players(random, station), rolls, random)
    return questions_of(throws, station, table, first_roll)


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
