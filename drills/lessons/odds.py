"""Odds, taken and laid, and the come bets that carry them too."""

from dataclasses import replace

from drills.coaching.keys import is_3_4_5
from drills.families.line import MOVES
from drills.lessons.cards import card, figure, pay, pay_of
from drills.lessons.figures import keys_by_number, outcomes, prices_by_number, sisters
from drills.lessons.part import Lesson, Reference, example, sentences, teaches, words
from drills.lessons.staging import by_the_key, price, stake, thrown, unit, with_odds
from drills.situation import listed
from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import ways
from trainer.craps.hand import Hand
from trainer.craps.house.limits import maximum_odds
from trainer.craps.house.rules import House
from trainer.craps.house.values import Uneven, sister_pair
from trainer.craps.money import DOLLAR, dollars
from trainer.craps.price import write_figure
from trainer.craps.spots import SPOTS
from trainer.quiz.choices import WINS
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene

_TAKEN, _LAID = "pass odds", "dont pass odds"


def taking(house: House) -> Lesson:
    def on(point: int, times: int = 2) -> tuple[Bet, Bet]:
        return with_odds(house, "pass", _TAKEN, point, times)

    def odds_alone(point: int) -> Question:
        flat, odds = on(point)
        return pay_of(house, thrown(point, point, flat, odds), odds)

    four, five, six = (price(house, _TAKEN, point).spoken for point in (4, 5, 6))
    way = "up" if house.cheques.uneven_pays is Uneven.ROUND_UP else "down"
    yield figure(
        "Once there is a point, a pass line player may *take odds*: a second bet, set just behind "
        "the line. The first bet, on the line, is now called the *flat*.",
        Scene(on(4), Hand(4)),
        "How much is in the odds?",
        on(4)[1].amount,
        "The odds are the stack behind the line",
    )
    yield by_the_key(
        f"Odds win with the flat, but pay more. A 7 rolls {ways(7)} ways and a 4 or 10 only "
        f"{ways(4)}, so the fair price, or *true odds*, is {four}.",
        odds_alone(4),
    )
    yield by_the_key(
        f"On a 5 or 9, odds pay {five}. Dealers never multiply by a fraction: they use a "
        "shortcut, called a *key*. Finish this one.",
        odds_alone(5),
    )
    yield by_the_key(
        f"On a 6 or 8, odds pay {six}. These points are the easiest to make, so they pay least.",
        odds_alone(6),
    )
    if 2 in house.points:
        two, three = (price(house, _TAKEN, point).spoken for point in (2, 3))
        yield card(
            f"This house has four more points. Odds pay {two} on a 2 or 12, and {three} on a 3 "
            "or 11.",
            odds_alone(3),
        )
    flat, odds = on(9, times=1)
    odd = replace(odds, amount=odds.amount + DOLLAR)
    if odd.amount % unit(house, _TAKEN, 9):
        yield pay(
            f"{dollars(odd.amount)} at {five} does not come out in whole cheques. Work it out as "
            f"usual: in this house, such a pay is rounded {way}.",
            house,
            thrown(9, 9, flat, odd),
            odd,
        )
    yield by_the_key(
        "At the table you pay both bets as one total. Work out the odds first, and then add even "
        "money for the flat.",
        pay_of(house, thrown(10, 10, *on(10))),
    )
    yield pay(
        f"Now one alone: {four} on a 4 or 10, {five} on a 5 or 9, {six} on a 6 or 8. Read to the "
        "end of each question, since some ask for the odds alone.",
        house,
        thrown(8, 8, *on(8, times=3)),
    )
    yield pay(
        "Look at the dice before you work anything out. On a 7, flat and odds lose together: "
        "answer Loses. Any roll but a 7 or the point is No action.",
        house,
        thrown(7, 5, *on(5)),
    )
    evened = "Here they may be *evened up* past it, to the next amount that pays in whole cheques."
    if most := example(house, "max-odds", 5, 9):
        yield card(
            sentences(
                "A sign on the table limits the odds to so many times the flat.",
                "*3-4-5x* means 3 times on a 4 or 10, 4 times on a 5 or 9, and 5 times on a 6 or 8."
                if is_3_4_5(house)
                else "“2x” would mean twice the flat.",
                evened if house.limits.odds_even_up else None,
            ),
            most,
        )
    yield Reference("Prices", prices_by_number(house, _TAKEN))
    yield keys_by_number(house, _TAKEN)
    yield _limits(house, _TAKEN, "Times the flat")
    yield words(
        ("Flat", "The bet on the line, which pays even money"),
        ("Odds", "A second bet behind the flat, once there is a point"),
        ("True odds", "The fair price, which leaves the house no edge"),
        ("Key", "A dealer's shortcut to a pay"),
        ("Uneven pay", f"One that is not whole cheques, rounded {way} here"),
        *[("Even up", "Go past the limit, to the next amount that pays evenly")]
        * house.limits.odds_even_up,
    )


