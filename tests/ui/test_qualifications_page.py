"""The qualifications page, and what it puts on a dealer's Today and in Who needs help."""

from datetime import UTC, date
from decimal import Decimal

import pytest

from tests.support.coursework import assign, open_exam
from tests.support.qualifying import ONE_QUESTION, sit_one_question
from tests.support.school import classroom
from trainer.school.accounts.members import take_out
from trainer.school.classes.groups import set_group
from trainer.school.qualifications.definitions import Definition, Holders, define, qualifications_of
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.qualifications.scorecards import USUAL, Criterion

NAME = "*Trainee* <b>$5 & $6</b>"


@pytest.fixture
def floor(db, clock):
    """On March 4, 2030: one dealer current, one due, one lapsed, and one with no pass."""
    teacher, klass, dealers = classroom(db, "Dealer A", "Dealer B", NAME, "Dealer D")
    yearly = Definition("<i>Dice</i>", (Holders(klass.id),), "", 12, (), USUAL, Decimal(8))
    held = define(db, teacher, yearly)
    days = (date(2030, 1, 5), date(2029, 3, 20), date(2029, 2, 1))
    passes = zip(dealers, days, strict=False)
    enter(db, teacher, [Entry(held.id, each.id, Result(day=day)) for each, day in passes], UTC)
    return teacher, klass, dealers, held


def test_whoever_is_due_comes_first_and_the_list_narrows(db, floor, screen):
    teacher, klass, dealers, _ = floor
    set_group(db, teacher, klass.id, "Swing", [dealers[0].id])
    page = screen("/qualifications", teacher)
    assert page.texts("tr") == [
        "Name <i>Dice</i>",
        f"{NAME} Lapsed after Feb 1, 2030",
        "Dealer B Due by Mar 20, 2030",
        "Dealer D No pass yet",
        "Dealer A Current until Jan 5, 2031",
    ]
    page.fill("Find a person", "dealer b")
    assert page.texts("th")[2:] == ["Dealer B"]
    assert screen("/qualifications?status=lapsed", teacher).texts("th")[2:] == [NAME]
    page = screen(f"/qualifications?class={klass.id}", teacher)
    page.choose("Group", "Swing")
    assert page.texts("th")[2:] == ["Dealer A"]


def test_the_search_and_the_page_are_in_the_address(floor, screen, monkeypatch):
    monkeypatch.setattr("trainer.ui.parts.paging.PAGE", 2)
    teacher, klass, *_ = floor
    assert screen("/qualifications?page=2", teacher).texts("th")[2:] == ["Dealer D", "Dealer A"]
    page = screen("/qualifications?find=dealer&page=9", teacher)
    assert page.texts("th")[2:] == ["Dealer A"]
    page.fill("Find a person", "deal")
    page.choose("Class", klass.name)
    page.reload()
    assert page.field("Find a person").value == "deal"
    assert page.texts("th")[2:] == ["Dealer B", "Dealer D"]


def test_the_class_page_counts_the_passes_that_are_running_out(floor, screen):
    page = screen("/classes?section=overview", floor[0])
    assert "1 lapsed, 1 due" in page.texts("b")
    assert "width: 25.0%" in page.markup.partition("1 lapsed, 1 due")[2].partition("</li>")[0]


def test_whoever_left_comes_last_owes_nothing_and_has_a_record_to_read(db, floor, screen):
    teacher, klass, dealers, _ = floor
    take_out(db, teacher, klass.id, dealers[1].id)
    page = screen("/qualifications", teacher)
    assert page.texts("tr")[-1] == "Dealer B (left) Due by Mar 20, 2030"
    assert page.texts("nav")[-1] == "1 lapsed 0 due 1 no pass yet 1 current"
    page = screen(f"/qualifications?person={dealers[1].id}", teacher)
    assert "Mar 20, 2029 · On paper · Passed" in page.texts("b")


def test_whoever_left_with_only_an_unlinked_exam_is_listed_with_it(db, floor, screen):
    teacher, klass, dealers, _ = floor
    sit_one_question(db, dealers[3], open_exam(db, teacher, klass, parts=ONE_QUESTION).id, False)
    take_out(db, teacher, klass.id, dealers[3].id)
    assert screen("/qualifications", teacher).texts("tr")[-1] == "Dealer D (left)"
    record = f"/qualifications?person={dealers[3].id}"
    assert "Mar 4, 2030 · Week one · Not passed · 0%" in screen(record, teacher).texts("b")


