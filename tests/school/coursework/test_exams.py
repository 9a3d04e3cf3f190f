from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from sqlalchemy import delete, event, func, select, update

from drills.catalogue import CATALOGUE
from tests.support.coursework import PARTS, assign, open_exam, work
from tests.support.practice import Device
from tests.support.school import classroom
from trainer.errors import PlainError, RefusedError
from trainer.quiz.blueprint import ExamPart
from trainer.school.access.permissions import ExamOpenError
from trainer.school.coursework import results, sittings
from trainer.school.coursework.exams import State, Terms, set_exam, set_state
from trainer.school.coursework.marks import Override
from trainer.school.coursework.results import override_mark, sittings_of
from trainer.school.coursework.sittings import allow_another_sitting, give_extra_time
from trainer.school.coursework.standings import my_standings
from trainer.school.coursework.trying import open_assignment
from trainer.school.practice import answers, learning, runs
from trainer.school.storage.tables.exams import exams
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import questions


class Hall:
    """An open exam of ten questions in ten minutes at 80%, and two trainees."""

    def __init__(self, db):
        self.db = db
        self.teacher, self.klass, (self.trainee, self.other) = classroom(db, "One", "Two")
        self.exam = open_exam(db, self.teacher, self.klass)

    def sit(self, right=0, wrong=0, trainee=None):
        run_id = sittings.sit(self.db, trainee or self.trainee, self.exam.id, CATALOGUE)
        work(self.db, trainee or self.trainee, run_id, right, wrong)
        return run_id

    def extra(self, minutes):
        give_extra_time(self.db, self.teacher, self.exam.id, self.trainee.id, minutes)

    def allow_another(self):
        allow_another_sitting(self.db, self.teacher, self.exam.id, self.trainee.id)

    def time_left(self, run_id, trainee=None):
        return runs.look(self.db, trainee or self.trainee, run_id).run.ends_at - self.db.now()

    @property
    def candidate(self):
        return results.class_results(self.db, self.teacher, self.klass.id)[0][1][0]


@pytest.fixture
def hall(db):
    return Hall(db)


def at_once(*acts):
    """What each act returned or raised."""
    line = Barrier(len(acts))

    def act(each):
        line.wait()
        try:
            return each()
        except PlainError as refusal:
            return refusal

    with ThreadPoolExecutor(len(acts)) as tabs:
        return list(tabs.map(act, acts))


def test_each_question_is_sent_one_turn_early_and_is_the_one_then_asked(db, hall):
    device = Device(db, hall.trainee, hall.sit())
    assert device.next_after(1) is None  # the clock has yet to get back the wait for the first
    asked, early = [], []
    for number in range(1, 11):
        assert device.turn.run.number == number
        assert [device.next_after(number - 1), device.next_after(number + 1)] == [None, None]
        early.append(device.next_after(number))
        asked.append(device.answer())
    assert early == [*asked[1:], None]
    assert len({question.identity for question in asked}) == 10
    assert hall.candidate.result.right == 10


def test_asking_for_the_next_question_writes_only_to_store_a_new_one(db, hall):
    device = Device(db, hall.trainee, hall.sit(right=1))
    early = device.next_after(2)
    with db.writing():  # someone else's turn to write
        assert [device.next_after(2), device.next_after(1)] == [early, None]
    assert early


@pytest.mark.parametrize("meanwhile", ["answered", "asked in another tab"])
def test_a_question_dealt_early_gives_way_to_one_stored_meanwhile(db, hall, monkeypatch, meanwhile):
    device = Device(db, hall.trainee, hall.sit(right=1))
    others = []

    def write_second():
        monkeypatch.delattr(db, "writing")
        others.append(device.answer() if meanwhile == "answered" else device.next_after(2))
        return db.writing()

    monkeypatch.setattr(db, "writing", write_second)
    early = device.next_after(2)
    assert len(others) == 1
    assert early == (None if meanwhile == "answered" else others[0])


