"""The Houses page: pay cards, a comparison, the calculator and the editor."""

import re
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.craps.hands import house_of
from tests.support import school
from tests.support.chromium import PHONE
from tests.support.pad import Pad
from tests.support.widgets import press
from trainer.craps.house.file import edited
from trainer.craps.house.finding import find_house
from trainer.school.classes.houses import houses_for, save_house


def row(page, label):
    return page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=label, exact=True))


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path()


def test_a_pay_card_warns_prints_and_leads_to_a_drill_of_what_differs(db, browse):
    page = browse("/houses?house=classic-as-printed&with=classic")
    expect(row(page, "Any craps")).to_have_text(re.compile(r"8 to 1\s*0.00%"))
    warnings = [re.compile("“5 for 1” meant"), re.compile("“8 for 1” meant")]
    expect(page.get_by_test_id("stAlert")).to_have_text(warnings)
    for printed in (downloaded(page, "Download to print"), BytesIO(page.pdf())):
        [sheet] = PdfReader(printed).pages
        assert "16.67" not in sheet.extract_text()
        assert "5.56%" in sheet.extract_text()

    page.get_by_text("Compare", exact=True).click()
    differing = page.locator(".compared th[scope=row]")
    expect(differing).to_have_text(["Any craps", "Any seven"] * 2)  # the prices, then the edges
    page.get_by_role("link", name="Drill classic, coming from classic-as-printed").click()
    pad = Pad(page, db)
    [bet] = pad.answer_rightly().scene.bets
    assert bet.name in ("any craps", "any seven")
    pad.miss()
    expect(pad.verdict).to_contain_text("In house classic-as-printed, this pays")


def test_compare_links_to_a_drill_of_a_rule_that_is_no_price(db, browse):
    teacher, standard = school.instructor(db, "House Comparer"), find_house("standard")
    save_house(db, teacher, edited(standard, {"name": "Tipped", "tokes.winner": "stays up"}))
    page = browse("/houses?house=standard&view=compare&with=Tipped", teacher)
    expect(row(page, "A winning dealers' bet")).to_have_text(re.compile("comes down.*stays up"))
    page.get_by_role("link", name="Drill Tipped, coming from standard").click()
    assert Pad(page, db).answer_rightly().prompt == "What does the crew drop?"


def test_the_calculator_takes_a_dealers_words_on_a_phone(browse):
    page = browse("/houses?view=calculator&house=thirty-for-one", device=PHONE)
    enter(page, "The bet", "$4 C and E")
    answer = page.locator(".calculated")
    expect(answer).to_contain_text("$4 C&E pays $26, and stays up")
    expect(answer).to_contain_text("$2 at 14 to 1: $28")
    expect(answer.locator("p").first).to_have_text("Booked: $4 C&E")
    page.get_by_label("The bet").clear()
    page.keyboard.type(f"{'$5 field and ' * 7}$2 yo\n")
    expect(answer).to_contain_text("Booked: $35 field; $2 yo")
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") == 360
    enter(page, "The bet", "$5 feild")
    expect(page.get_by_test_id("stAlert")).to_contain_text("Did you mean “field”?")


def test_one_click_saves_a_house_never_over_another_and_practice_keeps_to_it(server, db, browse):
    guest = school.guest(db)
    save_house(db, guest, first := house_of({"name": "My house", "propositions.yo": "12 to 1"}))
    page = browse("/houses?view=edit", guest)
    name = page.get_by_label("Name", exact=True)
    expect(name).to_have_value("My house 2")
    name.fill("My house")
    press(page, "Save as a new house")
    expect(page.get_by_role("button", name="Replace My house")).to_be_visible()
    name.fill("Boat")
    page.get_by_role("button", name="Save as a new house").click(delay=150)
    expect(page.get_by_role("heading", level=1)).to_have_text("Boat")
    assert houses_for(db, guest)["My house"] == first

    press(page, "Practice in this house")
    Pad(page, db).question()
    page.goto(f"{server.url}/houses")
    expect(page.get_by_role("heading", level=1)).to_have_text("Boat")
