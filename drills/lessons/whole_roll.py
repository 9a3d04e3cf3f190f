"""Working a whole roll."""

from collections.abc import Iterator

from drills.game.next_up import directions
from drills.lessons.part import LessonPart, example
from trainer.craps.house.rules import House
from trainer.quiz.question import Question


def whole_roll(house: House) -> Iterator[LessonPart]:
    line, come, place, behind = directions(house)
    yield LessonPart(
        "Take, pay, place",
        "Every roll is worked in the same order, so that nothing is missed and the box can "
        "follow your hands. First *take* every loser. Look over the layout the same way each "
        "time, and remember that a bet that is off cannot lose.",
        example=example(house, "take-losers", where=_has_losers),
    )
    yield LessonPart(
        "The order of paying",
        f"Then *pay*. The line comes first and the field next, from player {line}. New don't "
        f"come bets go behind. Come bets are paid and moved, {come}, before the place bets, "
        f"{place}. Winners behind the numbers go {behind}. The center is the stick's.\n"
        "The puck goes ON as soon as a come-out makes a point, and OFF at that point or a 7.",
        example=example(house, "order-of-work"),
    )
    yield LessonPart(
        "Sitting box",
        "The box checks every pay. Work the figure out for yourself before you count what the "
        "dealer has cut out, or their mistake will look right to you too.",
        example=example(house, "sit-box", where=_is_mispaid),
    )


def _has_losers(question: Question) -> bool:
    return bool(question.answer)


def _is_mispaid(question: Question) -> bool:
    return isinstance(question.answer, int) and question.answer != question.scene.paid
