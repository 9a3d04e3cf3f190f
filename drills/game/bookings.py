"""Between rolls: booking what players call, and setting each bet in its spot."""

from collections.abc import Iterator
from dataclasses import replace

from drills.game.betting import Spoken
from drills.game.shooter import Throw
from drills.game.skills import BOOK_IT
from drills.making.booking import booking_question
from trainer.craps.bet import Bet
from trainer.quiz.answers.spot import OneSpot
from trainer.quiz.positions import area_of, position
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene

SET_THE_BET = "set-the-bet"


def booking_questions(throw: Throw, rolled: Scene) -> Iterator[Question]:
    """Ask the dealer to book each call, and to set a bet whose box has no fixed places."""
    station = rolled.seen_from
    for call in throw.calls:
        if call.is_for(station):
            scene = replace(rolled, bets=call.table.bets, roll=None).in_full
            yield _book(call, scene)
            for bet in call.new_bets:
                if position(station, bet.seat, bet.spot) != area_of(bet.spot):
                    yield _set(bet, scene, call.tier)
                scene = replace(scene, bets=(*scene.bets, bet))


def _book(call: Spoken, scene: Scene) -> Question:
    question = booking_question(call.table, call.said, call.seat)
    speaker = scene.seen_from.player(call.seat).capitalize()
    return replace(question, drill=BOOK_IT, tier=call.tier, call=f"{speaker}:", scene=scene)


def _set(bet: Bet, scene: Scene, tier: int) -> Question:
    station = scene.seen_from
    owner = station.player(bet.seat).capitalize()
    return Question(
        drill=SET_THE_BET,
        tier=tier,
        situation=f"You are on {station}",
        prompt=f"{owner}, {bet.spot.label}. Set it in its spot.",
        scene=scene,
        kind=OneSpot(),
        answer=(bet.tag,),
        working=(f"{owner}: {position(station, bet.seat, bet.spot)}",),
        asks="position",
        givens=(station.value, bet.tag),
    )
