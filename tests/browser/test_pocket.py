"""/pocket with no connection: each answer is found once, and under the person who gave it."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support import account, chromium
from tests.support.chromium import CLASSROOM_HOST, PHONE
from tests.support.device import stop_deliveries, stored
from tests.support.pad import HURRY, PAUSING, Pad, hurry
from tests.support.school import classroom, signed_in
from tests.support.server import Server
from tests.support.widgets import press
from trainer import paths

NO_ROOM = """() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""

# As Safari's does after a spell in the background. A reload mends it.
FAULTY_ONCE = """if (!sessionStorage.%(name)s) {
    sessionStorage.%(name)s = true;
    %(fault)s
}"""
FAULTS = {
    "fails": 'indexedDB.open = () => { throw new DOMException("", "UnknownError") };',
    "hangs": f"indexedDB.open = () => ({{}}); {HURRY % ['device']}",
}


def offline_pad(page, db):
    return Pad(page, db, awaits_delivery=False)


def expect_waiting(page, words):
    expect(page.get_by_test_id("waiting")).to_contain_text(words)


def upgraded_copy(folder):
    """The app, with a pad whose code differs."""
    for name in ("trainer", "drills", "data", "pages", ".streamlit"):
        shutil.copytree(paths.ROOT / name, folder / name)
    shutil.copy(paths.ROOT / "app.py", folder)
    with (folder / "trainer/ui/pad/static/pad.js").open("a", encoding="utf-8") as script:
        script.write("window.isUpgraded = true;")
    return folder


def test_answers_outlast_the_browser_the_server_and_an_upgrade(
    browser, own_server, tmp_path, monkeypatch
):
    @contextmanager
    def phone():
        with chromium.with_profile(browser, tmp_path / "profile", PHONE) as context:
            hurry(context, *PAUSING)
            (page,) = context.pages
            page.goto(f"{own_server.url}/pocket?drill=place&house=bar-two")
            yield page, offline_pad(page, db)

    db = own_server.database()
    with phone() as (page, pad):
        expect(pad.box).to_be_focused()
        expect(pad.root).to_contain_text("bar-two")
        expect(page.get_by_test_id("offline-ready")).to_have_text(re.compile(r"5\d\d questions"))
        own_server.kill()
        asked = [pad.miss()]
        pad.go_on()
        asked.append(pad.answer_rightly())
        page.reload()
        asked.append(pad.answer_rightly())
        expect_waiting(page, "3 answers waiting")
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    with phone() as (page, pad):
        expect(page.get_by_test_id("offline-ready")).to_be_visible()
        asked += [pad.answer_rightly(), pad.answer_rightly()]
        assert asked[4] == asked[0]
        expect_waiting(page, "5 answers waiting")
        last_given = db.now()

    monkeypatch.chdir(upgraded_copy(tmp_path / "upgraded"))
    upgraded = Server(own_server.home)  # not forked, so that it imports the copy
    upgraded.port, upgraded.url = own_server.port, own_server.url
    with upgraded, phone() as (page, pad):
        expect_waiting(page, "Nothing waiting")
        pad.question()
        assert page.evaluate("window.isUpgraded")
    assert stored(db, "problem", "right") == [(q.identity, n > 0) for n, q in enumerate(asked)]
    assert all(at <= last_given for (at,) in stored(db, "answered_at"))


def test_two_people_on_one_browser(server, db, visit):
    _, _, (first, second) = classroom(db, "Pocket Trainee A", "Pocket Trainee B")

    def sign_in(person):
        page.goto(f"{server.url}/account")
        account.sign_in(page, person.name)
        page.get_by_test_id("today").wait_for()

    def sign_out():
        press(page, "Sign out")
        page.get_by_label("Name or username").wait_for()

    for person in (first, second):
        account.give_password(db, person)
    page = visit("about:blank")
    sign_in(first)
    stop_deliveries(page)
    page.goto(f"{server.url}/pocket?drill=place")
    firsts = [offline_pad(page, db).answer_rightly().identity for _ in range(2)]
    left_open, page = page, page.context.new_page()
    allow_deliveries = stop_deliveries(page)
    page.goto(f"{server.url}/account")
    expect_waiting(page, "2 answers still waiting on this device. If you sign out now")
    sign_out()
    expect_waiting(page, "2 answers still waiting on this device")

    left_open.keyboard.type("12\n")
    expect(left_open.get_by_test_id("verdict")).to_contain_text("signed in or out")
    left_open.route("**/pad/pocket", lambda route: route.abort())
    left_open.get_by_role("button", name="Reload").click()
    expect(left_open.get_by_text("no questions on this device")).to_be_visible()
    left_open.close()

    allow_deliveries()
    sign_in(second)
    page.goto(f"{server.url}/pocket?drill=place")
    seconds = Pad(page, db).answer_rightly().identity
    expect(page.get_by_text("2 answers from another sign-in")).to_be_visible()
    assert stored(db, "problem", person_id=second.id) == [(seconds,)]
    assert stored(db, "problem", person_id=first.id) == []

    page.goto(f"{server.url}/account")
    sign_out()
    with page.expect_response(
        lambda reply: reply.url.endswith("/deliver") and '"right":true' in reply.text()
    ):
        sign_in(first)
    assert stored(db, "problem", person_id=first.id) == [(each,) for each in firsts]


