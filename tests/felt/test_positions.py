"""Where bets stand, read off the finished picture and held to a dealer's account of a table."""

import re
from itertools import product
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from tests.felt.reading import Picture
from trainer.craps.bet import Bet
from trainer.craps.gifts import For, Gift
from trainer.craps.hand import Hand
from trainer.craps.house.finding import shipped_house
from trainer.craps.spots import SPOTS
from trainer.errors import UnreadableError
from trainer.felt import draw
from trainer.quiz.drill import Deal
from trainer.quiz.grading import grade
from trainer.quiz.positions import position
from trainer.quiz.scene import Aid, Scene, Station

HOUSE = shipped_house("standard")
SECOND, THIRD, STICK = Station
EITHER_BASE = pytest.mark.parametrize("base", [SECOND, THIRD])
# From left to right as base sees them: the far row, and the near one.
ROWS = {SECOND: [[1, 2, 3, 4], [8, 7, 6, 5]], THIRD: [[4, 3, 2, 1], [5, 6, 7, 8]]}
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]


def table(station, *bets, point=None, gifts=()):
    scene = Scene(bets, Hand(point), gifts=gifts, station=station, without=frozenset(Aid))
    return Picture(draw(HOUSE, scene))


def stack(seen, tag):
    return seen.outline(seen.groups("data-bet")[tag])


def everyone_on(name, station):
    """By player: 1 to 8, and on stick 9 to 16 for third base's."""
    seats = range(16 if station is STICK else 8)
    seen = table(station, *(Bet(name, 500, seat=seat) for seat in seats))
    return seen, {seat + 1: stack(seen, f"{seat}:{name}") for seat in seats}


def in_rows(stacks):
    """From the top of the picture down, and each from left to right."""
    depths = sorted({round(box.y) for box in stacks.values()})
    across = sorted(stacks, key=lambda player: stacks[player].x)
    return [[each for each in across if round(stacks[each].y) == depth] for depth in depths]


def lettering(seen, words):
    return [box for printed, box in seen.printed() if printed == words and seen.view.holds(box)]


@pytest.mark.parametrize(
    ("base", "across"),
    [
        (SECOND, ["ANY SEVEN", "10", "NINE", "8", "SIX", "5", "4", "Come"]),
        (THIRD, ["Come", "10", "NINE", "8", "SIX", "5", "4", "ANY SEVEN"]),
    ],
)
def test_the_ends_are_mirrors_but_for_their_numbers(base, across):
    seen = table(base)
    largest = {each: max(lettering(seen, each), key=lambda box: box.size) for each in across}
    assert sorted(across, key=lambda each: largest[each].x) == across


@EITHER_BASE
def test_the_layout_runs_from_the_dont_boxes_to_the_apron(base):
    nearest_first = [
        "lay 6",
        "come 6",
        "place 6",
        "come",
        "field",
        "dont pass",
        "pass",
        "pass odds",
    ]
    seen = table(base, *(Bet(name, 500, seat=1) for name in nearest_first))
    assert sorted(nearest_first, key=lambda name: -stack(seen, f"1:{name}").y) == nearest_first


@EITHER_BASE
@pytest.mark.parametrize("kind", ["place", "come", "buy", "dont come", "lay"])
def test_every_number_has_two_rows_of_four(base, kind):
    for number in (4, 6, 10):
        assert in_rows(everyone_on(f"{kind} {number}", base)[1]) == ROWS[base]


@EITHER_BASE
def test_place_bets_are_on_the_edges_and_come_bets_inside_and_lays_behind(base):
    far_to_near = ["1:place 9", "1:come 9", "6:come 9", "6:place 9", "1:lay 9", "6:lay 9"]
    seen = table(base, *(Bet(tag[2:], 500, seat=int(tag[0])) for tag in far_to_near))
    assert sorted(far_to_near, key=lambda tag: stack(seen, tag).y) == far_to_near
    ten, eight = (max(lettering(seen, each), key=lambda box: box.size) for each in ("10", "8"))
    assert all(ten.right < stack(seen, tag).x < eight.left for tag in far_to_near)


@pytest.mark.parametrize(("base", "outward"), [(SECOND, 1), (THIRD, -1)])
def test_the_line_runs_from_the_stick_round_to_base(base, outward):
    _seen, at = everyone_on("pass", base)
    assert sorted(range(1, 7), key=lambda each: outward * at[each].x) == [1, 2, 3, 4, 5, 6]
    assert at[4].y < at[5].y < at[6].y < at[7].y < at[8].y


def test_a_hardway_is_a_map_of_the_table_with_second_base_on_the_sticks_left():
    seen, stacks = everyone_on("hard 8", STICK)
    assert in_rows(stacks) == [[5, 6, 7, 8, 16, 15, 14, 13], [4, 3, 2, 1, 9, 10, 11, 12]]
    assert all(seen.box(seen.groups("data-box")["hard 8"]).holds(box) for box in stacks.values())


