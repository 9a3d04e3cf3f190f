"""Assignments, exams, lapses and a whole term, on the pages of the instructor and the trainee."""

import re
from datetime import timedelta

import pytest

from drills.audition import deal_hands
from drills.catalogue import CATALOGUE
from tests.support.coursework import assign, open_exam, work
from tests.support.practice import Device, Practice
from tests.support.qualifying import ONE_QUESTION, change_rules, sit_one_question
from tests.support.school import classroom, instructor
from trainer.quiz.blueprint import ExamPart
from trainer.quiz.focus import Focus
from trainer.school.classes import classes
from trainer.school.coursework import results, sittings, standings
from trainer.school.coursework.exams import State
from trainer.school.coursework.my_work import MyWork
from trainer.school.coursework.qualifying import rule_changes
from trainer.school.coursework.trying import note_lesson_read, open_assignment
from trainer.school.qualifications.definitions import Definition, Holders, define
from trainer.ui.screens.my_class.due import work_done

NAME = "*Trainee* <b>$5 & $6</b>"


def test_an_assignment_is_set_done_and_removed(db, screen):
    teacher, klass, (trainee, _) = classroom(db, NAME, "Trainee B")
    page = screen("/classes?section=assignments", teacher)
    page.press("Set an assignment")
    page.press("Set it")
    assert "Choose at least one drill." in page.text
    page.fill("Split bets", ["horn"])
    page.fill("Questions", 2)
    page.fill("Due", db.now().date() - timedelta(days=2))
    page.press("Set it")
    assert "Choose a due date from today" in page.text
    page.fill("Due", due := db.now().date() + timedelta(days=3))
    page.fill("Only these numbers", [12])
    page.fill("Bets up to", 40)
    page.press("Set it")
    assert "0 of 2 have done it" in page.text
    ((task, _),) = standings.class_standings(db, teacher, klass.id)
    assert (task.due_at.date(), task.plan.title, task.plan.count) == (due, "Horn", 2)
    assert task.plan.focus == Focus((12,), most=4000)

    assert "Class work: Horn" in screen("/my-class", trainee).text
    theirs = screen(f"/my-class?assignment={task.id}", trainee)
    work(db, trainee, run_id := theirs.run_id, right=1)
    theirs.reload()
    assert theirs.run_id == run_id
    work(db, trainee, run_id, right=1)
    assert "Nothing is due." in screen("/", trainee).text

    page.reload()
    assert {f"{NAME} Done · 100%", "Trainee B Not started"} <= set(page.buttons)
    page.press("Change")
    page.press("Remove the assignment")
    assert "None yet." in page.text


def test_the_payout_test_opens_in_two_clicks_and_a_copy_can_be_changed(db, screen):
    teacher, klass, _ = classroom(db, NAME, "Trainee B")
    page = screen("/classes?section=exams", teacher)
    page.press("Set an exam")
    page.press("Open it now")
    assert "50 questions · 15 minutes · pass mark 95%" in page.text

    page.press("Edit a copy")
    page.fill("Minutes", 300)
    page.press("Open it now")
    assert "The time limit in minutes must be from 1 to 240." in page.text

    page.press("Edit a copy")  # as after Escape, of which the server hears nothing
    assert page.field("Minutes").value == 15
    page.fill("Field: everyday amounts", 0)
    (unit,) = (each for each in page.app.pills if "Hops" in each.options)
    page.fill(unit.label, [*unit.value, "hops"])
    page.fill("Hops: awkward amounts", 1)
    assert "52 questions on 17 skills" in page.text
    page.press("Save for later")
    assert "Payout test 2" in page.texts("h3")

    first, copy = (exam for exam, _ in results.class_results(db, teacher, klass.id))
    assert (first.state, copy.state) == (State.OPEN, State.DRAFT)
    changed = set(first.blueprint.parts) ^ set(copy.blueprint.parts)
    assert changed == {ExamPart("field", 2, 2), ExamPart("hops", 2, 3), ExamPart("hops", 3, 1)}


def test_extra_time_an_override_and_a_resit(db, screen):
    teacher, klass, (trainee, _) = classroom(db, NAME, "Trainee B")
    exam = open_exam(db, teacher, klass)
    work(db, trainee, run_id := sittings.sit(db, trainee, exam.id, CATALOGUE), right=4, wrong=3)
    page = screen("/classes?section=exams", teacher)
    page.press(f"{NAME} 7 of 10 ·")
    page.press("Give extra time")
    page.press("Give the time")
    assert "15 minutes, with 5 extra" in page.text
    page.press("Give extra time")
    assert page.field("Minutes to add to their 15").value == 5
    page.press("Give the time")
    assert "20 minutes, with 10 extra" in page.text
    assert "By skill" not in page.text
    (sitting,) = results.sittings_of(db, teacher, trainee.id)
    assert sitting.ends_at - sitting.started_at == timedelta(minutes=20)

    work(db, trainee, run_id, right=3)
    page.reload()
    page.press("Change the mark")
    page.fill("New mark, %", 80)
    page.press("Record the change")
    assert "Give the reason" in page.text
    page.fill("Reason", "A <key> stuck")
    page.press("Record the change")
    assert "80% Passed 7 of 10 right (70%)" in page.text
    assert re.search(f"Mark changed to 80%. A <key> stuck.*{teacher.name}", page.text)

    page.press("Allow another sitting")
    assert "may resit" in page.text
    work(db, trainee, sittings.sit(db, trainee, exam.id, CATALOGUE), right=10)
    page.reload()
    assert "10 of 10 right" in page.text
    assert page.field("Sittings: the latest counts").options[0] == "Sitting 1 · 80%"
    page.fill("Sittings: the latest counts", run_id)
    assert page.text.count("✗") == 3


