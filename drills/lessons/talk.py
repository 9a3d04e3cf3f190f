"""What players say, and what a dealer does about it."""

from dataclasses import replace
from functools import partial

from drills.game.answering import reply_question
from drills.game.interruptions import Interruption
from drills.lessons.cards import card
from drills.lessons.figures import spreads
from drills.lessons.part import Lesson, Reference, asking, example, saying, words
from drills.lessons.staging import by_the_key, stake
from trainer.craps.hand import Hand
from trainer.craps.house.customs import Unit, WinningToke
from trainer.craps.house.keys import label_of
from trainer.craps.house.rules import House
from trainer.craps.table import Table
from trainer.craps.talk.targets import SPREADS
from trainer.quiz.choices import NO_BET
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene, Station

# Each is the words to look for in a player's call, the drill's tier that has them, and the text.
_BOOKINGS = (
    (
        "hard",
        1,
        "Players call a bet aloud and toss in money. To *book* it is to repeat it and set it up. "
        "“Out of” names the money, and what the bet does not use is the change.",
    ),
    (
        "each on the six",
        1,
        "“Each” books separate bets, with the whole figure on every one. Fill in the numbers that "
        "get a bet, and leave the others empty.",
    ),
    (
        "inside",
        1,
        "A spread names its total. Leave out the point, unless the player says “including the "
        "point”.",
    ),
    (
        "hardways",
        1,
        "“All the hardways” shares one total equally among the four. A spare dollar goes on the "
        "one that the player calls “high”.",
    ),
    (
        "no ",
        2,
        "“No four” is a lay against the 4. A lay's figure has any up-front vig in it, so take "
        "that out to find the bet. A buy's vig goes on top of its figure.",
    ),
)
_CHANGES = (
    (
        "same bet",
        1,
        "After a win, the player says what to do with the bet. “Same bet” leaves it as it is, so "
        "the whole pay is change.",
    ),
    (
        "press it.",
        1,
        "A player seldom names the new bet, so work it out first: “press it” doubles it, and “a "
        "unit” adds one. The change is pay and bet together, less the new bet.",
    ),
    (
        "down to",
        2,
        "A bet can shrink too. “Down to” a figure leaves that much up, and the rest goes back "
        "with the pay.",
    ),
)
_CALLS = (
    ("The player says", "It means"),
    ("Each", "Separate bets, with the figure on every one"),
    ("All the hardways", "One total, with any spare dollar where they say “high”"),
    ("No four for 41", "A $40 lay and its $1 vig, where that is due up front"),
    ("A spread, and a dollar or two", "The odd money is the vig, to buy the 4 and 10"),
    ("Out of", "The money handed in"),
)

_INTERRUPTIONS = (
    ("You hear", "Say at once", "Before the next roll"),
    ("Odds on my 6", "The amount and the number", "Set them on the come bet, and give any change"),
    ("Off, or on", "You're off, or you're working", "Put a lammer on one of the bets, or lift it"),
    ("Take it down", "Coming down; but a pass line bet stays", "Hand the bet back"),
    ("Change, please", "Change only", "Hand off the cheques"),
    ("For the crew", "The dealers' bet, and thank you", "Pass it in with Toke"),
    ("A bet, with the dice out", "The bet; with no amount or money, no bet", "Set it up"),
    ("The stick names a pay", "Nothing", "Hand it off to that player"),
)


def table_talk(house: House) -> Lesson:
    yield from _in_their_words(house, "book-it", _BOOKINGS)
    if refused := example(house, "book-it", where=lambda each: each.answer == NO_BET):
        yield card(
            "A call needs an amount, money in sight, and one clear meaning; if not, say *no bet*. "
            "“Horn high” alone lacks its number, and there is no “hard five”. One figure on two "
            "bets is unclear without “each” or “split”.",
            refused,
        )
    yield from _in_their_words(house, "press-talk", _CHANGES)
    yield _change_only(house)
    yield Reference("Booking", _CALLS)
    yield Reference("While you are paying", _INTERRUPTIONS)
    yield spreads(SPREADS)
    yield Reference(
        "After a win",
        (
            ("The player says", "It means"),
            ("Same bet", "Pay it and leave it, collecting any up-front vig again"),
            ("Up a unit", f"Add {house.talk.unit or Unit.NICKEL}"),
            ("Press it", "Double it"),
            ("With all the winnings", "Add the most whole units that the pay covers"),
            ("Go to, make it look like, power press to", "The bet or spread comes to that figure"),
            ("Take me down to", "Leave that figure, and hand back the rest"),
            ("Down with $20 odds", "The place bet comes down, and $20 goes on the come bet"),
            ("And buy it", "The place bet becomes a buy, with the house's vig"),
        ),
    )
    yield Reference(
        "Where houses differ",
        (
            ("Call", "Read as"),
            *((label_of(f"talk.{key}"), str(way or "Ask the player")) for key, way in house.talk),
        ),
    )
    yield words(
        ("Book", "Repeat a call, set it up, and announce the change"),
        ("No bet", "Said before the dice land, if the amount, meaning or money is missing"),
    )


