"""A school's own questions, wherever a drill goes."""

import csv
import json
from dataclasses import replace
from datetime import UTC, timedelta
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from drills.families.rulings import situations_for
from tests.support.day import do_part
from tests.support.practice import Device, Practice, do_lesson
from tests.support.school import classroom, guest, instructor
from tests.support.sets import AMOUNT, EVERY_SORT, ONE, SEVERAL, rightly, write_set
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.blueprint import ExamPart
from trainer.quiz.grading import grade
from trainer.quiz.learner.day import Activity
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.reports.answer_sheet import class_answer_sheet
from trainer.reports.sheets import as_csv
from trainer.school.access.people import NotAllowedError
from trainer.school.accounts.erasing import erase
from trainer.school.coursework import sittings
from trainer.school.coursework.assignments import remove_assignment, set_assignment
from trainer.school.coursework.exams import State, Terms, set_exam, set_state
from trainer.school.coursework.trying import open_assignment
from trainer.school.live import leading, playing
from trainer.school.practice import learning, runs
from trainer.school.practice.answers import Reply
from trainer.school.practice.dealing_ahead import open_ahead
from trainer.school.practice.retry_misses import start_misses_of
from trainer.school.practice.rules_watch import outlook
from trainer.school.sets import editing
from trainer.school.sets.catalogue import sets_to_practice, with_sets
from trainer.school.storage.backup import back_up, restore
from trainer.ui.pad import pocket_queue
from trainer.ui.pad.view import seat_view
from trainer.ui.parts.course.day_plan import Today

HOUSE = shipped_house("standard")


class Room:
    def __init__(self, db):
        self.db = db
        self.teacher, self.klass, (self.trainee, self.other) = classroom(db, "One", "Two")
        self.set = write_set(db, self.teacher, self.klass)
        self.its = (db, self.teacher, self.set.id)

    @property
    def drills(self):
        return with_sets(self.db, CATALOGUE)

    def practice(self, person=None, mode=Mode.ENDLESS, **more):
        return Practice(self.db, person or self.trainee, mode, drills=(self.set.name,), **more)

    def keep_for_exams(self):
        editing.change_set(*self.its, "Procedures", [self.klass.id], for_exams=True)

    def assign(self, klass=None):
        plan = Plan(title="Manual", drills=(self.set.name,), tier=2, count=4, pass_mark=100)
        due, class_id = (self.db.now() + timedelta(days=2)).date(), (klass or self.klass).id
        return set_assignment(self.db, self.teacher, class_id, plan, due, UTC, self.drills)

    def examine(self, count):
        parts = [ExamPart(self.set.name, 1, count), ExamPart("place", 2, 2)]
        terms = Terms("Manual", 10, 80)
        exam = set_exam(self.db, self.teacher, self.klass.id, terms, parts, self.drills)
        set_state(self.db, self.teacher, exam.id, State.OPEN)
        return exam

    def sit(self, exam):
        run_id = sittings.sit(self.db, self.trainee, exam.id, self.drills)
        return Device(self.db, self.trainee, run_id)


@pytest.fixture
def room(db):
    return Room(db)


def test_each_sort_is_graded_by_its_words_however_it_is_shuffled(room):
    for written in room.set.questions:
        asked = [room.set.ask(written, Random(seed)) for seed in range(20)]
        assert all(grade(each, rightly(each)).right for each in asked)
        assert len({each.identity for each in asked}) == 1
    one, several, *_ = room.set.questions
    assert len({room.set.ask(one, Random(seed)).choices[0].label for seed in range(30)}) == 4
    question = room.set.ask(several, Random(0))
    assert not any(grade(question, typed).right for typed in (rightly(question)[0], "1,2,3,4"))


