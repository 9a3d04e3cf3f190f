"""What the frame does for every page: second taps, history, the menu and the scroll."""

from playwright.sync_api import expect

from tests.support import chromium, school
from tests.support.account import PASSWORD
from tests.support.coursework import open_exam
from tests.support.slow_line import SlowLine
from tests.support.widgets import choose, press
from trainer.school.accounts import colleagues, sign_in_slips
from trainer.school.classes import classes


def tap_twice(page, label, apart_ms=100):
    button = page.get_by_role("button", name=label, exact=True)
    button.hover()
    box = button.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.click(*spot)
    page.wait_for_timeout(apart_ms)
    page.mouse.click(*spot)


def scrolled(page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollTop")


def test_a_second_tap_or_enter_does_nothing(server, db, browse):
    teacher, klass, _ = school.classroom(db, "<i>Trainee</i> *A*")
    [slip] = sign_in_slips.sign_in_slips_for(db, teacher, klass.id)
    phone = browse(f"/account?code={slip.code}", device=chromium.PHONE)
    expect(phone.get_by_role("heading", name="Welcome, <i>Trainee</i> *A*")).to_be_visible()
    phone.get_by_label("Choose a password").fill(PASSWORD)
    phone.get_by_label("Type it again").fill(PASSWORD)
    tap_twice(phone, "Save and sign in")
    phone.get_by_test_id("today").wait_for()

    phone = browse(f"/account?code={klass.code}", device=chromium.PHONE)
    phone.get_by_label("Your full name").fill("Tapped Twice")
    phone.get_by_label("Choose a password").fill(PASSWORD)
    phone.get_by_label("Type it again").fill(PASSWORD)
    tap_twice(phone, "Join the class")
    phone.get_by_test_id("today").wait_for()

    phone.goto(f"{server.url}/account")
    phone.get_by_text("Change password").first.click()
    phone.get_by_label("Present password").fill(PASSWORD)
    phone.get_by_label("New password").fill("brass rail 12")
    phone.get_by_label("Type it again").fill("brass rail 12")
    phone.keyboard.press("Enter", delay=100)
    phone.keyboard.press("Enter")
    expect(phone.get_by_text("Your password is changed")).to_be_visible()

    page = browse("/school", teacher)
    tap_twice(page, "Add a colleague", 150)  # the second would fall outside the dialog, and shut it
    page.get_by_label("Their full name").fill("Colleague Tapped Twice")
    tap_twice(page, "Add")
    expect(page.get_by_text("Colleague Tapped Twice: scan this")).to_be_visible()
    expect(page.get_by_label("Their full name")).to_be_hidden()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    expect(page.locator(".member b", has_text="Colleague Tapped Twice")).to_have_count(1)


def test_an_exams_terms_stay_open_after_a_double_tap_and_fit_sideways(db, browse):
    teacher, klass, (trainee,) = school.classroom(db, "Trainee A")
    for title in ("Week one", "Week two"):
        open_exam(db, teacher, klass, title=title)
    page = browse("/", trainee, chromium.PHONE | {"viewport": {"width": 640, "height": 360}})
    button = page.get_by_role("button", name="Take the exam").nth(1)  # halfway down
    box = button.bounding_box()
    for _ in range(2):  # a locator's own tap would wait until the spot was uncovered
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator(".just-tapped")).to_have_count(0)
    start = page.get_by_role("button", name="Start the clock")
    expect(start).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("10 questions in 10 minutes")).to_be_in_viewport(ratio=1)
    assert (clock := start.bounding_box())["x"] + clock["width"] < box["x"]


def test_on_a_phone_pages_open_at_the_top_and_back_retraces_them(server, browse):
    page = browse("/houses", device=chromium.PHONE)
    page.get_by_test_id("stExpandSidebarButton").tap()
    page.get_by_role("link", name="Course").tap()
    contents = page.get_by_role("heading", name="Course", exact=True)
    expect(contents).to_be_visible()
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")

    page.get_by_role("link", name="Look up: Split bets").tap()
    tables = page.get_by_role("heading", name="Split bets", exact=True)
    expect(tables).to_be_in_viewport()
    assert scrolled(page) == 0
    at_tables = page.url
    page.get_by_role("link", name="Do the lesson").tap()
    page.wait_for_url(f"{server.url}/course?unit=split")
    at_lesson = page.url
    expect(page.locator(".st-key-pad")).to_be_visible()

    page.go_back()
    expect(tables).to_be_visible()
    assert page.url == at_tables
    page.go_back()
    expect(contents).to_be_visible()
    assert page.url == f"{server.url}/course"
    page.go_forward()
    expect(tables).to_be_visible()
    page.go_forward()
    expect(page.locator(".st-key-pad")).to_be_visible()
    assert page.url == at_lesson


def test_the_menu_closes_before_any_component_has_loaded(server, visit):
    page = visit("about:blank", chromium.PHONE)
    held = []
    page.route("**/BidiComponent*.js", lambda route: held.append(route))
    page.goto(f"{server.url}/houses")
    page.get_by_test_id("stExpandSidebarButton").tap()
    page.get_by_role("link", name="Course").tap()
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    assert held


def test_two_classes_with_one_name_can_both_be_opened(db, browse):
    teacher, own, _ = school.classroom(db, "In My Own")
    sharer, shared, _ = school.classroom(
        db, "In The Shared", teacher=school.instructor(db, "Sharer")
    )
    colleagues.share_class(db, sharer, shared.id, teacher.id)
    assert {each.name for each in classes.classes_taught(db, teacher)} == {"Dice 101"}
    page = browse("/classes?section=people", teacher)
    expect(page.get_by_role("heading", name="Dice 101 (with Sharer)")).to_be_visible()
    choose(page, "Class", "Dice 101")
    expect(page.get_by_role("tab", name="Today")).to_have_attribute("aria-selected", "true")
    assert page.url.endswith(f"/classes?class={own.id}")
    page.get_by_role("tab", name="People").click()
    press(page, "Manage")
    expect(page.get_by_role("dialog")).to_contain_text("In My Own")
    page.keyboard.press("Escape")
    page.go_back()
    expect(page.get_by_role("tab", name="Today")).to_have_attribute("aria-selected", "true")
    page.go_back()
    expect(page.locator(".member b")).to_have_text("In The Shared")


def test_back_holds_though_the_old_page_is_tapped_before_the_new_one_comes(server, db, visit):
    teacher, _, _ = school.classroom(db, "On A Slow Line")
    page = visit("about:blank", **school.signed_in(db, teacher))
    line = SlowLine(page)
    with line.one_run():
        page.goto(f"{server.url}/classes")
    with line.one_run():
        page.get_by_role("tab", name="People").click()
    expect(page.get_by_role("button", name="Close joining")).to_be_visible()

    with line.held():
        with line.one_run():
            page.go_back()
        with line.one_run():
            press(page, "New class")
    expect(page.get_by_test_id("stPopoverBody").get_by_role("textbox").first).to_be_visible()
    expect(page.get_by_role("tab", name="Today")).to_have_attribute("aria-selected", "true")
    assert page.url == f"{server.url}/classes"
