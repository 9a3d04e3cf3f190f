"""/pocket holds the parts of today that can be done offline."""

from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect
from sqlalchemy import update

from drills.catalogue import CATALOGUE, UNITS
from tests.support.chromium import PHONE
from tests.support.day import do_part
from tests.support.dealer import Dealer
from tests.support.pad import PAUSING, Pad, hurry
from tests.support.practice import do_lesson
from tests.support.school import guest, signed_in
from trainer.craps.house.finding import shipped_house
from trainer.quiz.learner.day import Activity
from trainer.school.practice import runs
from trainer.school.storage.tables.practice import lessons_read
from trainer.ui.parts.course.day_plan import Today

# They are 25 hours apart, so a phone that goes from one to the other is on a later day.
WEST, EAST = "Pacific/Pago_Pago", "Pacific/Kiritimati"
ON_THE_PAD = """() => {
    const { run } = document.getElementById("slot").shadowRoot?.getElementById("pad").dataset ?? {};
    return JSON.parse(localStorage.getItem("pocket-queue"))?.[run]?.card?.run;
}"""


def undone_offline(today):
    return [part for part in today.day().parts if not part.is_done]


def test_a_days_parts_run_on_offline_and_are_ticked_off(server, db, visit):
    def set_zone(name):
        tools.send("Emulation.setTimezoneOverride", {"timezoneId": name})

    def expect_part(part):
        run_id = today.open_part(part.position)
        page.wait_for_function(f"({ON_THE_PAD})() === {run_id}")
        return runs.find(db, person, run_id)

    def finish(part):
        run = expect_part(part)
        if part.activity is Activity.HAND:
            Dealer(pad).deal_hand()
        else:
            for _ in range(run.length - run.answered):
                pad.answer_rightly()
        page.get_by_role("button", name="Go on to ").click()

    do_lesson(db, person := guest(db), UNITS[0].name)
    with db.writing() as sql:  # on an earlier day, so that it takes none of this one's time
        earlier_day = update(lessons_read).values(read_at=db.now() - timedelta(days=2))
        sql.execute(earlier_day.filter_by(person_id=person.id))
    today = Today(db, person, shipped_house("standard"), ZoneInfo(WEST))
    page = visit("about:blank", PHONE, **signed_in(db, person))
    tools, pad = page.context.new_cdp_session(page), Pad(page, db, awaits_delivery=False)
    line = page.get_by_test_id("pocket-today")
    hurry(page, *PAUSING)
    set_zone(WEST)
    page.goto(f"{server.url}/pocket")
    expect(page.get_by_test_id("offline-ready")).to_be_visible()
    expect(line).to_have_text(f"Today: this, then {len(today.day().parts) - 1} more parts.")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    first, second, third, *rest = undone_offline(today)

    page.context.set_offline(True)
    finish(first)
    expect_part(second)
    page.reload()
    expect_part(second)
    do_part(today, second)  # on another device
    page.context.set_offline(False)
    expect_part(third)
    assert [part.position for part in undone_offline(today)] == [p.position for p in (third, *rest)]

    page.context.set_offline(True)
    left_over = expect_part(third)
    pad.answer_rightly()
    set_zone(EAST)
    page.context.set_offline(False)
    expect(page.get_by_test_id("waiting")).to_have_text("Nothing waiting")
    assert runs.find(db, person, left_over.id).answered == 1
    today = replace(today, zone=ZoneInfo(EAST))
    *earlier, last = undone_offline(today)
    assert last.activity is Activity.HAND
    expect_part(earlier[0])

    for part in earlier:
        do_part(today, part)
    page.reload()
    expect_part(last)
    page.context.set_offline(True)
    finish(last)
    expect(line).not_to_contain_text("Today:")
    taught = today.situation().record
    assert taught.was_taught(CATALOGUE[pad.answer_rightly().drill])
