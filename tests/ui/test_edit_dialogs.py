"""Changing an assignment and reopening an exam, through their dialogs."""

from datetime import UTC, date

import pytest
from streamlit.testing.v1 import AppTest

from drills.catalogue import CATALOGUE
from tests.support.coursework import work
from tests.support.room import Room
from tests.support.school import token_for
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.accounts.sign_ins import Browser
from trainer.school.coursework.standings import class_schedule
from trainer.school.coursework.term.extra_work import extra_work_in, set_extra_work
from trainer.ui.parts import services, visitor


@pytest.fixture
def room(db, monkeypatch):
    room = Room(db)
    signed_in = Browser(token_for(db, room.teacher), "")
    monkeypatch.setattr(visitor, "browser", lambda: signed_in)
    monkeypatch.setattr(services, "open_database", lambda: db)
    services.database.cache_clear()
    yield room
    services.database.cache_clear()


def page(klass, task):
    from trainer.ui.screens.classroom.assignments.form import change_an_assignment

    change_an_assignment(klass, task, "key", is_begun=False)


def opened(room, task):
    return AppTest.from_function(page, args=(room.klass, task), default_timeout=60).run()


def saved(room, dialog):
    next(each for each in dialog.button if each.label == "Save").click().run()
    assert [*dialog.exception, *dialog.error] == []
    ((task, _),) = class_schedule(*room.whose)
    return task


def test_a_new_due_date_changes_nothing_else_whoever_is_at_work(room):
    plan = Plan(title="Extra practice", drills=("horn", "place"), tier=2, count=5, pass_mark=80)
    extra = set_extra_work(*room.whose, room.a.id, plan, UTC, CATALOGUE)
    dialog = opened(room, extra)
    run_id = room.do(room.a, extra, right=1)
    dialog.date_input("due key").set_value(date(2030, 3, 20))
    moved = saved(room, dialog)
    assert (moved.plan, moved.due_at.date()) == (extra.plan, date(2030, 3, 20))
    work(room.db, room.a, run_id, right=4)
    assert (room.status(room.a), list(extra_work_in(*room.whose))) == (["Done"], [room.a.id])


@pytest.mark.parametrize(
    ("mode", "title", "becomes"),
    [
        (Mode.SPRINT, "Sprint: Place bets", "Sprint: Horn"),
        (Mode.SPRINT, "Sprint: place bets", "Sprint: Horn"),
        (Mode.SPRINT, "Monday warm-up", "Monday warm-up"),
        (Mode.ASSIGNMENT, "Place bets", "Horn"),
    ],
)
def test_a_title_that_names_the_drill_follows_it(room, mode, title, becomes):
    dialog = opened(room, room.assign(mode=mode, title=title, quota=5))
    for drill, picked in (("place", []), ("horn", ["horn"])):
        key = f"drills {CATALOGUE[drill].unit} "
        next(each for each in dialog.pills if each.key.startswith(key)).set_value(picked)
    plan = saved(room, dialog).plan
    assert (plan.drills, plan.title) == (("horn",), becomes)
