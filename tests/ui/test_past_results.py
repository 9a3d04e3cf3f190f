from datetime import UTC, date

import pytest

from tests.support.school import classroom
from trainer.school.classes.classes import add_trainee
from trainer.school.qualifications.definitions import Definition, Holders, define
from trainer.school.qualifications.past.cells import DateOrder
from trainer.school.qualifications.past.last_of_day import LastOfDay
from trainer.school.qualifications.statuses import standings

FILE = b"Employee ID,Date passed\r\n0042,3/4/2021\r\n99,5/4/2021\r\n"


def test_a_spreadsheet_is_imported_once_its_dates_and_bad_rows_are_settled(db, screen):
    teacher, klass, _ = classroom(db)
    add_trainee(db, teacher, klass.id, "Trainee A", "0042")
    define(db, teacher, Definition("Dice", (Holders(klass.id),), on_paper=True))
    page = screen("/qualifications?view=import", teacher)
    page.upload("passes.csv", FILE)
    assert "Row 2: “3/4/2021” could be Mar 4, 2021 or Apr 3, 2021" in page.text
    page.fill("How is a date", DateOrder.DAY_FIRST)
    assert "Row 3: nobody in your classes has the ID 99" in page.text
    assert "Trainee A · 0042 · Dice · Apr 3, 2021 · Passed" in page.text
    assert page.field("Import 1 result").disabled
    page.fill("Leave out the 1 row", True)
    assert standings(db, teacher, UTC)[0].passed_at is None
    page.press("Import 1 result")
    assert "Imported 1 result." in page.alerts
    assert standings(db, teacher, UTC)[0].passed_at.date() == date(2021, 4, 3)


def test_a_bare_title_is_the_examiners_only_beside_their_name_or_when_chosen(db, screen):
    teacher, klass, _ = classroom(db)
    add_trainee(db, teacher, klass.id, "Trainee A", "0042")
    define(db, teacher, Definition("Dice", (Holders(klass.id),), on_paper=True))
    page = screen("/qualifications?view=import", teacher)
    page.fill(
        "Paste rows", "ID,Position,Date,Examiner,Title\n0042,Dealer,2021-03-04,Examiner A,Box"
    )
    assert "Examiner A, Box" in page.text
    page.fill("Paste rows", "ID,Date,Title,Examiner\n0042,2021-03-04,Pit manager,Examiner A")
    assert "Examiner A, Pit manager" not in page.text
    page.fill("Which column", page.field("Which column").options[0])
    page.press("Import 1 result")
    assert standings(db, teacher, UTC)[0].completions[0].examiner_title == "Pit manager"


def test_a_row_that_names_someone_other_than_the_holder_of_its_id_is_pointed_out(db, screen):
    teacher, klass, _ = classroom(db)
    add_trainee(db, teacher, klass.id, "Trainee A", "0042")
    define(db, teacher, Definition("Dice", (Holders(klass.id),), on_paper=True))
    names = ("A,Trainee", "b,TRAINÉE", "A,Trainee M.", ",", "Other,Someone")
    rows = (f"0042,2021-03-0{day},{name}" for day, name in enumerate(names, 1))
    page = screen("/qualifications?view=import", teacher)
    page.fill("Paste rows", "\n".join(["ID,Date,Last name,First name", *rows]))
    assert page.alerts == ["Check the ID in 2 rows. Its holder gets the result."]
    assert "Row 3: it names b TRAINÉE, but the ID 0042 is Trainee A's." in page.text
    assert "Row 6: it names Other Someone," in page.text


@pytest.mark.parametrize(
    ("last", "statuses"),
    [
        ("The pass", ["Current", "Current"]),
        ("The fail", ["Lapsed", "Lapsed"]),
        ("The lower row", ["Lapsed", "Current"]),
    ],
)
def test_a_pass_and_a_fail_on_one_day_wait_for_their_order(db, screen, last, statuses):
    teacher, klass, _ = classroom(db)
    for name in "AB":
        add_trainee(db, teacher, klass.id, f"Trainee {name}", name)
    define(db, teacher, Definition("Dice", (Holders(klass.id),), on_paper=True))
    page = screen("/qualifications?view=import", teacher)
    rows = ["A,2020-01-02,Pass", "B,2020-01-02,Pass", "A,2021-03-04,Pass", "A,2021-03-04,Fail"]
    page.fill(
        "Paste rows", "\n".join(["ID,Date,Result", *rows, "B,2021-03-04,Fail", "B,2021-03-04,Pass"])
    )
    assert "4 rows cannot be imported" in page.alerts[0]
    assert "Row 4: that day has both a pass and a fail" in page.text
    page.fill("Where a dealer passed and failed", LastOfDay(last))
    page.press("Import 6 results")
    by_name = sorted(standings(db, teacher, UTC), key=lambda each: each.person.name)
    assert [each.status for each in by_name] == statuses
