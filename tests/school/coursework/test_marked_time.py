"""Where time is marked, the server's clock bounds it, and slow never counts as fast."""

from datetime import UTC

import pytest
from sqlalchemy import update

from drills.catalogue import CATALOGUE
from tests.school.coursework.test_assigning import Room
from tests.support.coursework import work
from tests.support.pad import wrong_answer
from tests.support.practice import Practice, as_typed
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.coursework.term.extra_work import extra_work_in, set_extra_work
from trainer.school.practice import answers, runs
from trainer.school.storage.tables.practice import attempts
from trainer.ui.pad.view import turn_view


class Trainee:
    """Does as the pad does: it looks once, and then takes each question from the last reply."""

    def __init__(self, db, clock, **plan):
        self.room, self.clock = Room(db), clock
        self.at = (db, self.room.a, self.room.open(self.room.a, self.room.assign(**plan)))
        self.look()

    def look(self):
        self.turn = runs.look(*self.at)

    def answer(self, after, claims, right=True):
        self.clock.advance(seconds=after)
        question = self.turn.question
        typed = question.kind.typed(question.answer) if right else as_typed(wrong_answer(question))
        reply = answers.Reply(self.turn.run.number, typed, claims)
        _, self.turn = answers.answer(*self.at, reply, CATALOGUE)

    @property
    def result(self):
        """The median on the pad and in the gradebook, and whether both say that it passed."""
        summary, columns = turn_view(self.turn)["summary"], self.room.columns()
        (passed,) = {
            summary["remark"].startswith("Passed"),
            self.room.status(self.room.a) == ["Done"],
        }
        in_the_book = str(columns["Sixes (due 2030-03-05): median seconds"][0])
        return dict(summary["figures"])["Median time"], in_the_book, passed


def test_a_median_just_over_the_goal_reads_so_everywhere(db, clock):
    trainee = Trainee(db, clock, speed=5, count=1)
    trainee.answer(after=5.1, claims=5040)
    assert trainee.result == ("5.1 s", "5.1", False)


@pytest.mark.parametrize(("thinks", "shown"), [(6, "6.5"), (4, "4.5"), (2, "2.5")])
def test_a_reload_gains_nothing(db, clock, thinks, shown):
    trainee = Trainee(db, clock, speed=2)
    for _ in range(5):
        clock.advance(seconds=thinks)
        trainee.look()
        trainee.answer(after=0.6, claims=500)
    assert trainee.result == (f"{shown} s", shown, False)


def test_a_question_read_on_one_device_and_answered_on_another_is_timed_from_the_first(db, clock):
    trainee = Trainee(db, clock, speed=2, count=3, pass_mark=1)
    for right in (False, False, True):
        runs.look(*trainee.at)  # the other device
        clock.advance(seconds=2.5)
        trainee.look()
        trainee.answer(after=0.4, claims=300, right=right)
    assert trainee.result == ("2.8 s", "2.8", False)


@pytest.mark.parametrize(("after", "shown", "passed"), [(4.8, "1.8", True), (10, "7.0", False)])
def test_a_slow_line_is_allowed_for_and_no_more(db, clock, after, shown, passed):
    trainee = Trainee(db, clock, speed=2)
    for _ in range(5):
        trainee.answer(after, claims=1800)
    assert trainee.result == (f"{shown} s", shown, passed)


def test_reading_a_miss_takes_nothing_from_the_next_answer(db, clock):
    trainee = Trainee(db, clock, speed=2, count=2, pass_mark=50)
    trainee.answer(after=1, claims=1000, right=False)
    clock.advance(seconds=40)
    trainee.look()
    trainee.answer(after=1, claims=1000)
    assert trainee.result == ("1.0 s", "1.0", True)


@pytest.mark.parametrize("claims", [125_000, None, -1])
@pytest.mark.parametrize("speed", [5, 120])
def test_a_time_too_long_or_missing_is_slow(db, clock, claims, speed):
    trainee = Trainee(db, clock, speed=speed, count=10)
    for _ in range(9):
        trainee.answer(after=1, claims=claims)
    trainee.answer(after=4, claims=4000)
    assert trainee.result == ("over 120 s", "over 120 s", False)


def test_a_pass_with_times_that_an_earlier_release_left_out_stands(db, clock):
    trainee = Trainee(db, clock, speed=5)
    for _ in range(5):
        trainee.answer(after=4, claims=4000)
    with db.writing() as sql:
        sql.execute(update(attempts).where(attempts.c.number < 5).values(millis=None))
    trainee.look()
    assert trainee.result == ("4.0 s", "4.0", True)


def test_an_assigned_sprint_ends_by_the_servers_clock(db, clock):
    trainee = Trainee(db, clock, mode=Mode.SPRINT, count=None, seconds=60, quota=2)
    trainee.turn = runs.start_clock(*trainee.at)
    trainee.answer(after=59, claims=100)
    trainee.look()
    trainee.answer(after=2, claims=100)
    assert (trainee.turn.too_late, trainee.room.status(trainee.room.a)) == (
        True,
        ["Not passed yet"],
    )


def test_a_mock_auditions_answers_are_no_sign_that_extra_work_helped(db, clock):
    room = Room(db)
    plan = Plan(title="Extra", drills=("place",), tier=2, count=5, pass_mark=80)
    extra = set_extra_work(db, room.teacher, room.klass.id, room.a.id, plan, UTC, CATALOGUE)
    clock.advance(hours=1)
    work(db, room.a, Practice(db, room.a, Mode.MOCK, drills=("place",), count=3).id, right=3)
    room.do(room.a, extra, right=1, wrong=1)
    since = extra_work_in(db, room.teacher, room.klass.id)[room.a.id].since
    assert (since.answers, since.right) == (2, 1)
