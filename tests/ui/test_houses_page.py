"""The Houses page's forms, and what a house file with a fault does to its class."""

import re
from io import BytesIO

from pypdf import PdfReader

from drills.catalogue import CATALOGUE
from tests.craps.hands import house_of
from tests.support import school
from tests.support.coursework import open_exam
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.file import edited
from trainer.craps.house.finding import find_house
from trainer.school.classes.classes import add_trainee, class_taught, create_class
from trainer.school.classes.houses import houses_for, own_house_names, save_house
from trainer.school.coursework import sittings
from trainer.school.practice.moving import keep_known_house
from trainer.ui.parts.address import PracticeQuery
from trainer.ui.parts.practice.plans import coming_from


def row(page, label):
    (found,) = (each for each in page.texts("tr") if each.startswith(label))
    return found


def test_a_learner_sees_edges_and_the_misprinted_house_only_by_asking(screen):
    page = screen("/houses")
    assert row(page, "Any seven").endswith("4 to 1")
    page.press("Download to print")
    [sheet] = PdfReader(BytesIO(page.download)).pages
    assert "16.67" not in sheet.extract_text()
    assert "crapless" in page.field("House").options
    assert "classic-as-printed" not in page.field("House").options
    page.press("Show house edges")
    assert "16.67%" in row(page, "Any seven")
    assert {"crapless", "classic-as-printed"} <= set(page.field("House").options)


def test_compare_links_to_a_drill_only_where_there_is_something_to_ask(db, screen):
    teacher, standard = school.instructor(db), find_house("standard")
    save_house(db, teacher, edited(standard, {"name": "Tinted", "colors.thousand": "orange"}))
    page = screen("/houses?house=standard&view=compare&with=Tinted", teacher)
    assert re.search("yellow.*orange", row(page, "$1,000 cheque"))
    assert "coming from" not in page.text
    page.choose("Compared with", "classic")
    assert "Drill classic, coming from standard" in page.lines


def test_the_casino_that_a_dealer_came_from_is_the_one_compared_and_drilled(db, screen):
    dealer = school.instructor(db)
    keep_known_house(db, dealer, edited(find_house("standard"), {"field.twelve": "2 to 1"}))
    page = screen("/houses?view=compare", dealer)
    assert row(page, "Field on the 12") == "Field on the 12 3 to 1 2 to 1"
    assert [line for line in page.lines if "coming from" in line] == [
        "Drill standard, coming from My old casino"
    ]
    assert "My old casino" not in page.field("House").options
    link, houses = PracticeQuery("new-house", known="My old casino"), houses_for(db, dealer)
    known = coming_from(db, dealer, link, houses["standard"], houses)
    assert [rule.label for rule in HouseDiff(known, houses["standard"]).rules] == [
        "Field on the 12"
    ]
    assert not screen(link.address(), dealer).alerts


def test_a_saved_house_named_my_old_casino_is_not_hidden_by_the_one_told_of(db, screen):
    dealer, standard = school.instructor(db), find_house("standard")
    keep_known_house(db, dealer, edited(standard, {"field.twelve": "2 to 1"}))
    save_house(db, dealer, edited(standard, {"name": "My old casino", "field.twelve": "4 to 1"}))
    page = screen("/houses?view=compare&with=My+old+casino", dealer)
    assert row(page, "Field on the 12") == "Field on the 12 3 to 1 4 to 1"
    link, houses = PracticeQuery("new-house", known="My old casino"), houses_for(db, dealer)
    assert coming_from(db, dealer, link, standard, houses) == houses["My old casino"]


def test_a_house_is_edited_downloaded_saved_and_kept_while_a_class_uses_it(db, screen, tmp_path):
    teacher, name = school.instructor(db), "<b>Río</b> *$5* [a]"
    page = screen("/houses?view=edit", teacher)
    page.fill("Yo", "fifteen")
    (alert,) = page.alerts
    assert "Yo: “fifteen” is not a price" in alert
    page.fill("Yo", "15 for 1")
    assert "Yo 15 to 1 15 for 1 the same as 14 to 1" in page.texts("tr")
    assert "Yo (11) 11.11% 16.67%" in page.texts("tr")
    page.fill("Name", name)
    page.press("Download as a file")
    (file := tmp_path / "boat.toml").write_bytes(page.download)
    in_the_file = find_house(str(file))
    page.press("Save as a new house")
    assert page.texts("h1") == [name]
    assert houses_for(db, school.guest(db))[name] == in_the_file
    assert in_the_file.propositions.yo.ratio == 14

    create_class(db, teacher, "Riverside", house=name)
    page.fill("View", "edit")
    page.fill("Yo", "12 to 1")
    assert any(row.startswith("Yo") and "12 to 1" in row for row in page.texts("tr"))
    page.upload(file.name, file.read_bytes())
    assert "The pays and edges that move appear here" in page.text
    assert page.field("Yo").value == "15 for 1"
    page.reload()
    page.press(f"Delete {name} for good")
    (alert,) = page.alerts
    assert "A class uses this house" in alert


