"""What players say, and what a dealer does about it."""

from collections.abc import Iterator

from drills.lessons import center
from drills.lessons.part import LessonPart, Rows, example, sentences, teaches
from trainer.craps.house.customs import WinningToke
from trainer.craps.house.keys import label_of
from trainer.craps.house.rules import House
from trainer.craps.money import dollars
from trainer.craps.spreads import place_unit
from trainer.craps.talk.targets import SPREADS
from trainer.quiz.question import Question

_PRESSES = (
    ("The player says", "It means"),
    ("Same bet", "Pay it and leave it, collecting any up-front vig again"),
    ("Up a unit", "Add $5, or $6 on the 6 and 8, at a $5 table"),
    ("Press it", "Double it"),
    ("With all the winnings", "Add the most whole units that the pay covers"),
    (
        "Go to, make it look like, power press to",
        "The bet, or the whole spread, comes to that figure",
    ),
    ("Take me down to", "Leave that figure, and hand back the rest"),
    ("Down with $20 odds", "The place bet comes down, and $20 goes on the come bet"),
    ("And buy it", "The place bet becomes a buy, with the house's vig"),
)


def table_talk(house: House) -> Iterator[LessonPart]:
    yield LessonPart(
        "Booking a call",
        "Repeat the call, set it up, and announce the change: the money, less the bets and any vig "
        "up front. A spread names its total, and leaves out the point unless the player includes "
        "it. A dollar or two over whole units is the vig, to buy the 4 and 10.\n"
        "*Each* books separate bets. “No four for 41” is a $40 lay and its $1 vig. “All the "
        "hardways” share one total, and any spare dollar goes where the player says “high”.",
        rows=_spreads(),
        example=example(house, "book-it", where=_is_a_spread),
    )
    yield LessonPart(
        "No bet",
        "A call needs an amount, one clear meaning, and money in sight. Otherwise say *no bet* "
        "aloud, before the dice land. “$5 horn high” lacks its number, there is no “hard three”, "
        "and “$5 on the hard six and eight” could be each or in all.",
    )
    yield LessonPart(
        "Presses in players' words",
        "A player seldom names the new bet. Work it out, add the pay to what is up, and take out "
        "the new bet and any new vig. What is left is the change. If it falls short, the *player "
        "drops* the rest.",
        rows=_PRESSES,
        example=example(house, "press-talk", 6, 8, where=lambda each: "Press it." in each.talk),
    )
    settled = tuple((label_of(f"talk.{key}"), str(way)) for key, way in house.talk if way)
    yield LessonPart(
        "Where houses differ",
        sentences(
            "“Full press”, “power press” with no figure, and “a unit” at higher limits mean "
            "different things in different houses, as do a few other calls. At a table, ask.",
            "This house has settled these." if settled else "They are not asked here.",
        ),
        rows=(("Call", "Read as"), *settled) if settled else (),
    )


def center_action(house: House) -> Iterator[LessonPart]:
    yield from center.several(house)
    if teaches(house, "hop-a-number"):
        yield LessonPart(
            "Hopping a number",
            "“Hop the sixes” bets every combination equally: three for a 6, 7 or 8, and two for a "
            "4, 5, 9 or 10. The figure is the total, unless the player says “each”. One part "
            "wins, at the hard or the easy price, and the rest come out of its pay.",
            example=example(house, "hop-a-number"),
        )
    if teaches(house, "free-splits"):
        yield LessonPart(
            "Free splits",
            "A player may split one figure equally among any propositions, as in “$10 split aces "
            "and yo”. With “high on”, the spare dollar goes there. Pay it as one bet, still up.",
            example=example(house, "free-splits"),
        )
    if teaches(house, "parlays"):
        yield LessonPart(
            "Parlays",
            "To *parlay* is to add all the winnings to the bet. It cannot go over the house's "
            "maximum: cut it there, and the rest is change.",
            example=example(house, "parlays", where=_any),
        )
    if teaches(house, "two-way"):
        stays = house.tokes.winner is WinningToke.STAYS_UP
        yield LessonPart(
            "Bets for the dealers",
            "A *two-way* bet is part the player's and part the crew's: $2 is 1 and 1, $6 is 5 and "
            "1, and $10 is 5 and 5. “Five and one” says the parts. Pay the player first.\n"
            + sentences(
                "Here a winning dealers' bet stays up, and the crew drops only the winnings."
                if stays
                else "A winning dealers' bet comes down, and the crew drops it with its winnings.",
                "A *piggyback* rides on the player's bet and stays up, so only its winnings drop.",
            ),
            example=example(house, "two-way", where=_any),
        )
    if teaches(house, "maximum-payoff"):
        yield LessonPart(
            "The maximum payoff",
            "Many tables limit what a center bet may win. Divide that *maximum payoff* by the "
            "price, and round down. On a split bet, test the part that can win the most.",
            example=example(house, "maximum-payoff", tier=2),
        )


def _spreads() -> Rows:
    rows = (
        (name.capitalize(), " ".join(map(str, numbers)), dollars(sum(map(place_unit, numbers))))
        for name, numbers in SPREADS.items()
    )
    return (("Spread", "Numbers", "One unit"), *rows)


def _is_a_spread(question: Question) -> bool:
    return bool(question.scene.hand.point) and "across" in question.talk


def _any(question: Question) -> bool:
    return True
