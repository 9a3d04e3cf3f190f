"""Horn, horn high, world, C&E and the other bets that split into equal parts."""

from collections.abc import Sequence
from functools import partial

from drills.making.play import Play, drill, on_layout, pick_number
from drills.situation import covered
from trainer.craps.dice import Roll
from trainer.craps.spots import HORN_HIGHS, SPOTS
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.question import Question


def one_roll(names: Sequence[str], deal: Deal) -> tuple[Play, Roll]:
    """Put up one of these bets, and pick a roll for it. The focus narrows the winning numbers."""
    spots = on_layout(deal.house, names)
    total = pick_number(deal, sorted({total for spot in spots for total in covered(spot)}))
    spot = deal.random.choice([spot for spot in spots if total in covered(spot)])
    play = Play.at_any_moment(deal).bet(spot.name)
    return play, play.roll_for(spot.name, [total])


def _pay(names: Sequence[str], deal: Deal) -> Question:
    play, roll = one_roll(names, deal)
    return play.ask_pay(roll)


def one_roll_drill(name: str, title: str, *spots: str) -> Drill:
    numbers = sorted({total for spot in spots for total in covered(SPOTS[spot])})
    return drill(name, title, partial(_pay, spots), spots, tuple(numbers))


DRILLS = (
    one_roll_drill("horn", "Horn", "horn"),
    one_roll_drill("horn-high", "Horn high", *HORN_HIGHS),
    one_roll_drill("world", "World", "world"),
    one_roll_drill("c-and-e", "C&E", "c&e"),
    one_roll_drill("hi-lo", "Hi-lo and hi-lo-yo", "hi-lo", "hi-lo-yo"),
    one_roll_drill("three-way", "Three-way craps and hop sevens", "three-way craps", "hop sevens"),
)
