"""A day's list, as the school stores it and as its work ticks it off."""

from dataclasses import replace
from datetime import timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from drills.catalogue import CATALOGUE, UNITS
from drills.game.skills import IN_EVERY_HAND
from drills.lessons.syllabus import deal_lesson, lesson_plan
from tests.support.day import do_part, do_the_day
from tests.support.practice import Device, Practice, do_lesson
from tests.support.school import classroom, guest, token_for
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.learner.day import Activity, Reason
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.run import Run
from trainer.school.accounts.erasing import erase
from trainer.school.accounts.guests import hand_over
from trainer.school.coursework.assignments import set_assignment
from trainer.school.housekeeping.pruning import prune_runs
from trainer.school.practice import runs
from trainer.school.practice.audition_day import set_audition_day
from trainer.school.practice.today import ListChangedError, choose_minutes, stored_parts
from trainer.ui.pad.view import call_view, question_view
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.course.day_words import reason_of, title_of

HAWAII = ZoneInfo("Pacific/Honolulu")
HOUSE = shipped_house("standard")


def today_of(db, person, house="standard"):
    return Today(db, person, shipped_house(house), HAWAII)


def part_of(today, activity):
    return next(part for part in today.day().parts if part.activity is activity)


def test_a_list_is_fixed_and_only_its_own_runs_tick_it_off(db):
    today = today_of(db, person := guest(db))
    planned = today.day()
    assert (planned.parts[0].activity, planned.parts[0].subject) == (Activity.LESSON, UNITS[0].name)
    do_part(today, planned.parts[0])
    drill = part_of(today, Activity.DRILL)
    run_id = today.open_part(drill.position)
    assert today.open_part(drill.position) == run_id
    prune_runs(db)

    alike = Practice(db, person, Mode.ROUND, drills=drill.skills, count=drill.count)
    assert alike.id != run_id
    for _ in range(drill.count):
        alike.answer()
    assert today.day().next_part.position == drill.position
    assert [replace(p, run_id=None, is_done=False) for p in today.day().parts] == [*planned.parts]


def test_a_lesson_left_halfway_goes_on_from_the_course_or_any_days_list(db, clock):
    today = today_of(db, person := guest(db))

    def from_the_course():
        plan = lesson_plan(UNITS[0].name)
        return runs.resume_or_start(db, person, plan, today.house, deal_lesson)

    Device(db, person, begun := from_the_course()).answer()
    for _ in range(2):
        assert today.open_part(part_of(today, Activity.LESSON).position) == begun
        assert from_the_course() == begun
        clock.advance(days=1)
    do_part(today, part_of(today, Activity.LESSON))
    assert part_of(today, Activity.LESSON).is_done


def test_a_lesson_done_before_the_first_look_is_part_of_that_days_session(db, clock):
    do_lesson(db, person := guest(db), UNITS[0].name)
    today = today_of(db, person)
    lesson, *rest = today.day().parts
    assert (lesson.subject, lesson.is_done) == (UNITS[0].name, True)
    assert [part.activity for part in rest] == [Activity.DRILL, Activity.HAND]
    assert not any(part.is_done for part in rest)
    assert sum(part.seconds for part in (lesson, *rest)) == pytest.approx(600, rel=0.1)
    clock.advance(days=1)
    assert not any(part.is_done for part in today.day().parts)


def test_many_lessons_before_the_first_look_leave_half_a_session_to_practice(db):
    person = guest(db)
    for unit in UNITS[:5]:
        do_lesson(db, person, unit.name)
    assert today_of(db, person).day().seconds_left == pytest.approx(300, rel=0.1)


def test_the_first_list_names_no_part_twice(db):
    titles = [title_of(part) for part in today_of(db, guest(db)).day().parts]
    assert len(set(titles)) == len(titles)


def test_of_rounds_on_the_same_skills_only_the_first_is_new(db, clock):
    do_lesson(db, person := guest(db), "first-hand")
    clock.advance(days=1)
    today = today_of(db, person)
    drills = [part for part in today.day().parts if part.activity is Activity.DRILL]
    assert set(drills[0].skills) == set(drills[1].skills)
    assert [part for part in drills if part.reason is Reason.NEW] == drills[:1]


