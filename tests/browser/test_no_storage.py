"""With no storage, an answer waits only in its tab. No sign-out may lose it or misfile it."""

import pytest
from playwright.sync_api import expect

from tests.support import account
from tests.support.device import BLOCK_STORAGE, FILL_STORAGE, stop_deliveries, stored
from tests.support.pad import Pad, hurry
from tests.support.school import classroom, signed_in
from tests.support.widgets import press
from trainer.school.accounts.sign_ins import shut_out

HELD = "1 answer is only in this tab"


@pytest.fixture
def with_an_answer_waiting(server, db, visit):
    """Opens a trainee's tab, and answers 987 in it. Gives the tab and what lets that through."""

    def open_tab(person, path, fault):
        account.give_password(db, person)
        page = visit("about:blank", **signed_in(db, person))
        page.context.add_init_script(fault)
        hurry(page, "outbox")
        allow_deliveries = stop_deliveries(page)
        page.goto(server.url + path)
        pad = Pad(page, db)
        expect(pad.root).to_have_attribute("data-state", "asking")
        pad.box.press_sequentially("987\n")
        expect(pad.verdict).to_contain_text("storage is full or switched off")
        return page, allow_deliveries

    return open_tab


def sign_out(page):
    press(page, "Sign out")
    page.get_by_label("Name or username").wait_for()


def sign_in(page, person):
    account.sign_in(page, person.name)
    page.get_by_role("link", name=person.name).wait_for()


def another_tab(page, address):
    other = page.context.new_page()
    other.goto(address)
    return other


@pytest.mark.parametrize("fault", [BLOCK_STORAGE, FILL_STORAGE], ids=["blocked", "full"])
def test_an_answer_outlasts_a_sign_out_in_another_tab_and_waits_for_its_owner(
    server, db, with_an_answer_waiting, fault, request
):
    names = (f"Storage {request.node.callspec.id} {each}" for each in "AB")
    _, _, (owner, other) = classroom(db, *names)
    account.give_password(db, other)
    page, allow_deliveries = with_an_answer_waiting(owner, "/practice?drill=place", fault)
    desk = another_tab(page, f"{server.url}/account")
    sign_out(desk)
    expect(page.get_by_role("heading")).to_have_text(HELD)
    expect(page.get_by_text(owner.name)).to_have_count(0)
    expect(page.get_by_text("987")).to_have_count(0)

    sign_in(desk, other)
    with page.expect_response(lambda reply: reply.url.endswith("/deliver") and reply.ok) as offer:
        allow_deliveries()
    assert offer.value.json()["outcomes"][0]["isAnothers"]
    desk.goto(f"{server.url}/account")
    sign_out(desk)
    expect(page.get_by_role("heading")).to_have_text(HELD)

    sign_in(desk, owner)
    page.get_by_role("link", name=owner.name).wait_for()
    assert stored(db, "typed", person_id=owner.id) == [("987",)]
    assert stored(db, "typed", person_id=other.id) == []


def test_an_answer_outlasts_a_sign_out_in_its_own_tab(server, db, with_an_answer_waiting):
    _, _, (owner,) = classroom(db, "Storage Own Tab")
    page, allow_deliveries = with_an_answer_waiting(owner, "/practice?drill=place", BLOCK_STORAGE)
    records = another_tab(page, f"{server.url}/progress")
    records.get_by_role("link", name=owner.name).wait_for()
    page.get_by_role("link", name=owner.name).click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("heading")).to_have_text(HELD)
    records.get_by_role("link", name="Sign in").wait_for()

    allow_deliveries()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open a new tab").click()
    sign_in(opened.value, owner)
    page.get_by_role("button", name="Sign out").wait_for()
    assert stored(db, "typed", person_id=owner.id) == [("987",)]


def test_an_answer_is_delivered_by_signing_in_again_in_its_own_tab(db, with_an_answer_waiting):
    _, _, (owner,) = classroom(db, "Storage Lapsed")
    page, allow_deliveries = with_an_answer_waiting(owner, "/practice?drill=place", BLOCK_STORAGE)
    with db.writing() as sql:
        shut_out(sql, owner.id)
    allow_deliveries()
    page.get_by_role("link", name=owner.name).click()
    account.sign_in(page, owner.name)
    page.get_by_role("link", name=owner.name).wait_for()
    assert stored(db, "typed", person_id=owner.id) == [("987",)]


def test_the_pocket_gives_up_an_answer_only_when_told_to(server, db, with_an_answer_waiting):
    _, _, (owner,) = classroom(db, "Storage Pocket")
    page, _ = with_an_answer_waiting(owner, "/pocket?drill=place", BLOCK_STORAGE)
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()

    sign_out(another_tab(page, f"{server.url}/account"))
    pad = Pad(page, db)
    pad.go_on()
    pad.box.press_sequentially("12\n")
    pad.verdict.get_by_role("button", name="Reload").click()
    expect(page.get_by_role("heading")).to_have_text(HELD)
    page.get_by_role("button", name="Discard the answer").click()
    expect(pad.root).to_have_attribute("data-state", "asking")
    assert stored(db, "typed", person_id=owner.id) == []
