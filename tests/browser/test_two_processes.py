"""The server of docs/deploy.md: Caddy with HTTPS in front of two processes."""

import hmac
import shutil

from playwright.sync_api import expect

from tests.support import account
from tests.support.caddy import caddy, wait_until
from tests.support.coursework import open_exam, work
from tests.support.forked import HASTE, HastyServer, ServerOfStuckDeals
from tests.support.pad import Pad
from tests.support.programs import require
from tests.support.school import classroom
from trainer.ui.pad.assets import ADDRESS
from trainer.ui.parts.cookies import COOKIE, HOLDER

ASK_FOR_DEALS = """([run, code]) => {
  window.shed ??= [];
  for (let n = 0; n < 10; n++) {
    fetch("/pad/deal", {
      method: "POST",
      headers: { "Content-Type": "application/json", "Pad-Code": code },
      body: JSON.stringify({ run, first: 1, count: 1 }),
    }).then(
      async (reply) => shed.push([reply.status, (await reply.json()).isBusy]),
      () => {}, // a stuck one fails when its server is stopped
    );
  }
}"""

# A frozen process is waited out by the pad, by Caddy and, if it holds a lock, by PostgreSQL.
TIME_OUT_SOONER = f"""() => {{
  const {{ timeout }} = AbortSignal;
  AbortSignal.timeout = (millis) => timeout.call(AbortSignal, millis / {HASTE});
}}"""


def find_caddy():
    return require(shutil.which("caddy"), "Caddy is not installed.")


def sign_in(visit, address):
    page = visit(f"{address}/account", ignore_https_errors=True)
    account.sign_in(page, "Trainee A")
    page.get_by_role("button", name="Take the exam").wait_for()
    return page


def start_exam(page, db):
    page.get_by_role("button", name="Take the exam").click()
    page.get_by_role("button", name="Start the clock").click()
    return Pad(page, db)


def test_an_exam_goes_on_while_deals_are_stuck_and_every_cookie_is_secure(tmp_path, visit, request):
    program, first = find_caddy(), ServerOfStuckDeals(tmp_path / "first")
    second = ServerOfStuckDeals(tmp_path / "second", database_url=first.database_url)
    db = first.database()
    request.addfinalizer(db.engine.dispose)
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    account.give_password(db, trainee)
    open_exam(db, teacher, klass)

    with first, second, caddy(program, tmp_path / "caddy", first, second) as address:
        page = sign_in(visit, address)
        pocket = page.context.new_page()
        pocket.goto(f"{address}/pocket?drill=mixed")
        pocket.locator("#pad[data-state=asking]").wait_for()
        pocket.close()
        cookies = {each["name"]: each["secure"] for each in page.context.cookies()}
        assert cookies.keys() >= {COOKIE, HOLDER, "_streamlit_xsrf", "craps_process"}
        assert cookies == dict.fromkeys(cookies, True)

        pad = start_exam(page, db)
        pad.answer_rightly()
        for server in (first, second):
            # Caddy names a process by this digest of its address.
            digest = hmac.new(b"", f"127.0.0.1:{server.port}".encode(), "sha256").hexdigest()
            page.context.add_cookies([{"name": "craps_process", "value": digest, "url": address}])
            page.evaluate(ASK_FOR_DEALS, [server.RUN, ADDRESS])
            wait_until(server.is_stuck)
        pad.answer_rightly()
        assert page.evaluate("async () => (await fetch('/health')).status") == 200
        page.wait_for_function("shed.length === 18")  # all but the one that each is stuck on
        assert page.evaluate("shed") == [[503, True]] * 18
        pad.answer_rightly()
        assert [(row.number, row.right) for row in pad.stored()] == [(n, True) for n in (1, 2, 3)]


def test_a_sign_in_and_an_exam_outlive_either_process(postgresql, tmp_path, visit, request):
    program, url = find_caddy(), postgresql.new_database()
    first, second = (HastyServer(tmp_path / name, database_url=url) for name in ("first", "second"))
    db = first.database()
    request.addfinalizer(db.engine.dispose)
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    account.give_password(db, trainee)
    open_exam(db, teacher, klass)

    with first, caddy(program, tmp_path / "caddy", first, second, haste=HASTE) as address:
        page = sign_in(visit, address)
        pad = start_exam(page, db)
        pad.answer_rightly()
        [cookie] = (each for each in page.context.cookies() if each["name"] == COOKIE)
        assert (cookie["secure"], cookie["httpOnly"]) == (True, True)

        with second:
            page.evaluate(TIME_OUT_SOONER)
            for stuck in (first, second):
                question = pad.question()
                with stuck.frozen():
                    pad.give(question, question.answer)
                    pad.await_verdict()
            for lost, spare in ((first, None), (second, first)):
                if spare:
                    spare.start()
                question, number = pad.question(), pad.number
                lost.kill()
                pad.give(question, question.answer)
                pad.await_verdict()
                page.reload()
                pad.question()
                assert pad.number == number + 1

        assert [(row.number, row.right) for row in pad.stored()] == [
            (n + 1, True) for n in range(5)
        ]
        work(db, trainee, pad.run_id, right=4)
        page.reload()
        pad.give(question := pad.question(), question.answer)
        expect(page.locator(".work-mark")).to_contain_text("10 of 10 right")
