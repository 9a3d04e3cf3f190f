"""What players ask of base from level 4, and how a dealer's answers are graded."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from drills.game.levels import LEVELS
from drills.game.roll import deal_roll
from drills.game.script import hand_for, questions_of
from drills.game.shooter import play_hand, throw_a_hand
from trainer.craps.decide import Outcome
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.spots import CENTER_BETS, Kind
from trainer.quiz.answers.roll import grade_roll, work_of
from trainer.quiz.grading import grade
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.roll.log import Action, Gesture, log_text
from trainer.quiz.scene import Station

ON_THE_NUMBERS = (Kind.COME_ODDS, Kind.DONT_COME_ODDS)
MONEY_FOR_PLAYERS = ("book-it", "make-change", "whose-bet")


@cache
def hands(house, level=4, station=Station.SECOND, count=10):
    house, random = shipped_house(house), Random(house)
    tables = (LEVELS[level].players(random, station) for _ in range(count))
    return [list(play_hand(house, each, throw_a_hand(house, random), random)) for each in tables]


@cache
def interrupted(house):
    throws = (throw for hand in hands(house) for throw in hand if throw.interruptions)
    return [(throw, deal_roll(throw, Station.SECOND, LEVELS[4])) for throw in throws]


def example(fits):
    """Find a roll with one interruption, of some sort, and its usual log."""
    for house in SHIPPED:
        for throw, roll in interrupted(house):
            if len(throw.interruptions) == 1 and fits(said := throw.interruptions[0]):
                return said, roll, list(roll.answer)
    raise LookupError


def graded(roll, log):
    return grade_roll(roll, log_text(log))


def missed(roll, log):
    return [job.question.drill for job in graded(roll, log).jobs if not job.right]


@pytest.mark.parametrize("house", SHIPPED)
def test_no_odds_or_lammer_appears_unless_the_dealer_put_it_there(house):
    for hand in hands(house):
        for last, throw in pairwise(hand):
            asked = {each.sets for each in last.interruptions}
            called = {bet.tag for each in last.interruptions for bet in each.lammers}
            was = {bet.tag: bet for bet in last.table.bets}
            pressed = {press.seat for press in last.presses.values()}
            for bet in throw.table.bets:
                if bet.kind in ON_THE_NUMBERS and bet.tag not in was:
                    assert bet in asked
                if bet.call and bet.seat not in pressed and bet.tag not in called:
                    assert was[bet.tag].call is bet.call


@pytest.mark.parametrize("house", SHIPPED)
def test_an_interruption_touches_no_bet_that_the_roll_decides(house):
    for throw, _ in interrupted(house):
        settled = throw.rolled.settlements
        decided = {each.bet.tag for each in settled if each.outcome is not Outcome.NO_ACTION}
        for said in throw.interruptions:
            assert not decided & {bet.tag for bet in (said.sets, *said.downs, *said.lammers) if bet}
            if said.is_the_sticks:
                own = [e for e in settled if e.bet.seat == said.seat and e.bet.kind in CENTER_BETS]
                assert said.handed == sum(e.net for e in own if e.outcome is Outcome.WIN)


@pytest.mark.parametrize("house", SHIPPED)
def test_the_cheques_may_move_at_once_or_last_of_all(house):
    for _, roll in interrupted(house):
        work = work_of(roll)
        assert graded(roll, roll.answer).is_clean
        for remark in (each for each in work.remarks if each.replies):
            assert roll.answer[remark.after][:2] == (Gesture.REPLY, remark.id)
        asked = [job for job in work.jobs if job.question.asks == "interruption"]
        waiting = {step.reaches[0] for job in asked for step in job.steps if step.by is None}
        *log, done = roll.answer
        late = [each for each in log if each[:2] in waiting]
        early = [each for each in log if each not in late]
        assert graded(roll, [*early, *reversed(late), done]).is_clean
        for question in (job.question for job in asked):
            assert grade(question, question.kind.typed(question.answer)).right


@pytest.mark.parametrize("house", SHIPPED)
def test_an_end_is_lively_but_often_quiet(house):
    counts = [len(throw.interruptions) for hand in hands(house) for throw in hand]
    assert 0.4 < sum(counts) / len(counts) < 1.3
    assert counts.count(0) > len(counts) / 5


@pytest.mark.parametrize("house", SHIPPED)
def test_the_dollars_of_bookings_and_interruptions_balance_against_the_engine(house):
    """What is set and handed over is what the engine booked, and each slip costs its difference."""
    random, seen = Random(house), set()
    for hand in hands(house, count=4):
        rolls = questions_of(hand, Station.SECOND, LEVELS[4])
        for (throw, following), roll in zip(pairwise(hand), rolls, strict=False):
            asked = (j for j in work_of(roll).jobs if j.question.drill in MONEY_FOR_PLAYERS)
            steps = [s for job in asked for s in job.steps if s.gesture in ("set", "hand")]
            calls = [call for call in following.calls if call.is_for(Station.SECOND)]
            booked = [bet for call in calls for bet in call.new_bets]
            booked += [said.sets for said in throw.interruptions if said.sets]
            sets = [(s.target, s.values[0]) for s in steps if s.gesture == "set"]
            assert sorted(sets) == sorted((bet.tag, bet.amount) for bet in booked)
            for said in (each for each in throw.interruptions if each.sets and each.tossed):
                assert said.tossed - said.handed == sum(action.cost for action in said.actions)
            for step in (each for each in steps if not each.is_optional):
                log, right = list(roll.answer), Action(step.gesture, step.target, step.values[0])
                at, error = log.index(right), 100 * random.choice((-1, 1, 5))
                log[at] = right._replace(value=right.value + error)
                wrong = graded(roll, log)
                assert (wrong.overpaid, wrong.shorted) == (max(error, 0), max(-error, 0)), log
                del log[at]
                forgot = graded(roll, log)
                assert forgot.shorted - forgot.overpaid == right.value, log
                seen.add(step.gesture)
    assert seen == {"set", "hand"}


def test_nobody_interrupts_below_level_4_or_on_stick():
    quiet = [*hands("standard", 3, count=3), *hands("standard", 5, Station.STICK, 3)]
    assert not any(throw.interruptions for hand in quiet for throw in hand)


def test_odds_that_are_booked_and_never_set_short_the_player():
    said, roll, log = example(lambda said: said.sets and not said.handed)
    log.remove(Action(Gesture.SET, said.sets.tag, said.sets.amount))
    assert missed(roll, log) == ["book-it"]
    assert graded(roll, log).shorted == said.sets.amount


def test_change_that_is_forgotten_is_owed():
    said, roll, log = example(lambda said: said.sets and said.handed)
    assert (said.sets.amount + said.handed) % 2500 == 0
    log.remove(Action(Gesture.HAND, str(said.seat), said.handed))
    assert graded(roll, log).shorted == said.handed


def test_the_sticks_pay_to_the_wrong_player_is_both_over_and_short():
    said, roll, log = example(lambda said: said.is_the_sticks)
    nobody = min(set(range(8)) - {bet.seat for bet in roll.scene.bets} - {said.seat})
    log[log.index(Action(Gesture.HAND, str(said.seat), said.handed))] = Action(
        Gesture.HAND, str(nobody), said.handed
    )
    assert missed(roll, log) == ["whose-bet"]
    assert graded(roll, log).overpaid == graded(roll, log).shorted == said.handed


def test_a_bet_for_the_dealers_is_passed_in():
    said, roll, log = example(lambda said: said.toke)
    assert [gift.bet.amount for gift in said.actions[-1].table.gifts] == [said.toke]
    log.remove(Action(Gesture.HAND, "dealers", said.toke))
    assert missed(roll, log) == ["book-it"]


def test_a_late_call_with_no_money_is_no_bet():
    said, roll, log = example(lambda said: said.is_late and not said.sets)
    assert log[-2].value == "No bet"
    log[-2] = log[-2]._replace(value=said.replies[1])
    assert missed(roll, log) == ["book-it"]


def test_one_lammer_will_do_and_so_will_one_on_each_bet():
    said, roll, log = example(lambda said: len(said.lammers) > 1 and said.lammers[0].call)
    each = [Action(Gesture.LAMMER, bet.tag, bet.call.value) for bet in said.lammers]
    log = [action for action in log[:-1] if action.gesture is not Gesture.LAMMER]
    for lammers, misses in ((each, []), (each[-1:], []), ([], ["press-talk"])):
        done = [*log, *lammers, Action(Gesture.NEXT)]
        assert (missed(roll, done), graded(roll, done).is_clean) == (misses, not misses)


def test_a_reply_may_wait_for_two_pays_but_not_three():
    def pays_after_a_reply(roll):
        gestures = [each.gesture for each in roll.answer]
        at = gestures.index(Gesture.REPLY) if gestures.count(Gesture.REPLY) == 1 else len(gestures)
        return at if gestures[at + 1 : at + 4] == [Gesture.PAY] * 3 else None

    rolls = (roll for house in SHIPPED for _, roll in interrupted(house))
    roll, at = next((roll, at) for roll in rolls if (at := pays_after_a_reply(roll)))
    for pays, is_clean in ((2, True), (3, False)):
        log = list(roll.answer)
        log.insert(at + pays, log.pop(at))
        assert graded(roll, log).is_clean == is_clean


def test_a_sweep_is_one_motion_and_makes_no_reply_late():
    rolls = (roll for house in SHIPPED for _, roll in interrupted(house))
    roll = next(
        roll
        for roll in rolls
        if sum(each.gesture is Gesture.TAKE for each in roll.answer) > 2
        and [each.gesture for each in roll.answer].count(Gesture.REPLY) == 1
    )
    log = list(roll.answer)
    at = [each.gesture for each in log].index(Gesture.REPLY)
    again = [each for each in log if each.gesture is Gesture.TAKE]
    assert missed(roll, [*log[:at], *again, *log[at:]]) == []


def test_practice_has_short_hands_and_marked_work_does_not():
    def lengths(plan):
        return {len(hand_for(plan, shipped_house("standard"), Random(n))) for n in range(12)}

    assert min(lengths(Plan(Mode.GAME))) < 6 <= min(lengths(Plan(Mode.GAME, pass_mark=80)))
