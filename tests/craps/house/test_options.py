"""Every setting changes what it says it changes, and each shipped house is as described."""

import pytest

from tests.craps.hands import figure, house_of, left_up
from trainer.craps.edge_warnings import edge_warnings
from trainer.craps.house.file import HouseError
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.house.keys import KEYS, settings_of
from trainer.craps.house.offers import offered

NO = "refused"
ON_FIVE = "roll 2-3; "
THREE_POINTS = "bet 1 fire; " + "".join(f"roll {r}; roll {r}; " for r in ("2-2", "2-3", "3-3"))
FOUR_POINTS = f"{THREE_POINTS}roll 4-4; roll 4-4; "
FIVE_POINTS = f"{FOUR_POINTS}roll 4-5; roll 4-5; "
SMALL = "roll 1-1; roll 1-2; roll 1-3; roll 1-4; roll 1-5"
TALL = "roll 2-6; roll 3-6; roll 4-6; roll 5-6; roll 6-6"
COME = "roll 2-2; bet 10 {0}; roll 4-5; bet 30 {0} odds 9; roll 2-2; roll 1-6"
BUY = ON_FIVE + "bet {} buy 4; roll 2-2"

# The key, another value, a hand, and its last step's net under standard and under that value.
OPTIONS = [
    ("cheques.smallest", "50¢", "bet 5 pass; roll 2-3; bet 5 odds; roll 2-3", 12, 12.5),
    ("cheques.smallest", "25¢", BUY.format(35), 69, 68.25),
    ("cheques.smallest", "25¢", "bet 5.25 field; roll 1-2", None, 5.25),
    ("cheques.uneven_pays", "round up", "bet 10 lay 9; roll 1-6", 6, 7),
    ("cheques.uneven_pays", "round up", ON_FIVE + "bet 10 place 6; roll 3-3", 11, 11),
    ("cheques.uneven_place_pays", "round up", ON_FIVE + "bet 10 place 6; roll 3-3", 11, 12),
    ("cheques.uneven_place_pays", "even money on the rest", ON_FIVE + "bet 14 4; roll 2-2", 25, 22),
    ("limits.minimum", "$10", "bet 9 field", 0, NO),
    ("limits.maximum", "$10,000", "bet 5001 field", NO, 0),
    ("limits.proposition_minimum", "$5", "bet 19 horn", 0, NO),
    ("limits.proposition_maximum", "$100", "bet 101 hard 6", 0, NO),
    ("limits.odds_minimum", "$5", "bet 5 pass; roll 2-2; bet 4 odds", 0, NO),
    ("limits.odds", "100x", "bet 5 pass; roll 2-2; bet 500 odds", NO, 0),
    ("limits.odds.6/8", "1x", "bet 5 dont; roll 3-3; bet 7 lay odds", 0, NO),
    ("limits.maximum_payoff", "$3,000", "bet 101 twelve", 0, NO),
    ("limits.side_bet_maximum", "$5", "bet 6 fire", 0, NO),
    ("limits.side_bet_maximum", "$1,000", "bet 1000 tall", NO, 0),
    ("vig.lay_minimum_win", "$20", "bet 29 lay 5", 0, NO),
    ("vig.lay_minimum_win", "$20", "bet 30 lay 5", 0, 0),
    ("vig.buy.4/10", "free", BUY.format(40), 78, 80),
    ("side_bets.fire_three_points", "7 for 1", f"{THREE_POINTS}roll 5-5; roll 1-6", -1, 6),
    ("line.barred", "2", "bet 5 dont pass; roll 6-6", 0, 5),
    ("line.barred", "2", ON_FIVE + "bet 5 dont come; roll 1-1", 5, 0),
    ("line.barred", "none", "bet 5 dont pass", 0, NO),
    ("line.pass_after_point", False, ON_FIVE + "bet 5 pass", 0, NO),
    ("line.put", False, "bet 5 put 6", 0, NO),
    ("place.pays.4/10", "2 to 1", ON_FIVE + "bet 10 place 10; roll 5-5", 18, 20),
    ("place.to_lose", "not offered", "bet 5 place to lose 6", 0, NO),
    ("place.needs_point", True, "bet 22 inside", 0, NO),
    ("place.big_6_and_8", "7 to 6", "bet 6 big 8; roll 4-4", 6, 7),
    ("place.big_6_and_8", "not offered", "bet 6 big 8", 0, NO),
    ("vig.buy.4/10", "up front", BUY.format(40), 78, 80),
    ("vig.buy.5/9", "up front", BUY.format(40), 78, 78),
    ("vig.buy", "not offered", "bet 20 buy 6", 0, NO),
    ("vig.lay", "on the win", "bet 80 lay 4; roll 1-6", 40, 38),
    ("vig.buy_minimum.4/10", "$25", "bet 24 buy 10", 0, NO),
    ("vig.rate", "4%", BUY.format(100), 195, 196),
    ("vig.rounding", "round up", BUY.format(21), 41, 40),
    ("vig.rounding", "round to nearest", BUY.format(49), 96, 96),
    ("vig.rounding", "round to nearest", BUY.format(50), 98, 97),
    ("vig.minimum", "$0", BUY.format(15), 29, 30),
    ("field.two", "triple", "bet 5 field; roll 1-1", 10, 15),
    ("field.twelve", "double", "bet 5 field; roll 6-6", 15, 10),
    ("hardways.four_and_ten", "7 for 1", "bet 2 hard 10; roll 5-5", 14, 12),
    ("hardways.six_and_eight", "9½ to 1", "bet 2 hard 6; roll 3-3", 18, 19),
    ("propositions.aces", "30 for 1", "bet 2 hi-lo; roll 1-1", 29, 28),
    ("propositions.ace_deuce", "16 to 1", "bet 4 horn; roll 1-2", 12, 13),
    ("propositions.yo", "14 to 1", "bet 1 hop 5-6; roll 5-6", 15, 14),
    ("propositions.twelve", "32 to 1", "bet 1 twelve; roll 6-6", 30, 32),
    ("propositions.any_craps", "7.5 to 1", "bet 4 c&e; roll 1-2", 12, 13),
    ("propositions.any_seven", "4.5 to 1", "bet 10 world; roll 1-6", 0, 1),
    ("propositions.hard_hop", "not offered", "bet 1 hop 2-2", 0, NO),
    ("propositions.easy_hop", "14 to 1", "bet 3 hop sevens; roll 2-5", 13, 12),
    ("propositions.split_bets", ["horn"], "bet 5 horn high yo", 0, NO),
    ("side_bets.fire_four_points", "39 to 1", f"{FOUR_POINTS}roll 5-5; roll 1-6", 24, 39),
    ("side_bets.fire_five_points", "199 to 1", f"{FIVE_POINTS}roll 5-5; roll 1-6", 249, 199),
    ("side_bets.fire_six_points", "2,000 for 1", f"{FIVE_POINTS}roll 5-5; roll 5-5", 999, 1999),
    ("side_bets.small", "34 to 1", f"bet 1 small; {SMALL}", 30, 34),
    ("side_bets.tall", "34 to 1", f"bet 1 tall; {TALL}", 30, 34),
    ("side_bets.all", "175 to 1", f"bet 1 all; {SMALL}; {TALL}", 150, 175),
    ("come_out.place", "on", "bet 6 place 6; roll 3-3", 0, 7),
    ("come_out.place_to_lose", "off", "bet 5 place to lose 6; roll 1-6", 4, 0),
    ("come_out.buy", "on", "bet 20 buy 4; roll 1-6", 0, -20),
    ("come_out.lay", "off", "bet 40 lay 4; roll 2-2", -40, 0),
    ("come_out.come_odds", "on", COME.format("come"), -10, -40),
    ("come_out.dont_come_odds", "off", COME.format("dont come"), 30, 10),
    ("come_out.hardways", "off", "bet 1 hard 4; roll 2-2", 7, 0),
]
CUSTOMS = ("tokes.", "order.", "talk.", "rulings.", "colors.")  # tests/craps/talk plays these
NEED_OTHER_SETTINGS = {"line.crapless", "vig.pool_4_and_10", "limits.odds_even_up"}


