"""No edit reaches into the past, pulls a try from under a trainee, or moves an archived class."""

from dataclasses import replace
from datetime import UTC, date

import pytest

from drills.catalogue import CATALOGUE
from tests.support.account import new_browser
from tests.support.coursework import open_exam, work
from tests.support.practice import Practice
from tests.support.qualifying import ONE_QUESTION, change_rules
from tests.support.room import Room
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.reports.answer_sheet import answer_sheet, class_answer_sheet
from trainer.school.access.people import identify_or_admit, new_token
from trainer.school.accounts import admission, members
from trainer.school.accounts.guests import hand_over
from trainer.school.accounts.roster.enrolling import import_roster
from trainer.school.accounts.roster.entries import RosterEntry
from trainer.school.classes import class_settings, classes
from trainer.school.classes.houses import save_house
from trainer.school.classes.standards import Standards
from trainer.school.coursework import assignments, results
from trainer.school.coursework.dated_exams import date_exam
from trainer.school.coursework.standings import class_schedule
from trainer.school.coursework.tasks import Audience
from trainer.school.coursework.term.calendar import Holiday
from trainer.school.coursework.term.extra_work import extra_work_in, set_extra_work
from trainer.school.coursework.term.holidays import add_holiday, cancel_holiday, holidays_of
from trainer.school.coursework.term.laying_out import clear_unbegun
from trainer.school.practice import answers, class_work, runs

EXTRA = Plan(title="Extra", drills=("horn", "place"), tier=2, count=5, pass_mark=80)


@pytest.fixture
def room(db):
    return Room(db)


def march(day):
    """The clock starts on the 4th."""
    return date(2030, 3, day)


def change(room, task, due=None, **changes):
    what = (task.id, replace(task.plan, **changes), due or task.due_at.date(), UTC, CATALOGUE)
    assignments.change_assignment(room.db, room.teacher, *what, audience=task.audience)


def due_days(room):
    return [each.due_at.day for each, _ in class_schedule(*room.whose)]


def test_a_new_date_or_title_leaves_tries_as_they_are(room):
    task = room.assign()
    unanswered = room.open(room.a, task)
    change(room, task, march(9))
    room.do(room.b, task, right=1)
    change(room, task, march(10), title="Renamed")
    work(room.db, room.a, unanswered, right=5)
    assert room.columns()["Renamed (due 2030-03-10): status"] == ["Done", "Started", "Not started"]


def test_before_and_since_last_as_long_as_the_skills_are_the_same(room):
    extra = set_extra_work(*room.whose, room.a.id, EXTRA, UTC, CATALOGUE)
    change(room, extra, march(20), drills=("place", "horn"), count=10)
    assert list(extra_work_in(*room.whose)) == [room.a.id]
    change(room, extra, march(20), drills=("field",))
    assert extra_work_in(*room.whose) == {}


OVERTAKING = {
    "changed this assignment": lambda room, task: change(room, task, count=6),
    "removed this": lambda room, task: assignments.remove_assignment(*room.whose[:2], task.id),
    "has removed": lambda room, _: clear_unbegun(*room.whose),
    "archived this class": lambda room, _: class_settings.archive(*room.whose),
    "rules have changed": lambda room, _: change_rules(*room.whose[:2], room.klass, days=0),
}


@pytest.mark.parametrize("why", OVERTAKING)
def test_a_try_that_an_edit_overtakes_stops_and_says_why(room, why):
    run_id = room.open(room.a, task := room.assign())
    OVERTAKING[why](room, task)
    with pytest.raises(RefusedError, match=why):
        answers.answer(room.db, room.a, run_id, answers.Reply(1, "1"), CATALOGUE)


def test_a_change_that_is_refused_stops_no_try(room):
    run_id = room.do(room.a, task := room.assign(), right=1)
    with pytest.raises(RefusedError, match="only its dates"):
        change(room, task, count=6)
    work(room.db, room.a, run_id, right=4)
    assert room.status(room.a) == ["Done"]


