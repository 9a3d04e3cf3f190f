"""A game's rolls and their grades, held to what happened on the engine's table."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game, questions_of
from drills.game.shooter import play_hand, throw_a_hand
from tests.support.hands import STANDARD, one_roll, perfect_log
from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.errors import UnreadableError
from trainer.quiz.answers.roll import fallible_log, grade_roll, work_of
from trainer.quiz.grading import grade
from trainer.quiz.roll.grader import NOT_DONE
from trainer.quiz.roll.log import log_text
from trainer.quiz.scene import Station

NEXT = ("next", "", None)


def graded(roll, *actions):
    """An action a second."""
    return grade_roll(roll, log_text((*each, 1000 * at) for at, each in enumerate(actions, 1)))


def usual(roll):
    return [action[:3] for action in work_of(roll).usual_log[:-1]]


def seat_of(target):
    return int(target.partition(":")[0])


def full_ends(name, station):
    """Throws with nothing asked of the dealer but the roll's own work and its presses."""
    house, random = shipped_house(name), Random(name + station)
    for _ in range(3):
        players = LEVELS[5].kept_to((), rare_bets=True).players(random, station)
        for throw in play_hand(house, players, throw_a_hand(house, random), random):
            yield replace(throw, interruptions=())


def dealt(throw, station):
    [roll] = questions_of([throw], station, LEVELS[5])
    return roll, [each for each in throw.rolled.settlements if station.works(each.bet)]


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("station", [Station.THIRD, Station.STICK])
def test_a_perfect_dealer_takes_pays_and_leaves_up_what_the_table_did(name, station):
    for throw in full_ends(name, station):
        roll, settled = dealt(throw, station)
        up = {each.bet.tag: each.bet.amount for each in settled}
        point, handed, due = throw.table.hand.point, Counter(), Counter()
        for step in work_of(roll).steps:
            gesture, target, value = step.gesture, step.target, step.values[0]
            if gesture in ("pay", "hand"):
                handed[seat_of(target)] += value
            elif gesture == "move":
                up[value] = up.get(value, 0) + up.pop(target)
            elif gesture == "puck":
                point = None if value == "off" else int(value)
            up = {tag: amount for tag, amount in up.items() if tag not in step.clears}
            up |= {target: value} if gesture == "set" else {}
        for each in settled:
            due[each.bet.seat] += max(each.net, 0)
            if press := throw.presses.get(each.bet):
                due[each.bet.seat] -= press.said.heard.cost
        assert handed == due
        assert up == {bet.tag: bet.amount for bet in throw.after.bets if station.works(bet)}
        assert station is Station.STICK or point == throw.after.hand.point
        taken = {target for gesture, target, _ in usual(roll) if gesture == "take"}
        assert taken == {each.bet.tag for each in settled if each.outcome is Outcome.LOSE}
        for job in grade_roll(roll, perfect_log(roll)).jobs:
            assert CATALOGUE[job.question.drill].offered(throw.table.house)
            assert job.right
            assert grade(job.question, job.typed).right


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("station", [Station.SECOND, Station.STICK])
def test_a_careless_dealers_dollars_balance_against_the_engine(name, station):
    """The dealer here never sees the roll's jobs, and does something at random to each bet."""
    random, in_all = Random(name), Counter()
    for throw in full_ends(name, station):
        roll, settled = dealt(replace(throw, presses={}), station)
        for _ in range(4):
            log, gained, paid = [], 0, set()
            for each in random.sample(settled, len(settled)):
                bet, figure = each.bet, random.choice((abs(each.net), 100 * random.randrange(90)))
                if random.random() < (0.8 if each.outcome is Outcome.LOSE else 0.1):
                    log.append(("take", bet.tag, None))
                    gained -= bet.amount
                # A second figure on one pay would be a correction, which moves no more money.
                if bet.seat not in paid and random.random() < (0.8 if each.net > 0 else 0.05):
                    sizes = random.random() < 0.3
                    log.append(("size", bet.tag, None) if sizes else ("pay", bet.tag, figure))
                    gained += bet.amount if sizes else figure
                    paid.add(bet.seat)
            result = graded(roll, *log, NEXT)
            assert result.overpaid - result.shorted == gained - sum(e.net for e in settled), log
            in_all.update(over=result.overpaid, short=result.shorted)
    assert in_all["over"] > 0 < in_all["short"]


