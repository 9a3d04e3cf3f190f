"""The stick's call, and protecting the game."""

from dataclasses import replace
from random import Random

from drills.families.rulings import INCIDENTS, ruling_question
from drills.lessons.cards import card
from drills.lessons.part import Lesson, Reference, words
from drills.lessons.staging import stake
from drills.making.calls import call_question
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.talk.stick import full_call
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene, Station

_SHOWN = (
    (None, Roll(4, 3)),
    (None, Roll(2, 1)),
    (None, Roll(6, 6)),
    (None, Roll(4, 2)),
    (6, Roll(5, 4)),
    (6, Roll(3, 3)),
    (6, Roll(5, 2)),
)
_RULINGS = {
    "die-in-the-rail": "A die that lands off the table, in the players' rail or in the stick's "
    "*bowl* of spare dice is a *no roll*: nothing wins or loses. Box inspects a die that comes "
    "back from the floor.",
    "shooter-has-no-line-bet": "Offer a new shooter five or more dice, to choose two. A shooter "
    "must have a pass or don't pass bet. If a player declines, the dice go on clockwise.",
    "past-post": "A bet made after the dice land is no bet, and a pass line bet must stay once "
    "there is a point. Box decides every dispute.",
    "hand-to-hand": "Money never goes from hand to hand: have it set on the layout. A tip, or "
    "*toke*, goes straight into the toke box. Before you leave, *clear your hands*: show that they "
    "are empty.",
}


def stick(house: House) -> Lesson:
    def call(roll: Roll, point: int | None, *names: str) -> Question:
        bets = [stake(house, name, 10) for name in names if name in offered(house)]
        return call_question(house, bets, roll, Hand(point))

    yield card(
        "On stick you call every roll, so that base need never look up. Give the number first, "
        "with easy or hard on a 4, 6, 8 or 10. For a new point, add “mark it”.",
        call(Roll(4, 2), None, "pass"),
    )
    yield card(
        "When the pass line wins, call the number and “winner”. Then tell base what to do: pay "
        "the line.",
        call(Roll(4, 3), None, "pass"),
    )
    yield card(
        "A 7 with a point on is “out”. Name the losers before the winners: *line away* tells base "
        "to take the pass line. Then pay the don'ts, if any are up.",
        call(Roll(5, 2), 6, "pass", "dont pass"),
    )
    yield card(
        "On a 2, 3 or 12, add “craps”. With a bet in the field, say *no field* if it loses. If it "
        "wins, say “single”, “double” or “triple the field”, by its price.",
        call(Roll(1, 1), 6, "pass", "field"),
    )
    yield card(
        "Call only what is up. *Down behind* takes the bets against the number rolled. *Don'ts and "
        "comes* sends the new come and don't come bets to it.",
        call(Roll(5, 4), 6, "pass", "come", "dont come 9"),
    )
    yield card(
        "A come-out 7 has more to say. *Save the odds* hands back come odds that are off, and "
        "*pay behind* pays the bets against the numbers. If a place bet or hardway is on, add "
        "*working bets have action*.",
        call(Roll(6, 1), None, "pass", "come 9", "come odds 9", "dont come 4"),
    )
    table = Scene(hand=Hand(6), station=Station.STICK)
    for seed, (name, text) in enumerate(_RULINGS.items()):
        incident = next(each for each in INCIDENTS if each.name == name)
        yield card(text, replace(ruling_question(incident, Deal(house, Random(seed))), scene=table))
    calls = (
        (str(point or "Off"), str(roll), full_call(house, (), roll, Hand(point)))
        for point, roll in _SHOWN
    )
    yield Reference("Calls", (("Point", "Dice", "Call"), *calls))
    yield words(
        ("Mark it", "Put the puck on the new point"),
        ("Line away", "Take the pass line"),
        ("Take, pay or bar the don'ts", "They lose, win or push"),
        ("Take the come, good in the come", "New come bets lose, or win"),
        ("Don'ts and comes", "Send new come and don't come bets to the number"),
        ("Down behind", "Take the don't come and lay bets on the number"),
        ("Pay behind", "Pay them all, on a 7"),
        ("Save the odds", "On a come-out 7, hand back come odds that are off"),
        ("Working bets have action", "On a come-out 7, bets that are on lose"),
        ("Anything more", "It does no harm, so long as it is true"),
        ("No roll", "Nothing wins, and nothing loses"),
    )
    rulings = ((each, each.right_way(house)) for each in INCIDENTS)
    yield Reference(
        "Protecting the game",
        (
            ("What happens", "What you do"),
            *((each.happens, each.ways[way]) for each, way in rulings if way is not None),
        ),
    )