def test_the_first_drills_quote_no_call_and_ask_for_the_puck_once():
    def shown(drill):
        run = Run(0, Plan(Mode.ENDLESS), HOUSE, seed=0)
        question = CATALOGUE[drill].ask(Deal(HOUSE, Random(0), tier=1))
        return question_view(run, question, 1) | {"stick": call_view(run, question)}

    assert shown("pass")["stick"] == shown("set-puck")["stick"] == {}
    assert "field" in shown("field")["stick"]["call"]
    assert shown("set-puck")["situation"] == ""


def test_a_run_that_is_given_up_starts_again(db):
    today = today_of(db, person := guest(db))
    hand = part_of(today, Activity.HAND)
    Device(db, person, first := today.open_part(hand.position)).answer()
    runs.abandon(db, person, first)
    assert not part_of(today, Activity.HAND).is_done
    assert today.open_part(hand.position) != first


def test_going_on_adds_one_session_and_only_after_the_end(db):
    today = today_of(db, person := guest(db))
    choose_minutes(db, person, 5)
    assert today.go_on() == today.day()
    done = do_the_day(today)
    longer = today.go_on()
    assert longer.parts[: len(done.parts)] == done.parts
    assert longer.next_part
    assert today.go_on() == longer


def test_misses_come_back_the_next_day_and_say_why(db, clock):
    today = today_of(db, person := guest(db))
    do_part(today, today.day().next_part)
    device = Device(db, person, today.open_part(part_of(today, Activity.DRILL).position))
    missed = {device.answer(right=False).identity for _ in range(2)}
    assert Activity.MISSES in [part.activity for part in today.tomorrow()]
    clock.advance(days=1)
    misses = today.day().next_part
    assert (title_of(misses), reason_of(misses)) == ("Your misses", "You missed these 2 yesterday.")
    assert {question.identity for question in do_part(today, misses)} == missed


def test_a_change_of_house_leaves_no_run_under_the_old_rules(db):
    before = today_of(db, person := guest(db))
    old = before.day().next_part
    before.open_part(old.position)
    after = today_of(db, person, "bar-two")
    run_id = after.open_part(after.day().next_part.position)
    assert runs.find(db, person, run_id).house.name == "bar-two"
    with pytest.raises(ListChangedError):
        after.open_part(old.position)


def test_a_new_length_plans_again_what_is_not_begun(db):
    today = today_of(db, person := guest(db))
    do_part(today, today.day().next_part)
    for part in today.day().to_run:  # as /pocket does
        today.open_part(part.position)
    usual = today.day()
    choose_minutes(db, person, 5)
    assert today.day().parts[0] == usual.parts[0]
    assert today.day().seconds_left < usual.seconds_left
    with pytest.raises(RefusedError, match="from 5 to 30"):
        choose_minutes(db, person, 31)


def test_class_work_follows_its_lesson_and_a_try_ticks_it(db):
    teacher, klass, (trainee,) = classroom(db, "Trainee One")
    today = today_of(db, trainee)
    plan = Plan(Mode.ASSIGNMENT, "Place bets", ("place",), tier=1, count=3, pass_mark=100)
    set_assignment(db, teacher, klass.id, plan, today.date, HAWAII, CATALOGUE)
    lesson, work, *_ = today.day().parts
    assert (lesson.subject, lesson.reason) == ("place", Reason.FOR_CLASS)
    assert (work.activity, work.reason) == (Activity.ASSIGNMENT, Reason.DUE)
    do_part(today, work, right=lambda _question: False)
    assert part_of(today_of(db, trainee), Activity.ASSIGNMENT).is_done


def test_a_late_delivery_counts_on_the_day_that_it_was_answered(db, clock):
    today = today_of(db, person := guest(db))
    device, began = Practice(db, person), today.date
    waiting = device.reply(device.cards(1)[0])
    clock.advance(days=2)
    device.deliver(waiting)
    assert today.days_practiced() == {began}
    device.answer()
    assert (today.days_practiced(), today.streak()) == ({began, began + timedelta(days=2)}, 2)
    clock.advance(days=3)
    assert today.streak() == 0


