"""The audition: an exam of dealt hands, marked by part, and the mock that is taken alone."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from drills import audition
from drills.catalogue import CATALOGUE
from tests.support.coursework import work
from tests.support.hands import STANDARD, one_roll
from tests.support.school import classroom, guest
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.quiz.audition import by_part, workload_of
from trainer.quiz.plan import Form, Plan
from trainer.quiz.scene import Aid, Station
from trainer.school.access.permissions import ExamOpenError
from trainer.school.coursework import exams, results, sittings
from trainer.school.practice import answers, hands, learning, runs
from trainer.ui.pad.view import turn_view
from trainer.ui.screens.game.opening import open_mock


def short_hands(*_):
    """A call, two pays, and four steps of order, with a par of 30 seconds in all."""
    on_stick = one_roll(Roll(5, 6), 6, Bet("yo", 500), station=Station.STICK)
    on_base = one_roll(Roll(4, 5), 6, Bet("place 9", 1000))
    return on_stick + [replace(step, roll_number=2) for step in on_base]


class Room:
    def __init__(self, db):
        self.db = db
        self.teacher, klass, (self.trainee,) = classroom(db, "One")
        self.exam = exams.set_audition(db, self.teacher, klass.id, exams.Terms("Audition", 10, 85))
        exams.set_state(db, self.teacher, self.exam.id, exams.State.OPEN)

    def sit(self):
        return sittings.sit(self.db, self.trainee, self.exam.id, CATALOGUE, short_hands)

    @property
    def sitting(self):
        return results.exam_results(self.db, self.teacher, self.exam.id)[0].sittings[-1]


@pytest.mark.parametrize(("extra_minutes", "pace", "mark"), [(0, 50, 75), (10, 100, 87)])
def test_it_is_marked_by_part_and_extra_time_slows_the_pace(db, clock, extra_minutes, pace, mark):
    room = Room(db)
    sittings.give_extra_time(db, room.teacher, room.exam.id, room.trainee.id, extra_minutes)
    run_id = room.sit()
    work(db, room.trainee, run_id, right=2)
    work(db, room.trainee, run_id, wrong=1, right=3)
    assert (room.sitting.parts, room.sitting.mark) == ({}, None)
    clock.time += timedelta(seconds=60)
    work(db, room.trainee, run_id, right=1)
    assert room.sitting.parts == {"Pays": 50, "Order": 100, "Calls": 100, "Pace": pace}
    assert (room.sitting.mark, room.sitting.passed) == (mark, mark >= 85)


def test_it_keeps_an_exams_guarantees(db, clock):
    room = Room(db)
    run_id = room.sit()
    assert room.sit() == run_id
    for number, question in enumerate(short_hands()[:3], 1):
        view = turn_view(runs.look(db, room.trainee, run_id))
        assert view["length"] is view["right"] is None
        assert not view["question"]["hasKey"]
        assert not [line for line in (*question.working, question.key) if line in str(view)]
        reply = answers.Reply(number, question.kind.typed(question.answer))
        assert answers.answer(db, room.trainee, run_id, reply, CATALOGUE)[0] is None
    for refused in (hands.step_in, hands.move_the_dice_on, answers.hint):
        with pytest.raises(RefusedError):
            refused(db, room.trainee, run_id, 4)
    with pytest.raises(ExamOpenError):
        open_mock(db, room.trainee, Form.PICTURE, STANDARD)

    clock.time += timedelta(minutes=10)
    assert room.sitting.parts == {"Pays": 50, "Order": 25, "Calls": 100, "Pace": 2}
    with pytest.raises(RefusedError, match="You have taken this exam"):
        room.sit()
    with db.reading() as sql:
        assert not learning.read_ratings(sql, room.trainee.id)


def test_a_mock_waits_for_its_start_and_is_marked_the_same_way(db, clock, monkeypatch):
    monkeypatch.setattr(audition, "deal_hands", short_hands)
    person = guest(db)
    run_id = open_mock(db, person, Form.PICTURE, STANDARD)
    clock.time += timedelta(hours=1)
    runs.start_clock(db, person, run_id)
    work(db, person, run_id, wrong=1, right=5)
    assert open_mock(db, person, Form.PICTURE, STANDARD) == run_id
    clock.time += timedelta(seconds=40)
    work(db, person, run_id, right=1)
    summary = turn_view(runs.look(db, person, run_id))["summary"]
    figures = {"Pays": "100%", "Order": "100%", "Calls": "0%", "Pace": "75%"}
    assert (summary["score"], dict(summary["figures"])) == ("68%", figures)
    assert [roll["name"] for roll in summary["rolls"]] == ["Roll 1"]


@pytest.mark.parametrize("name", ["standard", "crapless"])
def test_candidates_get_different_hands_of_like_workload(name):
    papers = [audition.deal_hands(Plan(), shipped_house(name), Random(seed)) for seed in range(4)]
    assert len({tuple(q.identity for q in paper) for paper in papers}) == len(papers)
    for paper in papers:
        on_stick = [question.scene.station is Station.STICK for question in paper]
        assert on_stick == sorted(on_stick, reverse=True)
        assert {q.roll_number for q in paper} == set(range(1, 19))
        assert all(q.scene.without >= {Aid.TABS, Aid.NAMES, Aid.VALUES} for q in paper)
    workloads = [workload_of(paper, CATALOGUE, {}) for paper in papers]
    parts = [by_part(dict(workload.steps)) for workload in workloads]
    assert all(each.keys() == {"Pays", "Order", "Booking", "Calls"} for each in parts)
    assert max(w.par for w in workloads) <= 1.25 * min(w.par for w in workloads)