@pytest.mark.parametrize(("key", "value", "hand", "usual", "then"), OPTIONS)
def test_an_option_both_ways(key, value, hand, usual, then):
    assert figure({key: value}, hand) == then
    if usual is not None:
        assert figure("standard", hand) == usual


def test_crapless_both_ways():
    crapless = {"line.crapless": True, "line.barred": "none", "limits.odds": "2x"}
    assert [figure(h, "bet 5 pass; roll 5-6") for h in ("standard", crapless)] == [5, 0]


@pytest.mark.parametrize(("pooled", "vig"), [(False, 1), (True, 2)])
def test_pooling_both_ways(pooled, vig):
    house = {"vig.buy": "up front", "vig.pool_4_and_10": pooled}
    assert figure(house, "bet 30 buy 4; bet 30 buy 10", "vig") == vig


def test_no_option_goes_untested_or_unlabeled():
    def without_pairs(keys):
        return {".".join(key.split(".")[:2]) for key in keys}

    every = without_pairs(settings_of(shipped_house("standard")))
    of_pays = {key for key in every if not key.startswith(CUSTOMS)}
    assert without_pairs(row[0] for row in OPTIONS) | NEED_OTHER_SETTINGS == of_pays
    assert every == set(KEYS)


@pytest.mark.parametrize("key", [key for key in KEYS if key.startswith(CUSTOMS[:-1])])
def test_each_choice_of_a_custom_is_kept_and_only_the_default_is_the_same_house(key):
    houses = [house_of({key: choice}) for choice in KEYS[key].choices]
    assert tuple(settings_of(house)[key] for house in houses) == KEYS[key].choices
    assert [house.identity for house in houses].count(house_of("standard").identity) == 1


