"""Defining qualifications, entering and correcting results, and who may."""

import inspect
from dataclasses import replace
from datetime import UTC, date, datetime, time
from decimal import Decimal
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from tests.support.coursework import open_exam
from tests.support.qualifying import (
    ONE_QUESTION,
    qualify,
    sign_off,
    sit_one_question,
    table_tests_of,
)
from tests.support.school import classroom, guest, instructor
from trainer.errors import PlainError, RefusedError
from trainer.school.access.people import NotAllowedError
from trainer.school.accounts.erasing import erase
from trainer.school.classes import classes, groups
from trainer.school.qualifications import definitions, editing, entering, scoring, statuses
from trainer.school.qualifications.definitions import Holders, Way
from trainer.school.qualifications.entering import Entry, Result
from trainer.school.qualifications.scorecards import USUAL
from trainer.school.storage.backup import back_up, restore
from trainer.school.storage.tables.schema import metadata

MARKS = scoring.UnsignedCard({row.name: 4 for row in USUAL.rows})


@pytest.fixture
def s(db):
    teacher, klass, (ann, bob) = classroom(db, "A", "B")
    rival, elsewhere, (stranger,) = classroom(db, "C", teacher=instructor(db, "Other"))
    dice = qualify(db, teacher, klass, "Dice", months=12, scorecard=USUAL, hours=Decimal(8))

    def enter(*results, person=ann):
        return entering.enter(db, teacher, [Entry(dice.id, person.id, r) for r in results], UTC)

    def standing():
        return statuses.standings_of(db, ann, ann.id, UTC)[0]

    def edit(**changes):
        editing.edit(db, teacher, dice.id, replace(dice.definition, **changes))

    return SimpleNamespace(**locals(), guest=guest(db))


def contents(db):
    with db.reading() as sql:
        return [set(sql.execute(select(table))) for table in metadata.sorted_tables]


def test_a_past_pass_is_entered_once_and_corrected_by_another_entry(db, clock, s):
    past = Result(day=date(2029, 2, 28), score=88, examiner="Examiner One")
    assert (s.enter(past, past), s.enter(past)) == (1, 0)
    first = s.standing()
    assert (first.status, first.lapses_at.date()) == ("Lapsed", date(2030, 2, 28))

    clock.advance(days=1)
    later = replace(past, day=date(2029, 12, 28))
    entering.correct(db, s.teacher, first.latest.entry_id, later, "Wrong month", UTC)
    was, now = (mine := s.standing()).history
    assert (mine.status, mine.lapses_at.date()) == ("Current", date(2030, 12, 28))
    assert was == replace(first.latest, is_replaced=True)
    assert (now.entered_by, now.entered_at, now.reason) == (s.teacher.name, db.now(), "Wrong month")
    for entry, reason, why in ((was, "Again", "corrected already"), (now, " ", "the reason")):
        with pytest.raises(RefusedError, match=why):
            entering.correct(db, s.teacher, entry.entry_id, None, reason, UTC)

    entering.correct(db, s.teacher, now.entry_id, None, "Somebody else's", UTC)
    assert (s.standing().status, len(s.standing().history)) == ("No pass yet", 3)


def test_every_table_test_is_kept_but_not_a_double_click(db, clock, s):
    for passed, days_later in [(False, 0), (False, 0), (False, 1), (True, 0)]:
        clock.advance(days=days_later)
        sign_off(db, s.teacher, s.klass, s.ann, passed, "On base")
    kept = table_tests_of(db, s.ann, s.ann)
    assert [(each.passed, each.done_at.day) for each in kept] == [(0, 4), (0, 5), (1, 5)]
    assert {(each.entered_by, each.note) for each in kept} == {("Instructor One", "On base")}
    assert table_tests_of(db, s.teacher, s.ann) == kept
    clock.advance(days=366)
    assert s.standing().status == "Lapsed"


@pytest.mark.parametrize("days_later", [0, 1])
@pytest.mark.parametrize("was_live", [True, False])
@pytest.mark.parametrize(
    ("passed", "came_last", "status"),
    [
        (True, True, "Current"),
        (True, False, "Lapsed"),
        (False, True, "Lapsed"),
        (False, False, "Current"),
    ],
)
def test_a_pass_and_a_fail_on_one_day_count_in_the_order_that_is_given(
    db, clock, s, days_later, was_live, passed, came_last, status
):
    day = db.now().date()
    s.enter(Result(day=date(2030, 1, 1)), Result(day=None if was_live else day, passed=not passed))
    clock.advance(days=days_later, minutes=1)
    before, second = contents(db), Result(day=day, passed=passed)
    with pytest.raises(RefusedError, match="whether this one came last"):
        s.enter(second)
    assert contents(db) == before
    s.enter(replace(second, came_last=came_last))
    assert s.standing().status == status


