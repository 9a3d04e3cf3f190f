"""The middle of the table: hardways, propositions, split bets and side bets."""

from collections.abc import Iterator

from drills.lessons.figures import prices_of, split_pays
from drills.lessons.part import LessonPart, example, sentences, teaches
from trainer.craps.bet import Call
from trainer.craps.house.offers import offers
from trainer.craps.house.rules import House
from trainer.craps.spots import SPOTS

_HARDWAYS = (("hard 4", "Hard 4 or 10"), ("hard 6", "Hard 6 or 8"))
_PROPOSITIONS = (
    ("aces", "Aces (2)"),
    ("ace-deuce", "Ace-deuce (3)"),
    ("yo", "Yo (11)"),
    ("twelve", "Twelve"),
    ("any craps", "Any craps (2, 3, 12)"),
    ("any seven", "Any seven"),
)
_HOPS = (("hop 2-2", "Hard hop, such as 2-2"), ("hop 2-3", "Easy hop, such as 2-3"))
_OTHER_SPLITS = {
    "c&e": "*C&E* is half any craps and half yo.",
    "hi-lo": "*Hi-lo* is the 2 and the 12.",
    "hi-lo-yo": "*Hi-lo-yo* is the 2, 11 and 12.",
    "three-way craps": "*Three-way craps* is the 2, 3 and 12.",
    "hop sevens": "*Hop sevens* is a hop on each of 1-6, 2-5 and 3-4.",
}


def singles(house: House) -> Iterator[LessonPart]:
    if teaches(house, "hardways"):
        off = house.come_out.hardways is Call.OFF
        yield LessonPart(
            "Hardways",
            "A *hardway* bet wins when its number comes as a pair. It loses on a 7, or when the "
            "number comes any other way, the *easy* way. Other rolls leave it alone. Here "
            f"hardways {'are off' if off else 'work'} on a come-out, unless called otherwise.",
            rows=prices_of(house, _HARDWAYS),
            example=example(house, "hardways", 6, 8),
        )
    if teaches(house, "propositions"):
        yield LessonPart(
            "One-roll bets",
            "A *proposition* is decided by the very next roll: if it does not win, it loses. "
            "A winner is *still up* after you pay it, so hand over only the winnings.\n"
            "Some layouts print “5 *for* 1”. That figure counts the bet, so it is the same price "
            "as “4 *to* 1”.",
            rows=prices_of(house, _PROPOSITIONS),
            example=example(house, "propositions"),
        )
    if teaches(house, "hops"):
        yield LessonPart(
            "Hops",
            "A *hop* is a one-roll bet on both dice exactly. A pair can come only one way, and "
            "any other hop two.",
            rows=prices_of(house, _HOPS),
        )


def splits(house: House) -> Iterator[LessonPart]:
    yield LessonPart(
        "One bet in equal parts",
        "A *split bet* is shared equally among several propositions, so when one part wins, the "
        "others lose. The whole bet stays up, and the losing parts are paid for out of the win.\n"
        "So pay the winning part at its price, and take off the other parts. Learn the smallest "
        "pays by heart, and larger bets are multiples of them.",
    )
    if teaches(house, "horn"):
        yield LessonPart(
            "The horn",
            "Four parts: 2, 3, 11 and 12.",
            rows=split_pays(house, "horn"),
            example=example(house, "horn", 2, 12),
        )
    if teaches(house, "horn-high"):
        yield LessonPart(
            "Horn high",
            "Five parts: the horn, and one more on the number that the player names. First ask "
            "yourself whether the named number is the one that rolled.",
            rows=split_pays(house, "horn high twelve", "horn high yo"),
            example=example(house, "horn-high"),
        )
    if teaches(house, "world"):
        yield LessonPart(
            "The world", "Five parts: the horn and any seven.", split_pays(house, "world")
        )
    if others := [name for name in _OTHER_SPLITS if offers(house, SPOTS[name])]:
        text = sentences(*(_OTHER_SPLITS[name] for name in others))
        yield LessonPart("More split bets", text, split_pays(house, *others))


def several(house: House) -> Iterator[LessonPart]:
    yield LessonPart(
        "Up or down",
        "A winner stays up unless the player says otherwise. If they want it down, the bet goes "
        "back with the winnings, every part of it.",
        example=example(house, "up-or-down", where=lambda each: each.asks == "and down"),
    )
    if teaches(house, "several-propositions"):
        yield _one_pay(house)


def _one_pay(house: House) -> LessonPart:
    return LessonPart(
        "One pay for all of them",
        "A player may have three or four one-roll bets up at once, and expects a single pay with "
        "all of them still up. One key does it, whatever the mix.\n"
        "Find the money that is on the number rolled. Multiply each such part by its “for 1” "
        "price, which is one more than its “to 1” price. Then take off everything that the "
        "player has on these bets, winners and losers alike.",
        example=example(house, "several-propositions"),
    )