def test_a_beginner_is_led_through_a_winner_in_the_usual_order():
    spots = ("hard 4", "place 4", "come 4", "dont come", "field", "pass", "any craps", "lay 4")
    bets = [Bet(name, 1000, seat=seat) for name in spots for seat in (1, 6)]
    [roll] = one_roll(Roll(2, 2), 4, *bets, Bet("come", 500, seat=3), level=LEVELS[2])
    assert usual(roll) == [
        ("take", "1:lay 4", None),
        ("take", "6:lay 4", None),
        ("pay", "6:pass", 1000),
        ("pay", "1:pass", 1000),
        ("pay", "6:field", 1000),
        ("pay", "1:field", 1000),
        ("move", "1:dont come", "1:dont come 4"),
        ("move", "6:dont come", "6:dont come 4"),
        ("pay", "1:come 4", 1000),
        ("move", "3:come", "3:come 4"),
        ("pay", "6:come 4", 1000),
        ("pay", "1:place 4", 1800),
        ("pay", "6:place 4", 1800),
        ("puck", "", "off"),
    ]
    leads = [job["lead"] for job in roll.kind.pad_marking(roll)["roll"]["jobs"]]
    assert [leads[0], *leads[-2:]] == [
        "Take the losers.",
        "Pay player 7's place 4.",
        "Turn the puck off.",
    ]


def test_a_new_point_is_marked_at_once_and_bets_that_are_off_are_left():
    bets = [Bet("place 6", 1200), Bet("place 6", 600, seat=1), Bet("place 6", 600, Call.ON, 2)]
    assert usual(*one_roll(Roll(3, 4), None, *bets)) == [("take", "2:place 6", None)]
    assert usual(*one_roll(Roll(2, 4), None, *bets)) == [
        ("puck", "", "6"),
        ("pay", "2:place 6", 700),
    ]


@pytest.mark.parametrize(
    ("taken", "costs", "says"),
    [
        ([], (1500, 0), "A loser is still up: player 1's field"),
        (["0:field", "1:place 6"], (0, 1200), "That bet is off"),
        (["1:place 6", "1:place 6"], (1500, 1200), "That bet is off"),
        (["0:field", "0:field"], (0, 0), "That bet is taken already"),
    ],
)
def test_a_loser_left_up_or_a_bet_wrongly_taken_is_mispaid_once(taken, costs, says):
    [roll] = one_roll(Roll(3, 4), None, Bet("field", 1500), Bet("place 6", 1200, seat=1))
    result = graded(roll, *(("take", tag, None) for tag in taken), NEXT, NEXT)
    assert (result.overpaid, result.shorted) == costs
    assert result.faults[0].says.startswith(says)


def test_sweeping_a_bet_that_is_off_with_the_losers_is_a_miss_at_taking_losers():
    [roll] = one_roll(Roll(3, 4), None, Bet("field", 1500), Bet("place 6", 1200, seat=1))
    result = graded(roll, ("take", "0:field", None), ("take", "1:place 6", None), NEXT)
    [job] = result.jobs
    assert (job.right, job.slip.id, result.shorted) == (False, "took-a-bet-that-is-off", 1200)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_press_may_be_paid_in_full_first_and_forgetting_it_then_costs_nothing(name):
    pressed = [throw for throw in full_ends(name, Station.SECOND) if throw.presses]
    tried = 0
    for throw in pressed:
        roll, settled = dealt(throw, Station.SECOND)
        for each in (each for each in settled if each.bet in throw.presses):
            cost, seat = throw.presses[each.bet].said.heard.cost, str(each.bet.seat)
            paying = ("pay", each.bet.tag)
            [job] = (job for job in work_of(roll).jobs if paying in job.steps[-1].reaches)
            own = [(s.gesture, s.target, s.values[0]) for s in job.steps if not s.is_optional]
            sets, log = [action for action in own if action[0] == "set"], usual(roll)
            at = log.index(own[0])
            before, after = [*log[:at], (*paying, each.net)], [*log[at + len(own) :], NEXT]
            for handed in (each.net - cost, -cost) if cost else ():
                assert graded(roll, *before, *sets, ("hand", seat, handed), *after).is_clean
                tried += 1
            forgot = graded(roll, *before, *after)
            assert forgot.is_clean == (not sets)
            if sum(step.due - step.if_left for step in job.steps) == each.net:  # it takes no vig
                assert (forgot.overpaid, forgot.shorted) == (0, 0)
    assert tried


