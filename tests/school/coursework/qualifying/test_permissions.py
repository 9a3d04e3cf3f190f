"""Each function of rule changes, re-checks and scorecards, tried by all who must be refused."""

import inspect
from datetime import UTC
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from drills.catalogue import CATALOGUE
from drills.rule_change import deal_check
from tests.support.coursework import open_exam
from tests.support.qualifying import DOUBLE_TWELVE, ONE_QUESTION, change_rules
from tests.support.school import classroom, guest, instructor
from trainer.errors import RefusedError
from trainer.school.access.people import NotAllowedError
from trainer.school.accounts.erasing import erase
from trainer.school.classes.class_settings import archive
from trainer.school.coursework import trying
from trainer.school.coursework.qualifying import (
    rechecks,
    reopening,
    rule_changes,
    scorecards,
    scoring,
)
from trainer.school.storage.backup import back_up, restore
from trainer.school.storage.tables.schema import metadata

MARKS = scoring.UnsignedCard({row.name: 4 for row in scorecards.USUAL.rows})
READS = {"my_checks", "my_rechecks", "class_checks", "class_rechecks", "qualifications"}
READS |= {"class_passes", "scorecard_of", "unsigned_marks"}


@pytest.fixture
def school(db):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    rival, _, (stranger,) = classroom(db, "Trainee C", teacher=instructor(db, "Other"))
    exam, change = open_exam(db, teacher, klass, ONE_QUESTION), change_rules(db, teacher, klass)
    return SimpleNamespace(**locals(), guest=guest(db))


def calls(s):
    """Each function's arguments after the actor, and who may call it."""
    klass, trainee, exam, change = s.klass.id, s.trainee.id, s.exam.id, s.change
    return {
        rule_changes.my_checks: ((klass,), "trainee"),
        trying.open_check: ((change.id, deal_check), "trainee"),
        trying.mark_as_read: ((change.id, lambda *_: []), "trainee"),
        rechecks.my_rechecks: ((klass, UTC), "trainee"),
        rule_changes.class_checks: ((klass,), "teacher"),
        rechecks.qualifications: ((klass,), "teacher"),
        rechecks.set_validity: ((exam, 6), "teacher"),
        rechecks.set_table_test_validity: ((klass, 6), "teacher"),
        rechecks.class_passes: ((klass, UTC), "teacher"),
        rechecks.class_rechecks: ((klass, UTC), "teacher"),
        reopening.reopen: ((exam, [trainee], CATALOGUE), "teacher"),
        scorecards.scorecard_of: ((klass,), "teacher"),
        scorecards.save_scorecard: ((klass, scorecards.USUAL), "teacher"),
        scoring.unsigned_marks: ((klass,), "teacher"),
        scoring.sign_card: ((klass, trainee, MARKS), "teacher"),
        scoring.discard_marks: ((klass, trainee), "teacher"),
        scoring.keep_marks: ((klass, trainee, MARKS), "teacher"),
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
    assert scoring.unsigned_marks(db, school.teacher, school.klass.id) == {}
    restore(db, tmp_path / "school.backup", replace=True)
    assert contents(db) == whole


def test_nothing_is_done_to_a_stranger_or_in_an_archived_class(db, school):
    teacher, klass, stranger = school.teacher, school.klass.id, school.stranger.id
    for act in (scoring.keep_marks, scoring.sign_card):
        with pytest.raises(NotAllowedError):
            act(db, teacher, klass, stranger, MARKS)
    with pytest.raises(NotAllowedError):
        reopening.reopen(db, teacher, school.exam.id, [stranger], CATALOGUE)
    archive(db, teacher, klass)
    for function, (arguments, allowed) in calls(school).items():
        if function.__name__ not in READS:
            with pytest.raises(RefusedError, match="archived"):
                function(db, getattr(school, allowed), *arguments)

    assert set(calls(school)) - {trying.open_check, trying.mark_as_read} == {
        function
        for module in (rechecks, reopening, rule_changes, scorecards, scoring)
        for _, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__
        and not function.__name__.startswith("_")
        and list(inspect.signature(function).parameters)[:2] == ["db", "actor"]
    }
