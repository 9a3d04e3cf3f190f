"""Putting a table and an answer into words, for the pad, reviews and records alike."""

import re
from typing import TypedDict

from trainer.craps.dice import Roll
from trainer.craps.money import Cents, dollars
from trainer.errors import UnreadableError
from trainer.quiz.choices import LOSES
from trainer.quiz.question import Flow, Question
from trainer.quiz.scene import Scene

_TELLS_THE_PUCK = re.compile(r"the point (is|on) \d|A call, on the come-out|Coming out:")
_QUOTED = re.compile(r"“(.*?)\.?”")


def table_in_words(scene: Scene) -> str:
    """Word the puck and the dice."""
    if not (scene.bets or scene.roll or scene.hand.point):
        return ""
    return puck_and_dice(scene.hand.point, scene.roll)


def puck_and_dice(point: int | None, roll: Roll | None) -> str:
    puck = f"The point is {point}." if point else "Come-out."
    return f"{puck} The dice show {roll}." if roll else puck


def table_left_unsaid(question: Question) -> str:
    """Word the puck and the dice, less a puck that the question's own words give."""
    scene, words = question.scene, f"{question.situation} {question.call}"
    if not _TELLS_THE_PUCK.search(words):
        return table_in_words(scene)
    return f"The dice show {scene.roll}." if scene.roll else ""


def gist(question: Question) -> str:
    """Sum up a question for a list: its bets or, with none up, what was said."""
    if question.is_written:
        return question.prompt
    if question.scene.bets or question.scene.stacks:
        return question.situation
    quoted = _QUOTED.search(question.talk)
    if quoted:
        return f"“{quoted[1]}”"
    return question.prompt if question.situation.endswith("?") else question.situation


def typed_in_words(question: Question, typed: str) -> str:
    try:
        return question.in_words(question.kind.read(question, typed.strip()))
    except UnreadableError:
        return typed


class MispayWords(TypedDict):
    """The words for what a miss costs, with a name in braces where an amount goes."""

    bothWays: str
    gain: str
    loss: str
    stake: Cents
    counting: str  # goes in where the amount is more than the stake


def mispay_words(question: Question, said: str = "") -> MispayWords:
    """Choose the words that `mispay` fills in, and the pad too when it marks by itself."""
    is_charge = question.flow is Flow.FROM_PLAYER
    gain, loss = ("undercharges", "overcharges") if is_charge else ("overpays", "shorts")
    fate = "taken" if said == LOSES.label else "left up" if question.answer == LOSES else ""
    stake = question.stake if fate else 0
    return {
        "bothWays": "That overpays by {overpaid}, and shorts by {shorted}.",
        "gain": f"That {gain} the player by {{amount}}{{counting}}.",
        "loss": f"That {loss} the player by {{amount}}{{counting}}.",
        "stake": stake,
        "counting": f", counting the {dollars(stake)} wrongly {fate}" if stake else "",
    }


def mispay(question: Question, said: str, amount: Cents, both_ways: Cents = 0) -> str:
    """Say what a miss costs. `amount` is above zero where the player gains by it."""
    words = mispay_words(question, said)
    if both_ways:
        overpaid, shorted = (dollars(max(each, 0) + both_ways) for each in (amount, -amount))
        return words["bothWays"].format(overpaid=overpaid, shorted=shorted)
    if not amount:
        return ""
    counting = words["counting"] if words["stake"] < abs(amount) else ""
    sentence = words["gain"] if amount > 0 else words["loss"]
    return sentence.format(amount=dollars(abs(amount)), counting=counting)
