import re

import pytest

from drills.catalogue import UNITS
from drills.lessons.syllabus import deal_lesson, lesson_plan, look_up, units_for
from drills.situation import flat_and_odds
from trainer.craps.decide import Outcome
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.house.limits import maximum_odds, minimum_bet
from trainer.craps.house.offers import offers
from trainer.craps.house.rules import House
from trainer.craps.settle import settle
from trainer.quiz.answers.amount import Amount
from trainer.quiz.choices import LOSES, NO_ACTION
from trainer.quiz.grading import grade
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.run import Run
from trainer.quiz.scene import Scene
from trainer.school.practice.deliveries import MOST_IN_A_BATCH
from trainer.school.storage.codec import question_from, question_text
from trainer.ui.pad.cards import sheet_of


def cards(unit, house):
    return deal_lesson(lesson_plan(unit), house)


def told(house, unit):
    return " ".join(each.teaching.text for each in cards(unit, HOUSES[house]))


def changed(**sections):
    rules = shipped_house("standard").model_dump()
    return House.model_validate(rules | {name: rules[name] | new for name, new in sections.items()})


SCHOOLS_OWN = {
    "quarters": changed(cheques={"smallest": "25c"}, limits={"minimum": "$100"}),
    "no place bets": changed(place={"pays": "none", "big_6_and_8": "none"}),
    "a few of each": changed(
        place={"pays": {"6/8": "7 to 6"}, "to_lose": "none"},
        vig={"buy": "none"},
        hardways={"four_and_ten": "none"},
        propositions={"aces": "none", "hard_hop": "none"},
        side_bets={"fire_four_points": "none", "all": "none"},
    ),
}
HOUSES = {name: shipped_house(name) for name in SHIPPED} | SCHOOLS_OWN


def every_card(house):
    return [each for unit in units_for(house) for each in cards(unit, house)]


@pytest.mark.parametrize("name", HOUSES)
def test_every_card_is_short_and_shows_the_houses_own_bets(name):
    house = HOUSES[name]
    for card in every_card(house):
        text, scene = card.teaching.text, card.scene
        assert len(re.findall(r"[.?!]”?(?: [A-Z*“$0-9]|$)", text)) in (1, 2, 3), text
        assert len(text.replace("*", "")) <= 240, text
        assert len(card.teaching.lines) <= 3, text
        assert text.count("*") % 2 == 0, text
        assert not re.search(r"None|[{}<>]|  ", text), text
        assert scene != Scene(), text
        assert all(offers(house, bet.spot) for bet in scene.bets), text
        assert question_from(question_text(card)) == card


@pytest.mark.parametrize("name", HOUSES)
def test_every_unit_has_cards_and_tables_to_look_up(name):
    house = HOUSES[name]
    for unit in units_for(house):
        assert 1 <= len(cards(unit, house)) <= MOST_IN_A_BATCH, unit
        assert look_up(unit, house), unit
        for table in look_up(unit, house):
            assert len(table.rows) > 1, f"{table.heading} has headings and no rows"
            assert len(set(map(len, table.rows))) == 1, table.heading


@pytest.mark.parametrize("name", HOUSES)
def test_the_engine_confirms_every_pay_loser_and_puck_and_the_device_is_told(name):
    house = HOUSES[name]
    run, checked = Run(0, Plan(Mode.LESSON), house, seed=0), set()
    for card in every_card(house):
        scene, text = card.scene, card.teaching.text
        marked = sheet_of(run, card)["foreseen"][card.kind.typed(card.answer)]
        assert marked["verdict"]["right"], text
        if not scene.roll:
            continue
        settled = {bet.tag: settle(house, bet, scene.roll, scene.hand) for bet in scene.dealers_own}
        if card.asks in ("pay", "net") and card.kind == Amount() and LOSES in card.choices:
            net = sum(settled[tag].net for tag in scene.spotlight or settled)
            assert card.answer == (net if net > 0 else LOSES if net else NO_ACTION), text
        elif card.asks == "losers":
            lost = {tag for tag, each in settled.items() if each.outcome is Outcome.LOSE}
            assert set(card.answer) == lost, text
        elif card.kind.name == "puck":
            point = scene.hand.after(scene.roll, house.points).point
            assert grade(card, str(point or "Puck off")).right, text
        checked.add(card.asks)
    assert checked >= {"pay", "losers", "puck"}


