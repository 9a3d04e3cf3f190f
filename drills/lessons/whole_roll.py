"""Working a whole roll."""

from dataclasses import replace

from drills.game import chores
from drills.game.next_up import directions, next_question
from drills.game.roll import jobs_of
from drills.game.shooter import Throw
from drills.lessons.cards import card, take_losers
from drills.lessons.part import Lesson, Reference, example, words
from drills.lessons.staging import stake, thrown
from trainer.craps.bet import Bet, Call
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.table import Table
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene, Station


def whole_roll(house: House) -> Lesson:
    def up(*bets: tuple[str, int]) -> tuple[Bet, ...]:
        return tuple(stake(house, name, seat=seat) for name, seat in bets if name in offered(house))

    line, come, place, behind = directions(house)
    yield take_losers(
        "Every roll is worked in one order: take the losers, pay the winners, and then set up new "
        "bets. Look for losers the same way each time: line, field, come, numbers. Tap any part "
        "of the table to see it closer.",
        house,
        thrown(8, 5, *up(("pass", 1), ("field", 3), ("dont come 8", 5), ("place 6", 2))),
    )
    off = (bet.called(Call.OFF) for bet in up(("place 8", 4)))
    yield take_losers(
        "A seven-out takes most of the layout, but not all. A bet that is off cannot lose, and a "
        "new bet in the come wins.",
        house,
        thrown(7, 5, *up(("pass", 1), ("come", 3), ("come 6", 2)), *off),
    )
    yield card(
        "When a come-out makes a point, mark it with the puck before anything else. The puck "
        "goes off at that number or a 7. On any other roll it stays.",
        chores.puck_question(house, up(("pass", 2)), Roll(4, 5), Hand()),
    )
    yield card(
        f"With the losers gone, pay. The line comes first and then the field, from player {line}. "
        "Tap the bet that you would work next.",
        _what_next(house, Roll(3, 4), None, up(("pass", 1), ("pass", 4), ("pass", 6))),
    )
    (new,) = up(("come", 2))
    yield card(
        "Then work the come. A new come bet goes to the number rolled, and a new don't come bet "
        "goes behind it. A bet moves only once.",
        chores.move_question(house, new, (new,), Roll(4, 5), Hand(6)),
    )
    yield card(
        f"On a number, pay its come bets first, from player {come}. Place and buy bets follow, "
        f"{place}. On a 7, the winners behind the numbers go last, {behind}.",
        _what_next(house, Roll(3, 5), 5, up(("place 8", 0), ("come 8", 2), ("come 8", 5))),
    )
    yield card(
        "Choose Puck when the puck is next to move. When nothing is left to take, pay or move, "
        "choose Next roll. The center is the stick's, so leave it alone.",
        _what_next(house, Roll(1, 2), 5, up(("pass", 1), ("place 6", 3))),
    )
    if mispaid := example(house, "sit-box", where=_is_mispaid):
        yield card(
            "The supervisor who sits between the base dealers is the *box*. Take that seat, and "
            "work out each pay. At a wrong one, stop the game and point at the bet.",
            mispaid,
        )
    if tampered := example(house, "sit-box", where=_is_tampered_with):
        yield card(
            "A bet may change until the dice land, and not after. Adding to a winner is *capping*, "
            "and taking from a loser is *pinching*. Stop the game for either.",
            tampered,
        )
    yield Reference(
        "The order of work",
        (
            ("Job", "Players"),
            ("Mark a new point", ""),
            ("Take the losers", ""),
            ("Pay the line, then the field", line),
            ("Move new don't come bets behind", ""),
            ("Pay and move come bets", come),
            ("Pay place and buy bets", place),
            ("Pay the winners behind the numbers", behind),
        ),
    )
    yield words(
        ("Mark", "Put the puck ON a new point. It goes OFF at that point or a 7"),
        ("Box", "The supervisor, who checks every pay"),
    )


def _is_mispaid(question: Question) -> bool:
    return question.working[0].startswith(("Wrong color", "A cheque missed"))


def _is_tampered_with(question: Question) -> bool:
    return question.working[0].startswith(("Capped", "Pinched"))


def _what_next(house: House, roll: Roll, point: int | None, bets: tuple[Bet, ...]) -> Question:
    table = replace(Table(house, Hand(point)), bets=bets)
    throw = Throw(table, roll, table.roll(roll))
    scene = Scene(bets, table.hand, roll, tuple(bet.tag for bet in bets), station=Station.SECOND)
    return next_question(throw, scene, jobs_of(throw, Station.SECOND))
