"""The audition: an exam of dealt hands, marked by part, and the mock that is taken alone."""

from datetime import UTC, timedelta
from io import BytesIO
from random import Random

import pytest
from pypdf import PdfReader
from sqlalchemy import func, update

from drills import audition
from drills.catalogue import CATALOGUE
from tests.support.coursework import work
from tests.support.hands import STANDARD, log, one_roll, perfect_log, rolls
from tests.support.practice import Device
from tests.support.school import classroom, guest
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.quiz.audition import by_part, workload_of
from trainer.quiz.hand import with_jobs
from trainer.quiz.plan import Form, Plan
from trainer.quiz.scene import Aid, Station
from trainer.reports.answer_sheet import answer_sheet
from trainer.reports.training_record import training_record
from trainer.school.access.permissions import ExamOpenError
from trainer.school.coursework import exams, results, sittings
from trainer.school.practice import answers, hands, learning, runs
from trainer.school.storage.tables.practice import runs as run_table
from trainer.ui.pad.view import turn_view
from trainer.ui.screens.game.opening import open_mock


def short_hands(*_):
    """Two rolls, a call and two pays, with a par of 30 seconds in all."""
    on_stick = one_roll(Roll(5, 6), 6, Bet("yo", 500), station=Station.STICK)
    on_base = one_roll(Roll(4, 5), 6, Bet("place 9", 1000))
    return rolls(on_stick, on_base)


NEXT = ("next", "", None)
CALL, YO = (action[:3] for action in short_hands()[0].answer[:2])


class Room:
    def __init__(self, db):
        self.db = db
        self.teacher, self.klass, (self.trainee,) = classroom(db, "One")
        terms = exams.Terms("Audition", 10, 85)
        self.exam = exams.set_audition(db, self.teacher, self.klass.id, terms)
        exams.set_state(db, self.teacher, self.exam.id, exams.State.OPEN)

    def sit(self):
        return sittings.sit(self.db, self.trainee, self.exam.id, CATALOGUE, short_hands)

    @property
    def sitting(self):
        return results.exam_results(self.db, self.teacher, self.exam.id)[0].sittings[-1]


def mispay_half(room, clock, extra_minutes):
    db = room.db
    sittings.give_extra_time(db, room.teacher, room.exam.id, room.trainee.id, extra_minutes)
    run_id = room.sit()
    Device(db, room.trainee, run_id).send(1, log(CALL, ("pay", "0:yo", 8000), NEXT))
    assert (room.sitting.parts, room.sitting.mark) == ({}, None)
    clock.time += timedelta(seconds=60)
    work(db, room.trainee, run_id, right=1)


@pytest.mark.parametrize(("extra_minutes", "pace"), [(0, 50), (10, 100)])
def test_it_is_marked_by_part_and_no_pace_makes_up_for_mispays(db, clock, extra_minutes, pace):
    mispay_half(room := Room(db), clock, extra_minutes)
    assert room.sitting.parts == {"Pays": 50, "Order": 100, "Calls": 100, "Pace": pace}
    assert (room.sitting.mark, room.sitting.passed) == (50, False)


@pytest.mark.parametrize(("extra_minutes", "mark"), [(0, 75), (10, 87)])
def test_one_stored_before_the_pays_held_it_keeps_its_mean(db, clock, extra_minutes, mark):
    mispay_half(room := Room(db), clock, extra_minutes)
    with db.writing() as sql:
        sql.execute(
            update(run_table).values(plan=func.replace(run_table.c.plan, ',"held":true', ""))
        )
    assert (room.sitting.mark, room.sitting.passed) == (mark, mark >= 85)


def test_the_training_record_says_why_it_scores_under_its_mean(db, clock):
    mispay_half(room := Room(db), clock, 0)
    record = training_record(db, room.teacher, room.klass, room.trainee, UTC)
    text = PdfReader(BytesIO(record)).pages[0].extract_text()
    assert "Calls 100%, Pace 50%. The score is no higher than the pays." in text


def test_a_mock_says_why_it_scores_under_its_mean(mock):
    runs.start_clock(*mock)
    Device(*mock).send(1, log(CALL, ("pay", "0:yo", 8000), NEXT))
    work(*mock, right=1)
    summary = turn_view(runs.look(*mock))["summary"]
    remark = "Not yet a pass: the mark is 85%. The score is no higher than the pays."
    assert (summary["score"], summary["remark"]) == ("50%", remark)


