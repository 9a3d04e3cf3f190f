"""The stick's call, and protecting the game."""

from collections.abc import Iterator

from drills.families.rulings import INCIDENTS
from drills.lessons.part import LessonPart, Rows, example
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.talk.stick import full_call
from trainer.quiz.question import Question

_SHOWN = (
    (None, Roll(4, 3)),
    (None, Roll(2, 1)),
    (None, Roll(6, 6)),
    (None, Roll(4, 2)),
    (6, Roll(5, 4)),
    (6, Roll(3, 3)),
    (6, Roll(5, 2)),
)


def stick(house: House) -> Iterator[LessonPart]:
    yield LessonPart(
        "The result comes first",
        "The *stick* calls every roll, so that the base dealers need never look up from their "
        "ends. Say the number, and then what it means: winner, craps, out, or *mark it* for a new "
        "point. On a 4, 6, 8 or 10, always say easy or hard.",
        rows=_calls(house),
    )
    yield LessonPart(
        "Then tell base what to do",
        "Name the losers before the winners. *Line away* takes the pass line. *Down behind* takes "
        "the don't come and lay bets on the number, and *pay behind* pays them all on a 7. "
        "*Don'ts and comes* sends new come and don't come bets to the number. On a come-out 7, "
        "*save the odds* on come bets, and say so if *working bets have action*.\n"
        "You need call only what is up. More does no harm, so long as it is true.",
        example=example(house, "call-the-roll", where=_is_a_long_call, tier=2),
    )
    rulings = ((each, each.right_way(house)) for each in INCIDENTS)
    yield LessonPart(
        "Protecting the game",
        "Dice, hands and money stay in view, and box decides every dispute. On a *no roll*, "
        "nothing wins and nothing loses.",
        rows=(
            ("What happens", "What you do"),
            *((each.happens, each.ways[way]) for each, way in rulings if way is not None),
        ),
    )


def _calls(house: House) -> Rows:
    calls = (
        (str(point or "Off"), str(roll), full_call(house, (), roll, Hand(point)))
        for point, roll in _SHOWN
    )
    return (("Point", "Dice", "Call"), *calls)


def _is_a_long_call(question: Question) -> bool:
    return isinstance(question.answer, tuple) and len(question.answer) > 3