def test_no_question_is_sent_early_once_time_is_up_or_where_each_answer_is_timed(db, clock, hall):
    device = Device(db, hall.trainee, hall.sit(right=1))
    clock.advance(minutes=10)
    assert device.next_after(2) is None
    for speed, is_sent in ((None, True), (5, False)):
        sixes = assign(db, hall.teacher, hall.klass, title=f"Sixes {speed}", speed=speed)
        device = Device(db, hall.other, open_assignment(db, hall.other, sixes.id, CATALOGUE))
        assert bool(device.next_after(1)) == is_sent


def test_an_exam_cannot_be_started_until_it_is_opened(db, hall):
    exam = set_exam(db, hall.teacher, hall.klass.id, Terms("Final", 5, 90), PARTS, CATALOGUE)
    with pytest.raises(RefusedError, match="not open"):
        sittings.sit(db, hall.trainee, exam.id, CATALOGUE)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"title": "WEEK  one"}, "already has an exam"),
        ({"title": "Final", "minutes": 0}, "time limit"),
        ({"title": "Final", "pass_mark": 0}, "pass mark"),
        ({"title": "Final", "parts": ()}, "from 1 to 200 questions"),
    ],
)
def test_bad_terms_are_refused_by_name(db, hall, changes, cause):
    with pytest.raises(RefusedError, match=cause):
        open_exam(db, hall.teacher, hall.klass, **changes)


def test_starting_again_resumes_at_the_same_question_and_deadline(db, clock, hall):
    before = runs.look(db, hall.trainee, hall.sit(right=3))
    clock.advance(minutes=4)
    after = runs.look(db, hall.trainee, hall.sit())
    assert (after.run, after.question) == (before.run, before.question)


def test_many_tabs_at_once_start_one_sitting(hall):
    started = at_once(*[hall.sit] * 6)
    assert started == [sitting.run_id for sitting in hall.candidate.sittings] * 6


def test_two_exams_cannot_be_sat_at_once(db, hall):
    second = open_exam(db, hall.teacher, hall.klass, title="Week two")
    outcomes = at_once(hall.sit, lambda: sittings.sit(db, hall.trainee, second.id, CATALOGUE))
    assert {type(each) for each in outcomes} == {int, ExamOpenError}


def test_an_answer_after_the_time_limit_does_not_count(db, clock, hall):
    run_id = hall.sit(right=6)
    clock.advance(minutes=9, seconds=59)
    work(db, hall.trainee, run_id, right=1)
    clock.advance(seconds=1)
    answers.answer(db, hall.trainee, run_id, answers.Reply(8, "L"), CATALOGUE)
    result = hall.candidate.result
    assert (result.answered, result.mark, result.passed) == (7, 70, False)


def test_extra_time_is_for_one_trainee_before_or_during_a_sitting(db, clock, hall):
    hall.extra(5)
    mine, theirs = hall.sit(), hall.sit(trainee=hall.other)
    assert hall.time_left(mine) == timedelta(minutes=15)
    assert hall.time_left(theirs, hall.other) == timedelta(minutes=10)

    clock.advance(minutes=14)
    hall.extra(8)
    hall.extra(8)
    assert hall.time_left(mine) == timedelta(minutes=4)
    with pytest.raises(RefusedError, match="cannot be taken away"):
        hall.extra(7)
    clock.advance(minutes=3)
    work(db, hall.trainee, mine, right=10)
    assert (hall.candidate.result.mark, hall.candidate.result.extra_minutes) == (100, 8)


def test_extra_time_given_as_a_sitting_starts_is_not_lost(hall):
    run_id, _ = at_once(hall.sit, lambda: hall.extra(5))
    assert hall.time_left(run_id) == timedelta(minutes=15)


def test_extra_time_never_reopens_a_sitting_whose_answers_have_been_shown(db, hall):
    runs.abandon(db, hall.trainee, hall.sit(right=2))
    with pytest.raises(RefusedError, match="has ended"):
        hall.extra(5)
    hall.allow_another()
    hall.extra(5)
    assert (hall.candidate.under_way, hall.candidate.result.mark) == (None, 20)


