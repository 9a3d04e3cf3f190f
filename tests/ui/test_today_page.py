"""Today, and the addresses that lead to it or past it."""

from datetime import UTC, datetime, time, timedelta
from unittest.mock import Mock
from urllib.parse import urlencode

import pytest
from icalendar import Calendar

from drills.catalogue import CATALOGUE
from tests.support.coursework import assign, open_exam, work
from tests.support.day import do_part
from tests.support.practice import Practice, new_guest
from tests.support.school import classroom
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.reports.reminder import daily_reminder
from trainer.school.classes.class_settings import change_house
from trainer.school.coursework import dated_exams, standings
from trainer.school.coursework.sittings import sit
from trainer.school.practice import runs
from trainer.ui.parts.address import PracticeQuery
from trainer.ui.parts.course import day_plan
from trainer.ui.parts.navigation import PRACTICE_SETTINGS

TODAY = 'class="today-heading"'


def finish(db, person, run_id):
    work(db, person, run_id, right=runs.find(db, person, run_id).length)


def test_home_is_a_question_on_the_first_day_and_today_from_the_second(db, clock, screen):
    person = new_guest(db)
    Practice(db, person).answer()
    assert "New to craps" in screen("/", person).text
    clock.advance(days=1)
    for address in ("/", "/?utm_source=mail"):
        assert screen(address, person).buttons == ["Start"]
    for address in ("/?drill=mixed", "/?house=standard", "/?mode=round", "/practice"):
        assert TODAY not in (page := screen(address, person)).markup
        assert page.run_id


def test_every_setting_of_practice_keeps_its_link_from_today():
    assert set(PracticeQuery()._words()) - {"focus"} < PRACTICE_SETTINGS


def test_two_devices_share_a_part_and_yesterdays_address_opens_none(db, clock, screen):
    person = new_guest(db)
    first = screen("/?onward=yes", person)
    assert "Part 1 of" in first.text
    assert screen("/today?onward=yes", person).run_id == first.run_id
    run_id = first.run_id
    finish(db, person, run_id)
    assert "Part 2 of" in screen("/today?onward=yes", person).text
    first.reload()
    assert first.run_id == run_id
    clock.advance(days=1)
    assert TODAY in screen(f"/today?{urlencode(first.app.query_params)}", person).markup


def test_class_work_runs_in_the_session_and_its_result_starts_no_other_try(db, screen):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    assign(db, teacher, klass, count=2)
    assert screen("/", trainee).text.count("Sixes") == 1
    finish(db, trainee, screen("/?onward=yes", trainee).run_id)  # the lesson that it needs
    page = screen("/?onward=yes", trainee)
    work(db, trainee, run_id := page.run_id, wrong=2)
    page.reload()
    assert page.run_id == run_id
    (standing,) = standings.my_standings(db, trainee, klass.id)
    assert (len(standing.finished), standing.under_way) == (1, None)

    assign(db, teacher, klass, title="Set later")
    page = screen("/", trainee)
    assert "Class work: Sixes Done" in page.text
    assert page.buttons == ["Keep going", "Go again", "Do it now"]


def test_an_exam_that_fills_the_day_leaves_a_way_to_practice_and_is_ticked_once_sat(db, screen):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    exam, today = open_exam(db, teacher, klass), db.now().date()
    dated_exams.date_exam(db, teacher, exam.id, today, today, UTC)
    page = screen("/", trainee)
    assert page.buttons == ["Start the clock", "Practice before the exam"]
    page.press("Practice before the exam")
    assert "Part 2 of" in page.text
    run_id = sit(db, trainee, exam.id, CATALOGUE)
    assert screen("/today?onward=yes", trainee).run_id == run_id
    finish(db, trainee, run_id)
    assert "Exam: Week one Done" in screen("/", trainee).text


def test_class_work_that_the_house_cannot_ask_holds_up_nothing(db, screen):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    assign(db, teacher, klass, drills=("lay-odds",))
    assert "Class work: Sixes" in screen("/", trainee).text
    with db.writing() as sql:
        change_house(sql, klass.id, "crapless")
    page = screen("/", trainee)
    assert "Class work: Sixes" not in page.text
    assert page.buttons == ["Start", "Do it now"]


def test_today_reads_the_class_work_once(db, screen, monkeypatch):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    assign(db, teacher, klass)
    reads = Mock(wraps=standings.read_standings)
    monkeypatch.setattr(standings, "read_standings", reads)
    assert "Class work: Sixes" in screen("/", trainee).text
    assert reads.call_count == 1


def test_a_reload_while_start_is_changing_the_address_stays_in_the_session(db, screen):
    page = screen("/today", person := new_guest(db))
    page.press("Start")
    again = screen(f"/?{urlencode(page.app.query_params, doseq=True)}", person)
    assert "Part 1 of" in again.text
    assert again.run_id == page.run_id


def test_a_part_that_is_refused_is_passed_over_and_then_explained(db, screen, monkeypatch):
    def refuse(*_):
        raise RefusedError("Nothing fits.")

    monkeypatch.setattr(day_plan, "open_assignment", refuse)
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    assign(db, teacher, klass)
    today = day_plan.Today(db, trainee, shipped_house("standard"), UTC)
    lesson, _, *rest = today.day().parts
    do_part(today, lesson)
    assert "Part 3 of" in screen("/?onward=yes", trainee).text
    for part in rest:
        do_part(today, part)
    assert screen("/?onward=yes", trainee).alerts == ["Nothing fits."]


def test_the_length_and_the_date_shape_the_list(db, screen):
    page = screen("/today", new_guest(db))

    def unfolded():
        page.app.session_state["today-fold"] = True  # AppTest cannot press an expander
        return page

    unfolded().run()
    unfolded().fill("My audition is on", db.now().date() - timedelta(days=1))
    unfolded().press("Plan for this date")
    assert "has passed" in page.alerts[0]
    unfolded().fill("My audition is on", db.now().date() + timedelta(days=2))
    unfolded().press("Plan for this date")
    assert "2 days to your audition" in page.text
    assert "Time is short" in page.text


@pytest.mark.parametrize("at", [time(6), time(18, 30)])
def test_a_reminder_comes_each_day_by_the_phones_own_clock(at):
    now = datetime(2030, 3, 4, 12, tzinfo=UTC)
    file = daily_reminder(at, 15, "http://school.test/today", now, UTC)
    for line in (f"DTSTART:20300304T{at:%H%M}00", "RRULE:FREQ=DAILY", "DURATION:PT15M"):
        assert line in file.decode().split("\r\n")
    (event,) = Calendar.from_ical(file).events
    assert (event["url"], len(event.walk("VALARM"))) == ("http://school.test/today", 1)