@pytest.mark.parametrize(("passed", "status"), [(True, "Current"), (False, "Lapsed")])
def test_a_table_test_follows_what_was_entered_earlier_that_day(db, clock, s, passed, status):
    s.enter(Result(day=db.now().date(), passed=passed))
    s.enter(Result(day=db.now().date(), passed=not passed, came_last=True))
    clock.advance(minutes=1)
    s.enter(Result(Way.SCORECARD, passed=passed))
    clock.advance(days=1)
    noted = Result(Way.SCORECARD, passed=passed, note="On stick")
    entering.correct(db, s.teacher, s.standing().latest.entry_id, noted, "Left out", UTC)
    assert s.standing().status == status


def test_a_correction_that_puts_a_fail_beside_a_pass_must_give_their_order(db, s):
    def correct(result):
        (fail,) = (each for each in s.standing().completions if not each.passed)
        entering.correct(db, s.teacher, fail.entry_id, result, "Misread", UTC)
        return s.standing().status

    s.enter(Result(day=date(2030, 3, 2)), Result(day=date(2030, 3, 1), passed=False))
    moved = Result(day=date(2030, 3, 2), passed=False)
    with pytest.raises(RefusedError, match="also has a pass"):
        correct(moved)
    assert correct(replace(moved, came_last=True)) == "Lapsed"
    assert correct(replace(moved, came_last=False)) == "Current"
    assert correct(replace(moved, passed=True)) == "Current"


def test_a_fail_that_turns_up_later_outweighs_that_days_paper_and_hours(db, clock, s):
    exam, day = open_exam(db, s.teacher, s.klass, ONE_QUESTION), db.now().date()
    sit_one_question(db, s.ann, exam.id, False)
    clock.advance(days=1)
    s.enter(Result(day=day), Result(Way.HOURS, day, hours=Decimal(8)))
    assert s.standing().status == "Current"
    s.edit(exam_ids=(exam.id,))
    assert s.standing().status == "Lapsed"

    (paper,) = (each for each in s.standing().completions if each.way is Way.PAPER)
    entering.correct(db, s.teacher, paper.entry_id, Result(came_last=True), "A retest", UTC)
    assert s.standing().status == "Current"


@pytest.mark.parametrize("days_later", [0, 1])
@pytest.mark.parametrize("hour", [7, 18])
@pytest.mark.parametrize("second", ["earlier pass", "hours", "later fail"])
def test_a_days_order_is_the_same_in_every_time_zone(db, clock, s, days_later, hour, second):
    def enter(result):
        entering.enter(db, s.teacher, [Entry(s.dice.id, s.ann.id, result)], casino)

    casino, day = ZoneInfo("America/Los_Angeles"), date(2030, 3, 5)
    clock.advance(seconds=(datetime.combine(day, time(hour), casino) - db.now()).total_seconds())
    enter(Result(Way.SCORECARD, passed=second == "later fail"))
    clock.advance(days=days_later, hours=23 - hour)
    said = {
        "earlier pass": Result(day=day, came_last=False),
        "hours": Result(Way.HOURS, day, hours=Decimal(8)),
        "later fail": Result(day=day, passed=False, came_last=True),
    }
    enter(said[second])
    for reader in (casino, UTC, ZoneInfo("Asia/Macau")):
        (standing,) = statuses.standings_of(db, s.teacher, s.ann.id, reader)
        assert standing.status == "Lapsed", reader


@pytest.mark.parametrize(("passed", "status"), [(True, "Current"), (False, "Lapsed")])
def test_striking_out_a_days_last_test_promotes_no_pass_over_a_fail(db, clock, s, passed, status):
    for result in (
        Result(Way.SCORECARD),
        Result(Way.SCORECARD, passed=passed, note="Somebody else's"),
        Result(day=db.now().date(), passed=False, came_last=False),
    ):
        clock.advance(minutes=1)
        s.enter(result)
    assert s.standing().status == status
    entering.correct(db, s.teacher, s.standing().latest.entry_id, None, "Not theirs", UTC)
    assert s.standing().status == "Lapsed"


def test_hours_add_up_to_a_pass_and_a_renewal_needs_them_again(s):
    for day, hours, status, toward, passed_on in (
        (1, "7.9", "No pass yet", "7.9", None),
        (2, "0.1", "Current", "0", 2),
        (3, "7.5", "Current", "7.5", 2),
    ):
        s.enter(Result(Way.HOURS, date(2030, 3, day), hours=Decimal(hours)))
        mine = s.standing()
        assert (mine.status, mine.hours) == (status, Decimal(toward))
        assert (mine.passed_at and mine.passed_at.day) == passed_on