def test_another_sitting_needs_leave_and_the_latest_counts(db, hall):
    first = hall.sit(right=9)
    with pytest.raises(RefusedError, match="under way"):
        hall.allow_another()
    work(db, hall.trainee, first, wrong=1)
    with pytest.raises(RefusedError, match="can allow another"):
        hall.sit()
    assert results.my_exams(db, hall.trainee, hall.klass.id) == []

    hall.allow_another()
    hall.allow_another()
    hall.sit(wrong=3)
    assert hall.candidate.result.mark == 90
    hall.sit(right=7)
    assert [(each.number, each.mark) for each in hall.candidate.sittings] == [(1, 90), (2, 70)]
    assert hall.candidate.result.mark == 70
    with pytest.raises(RefusedError, match="can allow another"):
        hall.sit()


def test_withdrawing_an_exam_keeps_its_sittings_and_lets_an_open_one_finish(db, hall):
    hall.sit(right=4)
    unsat = open_exam(db, hall.teacher, hall.klass, title="A mistake")
    for exam in (hall.exam, unsat):
        set_state(db, hall.teacher, exam.id, State.WITHDRAWN)
    hall.sit(right=6)

    ((listed, _),) = results.class_results(db, hall.teacher, hall.klass.id)
    assert listed.id == hall.exam.id
    assert [each.mark for each in sittings_of(db, hall.trainee, hall.trainee.id)] == [100]
    assert results.my_exams(db, hall.other, hall.klass.id) == []
    with pytest.raises(RefusedError, match="not open"):
        hall.sit(trainee=hall.other)


def test_an_open_sitting_has_no_score_and_closes_the_trainees_other_work(db, hall):
    trainee, task = hall.trainee, assign(db, hall.teacher, hall.klass)
    earlier = hall.sit(right=10)
    hall.allow_another()
    run_id = hall.sit(right=2, wrong=2)

    sitting = hall.candidate.under_way
    assert (sitting.answered, sitting.right, sitting.mark) == (4, None, None)
    assert learning.ratings_of(db, hall.teacher, trainee.id) == {}
    for closed in (
        lambda: results.answers_in(db, trainee, run_id),
        lambda: results.answers_in(db, trainee, earlier),
        lambda: sittings_of(db, trainee, trainee.id),
        lambda: my_standings(db, trainee, hall.klass.id),
        lambda: open_assignment(db, trainee, task.id, CATALOGUE),
    ):
        with pytest.raises(ExamOpenError):
            closed()
    with pytest.raises(RefusedError, match="under way"):
        results.answers_in(db, hall.teacher, run_id)
    with pytest.raises(RefusedError, match="under way"):
        override_mark(db, hall.teacher, run_id, 100, "Too soon")


def test_overrides_add_up_to_a_record_that_outlasts_their_author(db, clock, hall):
    run_id, start = hall.sit(right=7, wrong=3), clock()
    override_mark(db, hall.teacher, run_id, 90, "Two keys stuck")
    override_mark(db, hall.teacher, run_id, 90, "Two keys stuck")
    clock.advance(hours=1)
    override_mark(db, hall.teacher, run_id, 80, "Only one did")
    with db.writing() as sql:
        sql.execute(delete(people).where(people.c.id == hall.teacher.id))

    sitting, attempts = results.answers_in(db, hall.trainee, run_id)
    assert (sitting.earned, sitting.mark, sitting.passed) == (70, 80, True)
    assert sitting.overrides == (
        Override(90, "Two keys stuck", "Instructor One", start),
        Override(80, "Only one did", "Instructor One", start + timedelta(hours=1)),
    )
    assert [attempt.right for attempt in attempts] == [False] * 3 + [True] * 7


@pytest.mark.parametrize(
    ("mark", "reason", "cause"),
    [(90, " \u200b\x00", "Give the reason"), (101, "Why", "0 to 100"), (90, "x" * 501, "too long")],
)
def test_an_override_needs_a_mark_and_a_reason(db, hall, mark, reason, cause):
    with pytest.raises(RefusedError, match=cause):
        override_mark(db, hall.teacher, hall.sit(wrong=10), mark, reason)
    assert hall.candidate.result.mark == 0


