import re

import pytest

from drills.catalogue import UNITS
from drills.lessons.syllabus import lesson, units_for
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.house.offers import offers
from trainer.craps.house.rules import House
from trainer.craps.replay import play
from trainer.craps.table import Table


def part(house, unit, heading):
    return next(each for each in lesson(unit, shipped_house(house)) if each.heading == heading)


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


@pytest.mark.parametrize("name", HOUSES)
def test_every_lesson_is_whole_and_shows_only_the_houses_own_bets(name):
    house = HOUSES[name]
    for unit in units_for(house):
        parts = lesson(unit, house)
        assert any(each.example or each.rows for each in parts), unit
        for each in parts:
            assert each.text.count("*") % 2 == 0
            assert not re.search(r"None|[{}<>]|  ", each.text)
            assert len(each.rows) != 1, f"{each.heading} has headings and no rows"
            scene = each.example.scene if each.example else each.scene
            assert all(offers(house, bet.spot) for bet in (scene.bets if scene else ()))


@pytest.mark.parametrize("name", SHIPPED)
def test_worked_examples_are_legal_hands_that_come_to_their_figure(name):
    house = HOUSES[name]
    examples = [each.example for unit in units_for(house) for each in lesson(unit, house)]
    hands = [each for each in examples if each and each.asks in ("net", "cost", "vig")]
    assert len(hands) >= 6
    for example in hands:
        table = Table(house)
        for step in example.steps:
            action = play(table, step)
            table = action.table
        assert getattr(action, example.asks) == example.answer


def test_the_standard_house_has_every_unit_and_others_drop_what_they_do_not_deal():
    every = [unit.name for unit in UNITS]
    assert list(units_for(HOUSES["standard"])) == every
    assert set(every) - set(units_for(HOUSES["crapless"])) == {"laying"}
    assert set(every) - set(units_for(HOUSES["classic"])) == {"vig", "split"}


@pytest.mark.parametrize(
    ("house", "unit", "heading", "row"),
    [
        ("standard", "odds", "A second bet behind the first", ("5 or 9", "3 to 2", "$2 wins $3")),
        ("crapless", "odds", "A second bet behind the first", ("2 or 12", "6 to 1", "$1 wins $6")),
        ("standard", "odds", "How much a player may take", ("6 or 8", "5", "$25")),
        ("thirty-for-one", "odds", "How much a player may take", ("6 or 8", "2.5", "$12")),
        ("standard", "laying", "The most that can be laid", ("5 or 9", "4", "$30")),
        ("standard", "place", "A number against the 7", ("6 or 8", "7 to 6", "$6 wins $7")),
        ("crapless", "place", "A number against the 7", ("3 or 11", "11 to 4", "$4 wins $11")),
        ("standard", "presses", "Spreads", ("Inside", "5, 6, 8 and 9", "$22")),
        ("bar-two", "vig", "Buy bets", ("4 or 10", "2 to 1", "up front")),
        ("generous", "centre", "Hardways", ("Hard 6 or 8", "9.5 to 1", "$2 wins $19")),
        ("standard", "split", "The horn", ("$4 horn", "2 or 12", "$27")),
        ("thirty-for-one", "split", "The horn", ("$4 horn", "2 or 12", "$26")),
        ("standard", "split", "Horn high", ("$5 horn high twelve", "12", "$57")),
        ("standard", "split", "The world", ("", "7", "a push")),
    ],
)
def test_tables_hold_the_houses_figures(house, unit, heading, row):
    assert row in part(house, unit, heading).rows


@pytest.mark.parametrize(
    ("house", "unit", "heading", "words"),
    [
        ("standard", "line", "The pass line", "wins on 7 or 11. It loses on 2, 3 or 12"),
        ("crapless", "line", "The pass line", "wins on 7. This house is *crapless*"),
        ("standard", "line", "Don't pass", "wins on 2 or 3 and loses on 7 or 11"),
        ("bar-two", "line", "Don't pass", "*bars* the 2:"),
        ("generous", "line", "The field", "a 2 pays 3 to 1 and a 12 pays 2 to 1"),
        ("generous", "odds", "A second bet behind the first", "rounded up"),
        ("thirty-for-one", "place", "Proper amounts", "the rest at even money"),
        ("thirty-for-one", "centre", "Hardways", "hardways are off on a come-out"),
        ("standard", "centre", "Hardways", "hardways work on a come-out"),
    ],
)
def test_the_words_follow_the_houses_rules(house, unit, heading, words):
    assert words in part(house, unit, heading).text


def test_presses_are_taught_in_the_unit_that_their_drill_asks_for():
    assert "adds $25 or $30." in part("high-limit", "presses", "Pressing a winner").text
    assert "In this house" not in part("standard", "presses", "Pressing a winner").text
