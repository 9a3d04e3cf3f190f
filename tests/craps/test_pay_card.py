"""The pay card, and what differs between two of them."""

from fractions import Fraction
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.craps.hands import house_of
from tests.craps.house.test_options import OPTIONS
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.finding import SHIPPED
from trainer.craps.house.offers import offered
from trainer.craps.pay_card import differences, pay_card
from trainer.reports.pay_card import pay_card_pdf


def lines_of(house):
    return {line.label: line for lines in pay_card(house_of(house)).values() for line in lines}


@pytest.mark.parametrize(
    ("house", "label", "pays", "aside"),
    [
        ("standard", "Take on 5 and 9", "3 to 2", ""),
        ("standard", "Odds limit", "3-4-5x", "on 4/10, 5/9, 6/8"),
        ("crapless", "Odds limit", "2x", ""),
        ("standard", "Horn high yo", "$27 on 11, $26 on 2/12, $11 on 3", "per $5"),
        ("standard", "World", "$26 on 2/12, $11 on 3/11, push on 7", "per $5"),
        ("generous", "C&E", "$30 on 11, $13 on 2/3/12", "per $4"),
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
    assert lines_of("classic")["Field"].edge == Fraction(1, 18)


def compared(first, second, **options):
    found = differences(HouseDiff(house_of(first), house_of(second)), **options)
    return [(each.label, each.first.in_words, each.second.in_words) for each in found]


def test_only_what_pays_differently_is_a_difference():
    assert compared("classic", "classic-as-printed", with_edges=False) == [
        ("Any craps", "8 for 1", "8 to 1"),
        ("Any seven", "5 for 1", "5 to 1"),
    ]
    assert not compared("standard", {"propositions.any_craps": "8 for 1"})


def test_the_edges_and_split_bets_that_a_price_moves_follow_it():
    assert compared("standard", {"field.twelve": "2 to 1"}) == [
        ("Field on the 12", "3 to 1", "2 to 1"),
        ("Field", "2.78%", "5.56%"),
    ]
    assert ("Hi-lo", "$29 on 2/12", "$29 on 12, $28 on 2") in compared(
        "standard", {"propositions.aces": "29 to 1"}
    )


def test_a_rule_left_at_its_default_is_named_and_not_called_not_offered():
    changes = {"tokes.winner": "stays up", "order.come": "base to stick", "talk.unit": "$5 or $6"}
    assert compared("standard", changes) == [
        ("A winning dealers' bet", "comes down", "stays up"),
        ("Pay come bets", "stick to base", "base to stick"),
        ("“A unit”", "not set", "$5 or $6"),
    ]


def test_cheque_colors_are_on_the_card_and_compared():
    orange = {"colors.thousand": "orange"}
    assert lines_of(orange)["Cheques"].in_words == (
        "$1 white, $5 red, $25 green, $100 black, $500 purple, $1,000 orange"
    )
    assert compared("standard", orange) == [("$1,000 cheque", "yellow", "orange")]


@pytest.mark.parametrize("name", SHIPPED)
def test_the_printed_card_is_one_page_with_every_line(name):
    [page] = PdfReader(BytesIO(pay_card_pdf(house_of(name)))).pages
    printed = page.extract_text()
    for line in lines_of(name).values():
        assert line.label in printed
        assert line.in_words in printed
    assert printed.count("meant?") == (2 if name == "classic-as-printed" else 0)


def test_every_setting_shows_on_the_card_even_without_its_edges(monkeypatch):
    monkeypatch.setattr("trainer.craps.pay_card.edges", lambda house: dict.fromkeys(offered(house)))
    uncached = pay_card.__wrapped__
    standard = uncached(house_of("standard"))
    for key, value, *_ in OPTIONS:
        assert uncached(house_of({key: value})) != standard, key
