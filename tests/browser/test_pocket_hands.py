"""/pocket deals whole hands with no connection, and each job is found once, under its skill."""

import re
import shutil

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from tests.support.chromium import DESKTOP
from tests.support.dealer import Dealer
from tests.support.forked import ServerOfShortHands
from tests.support.pad import PAUSING, Pad, hurry
from tests.support.school import guest, signed_in
from trainer.quiz.answers.roll import work_of
from trainer.quiz.hand import with_jobs
from trainer.quiz.roll.log import read_log
from trainer.school.practice import runs
from trainer.school.storage.tables.practice import attempts
from trainer.ui.pad.view import turn_view


@pytest.fixture
def own_server(browser, tmp_path, empty_school):
    shutil.copy(empty_school, tmp_path / "school.db")
    with ServerOfShortHands(tmp_path) as running:
        yield running


def figures_on(sheet):
    labels, figures = (sheet.locator(part).all_text_contents() for part in ("dt", "dd"))
    return dict(zip(labels, figures, strict=True))


def test_a_hand_is_dealt_offline_through_a_reload_and_stored_once(own_server, visit):
    db = own_server.database()
    person = guest(db)
    page = visit("about:blank", DESKTOP, **signed_in(db, person))
    hurry(page, *PAUSING)
    page.goto(f"{own_server.url}/pocket?level=1&station=third&house=bar-two")
    expect(page.get_by_test_id("offline-ready")).to_have_text(re.compile(r"\d+ more hands"))
    page.context.set_offline(True)
    page.reload()
    pad = Pad(page, db, awaits_delivery=False)
    dealer, rolls = Dealer(pad), []

    while len(work_of(roll := pad.question()).usual_log) == 1:  # a hand has a point to mark
        rolls.append(dealer.deal_roll())
    expect(pad.root).not_to_contain_text("to go")
    first, *rest = work_of(roll).usual_log
    owed = {target for step in work_of(roll).steps for _, target in step.reaches}
    dealer.do("hand", min({"0", "1"} - owed), 700)  # level 1 has one player, so one is owed nothing
    dealer.play([first])
    page.reload()
    assert pad.question() == roll
    dealer.play(rest)
    pad.await_next_step()
    rolls += [roll, *dealer.deal_hand()]

    sheet = pad.root.locator("#summary")
    shown, score = figures_on(sheet), sheet.locator("h2").text_content()
    assert (shown["Accuracy"], shown["Overpaid"], shown["Shorted"]) == ("100%", "$7", "$0")
    expect(sheet.locator("li")).to_have_text([re.compile(f"^Roll {roll.roll_number} ")])
    expect(sheet.get_by_role("button")).to_have_text(["Next shooter"])
    sheet.get_by_role("button").click()
    assert pad.question().roll_number == 1

    page.context.set_offline(False)
    expect(page.get_by_test_id("waiting")).to_have_text("Nothing waiting")
    mine = select(attempts).filter_by(person_id=person.id).order_by(*attempts.primary_key)
    with db.reading() as sql:
        stored = sql.execute(mine).all()
    asked = [question for each in rolls for question in with_jobs(each)]
    assert [(row.drill, row.problem) for row in stored] == [(q.drill, q.identity) for q in asked]
    (missed,) = (row for row in stored if not row.right)
    assert [action[:3] for action in read_log(missed.typed)[1:]] == [a[:3] for a in (first, *rest)]
    turn = runs.look(db, person, missed.run_id)
    summary = turn_view(turn)["summary"]
    assert (dict(summary["figures"]), summary["score"]) == (shown, score)
    assert (turn.run.house.name, turn.run.plan.station.name) == ("bar-two", "THIRD")
