"""The drills of table talk. The expected figures are worked out by a model, not by the engine."""

import re
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from drills.making.booking import booking_question
from drills.making.changing import change_question
from drills.making.play import Play
from drills.making.requests import CENTER_CALLS, NUMBER_CALLS, Said, about_a_winner, say
from tests.drills.dealt import HOUSES, STANDARD, TALK, deal
from trainer.craps.dice import read_roll, throw
from trainer.craps.house.file import edited
from trainer.craps.replay import play, replay
from trainer.craps.spots import CENTER_BETS
from trainer.craps.table import Table
from trainer.craps.talk.grammar.utterance import read
from trainer.craps.talk.hearing import hear
from trainer.craps.talk.requests import Utterance
from trainer.craps.talk.turn import NUMBER_BETS, PlayersTurn
from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.choices import NO_BET
from trainer.quiz.drill import Deal
from trainer.quiz.grading import grade
from trainer.school.storage.codec import question_from, question_text

in_every_house = pytest.mark.parametrize("name", HOUSES)


@cache
def sample(name):
    drills = [each for each in (*TALK, "maximum-payoff") if CATALOGUE[each].offered(HOUSES[name])]
    return [question for drill in drills for question in deal(drill, HOUSES[name], 9)]


def played(house, hand):
    hand_so_far = Play.coming_out(Deal(HOUSES[house], Random(1)))
    for step in hand:
        hand_so_far = hand_so_far.then(step)
    return hand_so_far


def said_at(table, words):
    return Said(words, read(words), hear(table, read(words)))


def booking(house, words):
    table = played(house, ["roll 6-2"]).table
    return booking_question(table, said_at(table, words))


def pressing(house, bets, roll, words):
    before = played(house, ["roll 6-4", *(f"bet {bet}" for bet in bets.split(", "))])
    winner, after = before.table.bets[0], before.then(f"roll {roll}").table
    return change_question(
        before.ask_pay(read_roll(roll), winner.name), winner, said_at(after, words)
    )


