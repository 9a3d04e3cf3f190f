"""A pad or a pocket that is open when its class's rules change, or its questions are recalled."""

from dataclasses import replace
from datetime import UTC, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.pad import PAUSING, Pad, hurry
from tests.support.school import classroom, signed_in
from tests.support.sets import AMOUNT, write_set
from trainer.craps.house.finding import shipped_house
from trainer.school.classes.class_settings import configure
from trainer.school.classes.standards import Standards
from trainer.school.coursework.qualifying import rule_changes
from trainer.school.sets.editing import change_set, edit_question, most_missed

COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
CARDS_HELD = """async () => {
  const done = (ask) => new Promise((resolve) => (ask.onsuccess = () => resolve(ask.result)));
  const [{ name }] = await indexedDB.databases();
  const db = await done(indexedDB.open(name));
  return done(db.transaction("cards").objectStore("cards").count());
}"""


def pocket_on_own_phone(visit, db, trainee, url):
    page = visit("about:blank", PHONE, **signed_in(db, trainee, lasts=timedelta(days=30)))
    hurry(page, *PAUSING)
    page.goto(url)
    return page


def test_an_open_pad_stops_and_leads_to_the_classs_new_house(db, browse):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    page = browse("/?drill=field&house=standard", trainee, PHONE)
    pad = Pad(page, db)
    pad.answer_rightly()
    configure(db, teacher, klass.id, klass.name, Standards("classic"))
    page.evaluate(COME_BACK)
    expect(pad.root).to_contain_text("Your class's rules have changed")
    pad.pause()  # a press that comes sooner is taken for a bounce
    page.get_by_role("button", name="Get new questions").click()
    expect(pad.root).to_contain_text("classic")
    pad.answer_rightly()


def test_a_pocket_with_no_connection_stops_on_the_day_of_a_known_change(server, db, visit):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    day = db.now().date() + timedelta(days=2)
    change = rule_changes.announce(db, teacher, klass.id, shipped_house("classic"), day, UTC)
    page = pocket_on_own_phone(visit, db, trainee, f"{server.url}/pocket?drill=field")
    pad = Pad(page, db, awaits_delivery=False)
    expect(page.get_by_test_id("offline-ready")).to_be_visible()
    page.route("**/pad/*", lambda route: route.abort())
    pad.answer_rightly()

    page.clock.set_system_time(db.now() + timedelta(days=3))
    pad.box.fill("5")
    pad.box.press("Enter")
    why = f"Your class's rules changed on {day:%b} {day.day}"
    expect(pad.root).to_contain_text(why)
    page.reload()
    expect(pad.root).to_contain_text(why)
    expect(page.get_by_test_id("waiting")).to_contain_text("1 answer waiting")

    rule_changes.withdraw(db, teacher, change.id)
    page.unroute("**/pad/*")
    expect(pad.root).not_to_contain_text(why)
    pad.answer_rightly()

    page.route("**/pad/*", lambda route: route.abort())
    page.clock.set_system_time(db.now() + timedelta(days=94))
    page.reload()
    expect(pad.root).to_contain_text("This device has no more questions")


@pytest.mark.parametrize("is_reopened", [False, True], ids=["open", "reopened"])
def test_a_pocket_drops_a_set_that_is_kept_for_exams_and_delivers_its_answers(
    server, db, visit, is_reopened
):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    made = write_set(db, teacher, klass, [AMOUNT])
    page = pocket_on_own_phone(visit, db, trainee, f"{server.url}/pocket?drill={made.name}")
    pad = Pad(page, db, awaits_delivery=False)
    expect(page.get_by_test_id("offline-ready")).to_be_visible()
    page.route("**/pad/*", lambda route: route.abort())
    pad.miss()
    assert page.evaluate(CARDS_HELD) > 500
    change_set(db, teacher, made.id, made.title, [klass.id], for_exams=True)
    page.unroute("**/pad/*")
    if is_reopened:
        page.reload()
        way_on = page.get_by_role("button", name="Practice without the link")
    else:
        pad.go_on()
        page.evaluate(COME_BACK)
        expect(pad.root).to_contain_text("taken these questions out of practice")
        pad.pause()
        way_on = page.get_by_role("button", name="Get new questions")
    expect(way_on).to_be_visible()
    assert page.evaluate(CARDS_HELD) == 0
    way_on.click()
    page.wait_for_url(f"{server.url}/pocket")
    expect(pad.root).to_have_attribute("data-state", "asking")
    assert [each.missed_by for each in most_missed(db, teacher, made.id)] == [1]


def test_a_pocket_replaces_a_question_that_has_been_corrected(db, browse):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    made = write_set(db, teacher, klass, [AMOUNT])
    page = browse(f"/pocket?drill={made.name}", trainee, PHONE)
    expect(page.get_by_text(AMOUNT.text)).to_be_visible()
    page.get_by_text("520 questions").wait_for()
    edit_question(db, teacher, made.id, replace(made.questions[0], text="Four greens?"))
    page.reload()
    expect(page.get_by_text("Four greens?")).to_be_visible()


def test_an_open_tab_replaces_a_question_that_has_been_corrected(db, browse):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    made = write_set(db, teacher, klass, [AMOUNT])
    page = browse(f"/practice?drill={made.name}", trainee, PHONE)
    expect(page.get_by_text(AMOUNT.text)).to_be_visible()
    for text, look in (("Four greens?", lambda: page.evaluate(COME_BACK)), ("Five?", page.reload)):
        edit_question(db, teacher, made.id, replace(made.questions[0], text=text))
        look()
        expect(page.get_by_text(text)).to_be_visible()
    Pad(page, db).answer_rightly()
    expect(page.get_by_text("Five?")).to_be_visible()


def test_an_old_summarys_misses_are_not_asked_under_the_classs_old_house(db, browse):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    page = browse("/?drill=field&mode=round&count=1", trainee, PHONE)
    pad = Pad(page, db)
    pad.miss()
    pad.go_on()
    again = page.get_by_role("button", name="Practice these misses")
    expect(again).to_be_visible()
    configure(db, teacher, klass.id, klass.name, Standards("classic"))
    page.reload()
    again.click()
    expect(page.get_by_text("no misses left to put right in house classic")).to_be_visible()


def test_a_link_that_names_a_missing_house_gets_no_other_in_its_place(server, browse):
    page = browse("/", device=PHONE)
    drill = "?drill=new-house&known=gone"
    for path in (drill, f"projector{drill}", f"pocket{drill}", "houses?view=compare&with=gone"):
        page.goto(f"{server.url}/{path}")
        expect(page.get_by_text("There is no house “gone”")).to_be_visible()
