"""Odds, taken and laid, and the come bets that carry them too."""

from collections.abc import Iterator

from drills.coaching.keys import is_3_4_5
from drills.families.line import MOVES
from drills.lessons.figures import outcomes, prices_by_number, sisters
from drills.lessons.part import LessonPart, Rows, example, pays_something, sentences, teaches
from trainer.craps.bet import Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import ways
from trainer.craps.hand import Hand
from trainer.craps.house.limits import maximum_odds
from trainer.craps.house.rules import House
from trainer.craps.house.values import Uneven, pair_of
from trainer.craps.money import dollars
from trainer.craps.price import write_figure
from trainer.craps.spots import SPOTS
from trainer.quiz.question import Question


def taking(house: House) -> Iterator[LessonPart]:
    way = "up" if house.cheques.uneven_pays is Uneven.ROUND_UP else "down"
    yield LessonPart(
        "A second bet behind the first",
        "Once there is a point, a pass line player may put more cheques behind the line. The "
        "first bet is now the *flat*, and the new one is the *odds*. They win and lose together, "
        f"but the odds pay *true odds*: a 7 comes {ways(7)} ways and a 4 only {ways(4)}, so the "
        "price follows from the dice.\nDealers do not multiply fractions. They use a shortcut, "
        "or *key*, like the one in this example. A pay that does not come out in whole cheques "
        f"is rounded {way} here.",
        rows=prices_by_number(house, "pass odds"),
        example=example(house, "take-odds", 5, 9),
    )
    yield LessonPart(
        "Flat and odds together",
        "They are two bets at two prices. Work out the odds first, then add even money for the "
        "flat. Read each question to the end, since some ask for the odds alone.",
        example=example(house, "flat-and-odds", 6, 8),
    )
    yield LessonPart(
        "How much a player may take",
        sentences(
            "The house has no edge on odds, so it limits them to a multiple of the flat.",
            "The sign on the table calls these limits *3-4-5x*." if is_3_4_5(house) else None,
            "Here odds may be *evened up* past the limit, to the next amount that pays evenly."
            if house.limits.odds_even_up
            else None,
        ),
        rows=_limits(house, "pass odds", "Times the flat"),
    )


def laying(house: House) -> Iterator[LessonPart]:
    yield LessonPart(
        "Odds on the don't side",
        "Once there is a point, a don't pass player is the favorite, since the 7 is likelier "
        "than any point. So they *lay* odds: they put up more to win less. The prices are those "
        "of taken odds, turned over, and the pay is always smaller than the bet.",
        rows=prices_by_number(house, "dont pass odds"),
        example=example(house, "lay-odds", 5, 9),
    )
    yield LessonPart(
        "The most that can be laid",
        "The limit is on what the odds would win, and not on what is put up.",
        rows=_limits(house, "dont pass odds", "Wins, times the flat"),
    )
    yield LessonPart(
        "Laying to win a sum",
        "Players often name the win, and leave the bet to you. Work backwards: pay that sum as "
        "if it were odds taken, and you have the lay.",
        example=example(house, "lay-to-win", 4, 10),
    )


def come(house: House) -> Iterator[LessonPart]:
    first = outcomes(house, "come", Hand(point=6))
    losers = f" and loses on {first[Outcome.LOSE]}" if Outcome.LOSE in first else ""
    yield LessonPart(
        "A pass bet that starts late",
        "While there is a point, a player may bet in the *come*. The next roll is that bet's own "
        f"come-out: it wins even money on {first[Outcome.WIN]}{losers}. On any other number you "
        "*move* it to that number's box. There it wins when the number repeats, and loses on a 7.",
        example=example(house, "come-decisions", where=lambda each: each.answer == MOVES),
    )
    yield LessonPart(
        "Come odds",
        sentences(
            "A come bet on its number can take odds, at the line's prices. They sit on top of "
            "the flat, set a little to one side.",
            "On a come-out these odds are *off* unless the player calls them on: if the flat "
            "wins or loses then, the odds just go back."
            if house.come_out.come_odds is Call.OFF
            else "Here they work on every roll, unless the player calls them *off*.",
        ),
        example=example(house, "come", 4, 10, where=_pays_with_odds),
    )
    yield LessonPart(
        "Off and on",
        "A come bet wins while the same player has an equal one waiting in the come. One would "
        "come off the number just as the other goes on, so leave both, and hand over only the "
        "winnings.",
        example=example(house, "off-and-on", 6, 8),
    )
    if teaches(house, "dont-come"):
        off = house.come_out.dont_come_odds is Call.OFF
        yield LessonPart(
            "Don't come",
            "It is to don't pass what come is to pass. It moves behind its number, and then wins "
            f"on a 7. Its odds are laid, and they {'are off' if off else 'work'} on a come-out.",
        )
    else:
        yield LessonPart("No don't come", "This house has no bets against the shooter.")


def _limits(house: House, odds: str, multiple: str) -> Rows:
    flat = house.limits.minimum
    rows = (
        (
            pair,
            write_figure(house.limits.odds[pair_of(low)]),
            dollars(maximum_odds(house, SPOTS[odds], flat, low)),
        )
        for low, pair in sisters(house).items()
    )
    return (("Point", multiple, f"Most behind {dollars(flat)}"), *rows)


def _pays_with_odds(question: Question) -> bool:
    scene = question.scene
    return pays_something(question) and len(scene.bets) > 1 and scene.hand.point is not None