def test_odds_that_were_off_go_back_and_taking_them_shorts_the_player():
    [roll] = one_roll(Roll(3, 4), None, Bet("come 6", 1000), Bet("come odds 6", 2500))
    flat, odds = ("take", "0:come 6", None), "0:come odds 6"
    assert graded(roll, flat, ("down", odds, None), NEXT).is_clean
    result = graded(roll, flat, ("take", odds, None), NEXT)
    assert (result.overpaid, result.shorted) == (0, 2500)


@pytest.mark.parametrize(("dice", "shorted"), [(Roll(4, 5), 0), (Roll(1, 1), 1500)])
def test_sizing_in_is_right_only_for_even_money(dice, shorted):
    result = graded(*one_roll(dice, 6, Bet("field", 1500)), ("size", "0:field", None), NEXT)
    assert (result.is_clean, result.shorted) == (not shorted, shorted)


@pytest.mark.parametrize(
    ("pays", "mispaid"),
    [
        ([("pass odds", 4000)], 0),
        ([("pass", 1000), ("pass odds", 3000)], 0),
        ([("pass odds", 3000), ("pass", 1000)], 0),
        ([("pass", 1000)], -3000),
        ([("pass", 1000), ("pass odds", 2500), ("pass odds", 3000)], -500),
        ([("pass", 1000), ("pass odds", 4000)], 1000),
        ([("pass odds", 2500), ("pass", 1000)], -500),
        ([("pass odds", 2500), ("pass odds", 3000), ("pass", 1000)], -500),
        ([("pass odds", 3900), ("pass", 4000)], -100),
    ],
)
def test_a_flat_bet_and_its_odds_are_paid_as_one_total_or_one_by_one(pays, mispaid):
    [roll] = one_roll(Roll(2, 4), 6, Bet("pass", 1000), Bet("pass odds", 2500))
    result = graded(roll, *(("pay", f"0:{name}", cents) for name, cents in pays), NEXT)
    assert (result.jobs[0].right, result.overpaid - result.shorted) == (not mispaid, mispaid)


def test_a_line_may_be_sized_into_before_its_odds_are_paid():
    bets = [Bet(name, 1000, seat=seat) for seat in (7, 0) for name in ("pass", "pass odds")]
    [roll] = one_roll(Roll(2, 4), 6, *bets)
    sized = [("size", f"{seat}:pass", None) for seat in (7, 0)]
    odds = [("pay", f"{seat}:pass odds", 1200) for seat in (7, 0)]
    assert graded(roll, *sized, *odds, ("puck", "", "off"), NEXT).is_clean


def test_a_winner_reached_for_too_early_is_a_fault_of_order_and_stays_a_winner():
    [roll] = one_roll(Roll(2, 4), 5, Bet("field", 500), Bet("place 6", 1200))
    result = graded(roll, ("pay", "0:place 6", 1400), ("take", "0:field", None), NEXT)
    assert [(job.right, job.typed) for job in result.jobs] == [(True, "0:field"), (True, "14")]
    assert [(fault.slip, fault.mispaid) for fault in result.faults] == [("paid-before-taking", 0)]


