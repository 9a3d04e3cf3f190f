"""The table, its cheques, and the bets that make the game."""

from collections.abc import Iterator

from drills.lessons.figures import outcomes
from drills.lessons.part import LessonPart, example, sentences, teaches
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


def line(house: House) -> Iterator[LessonPart]:
    yield LessonPart(
        "The puck and the point",
        "The *puck* is the disc that shows where the game stands. While it reads OFF, the next "
        f"roll is a *come-out*. A come-out of {listed(house.points, 'or')} becomes the *point*, "
        "and the puck goes ON that number.\nThe shooter then rolls until the point comes again "
        "or a 7 does. That 7 is a *seven-out*, and the dice pass to the next player. Either way "
        "the puck goes OFF, and the game starts over.",
        scene=Scene((Bet("pass", house.limits.minimum),), Hand(point=6)),
    )
    first = outcomes(house, "pass", Hand())
    yield LessonPart(
        "The pass line",
        sentences(
            f"This is the bet on the shooter. On the come-out it wins on {first[Outcome.WIN]}.",
            f"It loses on {first[Outcome.LOSE]}, which are called *craps*."
            if Outcome.LOSE in first
            else "This house is *crapless*: no come-out loses it.",
            "Once there is a point, it wins on the point and loses on a 7. Any other roll is "
            "*no action*: leave the bet alone.\nIt pays *even money*, so you match the stack. "
            "A *pay* is always the winnings alone; the bet is the player's own already.",
        ),
        example=example(house, "pass"),
    )
    if teaches(house, "dont-pass"):
        first = outcomes(house, "dont pass", Hand())
        yield LessonPart(
            "Don't pass",
            f"This is the opposite bet, also at even money. On the come-out it wins on "
            f"{first[Outcome.WIN]} and loses on {first[Outcome.LOSE]}. This house *bars* the "
            f"{first[Outcome.PUSH]}: that roll is a *push*, and the bet neither wins nor loses. "
            "Once there is a point, a 7 wins and the point loses.",
        )
    field = outcomes(house, "field", Hand())
    two, twelve = house.field.two.spoken, house.field.twelve.spoken
    yield LessonPart(
        "The field",
        f"One roll decides it, whatever the puck says. It loses on {field[Outcome.LOSE]}, and "
        f"wins even money on the rest, except that a 2 pays {two} and a 12 pays {twelve}.\n"
        "A *price* such as “2 to 1” means $2 of winnings for each $1 bet.",
        example=example(house, "field", 2, 12),
    )
