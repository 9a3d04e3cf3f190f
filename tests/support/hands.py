"""One roll of a game on a table that a test has laid, and a hand's summary."""

import json
from dataclasses import replace

from drills.game.levels import LEVELS
from drills.game.script import questions_of
from drills.game.shooter import Throw
from trainer.craps.hand import Hand
from trainer.craps.house.finding import shipped_house
from trainer.craps.table import Table
from trainer.quiz.answers.roll import work_of
from trainer.quiz.roll.dealers import timed
from trainer.quiz.roll.log import log_text
from trainer.quiz.scene import Station

STANDARD = shipped_house("standard")


def one_roll(
    roll, point, *bets, level=LEVELS[3], station=Station.SECOND, house=STANDARD, near_end=0
):
    table = Table(house, Hand(point), bets)
    throw = Throw(table, roll, table.roll(roll), near_end)
    return questions_of([throw], station, level)


def rolls(*each):
    """Join single rolls into a hand."""
    return [replace(roll, roll_number=number) for number, (roll,) in enumerate(each, 1)]


def log(*actions):
    """Write a log of gestures, targets and values, two seconds apart."""
    timed = [[*action, 2000 * at] for at, action in enumerate(actions, 1)]
    return json.dumps(timed, separators=(",", ":"))


def figures_of(pad):
    """Those of the summary on a browser's pad."""
    labels, figures = (pad.root.locator(f"#summary {part}") for part in ("dt", "dd"))
    return dict(zip(labels.all_inner_texts(), figures.all_inner_texts(), strict=True))


def perfect_log(roll):
    """Write the log of a dealer who makes no mistake."""
    return log_text(timed(work_of(roll).usual_log, 1000))