def test_a_new_name_renames_a_house_and_a_copy_is_asked_for(db, screen):
    guest = school.guest(db)
    save_house(db, guest, house_of({"name": "Raft"}))
    page = screen("/houses?house=Raft&view=edit", guest)
    page.fill("Name", "Ferry")
    page.press("Save")
    assert page.texts("h1") == ["Ferry"]
    page.fill("View", "edit")
    page.press("Save as a new house")
    assert page.texts("h1") == ["Ferry 2"]
    assert own_house_names(db, guest) == ["Ferry", "Ferry 2"]


def test_a_lone_dealers_first_house_is_the_one_that_they_are_then_taught(db, screen):
    _, _, (trainee,) = school.classroom(db, "Ann")
    for person, taught in ((school.guest(db), "My house"), (trainee, "standard")):
        page = screen("/houses?view=edit", person)
        page.press("Save as a new house")
        page.fill("View", "edit")
        page.press("Save as a new house")
        assert page.texts("h1") == ["My house 2"]
        assert screen("/houses", person).texts("h1") == [taught]


def test_a_guests_file_is_checked_whole_and_saved_for_them_alone(db, screen):
    guest = school.guest(db)
    page = screen("/houses?view=edit", guest)
    page.upload("boat.toml", b"like = standard\n[field]\ntwelv = 2 to 1\ntwo = lots")
    (alert,) = page.alerts
    _, misspelled, priceless = alert.split("\n- ")
    assert "Did you mean field.twelve" in misspelled
    assert "“lots” is not a price" in priceless
    mended = "like = standard\r\n[propositions]\r\nany_craps = 7½ to 1"
    page.upload("boat.toml", mended.encode("cp1252"))
    assert "Any craps 7 to 1 7.5 to 1" in page.texts("tr")
    page.press("Save as a new house")
    assert page.texts("h1") == ["boat"]
    assert "boat" in houses_for(db, guest)
    assert "boat" not in houses_for(db, school.guest(db))


def test_a_page_left_open_does_nothing_once_an_exam_begins(db, screen):
    teacher, klass, [trainee] = school.classroom(db, "Trainee A")
    save_house(db, trainee, house_of({"name": "Crib"}))
    page = screen("/houses?view=calculator&house=Crib", trainee)
    assert 'class="calculated' in page.markup
    sittings.sit(db, trainee, open_exam(db, teacher, klass).id, CATALOGUE)
    page.fill("The bet", "$24 horn")
    assert "closed until you finish your exam" in page.text
    assert 'class="calculated' not in page.markup


def test_a_class_whose_house_file_has_a_fault_is_taught_nothing_until_it_is_mended(
    db, screen, home
):
    def faults_told(page):
        return ["feild" in line for line in page.lines if "lucky.toml cannot be used" in line]

    (home / "houses").mkdir(parents=True)
    file = home / "houses" / "lucky.toml"
    file.write_text('like = "standard"\nfeild.twelve = "2 to 1"')
    teacher = school.instructor(db)
    klass = create_class(db, teacher, "Dice 101", "lucky")
    trainee = add_trainee(db, teacher, klass.id, "Trainee A")
    for address in ("/", "/table", "/course", "/projector", "/houses"):
        page = screen(address, trainee)
        assert faults_told(page) == [True], address
    assert "standard" in page.field("House").options

    desk = screen("/classes?section=settings", teacher)
    assert faults_told(desk) == [True]
    desk.press("Save")
    assert faults_told(desk) == [True, True]
    assert class_taught(db, teacher, klass.id).house == "lucky"

    file.write_text(file.read_text().replace("feild", "field"))
    assert faults_told(screen("/", trainee)) == []
