"""Enrolling a roster: all or nothing, and nobody twice."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.account import new_browser
from tests.support.school import classroom, instructor
from trainer.errors import RefusedError
from trainer.school.accounts import admission, members, operator
from trainer.school.accounts.roster import enrolling
from trainer.school.accounts.roster.entries import RosterEntry, RosterError
from trainer.school.classes import classes


def entries(*people):
    return [RosterEntry(row, *person) for row, person in enumerate(people, 2)]


def listed(db, teacher, klass):
    return [(each.name, each.student_id) for each in classes.trainees_of(db, teacher, klass.id)]


def test_importing_again_adds_nobody_even_at_the_same_moment_or_without_the_zeros(db):
    teacher, klass, _ = classroom(db, "trainee c")
    people = [("Trainee A", "007"), ("Trainee A", "008"), ("Trainee B", None), ("Trainee C", "09")]
    roster = entries(*people)
    standings = [match.membership for match in enrolling.preview(db, teacher, klass.id, roster)]
    assert standings == ["new", "new", "new", "already in the class"]
    assert listed(db, teacher, klass) == [("trainee c", None)]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: enrolling.import_roster(db, teacher, klass.id, roster), "12"))
    enrolling.import_roster(db, teacher, klass.id, entries(("TRAINEE A", "7"), ("Trainée C",)))
    assert listed(db, teacher, klass) == [*people[:3], ("trainee c", "09")]


def test_a_row_that_clashes_with_the_class_stops_the_whole_roster(db):
    teacher, klass, _ = classroom(db)
    people = [("Trainee A", "1"), ("Trainee A", "2")]
    enrolling.import_roster(db, teacher, klass.id, entries(*people))
    second = entries(("Trainee B", "3"), ("Trainee A",))
    with pytest.raises(RosterError, match="Row 3: it is not clear which Trainee A"):
        enrolling.import_roster(db, teacher, klass.id, second)
    with pytest.raises(RosterError, match="Row 2: in this class, the ID 1 is Trainee A's"):
        enrolling.import_roster(db, teacher, klass.id, entries(("Trainee C", "1")))
    assert listed(db, teacher, klass) == people


def test_a_roster_recognizes_ones_own_trainees_and_never_another_instructors(db):
    teacher, first, _ = classroom(db)
    trainee = classes.add_trainee(db, teacher, first.id, "Trainee A", "7")
    _, second, _ = classroom(db, teacher=teacher, name="Dice 102")
    rival, theirs, _ = classroom(db, teacher=instructor(db, "Instructor Two"))
    for actor, klass in ((teacher, second), (rival, theirs)):
        enrolling.import_roster(db, actor, klass.id, entries(("Trainee A", "7")))
    assert classes.trainees_of(db, teacher, second.id) == [trainee]
    assert classes.trainees_of(db, rival, theirs.id)[0].id != trainee.id


def test_the_command_finds_or_makes_the_class_and_never_guesses_whose(db):
    roster = entries(("Trainee A",))
    made, _ = operator.import_roster(db, "Dice 101", roster)
    first, second = instructor(db), instructor(db, "Instructor Two")
    assert (classes.classes_taught(db, first), classes.classes_taught(db, second)) == ([made], [])
    assert operator.import_roster(db, "dice 101", roster)[0] == made
    with pytest.raises(RefusedError, match="--instructor"):
        operator.import_roster(db, "Dice 102", roster)
    namesake, _ = operator.import_roster(db, "Dice 101", roster, "Instructor Two")
    assert classes.classes_taught(db, second) == [namesake]
    with pytest.raises(RefusedError, match="2 classes"):
        operator.import_roster(db, "Dice 101", roster)
    assert operator.import_roster(db, namesake.code, roster)[0] == namesake


def imported(db, teacher, klass, *people):
    found = enrolling.import_roster(db, teacher, klass.id, entries(*people))
    return [match.membership for match in found]


@pytest.mark.parametrize("number", ["7", None])
def test_a_trainee_who_was_taken_out_comes_back_as_herself_and_once(db, number):
    teacher, klass, _ = classroom(db)
    trainee = classes.add_trainee(db, teacher, klass.id, "Trainee A", number)
    for _ in range(2):
        members.take_out(db, teacher, klass.id, trainee.id)
        assert imported(db, teacher, klass, ("Trainee A", number)) == ["back with their records"]
    admission.join(db, trainee, new_browser(), klass.code)
    assert imported(db, teacher, klass, ("Trainee A", number)) == ["already in the class"]
    assert classes.trainees_of(db, teacher, klass.id) == [trainee]


def test_she_comes_back_to_another_of_her_instructors_classes_only_by_id_and_name(db):
    teacher, first, [nameless] = classroom(db, "Trainee B")
    trainee = classes.add_trainee(db, teacher, first.id, "Trainee A", "7")
    _, second, _ = classroom(db, teacher=teacher, name="Dice 102")
    for each in (trainee, nameless):
        members.take_out(db, teacher, first.id, each.id)
    standings = imported(db, teacher, second, ("Trainee A", "7"), ("Trainee B",))
    assert standings == ["back with their records", "new"]
    assert classes.trainees_of(db, teacher, second.id)[0] == trainee


def test_no_roster_pulls_in_another_instructors_trainee_past_or_present(db):
    teacher, klass, _ = classroom(db)
    rival, theirs, _ = classroom(db, teacher=instructor(db, "Instructor Two"))
    gone, moved = (classes.add_trainee(db, teacher, klass.id, f"Trainee {n}", n) for n in "AB")
    admission.join(db, moved, new_browser(), theirs.code)
    for each in (gone, moved):
        members.take_out(db, teacher, klass.id, each.id)
    members.take_out(db, rival, theirs.id, gone.id)  # who was never in it
    assert imported(db, rival, theirs, ("Trainee A", "A")) == ["new"]
    assert imported(db, teacher, klass, ("Trainee B", "B")) == ["must rejoin with the class code"]
    assert listed(db, teacher, klass) == []


def test_a_namesake_with_another_id_is_pointed_out(db):
    teacher, klass, _ = classroom(db)
    imported(db, teacher, klass, ("Trainee A", "#0042"))  # as the first release read it
    assert imported(db, teacher, klass, ("Trainee A", "0042")) == ["already in the class"]
    [match] = enrolling.preview(db, teacher, klass.id, entries(("Trainee A", "D9")))
    assert (match.membership, "the first has ID #0042" in match.caution) == ("new", True)


@pytest.mark.parametrize("has_left", [False, True])
def test_a_transfer_known_by_name_alone_or_id_alone_is_pointed_out(db, has_left):
    teacher, first, _ = classroom(db)
    imported(db, teacher, first, ("Trainee A", "1"), ("Trainee B", "2"), ("Trainee C",))
    for each in classes.trainees_of(db, teacher, first.id) if has_left else ():
        members.take_out(db, teacher, first.id, each.id)
    _, second, _ = classroom(db, teacher=teacher, name="Dice 102")
    rival, theirs, _ = classroom(db, teacher=instructor(db, "Instructor Two"))
    roster = entries(("Trainee A",), ("Trainee Bee", "02"), ("Trainee C", "3"), ("Trainee D",))
    assert [each.caution for each in enrolling.preview(db, teacher, second.id, roster)] == [
        "this is taken for a second Trainee A: the first has ID 1.",
        "this is taken for someone new, though Trainee B has this ID.",
        "this is taken for a second Trainee C: the first has no ID.",
        "",
    ]
    assert not any(each.caution for each in enrolling.preview(db, rival, theirs.id, roster))
