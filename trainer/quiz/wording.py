"""Putting a table and an answer into words, for the pad, reviews and records alike."""

from trainer.craps.money import Cents, dollars
from trainer.errors import UnreadableError
from trainer.quiz.grading import grade
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene


def table_in_words(scene: Scene) -> str:
    """The puck and the dice."""
    if not (scene.bets or scene.roll or scene.hand.point):
        return ""
    puck = f"The point is {scene.hand.point}." if scene.hand.point else "Come-out."
    return f"{puck} The dice show {scene.roll}." if scene.roll else puck


def typed_in_words(question: Question, typed: str) -> str:
    try:
        return question.in_words(grade(question, typed).given)
    except UnreadableError:
        return typed


def mispay(amount: Cents) -> str:
    """
    >>> mispay(400), mispay(-100), mispay(0)
    ('That overpays the player by $4.', 'That shorts the player by $1.', '')
    """
    if not amount:
        return ""
    return f"That {'overpays' if amount > 0 else 'shorts'} the player by {dollars(abs(amount))}."