def test_a_holiday_that_is_over_stays_and_none_is_added_in_the_past(room, clock):
    task = room.assign(due=march(8))
    add_holiday(*room.whose, off := Holiday(march(5), march(7)), UTC)
    clock.advance(days=6)
    room.do(room.a, task, right=5)
    with pytest.raises(RefusedError, match="is over"):
        cancel_holiday(*room.whose, off, UTC)
    clock.advance(days=3)
    room.do(room.b, task, right=5)
    with pytest.raises(RefusedError, match="before today"):
        add_holiday(*room.whose, Holiday(march(11), march(14)), UTC)
    assert room.columns()["Sixes (due 2030-03-11): status"] == ["Done", "Done late", "Not started"]


def test_a_holiday_under_way_is_cut_short_and_closes_no_coming_test(room, clock):
    exam = open_exam(room.db, room.teacher, room.klass, ONE_QUESTION)
    date_exam(room.db, room.teacher, exam.id, march(5), march(6), UTC)
    add_holiday(*room.whose, off := Holiday(march(5), march(11)), UTC)
    room.assign(due=march(6)), room.assign(due=march(20))
    clock.advance(days=4)
    cancel_holiday(*room.whose, off, UTC)
    assert holidays_of(*room.whose) == [Holiday(march(5), march(7))]
    assert due_days(room) == [6, 16]
    ((moved, _),) = results.class_results(*room.whose)
    assert (moved.opens_at.date(), moved.due_at.date()) == (march(8), march(9))


def test_a_holiday_from_today_leaves_open_work_open(room):
    task = room.assign()
    add_holiday(*room.whose, Holiday(march(4), march(6)), UTC)
    room.do(room.a, task, right=5)
    assert due_days(room) == [8]


@pytest.mark.parametrize("group", ["Early", None])
def test_a_trainee_who_is_taken_out_comes_back_to_the_same_work(room, clock, group):
    room.group("Days", room.a, room.b)
    room.assign(audience=Audience("Days")), room.assign(audience=Audience("Days"), due=march(20))
    clock.advance(days=3)
    members.take_out(*room.whose, room.a.id)
    room.group("Early", room.b, was="Days")
    clock.advance(days=1)
    import_roster(*room.whose, [RosterEntry(1, "A", group=group)])
    assert room.status(room.a) == ["Not started"] * 2


def test_overdue_work_stays_with_whoever_was_in_the_group(room, clock):
    room.group("Days", room.a)
    task = room.assign(audience=Audience("Days"))
    clock.advance(days=3)
    for name in ("Swing", "Days", "Swing"):
        room.group(name, room.a, room.b)
    room.do(room.a, task, right=0)
    assert room.columns()["Sixes (for Days, due 2030-03-05): status"] == [
        "Not started", "Not assigned", "Not assigned",
    ]  # fmt: skip


def test_joining_again_puts_the_class_first_and_keeps_what_is_owed(room, clock):
    room.group("Days", room.a)
    room.assign(audience=Audience("Days"))
    other = classes.create_class(room.db, room.teacher, "Other")
    for klass in (other, room.klass):
        clock.advance(days=2)
        admission.join(room.db, room.a, new_browser(), klass.code)
        assert classes.classes_joined(room.db, room.a)[0] == klass
    assert room.status(room.a) == ["Not started"]


def shown(room):
    room.klass = classes.class_taught(*room.whose)
    by_day = class_work.effort_by_day(*room.whose, UTC)
    return room.columns(), by_day, class_work.latest_work(*room.whose), extra_work_in(*room.whose)


