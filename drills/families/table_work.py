"""A roll's work besides paying, each on its own. A dealt game counts toward the same skills."""

from collections.abc import Sequence
from dataclasses import replace

from drills.game import chores
from drills.game.levels import LEVELS
from drills.game.next_up import next_question
from drills.game.roll import jobs_of, scene_of
from drills.game.shooter import Throw, mid_hand
from drills.making.play import Play, any_total, drill, pick_spot
from trainer.craps.dice import ROLLS, rolls_of
from trainer.craps.order import PUCK, Job
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question
from trainer.quiz.roll.work import ORDER_OF_WORK
from trainer.quiz.scene import Scene, Station

_LEVEL_OF_TIER = {1: LEVELS[2], 2: LEVELS[3], 3: LEVELS[4]}
_BASES = (Station.SECOND, Station.THIRD)
_STATIONS = {1: _BASES[:1], 2: (*_BASES, Station.STICK), 3: (*_BASES, Station.STICK)}
_LEAST_JOBS = 2
_TRAVELERS = {1: ("come",), 2: ("come", "dont come"), 3: ("come", "dont come")}
_ALREADY_MOVED = {1: 0, 2: 0.15, 3: 0.35}
_SEVENS = 0.25
_PUCK_MOVES = 0.5


def _take_losers(deal: Deal) -> Question:
    level, station = _LEVEL_OF_TIER[deal.tier], deal.random.choice(_STATIONS[deal.tier])
    table = mid_hand(deal.house, level.players(deal.random, station), deal.random)
    roll = any_total(deal, rolls_of(7) if deal.random.random() < _SEVENS else ROLLS)
    scene = Scene(table.bets, table.hand, roll, station=station, without=level.without)
    if not scene.dealers_own:
        raise RefusedError("This dealer has no bets to look over.")
    return chores.losers_question(deal.house, scene, roll)


def _order_of_work(deal: Deal) -> Question:
    """Ask what comes next, at a moment when base has more than one thing to do."""
    level, station = _LEVEL_OF_TIER[deal.tier], deal.random.choice(_BASES)
    table = mid_hand(deal.house, level.players(deal.random), deal.random)
    roll = any_total(deal, rolls_of(*deal.house.points, 7))
    throw = Throw(table, roll, table.roll(roll))
    if len(jobs := jobs_of(throw, station)) < _LEAST_JOBS:
        raise RefusedError("This roll leaves no choice of what to do first.")
    done = deal.random.randrange(len(jobs) - 1)
    scene = _once_done(throw, scene_of(throw, station, level), jobs[:done])
    return next_question(throw, scene, jobs[done:])


def _once_done(throw: Throw, scene: Scene, jobs: Sequence[Job]) -> Scene:
    """Show the table after some of a roll's jobs."""
    tags = {tag for job in jobs for tag in job.tags}
    settled = [each for each in throw.rolled.settlements if each.bet.tag in tags]
    left_up = (each.left_up for each in settled if each.left_up)
    bets = (*(bet for bet in scene.bets if bet.tag not in tags), *left_up)
    return replace(scene, bets=bets, puck_is_set=any(job.stage in PUCK for job in jobs))


def _move_bets(deal: Deal) -> Question:
    play = Play.with_point(deal).bet(pick_spot(deal, _TRAVELERS[deal.tier]).name)
    rolls = ROLLS
    if deal.random.random() < _ALREADY_MOVED[deal.tier]:
        number = deal.random.choice(deal.house.points)
        play, rolls = play.roll_a(number), deal.random.choice([ROLLS, rolls_of(number, 7)])
    bets = play.table.bets
    return chores.move_question(deal.house, bets[0], bets, any_total(deal, rolls), play.hand)


def _set_puck(deal: Deal) -> Question:
    play = Play.coming_out(deal).bet("pass")
    rolls = ROLLS
    if deal.random.random() < 1 / 2:
        point = deal.random.choice(deal.house.points)
        play = play.roll_a(point)
        rolls = rolls_of(point, 7) if deal.random.random() < _PUCK_MOVES else ROLLS
    return chores.puck_question(deal.house, play.table.bets, any_total(deal, rolls), play.hand)


DRILLS = tuple(
    replace(drill(name, title, make_up, ["pass"]), mixes=False)
    for name, title, make_up in (
        (chores.TAKE_LOSERS, "Taking the losers", _take_losers),
        (ORDER_OF_WORK, "The order of work", _order_of_work),
        (chores.MOVE_BETS, "Moving come bets", _move_bets),
        (chores.SET_PUCK, "Setting the puck", _set_puck),
    )
)
