"""Sitting box: watching a few rolls of another dealer's hand, and stopping the game at a fault."""

from contextlib import suppress
from dataclasses import replace

from drills.coaching.slips import slip
from drills.game.levels import LEVELS
from drills.game.shooter import Throw, play_hand, throw_a_hand
from drills.game.watched import WatchedRoll, Wrong
from drills.making.play import drill
from trainer.craps.spots import CENTER_BETS, SIDE_BETS
from trainer.craps.table import Table
from trainer.errors import RefusedError
from trainer.quiz.answers.watch import ALL_IS_WELL, Beat, Watching
from trainer.quiz.drill import Deal
from trainer.quiz.question import Flow, Question
from trainer.quiz.scene import Scene, Station

_LEVEL_OF_TIER = {1: LEVELS[2], 2: LEVELS[3], 3: LEVELS[4]}
_MOST_ROLLS = 3
_FAULTY_SHARE = 0.6  # of questions, which comes to about one roll in three


def _sit_box(deal: Deal) -> Question:
    house, random, level = deal.house, deal.random, _LEVEL_OF_TIER[deal.tier]
    wrong = random.choice(list(Wrong)) if random.random() < _FAULTY_SHARE else None
    rolls = throw_a_hand(house, random)
    throws = list(play_hand(house, level.players(random), rolls, random))
    for ends in random.sample(range(len(throws)), len(throws)):
        with suppress(RefusedError):
            watched = throws[: ends + 1][-random.randint(1, _MOST_ROLLS) :]
            question = _question(_played(deal, watched, wrong))
            return replace(question, scene=replace(question.scene, without=level.without))
    raise RefusedError("This hand leaves no room for that fault.")


def _played(deal: Deal, throws: list[Throw], wrong: Wrong | None) -> WatchedRoll:
    """Play some rolls in turn, and plant the fault in the last."""
    beats: list[Beat] = []
    for throw in throws:
        its = wrong if throw is throws[-1] else None
        last = WatchedRoll(_end_of(throw), throw.roll, deal.random, beats, its)
        beats = last.beats
    if not any(each.net for each in last.table.roll(last.roll).settlements):
        raise RefusedError("This roll gives the dealer nothing to take or pay.")
    return last


def _end_of(throw: Throw) -> Table:
    """Keep the bets that base works, since the stick watches the center."""
    bets = (bet for bet in throw.table.bets if bet.kind not in CENTER_BETS | SIDE_BETS)
    return replace(throw.table, bets=tuple(bets), gifts=())


def _question(last: WatchedRoll) -> Question:
    table, fault = last.thrown, last.fault
    question = Question(
        situation=f"Watching the {last.roll.total} roll",
        prompt="Is all well? If not, which bet is wrong?",
        scene=Scene(table.bets, table.hand, last.roll, station=Station.SECOND),
        kind=Watching(tuple(last.beats), fault.cost if fault else 0),
        choices=(ALL_IS_WELL,),
        answer=ALL_IS_WELL,
        flow=Flow.TO_PLAYER,
        working=("Every pay was right, and no bet changed between the dice and its pay",),
        key="Know the losers and each pay before the dealer gets there. Once the dice land, "
        "watch the players' hands.",
        asks="watch",
    )
    if not fault:
        return question
    first, *others = ((fault.beat, tag) for tag in fault.tags)
    return replace(
        question,
        answer=first,
        also_right=tuple(others),
        working=(fault.says,),
        slips=(slip("let-a-fault-go", ALL_IS_WELL, ""),),
    )


DRILLS = (replace(drill("sit-box", "Sit box", _sit_box, ["pass"]), mixes=False),)
