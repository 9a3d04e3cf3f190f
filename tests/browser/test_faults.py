"""Whatever fails, an answer is stored exactly once, and work resumes by itself."""

import re
import shutil
import sqlite3
from contextlib import closing

import psutil
import pytest
from playwright.sync_api import expect

from drills.catalogue import CATALOGUE
from tests.support.chromium import CLASSROOM_HOST
from tests.support.coursework import open_exam
from tests.support.forked import HastyServer
from tests.support.pad import Pad, hurry
from tests.support.school import classroom, signed_in
from trainer.school.coursework import sittings

GATHERING_MS = 15_000  # the pad leaves this long between one delivery and the next
NOTE_A_DIALOG = """() => new MutationObserver(() => {
    window.hadDialog ||= document.querySelector("[role=dialog]") !== null;
}).observe(document.body, { childList: true, subtree: true })"""


def at_work(page, server):
    hurry(page, "outbox")
    page.goto(f"http://{CLASSROOM_HOST}:{server.port}/?drill=place")
    pad = Pad(page, server.database())
    pad.answer_rightly()
    return pad


def candidate(db):
    """A trainee with an exam to take, whose answers the server marks."""
    teacher, klass, (person,) = classroom(db, "Trainee A")
    return person, open_exam(db, teacher, klass)


def answer_into(pad, trouble):
    question = pad.question()
    pad.pause(GATHERING_MS)
    pad.give(question, question.answer)
    expect(pad.verdict).to_contain_text(re.compile(f"{trouble}.* Your answers? (is|are) kept"))


def assert_it_carries_on(pad):
    pad.await_verdict()
    expect(pad.box).to_be_focused()
    pad.answer_rightly()
    assert [(row.number, row.right) for row in pad.stored()] == [
        (number, True) for number in range(1, pad.number + 1)
    ]
    expect(pad.page.get_by_text("Traceback")).to_have_count(0)


def test_the_server_is_down_until_streamlit_puts_up_its_own_dialog(own_server, visit):
    page = visit("about:blank")
    page.clock.install()
    pad = at_work(page, own_server)
    page.evaluate(NOTE_A_DIALOG)
    own_server.kill()
    answer_into(pad, "No connection")
    for _ in range(500):
        page.clock.fast_forward(1000)
        if page.evaluate("window.hadDialog"):
            break
    assert page.evaluate("window.hadDialog")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.clock.fast_forward(15_000)
    assert page.get_by_role("dialog").count() == 0
    expect(pad.box).to_be_focused()
    own_server.start()
    assert_it_carries_on(pad)


@pytest.mark.parametrize(
    ("path", "action"), [("/?drill=place", "deliver"), ("/my-class", "answer")]
)
def test_the_connection_drops_after_the_answer_arrives_and_before_it_does(
    server, db, visit, path, action
):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    person, exam = candidate(db)
    if action == "answer":
        sittings.sit(db, person, exam.id, CATALOGUE)
    pad = Pad(visit("about:blank", **signed_in(db, person)), db)
    hurry(pad.page, "outbox", "server")
    pad.page.goto(server.url + path)
    pad.page.route(f"**/pad/{action}", lose_the_reply)
    answer_into(pad, "No connection")
    assert len(pad.stored()) == 1
    pad.page.unroute_all(behavior="wait")
    expect(pad.verdict).not_to_contain_text("No connection")
    assert_it_carries_on(pad)

    pad.page.route(f"**/pad/{action}", lambda route: route.abort())
    answer_into(pad, "No connection")
    pad.page.goto("about:blank")
    pad.page.unroute_all()
    pad.page.go_back()
    expect(pad.root).to_have_attribute("data-number", str(pad.number + 1))
    pad.answer_rightly()
    assert [(row.number, row.right) for row in pad.stored()] == [(n, True) for n in range(1, 5)]


def test_a_script_that_fails_to_load_is_asked_for_again(server, db, visit):
    page = visit("about:blank")
    page.route("**/pad/*/strays.js", lambda route: route.abort())
    page.route("**/pad/*/answers/marks.js", lambda route: route.fulfill(status=502), times=2)
    page.goto(f"{server.url}/?drill=place")
    expect(page.get_by_text("The answer pad did not load. Trying again")).to_be_visible()
    page.unroute("**/pad/*/strays.js")
    pad = Pad(page, db)
    pad.answer_rightly()
    assert [row.right for row in pad.stored()] == [True]


def test_the_database_is_locked(visit, tmp_path, empty_school):
    file = shutil.copy(empty_school, tmp_path / "school.db")
    with HastyServer(tmp_path) as server:
        pad = at_work(visit("about:blank"), server)
        with closing(sqlite3.connect(file)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            answer_into(pad, "database is locked")
        assert_it_carries_on(pad)


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="Needs Linux's file size limit.")
def test_the_disk_takes_no_more(own_server, visit):
    pad = at_work(visit("about:blank"), own_server)
    app = psutil.Process(own_server.process.pid)
    usual = app.rlimit(psutil.RLIMIT_FSIZE)
    app.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    answer_into(pad, "cannot be reached")
    newcomer = visit(own_server.url)
    expect(newcomer.get_by_text("This page will try again by itself")).to_be_visible()

    app.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert_it_carries_on(pad)
    expect(newcomer.get_by_label("Your answer")).to_be_visible()


def test_a_waiting_answer_is_not_given_to_the_run_that_has_its_id_after_a_restore(
    own_server, visit
):
    def copy(source, target):
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)

    live, backup = own_server.home / "school.db", own_server.home / "backup.db"
    db = own_server.database()
    person, exam = candidate(db)
    page = visit("about:blank", **signed_in(db, person))
    copy(live, backup)
    sittings.sit(db, person, exam.id, CATALOGUE)
    page.goto(f"{own_server.url}/my-class")
    pad = Pad(page, db)
    page.route("**/pad/answer", lambda route: route.abort())
    answer_into(pad, "No connection")
    lost = pad.run_id
    page.goto("about:blank")
    page.unroute_all()
    copy(backup, live)

    sent = []
    page.on("request", lambda request: request.url.endswith("/answer") and sent.append(request))
    sittings.sit(db, person, exam.id, CATALOGUE)
    page.goto(f"{own_server.url}/my-class")
    page.locator("#pad:not([data-state=loading])").wait_for()
    assert (pad.run_id, sent) == (lost, [])
    pad.answer_rightly()
    assert (len(sent), [(row.number, row.right) for row in pad.stored()]) == (1, [(1, True)])
