"""Horn, horn high, world, C&E and the other bets that split into equal parts."""

from collections.abc import Sequence
from functools import partial

from drills.play import Play, drill, pick_number, pick_spot, spots_of
from trainer.craps.spots import SPOTS, Kind, Spot
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.question import Question

_COMING_OUT = 0.4


def any_moment(deal: Deal) -> Play:
    """A one-roll bet is the same with the puck on or off."""
    return Play.coming_out(deal) if deal.random.random() < _COMING_OUT else Play.with_point(deal)


def covered(spot: Spot) -> list[int]:
    """The totals that a one-roll bet has money on."""
    parts = [SPOTS[name] for name in spot.parts] or [spot]
    return sorted({roll.total for part in parts for roll in part.rolls})


def one_roll(names: Sequence[str], deal: Deal) -> Question:
    spot = pick_spot(deal, names)
    total = pick_number(deal, covered(spot))
    play = any_moment(deal).bet(spot.name)
    return play.ask_pay(play.roll_for(spot.name, [total]))


def one_roll_drill(name: str, title: str, *spots: str) -> Drill:
    numbers = sorted({total for spot in spots for total in covered(SPOTS[spot])})
    return drill(name, title, partial(one_roll, spots), spots, tuple(numbers))


_HORN_HIGHS = [name for name in spots_of(Kind.SPLIT) if name.startswith("horn high")]

DRILLS = (
    one_roll_drill("horn", "Horn", "horn"),
    one_roll_drill("horn-high", "Horn high", *_HORN_HIGHS),
    one_roll_drill("world", "World", "world"),
    one_roll_drill("c-and-e", "C&E", "c&e"),
    one_roll_drill("hi-lo", "Hi-lo and hi-lo-yo", "hi-lo", "hi-lo-yo"),
    one_roll_drill("three-way", "Three-way craps and hop sevens", "three-way craps", "hop sevens"),
)
