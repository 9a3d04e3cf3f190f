"""Working a whole roll."""

from collections.abc import Iterator

from drills.lessons.part import Part, example
from trainer.craps.house.rules import House
from trainer.quiz.question import Question


def whole_roll(house: House) -> Iterator[Part]:
    yield Part(
        "Take, pay, place",
        "Every roll is worked in the same order, so that nothing is missed and the box can "
        "follow your hands. First *take* every loser. Look over the layout the same way each "
        "time, and remember that a bet that is off cannot lose.",
        example=example(house, "take-losers", where=_has_losers),
    )
    yield Part(
        "The order of paying",
        "Then *pay*. Start the line beside you and work towards the stick, and do the field "
        "next. Come bets and place bets go the other way, from the stick back to you.\n"
        "Last, *place*: move new come bets to their number, set up what players ask for, and see "
        "to the puck. It goes ON when a come-out makes a point, and OFF at that point or a 7.",
    )
    yield Part(
        "Sitting box",
        "The box checks every pay. Work the figure out for yourself before you count what the "
        "dealer has cut out, or their mistake will look right to you too.",
        example=example(house, "sit-box", where=_is_mispaid),
    )


def _has_losers(question: Question) -> bool:
    return bool(question.answer)


def _is_mispaid(question: Question) -> bool:
    return isinstance(question.answer, int) and question.answer != question.scene.paid
