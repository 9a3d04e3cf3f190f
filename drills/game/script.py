"""A hand as questions: on each roll the losers, the pays, the come bets and the puck."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from drills.game.chores import losers_question, move_question, near_misses, puck_question, whose
from drills.game.levels import Level
from drills.game.order import by_player, in_dealing_order
from drills.game.pays import paid_together, pay_question
from drills.game.shooter import Throw, play_hand, throw_a_hand
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome, decide
from trainer.craps.house import House
from trainer.quiz.question import Question

SHORTEST_HAND = 5  # rolls; a shorter one is over before the players have their bets up

# A step with nothing to do comes now and then, so that being asked does not give the answer away.
_LOSERS_ANYWAY = 0.3
_PUCK_ANYWAY = 0.1


def deal_game(house: House, level: Level, random: Random) -> list[Question]:
    rolls = throw_a_hand(house, random)
    while len(rolls) < SHORTEST_HAND:
        rolls = throw_a_hand(house, random)
    return questions_of(play_hand(house, level.players(random), rolls, random), random)


def questions_of(throws: Iterable[Throw], random: Random) -> list[Question]:
    """A roll that asks nothing is heard of with the next one."""
    questions: list[Question] = []
    quiet: list[int] = []
    for number, throw in enumerate(throws, 1):
        steps = [replace(step, roll_number=number) for step in _steps(throw, random)]
        if not steps:
            quiet.append(throw.roll.total)
            continue
        heard = [f"No action on the {listed(quiet)}."] if quiet else []
        heard += (f"Player {seat + 1}: “{says}”" for seat, says in throw.said.items())
        questions += [replace(steps[0], call=" ".join([*heard, steps[0].call])), *steps[1:]]
        quiet = []
    return questions


def _steps(throw: Throw, random: Random) -> Iterator[Question]:
    house, hand, roll = throw.table.house, throw.table.hand, throw.roll
    settlements = throw.rolled.settlements
    spared = [each.bet for each in near_misses(house, settlements, roll, hand)]
    up = by_player(throw.table.bets)
    if up and (
        _those(throw, Outcome.LOSE) or spared or throw.said or random.random() < _LOSERS_ANYWAY
    ):
        yield losers_question(house, up, roll, hand)

    # A bet that would have won but for being off, or barred, is put to the dealer like a winner.
    decoys = [
        bet for bet in spared if decide(house, bet.spot, roll, hand).outcome is not Outcome.LOSE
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
        up = by_player(left_up[bet] if other == bet else other for other in up)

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
