"""Each function of rule changes, tried by all who must be refused."""

import inspect
from datetime import UTC
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from drills.rule_change import deal_check
from tests.support.qualifying import DOUBLE_TWELVE, change_rules
from tests.support.school import classroom, guest, instructor
from trainer.errors import RefusedError
from trainer.school.access.people import NotAllowedError
from trainer.school.accounts.erasing import erase
from trainer.school.classes.class_settings import archive
from trainer.school.coursework import trying
from trainer.school.coursework.qualifying import (
    rule_changes,
)
from trainer.school.storage.backup import back_up, restore
from trainer.school.storage.tables.schema import metadata

READS = {"my_checks", "class_checks"}


@pytest.fixture
def school(db):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    rival, _, (stranger,) = classroom(db, "Trainee C", teacher=instructor(db, "Other"))
    change = change_rules(db, teacher, klass)
    return SimpleNamespace(**locals(), guest=guest(db))


def calls(s):
    """Each function's arguments after the actor, and who may call it."""
    klass, change = s.klass.id, s.change
    return {
        rule_changes.my_checks: ((klass,), "trainee"),
        trying.open_check: ((change.id, deal_check), "trainee"),
        trying.mark_as_read: ((change.id, lambda *_: []), "trainee"),
        rule_changes.class_checks: ((klass,), "teacher"),
        rule_changes.withdraw: ((change.id,), "teacher"),
        rule_changes.announce: ((klass, DOUBLE_TWELVE, change.day, UTC), "teacher"),
    }


def contents(db):
    with db.reading() as sql:
        return [set(sql.execute(select(table))) for table in metadata.sorted_tables]


def test_only_the_one_named_gets_through_and_a_refusal_changes_nothing(db, school, tmp_path):
    for function, (arguments, allowed) in calls(school).items():
        before = contents(db)
        for who in {"guest", "stranger", "rival", "trainee", "teacher"} - {allowed}:
            with pytest.raises(NotAllowedError):
                function(db, getattr(school, who), *arguments)
        assert contents(db) == before, function.__name__
        function(db, getattr(school, allowed), *arguments)

    whole = contents(db)
    back_up(db, tmp_path / "school.backup")
    erase(db, school.trainee)
    restore(db, tmp_path / "school.backup", replace=True)
    assert contents(db) == whole


def test_nothing_is_done_in_an_archived_class(db, school):
    archive(db, school.teacher, school.klass.id)
    for function, (arguments, allowed) in calls(school).items():
        if function.__name__ not in READS:
            with pytest.raises(RefusedError, match="archived"):
                function(db, getattr(school, allowed), *arguments)

    assert set(calls(school)) - {trying.open_check, trying.mark_as_read} == {
        function
        for _, function in inspect.getmembers(rule_changes, inspect.isfunction)
        if function.__module__ == rule_changes.__name__
        and not function.__name__.startswith("_")
        and list(inspect.signature(function).parameters)[:2] == ["db", "actor"]
    }