def test_a_bad_question_is_refused_with_its_cause_and_none_is_added(room):
    for bad, cause in [
        (replace(ONE, text=" "), "Write the question"),
        (replace(ONE, text="x" * 501), "at most 500"),
        (replace(ONE, choices=tuple("abcdefg")), "2 to 6 choices"),
        (replace(ONE, choices=("Yo", " yo")), "the same"),
        (replace(ONE, right=(4,)), "which choice"),
        (replace(ONE, right=(0, 1)), "Only one"),
        (replace(AMOUNT, amount=None), "Give an amount"),
    ]:
        with pytest.raises(UnreadableError, match=cause):
            editing.add_questions(*room.its, [SEVERAL, bad])
    assert editing.find_set(*room.its) == room.set


def test_only_those_it_is_meant_for_practice_it_and_only_its_keepers_edit_it(db, room):
    stranger, _, (outsider,) = classroom(db, "Three", teacher=instructor(db, "Instructor Two"))
    assert [each.title for each in sets_to_practice(db, room.trainee)] == ["Procedures"]
    for person in (guest(db), outsider, stranger):
        assert sets_to_practice(db, person) == []
        with pytest.raises(RefusedError, match="not open"):
            room.practice(person)
    for person in (stranger, room.trainee):
        with pytest.raises(NotAllowedError):
            editing.retire_set(db, person, room.set.id)
        with pytest.raises(NotAllowedError):
            editing.copy_set(db, person, room.set.id, "Mine")
    assert editing.find_set(*room.its) == room.set
    with pytest.raises(RefusedError, match="not meant for this class"):
        room.assign(classroom(db, teacher=room.teacher, name="Dice 102")[1])


def test_a_set_kept_for_exams_is_dealt_ahead_by_no_path(db, room, clock):
    endless, ended = room.practice(), room.practice(mode=Mode.ROUND, count=1)
    waiting = endless.reply(endless.cards(1)[0])
    ended.answer(right=False)
    misses = Device(db, room.trainee, start_misses_of(db, room.trainee, ended.id))
    assert learning.my_misses(db, room.trainee, HOUSE)
    room.keep_for_exams()
    clock.advance(days=1)
    assert learning.my_misses(db, room.trainee, HOUSE) == []
    assert sets_to_practice(db, room.trainee) == sets_to_practice(db, room.teacher) == []
    for path in (
        lambda: endless.cards(1),
        lambda: misses.cards(1),
        lambda: room.practice(mode=Mode.ROUND, count=3),
        lambda: start_misses_of(db, room.trainee, ended.id),
        room.assign,
    ):
        with pytest.raises(RefusedError, match=r"not open|kept for exams"):
            path()
    assert endless.deliver(waiting)[0].right


@pytest.mark.parametrize("close", [Room.keep_for_exams, lambda room: editing.retire_set(*room.its)])
def test_closing_a_set_recalls_and_ends_each_run_that_holds_it(db, room, close):
    mixed = Practice(db, room.trainee, drills=("place", room.set.name))
    shipped, ended = Practice(db, room.trainee), room.practice(mode=Mode.ROUND, count=1)
    waiting = mixed.reply(mixed.cards(1)[0])
    ended.answer(right=False)
    held = (mixed.id, start_misses_of(db, room.trainee, ended.id), shipped.id)
    assert not any(outlook(db, room.trainee, each).is_changed for each in held)
    close(room)
    assert [outlook(db, room.trainee, each).is_recalled for each in held] == [True, True, False]
    assert [open_ahead(db, room.trainee, each).run.ended for each in held] == [True, True, False]
    assert mixed.deliver(waiting)[0].right


def test_a_miss_is_not_asked_again_once_its_question_is_edited(db, room):
    ended = room.practice(mode=Mode.ROUND, count=1)
    ended.answer(right=False)
    under_way = start_misses_of(db, room.trainee, ended.id)
    for each in room.set.questions:
        editing.edit_question(*room.its, replace(each, text=f"Now, {each.text}"))
    assert outlook(db, room.trainee, under_way).is_recalled
    with pytest.raises(RefusedError, match="no misses"):
        start_misses_of(db, room.trainee, ended.id)