@pytest.mark.parametrize(
    ("bet", "most"),
    [
        *[("twelve", 100), ("yo", 200), ("hard 6", 333), ("hard 4", 428), ("any seven", 750)],
        *[("horn", 400), ("horn high aces", 250), ("horn high yo", 500), ("c&e", 400)],
        ("fire", 5000),
    ],
)
def test_a_maximum_payoff_holds_each_part(bet, most):
    house = {"limits.maximum_payoff": "$3,000", "limits.proposition_maximum": "$5,000"}
    assert [figure(house, f"bet {amount} {bet}") for amount in (most, most + 1)] == [0, NO]


@pytest.mark.parametrize(
    ("line", "dice", "most"), [("pass", "4-5", 26), ("pass", "3-3", 25), ("dont pass", "4-5", 39)]
)
def test_odds_are_evened_up_past_the_limit(line, dice, most):
    house, hand = {"limits.odds": "5x", "limits.odds_even_up": True}, f"bet 5 {line}; roll {dice}"
    assert [figure(house, f"{hand}; bet {n} {line} odds") for n in (most, most + 1)] == [0, NO]


def test_a_free_lay_costs_nothing_stays_up_and_draws_no_warning():
    house = {"vig.lay": "free"}
    assert figure(house, "bet 40 lay 4", "cost") == 40
    assert left_up(house, "bet 40 lay 4; roll 3-4") == {"lay 4": 40}
    assert edge_warnings(house_of(house)) == []


def test_a_house_has_its_own_cheques():
    assert list(house_of("high-limit").rack.items())[:2] == [(500_000, "gray"), (100_000, "orange")]
    assert list(house_of("standard").rack) == [100_000, 50_000, 10_000, 2500, 500, 100]


@pytest.mark.parametrize(
    ("key", "value", "says"),
    [
        ("colors.thousand", "black", "cheques are both black"),
        ("colors.one", "plaid", "not a choice here"),
        ("limits.maximum_payoff", "$20", "The least aces is"),
        ("limits.maximum_payoff", "$0", "more than"),
        ("vig.lay_minimum_win", "$4,000", "The least lay"),
        ("rulings.cash_bets", "no", "not a choice here"),
    ],
)
def test_an_impossible_option_is_refused(key, value, says):
    with pytest.raises(HouseError, match=f"{key}: .*{says}"):
        house_of({key: value})


