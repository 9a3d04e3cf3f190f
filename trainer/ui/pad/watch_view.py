"""Builds what the pad needs to play a watched hand: each roll's picture and each beat's changes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from trainer import felt
from trainer.craps.cheques import cut
from trainer.craps.dice import Roll
from trainer.craps.money import Cents
from trainer.craps.spots import ODDS_BETS
from trainer.quiz.answers.watch import Beat, Watching
from trainer.quiz.plan import Form
from trainer.quiz.run import Run
from trainer.quiz.scene import Scene
from trainer.ui.pad.messages import BeatView, QuestionView


def with_beats(run: Run, hand: Watching, like: Scene, view: QuestionView) -> QuestionView:
    """Put the hand in a view, in place of all that told of its last roll."""
    scenes, in_words = list(hand.scenes(like)), run.plan.form is Form.TEXT
    rolls = (Roll(*beat.dice) for beat in hand.beats if beat.dice)
    pictures = [
        felt.draw_live(run.house, replace(scene, roll=next(rolls))) if beat.opens else ""
        for beat, scene in zip(hand.beats, scenes, strict=True)
    ]
    beats: list[BeatView] = [
        {
            "words": beat.told if in_words and beat.handled else beat.seen,
            "spoken": beat.told if in_words else beat.seen,
            "opening": picture.rpartition("\n")[2],
            "changes": [] if beat.opens else list(_changes(beat, before)),
            "held": next(iter(beat.handled), None),
            "cheques": [(name, cut(its, max(run.house.rack))) for name, its in _to_count(after)],
        }
        for beat, picture, (before, after) in zip(
            hand.beats, pictures, pairwise([like, *scenes]), strict=True
        )
    ]
    return view | {"picture": pictures[0], "pictureInWords": "", "situation": "", "beats": beats}


def _to_count(scene: Scene) -> Iterator[tuple[str, Cents]]:
    bets = {bet.tag: bet for bet in scene.bets}
    for bet in map(bets.__getitem__, scene.spotlight):
        yield "Odds" if bet.kind in ODDS_BETS else "Bet", bet.amount
    if scene.paid is not None:
        yield "Paid", scene.paid


def _changes(beat: Beat, before: Scene) -> Iterator[tuple[str | int, ...]]:
    """List calls of the live felt's methods, each as its name and then its arguments."""
    if beat.dice:
        yield ("throwDice",)
    if beat.point != before.hand.point:
        yield "movePuck", beat.point or "off"
    if beat.paid is not None:
        yield "pay", beat.handled[0], beat.paid
    if beat.gone and beat.placed:
        traveler, spot = beat.gone[0], beat.placed[0].tag
        in_the_way = (bet.tag for bet in before.bets if bet.tag in (spot, *beat.gone[1:]))
        yield from (("handBack", tag) for tag in in_the_way)
        yield "move", traveler, spot
        return
    is_the_dealers = before.roll and beat.paid is None
    yield from (("take" if is_the_dealers else "handBack", tag) for tag in beat.gone)
    yield from (("set", bet.tag, bet.amount) for bet in beat.placed)
