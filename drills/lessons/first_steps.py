"""Cheques and dice, and the bets beside the pass line."""

from drills.lessons.cards import card, choose, figure, finish, pay, pay_of, take_losers
from drills.lessons.figures import decided, outcomes, roll_that
from drills.lessons.part import Lesson, Reference, asking, example, teaches, words
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.cheques import STACK_HEIGHT
from trainer.craps.decide import Outcome
from trainer.craps.dice import ROLLS, Roll, ways
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, dollars
from trainer.quiz.scene import THE_DICE, Scene


def cheques(house: House) -> Lesson:
    color = house.rack
    white, red, green = DOLLAR, 5 * DOLLAR, 25 * DOLLAR
    yield figure(
        "Dealers call the chips *cheques*, and know them by color. "
        f"A {color[red]} is {dollars(red)}, a {color[green]} {dollars(green)} and a "
        f"{color[white]} {dollars(white)}. Tap the cheques to break them down, and count.",
        Scene(stacks=((red,) * 7,)),
        "How much is here?",
        7 * red,
        f"7 {color[red]}: 7 × {dollars(red)} = {dollars(7 * red)}",
    )
    yield finish(
        f"A mixed stack has its high values at the bottom, and a full one is {STACK_HEIGHT} "
        "cheques. Count from the highest color down, and then add.",
        example(house, "read-cheques", where=lambda each: len(each.working) == 3),
    )
    yield card(
        "At the table nobody tells you a total. Read this one alone.",
        example(house, "read-cheques", where=lambda each: len(each.working) > 3, tier=2),
    )
    yield card(
        "To *color up* is to swap a player's small cheques for fewer, larger ones. "
        "Tap them to break them down and count, and see how many of the larger color fit.",
        example(house, "colour-up", where=asking("coloured up")),
    )
    yield card(
        "What does not make up one more large cheque is left over, and goes back to the player. "
        "Read which of the two figures is wanted.",
        example(house, "colour-up", where=asking("left over")),
    )
    yield card(
        "A player may hand in more than the bet. "
        "Find the *change* by counting up from the bet to what you were handed.",
        example(house, "make-change"),
    )
    yield choose(
        "Now the dice. A pair is the *hard* way to roll its total, and any other way is *easy*. "
        "The dealer who calls each roll, the *stick*, says which it is.",
        Scene(spotlight=(THE_DICE,), roll=Roll(4, 4)),
        "What is this roll?",
        "Easy eight",
        "Hard eight",
        answer="Hard eight",
        why="4 and 4 are a pair",
    )
    yield choose(
        "Three totals have names. The 2 is *aces*, and the 3 is *ace-deuce*. "
        "The 11 is *yo*, so that nobody hears “seven”.",
        Scene(spotlight=(THE_DICE,), roll=Roll(6, 5)),
        "What does the stick call?",
        "Aces",
        "Ace-deuce",
        "Yo",
        answer="Yo",
        why="6 and 5 make 11",
    )
    yield choose(
        f"Two dice can fall {len(ROLLS)} ways: {ways(7)} of them make 7, {ways(6)} make 6 and "
        f"only {ways(4)} make 4. Most bets are a race against the 7, so the rarer a number is, "
        "the more it pays.",
        Scene(spotlight=(THE_DICE,), roll=Roll(3, 1)),
        "Which number pays more?",
        "The 4",
        "The 6",
        answer="The 4",
        why=f"The 4 rolls {ways(4)} ways, and the 6 rolls {ways(6)}",
    )
    values = ((name.capitalize(), dollars(each)) for each, name in reversed(color.items()))
    yield Reference("Cheques", (("Color", "Value"), *values))
    totals = ((listed(sorted({n, 14 - n}), "or"), str(ways(n))) for n in range(7, 1, -1))
    yield Reference("The dice", (("Total", f"Ways in {len(ROLLS)}"), *totals))
    yield words(
        ("Aces, ace-deuce, yo", "The 2, the 3 and the 11"),
        ("Color up", "Swap small cheques for fewer, larger ones"),
        ("Hard, easy", "Rolled as a pair, or any other way"),
        ("Stick", "The dealer who calls the rolls"),
    )


def line(house: House) -> Lesson:
    stake, point = house.limits.minimum, Hand(6)
    if teaches(house, "dont-pass"):
        yield from _dont_pass(house)
    if not teaches(house, "field"):
        return
    field, first = Bet("field", stake, seat=1), outcomes(house, "field", Hand())
    two, twelve = house.field.two.spoken, house.field.twelve.spoken
    yield pay(
        "This bet is in the *field*, which one roll decides, whatever the puck says. "
        f"It wins on {first[Outcome.WIN]}, and most of those pay even money. "
        "Just *size in*: set an equal stack beside the bet.",
        house,
        Scene((field,), point, Roll(4, 5)),
    )
    yield take_losers(
        f"The field loses on every other number: {first[Outcome.LOSE]}. "
        "The pass line still waits for its point or a 7.",
        house,
        Scene((Bet("pass", stake, seat=1), field), point, Roll(3, 5), (field.tag,)),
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
    yield card(
        "Some questions ask only what happens to a bet. See where it stands, then look at the "
        "puck, and then at the dice.",
        example(house, "decisions", where=asking("decision")),
    )
    yield Reference(
        "The field",
        (
            ("Roll", "The bet"),
            (first[Outcome.WIN], "wins"),
            ("Most winners", "pay even money"),
            ("2", f"pays {two}"),
            ("12", f"pays {twelve}"),
            (first[Outcome.LOSE], "loses"),
        ),
    )
    yield words(
        ("Price", "Winnings against the bet: 2 to 1 is $2 for each $1"),
        ("Push", "A tie: the bet neither wins nor loses"),
        ("Size in", "Set an equal stack beside a bet"),
    )


def _dont_pass(house: House) -> Lesson:
    stake, first = house.limits.minimum, outcomes(house, "dont pass", Hand())
    against, along = Bet("dont pass", 2 * stake, seat=2), Bet("pass", stake, seat=1)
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
    seven_out = Scene((along, against), Hand(9), Roll(3, 4), (along.tag,))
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
