"""A round of the course uses only the bets and the words that its lessons have come to."""

import re
from random import Random

import pytest

from drills.catalogue import CATALOGUE, UNITS, mixed
from drills.lessons.syllabus import deal_lesson, lesson_plan, units_for
from tests.drills.dealt import HOUSES, STANDARD, deal
from trainer.craps.house.finding import SHIPPED
from trainer.craps.replay import replay
from trainer.craps.spots import Kind
from trainer.quiz.drill import TIERS, Deal

BETS_TAUGHT = {
    "first-hand": {Kind.PASS},
    "line": {Kind.DONT_PASS, Kind.FIELD},
    "odds": {Kind.PASS_ODDS},
    "laying": {Kind.DONT_PASS_ODDS},
    "come": {Kind.COME, Kind.DONT_COME, Kind.COME_ODDS, Kind.DONT_COME_ODDS},
    "place": {Kind.PLACE},
    "vig": {Kind.BUY, Kind.LAY},
    "centre": {Kind.HARDWAY, Kind.PROPOSITION},
    "split": {Kind.SPLIT},
    "rare": {Kind.BIG, Kind.PUT, Kind.PLACE_TO_LOSE, Kind.FIRE, Kind.BONUS},
}
# The names of bets, and then every word that a lesson marks as new but for plain English.
NAMES = ("pass", "field", "don't come", "come bet", "inside", "outside", "across", "horn", "world")
PLAIN_ENGLISH = {"to", "for", "take", "off", "change", "put"}


def said_in(question):
    """Without its slips: only someone who knows a later bet can pay at its price."""
    choices = (choice.label for choice in question.choices)
    parts = (question.situation, question.talk, question.prompt, question.key, *question.working)
    return " ".join((*parts, *choices)).lower()


def has(words, text):
    return words in text and re.search(rf"(?<![\w-]){re.escape(words)}s?(?![\w-])", text)


def taught_in(unit, house):
    return " ".join(card.teaching.text for card in deal_lesson(lesson_plan(unit), house))


def form_of(question):
    """Tell questions apart by what they want: the figure or decision, and who hands it over."""
    drops = isinstance(question.answer, int) and question.answer < 0
    return "pay" if question.asks == "net" else question.asks, drops


def bets_in(question, house):
    tables = (action.table for action in replay(house, question.steps))
    return {bet.kind for each in (question.scene, *tables) for bet in each.bets}


@pytest.mark.parametrize("name", ["standard", "bar-two", "crapless"])
def test_every_unit_and_tier_asks_only_what_has_been_taught(name):
    house, bets, read, early = HOUSES[name], set(), "", set()
    units = units_for(house)
    marked = re.findall(r"\*(.+?)\*", " ".join(taught_in(unit, house) for unit in units).lower())
    for unit in units.values():
        bets |= BETS_TAUGHT.get(unit.name, set())
        read += taught_in(unit.name, house).lower().replace("*", "")
        to_come = {word for word in {*marked, *NAMES} - PLAIN_ENGLISH if not has(word, read)}
        for drill in unit.drills:
            for question in deal(drill.name, house, 6 * len(TIERS)):
                early |= {(drill.name, bet) for bet in bets_in(question, house) - bets}
                said = said_in(question)
                early |= {(drill.name, word) for word in to_come if has(word, said)}
    assert not early


@pytest.mark.parametrize("name", SHIPPED)
def test_every_form_of_easy_question_is_met_on_a_card_first(name):
    house, met, unmet = HOUSES[name], set(), set()
    for unit in units_for(house).values():
        met |= set(map(form_of, deal_lesson(lesson_plan(unit.name), house)))
        for drill in unit.drills:
            easy = (drill.ask(Deal(house, Random(seed))) for seed in range(8))
            unmet |= {(drill.name, form) for form in set(map(form_of, easy)) - met}
    assert not unmet


def test_rare_bets_are_mixed_in_only_on_request():
    left_out = {drill.name for drill in set(mixed(STANDARD, rare_bets=True)) - set(mixed(STANDARD))}
    assert left_out == {"put", "place-to-lose", "big-6-8", "side-bets"}
    assert set(units_for(STANDARD)) - set(units_for(STANDARD, rare_bets=False)) == {"rare"}


def test_no_unit_is_a_long_list():
    assert sum(len(unit.drills) for unit in UNITS) == len(CATALOGUE)
    assert max(len(unit.drills) for unit in UNITS) <= 7
