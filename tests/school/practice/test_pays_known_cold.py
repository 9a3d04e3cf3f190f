"""Pays known cold: what counts, the rows' drills, the gaps, and a class's grid."""

from dataclasses import replace
from datetime import UTC
from random import Random

import pytest
from sqlalchemy import event, update

from drills.catalogue import CATALOGUE
from drills.game.script import hand_for
from drills.usual_pays import ROWS, in_order_then_shuffled, pays_in
from tests.support import school
from tests.support.day import do_part
from tests.support.practice import Device, Practice
from trainer.craps.house.file import changed
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.focus import Focus
from trainer.quiz.hand import with_jobs
from trainer.quiz.learner.day import Activity
from trainer.quiz.learner.recall import Recall
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.access.people import NotAllowedError
from trainer.school.practice import runs
from trainer.school.storage.tables.practice import attempts
from trainer.ui.parts.address import PracticeQuery
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.pays.known import gaps, known_by, known_in_class, row_run
from trainer.ui.parts.practice.plans import open_run

STANDARD = shipped_house("standard")
SIXES = [6, 12, 18, 24, 30, 36, 48, 60]


def on_row(db, person, name="place-6-8", house=STANDARD):
    return Device(db, person, open_run(db, person, PracticeQuery(pays=name), house, {}))


def standing(db, person, name="place-6-8", house=STANDARD):
    return list(known_by(db, person, person, house, [ROWS[name]]).values())