def test_sitting_an_exam_is_not_counted_as_having_practiced_its_set(room):
    for _ in range(2):
        room.practice(room.other).answer()
    room.keep_for_exams()
    device = room.sit(room.examine(4))
    for _ in range(6):
        device.answer()
    assert editing.practiced_by(*room.its) == 1


def test_a_set_whose_answers_an_assignment_shows_cannot_be_kept_for_exams(room):
    assignment = room.assign()
    with pytest.raises(RefusedError, match="“Manual” shows this set's answers"):
        room.keep_for_exams()
    remove_assignment(room.db, room.teacher, assignment.id)
    room.keep_for_exams()
    assert editing.find_set(*room.its).is_for_exams


def test_an_assignment_asks_each_question_once_and_misses_are_counted_by_person(db, room):
    assignment = room.assign()
    for person, wrong in ((room.trainee, {ONE.text, AMOUNT.text}), (room.other, {AMOUNT.text})):
        device = Device(db, person, open_assignment(db, person, assignment.id, room.drills))
        asked = [device.answer(device.turn.question.prompt not in wrong) for _ in range(4)]
        assert {each.prompt for each in asked} == {each.text for each in EVERY_SORT}
    found = [(e.question.text, e.missed_by, e.answered_by) for e in editing.most_missed(*room.its)]
    assert found == [(AMOUNT.text, 2, 2), (ONE.text, 1, 2)]


def test_an_edit_reaches_no_exam_under_way(db, room):
    room.keep_for_exams()
    with pytest.raises(RefusedError, match="only 4 to ask"):
        room.examine(5)
    device, (one, several, *_) = room.sit(room.examine(4)), room.set.questions
    with pytest.raises(RefusedError, match="asks every question"):
        editing.delete_question(*room.its, several.id)
    editing.add_questions(*room.its, [replace(ONE, text="New?")])
    editing.delete_question(*room.its, several.id)
    editing.edit_question(*room.its, replace(one, text="Changed?", right=(1,)))
    editing.retire_set(*room.its)
    asked = [device.answer() for _ in range(6)]
    assert sorted(e.prompt for e in asked if e.is_written) == sorted(e.text for e in EVERY_SORT)
    assert runs.find(db, room.trainee, device.id).right == 6


def test_a_waiting_answer_is_marked_as_it_was_asked_and_new_cards_have_the_edit(db, room):
    device, one = room.practice(), room.set.questions[0]
    card = next(each for each in device.cards(4) if each.question.prompt == ONE.text)
    editing.edit_question(*room.its, replace(one, text="Changed?", right=(1,)))
    assert device.deliver(device.reply(card, typed="2"))[0].right
    assert {each.question.prompt for each in device.cards(8)} & {ONE.text, "Changed?"} == {
        "Changed?"
    }


def test_a_miss_does_not_come_back_in_its_old_words(db, room):
    missed = room.practice().answer(right=False)
    editing.delete_question(*room.its, missed.givens[0])
    assert learning.my_misses(db, room.trainee, HOUSE) == []


@pytest.mark.parametrize(
    "edit", [None, {"right": (1,)}, {"text": "Changed?"}, {"choices": ("2", "1", "3", "4")}]
)
def test_a_miss_that_arrives_after_an_edit_is_stored_and_does_not_come_back(db, room, edit):
    device, one = room.practice(), room.set.questions[0]
    cards = {card.question.prompt: card for card in device.cards(12)}
    if edit:
        editing.edit_question(*room.its, replace(one, **edit))
    outcomes = device.deliver(*(device.reply(card, right=False) for card in cards.values()))
    assert [each.right for each in outcomes] == [False] * 4
    back = {each.prompt for each in learning.my_misses(db, room.trainee, HOUSE)}
    assert back == {each.text for each in EVERY_SORT[1 if edit else 0 :]}


@pytest.mark.parametrize("drill", ["set-puck", "set-the-bet"])
def test_a_shipped_drill_whose_name_begins_like_a_sets_has_its_misses_back(db, room, drill):
    missed = Practice(db, room.trainee, drills=(drill,)).answer(right=False)
    assert [e.identity for e in learning.my_misses(db, room.trainee, HOUSE)] == [missed.identity]


