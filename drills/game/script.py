"""A hand as questions: on each roll the losers, the pays, the come bets and the puck."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from drills.game.chores import losers_question, move_question, near_misses, puck_question, whose
from drills.game.levels import Level
from drills.game.pays import paid_together, pay_question
from drills.game.shooter import Throw, play_hand, throw_a_hand
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome, decide
from trainer.craps.house.rules import House
from trainer.craps.order import by_spot, in_dealing_order
from trainer.quiz.question import Question
from trainer.quiz.scene import Station

# In rolls. A shorter hand is over before the bets are up, and a longer one outlasts a lesson.
HAND_LENGTHS = range(6, 25)

# The puck is asked about now and then when it stays, so that being asked does not tell.
_PUCK_ANYWAY = 0.1


def deal_game(house: House, level: Level, random: Random) -> list[Question]:
    rolls = throw_a_hand(house, random)
    while len(rolls) not in HAND_LENGTHS:
        rolls = throw_a_hand(house, random)
    steps = questions_of(play_hand(house, level.players(random), rolls, random), random)
    base = random.choice((Station.SECOND, Station.THIRD))
    return [
        replace(step, scene=replace(step.scene, station=base, without=level.without))
        for step in steps
    ]


def questions_of(throws: Iterable[Throw], random: Random) -> list[Question]:
    return [
        replace(step, roll_number=number)
        for number, throw in enumerate(throws, 1)
        for step in _steps(throw, random)
    ]


def _steps(throw: Throw, random: Random) -> Iterator[Question]:
    house, hand, roll = throw.table.house, throw.table.hand, throw.roll
    settlements = throw.rolled.settlements
    up = in_dealing_order(throw.table.bets)
    losers = losers_question(house, up, roll, hand)
    heard = (f"Player {seat + 1}: “{says}”" for seat, says in throw.said.items())
    yield replace(losers, call=" ".join([*heard, losers.call]))

    # A spot that would have won but for being off, or barred, is put to the dealer like a winner.
    spared = by_spot(each.bet for each in near_misses(house, settlements, roll, hand))
    decoys = [
        bet for bet, *_ in spared if decide(house, bet.spot, roll, hand).outcome is not Outcome.LOSE
    ]
    pays = paid_together(in_dealing_order([*_those(throw, Outcome.WIN), *decoys]), up)
    to_pay = {bet for bets in pays for bet in bets}
    gone = {each.bet for each in settlements if not each.left_up}
    up = tuple(bet for bet in up if bet in to_pay or bet not in gone)
    for bets in pays:
        yield pay_question(throw, bets, up)
        up = _once_paid(throw, bets, up, gone)

    left_up = {each.bet: each.left_up for each in settlements if each.left_up}
    for bet in in_dealing_order(set(up).intersection(_those(throw, Outcome.MOVE))):
        yield whose(bet, move_question(house, bet, up, roll, hand))
        up = tuple(left_up[bet] if other == bet else other for other in up)

    if not hand.point or throw.after.hand.point != hand.point or random.random() < _PUCK_ANYWAY:
        yield puck_question(house, up, roll, hand)


def _those(throw: Throw, outcome: Outcome) -> list[Bet]:
    return [each.bet for each in throw.rolled.settlements if each.outcome is outcome]


def _once_paid(
    throw: Throw, paid: tuple[Bet, ...], up: tuple[Bet, ...], gone: set[Bet]
) -> tuple[Bet, ...]:
    first = paid[0]
    if target := throw.presses.get(first):
        return tuple(replace(bet, amount=target) if bet == first else bet for bet in up)
    if first in throw.off_and_on:  # the stacks on the number stand for the new bet
        return tuple(bet for bet in up if bet != replace(first, name="come"))
    return tuple(bet for bet in up if bet not in gone.intersection(paid))