def laying(house: House) -> Lesson:
    def against(point: int, times: int = 2) -> tuple[Bet, Bet]:
        return with_odds(house, "dont pass", _LAID, point, times)

    def odds_alone(point: int, total: int = 7, times: int = 2) -> Question:
        flat, odds = against(point, times)
        return pay_of(house, thrown(total, point, flat, odds), odds)

    four, five, six = (price(house, _LAID, point).spoken for point in (4, 5, 6))
    yield figure(
        "Once there is a point, a don't pass player may add odds too. They stand beside the flat, "
        "*heeled*: tilted on one cheque. Or they are *bridged*, with some lying across both "
        "stacks.",
        Scene(against(4), Hand(4)),
        f"The flat is {dollars(against(4)[0].amount)}. How much is in the odds?",
        against(4)[1].amount,
        "All but the flat is odds",
    )
    yield by_the_key(
        "These odds win on a 7, which is likelier than any point. So the player must *lay* them: "
        f"put up more, to win less. Against a 4 or 10 they pay {four}.",
        odds_alone(4),
    )
    yield by_the_key(
        f"Each price is the one for taking odds, turned over. Against a 5 or 9 that is {five}.",
        odds_alone(5, times=4),
    )
    yield by_the_key(
        f"Against a 6 or 8 they pay {six}. Check yourself: laid odds always win less than was bet.",
        odds_alone(6, times=3),
    )
    yield card(
        f"Now one alone. Find the point, and then its price: {four} against a 4 or 10, {five} "
        f"against a 5 or 9, {six} against a 6 or 8.",
        odds_alone(8, times=5),
    )
    yield card(
        "When the shooter makes the point, don't pass loses, and its odds with it. Any roll but "
        "the point or a 7 is No action.",
        odds_alone(9, total=9),
    )
    if to_win := example(house, "lay-to-win", 4, 10):
        yield by_the_key(
            "Players often name what they want to win, and leave the bet to you. Work backwards: "
            "pay that sum as if it were odds taken, and you have the amount to lay.",
            to_win,
        )
    if most := example(house, "max-lay", 4, 10):
        yield by_the_key(
            "On this side, the sign limits what the odds may win, not what is put up. Multiply "
            "the flat by the sign's figure, and find what must be laid to win that.",
            most,
        )
    yield Reference("Prices", prices_by_number(house, _LAID))
    yield keys_by_number(house, _LAID)
    yield _limits(house, _LAID, "Wins, times the flat")
    yield words(
        ("Lay odds", "Put up more to win less, beside a don't pass bet"),
        ("Heeled", "Tilted on one cheque, beside the flat"),
        ("Bridged", "A stack equal to the flat, with the rest lying across both"),
        ("Lay to win", "Pay the win as if it were odds taken, and that is the lay"),
    )


