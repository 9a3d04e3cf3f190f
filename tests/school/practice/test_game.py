"""A practice hand: dealt ahead, delivered a roll at a time, and each job counted to its skill."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

from drills.game.levels import LEVELS
from drills.game.script import deal_game
from tests.support.hands import STANDARD, log, one_roll, perfect_log, rolls
from tests.support.practice import Device, new_guest
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.quiz.answers.roll import work_of
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.practice import learning, runs
from trainer.school.practice.answer_log import latest_answers
from trainer.school.practice.retry_misses import start_misses_of

NINE = one_roll(Roll(4, 5), 6, Bet("place 9", 1000))
TWO_NINES = rolls(NINE, NINE)


def open_game(db, person, deal):
    return runs.resume_or_start(db, person, Plan(Mode.GAME), STANDARD, deal)


def table(db, script):
    person = new_guest(db)
    device = Device(db, person, open_game(db, person, lambda *_: script))
    return device, device.cards(len(script))


def test_every_job_counts_once_toward_its_skill(db):
    script = deal_game(STANDARD, LEVELS[3], Random(3), about=6)
    device, cards = table(db, script)
    batch = [device.reply(card, typed=perfect_log(card.question)) for card in cards]
    for _ in range(2):
        assert all(outcome.right for outcome in device.deliver(*batch))
    skills = Counter(job.question.drill for roll in script for job in work_of(roll).jobs)
    skills["order-of-work"] += len(script)
    summary = device.turn.summary
    assert (summary.right, summary.out_of) == (skills.total(), skills.total())
    actions = sum(len(roll.answer) for roll in script)
    assert summary.seconds_a_roll() == actions / len(script)
    ratings = learning.ratings_of(db, device.person, device.person.id)
    assert {name: rating.answers for name, rating in ratings.items()} == skills


def test_a_prompted_roll_does_not_rate_the_order_of_work(db):
    device, (card,) = table(db, one_roll(Roll(4, 5), 6, Bet("place 9", 1000), level=LEVELS[1]))
    device.deliver(device.reply(card))
    assert learning.ratings_of(db, device.person, device.person.id).keys() == {"place"}


def test_a_missed_job_comes_back_by_itself_and_its_roll_does_not(db):
    device, (card,) = table(db, NINE)
    device.deliver(device.reply(card, typed=log(("next", "", None))))
    assert [each.right for each in device.turn.summary.attempts] == [False, False]
    (miss,) = learning.my_misses(db, device.person, STANDARD)
    assert (miss.drill, miss.answer) == ("place", 1400)
    again = Device(db, device.person, start_misses_of(db, device.person, device.id))
    assert again.answer() == miss
    assert again.turn.summary.right == 1


def test_a_roll_worked_in_two_tabs_is_kept_and_moves_the_hand_once(db):
    device, (first, second) = table(db, TWO_NINES)
    device.deliver(device.reply(first), device.reply(first))
    assert open_game(db, device.person, lambda *_: TWO_NINES) == device.id
    device.deliver(device.reply(second))
    assert [each.question.roll_number for each in device.turn.summary.attempts] == [1, 1, 2, 2]
    assert latest_answers(db, device.person, device.person.id)[1] == 6


def test_a_hand_that_is_given_up_keeps_its_answers(db):
    device, (first, _) = table(db, TWO_NINES)
    device.deliver(device.reply(first))
    runs.abandon(db, device.person, device.id)
    assert device.turn.summary.right == 2
    assert open_game(db, device.person, lambda *_: TWO_NINES) != device.id


def test_two_tabs_that_open_a_game_together_get_one_hand(db):
    person, both_are_dealing = new_guest(db), Barrier(2, timeout=10)

    def deal(*_):
        both_are_dealing.wait()
        return TWO_NINES

    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda _: open_game(db, person, deal), range(2))
    assert one == other
