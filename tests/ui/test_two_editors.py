"""A form that is saved after what it shows has changed on another device."""

import pytest

from tests.support.qualifying import qualify
from tests.support.school import classroom
from trainer.school.classes.class_settings import change_code, configure
from trainer.school.classes.classes import classes_taught, trainees_of
from trainer.school.classes.groups import groups_of, set_group
from trainer.school.classes.standards import Standards
from trainer.school.qualifications.definitions import Holders, qualifications_of

CHANGED = (
    "Not saved: what you changed was also changed elsewhere."
    " Reload to see that, or save again to replace it."
)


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
    assert desk.field("Name").value == "Mine"
    desk.press("Save")
    assert stored(db, teacher, klass.id)[0].name == "Mine"


def test_changes_to_different_fields_are_both_kept(db, screen):
    teacher, klass, _ = classroom(db)
    desk, phone = (screen("/classes?section=settings", teacher) for _ in range(2))
    phone.fill("Pass mark", 90)
    phone.press("Save")
    change_code(db, teacher, klass.id)
    for name in ("Mine", "Mine again"):
        desk.fill("Name", name)
        desk.press("Save")
        (stored,) = classes_taught(db, teacher)
        assert (desk.alerts, stored.name, stored.pass_mark) == ([], name, 90)
        assert desk.field("Pass mark").value == 90


def test_a_second_tap_that_finds_the_first_one_saved_is_not_refused(db, screen):
    teacher, klass, _ = classroom(db)
    desk = screen("/classes?section=settings", teacher)
    desk.fill("Pass mark", 90)
    configure(db, teacher, klass.id, klass.name, Standards(pass_mark=90))
    desk.press("Save")
    assert (desk.alerts, classes_taught(db, teacher)[0].pass_mark) == ([], 90)


def test_a_choice_outlasts_a_new_option(db, screen):
    teacher, klass, (a, b) = classroom(db, "Trainee A", "Trainee B")
    set_group(db, teacher, klass.id, "Days", [a.id])
    qualify(db, teacher, klass)
    desk = screen("/qualifications?view=define&toward=1", teacher)
    desk.fill("Who must hold it", [Holders(klass.id, "Days")])
    set_group(db, teacher, klass.id, "Nights", [b.id])
    desk.press("Save")
    assert qualifications_of(db, teacher)[0].definition.holders == (Holders(klass.id, "Days"),)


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
    assert desk.field("Who is in it").value == [a.id, c.id]