def come(house: House) -> Lesson:
    first = outcomes(house, "come", Hand(point=6))
    losers = f", and loses on {first[Outcome.LOSE]}" if Outcome.LOSE in first else ""
    rule = house.come_out.come_odds
    flat, odds = with_odds(house, "come 4", "come odds 4", 4)
    yield card(
        "A *come bet* is a pass line bet that starts late, while there is a point. The next roll "
        f"is its own come-out: it wins even money on {first[Outcome.WIN]}{losers}.",
        replace(pay_of(house, thrown(7, 6, stake(house, "come", 10))), prompt="Pay it."),
    )
    if moves := example(house, "come-decisions", where=lambda each: each.answer == MOVES):
        yield card(
            f"On {listed(house.points, 'or')} it neither wins nor loses. It *moves*, or "
            "*travels*: you set it in that number's printed box.",
            moves,
        )
    if repeats := example(house, "come-decisions", where=_wins_on_its_number):
        yield card(
            "This one has traveled, and its number is its own private point. It wins when that "
            "number rolls again, and loses on any 7, wherever the puck is.",
            repeats,
        )
    yield card(
        "On its number a come bet can take odds, at the line's prices: "
        f"{price(house, odds.name).spoken} on this 4. They sit on top of the flat, set a little to "
        "one side.",
        pay_of(house, thrown(4, 6, flat, odds)),
    )
    yield pay(
        "A bet that is *off* cannot win or lose, and one that can is *working*. "
        + (
            "On a come-out, come odds are off: they just go back, and only the flat wins or loses."
            if rule is Call.OFF
            else "In this house come odds work on every roll, even a come-out like this one."
        ),
        house,
        thrown(4, None, flat, odds),
    )
    called = Call.ON if rule is Call.OFF else Call.OFF
    yield pay(
        f"A player may overrule that, and *call* the odds {called}. You mark them with a small "
        f"{called.upper()} button, a *lammer*. "
        + ("So these odds win with the flat." if called is Call.ON else "So only the flat wins."),
        house,
        thrown(4, None, flat, odds.called(called)),
    )
    if again := example(house, "off-and-on", 6, 8):
        yield card(
            "This come bet wins while its owner has an equal one waiting in the come. One would "
            "come off the number as the other goes on. So leave both, *off and on*, and hand over "
            "only the winnings.",
            again,
        )
    if teaches(house, "dont-come"):
        yield from _dont_come(house)
    yield Reference("Prices of come odds", prices_by_number(house, "come odds {}"))
    yield words(
        ("Come bet", f"On its first roll it wins on {first[Outcome.WIN]}{losers}"),
        ("Move, travel", "Go to the number rolled, to win when it repeats and lose on a 7"),
        ("Off, working", "A bet that is off cannot win or lose; one that is working, or on, can"),
        ("Come odds", f"On top of the flat; {rule} on a come-out, unless called {called}"),
        ("Lammer", "A small button that marks a bet"),
        ("Off and on", "A winner and an equal new bet both stay, and only the winnings move"),
    )


def _dont_come(house: House) -> Lesson:
    first, rule = outcomes(house, "dont come", Hand(point=6)), house.come_out.dont_come_odds
    yield pay(
        f"*Don't come* is don't pass, started late. It wins on {first[Outcome.WIN]}, loses on "
        f"{first[Outcome.LOSE]}, and is a push on {first[Outcome.PUSH]}. On any other roll it "
        "travels *behind* that number, with nothing to pay.",
        house,
        thrown(9, 6, stake(house, "dont come", 10)),
    )
    yield pay(
        "Behind its number it wins on a 7, and loses on the number. Its odds are laid, as on "
        f"don't pass, and they {'are off' if rule is Call.OFF else 'work'} on a come-out.",
        house,
        thrown(7, None, *with_odds(house, "dont come 10", "dont come odds 10", 10)),
    )
    yield Reference(
        "Don't come",
        (
            ("When", "The bet"),
            ("First roll", f"wins on {first[Outcome.WIN]}, loses on {first[Outcome.LOSE]}"),
            (f"First roll {first[Outcome.PUSH]}", "is a push"),
            ("Behind a number", "wins on a 7, loses on the number"),
            ("On a come-out", f"has its laid odds {rule}"),
        ),
    )


def _limits(house: House, odds: str, multiple: str) -> Reference:
    flat = house.limits.minimum
    rows = (
        (
            pair,
            write_figure(house.limits.odds[sister_pair(low)]),
            dollars(maximum_odds(house, SPOTS[odds], flat, low)),
        )
        for low, pair in sisters(house).items()
    )
    return Reference("Limits", (("Point", multiple, f"Most behind {dollars(flat)}"), *rows))


def _wins_on_its_number(question: Question) -> bool:
    return question.answer == WINS and bool(question.scene.bets[0].spot.number)