@pytest.mark.parametrize(("came_last", "shown"), [(True, "failed a test"), (False, "until Jan 5")])
def test_a_fail_on_the_day_of_a_pass_is_asked_whether_it_came_last(floor, screen, came_last, shown):
    teacher, _, dealers, _ = floor
    page = screen(f"/qualifications?person={dealers[0].id}", teacher)
    page.press("Enter a result")
    page.fill("Date", date(2030, 1, 5))
    page.fill("Result", False)
    assert "last test" not in page.text
    for _ in range(2):
        page.press("Enter it")
        assert page.alerts == ["That day also has a pass. Say whether this one came last."]
    page.fill("Was this the last test", came_last)
    page.press("Enter it")
    assert shown in page.text
    assert "Jan 5, 2030 · On paper · Not passed" in page.text


def test_a_result_is_entered_corrected_and_struck_out(floor, screen):
    teacher, _, dealers, _ = floor
    page = screen(f"/qualifications?person={dealers[3].id}", teacher)
    page.press("Enter a result")
    page.fill("Date", date(2031, 1, 1))
    page.press("Enter it")
    assert "to today" in page.alerts[0]
    page.fill("Date", date(2029, 6, 1))
    page.fill("Score, %", 91)
    page.press("Enter it")
    assert "until Jun 1, 2030" in page.text

    page.press("Correct this")
    page.fill("Date", date(2029, 7, 1))
    page.fill("Reason", "Wrong month")
    page.press("Save the correction")
    assert "until Jul 1, 2030" in page.text
    assert page.texts("s") == ["Jun 1, 2029 · On paper · Passed · 91%"]
    page.press("Correct this")
    page.fill("Reason", "Another dealer's")
    page.press("Strike it out")
    assert "No pass yet" in page.text

    page.press("Attest hours")
    page.fill("Hours", "seven")
    page.press("Enter it")
    assert page.alerts == ["“seven” is not a number of hours, such as 7.5."]
    page.fill("Hours", "7.5")
    page.press("Enter it")
    assert "7.5 of 8 hours" in page.text
    page.press("Attest hours")
    page.fill("Hours", "7.5")
    page.press("Enter it")
    assert "on the record already" in page.alerts[0]
    page.fill("Note", "Afternoon")
    page.press("Enter it")
    assert "until Mar 4, 2031" in page.text


def test_a_scorecard_is_edited_and_its_qualification_retired(db, floor, screen):
    teacher, _, _, held = floor
    page = screen("/qualifications", teacher)
    page.press("Edit")
    page.press("Save")
    assert qualifications_of(db, teacher) == [held]
    page.press("Edit")
    page.fill("Row 12", "Tokes")
    page.press("Save")
    (edited,) = qualifications_of(db, teacher)
    assert edited.definition.scorecard.rows == (*USUAL.rows, Criterion("Tokes", 1))
    page.press("Edit")
    page.press("Retire it")
    assert "0 lapsed 0 due" in page.text


def test_the_class_pages_released_addresses_lead_here(floor, screen):
    teacher, _, dealers, _ = floor
    for query, shown in {
        "section=rechecks": "1 lapsed 1 due",
        "section=table_tests": "Dealer D No pass yet Score",
        f"trainee={dealers[0].id}&view=table-test": "11 rows to rate",
    }.items():
        page = screen(f"/classes?{query}", teacher)
        assert page.is_at("/qualifications")
        assert shown in page.text


def test_another_instructor_and_a_trainee_see_none_of_it(db, floor, screen):
    _, klass, dealers, held = floor
    stranger, _, _ = classroom(db)
    theirs = f"person={dealers[0].id}"
    for query in (
        f"class={klass.id}",
        theirs,
        f"{theirs}&view=table-test&toward={held.id}",
        f"view=define&toward={held.id}",
    ):
        for person in (stranger, dealers[1]):
            text = screen(f"/qualifications?{query}", person).text
            assert "Dealer A" not in text
            assert "<i>Dice" not in text


def test_a_dealer_is_told_whom_to_see_and_what_they_hold(floor, screen):
    teacher, _, (current, due, *_), _ = floor
    said = f"Your pass lapses after Mar 20, 2030. See {teacher.name} for a table test."
    assert said in screen("/", due).text
    assert "Your pass" not in screen("/today", current).text
    assert "Current until Jan 5, 2031" in screen("/progress", current).text


def test_working_dealers_need_help_only_if_they_owe_something(db, floor, screen):
    teacher, klass, _, _ = floor
    assert sorted(screen("/classes", teacher).texts("h3")) == [NAME, "Dealer D"]
    assign(db, teacher, klass)
    assert "Dealer A" in screen("/classes", teacher).texts("h3")


def test_the_rechecks_sheet_is_among_a_classs_downloads(floor, screen):
    teacher, klass, *_ = floor
    offered = screen("/classes?section=exports", teacher).app.link_button
    assert any(f"/classes/{klass.id}/rechecks.csv" in each.url for each in offered)
