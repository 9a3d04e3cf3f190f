"""The preview of a roster, which asks where the command would refuse."""

from playwright.sync_api import expect

from tests.support.account import choose_password, set_up_path
from tests.support.widgets import press

LISTED = (
    "Name,ID,Ticket Status,Guest\nTrainee A,0310,Attending,No\nTrainee B,0311,Refunded,No\n"
    "Trainee C,0312,Attending,Yes\nTrainee D,#REF!,Attending,No\n"
)


def test_only_the_chosen_status_is_added(own_server, visit):
    page = visit(own_server.url + set_up_path(own_server))
    choose_password(page, "Make my account", "Instructor One")
    page.get_by_label("Class name").fill("Dice 101")
    press(page, "Make the class")
    press(page, "Add trainees")
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": LISTED.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("Choose one or more")).to_be_visible()
    expect(page.get_by_role("button", name="to the class")).to_have_count(0)
    page.get_by_text("Attending (3)").click()
    expect(page.get_by_text("“Ticket Status” is “Refunded”")).to_be_visible()
    expect(page.get_by_text("Row 5: “#REF!” is a spreadsheet's error")).to_be_visible()
    page.get_by_text("Trainee D").click()
    press(page, "Add 2 to the class")
    expect(page.locator(".member b")).to_have_text(["Trainee A", "Trainee C"])
