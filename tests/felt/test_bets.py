"""The bets in a picture: their cheques, their places, and whether they can be counted."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from tests.felt.reading import LAPTOP, PHONE, Picture
from trainer.craps.bet import Bet, Call
from trainer.craps.dice import Roll, throw
from trainer.craps.hand import Hand
from trainer.craps.house.customs import Color
from trainer.craps.house.finding import shipped_house
from trainer.craps.house.offers import offered
from trainer.craps.spots import SPOTS, Kind
from trainer.felt import draw
from trainer.felt.cheques import LOOKS
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.scene import Aid, Scene, Station

STANDARD = shipped_house("standard")
LAYOUTS = ("standard", "classic", "bar-two", "crapless")
EVERY_LAYOUT = pytest.mark.parametrize("house", list(map(shipped_house, LAYOUTS)), ids=LAYOUTS)
EVERY_SLOT = pytest.mark.parametrize("slot", [PHONE, LAPTOP], ids=["phone", "laptop"])
COUNTABLE = 4  # pixels to a cheque's edge


def picture(scene, slot=LAPTOP, house=STANDARD):
    return Picture(draw(house, scene, narrow=slot == PHONE), slot)


def totals(seen, key):
    return {tag: seen.total(group) for tag, group in seen.groups(key).items()}


def standing_spots(house):
    return [name for name in offered(house) if SPOTS[name].kind is not Kind.SPREAD]


def seeded_scene(house, random, players, bets_each):
    calls = (None, None, None, *Call)
    bets = tuple(
        Bet(name, 25 * random.randint(1, random.choice((400, 20_000))), random.choice(calls), seat)
        for seat in random.sample(range(8), players)
        for name in random.sample(standing_spots(house), bets_each)
    )
    return Scene(bets, Hand(random.choice((None, *house.points))), throw(random))


@EVERY_LAYOUT
@EVERY_SLOT
def test_the_cheques_drawn_add_up_to_each_bet(house, slot):
    random = Random(1)
    for players, bets_each in [(1, 1), (1, 2), (1, 5), (2, 5), (4, 4), (8, 8)] * 2:
        scene = seeded_scene(house, random, players, bets_each)
        if random.random() < 0.5:
            scene = replace(scene, spotlight=(random.choice(scene.bets).tag,))
        seen = picture(scene, slot, house)
        due = {bet.tag: bet.amount for bet in scene.bets}
        assert totals(seen, "data-bet") == due
        assert totals(seen, "data-magnified").items() <= due.items()
        assert totals(seen, "data-magnified").keys() >= set(scene.spotlight)


@EVERY_LAYOUT
@pytest.mark.parametrize("station", Station)
def test_no_two_piles_overlap_on_a_crowded_table(house, station):
    scene = seeded_scene(house, Random(0), players=8, bets_each=14)
    seen = picture(replace(scene, station=station), house=house)
    for pile in seen.piles():
        assert seen.view.holds(seen.box(pile))
        assert seen.box(pile).holds(seen.outline(pile), slack=3)
    assert not any(a.overlaps(b) for a, b in combinations(map(seen.box, seen.piles()), 2))


@EVERY_LAYOUT
def test_each_offered_spot_is_shown_on_a_phone_under_a_name_of_its_own(house):
    names = set()
    for name in offered(house):
        seen = picture(Scene((Bet(name, 3700),), Hand(6), Roll(3, 4)), PHONE, house)
        group = seen.groups("data-magnified")[f"0:{name}"]
        assert seen.view.holds(seen.outline(group))
        assert seen.view.holds(seen.box(seen.groups("data-dice")["4-3"]))
        names.add(tuple(seen.words(group)))
    assert len(names) == len(offered(house))


def test_a_center_bet_stands_in_the_box_printed_for_it():
    boxes = picture(Scene()).groups("data-box").keys() - {"c&e", "hop prices", "field"}
    assert {"horn high yo", "hop 2-3", "fire", "hard 8"} <= boxes
    seen = picture(Scene(tuple(Bet(name, 500) for name in boxes)))
    for name in boxes:
        printed = seen.box(seen.groups("data-box")[name])
        assert printed.holds(seen.outline(seen.groups("data-bet")[f"0:{name}"]))


@EVERY_SLOT
@pytest.mark.parametrize("dollars", [1, 18, 582, 1999, 4999, 5000])
def test_a_bet_in_the_spotlight_can_be_counted_on_a_crowded_table(slot, dollars):
    crowd = seeded_scene(STANDARD, Random(2), players=8, bets_each=8)
    bet = replace(crowd.bets[0], amount=100 * dollars)
    seen = picture(replace(crowd, bets=(bet, *crowd.bets[1:]), spotlight=(bet.tag,)), slot)
    for cheque in seen.cheques(seen.groups("data-magnified")[bet.tag]):
        assert seen.view.holds(cheque.box)
        assert cheque.thickness >= COUNTABLE


def test_each_aid_can_be_taken_away():
    bets = (Bet("place 6", 2500, seat=2), Bet("place 6", 500, seat=6))

    def shown(*without):
        svg = draw(STANDARD, Scene(bets, spotlight=("2:place 6",), without=frozenset(without)))
        signs = ('class="tab"', "PLACE THE 6", ">25</text>", "data-magnified")
        return [sign in svg for sign in signs]

    assert shown() == [True, True, True, True]
    assert shown(Aid.TABS) == [False, True, True, True]
    assert shown(Aid.NAMES) == [True, False, True, True]
    assert shown(Aid.VALUES) == [True, True, False, True]
    assert shown(Aid.CLOSE_UP) == [True, False, True, False]


def test_stacks_from_several_boxes_keep_their_names_in_a_close_up():
    def is_named(*bets):
        scene = Scene(bets, Hand(6), without=frozenset({Aid.NAMES}))
        return ">HARD 8<" in draw(STANDARD, scene)

    assert is_named(Bet("hard 8", 500), Bet("yo", 100))
    assert not is_named(Bet("hard 8", 500))


def test_a_lone_players_bets_are_not_ringed_when_the_answer_may_lie_anywhere():
    scene = Scene((Bet("dont pass", 500),))
    assert ["pile lit" in draw(STANDARD, each) for each in (scene, scene.in_full)] == [True, False]


def test_cheques_are_cut_from_the_houses_bank_in_its_colors():
    scene = Scene((Bet("pass", 600_000),))
    seen = picture(scene, house=shipped_house("high-limit"))
    assert [each.value for each in seen.cheques(seen.layout)] == [500_000, 100_000]
    clay = seen.root.find(".//*[@id='c100000']")[0].get("fill")
    assert clay == LOOKS[Color.ORANGE].clay
    usual = picture(scene)
    assert [each.value for each in usual.cheques(usual.layout)] == [100_000] * 6


@pytest.mark.parametrize("house", ["standard", "crapless"])
def test_what_each_drill_asks_about_can_be_counted_on_a_phone(house):
    house, known = shipped_house(house), shipped_house("thirty-for-one")
    for drill, tier in product(CATALOGUE.values(), TIERS):
        if not drill.offered(house):
            continue
        question = drill.ask(Deal(house, Random(tier), tier, known_house=known))
        seen, scene = picture(question.scene, PHONE, house), question.scene
        groups = seen.groups("data-bet") | seen.groups("data-magnified")
        asked = [bet for bet in scene.bets if bet.tag in scene.spotlight or not scene.spotlight]
        assert [seen.total(groups[bet.tag]) for bet in asked] == [bet.amount for bet in asked]
        if question.kind.is_money:
            for group in (*(groups[b.tag] for b in asked), *seen.groups("data-cheques").values()):
                assert all(each.thickness >= COUNTABLE for each in seen.cheques(group)), drill.name


def test_high_values_are_at_the_bottom_and_no_pile_is_over_twenty():
    seen = picture(Scene((Bet("pass odds", 4_763_100),)))
    cheques = seen.cheques(seen.groups("data-magnified")["0:pass odds"])
    assert [each.value for each in cheques] == [100_000] * 47 + [50_000, 10_000, 2500, 500, 100]
    floor = max(each.box.bottom for each in cheques)
    assert max(round((floor - each.box.bottom) / each.thickness) for each in cheques) < 20


@EVERY_SLOT
def test_no_amount_is_written_anywhere(slot):
    scene = Scene((Bet("buy 4", 438_700),), Hand(6), Roll(2, 2), paid=855_500)
    seen = picture(scene, slot)
    said = " ".join([*seen.words(), *seen.groups("data-says"), seen.root.get("aria-label")])
    assert not any(figure in said for figure in ("$", "4387", "4,387", "8555", "8,555"))


@EVERY_SLOT
def test_another_dealers_pay_and_loose_cheques_add_up(slot):
    paid = picture(Scene((Bet("place 6", 1800),), Hand(4), Roll(3, 3), paid=2100), slot)
    assert paid.total(paid.groups("data-cheques")["paid"]) == 2100
    loose = picture(Scene(stacks=((500,) * 20, (100, 2500, 100))), slot)
    cheques = loose.cheques(loose.groups("data-cheques")["loose"])
    assert [each.value for each in cheques] == [500] * 20 + [100, 2500, 100]
    assert all(loose.view.holds(each.box) and each.thickness >= COUNTABLE for each in cheques)


@pytest.mark.parametrize(
    ("bet", "lammers"),
    [
        (Bet("place 4", 2000), set()),
        (Bet("buy 4", 2000, Call.ON), {"BUY", "ON"}),
        (Bet("lay 4", 4000), {"LAY"}),
        (Bet("hard 8", 500, Call.OFF), {"OFF"}),
    ],
)
def test_lammers_say_what_was_called(bet, lammers):
    seen = picture(Scene((bet,)))
    words = set(seen.words(seen.groups("data-bet")[bet.tag]))
    assert words & {"BUY", "LAY", "ON", "OFF"} == lammers


def test_laid_odds_are_heeled_and_taken_odds_stand_upright():
    def foot(name):
        seen = picture(Scene((Bet(name, 1500),), Hand(4)))
        bottom, second, _top = seen.cheques(seen.groups("data-magnified")[f"0:{name}"])
        return second.box.left - bottom.box.left

    assert foot("pass odds") == 0
    assert foot("dont pass odds") > 10
