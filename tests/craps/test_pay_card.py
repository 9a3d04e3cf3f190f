"""The pay card, and what differs between two of them."""

from fractions import Fraction

import pytest

from tests.craps.hands import house_of
from tests.craps.test_house_options import OPTIONS
from trainer.craps.pay_card import differences, pay_card


def lines_of(house):
    return {line.label: line for lines in pay_card(house_of(house)).values() for line in lines}


@pytest.mark.parametrize(
    ("house", "label", "pays", "aside"),
    [
        ("standard", "Take on 5 and 9", "3 to 2", "up to 4x"),
        ("standard", "Horn high yo", "$5 pays", "$27 on 11, $26 on 2/12, $11 on 3"),
        ("standard", "World", "$5 pays", "$26 on 2/12, $11 on 3/11, push on 7"),
        ("generous", "C&E", "$4 pays", "$30 on 11, $13 on 2/3/12"),
        ("bar-two", "Don't pass, don't come", "even money", "bar the 2"),
        ("bar-two", "Buy 6 and 8", "6 to 5", "vig up front; $24 minimum"),
        ("thirty-for-one", "Twelve (12)", "30 for 1", "the same as 29 to 1"),
        ("thirty-for-one", "Hardways on the come-out", "off", ""),
        ("crapless", "Place 3 and 11", "11 to 4", ""),
    ],
)
def test_a_line_of_the_card(house, label, pays, aside):
    line = lines_of(house)[label]
    assert (line.in_words, line.aside) == (pays, aside)


def test_the_card_shows_only_what_the_house_offers():
    assert not [label for label in lines_of("classic") if label.startswith(("Buy", "Vig", "Horn"))]
    assert not [label for label in lines_of("crapless") if label.startswith(("Don't", "Lay"))]
    assert lines_of("classic")["Field 3, 4, 9, 10, 11"].edge == Fraction(1, 18)


def test_only_what_pays_differently_is_a_difference():
    found = differences(house_of("classic"), house_of("classic-as-printed"))
    assert [each.label for each in found] == ["Any craps", "Any seven"]
    assert not differences(house_of("standard"), house_of({"propositions.any_craps": "8 for 1"}))


def test_no_change_of_a_setting_is_missed_by_a_comparison():
    changes = {(key, tuple(v) if isinstance(v, list) else v) for key, v, *_ in OPTIONS}
    for key, value in sorted(changes, key=str):
        assert differences(house_of("standard"), house_of({key: value})), key
