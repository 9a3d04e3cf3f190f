"""A class's people and settings, on the instructor's page."""

from tests.support import school
from trainer.school.accounts import colleagues
from trainer.school.classes import classes

LISTED = (
    "Name,ID,Ticket Status,Guest\nTrainee A,0310,Attending,No\nTrainee B,0311,Refunded,No\n"
    "Trainee C,0312,Attending,Yes\nTrainee D,#REF!,Attending,No\n"
)


def adding_trainees(db, screen):
    page = screen("/classes?section=people", school.classroom(db)[0])
    page.press("Add trainees")
    return page


def test_a_roster_is_read_as_the_instructor_says(db, screen):
    page = adding_trainees(db, screen)
    page.fill("Paste names", "Trainee A\nTrainee A")
    assert "Row 2: Trainee A is in row 1 too" in page.text
    page.fill("Paste names", "")
    listed = "Name\tID\tКод\n<i>Trainee</i> *A*\t1\t007\nАнна Ким\t2\t008"
    page.upload("class.txt", listed.encode("cp1251"))
    page.choose("This file is not Unicode", "Cyrillic (Windows-1251)")
    assert "Анна Ким · 2" in page.text
    page.choose("ID", "C (Код)")
    page.fill("Анна Ким · 008", False)
    page.press("Add 1 to the class")
    assert page.texts("b")[:-1] == ["<i>Trainee</i> *A*"]  # the last is the class code
    assert "ID 007" in page.text


def test_only_the_chosen_status_is_added(db, screen):
    page = adding_trainees(db, screen)
    page.upload("class.csv", LISTED.encode())
    assert "Choose one or more" in page.text
    assert not any("to the class" in label for label in page.buttons)
    status = "The rows differ by “Ticket Status”"
    assert r"Attending \(3\)" in page.field(status).options
    page.fill(status, ["Attending"])
    assert "“Ticket Status” is “Refunded”" in page.text
    assert "Row 5: “#REF!” is a spreadsheet's error" in page.text
    page.fill("Trainee D", False)
    page.press("Add 2 to the class")
    assert page.texts("b")[:-1] == ["Trainee A", "Trainee C"]


def test_an_instructor_sets_standards_adds_a_colleague_and_deletes_a_trainee(db, screen):
    teacher, klass, _ = school.classroom(db, "Trainee A")
    page = screen("/classes?section=people", teacher)
    page.press("Manage")
    page.press("Reset password")
    assert "Print the slip" in page.lines
    assert "Reset password" not in page.buttons
    page.fill("To confirm", "Trainee A")
    page.press("Delete for good")
    assert "No trainees yet" in page.text

    page = screen("/classes?section=settings", teacher)
    page.fill("Pass mark, %", 90)
    page.fill("Horn", 12)
    page.press("Save")
    assert "Saved." in page.lines
    page = screen("/school", teacher)
    page.press("Switch guests off")
    assert "Everyone must sign in." in page.lines
    page.press("Add a colleague")
    page.fill("Their full name", "Added Colleague")
    page.press("Add")
    assert "Print the slip" in page.lines
    page = screen("/classes?section=settings", teacher)
    page.choose("Share the class with", "Added Colleague")
    page.press("Share")
    page.press("Archive the class")
    assert "Bring the class back" in page.buttons

    saved = classes.class_taught(db, teacher, klass.id)
    assert (saved.pass_mark, saved.pars, saved.archived) == (90, {"horn": 12}, True)
    assert colleagues.teachers_of(db, teacher, klass.id)[0].name == "Added Colleague"


def test_a_link_to_a_trainee_is_no_use_to_another_instructor(db, screen):
    _, klass, (trainee,) = school.classroom(db, "Trainee A")
    rival, own, _ = school.classroom(db)
    for class_id, refusal in ((klass.id, "not one of your classes"), (own.id, "not in this class")):
        page = screen(f"/classes?class={class_id}&trainee={trainee.id}&view=answers", rival)
        assert refusal in page.text
        assert trainee.name not in page.text


def test_a_first_class_can_learn_a_house_saved_from_its_link(db, screen):
    teacher = school.instructor(db)
    page = screen("/classes", teacher)
    (link,) = (each.proto for each in page.app.get("page_link") if "house" in each.proto.label)
    editor = screen(f"/{link.page}?{link.query_string}", teacher)
    editor.press("Save")
    page.reload()
    page.fill("Class name", "Dice 101")
    page.choose("House", "My house")
    page.press("Make the class")
    assert [each.house for each in classes.classes_taught(db, teacher)] == ["My house"]