@pytest.mark.parametrize("name", ["any craps", "any seven"])
def test_along_a_bar_player_1_is_central(name):
    assert in_rows(everyone_on(name, STICK)[1]) == [[*range(8, 0, -1), *range(9, 17)]]


def test_each_player_has_a_pair_of_circles_with_player_1s_nearest_the_stick():
    assert in_rows(everyone_on("c&e", STICK)[1]) == [[n, n + 8] for n in range(8, 0, -1)]


def test_come_odds_stand_on_their_flat_offset():
    seen = table(SECOND, Bet("come 5", 1000), Bet("come odds 5", 1000))
    flat, odds = stack(seen, "0:come 5"), stack(seen, "0:come odds 5")
    assert flat.left < odds.left < flat.x
    assert odds.top < flat.top < odds.bottom < flat.bottom


@pytest.mark.parametrize(("laid", "is_bridged"), [(2000, True), (3000, False)])
def test_a_lay_is_bridged_only_where_it_wins_what_its_flat_does(laid, is_bridged):
    seen = table(SECOND, Bet("dont pass", 1000), Bet("dont pass odds", laid), point=4)
    flat = stack(seen, "0:dont pass")
    first, second, *rest = (
        each.box for each in seen.cheques(seen.groups("data-bet")["0:dont pass odds"])
    )
    if is_bridged:
        assert (second.left, second.top) == pytest.approx((first.left, flat.top), abs=0.1)
        assert all(flat.x - 1 < each.left < first.left and each.top < flat.top for each in rest)
    else:
        assert second.left > first.left + first.size[0] / 4


def test_the_dealers_bet_is_in_the_middle_of_a_box_and_beside_the_players_on_the_line():
    gifts = tuple(Gift(Bet(name, 100, seat=2), For.DEALERS) for name in ("hard 6", "pass"))
    seen = table(SECOND, Bet("pass", 500, seat=2), Bet("hard 6", 500, seat=2), gifts=gifts)
    box, toke = seen.box(seen.groups("data-box")["hard 6"]), stack(seen, "2:hard 6:dealers")
    assert (toke.x, toke.y) == pytest.approx((box.x, box.y), abs=2)
    own, beside = stack(seen, "2:pass"), stack(seen, "2:pass:dealers")
    assert 0 <= beside.left - own.right < own.size[0]
    assert beside.y == pytest.approx(own.y, abs=1)


def test_a_piggyback_rides_on_the_players_bet():
    seen = table(THIRD, Bet("place 6", 600), gifts=(Gift(Bet("place 6", 600), For.PIGGYBACK),))
    own, rider = stack(seen, "0:place 6"), stack(seen, "0:place 6:piggyback")
    assert own.overlaps(rider)
    assert rider.top < own.top


@pytest.mark.parametrize("station", Station)
def test_no_lettering_is_upside_down_or_mirrored(station):
    seen = table(station)
    for axes in map(seen.axes, seen.layout.iterfind(".//{*}text")):
        assert axes.x.real > -1e-9
        assert (axes.y / axes.x).imag > 0


@pytest.mark.parametrize(
    ("station", "name"), [(SECOND, "buy 4"), (THIRD, "lay 9"), (STICK, "hard 4")]
)
def test_the_words_for_a_position_agree_with_the_picture(station, name):
    rows = in_rows(everyone_on(name, station)[1])
    for depth, row in zip(("far", "near"), rows, strict=True):
        for at, player in enumerate(row):
            said = position(station, player - 1, SPOTS[name])
            assert said.endswith(f"{depth} row, {ORDINALS[at % 4]} from the left")
            assert ("right half" in said) == (at >= 4)


def test_the_position_drills_reach_every_station_and_give_no_owner_away():
    stations = set()
    for name, seed in product(("whose-bet", "set-the-bet"), range(20)):
        scene = CATALOGUE[name].ask(Deal(HOUSE, Random(seed), tier=3)).scene
        stations.add((name, scene.station))
        assert not re.search('class="(tab|seat taken)"', draw(HOUSE, scene))
    assert len(stations) == 6


def test_a_spot_is_right_under_the_name_of_any_bet_that_stands_there():
    deals = (Deal(HOUSE, Random(seed), tier=2) for seed in range(99))
    buy = next(q for q in map(CATALOGUE["set-the-bet"].ask, deals) if "buy 4" in q.prompt)
    seat = int(buy.answer[0][0])
    tried = (f"{seat}:come 4", f"{seat}:place 4", f"{seat}:lay 4", f"{(seat + 1) % 8}:buy 4")
    assert [grade(buy, typed).right for typed in tried] == [True, False, False, False]
    for typed in ("", "16:buy 4", "1:nowhere"):
        with pytest.raises(UnreadableError):
            grade(buy, typed)