def test_namesakes_in_exports_and_in_a_trainees_classes(db, screen):
    teacher, klass, pair = classroom(db, "Of One Name", "Of One Name")
    page = screen("/classes?section=exports", teacher)
    for person in reversed(pair):
        page.choose("Trainee", f"Of One Name ({person.username})")
        assert any(f"/people/{person.id}/" in each.url for each in page.app.link_button)

    other, second, _ = classroom(db, teacher=instructor(db, "Of Nights"))
    with db.writing() as sql:
        classes.enroll(sql, second.id, pair[0].id, db.now())
    open_exam(db, teacher, klass)
    open_exam(db, other, second)
    theirs = screen("/", pair[0])
    for each in (teacher, other):
        assert f"Dice 101 ({each.name}) · 10 questions" in theirs.text


@pytest.mark.parametrize(
    "address",
    [
        "/",
        "/course",
        "/course?unit=place",
        "/course?unit=split",
        "/houses",
        "/houses?view=calculator",
        "/table",
        "/table?level=1",
        "/projector",
    ],
)
def test_during_an_exam_a_page_leads_back_to_it(db, screen, address):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    run_id = sittings.sit(db, trainee, open_exam(db, teacher, klass).id, CATALOGUE)
    page = screen(address, trainee)
    assert "closed until you finish your exam" in page.text
    assert page.is_at("/my-class")
    assert page.app.query_params == {"sitting": str(run_id)}
    assert 'class="lesson' not in page.markup


def test_an_open_exam_stays_out_of_progress(db, screen):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    Practice(db, trainee).answer(right=False)
    sitting = sittings.sit(db, trainee, open_exam(db, teacher, klass).id, CATALOGUE)
    work(db, trainee, sitting, right=2)
    page = screen("/progress", trainee)
    assert dict(zip(page.texts("dt"), page.texts("dd"), strict=True))["Answers"] == "1"
    page.app.session_state["progress view"] = "Misses"  # AppTest cannot press a tab
    page.run()
    assert "closed until you finish your exam" in page.text
    assert 'class="worked' not in page.markup


def test_a_lapsed_pass_reads_lapsed_to_instructor_and_trainee(db, clock, screen):
    teacher, klass, (trainee, other) = classroom(db, "Trainee A", "Trainee B")
    exam = open_exam(db, teacher, klass, ONE_QUESTION)
    sit_one_question(db, trainee, exam.id)
    clock.advance(days=40)
    sit_one_question(db, other, exam.id)
    define(db, teacher, Definition("Pays", (Holders(klass.id),), months=1, exam_ids=(exam.id,)))

    assert "1 of 2 passed" in screen("/classes", teacher).text
    page = screen("/classes?section=exams", teacher)
    assert "1 passed · 1 lapsed" in page.text
    page.press("Trainee A Lapsed · 100%")
    assert re.search(r"<h\d[^>]*>Lapsed<", page.markup)

    assert screen("/", trainee).markup.count(">Lapsed<") == 1
    theirs = screen("/progress", trainee)
    assert "Lapsed · 100%" in theirs.text
    assert theirs.markup.count(">Lapsed<") == 1  # the qualification
    theirs.press("Review")
    assert re.search(r"<h\d[^>]*>Lapsed<", theirs.markup)


def test_a_rule_change_is_announced_and_checked(db, screen):
    worked = "$25 field, on a roll of 12, now pays $50, not $75."
    teacher, _, (trainee, _) = classroom(db, NAME, "Trainee B")
    page = screen("/classes?section=rule_change", teacher)
    page.press("Announce a change")
    page.field("Rules that change").select("field.twelve")
    page.run()
    page.fill("Field on the 12", "2 to 1")
    assert worked in page.text
    page.press("Announce it")
    assert "0 of 2 have passed the check" in page.text

    theirs = screen("/", trainee)
    assert worked in theirs.text
    theirs.press("Take the check")
    device = Device(db, trainee, theirs.run_id)
    for _ in range(5):
        question = device.answer()
        assert question.answer == 2 * question.scene.bets[0].amount
    assert "Up to date" in screen("/progress", trainee).text
    page.reload()
    assert f"{NAME} Done" in page.text
    assert "Trainee B To do" in page.text


