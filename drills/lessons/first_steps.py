"""The table, its cheques, and the bets that make the game."""

from collections.abc import Iterator

from drills.lessons.cards import finish, pay, pay_of, take_losers
from drills.lessons.figures import decided, outcomes, roll_that
from drills.lessons.part import Lesson, LessonPart, Reference, example, teaches, words
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.cheques import STACK_HEIGHT
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll, ways
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.money import dollars
from trainer.quiz.scene import Scene


def cheques(house: House) -> Iterator[LessonPart]:
    stake = house.limits.minimum
    yield LessonPart(
        "The job",
        "Craps is a game of two dice. One player, the *shooter*, throws them, and everyone bets "
        "on the result by putting chips on the printed cloth, the *layout*. Where a stack stands "
        "says what the bet is and whose it is.\n"
        "The *stick* calls each roll. Then you, the *base dealer*, take the bets that lost and "
        "pay the ones that won, while the *box* watches the money. This is your end of the table.",
        scene=Scene((Bet("pass", stake, seat=1), Bet("pass", stake, seat=4)), roll=Roll(3, 5)),
    )
    yield LessonPart(
        "The dice",
        "Add the two dice. They can fall 36 ways, and more of those make 7 than any other total. "
        "Most bets are a race between some number and the 7, so the rarer the number, the more "
        "it pays.\nA pair, such as 3-3, is the *hard* way to roll its total, and any other is "
        "*easy*. The 2 is called *aces* and the 3 *ace-deuce*. The 11 is *yo*, so that nobody "
        "hears “seven”.",
        rows=(
            ("Total", "Ways in 36"),
            *((listed(sorted({n, 14 - n}), "or"), str(ways(n))) for n in range(7, 1, -1)),
        ),
    )
    colors = (f"{color} {dollars(each)}" for each, color in reversed(house.rack.items()))
    yield LessonPart(
        "Cheques",
        f"Dealers call the chips *cheques*, and know them by color: {listed(colors)}. A full "
        f"stack is {STACK_HEIGHT}, and a mixed one has its high values at the bottom. Nobody will "
        "tell you a total, so count from the highest color down.",
        example=example(house, "read-cheques"),
    )
    yield LessonPart(
        "Coloring up and making change",
        "To *color up* is to swap a player's small cheques for fewer, larger ones. When a "
        "player hands in more than the bet, count up from the bet to find the change.",
        example=example(house, "make-change"),
    )


def line(house: House) -> Lesson:
    stake, point = house.limits.minimum, Hand(6)
    if teaches(house, "dont-pass"):
        yield from _dont_pass(house)
    if not teaches(house, "field"):
        return
    field, first = Bet("field", stake, seat=2), outcomes(house, "field", Hand())
    two, twelve = house.field.two.spoken, house.field.twelve.spoken
    yield pay(
        "This bet is in the *field*, which one roll decides, whatever the puck says. "
        "It wins on the numbers printed there, and most of them pay even money.",
        house,
        Scene((field,), point, Roll(4, 5)),
    )
    yield take_losers(
        f"The field loses on the numbers that are not printed in it: {first[Outcome.LOSE]}. "
        "The pass line still waits for its point or a 7.",
        house,
        Scene((Bet("pass", stake, seat=4), field), point, Roll(3, 5)),
    )
    larger = Bet("field", 3 * stake, seat=2)
    yield finish(
        f"In the field a 2 pays {two}, and a 12 pays {twelve}. "
        "A *price* such as 2 to 1 means $2 of winnings for each $1 bet.",
        pay_of(house, Scene((larger,), point, Roll(1, 1))),
        f"{dollars(larger.amount)} at {two}",
    )
    yield pay(
        "Now one alone. Read the dice, decide whether the bet wins, and only then find its price.",
        house,
        Scene((Bet("field", 2 * stake, seat=5),), Hand(), Roll(6, 6)),
    )
    yield Reference(
        "The field",
        (
            ("Roll", "The bet"),
            (first[Outcome.WIN], "wins even money, but for the 2 and 12"),
            ("2", f"pays {two}"),
            ("12", f"pays {twelve}"),
            (first[Outcome.LOSE], "loses"),
        ),
    )
    yield words(
        ("Price", "Winnings against the bet: 2 to 1 is $2 for each $1"),
        ("Push", "A tie: the bet neither wins nor loses"),
    )


def _dont_pass(house: House) -> Lesson:
    stake, first = house.limits.minimum, outcomes(house, "dont pass", Hand())
    against, along = Bet("dont pass", 2 * stake, seat=5), Bet("pass", stake, seat=2)
    yield pay(
        "*Don't pass* is the pass line's opposite, also at even money. "
        f"On a come-out it wins on {first[Outcome.WIN]}, and loses on {first[Outcome.LOSE]}.",
        house,
        Scene((against,), Hand(), roll_that(house, against, Outcome.WIN)),
    )
    yield pay(
        f"This house *bars* the {first[Outcome.PUSH]}: on a come-out it is a *push* for don't "
        "pass, which neither wins nor loses. You leave the bet alone, as with no action.",
        house,
        Scene((against,), Hand(), roll_that(house, against, Outcome.PUSH)),
    )
    seven_out = Scene((along, against), Hand(9), Roll(3, 4))
    yield take_losers(
        "Once there is a point, don't pass wins on a 7 and loses on the point. "
        "So a seven-out has both a loser and a winner, and the loser comes first.",
        house,
        seven_out,
    )
    yield pay(
        "The pass line is cleared. Now pay the player who bet against it.",
        house,
        Scene((against,), seven_out.hand, seven_out.roll),
    )
    yield decided("Don't pass", house, "dont pass")
