"""Practice hands on a device: dealt whole, carried on elsewhere, and kept one after another."""

from random import Random

from drills.catalogue import CATALOGUE
from drills.game.script import hand_for
from tests.support.practice import Device, new_guest
from trainer.craps.house.finding import shipped_house
from trainer.quiz.answers.roll import fallible_log
from trainer.quiz.hand import with_jobs
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.practice import runs
from trainer.school.practice.dealing_ahead import deal_ahead, open_ahead, open_shooters
from trainer.school.storage.tables.practice import runs as run_table
from trainer.ui.pad.cards import cards_view, terms_view

HOUSE, PLAN = shipped_house("standard"), Plan(Mode.GAME, level=3, count=6)


def test_another_device_carries_a_hand_on_from_the_roll_that_it_has_come_to(db):
    dealer = new_guest(db)
    device = Device(db, dealer, runs.resume_or_start(db, dealer, PLAN, HOUSE, hand_for, seed=1))
    cards = device.cards(50)
    logs = [fallible_log(card.question, lambda _: True, Random(0), 500) for card in cards[:2]]
    device.deliver(*(device.reply(card, typed=log) for card, log in zip(cards, logs, strict=False)))

    opening = open_ahead(db, dealer, device.id)
    terms, stored = terms_view(dealer, opening), opening.so_far
    assert (terms["answered"], terms["length"], terms["isScripted"]) == (2, len(cards), True)
    assert [card.question for card in device.cards(50, first=3)] == [c.question for c in cards[2:]]
    marks = terms["marks"]
    assert [1 + mark["jobs"] for mark in marks] == [len(with_jobs(c.question)) for c in cards[:2]]
    assert sum(mark["millis"] for mark in marks) == sum(a.millis or 0 for a in stored.attempts)
    assert sum(sum(mark["costs"]) for mark in marks) == stored.overpaid + stored.shorted
    assert sum(mark["jobsRight"] + mark["isInOrder"] for mark in marks) == stored.right


def test_each_hand_of_a_pocket_is_a_run_of_its_own_that_ends_at_its_seven_out(db):
    dealer = new_guest(db)
    device = Device(db, dealer, open_shooters(db, dealer, PLAN, HOUSE))
    assert open_shooters(db, dealer, PLAN, HOUSE) == device.id
    lengths = []
    for name in ("one", "two"):
        dealt = deal_ahead(db, dealer, device.id, range(1, 2), CATALOGUE, deal_hand=hand_for)
        views = cards_view(dealt.run, cards := dealt.cards)["cards"]
        assert [at for at, view in enumerate(views) if view["opensHand"]] == [0]
        assert [at for at, view in enumerate(views) if view["endsHand"]] == [len(cards) - 1]
        batch = [device.reply(card, device_run=name) for card in cards]
        assert all(outcome.right for outcome in device.deliver(*batch) + device.deliver(*batch))
        lengths.append(sum(len(with_jobs(card.question)) for card in cards))

    with db.reading() as sql:
        rows = sql.execute(run_table.select().filter_by(person_id=dealer.id).order_by("id")).all()
    assert [(row.answered, row.length) for row in rows] == [(0, None), *((n, n) for n in lengths)]
    assert runs.resume_or_start(db, dealer, PLAN, HOUSE, hand_for) not in {row.id for row in rows}
