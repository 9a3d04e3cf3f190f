"""The sorts of card that a lesson is made of. Each is a question with some teaching above it."""

from dataclasses import replace

from drills.game import chores
from drills.making.payout import payout_question
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.house.rules import House
from trainer.craps.money import Cents
from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.choice import OneChoice
from trainer.quiz.answers.spot import OneSpot
from trainer.quiz.choices import Choice
from trainer.quiz.positions import position
from trainer.quiz.question import Question, Teaching
from trainer.quiz.scene import Scene

ROLL = Choice("roll", "Roll the dice", "R")


def card(text: str, question: Question | None) -> Question:
    """Put teaching above any question, to be answered alone."""
    if not question:
        raise ValueError(f"No question was found for the card “{text}”")
    return replace(question, teaching=Teaching(text))


def finish(text: str, question: Question | None, *lines: str) -> Question:
    """Ask for the last step of a working. Earlier steps are shown: these lines, or the engine's."""
    asked = card(text, question)
    return replace(asked, teaching=Teaching(text, lines or asked.working[:-1]))


def roll_dice(text: str, scene: Scene) -> Question:
    """Have the learner throw the dice. The next card shows how they fell."""
    throw = Question(
        situation="",
        prompt="See how the dice fall.",
        scene=replace(scene, roll=None),
        kind=OneChoice(),
        choices=(ROLL,),
        answer=ROLL,
    )
    return card(text, throw)


def choose(
    text: str, scene: Scene, prompt: str, *labels: str, answer: str, why: str = ""
) -> Question:
    """Ask for one of a few labels, whose keys are 1, 2, 3 and so on."""
    choices = {label: Choice(label, label, str(at)) for at, label in enumerate(labels, 1)}
    question = Question(
        situation="",
        prompt=prompt,
        scene=scene,
        kind=OneChoice(),
        choices=tuple(choices.values()),
        answer=choices[answer],
        working=(why,) if why else (),
    )
    return card(text, question)


def figure(text: str, scene: Scene, prompt: str, answer: Cents, *working: str) -> Question:
    """Ask for an amount that is not a pay, such as a bet's size."""
    question = Question(
        situation="", prompt=prompt, scene=scene, kind=Amount(), answer=answer, working=working
    )
    return card(text, question)


def tap_spot(text: str, scene: Scene, prompt: str, bet: Bet) -> Question:
    """Have the learner tap where a bet stands, or would stand."""
    station = scene.seen_from
    where = f"{station.player(bet.seat).capitalize()}: {position(station, bet.seat, bet.spot)}"
    question = Question(
        situation="",
        prompt=prompt,
        scene=replace(scene, station=station),
        kind=OneSpot(),
        answer=(bet.tag,),
        working=(where,),
    )
    return card(text, question)


def set_puck(text: str, house: House, scene: Scene) -> Question:
    return card(text, chores.puck_on_the_felt(house, scene, _roll_in(scene)))


def take_losers(text: str, house: House, scene: Scene) -> Question:
    seen = replace(scene, station=scene.seen_from)
    return card(text, chores.losers_question(house, seen, _roll_in(scene)))


def pay(text: str, house: House, scene: Scene, *bets: Bet) -> Question:
    return card(text, pay_of(house, scene, *bets))


def pay_of(house: House, scene: Scene, *bets: Bet) -> Question:
    """Ask for the pay of these bets of one player's, or else of all that the scene shows."""
    asked = bets or scene.bets
    return payout_question(house, asked, _roll_in(scene), scene.hand, on_table=scene.bets)


def _roll_in(scene: Scene) -> Roll:
    if not scene.roll:
        raise ValueError("This card needs a scene with the dice rolled.")
    return scene.roll