def amounts(name, house=STANDARD):
    return [pay.amount // 100 for pay in pays_in(ROWS[name], house)]


@pytest.mark.parametrize(
    ("name", "bet", "due"),
    [
        ("place-6-8", 18, 21),
        ("place-5-9", 15, 21),
        ("place-4-10", 15, 27),
        ("take-odds-5-9", 30, 45),
        ("lay-odds-6-8", 30, 25),
        ("lay-4-10", 40, 20),
        ("lay-5-9", 30, 20),
        ("lay-6-8", 48, 40),
        ("buy-vig", 75, 3),
        ("lay-vig-4-10", 80, 2),
        ("hardways-4-10", 5, 35),
        ("horn-2-12", 4, 27),
        ("horn-high-high-2-12", 5, 57),
        ("horn-high-high-3-11", 5, 27),
        ("horn-high-low-2-12", 5, 26),
        ("horn-high-low-3-11", 5, 11),
        ("world-3-11", 5, 11),
        ("c-and-e-craps", 4, 12),
        ("c-and-e-11", 4, 28),
    ],
)
def test_every_way_to_ask_a_pay_has_the_figure_that_dealers_know(name, bet, due):
    (pay,) = (each for each in pays_in(ROWS[name], STANDARD) if each.amount == 100 * bet)
    ways = [replace(pay, ways=(way,)) for way in pay.ways[:2]]
    asked = in_order_then_shuffled(ways)(Plan(), STANDARD, Random(1))
    assert {question.answer for question in asked} == {100 * due}
    assert {question.identity for question in asked} <= pay.problems


def test_rows_keep_to_the_house_and_its_limits(db):
    assert amounts("place-6-8") == SIXES
    assert amounts("place-6-8", shipped_house("high-limit"))[:3] == [30, 36, 48]
    assert amounts("place-6-8", changed(STANDARD, "limits.maximum", "$30")) == SIXES[:5]
    crapless = shipped_house("crapless")
    assert amounts("place-2-12", crapless)
    assert not amounts("place-2-12")
    with pytest.raises(RefusedError, match="no bets for “Laid against 6 and 8”"):
        on_row(db, school.guest(db), "lay-odds-6-8", crapless)


def test_a_pay_is_recognized_in_drills_and_in_a_game():
    known = {each for row in ROWS.values() for p in pays_in(row, STANDARD) for each in p.problems}
    for name in {row.drill for row in ROWS.values()} | {"up-or-down"}:
        asked = (CATALOGUE[name].ask(Deal(STANDARD, Random(seed))) for seed in range(40))
        assert any(question.identity in known for question in asked), name
    hand = hand_for(Plan(Mode.GAME, level=4), STANDARD, Random(1))
    hand += hand_for(Plan(Mode.GAME, level=2), STANDARD, Random(1))
    assert any(question.identity in known for roll in hand for question in with_jobs(roll))


def test_a_row_is_dealt_ahead_in_order_and_then_shuffled(db):
    device = on_row(db, school.guest(db))
    bets = [device.answer().scene.bets[0].amount // 100 for _ in range(16)]
    assert device.is_dealt_ahead
    assert bets[:8] == SIXES == sorted(bets[8:]) != bets[8:]
    assert device.turn.summary
    assert standing(db, device.person) == [Recall.COLD] * 8


def test_only_a_quick_answer_without_help_is_cold(db, clock):
    device = on_row(db, person := school.guest(db))
    device.answer(millis=5000)
    device.answer(millis=5001)
    device.answer(hinted=True)
    device.answer(millis=None)
    missed = device.answer(right=False)
    clock.advance(seconds=20)
    device.answer(again=missed)
    expected = [Recall.COLD, Recall.SLOW, Recall.SLOW, Recall.SLOW, Recall.MISSED]
    assert standing(db, person) == expected + [Recall.NOT_MET] * 3

    clock.advance(days=1)
    device.answer(again=missed)
    assert standing(db, person)[4] is Recall.COLD
    clock.advance(seconds=20)
    device.answer(right=False, again=missed)
    assert standing(db, person)[4] is Recall.MISSED


def test_ordinary_practice_counts_and_an_exam_does_not(db):
    person = school.guest(db)
    practice = Practice(db, person, drills=("horn",), tier=1, focus=Focus((12,), 800, 800))
    practice.answer()
    assert standing(db, person, "horn-2-12")[:3] == [Recall.NOT_MET, Recall.COLD, Recall.NOT_MET]
    with db.writing() as sql:
        sql.execute(update(attempts).values(mode=Mode.EXAM))
    assert set(standing(db, person, "horn-2-12")) == {Recall.NOT_MET}


def test_another_house_counts_only_where_its_price_is_the_same(db):
    person, other = school.guest(db), shipped_house("thirty-for-one")
    for name in ("horn-2-12", "place-6-8"):
        on_row(db, person, name, other).answer()
    assert standing(db, person, "horn-2-12", other)[0] is Recall.COLD
    assert standing(db, person, "horn-2-12")[0] is Recall.NOT_MET
    assert standing(db, person, "place-6-8")[0] is Recall.COLD


def test_gaps_are_of_taught_skills_with_misses_first_and_a_part_asks_just_them(db):
    person = school.guest(db)
    sixes, fours = on_row(db, person), on_row(db, person, "place-4-10")
    for place in range(8):
        sixes.answer()
        fours.answer(right=place not in (2, 4))
    found = gaps(db, person, STANDARD, {"pass", "place"})
    assert [(gap.row.name, gap.count) for gap in found] == [("place-4-10", 4), ("place-5-9", 16)]
    assert not gaps(db, person, STANDARD, {"pass"})

    plan, deal = row_run(db, person, STANDARD, "place-4-10", 4)
    part = Device(db, person, runs.resume_or_start(db, person, plan, STANDARD, deal))
    assert [card.question.scene.bets[0].amount for card in part.cards(9)] == [1500, 2500] * 2


def test_a_class_is_counted_in_as_many_queries_whatever_its_size(db):
    def counted(teacher, klass):
        statements = []
        event.listen(db.engine, "before_cursor_execute", note := lambda *_: statements.append(1))
        known = known_in_class(db, teacher, klass, STANDARD)
        event.remove(db.engine, "before_cursor_execute", note)
        return known[pays_in(ROWS["place-6-8"], STANDARD)[0]], len(statements)

    teacher, klass, trainees = school.classroom(db, "A", "B", "C", "D")
    nobody, queries = counted(teacher, klass)
    for trainee, right in zip(trainees, (True, True, False), strict=False):
        on_row(db, trainee).answer(right)
    on_row(db, school.guest(db)).answer()
    assert not nobody
    assert counted(teacher, klass) == ({Recall.COLD: 2, Recall.MISSED: 1}, queries)

    with pytest.raises(NotAllowedError):
        known_in_class(db, school.instructor(db, "Another"), klass, STANDARD)
    with pytest.raises(NotAllowedError):
        known_by(db, trainees[0], trainees[1], STANDARD)


def test_the_next_days_session_fills_a_gap(db, clock):
    person = school.guest(db)
    practice = Practice(db, person, drills=("place",), tier=3, focus=Focus(least=20_000))
    for _ in range(8):
        practice.answer()
    row = on_row(db, person)
    for place in range(8):
        row.answer(millis=9000 if place in (2, 4) else 2000)
    clock.advance(days=1)
    today = Today(db, person, STANDARD, UTC)
    (part,) = (part for part in today.day().parts if part.activity is Activity.PAYS)
    assert part.subject == "place-6-8"
    do_part(today, part)
    assert standing(db, person) == [Recall.COLD] * 8