@pytest.mark.parametrize("name", SHIPPED)
def test_a_cards_bets_are_within_the_limits_and_its_working_leaves_the_answer_out(name):
    house = HOUSES[name]
    for card in every_card(house):
        text, bets, hand = card.teaching.text, card.scene.bets, card.scene.hand
        assert all(bet.amount >= minimum_bet(house, bet.spot) for bet in bets), text
        if pair := flat_and_odds(bets):
            flat, odds = pair
            most = maximum_odds(house, odds.spot, flat.amount, hand.number_of(odds.spot))
            assert odds.amount <= most, text
        if isinstance(card.answer, int):
            given = re.findall(r": \$?([\d,]+)(?:\.|$)", " ".join(card.teaching.lines))
            assert f"{card.answer // 100:,}" not in given[-1:], text


@pytest.mark.parametrize("name", SHIPPED)
def test_the_first_hand_shows_each_thing_before_it_names_it(name):
    hand = cards("first-hand", HOUSES[name])

    def named(word):
        return next(at for at, card in enumerate(hand) if word in card.teaching.text + card.prompt)

    def seen(happens):
        rolled = ((at, card.scene) for at, card in enumerate(hand) if card.scene.roll)
        return next(at for at, scene in rolled if happens(scene.hand.point, scene.roll.total))

    assert seen(lambda point, total: not point and total == 7) < named("come-out")
    assert seen(lambda point, total: not point and total == 6) < min(named("point"), named("puck"))
    assert seen(lambda point, total: point and total == 7) < named("seven-out")
    assert {bet.name for card in hand for bet in card.scene.bets} == {"pass"}
    assert {card.asks for card in hand} >= {"pay", "losers", "puck", "next"}


def test_the_standard_house_has_every_unit_and_others_drop_what_they_do_not_deal():
    every = [unit.name for unit in UNITS]
    assert list(units_for(HOUSES["standard"])) == every
    assert set(every) - set(units_for(HOUSES["crapless"])) == {"laying"}
    assert set(every) - set(units_for(HOUSES["classic"])) == {"vig", "split"}


@pytest.mark.parametrize(
    ("house", "unit", "row"),
    [
        ("standard", "first-hand", ("Come-out: 2, 3 or 12", "loses")),
        ("crapless", "first-hand", ("Come-out: 7", "wins")),
        ("standard", "cheques", ("6 or 8", "5")),
        ("bar-two", "line", ("Come-out: 2", "is a push")),
        ("standard", "odds", ("5 or 9", "3 to 2", "$2 wins $3")),
        ("crapless", "odds", ("2 or 12", "6 to 1", "$1 wins $6")),
        ("standard", "odds", ("6 or 8", "5", "$25")),
        ("thirty-for-one", "odds", ("6 or 8", "2.5", "$12")),
        ("standard", "laying", ("5 or 9", "4", "$30")),
        ("standard", "place", ("6 or 8", "7 to 6", "$6 wins $7")),
        ("crapless", "place", ("3 or 11", "11 to 4", "$4 wins $11")),
        ("standard", "presses", ("Inside", "5, 6, 8 and 9", "$22")),
        ("bar-two", "vig", ("4 or 10", "2 to 1", "up front")),
        ("generous", "centre", ("Hard 6 or 8", "9.5 to 1", "$2 wins $19")),
        ("standard", "split", ("$4 horn", "2 or 12", "$27")),
        ("thirty-for-one", "split", ("$4 horn", "2 or 12", "$26")),
        ("standard", "split", ("$5 horn high twelve", "12", "$57")),
        ("standard", "split", ("", "7", "a push")),
    ],
)
def test_tables_hold_the_houses_figures(house, unit, row):
    assert any(row in table.rows for table in look_up(unit, HOUSES[house]))


@pytest.mark.parametrize(
    ("house", "unit", "words"),
    [
        ("standard", "first-hand", "wins on 7 or 11."),
        ("standard", "first-hand", "2, 3 or 12 is called *craps*"),
        ("crapless", "first-hand", "wins on 7."),
        ("standard", "line", "wins on 2 or 3, and loses on 7 or 11"),
        ("bar-two", "line", "*bars* the 2:"),
        ("generous", "line", "a 2 pays 3 to 1, and a 12 pays 2 to 1"),
        ("generous", "odds", "rounded up"),
        ("thirty-for-one", "place", "the rest at even money"),
        ("thirty-for-one", "centre", "On a come-out a hardway is off"),
        ("standard", "centre", "On a come-out a hardway works"),
        ("high-limit", "presses", "adds $25 or $30"),
        ("standard", "presses", "“Pays 14, drop me 1, go to 25”"),
        ("crapless", "odds", "6 to 1 on a 2 or 12, and 3 to 1 on a 3 or 11"),
        ("standard", "vig", "due *on the win*"),
        ("thirty-for-one", "vig", "one vig on the two together"),
        ("thirty-for-one", "centre", "or 12 pays 29 to 1"),
    ],
)
def test_the_words_follow_the_houses_rules(house, unit, words):
    assert words in told(house, unit)
