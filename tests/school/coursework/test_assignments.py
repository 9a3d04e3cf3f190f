from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import func, select, update

from drills.catalogue import CATALOGUE
from tests.support.coursework import assign, work
from tests.support.school import classroom
from trainer.errors import PlainError, RefusedError
from trainer.quiz.focus import Focus
from trainer.quiz.plan import Form
from trainer.school.coursework.assignments import move_due_date, remove_assignment
from trainer.school.coursework.standings import Status, class_standings, my_standings
from trainer.school.coursework.trying import open_assignment
from trainer.school.practice import answers, runs
from trainer.school.storage import run_rows
from trainer.school.storage.tables.classes import classes
from trainer.school.storage.tables.practice import attempts


@pytest.fixture
def room(db):
    return classroom(db, "Trainee A", "Trainee B")


def go(db, trainee, assignment, right=0, wrong=0):
    run_id = open_assignment(db, trainee, assignment.id, CATALOGUE)
    work(db, trainee, run_id, right, wrong)
    return run_id


def dealt(db, run_id, count):
    with db.reading() as sql:
        return [run_rows.find_question(sql, run_id, number + 1) for number in range(count)]


def change_class(db, **settings):
    with db.writing() as sql:
        sql.execute(update(classes).values(**settings))


def test_a_go_follows_the_assignment_under_the_class_house_and_pars(db, room):
    teacher, klass, (trainee, _) = room
    focus = Focus((6,), 600, 12000)
    task = assign(
        db, teacher, klass, drills=("place", "buy"), count=20, focus=focus, form=Form.PICTURE
    )
    change_class(db, house="bar-two", pars='{"place": 9}')
    run = runs.look(db, trainee, go(db, trainee, task)).run
    questions = dealt(db, run.id, 20)

    assert (run.house.name, run.plan.pars, run.plan.form) == ("bar-two", {"place": 9}, "picture")
    assert (run.length, run.plan.pass_mark) == (20, 80)
    assert Counter((q.drill, q.tier) for q in questions) == {("place", 2): 10, ("buy", 2): 10}
    bets = [bet for question in questions for bet in question.scene.bets]
    assert all(bet.spot.number == 6 and 600 <= bet.amount <= 12000 for bet in bets)


def test_the_instructor_sees_who_has_done_it(db, clock):
    teacher, klass, trainees = classroom(db, *(f"Trainee {letter}" for letter in "ABCDEF"))
    task = assign(db, teacher, klass)
    _, looked, started, failed, done, late = trainees
    go(db, looked, task)
    go(db, started, task, right=4)  # enough for the mark, but not finished
    go(db, failed, task, right=3, wrong=2)
    go(db, done, task, right=4, wrong=1)
    clock.advance(days=2)
    go(db, done, task, wrong=5)
    go(db, late, task, right=5)

    ((_, standings),) = class_standings(db, teacher, klass.id)
    assert [(s.status, s.best and s.best.percent, s.is_overdue(clock())) for s in standings] == [
        (Status.NOT_STARTED, None, True),
        (Status.NOT_STARTED, None, True),
        (Status.STARTED, None, True),
        (Status.NOT_PASSED, 60, True),
        (Status.DONE, 80, False),
        (Status.LATE, 100, False),
    ]
    assert my_standings(db, done, klass.id) == [standings[4]]


def test_keys_asked_for_are_counted_beside_the_score(db, room):
    teacher, klass, (trainee, _) = room
    run_id = go(db, trainee, assign(db, teacher, klass, count=20))
    first = next(n for n, question in enumerate(dealt(db, run_id, 20)) if question.key)
    work(db, trainee, run_id, right=first)
    answers.hint(db, trainee, run_id, first + 1)
    work(db, trainee, run_id, right=20 - first)
    assert my_standings(db, trainee, klass.id)[0].best.hinted == 1


@pytest.mark.parametrize(
    ("zone", "day", "midnight"),
    [
        ("America/Los_Angeles", date(2030, 3, 9), datetime(2030, 3, 10, 8, tzinfo=UTC)),
        ("America/Los_Angeles", date(2030, 3, 10), datetime(2030, 3, 11, 7, tzinfo=UTC)),
        ("Asia/Macau", date(2030, 3, 4), datetime(2030, 3, 4, 16, tzinfo=UTC)),
    ],
)
def test_it_is_due_as_that_day_ends_for_the_instructor(db, clock, room, zone, day, midnight):
    teacher, klass, (prompt, tardy) = room
    task = assign(db, teacher, klass, day, ZoneInfo(zone))
    clock.time = midnight
    clock.advance(seconds=-1)
    go(db, prompt, task, right=5)
    clock.time = midnight
    go(db, tardy, task, right=5)
    ((_, standings),) = class_standings(db, teacher, klass.id)
    assert [each.status for each in standings] == [Status.DONE, Status.LATE]

    move_due_date(db, teacher, task.id, date(2030, 3, 20), UTC)
    assert my_standings(db, tardy, klass.id)[0].status is Status.DONE


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"drills": ()}, "at least one drill"),
        ({"drills": ("roulette",)}, "no drill “roulette”"),
        ({"drills": ("world",)}, "classic has no bets for “World”"),
        ({"drills": ("place", "hardways"), "focus": Focus((5,))}, "Hardways: .* on the 5"),
        ({"focus": Focus((), 100, 200)}, r"Place bets: .* between \$1 and \$2"),
        ({"focus": Focus((), 5000, 600)}, "smallest bet is more"),
        ({"drills": ("place", "buy", "lay"), "count": 2}, "from 3 to 200"),
        ({"count": 201}, "from 1 to 200"),
        ({"pass_mark": 101}, "pass mark"),
        ({"tier": None}, "tier"),
        ({"title": " \n"}, "Type a title"),
        ({"due": date(2030, 3, 3)}, "from today"),
        ({"due": date.max}, "two years"),
    ],
)
def test_what_cannot_be_dealt_or_done_is_refused_when_it_is_set(db, room, changes, cause):
    teacher, klass, _ = room
    change_class(db, house="classic")
    with pytest.raises(PlainError, match=cause):
        assign(db, teacher, klass, **changes)
    assert class_standings(db, teacher, klass.id) == []


def test_setting_it_twice_sets_it_once(db, room):
    teacher, klass, _ = room
    assert assign(db, teacher, klass) == assign(db, teacher, klass)


def test_every_tab_resumes_one_go_until_it_is_finished(db, room):
    teacher, klass, (trainee, _) = room
    task = assign(db, teacher, klass)
    with ThreadPoolExecutor(4) as tabs:
        (run_id,) = set(tabs.map(lambda _: go(db, trainee, task), range(4)))
    assert go(db, trainee, task, right=5) == run_id
    assert go(db, trainee, task) != run_id


def test_removing_an_assignment_keeps_its_answers(db, room):
    teacher, klass, (trainee, _) = room
    task = assign(db, teacher, klass)
    go(db, trainee, task, right=3)
    remove_assignment(db, teacher, task.id)
    assert my_standings(db, trainee, klass.id) == []
    with db.reading() as sql:
        assert sql.scalar(select(func.count()).select_from(attempts)) == 3


def test_an_archived_class_has_no_new_work(db, room):
    teacher, klass, (trainee, _) = room
    task = assign(db, teacher, klass)
    change_class(db, archived=True)
    with pytest.raises(RefusedError, match="archived"):
        assign(db, teacher, klass, title="Eights")
    with pytest.raises(RefusedError, match="archived"):
        go(db, trainee, task)
