"""Whose bet is whose, from each station."""

from collections.abc import Iterator

from drills.lessons.part import LessonPart, teaches
from trainer.craps.bet import SEATS_AN_END, Bet
from trainer.craps.hand import Hand
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.spots import SPOTS, Kind
from trainer.quiz.scene import Scene, Station


def positions(house: House) -> Iterator[LessonPart]:
    yield LessonPart(
        "Second base",
        "Nothing marks a stack as a player's but where it stands. Players count from 1, beside "
        "the stick, round the end to 8, beside you. *Second base* is the end on the stick's left."
        "\nEach number is a small map of your end. Players 1 to 4 go along its far edge, and 5 "
        "to 8 come back along the near one. Place bets stand on those edges. Come and buy bets "
        "stand inside the box, and bets against the number behind it, in the same two rows.",
        rows=(("Row", "Left to right"), ("Far", "1 2 3 4"), ("Near", "8 7 6 5")),
        scene=_everyone_on(house, Kind.PLACE, Station.SECOND),
    )
    yield LessonPart(
        "Third base",
        "*Third base* is the other end, and its mirror: the stick is now off to your right, so "
        "each row runs the other way. Only the numbers keep their order.",
        rows=(("Row", "Left to right"), ("Far", "4 3 2 1"), ("Near", "5 6 7 8")),
        scene=_everyone_on(house, Kind.PLACE, Station.THIRD),
    )
    if teaches(house, "hardways"):
        circles = " Each side has eight pairs of C and E circles, with player 1's nearest you."
        yield LessonPart(
            "On stick",
            "The stick keeps the center's bets for both ends, so each box is a map of the whole "
            "table. Second base has the left half and third the right. Players 1 to 4 go outward "
            "along your edge, and 5 to 8 come back along the far one."
            f"{circles * ('c&e' in offered(house))}\nA bet for the dealers stands in the middle.",
            scene=_everyone_on(house, Kind.HARDWAY, Station.STICK),
        )


def _everyone_on(house: House, kind: Kind, station: Station) -> Scene:
    name = next(name for name in offered(house) if SPOTS[name].kind is kind)
    seats = range(SEATS_AN_END * (2 if station is Station.STICK else 1))
    bets = tuple(Bet(name, house.limits.minimum, seat=seat) for seat in seats)
    return Scene(bets, Hand(9), station=station)
