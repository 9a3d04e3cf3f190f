"""Whose bet is whose, from each station."""

from collections.abc import Iterable
from dataclasses import replace

from drills.families.place import PLACE
from drills.lessons.cards import card, choose, tap_spot
from drills.lessons.part import Lesson, Reference, asking, example, words
from drills.lessons.staging import first_offered, stake
from trainer.craps.bet import SEATS_AN_END
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.spots import SPOTS
from trainer.quiz.positions import position
from trainer.quiz.question import Question
from trainer.quiz.scene import Aid, Scene, Station

_EVERYONE = range(SEATS_AN_END)
_A_ROW = SEATS_AN_END // 2


def positions(house: House) -> Lesson:
    name = first_offered(house, "place 6", *PLACE) or PLACE[0]
    beside_you = stake(house, "pass", seat=_EVERYONE[-1])
    yield choose(
        "You are a *base dealer*, working one end: this is *second base*, on the stick's left. "
        "Only where a stack stands says whose it is. Players count from 1, beside the stick, "
        "round the end to 8, beside you.",
        replace(_close_up(house, "pass", _EVERYONE), spotlight=(beside_you.tag,)),
        "Whose is the lit bet?",
        "Player 1",
        "Player 4",
        "Player 8",
        answer="Player 8",
        why="Player 1 is beside the stick, and player 8 beside you",
    )
    yield _whose(
        "Each number's box is a small map of your end. Place bets for players 1 to 4 stand along "
        "its far edge, from left to right. Here each stack is marked with its owner.",
        _close_up(house, name, range(_A_ROW)),
        2,
    )
    yield _whose(
        "The count turns the corner, as the players do. Players 5 to 8 come back along the near "
        "edge.",
        _close_up(house, name, _EVERYONE),
        6,
    )
    yield tap_spot(
        "Now set one. Count along the far edge and back along the near one, to the gap.",
        _close_up(house, name, (0, 1, 3, 4, 7)),
        f"Player 6, {SPOTS[name].label}. Tap where it goes.",
        stake(house, name, seat=5),
    )
    if unmarked := example(house, "whose-bet", where=asking("position")):
        yield card(
            "A real table has no marks. From the left, the far row reads 1 2 3 4, and the near "
            "row 8 7 6 5.",
            unmarked,
        )
    if empty := example(house, "set-the-bet", where=asking("position")):
        yield card(
            "Now set one alone, on an empty layout. Find the number, then the row, and then count "
            "along it.",
            empty,
        )
    yield _whose(
        "Come and buy bets stand inside the box, in the same two rows. Bets against the number "
        "stand in the space behind it, in two rows again.",
        _close_up(house, "come 6", _EVERYONE),
        4,
    )
    yield _whose(
        "*Third base* is the other end, and its mirror. The stick is now to your right, so each "
        "row runs the other way. Only the numbers keep their order.",
        _close_up(house, name, _EVERYONE, Station.THIRD),
        3,
    )
    if hardway := first_offered(house, "hard 6", "hard 4"):
        yield _whose(
            "On stick, each center box maps the whole table, with second base in its left half. "
            "Players 1 to 4 go outward along your edge, and 5 to 8 come back along the far one.",
            _close_up(house, hardway, _EVERYONE, Station.STICK),
            5,
        )
    yield Reference(
        "Rows, from left to right",
        (
            ("You are on", "Far row", "Near row"),
            ("Second base", "1 2 3 4", "8 7 6 5"),
            ("Third base", "4 3 2 1", "5 6 7 8"),
            ("Stick: left half, for second", "5 6 7 8", "4 3 2 1"),
            ("Stick: right half, for third", "8 7 6 5", "1 2 3 4"),
        ),
    )
    yield Reference(
        "Where bets stand",
        (
            ("Bet", "Stands"),
            ("Place", "On the number's far or near edge"),
            ("Come, buy", "Inside the number's box"),
            ("Don't come, lay", "Behind the number"),
            ("C&E", "In eight pairs of circles a side, with player 1's nearest the stick"),
            ("For the dealers", "In the middle of a center box"),
        ),
    )
    yield words(
        ("Base dealer", "The dealer who works one end of the table"),
        ("Second base, third base", "The ends on the stick's left and right"),
        ("Players 1 to 8", "Counted from beside the stick, round the end to beside base"),
    )


def _close_up(
    house: House, name: str, seats: Iterable[int], station: Station = Station.SECOND
) -> Scene:
    """Close in on one box of the layout, with a marked bet there for each of these seats."""
    bets = tuple(stake(house, name, seat=seat) for seat in seats)
    return Scene(
        bets,
        Hand(10),
        spotlight=tuple(bet.tag for bet in bets),
        station=station,
        without=frozenset({Aid.CLOSE_UP}),
    )


def _whose(text: str, scene: Scene, seat: int) -> Question:
    """Ask who has one spot, among the players of its row."""
    where = position(scene.seen_from, seat, scene.bets[0].spot)
    row = (f"Player {each + 1}" for each in _EVERYONE if each // _A_ROW == seat // _A_ROW)
    prompt = f"{', '.join(where.split(', ')[-2:]).capitalize()}: whose is it?"
    owner = f"Player {seat + 1}"
    return choose(text, scene, prompt, *row, answer=owner, why=f"{owner}: {where}")
