from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from drills.families.new_house import DRILLS
from drills.families.rulings import INCIDENTS
from drills.rule_change import deal_check, examples, has_a_check
from trainer.craps.dice import rolls_of
from trainer.craps.gifts import settle_gift
from trainer.craps.house.diff import HouseDiff, NewRule
from trainer.craps.house.file import HouseError, edited
from trainer.craps.house.finding import shipped_house
from trainer.craps.house.keys import KEYS
from trainer.craps.house.limits import maximum_bet, maximum_odds, minimum_bet
from trainer.craps.house.offers import offers
from trainer.craps.house.values import PAIRS
from trainer.craps.replay import replay
from trainer.craps.settle import settle
from trainer.craps.spots import SPOTS
from trainer.craps.vig import vig_up_front
from trainer.errors import RefusedError
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.grading import grade
from trainer.quiz.plan import Plan

OLD = shipped_house("standard")


@pytest.mark.parametrize(
    ("key", "value", "worked"),
    [
        ("field.twelve", "2 to 1", "$25 field, on a roll of 12, now pays $50, not $75"),
        (
            "propositions.yo",
            "15 for 1",
            "$25 yo, on a roll of 11, now pays $350, not $375",
        ),
        (
            "come_out.hardways",
            "off",
            "$25 hard 4, on a roll of 4 (2-2) on the come-out, now has no action; "
            "it used to pay $175",
        ),
    ],
)
def test_the_notice_is_worked_on_a_round_bet(key, value, worked):
    found = examples(OLD, edited(OLD, {key: value}))
    assert worked in [f"{each.bet}, {each.outcome}" for each in found]


def test_the_check_asks_every_change_and_nothing_else():
    changes = {"field.twelve": "2 to 1", "hardways.six_and_eight": "8 to 1"}
    for seed in range(5):
        check = deal_check(Plan(known_house=OLD), edited(OLD, changes), Random(seed))
        asked = [(q.scene.bets[0], q.scene.roll, q.answer) for q in check]
        paid = {(bet.kind, due / bet.amount) for bet, _, due in asked}
        assert paid == {("field", 2), ("hard", 8)}
        assert all(roll.total == 12 for bet, roll, _ in asked if bet.name == "field")
        assert len({question.identity for question in check}) == 5


def test_the_notice_names_no_point_that_the_house_lacks():
    rules = HouseDiff(OLD, edited(OLD, {"limits.odds": "10x"})).rules
    assert [(rule.label, rule.before) for rule in rules] == [
        ("Odds limit 4 and 10", "3x"),
        ("Odds limit 5 and 9", "4x"),
        ("Odds limit 6 and 8", "5x"),
    ]


def test_a_change_that_moves_no_figure_has_a_notice_and_no_check():
    new = edited(OLD, {"colors.one": "blue", "colors.twenty_five_cents": "white"})
    assert NewRule("colors.one", "blue", "white") in HouseDiff(OLD, new).rules
    assert (examples(OLD, new), has_a_check(OLD, new)) == ((), False)


UP_FRONT = edited(OLD, {"vig.buy": "up front"})
CRAPLESS = shipped_house("crapless")


def asked(old, changes, seed=0):
    return deal_check(Plan(known_house=old), edited(old, changes), Random(seed))