def test_it_keeps_an_exams_guarantees(db, clock):
    room = Room(db)
    run_id = room.sit()
    assert room.sit() == run_id
    view, roll = turn_view(runs.look(db, room.trainee, run_id)), short_hands()[0]
    assert view["length"] is view["right"] is None
    assert not view["question"]["hasKey"]
    told = [line for job in with_jobs(roll) for line in (*job.working, job.key)]
    assert not [line for line in told if line and line in str(view)]
    assert Device(db, room.trainee, run_id).send(1, perfect_log(roll))[0] is None
    for refused in (hands.step_in, answers.hint):
        with pytest.raises(RefusedError):
            refused(db, room.trainee, run_id, 4)
    with pytest.raises(ExamOpenError):
        open_mock(db, room.trainee, Form.PICTURE, STANDARD)

    clock.time += timedelta(minutes=10)
    assert room.sitting.parts == {"Pays": 50, "Order": 50, "Calls": 100, "Pace": 3}
    with pytest.raises(RefusedError, match="You have taken this exam"):
        room.sit()
    with db.reading() as sql:
        assert not learning.read_ratings(sql, room.trainee.id)


@pytest.mark.parametrize("hands_in", [False, True])
def test_work_saved_before_the_end_counts_and_is_stored_once(db, clock, hands_in):
    room = Room(db)
    at = (db, room.trainee, room.sit())
    runs.look(*at)
    hands.save_log(*at, 1, log(CALL))
    clock.advance(minutes=9)
    if hands_in:
        runs.abandon(*at)
    clock.advance(minutes=2)
    hands.save_log(*at, 1, log(CALL, YO))
    unread = room.sitting
    assert unread.parts == {"Pays": 0, "Order": 0, "Calls": 100, "Pace": 2}
    assert len(list(answer_sheet(db, room.teacher, [room.trainee], UTC).rows)) == 2
    assert Device(*at).send(1, log(CALL, YO, NEXT))[1].too_late
    sitting, given = results.answers_in(db, room.teacher, at[2])
    assert (sitting, [each.right for each in given]) == (unread, [False, True])


@pytest.fixture
def mock(db, monkeypatch):
    monkeypatch.setattr(audition, "deal_hands", short_hands)
    person = guest(db)
    return db, person, open_mock(db, person, Form.PICTURE, STANDARD)


def reopened(db, person, _run_id):
    return open_mock(db, person, Form.PICTURE, STANDARD)


def test_a_mock_waits_for_its_start_and_is_marked_the_same_way(clock, mock):
    clock.time += timedelta(hours=1)
    runs.start_clock(*mock)
    Device(*mock).send(1, log(("call", "", "7"), YO, NEXT))
    assert reopened(*mock) == mock[2]
    clock.time += timedelta(seconds=40)
    work(*mock, right=1)
    assert reopened(*mock) != mock[2]
    summary = turn_view(runs.look(*mock))["summary"]
    parts = {"Pays": "100%", "Order": "100%", "Calls": "0%", "Pace": "75%"}
    figures = parts | {"Over / short": "$0 / $0"}
    assert (summary["score"], dict(summary["figures"])) == ("68%", figures)
    assert summary["remark"] == "Not yet a pass: the mark is 85%."
    assert [roll["name"] for roll in summary["rolls"]] == ["Roll 1"]


def test_a_mock_that_runs_out_unseen_gives_its_result_once(clock, mock):
    runs.start_clock(*mock)
    hands.save_log(*mock, 1, log(CALL, YO))
    clock.advance(hours=3)
    assert reopened(*mock) == mock[2]
    summary = turn_view(runs.look(*mock))["summary"]
    assert summary["remark"].startswith("Time ran out. Not yet a pass")
    assert dict(summary["figures"]).items() >= {("Calls", "100%"), ("Pays", "50%")}
    assert reopened(*mock) != mock[2]


def test_a_winner_paid_too_early_is_a_fault_of_order_and_still_a_winner(db, monkeypatch):
    roll = one_roll(Roll(3, 5), 6, Bet("field", 1500), Bet("place 8", 600, seat=1))
    monkeypatch.setattr(audition, "deal_hands", lambda *_: roll)
    at = (db, person := guest(db), open_mock(db, person, Form.PICTURE, STANDARD))
    runs.start_clock(*at)
    _, turn = Device(*at).send(1, log(("pay", "1:place 8", 700), ("take", "0:field", None), NEXT))
    (miss,) = turn.summary.misses
    assert (miss.slip, turn.summary.shorted) == ("paid-before-taking", 0)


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
    for paper, workload in zip(papers, workloads, strict=True):
        slower = workload_of(paper, CATALOGUE, {"set-the-bet": CATALOGUE["set-the-bet"].par + 1})
        assert slower.par - workload.par == dict(workload.steps)["book-it"]
    assert max(w.par for w in workloads) <= 1.25 * min(w.par for w in workloads)