HOUSES = ("standard", "classic", "bar-two", "thirty-for-one", "crapless", "generous")
DESCRIBED = {
    "bet 10 dont pass; roll 1-1": (10, 10, 0, 10, None, 0),
    "bet 10 field; roll 1-1": (20, 20, 20, 20, 20, 30),
    "bet 10 field; roll 6-6": (30, 20, 30, 20, 20, 20),
    "bet 10 aces; roll 1-1": (300, None, 300, 290, 300, 330),
    "bet 10 twelve; roll 6-6": (300, None, 300, 290, 300, 330),
    "bet 10 hop 3-3; roll 3-3": (300, None, 300, 290, 300, 330),
    "bet 10 ace-deuce; roll 1-2": (150, None, 150, 140, 150, 160),
    "bet 10 yo; roll 5-6": (150, 150, 150, 140, 150, 160),
    "bet 10 hop 2-4; roll 4-2": (150, None, None, 140, 150, 160),
    "bet 10 any craps; roll 1-2": (70, 70, 70, 70, 70, 75),
    "bet 10 any seven; roll 1-6": (40, 40, 40, 40, 40, 45),
    "roll 2-3; bet 10 hard 4; roll 2-2": (70, 70, 70, 70, 70, 75),
    "roll 2-3; bet 10 hard 8; roll 4-4": (90, 90, 90, 90, 90, 95),
    "bet 10 hard 8; roll 1-6": (-10, -10, -10, 0, -10, 0),
    "roll 2-3; bet 50 buy 4; roll 2-2": (98, None, 100, 100, 98, 97),
    "bet 100 lay 4; roll 1-6": (50, None, 50, 50, None, 47),
    "roll 2-3; bet 13 place 4; roll 2-2": (23, 23, 23, 21, 23, 24),
    "bet 5 pass; roll 2-3; bet 7 pass odds; roll 2-3": (15, 15, 15, 15, 15, 16),
    "bet 6 place 6": (0, None, 0, 0, 0, 0),
    "bet 23 buy 8": (0, None, None, 0, 0, 0),
    "bet 4 horn": (0, None, 0, 0, 0, 0),
    "bet 5 world": (0, None, None, 0, 0, 0),
    "bet 5 put 4": (0, None, None, 0, 0, 0),
    "bet 11 place to lose 4": (0, None, None, 0, None, 0),
    "bet 1 fire": (0, None, None, None, None, None),
    "bet 1 all": (0, None, None, None, None, None),
    "roll 2-3; bet 27 across": (0, 0, 0, 0, 0, 0),
}


@pytest.mark.parametrize("hand", DESCRIBED)
def test_the_shipped_houses_are_as_described(hand):
    """None stands for a bet that the house refuses."""
    for house, net in zip(HOUSES, DESCRIBED[hand], strict=True):
        booking = hand.rpartition("; roll")[0] if hand.rsplit("; ")[-1][:4] == "roll" else hand
        assert figure(house, booking if net is None else hand) == (NO if net is None else net), (
            house
        )


@pytest.mark.parametrize(
    ("dice", "limits"), [("2-2", (30, 20, 20, 20, 20, 100)), ("4-4", (50, 20, 20, 25, 20, 100))]
)
def test_each_houses_odds_limit(dice, limits):
    for house, most in zip(HOUSES, limits, strict=True):
        assert figure(house, f"bet 10 pass; roll {dice}; bet {most} odds") == 0
        assert figure(house, f"bet 10 pass; roll {dice}; bet {most + 1} odds") == NO


def test_classic_as_printed_differs_from_classic_in_two_prices():
    assert set(SHIPPED) == {*HOUSES, "classic-as-printed", "high-limit"}
    assert offered(shipped_house("classic-as-printed")) == offered(shipped_house("classic"))
    hand = "bet 2 any craps; bet 3 any seven; roll "
    assert [figure("classic-as-printed", hand + dice) for dice in ("1-2", "1-6")] == [13, 13]
