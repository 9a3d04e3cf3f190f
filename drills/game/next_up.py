"""Asks what to do next on a roll, for the lessons and the drill on the order of work."""

from collections.abc import Sequence

from drills.game.shooter import Throw
from drills.making.calls import stick_call
from trainer.craps.house.customs import Direction
from trainer.craps.house.rules import House
from trainer.craps.order import PUCK, Job
from trainer.quiz.answers.next_job import ALL_DONE, THE_PUCK, NextJob, job_in_words
from trainer.quiz.answers.roll import tier_of_table
from trainer.quiz.choices import Answer
from trainer.quiz.question import Flow, Question
from trainer.quiz.roll.work import ORDER_OF_WORK
from trainer.quiz.scene import Scene, Station

_IN_TURN = {Direction.STICK_TO_BASE: "1 to 8", Direction.BASE_TO_STICK: "8 to 1"}


def next_question(throw: Throw, scene: Scene, jobs: Sequence[Job]) -> Question:
    """Ask which job is next. Any that breaks no strict rule is right; the usual one is shown."""
    house, on_stick = throw.table.house, scene.station is Station.STICK
    call = stick_call(throw.roll, scene.hand)
    if on_stick:
        call += f" The dice landed at {(Station.SECOND, Station.THIRD)[throw.near_end]}."
    return Question(
        drill=ORDER_OF_WORK,
        tier=tier_of_table(scene),
        situation=f"You are on {scene.seen_from}",
        call=call,
        prompt="What next?",
        scene=scene.in_full,
        kind=NextJob(tuple(jobs)),
        choices=(ALL_DONE,) if on_stick else (THE_PUCK, ALL_DONE),
        answer=_usual(jobs),
        flow=Flow.TO_PLAYER,
        working=(f"Next, {job_in_words(jobs[0], scene)}" if jobs else "Nothing is left to do",),
        key=_stick_key(house) if on_stick else _base_key(house),
        asks="next",
    )


def directions(house: House) -> list[str]:
    """Word the house's order by players' numbers: the line, come, place, and those behind."""
    order = house.order
    return [_IN_TURN[way] for way in (order.line, order.come, order.place, order.behind)]


def _usual(jobs: Sequence[Job]) -> Answer:
    if not jobs:
        return ALL_DONE
    return THE_PUCK if jobs[0].stage in PUCK else jobs[0].tags[:1]


def _base_key(house: House) -> str:
    line, come, place, behind = directions(house)
    return (
        f"Mark a new point, and take the losers. Then the line and the field, {line}; "
        f"come bets, {come}; place and buy, {place}; behind, {behind}."
    )


def _stick_key(house: House) -> str:
    return (
        "Take the losers in the center. Then pay the end where the dice landed, "
        f"{_IN_TURN[house.order.center]}, and the other end the same way."
    )