def test_the_first_try_decides_a_job_and_each_job_has_its_own_time():
    bets = Bet("field", 500), Bet("field", 500, seat=1), Bet("place 6", 1200)
    [roll] = one_roll(Roll(2, 4), 5, *bets, Bet("place 6", 600, seat=1))
    takes = (("take", bet.tag, None) for bet in bets[:2])
    result = graded(roll, *takes, ("pay", "0:place 6", 4100), ("pay", "0:place 6", 1400))
    assert [(job.right, job.typed, job.millis, job.mispaid) for job in result.jobs] == [
        (True, "0:field,1:field", 2000, 0),
        (False, "41", 1000, 2700),
        (False, NOT_DONE, None, -700),
    ]
    assert result.jobs[1].slip.id == "swapped-digits"


def test_off_and_on_is_one_pay_and_moving_the_new_bet_in_does_no_harm():
    [roll] = one_roll(Roll(4, 5), 6, Bet("come 9", 1000), Bet("come", 1000))
    assert usual(roll) == [("pay", "0:come 9", 1000)]
    assert graded(roll, ("size", "0:come", None), NEXT).is_clean
    assert graded(roll, *usual(roll), ("move", "0:come", "0:come 9"), NEXT).is_clean


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("14", "the list of what the dealer did"),
        ("[" * 20_000, "the list of what the dealer did"),
        (log_text([(*NEXT, 0)] * 401), "at most 400 actions"),
        (log_text([("call", "", "7" * 33_000, 0)]), "at most 32,000 characters"),
        ('[["next","",null]]', "Action 1 of the log is not a gesture"),
        ('[[["take"],"0:pass",null,0]]', "unknown gesture"),
        ('[["take","0:nowhere",null,0]]', "a target that “take” does not take"),
        ('[["take",{},null,0]]', "a target that “take” does not take"),
        ('[["pay","0:pass",5.5,0]]', "a value that “pay” does not take"),
        ('[["pay","0:pass",true,0]]', "a value that “pay” does not take"),
        ('[["set","0:pass",-500,0]]', "a value that “set” does not take"),
        ('[["puck","","7",0]]', "a value that “puck” does not take"),
        (r'[["reply","a","\ud800",0]]', "a value that “reply” does not take"),
        ('[["next","",null,9],["next","",null,8]]', "Action 2 of the log needs a time"),
    ],
    ids=lambda each: each[:30],
)
def test_a_malformed_log_is_refused_by_name(typed, why):
    with pytest.raises(UnreadableError, match=why):
        grade(*one_roll(Roll(2, 4), 5, Bet("pass", 500)), typed)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("station", Station)
def test_a_game_is_one_hand_to_its_seven_out(level, station):
    game = deal_game(STANDARD, LEVELS[level], Random(level), station, about=6)
    assert [roll.roll_number for roll in game] == list(range(1, len(game) + 1))
    outs = [roll.scene.hand.is_seven_out(roll.scene.roll) for roll in game]
    assert outs == [False] * (len(game) - 1) + [True]
    jobs = [job for roll in game for job in roll.kind.pad_marking(roll)["roll"]["jobs"]]
    assert {bool(job["lead"]) for job in jobs} == {level <= 2}
    assert not any("$" in job["lead"] for job in jobs)
    calls = sum(job["drill"] == "call-the-roll" for job in jobs)
    assert calls == len(game) * (station is Station.STICK)


@pytest.mark.parametrize("station", [Station.SECOND, Station.STICK])
def test_what_is_booked_is_there_for_the_next_roll_and_a_miss_reads_as_its_own_question(station):
    random, booked = Random(4), 0
    for _ in range(5):
        game = deal_game(STANDARD, LEVELS[3], random, station, about=10)
        for roll, following in pairwise(game):
            up = {bet.tag: bet.amount for bet in following.scene.bets}
            for job in work_of(roll).jobs:
                if job.question.drill == "book-it":
                    placed = {s.target: s.due for s in job.steps if s.gesture == "set"}
                    assert placed.items() <= up.items()
                    assert sum(step.due for step in job.steps) == sum(job.question.answer)
                    booked += 1
            for job in grade_roll(roll, fallible_log(roll, lambda _: True, random)).jobs:
                if job.typed != NOT_DONE:
                    verdict = grade(job.question, job.typed)
                    assert (verdict.right, verdict.mispaid) == (job.right, job.mispaid)
    assert booked