def test_a_withdrawn_check_leads_back_to_today(db, screen):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    rule_changes.withdraw(db, teacher, change_id := change_rules(db, teacher, klass).id)
    page = screen(f"/my-class?check={change_id}", trainee)
    assert "That rule change has been withdrawn." in page.text
    assert "Back to Today" in page.text
    assert "Nothing is due." in screen("/today", trainee).text


def test_a_term_from_the_plan_through_a_holiday_to_a_lapsed_re_check(db, clock, screen):
    teacher, klass, (able, _) = classroom(db, "Trainee A", "Trainee B")  # on Monday, 4 March
    desk = screen("/classes?section=assignments", teacher)
    desk.press("Plan a term")
    desk.press("Lay out the term")
    assert re.search("Week of May 6.*Audition", desk.sections[-1])
    assert "Left out" not in desk.text
    desk.press("Add a holiday")  # next week, unless other days are typed
    desk.press("Move the work")
    assert re.search("Week of May 13.*Audition", desk.sections[-1])

    theirs = screen("/", able)
    assert "Lesson: Your first hand" in theirs.texts("li")[0]
    assert theirs.texts("li")[-1] == "Week 1 test Fri, Mar 8"
    assert "Cheques and dice" in theirs.text

    clock.advance(days=4)
    theirs = screen("/", able)
    theirs.press("Start the clock")
    work(db, able, theirs.run_id, right=24)

    clock.advance(weeks=10)
    assert screen("/", able).texts("h3")[0] == "Audition"
    audition = results.my_exams(db, able, klass.id)[-1].exam
    run_id = sittings.sit(db, able, audition.id, CATALOGUE, deal_hands)
    while Device(db, able, run_id).turn.question:
        work(db, able, run_id, right=1)
    desk = screen("/qualifications", teacher)
    desk.press("New qualification")
    desk.fill("Name", "Dice")
    desk.fill("An exam or audition here", [audition.id])
    desk.choose("How long a pass lasts", "6 months")
    desk.press("Save")
    assert "0 lapsed 0 due 1 no pass yet 1 current" in desk.text

    clock.advance(days=185)
    assert "1 lapsed 0 due" in screen("/classes?section=rechecks", teacher).text
    theirs = screen("/", able)
    assert "Your pass lapsed after" in theirs.text
    assert "Start the clock" in theirs.buttons


def test_progress_folds_away_earlier_results_and_work_that_is_done(db, clock, screen):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    for number in range(1, 13):
        exam = open_exam(db, teacher, klass, ONE_QUESTION, title=f"Check {number}")
        sit_one_question(db, trainee, exam.id)
        clock.advance(minutes=1)
    task = assign(db, teacher, klass, title="Homework", count=1)
    page = screen("/progress", trainee)
    assert re.findall(r"Check (\d+)", page.text) == [str(n) for n in range(12, 2, -1)]
    assert page.sections == ["Earlier results: 2", "Class work done"]

    def unfolded():
        page.app.session_state["earlier"] = page.app.session_state["done"] = True
        page.run()
        return page.text

    assert re.findall(r"Check (\d+)", unfolded())[10:] == ["2", "1"]
    assert "None yet." in page.text
    work(db, trainee, open_assignment(db, trainee, task.id, CATALOGUE), right=1)
    assert "Homework" in unfolded()
    assert "None yet." not in page.text


def test_a_lesson_that_is_done_offers_to_go_again(db, screen):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    assign(db, teacher, klass, lesson="place")
    note_lesson_read(db, trainee, "place", db.now())
    page = screen("/progress", trainee)
    page.app.session_state["done"] = True
    page.run()
    assert page.buttons == ["Go again"]


def test_progress_lists_results_by_date_in_whatever_order_they_were_stored(db, clock, screen):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    opened = [open_exam(db, teacher, klass, ONE_QUESTION, title=f"Check {n}") for n in (1, 2, 3)]
    for exam, minutes in zip(opened, (30, -20, 10), strict=True):
        clock.advance(minutes=minutes)
        sit_one_question(db, trainee, exam.id)
    clock.advance(hours=1)
    assert re.findall(r"Check (\d+)", screen("/progress", trainee).text) == ["1", "3", "2"]


def test_the_work_that_is_done_is_listed_latest_first_without_reading_exams(db, clock):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    tasks = [assign(db, teacher, klass, title=title, count=1) for title in "ABCD"]
    for at in (1, 0, 2):
        clock.advance(minutes=1)
        work(db, trainee, open_assignment(db, trainee, tasks[at].id, CATALOGUE), right=1)
    mine = MyWork(db, trainee)
    assert [each.assignment.plan.title for each in work_done(mine)] == ["C", "A", "B"]
    assert "exams" not in vars(mine)