def test_the_pocket_fills_under_a_rounds_summary(server, db, visit):
    page = visit("about:blank")
    hurry(page, *PAUSING)
    page.context.route("**/pad/deal", lambda route: route.abort())
    page.goto(f"{server.url}/pocket?drill=place&mode=round&count=1")
    offline_pad(page, db).answer_rightly()
    page.context.unroute_all()
    page.reload()
    expect(page.get_by_text("1 of 1 right").first).to_be_attached()
    expect(page.get_by_test_id("offline-ready")).to_be_visible()


def test_on_plain_http_an_open_tab_goes_on_and_says_what_it_cannot_do(server, db, visit):
    page = visit(f"http://{CLASSROOM_HOST}:{server.port}/pocket?drill=field&mode=round&count=2")
    pad = offline_pad(page, db)
    expect(page.get_by_text("Keep this tab open")).to_be_visible()
    pad.question()
    page.context.set_offline(True)
    asked = [pad.answer_rightly(), pad.answer_rightly()]
    expect(pad.root).to_contain_text("2 of 2 right")
    page.get_by_role("button", name="Go again").click()
    page.evaluate(NO_ROOM)
    asked.append(pad.answer_rightly())
    expect(page.locator("#notice")).to_contain_text("storage is full")
    expect_waiting(page, "3 answers waiting")

    page.context.set_offline(False)
    expect_waiting(page, "Nothing waiting")
    expect(page.get_by_test_id("offline-ready")).to_have_count(0)
    holder = next(c["value"] for c in page.context.cookies() if c["name"].endswith("_holder"))
    rows = stored(db, "mode", "number", "problem", person_id=int(holder))
    assert rows == [("round", n, q.identity) for n, q in zip((1, 2, 1), asked, strict=True)]


def test_with_no_browser_bars_and_no_connection_nothing_is_a_dead_end(server, db, visit):
    page = visit("about:blank", PHONE)
    hurry(page, *PAUSING)
    page.goto(f"{server.url}/pocket?drill=field")
    pad, notice = offline_pad(page, db), page.locator("#notice")
    expect(page.get_by_test_id("offline-ready")).to_be_visible()
    page.context.set_offline(True)
    pad.answer_rightly()
    page.get_by_role("link", name="Craps Dealer Trainer").tap()
    expect(notice).to_contain_text("no other page will open")

    for (name, fault), waiting in zip(FAULTS.items(), ("1 answer", "2 answers"), strict=True):
        page.add_init_script(FAULTY_ONCE % {"name": name, "fault": fault})
        page.reload()
        expect(notice).to_contain_text("storage is not answering")
        page.get_by_role("button", name="Reload").tap()
        expect_waiting(page, f"{waiting} waiting")
        pad.answer_rightly()
    page.context.set_offline(False)
    expect_waiting(page, "Nothing waiting")
    page.get_by_role("link", name="Craps Dealer Trainer").tap()
    expect(page).to_have_url(re.compile(rf"{server.url}/(\?.*)?$"))


def test_a_shared_phone_is_not_called_ready_and_reopens_as_a_guests(server, db, visit):
    _, _, (trainee,) = classroom(db, "Pocket Trainee C")
    page = visit("about:blank", PHONE, **signed_in(db, trainee))
    hurry(page, *PAUSING)
    page.goto(f"{server.url}/pocket?drill=field")
    expect(page.locator("#notice")).to_contain_text("ends when the browser closes")
    expect(page.locator("#held")).to_have_text(re.compile(r"5\d\d questions"))
    page.wait_for_function("navigator.serviceWorker.controller")
    expect(page.get_by_test_id("offline-ready")).to_have_count(0)

    page.context.set_offline(True)
    offline_pad(page, db).answer_rightly()
    page.context.clear_cookies()
    page.reload()
    expect(page.get_by_text("no questions on this device")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("#notice")).to_contain_text("1 answer from another sign-in")
    expect_waiting(page, "Nothing waiting")
    Pad(page, db).answer_rightly()
    assert stored(db, "problem", person_id=trainee.id) == []