def test_answers_that_arrive_after_archiving_change_nothing(room, clock):
    set_extra_work(*room.whose, room.a.id, EXTRA, UTC, CATALOGUE)
    clock.advance(minutes=1)
    guest = identify_or_admit(room.db, token := new_token())
    Practice(room.db, guest).answer(True)
    device = Practice(room.db, room.a, drills=("place",))
    first, *waiting = device.cards(3)
    device.deliver(device.reply(first))
    clock.advance(hours=2)
    before = shown(room)
    class_settings.archive(*room.whose)
    clock.advance(days=1)
    device.deliver(*(device.reply(card, right=False, held_millis=60_000) for card in waiting))
    with room.db.writing() as sql:
        hand_over(sql, token, room.b.id, clock())
    assert shown(room) == before

    class_settings.archive(*room.whose, False)
    assert shown(room)[0]["Practice answers"] == [3, 1, 0]


def test_a_sprint_under_way_does_not_finish_in_an_archived_class(room, clock):
    task = room.assign(mode=Mode.SPRINT, quota=1)
    runs.start_clock(room.db, room.a, room.open(room.a, task))
    run_id = room.do(room.a, task, right=1)
    class_settings.archive(*room.whose)
    before = shown(room)
    with pytest.raises(RefusedError, match="archived"):
        work(room.db, room.a, run_id, right=1)
    clock.advance(minutes=2)
    assert shown(room) == before


def test_an_archived_classs_roster_and_settings_stand_still(room):
    class_settings.archive(*room.whose)
    before = shown(room)
    for edit, *what in (
        (members.take_out, room.a.id),
        (members.correct_details, room.a.id, "Z", "9"),
        (classes.add_trainee, "D"),
        (import_roster, [RosterEntry(1, "D")]),
        (class_settings.configure, "Renamed", Standards(pass_mark=50)),
        (class_settings.let_join, False),
        (class_settings.change_code,),
    ):
        with pytest.raises(RefusedError, match="archived"):
            edit(*room.whose, *what)
    later = classes.create_class(room.db, room.teacher, "Later")
    for person in (room.a, room.b):
        admission.join(room.db, person, new_browser(), later.code)
    members.correct_details(room.db, room.teacher, later.id, room.a.id, "a", "9")
    import_roster(room.db, room.teacher, later.id, [RosterEntry(1, "B", "10")])
    assert shown(room) == before
    listed = classes.trainees_of(room.db, room.teacher, later.id)
    assert [(each.name, each.student_id) for each in listed] == [("a", "9"), ("B", "10")]


def test_an_archived_classs_answers_are_those_that_its_gradebook_counts(room):
    device = Practice(room.db, room.a, drills=("place",))
    first, late = device.cards(2)
    device.deliver(device.reply(first))
    class_settings.archive(*room.whose)
    device.deliver(device.reply(late, right=False))

    def exported():
        klass = classes.class_taught(*room.whose)
        return len(list(class_answer_sheet(room.db, room.teacher, klass, UTC).rows))

    assert exported() == 1
    assert len(list(answer_sheet(room.db, room.teacher, [room.a], UTC).rows)) == 2
    class_settings.archive(*room.whose, False)
    assert exported() == 2


def test_a_try_does_not_come_back_from_the_archive_under_old_rules(room):
    ours = edited(shipped_house("standard"), {"name": "Ours"})
    save_house(room.db, room.teacher, ours)
    class_settings.configure(*room.whose, "Dice", Standards("Ours"))
    run_id = room.open(room.a, room.assign())
    class_settings.archive(*room.whose)
    save_house(room.db, room.teacher, edited(ours, {"field.twelve": "2 to 1"}))
    class_settings.archive(*room.whose, False)
    with pytest.raises(RefusedError, match="rules have changed"):
        work(room.db, room.a, run_id, right=1)


def test_a_rename_elsewhere_moves_no_row_of_an_archived_gradebook(room):
    class_settings.archive(*room.whose)
    later = classes.create_class(room.db, room.teacher, "Later")
    admission.join(room.db, room.a, new_browser(), later.code)
    members.correct_details(room.db, room.teacher, later.id, room.a.id, "Z", "9")
    assert [each.name for each in classes.trainees_of(*room.whose)] == ["A", "B", "C"]