def _change_only(house: House) -> Question:
    line = stake(house, "pass")
    cash = Interruption(
        line.seat,
        "Here's $100 cash. Change, please.",
        "“Change only” tells the table that the cash is no bet",
        ("Change only", "Money plays"),
        table=Table(house, Hand(6), (line,)),
    )
    return card(
        "Players speak up while you are paying: with odds, cash, or a bet to turn off or take "
        "down. Answer at once, finish your pays, and then move their cheques. Cash that is not a "
        "bet is *change only*.",
        reply_question(cash, Scene(station=Station.SECOND)),
    )


def center_action(house: House) -> Lesson:
    stays = house.tokes.winner is WinningToke.STAYS_UP
    toke = "only the winnings, and its bet stays up" if stays else "its bet with the winnings"
    if same := example(house, "up-or-down", where=_stays_up):
        yield card(
            "A winner in the center stays up unless the player says otherwise. “Same bet” means "
            "just that, so hand over only the winnings.",
            same,
        )
    if down := example(house, "up-or-down", where=asking("and down")):
        yield by_the_key(
            "“Take it down” means that the bet goes back with the winnings. Find the pay as if "
            "it stayed up, and add the whole bet.",
            down,
        )
    if mixed := example(house, "several-propositions"):
        yield by_the_key(
            "A player with several one-roll bets gets one pay, with all of them still up. "
            "Multiply the money on the number rolled by its “for 1” price, one more than “to 1”. "
            "Then take off all that they bet.",
            mixed,
        )
    if hopped := example(house, "hop-a-number", 6, 8):
        yield by_the_key(
            "*Hopping* a number bets every way to roll it equally: three hops for a 6, 7 or 8, and "
            "two for the others. “Hopping hardways” is the four pairs. The figure is the total, "
            "unless they say “each”.",
            hopped,
        )
    if split := example(house, "free-splits"):
        yield card(
            "“Split” shares one figure equally among the bets named. Use the same key alone: the "
            "winning part at its “for 1” price, less the whole figure.",
            split,
        )
    if parlay := example(house, "parlays", where=asking("new bet and change")):
        yield card(
            "To *parlay* is to add all the winnings to the bet, so the change is 0. Only if that "
            "goes over the house's maximum do you stop there, and hand back the rest.",
            parlay,
        )
    if shared := example(house, "two-way", where=saying("two-way")):
        yield card(
            "A *two-way* bet is part the player's and part a tip for the dealers, the *crew*: $2 "
            "is 1 and 1, $6 is 5 and 1, $10 is 5 and 5. The crew keeps a tip by *dropping* it in "
            f"a box. On a win here, it drops {toke}.",
            shared,
        )
    if named := example(house, "two-way", where=_names_both_parts):
        yield card(
            "A player may name both parts, as in “five and one”. The first is theirs, and the "
            f"second is the crew's. Pay the player first; the crew drops {toke}.",
            named,
        )
    if most := example(house, "maximum-payoff"):
        yield by_the_key(
            "Many tables limit what a center bet may win: the *maximum payoff*. Divide it by the "
            "bet's price, and round down. On a split bet, test the part that can win the most.",
            replace(most, scene=Scene(station=Station.STICK)),
        )
    yield words(
        ("Same bet", "Hand over the winnings, and leave the bet up"),
        ("Take it down", "Hand over the winnings and every part of the bet"),
        ("One pay", "Each winning part at its “for 1” price, less all that was bet"),
        ("Hop a number", "Every way to roll it, equally. The figure is the total, unless “each”"),
        ("Hopping hardways", "A hop on each of the pairs 2-2, 3-3, 4-4 and 5-5"),
        ("Split", "Equal parts on the bets named; with “high on”, the spare dollar goes there"),
        ("Parlay", "Add all the winnings to the bet, up to the maximum"),
        ("Two-way", "For player and crew: $2 is 1 and 1, $6 is 5 and 1, $10 is 5 and 5"),
        ("The crew's winner", f"The crew drops {toke}"),
        ("Piggyback", "The crew's bet rides on the player's and stays up; only its winnings drop"),
        (
            "Maximum payoff",
            "The most that a center bet may win. Divide by the price; round down",
        ),
    )


def _in_their_words(house: House, drill: str, cards: tuple[tuple[str, int, str], ...]) -> Lesson:
    for said, tier, text in cards:
        if question := example(house, drill, where=partial(_is_heard, said), tier=tier):
            yield card(text, question)


def _is_heard(said: str, question: Question) -> bool:
    """Match a single call with these words in it, made while there is a point."""
    is_single = ", and " not in question.talk
    return saying(said)(question) and is_single and bool(question.scene.hand.point)


def _stays_up(question: Question) -> bool:
    return saying("same bet")(question) and not question.scene.bets[0].spot.parts


def _names_both_parts(question: Question) -> bool:
    return saying(" and ")(question) and not saying("way")(question)
