"""A page of the manual, from the instructor's editor to the dealer's signature."""

import re
from datetime import UTC

import pytest

from tests.support.coursework import assign
from tests.support.qualifying import qualify
from tests.support.school import classroom
from trainer.school.accounts.members import take_out
from trainer.school.manual import pages
from trainer.school.signing import sign
from trainer.ui.parts.manual_text import as_html


def test_a_page_is_written_assigned_edited_under_its_reader_and_signed(db, screen):
    teacher, klass, (dealer, _) = classroom(db, "Trainee A", "Trainee B")
    desk = screen("/material", teacher)
    desk.press("Write a page")
    desk.fill("Text", "Clear your <b>hands</b>.")
    desk.press("Save")
    assert desk.alerts == ["Type a title."]
    desk.fill("Title", "Hands")
    desk.press("Save")
    assert "Clear your <b>hands</b>." in desk.lines

    schedule = screen(f"/classes?class={klass.id}&section=assignments", teacher)
    schedule.press("Set an assignment")
    schedule.fill("Work", "Manual")
    schedule.press("Set it")

    phone = screen("/today", dealer)
    phone.press("Read and sign")
    assert phone.is_at("/my-class")
    phone = screen("/my-class?manual=1", dealer)
    desk.press("Edit")
    desk.fill("Text", "Show your palms.")
    desk.press("Save")
    phone.press("Sign")
    assert phone.alerts == ["This page has just changed. Read it again before you sign."]
    assert "Show your palms." in phone.lines
    phone.press("Sign")
    assert phone.alerts[0].startswith("Signed by Trainee A on ")
    assert "Sign" not in phone.buttons

    desk.reload()
    unsigned, signed = desk.texts("li")
    assert unsigned.startswith("Trainee B Not signed")
    assert signed.startswith("Trainee A Signed version 2")

    pages.edit_page(db, teacher, pages.manual_of(db, teacher)[0].wording_id, "Hands", "Wave.")
    assign(db, teacher, klass, title="Again", manual_page=1)
    phone.reload()
    assert "Sign" in phone.buttons
    assert "Wave." in phone.lines
    assert "Show your palms." in phone.text


@pytest.mark.parametrize("months", [1, 12, None])
def test_whoever_must_hold_a_pages_qualification_is_asked_and_counted(db, screen, months):
    teacher, klass, (dealer, _, leaver) = classroom(db, "Trainee A", "Trainee B", "Leaver")
    wording = pages.add_page(db, teacher, "Hands", "Clear your hands.")
    qualify(db, teacher, klass, "Game protection", months=months, page_ids=(wording.page_id,))
    desk, phone = screen("/material?manual=1", teacher), screen("/today", dealer)
    assert "0 of 3 have signed" in desk.lines
    assert "Your pass" not in phone.text
    phone.press("Read and sign")
    assert phone.is_at("/my-class")

    for each in (dealer, leaver):
        sign(db, each, wording.id, UTC)
    take_out(db, teacher, klass.id, leaver.id)
    assert "Read and sign" not in screen("/today", dealer).buttons
    desk = screen("/material?manual=1", teacher)
    assert "1 of 2 have signed" in desk.lines
    assert [each.partition(" · ")[0] for each in desk.texts("li")] == [
        "Trainee B Not signed",
        "Trainee A Signed version 1",
        "Leaver (left) Signed version 1",
    ]


@pytest.mark.parametrize("days_later", [0, 60])
def test_a_page_that_is_assigned_and_earns_a_pass_is_asked_for_once(db, clock, screen, days_later):
    teacher, klass, (dealer,) = classroom(db, "Trainee A")
    wording = pages.add_page(db, teacher, "Hands", "Clear your hands.")
    qualify(db, teacher, klass, "Game protection", page_ids=(wording.page_id,))
    assign(db, teacher, klass, title="Hands", manual_page=wording.page_id)
    clock.advance(days=days_later)
    assert screen("/today", dealer).buttons.count("Read and sign") == 1
    sign(db, dealer, wording.id, UTC)
    assert "Read and sign" not in screen("/today", dealer).buttons


def test_the_editor_keeps_its_text_when_a_colleague_has_saved_first(db, screen):
    teacher, _, _ = classroom(db)
    first = pages.add_page(db, teacher, "Hands", "One.")
    desk = screen("/material?view=manual-edit&manual=1", teacher)
    pages.edit_page(db, teacher, first.id, "Hands", "Two.")
    desk.fill("Text", "Mine.")
    desk.press("Save")
    assert "has changed this page" in desk.alerts[0]
    assert desk.field("Text").value == "Mine."


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("See https://example.com/a?b=1&c=2.", ["https://example.com/a?b=1&amp;c=2"]),
        ("(http://example.com/x_(y)), too", ["http://example.com/x_(y)"]),
        ('https://example.com/"title="x', ["https://example.com/"]),
        ("javascript:x() ftp://example.com mailto:a@example.com https://...", []),
        ('<img src="x"> <a href="y">z</a> ![a](b)', []),
    ],
)
def test_only_web_addresses_become_links_and_the_rest_stays_text(text, links):
    html = as_html(text)
    assert re.findall('<a href="([^"]*)"', html) == links
    assert set(re.findall(r"<(\w+)", html)) <= {"article", "p", "a"}
    assert html.striptags() == text