def test_a_day_of_lesson_cards_stays_practiced_when_the_lesson_is_done_again(db, clock):
    today, days = today_of(db, person := guest(db)), set()
    plan = lesson_plan("place")
    cards = deal_lesson(plan, today.house)
    for count in (len(cards), 1, len(cards)):
        with db.writing() as sql:
            run_id = runs.start(sql, person.id, plan, today.house, cards, db.now())
        device = Device(db, person, run_id)
        device.deliver(*map(device.reply, device.cards(count)))
        days.add(today.date)
        clock.advance(days=1)
    assert today.days_practiced() == days


def test_a_row_of_pays_is_ticked_and_an_old_list_is_pruned(db, clock):
    today = today_of(db, person := guest(db))
    place = Practice(db, person, drills=("place",))
    for _ in range(12):
        place.answer()
    assert {each.drill for each in do_part(today, part_of(today, Activity.PAYS))} == {"place"}
    assert part_of(today, Activity.PAYS).is_done
    first = today.date
    clock.advance(days=8)
    planned = today.day()
    prune_runs(db)
    assert (stored_parts(db, person, first)[0], today.day()) == ([], planned)
    assert first in today.days_practiced()


def test_a_guests_day_follows_them_into_an_account_and_goes_with_it(db):
    *_, (trainee,) = classroom(db, "Trainee One")
    today = today_of(db, visitor := guest(db))
    choose_minutes(db, visitor, 15)
    do_part(today, today.day().next_part)
    day, token = today.day(), token_for(db, visitor)
    with db.writing() as sql:
        hand_over(sql, token, trainee.id, db.now())
    assert today_of(db, trainee).day() == day
    erase(db, trainee)
    with db.reading() as sql:
        for table in ("day_parts", "session_lengths"):
            assert not sql.exec_driver_sql(f"SELECT 1 FROM {table}").all()


def test_a_skill_is_announced_on_the_day_that_it_is_passed(db, clock):
    today = today_of(db, person := guest(db))
    horn = Practice(db, person, drills=("horn",))
    for _ in range(2):
        for _ in range(8):
            horn.answer()
        passed = [drill.name for drill in today.passed()]
        assert passed == ([] if len(today.days_practiced()) > 1 else ["horn"])
        clock.advance(days=1)


def test_a_week_before_a_date_asks_only_what_was_taught_and_ends_in_a_mock(db, clock):
    today = today_of(db, person := guest(db))
    choose_minutes(db, person, 5)
    set_audition_day(db, person, today.date + timedelta(days=8), HAWAII)
    taught, done = set(IN_EVERY_HAND), []
    for days in (1, 5, 1):
        done.append({part.activity for part in today.day().parts})
        for part in today.day().parts:
            asked = {question.drill for question in do_part(today, part)}
            if part.activity is Activity.LESSON:
                taught |= {name for name, d in CATALOGUE.items() if d.unit == part.subject}
            else:
                assert asked <= taught, part
        assert today.day().next_part is None
        clock.advance(days=days)
    assert Activity.HAND in done[0]
    assert Activity.MOCK in done[2]


@pytest.mark.parametrize("last_unit", ["first-hand", "place", "stick"])
def test_a_mock_is_planned_for_as_long_as_the_one_that_is_dealt(db, clock, last_unit):
    today, units = today_of(db, person := guest(db)), [unit.name for unit in UNITS]
    for unit in units[: units.index(last_unit) + 1]:
        do_lesson(db, person, unit)
    clock.advance(days=1)
    set_audition_day(db, person, today.date + timedelta(days=1), HAWAII)
    mock = part_of(today, Activity.MOCK)
    dealt = runs.find(db, person, today.open_part(mock.position)).plan.audition.par
    # A newcomer is allowed half as long again, and 2.6 s more for each 5 s of par.
    assert mock.seconds == pytest.approx(dealt * (1.5 + 2.6 / 5), rel=0.15)
