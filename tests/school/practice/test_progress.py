"""One small history, with every figure worked out beside it."""

from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from drills.catalogue import CATALOGUE
from drills.making.payout import payout_question
from tests.support.coursework import open_exam, work
from tests.support.practice import Device, Practice
from tests.support.school import classroom, guest, instructor
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.finding import shipped_house
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.stats import Stats
from trainer.reports import progress, progress_charts
from trainer.school.access.people import NotAllowedError
from trainer.school.access.permissions import ExamOpenError
from trainer.school.coursework import sittings
from trainer.school.practice import learning, runs
from trainer.school.practice.progress import effort_of, learner, marks_of, recent_misses

HOUSE = shipped_house("standard")
NEVADA = ZoneInfo("America/Los_Angeles")  # eight hours behind UTC until 10 March 2030
PARS = {"horn": 8, "place": 4}


def asked(drill, bet, roll):
    return replace(payout_question(HOUSE, [bet], roll, Hand(point=4)), drill=drill)


HORN = asked("horn", Bet("horn", 400), Roll(6, 6))  # pays $27
SIX = asked("place", Bet("place 6", 1200), Roll(2, 4))  # pays $14
HISTORY = [  # day and hour in UTC, question, typed, milliseconds, key asked for
    (4, 20, HORN, "31", 9000, False),  # $4 over
    (5, 2, HORN, "27", 5000, True),  # still the 4th in Nevada
    (5, 7, SIX, "12", 4000, False),  # $2 short, and still the 4th
    (5, 8, SIX, "14", 2000, False),
    (5, 9, HORN, "31", 6000, False),  # $4 over
    (5, 10, SIX, "14", 600_000, False),  # walked away
]


@pytest.fixture
def person(db, clock):
    person, dealt = guest(db), [row[2] for row in HISTORY]
    run = runs.resume_or_start(db, person, Plan(Mode.ROUND), HOUSE, lambda *_: dealt)
    device = Device(db, person, run)
    for day, hour, _, typed, millis, hinted in HISTORY:
        clock.time = datetime(2030, 3, day, hour, tzinfo=UTC)
        device.answer(millis=millis, typed=typed, hinted=hinted)
    return person


def frame(db, person, zone=NEVADA):
    return progress.answers_frame(marks_of(db, person, person.id), zone)


def effort(db, person, zone=NEVADA):
    return progress.effort_frame(effort_of(db, person, person.id), zone)


def rows(tallies):
    return [(row.answers, row.percent, row.seconds) for row in tallies.itertuples()]


def test_the_figures_of_a_small_history(db, person):
    history = frame(db, person)
    assert progress.totals(effort(db, person), history) == Stats(6, 3, 5, 26_000, 5000)
    assert progress.overpaid_and_shorted(history) == (800, 200)
    days = progress.over_time(history)
    assert (list(days.index.day), rows(days)) == ([4, 5], [(3, 33, 5), (3, 66, 4)])
    assert rows(progress.over_time(frame(db, person, ZoneInfo("UTC")))) == [(1, 0, 9), (5, 60, 4.5)]

    drills = progress.by_drill(history, PARS)
    assert (list(drills.index), rows(drills)) == (["horn", "place"], [(3, 33, 6), (3, 66, 3)])
    assert list(drills.pace) == [0.75, 0.75]
    # Without the key, two of five are right, in 9, 4, 2 and 6 seconds, at pars of 8, 4, 4 and 8.
    assert progress.lately(history, PARS) == (Stats(5, 2, 4, 21_000, 5000), 6)
    assert progress.commonest_slips(history, 1) == {"Down for up": 2}

    missed = recent_misses(db, person, person.id, most=2)
    assert [(each.question, each.typed) for each in missed] == [(HORN, "31"), (SIX, "12")]


def test_a_long_history_is_counted_whole_and_charted_by_the_week(db, person, clock, monkeypatch):
    assert progress.step_for(effort(db, person)) == "day"
    monkeypatch.setattr("trainer.school.practice.progress.IN_DETAIL", 2)
    practice = Practice(db, person, drills=("place",))
    for hour, millis in ((6, 1000), (7, 3000)):  # in Nevada, Sunday night and Monday morning
        clock.time = datetime(2030, 7, 1, hour, tzinfo=UTC)
        practice.answer(millis=millis)

    latest, whole = frame(db, person), effort(db, person)
    assert list(latest.millis) == [1000, 3000]
    assert progress.totals(whole, latest) == Stats(8, 5, 7, 30_000, 2000)
    assert progress.overpaid_and_shorted(latest) == (0, 0)
    weeks = progress.effort_over_time(whole, progress.step_for(whole))
    assert list(weeks.index.strftime("%m-%d")) == ["03-04", "06-24", "07-01"]
    assert rows(weeks) == [(6, 50, 5.2), (1, 100, 1), (1, 100, 3)]

    clock.time = datetime(2033, 7, 20, tzinfo=UTC)
    practice.answer(millis=1000)
    whole = effort(db, person)
    months = progress.effort_over_time(whole, progress.step_for(whole)).answers
    assert dict(zip(months.index.strftime("%Y-%m-%d"), months, strict=True)) == {
        "2030-03-01": 6,
        "2030-06-01": 1,
        "2030-07-01": 1,
        "2033-07-01": 1,
    }


def test_a_learning_curve_runs_in_stretches_from_the_first_answer(db, clock):
    person = guest(db)
    practice = Practice(db, person, drills=("place",))
    for number in range(10):
        clock.advance(seconds=10)
        practice.answer(right=number > 2, millis=1000 * (10 - number))
    curve = progress.learning_curve(frame(db, person), "place")
    assert (list(curve.index), rows(curve)) == ([5, 10], [(5, 40, 8), (5, 100, 3)])
    assert progress_charts.accuracy_line(curve, 95).data[0].y == (40, 100)


def test_answers_that_were_never_timed_are_charted_as_such(db):
    person = guest(db)
    Practice(db, person, drills=("place",)).answer(millis=None)
    history = frame(db, person)
    assert progress.totals(effort(db, person), history).median_millis is None
    assert progress.lately(history, PARS) == (Stats(1, 1), 0)
    assert progress_charts.time_line(progress.over_time(history)).data[0].text == ("not timed",)


def test_an_open_exams_answers_show_nowhere(db):
    teacher, klass, (trainee,) = classroom(db, "Trainee")
    work(
        db,
        trainee,
        sittings.sit(db, trainee, open_exam(db, teacher, klass).id, CATALOGUE),
        right=1,
        wrong=2,
    )
    assert frame(db, trainee).empty
    assert effort(db, trainee).empty
    assert learning.ratings_of(db, trainee, trainee.id) == {}
    assert recent_misses(db, teacher, trainee.id, 10) == []
    with pytest.raises(ExamOpenError):
        recent_misses(db, trainee, trainee.id, 10)


def test_progress_is_for_the_person_and_their_own_instructor(db):
    teacher, _, (trainee, classmate) = classroom(db, "Trainee", "Classmate")
    Practice(db, trainee).answer(right=False)
    assert len(marks_of(db, teacher, trainee.id)) == 1
    for stranger in (classmate, guest(db), instructor(db, "Instructor Two")):
        for read in (learner, marks_of, effort_of, lambda *who: recent_misses(*who, 10)):
            with pytest.raises(NotAllowedError):
                read(db, stranger, trainee.id)