def test_a_group_holds_it_under_any_name(db, s):
    groups.set_group(db, s.teacher, s.klass.id, "Days", [s.bob.id])
    s.edit(holders=(Holders(s.klass.id, "days"),))
    groups.set_group(db, s.teacher, s.klass.id, "Early", [s.bob.id], was="Days")
    s.enter(Result())
    listed = statuses.standings(db, s.teacher, UTC)
    assert [(each.person.name, each.is_required) for each in listed] == [("B", True), ("A", False)]
    assert statuses.standings(db, s.teacher, UTC, s.klass.id, "Early") == listed[:1]


def test_bad_input_is_refused_by_name_and_stores_nothing(db, s):
    qualify(db, s.teacher, s.klass, "Cards")
    theirs = open_exam(db, s.rival, s.elsewhere, ONE_QUESTION)
    before = contents(db)
    for result, why in (
        (Result(day=date(2030, 3, 5)), "to today"),
        (Result(score=101), "from 0 to 100"),
        (Result(Way.HOURS), "number of hours"),
        (Result(Way.HOURS, hours=Decimal("1.005")), "two decimals"),
        (Result(Way.HOURS, hours=Decimal("NaN")), "two decimals"),
        (Result(Way.EXAM), "by themselves"),
    ):
        with pytest.raises(RefusedError, match=why):
            s.enter(Result(), result)
    for change, why in (
        ({"months": 0}, "from 1 to 60"),
        ({"name": "cards"}, "already have"),
        ({"holders": ()}, "must hold it"),
        ({"scorecard": None, "hours": None}, "at least one way"),
        ({"holders": (Holders(s.elsewhere.id),)}, "not one of your classes"),
        ({"exam_ids": (theirs.id,)}, "not one of your classes"),
        ({"page_ids": (9,)}, "no such page"),
    ):
        with pytest.raises(PlainError, match=why):
            s.edit(**change)
    assert contents(db) == before


def test_only_its_keeper_gets_through_and_it_is_backed_up_and_erased(db, s, tmp_path):
    s.enter(Result())
    its, ann = s.dice.id, s.ann.id
    calls = {
        definitions.define: (replace(s.dice.definition, name="Another"),),
        editing.edit: (its, s.dice.definition),
        entering.enter: ([Entry(its, ann, Result(passed=False))], UTC),
        entering.correct: (s.standing().latest.entry_id, None, "A reason", UTC),
        statuses.standings: (UTC, s.klass.id),
        statuses.class_standings: (s.klass.id, UTC),
        statuses.class_passes: (s.klass.id, UTC),
        scoring.unsigned_marks: (its,),
        scoring.sign_card: (its, ann, MARKS),
        scoring.discard_marks: (its, ann),
        scoring.keep_marks: (its, ann, MARKS),
        definitions.retire: (its,),
    }
    with db.writing() as sql:  # sharing a trainee shares no qualification
        classes.enroll(sql, s.elsewhere.id, ann, db.now())
    assert statuses.standings_of(db, s.rival, ann, UTC) == []
    assert definitions.qualifications_of(db, s.rival) == []
    open_exam(db, s.teacher, s.klass, ONE_QUESTION)
    assert not definitions.exams_taught(db, s.rival)
    with pytest.raises(NotAllowedError):
        statuses.standings_of(db, s.bob, ann, UTC)
    with pytest.raises(NotAllowedError):
        s.enter(Result(), person=s.stranger)
    for function, arguments in calls.items():
        before = contents(db)
        for who in (s.guest, s.stranger, s.rival, s.ann):
            with pytest.raises(NotAllowedError):
                function(db, who, *arguments)
        assert contents(db) == before, function.__name__
        function(db, s.teacher, *arguments)
    assert {*calls, definitions.exams_taught, definitions.qualifications_of} >= {
        function
        for module in (definitions, editing, entering, scoring)
        for _, function in inspect.getmembers(module, inspect.isfunction)
        if list(inspect.signature(function).parameters)[:2] == ["db", "actor"]
    }
    with pytest.raises(RefusedError, match="retired"):
        s.enter(Result())

    whole = contents(db)
    back_up(db, tmp_path / "school.backup")
    erase(db, s.ann)
    assert scoring.unsigned_marks(db, s.teacher, its) == {}
    restore(db, tmp_path / "school.backup", replace=True)
    assert contents(db) == whole