def test_a_set_is_played_on_phones_in_a_live_round(db, room):
    dealt = [room.set.ask(each, Random(1)) for each in room.set.questions]
    leading.open_round(db, room.teacher, Plan(Mode.LIVE), HOUSE, dealt)
    led = leading.room_of(db, room.teacher)
    seat = playing.join(db, room.trainee, led.code)
    for number, (question, written) in enumerate(zip(dealt, EVERY_SORT, strict=True), 1):
        leading.step_to(db, room.teacher, led.id, 2 * number - 1, room.drills)
        view = seat_view(
            playing.answer(db, room.trainee, seat, Reply(number, rightly(question), 900))
        )
        assert view["question"]["ask"] == written.text
        assert written.reason not in json.dumps(view, ensure_ascii=False)
        leading.step_to(db, room.teacher, led.id, 2 * number, room.drills)
        assert seat_view(playing.look(db, room.trainee, seat))["verdict"]["right"]


def test_the_pockets_stock_mixes_in_a_set_until_it_is_kept_for_exams(db, room, monkeypatch):
    def stocked():
        run_id = pocket_queue.open_stock(Today(db, room.trainee, HOUSE, UTC))
        return Device(db, room.trainee, run_id).opening.run.plan.drills

    monkeypatch.setattr(pocket_queue, "catalogue", lambda: room.drills)
    assert room.set.name in stocked()
    room.keep_for_exams()
    assert room.set.name not in stocked()


def test_an_export_keeps_the_words_that_were_asked_as_text(db, room):
    formula = replace(ONE, text="=1+1", choices=("=A1", "@B2"))
    room.set = write_set(db, room.teacher, room.klass, [formula], "=SUM(A1)")
    room.practice().answer(right=False)
    editing.edit_question(db, room.teacher, room.set.id, replace(room.set.questions[0], right=(1,)))
    text = b"".join(as_csv(class_answer_sheet(db, room.teacher, room.klass, UTC)))
    (row,) = csv.DictReader(text.decode("utf-8-sig").splitlines())
    cells = [row[each] for each in ("Skill", "Right answer", "Answer given", "Right")]
    assert cells == ["'=SUM(A1)", "'=A1", "'@B2", "0"]


def test_a_set_outlives_its_author_and_comes_back_with_a_backup(db, room, tmp_path):
    back_up(db, tmp_path / "backup.db")
    editing.delete_question(*room.its, room.set.questions[0].id)
    assert len(room.drills[room.set.name].fixed) == 3
    restore(db, tmp_path / "backup.db", replace=True)
    assert editing.find_set(*room.its) == room.set
    erase(db, room.teacher)
    assert {card.question.prompt for card in room.practice().cards(12)} == {
        each.text for each in EVERY_SORT
    }
    assert sets_to_practice(db, guest(db)) == []


def test_the_situations_are_copied_and_can_all_go_into_one_exam(db, room):
    room.set = write_set(db, room.teacher, room.klass, situations_for(HOUSE), "Ours")
    first, count = room.set.questions[0], len(room.set.questions)
    assert first.text == "One die bounces off the table. What do you do?"
    assert first.answer_in_words == "Call “No roll”, and have both thrown again"
    device = room.sit(room.examine(count))
    assert len({device.answer().identity for _ in range(count + 2)}) == count + 2


def test_a_days_own_parts_hold_no_question_that_the_school_could_edit(db, room, clock):
    """So /pocket, which holds those parts whole, never has to drop an edited one."""
    for each in (room.practice(), Practice(db, room.trainee, drills=("pass",))):
        each.answer(right=False)
    do_lesson(db, room.trainee, "first-hand")
    clock.advance(days=1)
    today = Today(db, room.trainee, HOUSE, UTC)
    assert any(each.is_written for each in learning.my_misses(db, room.trainee, HOUSE))
    assert today.day().parts[0].activity is Activity.MISSES
    assert not [q for part in today.day().parts for q in do_part(today, part) if q.is_written]