def test_a_long_exam_deals_one_question_to_start_and_still_has_its_exact_mix(db, hall):
    parts = [ExamPart("big-6-8", 1, 8), ExamPart("place", 1, 32)]
    exam = open_exam(db, hall.teacher, hall.klass, parts, title="Long")
    run_id = sittings.sit(db, hall.trainee, exam.id, CATALOGUE)
    with db.reading() as sql:
        assert sql.scalar(select(func.count()).select_from(questions)) == 1
    work(db, hall.trainee, run_id, right=40)
    asked = [each.question for each in results.answers_in(db, hall.trainee, run_id)[1]]
    assert Counter(each.drill for each in asked) == {"big-6-8": 8, "place": 32}
    assert len({each.identity for each in asked}) == 40
    unpaid = Counter(each.answer for each in asked if not isinstance(each.answer, int))
    assert unpaid == Counter(exam.blueprint.unpaid)


def test_an_exam_as_the_first_release_stored_it_can_be_started(db, hall):
    stored = '{"parts":[{"drill":"place","tier":2,"count":4}],"unpaid":[]}'
    with db.writing() as sql:
        sql.execute(update(exams).values(blueprint=stored))
    hall.sit(right=3, wrong=1)
    assert hall.candidate.result.mark == 75


@pytest.mark.parametrize("ending", ["handed in", "result seen", "reviewed", "answered too late"])
def test_setting_the_clock_back_reopens_no_exam(db, clock, hall, ending):
    run_id, start = hall.sit(right=3), clock()
    clock.advance(minutes=5 if ending == "handed in" else 11)
    {
        "handed in": lambda: runs.abandon(db, hall.trainee, run_id),
        "result seen": lambda: runs.look(db, hall.trainee, run_id),
        "reviewed": lambda: results.answers_in(db, hall.trainee, run_id),
        "answered too late": lambda: answers.answer(
            db, hall.trainee, run_id, answers.Reply(4, "1"), CATALOGUE
        ),
    }[ending]()
    clock.time = start
    _, turn = answers.answer(db, hall.trainee, run_id, answers.Reply(4, "1"), CATALOGUE)
    assert turn.too_late
    assert (hall.candidate.under_way, hall.candidate.result.answered) == (None, 3)


def test_the_wait_for_the_first_question_is_given_back_once(db, clock, hall):
    run_id = hall.sit()
    runs.find(db, hall.trainee, run_id)
    clock.advance(seconds=40)
    assert hall.time_left(run_id) == timedelta(minutes=10)
    clock.advance(minutes=1)
    assert hall.time_left(run_id) == timedelta(minutes=9)
    sitting = hall.candidate.under_way
    assert sitting.ends_at - sitting.started_at == timedelta(minutes=10)

    unlooked = hall.sit(trainee=hall.other)
    answers.answer(db, hall.other, unlooked, answers.Reply(1, "1"), CATALOGUE)
    clock.advance(minutes=1)
    assert hall.time_left(unlooked, hall.other) == timedelta(minutes=9)


def test_what_my_class_polls_takes_as_many_queries_for_six_exams_as_for_one(db, hall):
    def queries():
        seen = []

        def note(_connection, _cursor, statement, *_):
            seen.append(statement)

        event.listen(db.engine, "before_cursor_execute", note)
        left = results.my_exams(db, hall.trainee, hall.klass.id)
        set_ = my_standings(db, hall.trainee, hall.klass.id)
        event.remove(db.engine, "before_cursor_execute", note)
        return len(left), len(set_), len(seen)

    runs.abandon(db, hall.trainee, hall.sit())
    assign(db, hall.teacher, hall.klass, title="The first")
    *_, for_one = queries()
    for number in range(5):
        open_exam(db, hall.teacher, hall.klass, title=f"Exam {number}")
        assign(db, hall.teacher, hall.klass, title=f"Task {number}")
    assert queries() == (5, 6, for_one)