@pytest.mark.parametrize(
    ("changes", "vig"),
    [
        ({"vig.rate": "4%"}, lambda bet: max(1, bet * 4 // 100)),
        ({"vig.rounding": "round up"}, lambda bet: -(-bet // 20)),
        ({"vig.minimum": "$2"}, lambda bet: max(2, bet // 20)),
        ({"vig.buy.4/10": "free"}, lambda bet: 0),
    ],
)
def test_a_new_vig_up_front_is_asked_as_what_the_player_hands_in(changes, vig):
    check = asked(edited(UP_FRONT, {"vig.lay": "not offered"}), changes)
    assert len(check) == 5
    for question in check:
        bet = question.scene.bets[0].amount // 100
        assert question.answer == 100 * (bet + vig(bet))
        assert grade(question, str(bet + max(1, bet // 20))).slip.name == "Another house's price"


def test_pooling_is_asked_on_the_4_and_10_together():
    check = asked(UP_FRONT, {"vig.pool_4_and_10": True})
    assert check
    for question in check:
        four, ten = (bet.amount // 100 for bet in question.scene.bets)
        assert question.answer == 100 * max(1, (four + ten) // 20) != 200 * max(1, four // 20)


def test_a_new_fire_pay_is_asked():
    check = asked(OLD, {"side_bets.fire_three_points": "6 to 1"})
    assert {(len(q.scene.hand.points_made), q.answer / q.scene.bets[0].amount) for q in check} == {
        (3, 6)
    }


def test_a_withdrawn_bet_is_no_bet():
    check = asked(OLD, {"line.put": False})
    assert {(q.answer.label, "put" in q.prompt) for q in check} == {("No bet", True)}


def test_a_toke_that_stays_up_drops_only_its_winnings():
    old = edited(OLD, {"place.pays": "not offered"})
    price = {"hard 4": 7, "hard 6": 9, "hard 8": 9, "hard 10": 7, "yo": 15, "ace-deuce": 15}
    price |= {"aces": 30, "twelve": 30, "any craps": 7, "any seven": 4, "field": 2}
    check = asked(old, {"tokes.winner": "stays up"})
    assert check
    for question in check:
        [gift] = question.scene.gifts
        assert question.answer == gift.bet.amount * price[gift.bet.name]


def test_a_house_that_keeps_its_name_has_old_rules_and_is_no_other_house():
    question = asked(OLD, {"field.twelve": "2 to 1"})[0]
    old_pay = 3 * question.scene.bets[0].amount // 100
    assert question.working[-1] == f"Under the old rules, this pays ${old_pay}"
    assert grade(question, str(old_pay)).slip.says == f"${old_pay} is the pay under the old rules."


def test_a_new_order_of_pays_is_asked():
    [question] = asked(OLD, {"order.come": "base to stick"})
    assert question.prompt == "Which way do you pay come bets?"
    assert question.answer.label == "Base to stick"


def one_change_to_each_setting():
    """Each choice of every key, or a few other figures, on a house where the key has a say."""
    for name, about in KEYS.items():
        for key in [f"{name}.{pair}" for pair in PAIRS[::2]] if about.by_pair else [name]:
            yield pytest.param(key, about.choices, id=key)


FIGURES = (True, False, "13 to 2", "not offered", "$25", "$3,000", "7x", "4%")
# What another key has to be before this one can change, or can matter.
FIRST = {
    "talk.winnings_unit": {"talk.unit": "$25 or $30"},
    "vig.pool_4_and_10": {"vig.buy": "up front"},
    "limits.odds_even_up": {"limits.odds": "5x"},
    "line.crapless": {"line.barred": "none", "limits.odds": "2x"},
}


def changes_to(key, choices):
    old = edited(CRAPLESS if key.endswith(PAIRS[:2]) else OLD, FIRST.get(key, {}))
    for value in choices or FIGURES:
        with suppress(HouseError):
            if (new := edited(old, {key: value})).identity != old.identity:
                yield old, new


def at_the_table(house, question):
    """Work a question's answer under any house, from its bets and the engine alone."""
    scene, given = question.scene, question.givens
    if question.asks == "ruling":
        if given[0] in SPOTS:
            rolls = [f"roll {rolls_of(scene.hand.point)[0]}"] if scene.hand.point else []
            call = f"bet {minimum_bet(house, SPOTS[given[0]]) // 100} {given[0]}"
            *_, last = replay(house, [*rolls, call])
            return "No bet" if isinstance(last, RefusedError) else "Book it"
        incidents = {each.name: each for each in INCIDENTS}
        if incident := incidents.get(given[0]):
            way = incident.right_way(house)
            return None if way is None else incident.ways[way]
        return (rule := house.setting(given[0])) and rule[0].upper() + rule[1:]
    if question.asks == "limit":
        return {"least": minimum_bet, "most": maximum_bet}[given[1]](house, SPOTS[given[0]])
    if question.asks == "toke":
        return settle_gift(house, scene.gifts[0], scene.roll, scene.hand).handed_over
    bets = [bet for bet in scene.bets if bet.tag in scene.spotlight] or scene.bets
    if question.asks == "most odds":
        return maximum_odds(house, SPOTS[f"{bets[0].name} odds"], bets[0].amount, scene.hand.point)
    if question.asks in ("cost", "vig on both"):
        return vig_up_front(house, bets) + (bets[0].amount if question.asks == "cost" else 0)
    [bet] = bets
    if not offers(house, bet.spot) or scene.hand.number_of(bet.spot) not in (None, *house.points):
        return None
    net = settle(house, bet, scene.roll, scene.hand).net
    return net if net > 0 else "Loses" if net else "No action"


@pytest.mark.parametrize(("key", "choices"), list(one_change_to_each_setting()))
def test_any_setting_is_told_in_words_and_asked_where_it_moves_an_answer(key, choices):
    pairs = list(islice(changes_to(key, choices), 2))
    assert pairs
    for old, new in pairs:
        [rule] = [each for each in HouseDiff(old, new).rules if each.key == key]
        assert rule.now != rule.before
        check = deal_check(Plan(known_house=old), new, Random(1))
        assert bool(check) != key.startswith("colors.")
        drilled = [
            DRILLS[0].ask(Deal(new, Random(tier), tier, known_house=old))
            for tier in (TIERS if check else ())
        ]
        for question in check + drilled:
            answer = getattr(question.answer, "label", question.answer)
            assert answer == at_the_table(new, question) != at_the_table(old, question)