def rows_of(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def named(question, typed):
    verdict = grade(question, typed)
    assert not verdict.right
    return verdict.slip and verdict.slip.id


BOOKINGS = """
standard | 52 across out of 100 | 10;10;12;;10;10;48 | 10;10;12;12;10;10;36 | point-not-left-out
standard | 52 across out of 100 | 10;10;12;0;10;10;48 | No bet | refused-a-good-bet
standard | 32 inside out of 50 | ;10;12;;10;;18 | ;10;12;;10;;32 | bet-for-the-change
standard | 32 inside out of 50 | ;10;12;;10;;18 | ;10;12;;10;;28 | change-miscounted
bar-two | 132 across out of 150 | 25;25;30;;25;25;18 | 25;25;30;;25;25;20 | vig-forgotten
standard | no four for 41 out of 50 | 40;;;;;;9 | 41;;;;;;9 | vig-booked-as-stake
standard | 10 each five and nine | ;10;;;10; | ;5;;;5; | each-read-as-the-total
standard | hop the fives for 4 out of 25 | 2;2;21 | 4;4;17 | the-total-read-as-each
standard | $6 two-way yo out of 10 | 5;1;4 | 5;1;5 | dealers-bet-forgotten
"""


@pytest.mark.parametrize(("house", "words", "right", "wrong", "slip"), rows_of(BOOKINGS))
def test_a_call_is_booked_and_its_slips_are_named(house, words, right, wrong, slip):
    question = booking(house, words)
    assert grade(question, right).right
    assert named(question, wrong) == slip


PRESSES = """
standard | 12 place 8 | 5-3 | press it | 24;2 | 24;-10 | whole-new-bet-taken-from-the-pay
standard | 5 place 5 | 4-1 | up two units | 15;-3 | 15;3 | change-the-wrong-way
standard | 36 place 8 | 5-3 | with all the winnings | 78;0 | 78;42 | press-forgotten
standard | 30 place 6 | 4-2 | take me down to 12 | 12;53 | 12;35 | regression-not-handed-back
standard | 12 place 8, 10 come | 5-3 | down with $20 odds | 20;6 | 20;14 | press-forgotten
bar-two | 25 place 4 | 3-1 | press it and buy it | 50;18 | 50;20 | vig-forgotten
standard | 6 place 6, 6 place 8 | 4-2 | a unit each 6/8 | 12;12;-5 | 12;12;1 | change-miscounted
standard | 1 hard 8 | 4-4 | parlay | 10; | 10;9 | press-forgotten
"""


@pytest.mark.parametrize(
    ("house", "bets", "roll", "words", "right", "wrong", "slip"), rows_of(PRESSES)
)
def test_a_press_is_worked_and_its_slips_are_named(house, bets, roll, words, right, wrong, slip):
    question = pressing(house, bets, roll, words)
    assert grade(question, right).right
    assert named(question, wrong) == slip


def test_a_wrong_bet_or_change_is_counted_as_a_mispay():
    question = pressing("standard", "6 place 6, 6 place 8", "4-2", "a unit each six and eight")
    assert grade(question, "12;12;5").mispaid == 1000
    assert grade(question, "12;6;-5").mispaid == -600


@pytest.mark.parametrize("typed", ["", ";", "24", "24;2;1", "-24;2", "24;two"])
def test_what_fills_no_boxes_gets_a_hint_and_is_no_miss(typed):
    with pytest.raises(UnreadableError):
        grade(pressing("standard", "12 place 8", "5-3", "press it"), typed)


@pytest.mark.parametrize(
    ("bet", "most"),
    [
        ("twelve", 100),
        ("yo", 200),
        ("hard 6", 333),
        ("hard 4", 428),
        ("any seven", 750),
        ("horn", 400),
    ],
)
def test_the_most_under_a_3000_dollar_payoff(bet, most):
    house = edited(STANDARD, {"limits.maximum_payoff": "$3,000"})
    asked = {q.givens[0]: q.answer for q in deal("maximum-payoff", house, 80, tier=2)}
    assert asked[bet] == 100 * most


def test_the_crew_drops_a_two_way_bet_with_its_winnings_and_a_piggybacks_winnings_alone():
    for question in deal("two-way", count=30):
        own, tip = (bet.amount for bet in booked_in(question))
        pay, drop = question.answer
        assert drop == pay * tip // own + tip * ("piggyback" not in question.talk)


def booked_in(question):
    *_, said, _ = replay(STANDARD, question.steps)
    return said.table.bets[0], said.table.gifts[0].bet


@in_every_house
def test_every_question_is_whole_and_its_words_replay_to_its_answer(name):
    for question in sample(name):
        assert question.key
        assert question.working
        assert question_from(question_text(question)) == question
        assert grade(question, question.kind.typed(question.answer)).right
        assert all(slip.name and slip.gives != question.answer for slip in question.slips)
        actions = list(replay(HOUSES[name], question.steps))
        assert not any(isinstance(action, RefusedError) for action in actions), question.steps
        if question.answer == NO_BET:
            with pytest.raises(RefusedError):
                play(Table(HOUSES[name], question.scene.hand), f"say {question.said[0]}")
        elif question.asks == "booking":
            out_of = 100 * int(re.findall(r"[\d,]+", question.talk)[-1].replace(",", ""))
            assert question.answer[-1] == out_of - actions[-1].cost
            assert sum(question.answer) == out_of - actions[-1].vig
        elif question.asks == "new bet and change":
            assert question.answer[-1] == actions[-2].net - actions[-1].cost
        elif question.asks == "net":
            assert question.answer == actions[-1].net


@in_every_house
def test_no_rival_reading_is_asked(name):
    for question in sample(name):
        table = Table(HOUSES[name])
        for step in question.steps:
            if step.startswith("say "):
                assert not hear(table, read(step.removeprefix("say "))).rivals
            table = play(table, step).table


def test_a_reading_is_asked_once_the_house_settles_it():
    def full_presses(house):
        return [q for q in deal("press-talk", house, 80, tier=2) if "Full press" in q.talk]

    assert not full_presses(STANDARD)
    doubled = full_presses(edited(STANDARD, {"talk.full_press": "double"}))
    assert {q.answer[0] / q.scene.bets[0].amount for q in doubled} == {2}


@pytest.mark.parametrize("drill", ["press", "press-talk"])
def test_winnings_are_not_pressed_where_a_unit_is_a_green(drill):
    assert not [q for q in deal(drill, HOUSES["high-limit"], 30, tier=2) if "winnings" in q.talk]


def test_no_press_names_what_the_bet_comes_to():
    for question in deal("press-talk", count=90):
        if not re.search("down", question.talk, re.IGNORECASE):
            assert not re.search(r"\$\d+(?![\d,]| inside)", question.talk)


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_no_press_for_change_names_the_new_bet(tier):
    questions = deal("press", count=40, tier=tier)
    for question in questions:
        assert not re.search(r"\bto\b|look like", question.talk)
        assert set(re.findall(r"\d+", question.talk)) <= {"25", "30", "50", "60", "100", "120"}
    assert tier < 3 or any(question.answer < 0 for question in questions)


def test_no_press_is_in_units_on_a_number_that_has_none():
    for question in deal("press", HOUSES["crapless"], 12, numbers=(2, 3, 11, 12)):
        assert not re.search("unit|winnings", question.talk)


def test_the_top_tier_holds_three_calls_in_memory_and_lower_ones_refuse_some():
    for question in deal("book-it", count=10, tier=3):
        assert question.kind.from_memory
        assert len(read(question.said[0]).requests) == 3
    refused = [q for q in deal("book-it", count=60, tier=2) if q.answer == NO_BET]
    assert 2 < len(refused) < 15
    assert named(refused[0], ";".join("5" * len(refused[0].kind.labels))) == "booked-no-bet"


@pytest.mark.parametrize("drill", TALK)
def test_a_drill_keeps_to_a_range_of_amounts(drill):
    for question in deal(drill, count=6, least=1000, most=3000):
        first = question.scene.bets[0].amount // 100 if question.scene.bets else None
        assert 10 <= (first or int(re.search(r"\$(\d+)", question.talk)[1])) <= 30


def some_request(deal, table, seat=0):
    """Make up what this player might say now: about a bet that just won, or else a new bet."""
    won = [
        s for s in PlayersTurn(table, seat).won.values() if s.bet.kind in NUMBER_BETS | CENTER_BETS
    ]
    has_numbers = any(bet.kind in NUMBER_BETS for bet in table.bets_of(seat))
    makers = CENTER_CALLS[deal.tier]
    if table.hand.point and not has_numbers:
        makers += NUMBER_CALLS[deal.tier] * 2
    for _ in range(40):
        with suppress(RefusedError):
            if won:
                requests = about_a_winner(deal, table, deal.random.choice(won))
            else:
                requests = (deal.random.choice(makers)(deal, table),)
            return say(deal, table, Utterance(requests), seat)
    return None


@in_every_house
def test_a_players_request_does_what_its_words_say(name):
    random, table, done = Random(4), Table(HOUSES[name]), 0
    for turn in range(45):
        if said := some_request(Deal(HOUSES[name], random, 1 + turn % 3), table):
            assert play(table, f"say {said.words}").table == said.heard.table
            table, done = said.heard.table, done + 1
        table = table.roll(throw(random)).table
    assert done > 30


@pytest.mark.parametrize("drill", ["press", "press-talk"])
def test_winnings_are_pressed_in_the_houses_unit_once_it_says_what_that_is(drill):
    def with_winnings(house):
        return [q for q in deal(drill, house, 60, tier=2) if "winnings" in q.talk]

    greens = edited(HOUSES["high-limit"], {"talk.winnings_unit": "the house's unit"})
    assert (asked := with_winnings(greens))
    assert all("“$25 or $30”, by this house's rule" in " ".join(q.working) for q in asked)
    assert not with_winnings(edited(greens, {"talk.unit": "not set"}))
