from itertools import product

import pytest

from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.finding import shipped_house
from trainer.craps.house.rack_card import QUESTIONS, answered, answers_of

STANDARD = shipped_house("standard")


def test_a_rack_card_is_read_by_meaning_so_30_for_1_is_29_to_1():
    assert list(answers_of(shipped_house("thirty-for-one")).values()) == [
        "2x, 2.5x on 6, 8",
        "Bars the 12",
        "$5",
        "$5,000",
        "Both pay double",
        "On buys and lays",
        "29 to 1, or 30 for 1",
        "14 to 1, or 15 for 1",
    ]


@pytest.mark.parametrize("name", ["standard", "classic", "crapless", "thirty-for-one"])
def test_any_answer_can_be_given_of_any_house_and_moves_no_other(name):
    house = shipped_house(name)
    had = answers_of(house)
    assert answered(house, had) == house
    for question, answers in QUESTIONS.items():
        for words in answers:
            wanted = had | {question: words}
            found = answers_of(answered(house, wanted))
            if found["The don't pass line"] == "None: crapless":  # with no lays, two answers agree
                wanted["Vig is paid up front"] = found["Vig is paid up front"]
            assert found == wanted


def test_every_minimum_goes_with_every_maximum():
    for least, most in product(QUESTIONS["Table minimum"], QUESTIONS["Table maximum"]):
        wanted = answers_of(STANDARD) | {"Table minimum": least, "Table maximum": most}
        assert answers_of(answered(STANDARD, wanted)) == wanted


def test_an_answer_changes_its_own_rules_and_the_hop_that_pays_alike():
    wanted = answers_of(STANDARD) | {"A bet on 2 or 12 pays": "29 to 1, or 30 for 1"}
    assert HouseDiff(STANDARD, answered(STANDARD, wanted)).settings == {
        f"propositions.{bet}": "29 to 1" for bet in ("aces", "twelve", "hard_hop")
    }


def test_a_crapless_card_makes_the_crapless_game():
    crapless = shipped_house("crapless")
    left = HouseDiff(answered(STANDARD, answers_of(crapless)), crapless).rules
    assert {rule.key.partition(".")[0] for rule in left} == {"side_bets"}
