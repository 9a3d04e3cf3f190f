"""A form that is saved after what it shows has changed on another device."""

import pytest

from tests.support.qualifying import qualify
from tests.support.school import classroom
from trainer.school.classes.classes import classes_taught, trainees_of
from trainer.school.classes.groups import groups_of, set_group
from trainer.school.qualifications.definitions import qualifications_of

CHANGED = "This was changed elsewhere meanwhile. Check it, and save again."


@pytest.mark.parametrize(
    ("address", "button", "stored"),
    [
        ("/classes?section=settings", None, lambda db, who, _: classes_taught(db, who)),
        ("/classes?section=people", "Manage", trainees_of),
        (
            "/qualifications?view=define&toward=1",
            None,
            lambda db, who, _: qualifications_of(db, who),
        ),
    ],
)
def test_what_was_typed_is_never_dropped_without_a_word(db, screen, address, button, stored):
    teacher, klass, _ = classroom(db, "Trainee A")
    qualify(db, teacher, klass)
    desk, phone = screen(address, teacher), screen(address, teacher)
    for page in (desk, phone) if button else ():
        page.press(button)

    def save(page, name):
        page.fill("Name", name)
        page.press("Save")
        return CHANGED in page.alerts, stored(db, teacher, klass.id)[0].name

    assert save(phone, "Theirs") == (False, "Theirs")
    assert save(desk, "Mine") == (True, "Theirs")
    assert save(desk, "Mine") == (False, "Mine")


def test_nor_is_a_choice_of_a_groups_members(db, screen):
    teacher, klass, (a, b, c) = classroom(db, "Trainee A", "Trainee B", "Trainee C")
    set_group(db, teacher, klass.id, "Days", [a.id])
    desk = screen("/classes?section=people", teacher)
    desk.press("Groups")
    desk.choose("Group", "Days")
    set_group(db, teacher, klass.id, "Days", [a.id, b.id])
    desk.fill("Who is in it", [a.id, c.id])
    desk.press("Save")
    assert CHANGED in desk.alerts
    assert groups_of(db, teacher, klass.id).keys() == {a.id, b.id}
