"""Saved houses: who sees them, who may change them, and what a change leaves alone."""

from dataclasses import replace

import pytest
from sqlalchemy import delete, event, update

from drills.catalogue import CATALOGUE
from tests.craps.hands import house_of
from tests.support import school
from tests.support.practice import Device
from tests.support.qualifying import change_rules
from trainer.craps.house.finding import SHIPPED
from trainer.errors import RefusedError
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.access.people import NotAllowedError, identify, prefer_house, read_person
from trainer.school.classes import classes, houses
from trainer.school.classes.checks import house_of as house_taught
from trainer.school.classes.class_settings import configure
from trainer.school.classes.houses import forget_house, houses_for, own_house_names, save_house
from trainer.school.classes.standards import Standards
from trainer.school.coursework.qualifying.rule_changes import bring_in_rule_changes
from trainer.school.practice import runs
from trainer.school.practice.learning import my_misses
from trainer.school.practice.rules_watch import outlook
from trainer.school.storage import run_rows
from trainer.school.storage.tables import classes as class_tables
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import attempts
from trainer.ui.parts import visitor
from trainer.ui.parts.practice.plans import house_named


def riverboat(yo=14, name="Riverboat"):
    return house_of({"name": name, "propositions.yo": f"{yo} to 1"})


def saved_yos(db, person):
    found = houses_for(db, person)
    return {name: found[name].propositions.yo.ratio for name in found if name not in SHIPPED}


def delete_person(db, person):
    with db.writing() as sql:
        sql.execute(delete(people).where(people.c.id == person.id))


def test_an_instructors_house_is_for_everyone_to_use_and_for_nobody_else_to_change(db):
    teacher, _, [trainee] = school.classroom(db, "Ana")
    save_house(db, teacher, riverboat())
    for other in (school.guest(db), trainee, school.instructor(db, "Another")):
        for name in ("Riverboat", "RIVERBOAT"):
            with pytest.raises(RefusedError, match="is taken"):
                save_house(db, other, riverboat(16, name))
        with pytest.raises(NotAllowedError):
            forget_house(db, other, "Riverboat")
        assert (saved_yos(db, other), own_house_names(db, other)) == ({"Riverboat": 14}, [])
    save_house(db, teacher, riverboat(13))
    assert saved_yos(db, trainee) == {"Riverboat": 13}
    forget_house(db, teacher, "Riverboat")
    assert saved_yos(db, trainee) == {}


def test_a_guests_or_a_trainees_house_is_theirs_alone(db):
    teacher, _, [trainee] = school.classroom(db, "Ana")
    guest = school.guest(db)
    save_house(db, guest, riverboat(12))
    save_house(db, trainee, riverboat(13))
    save_house(db, trainee, riverboat(14))
    seen = [saved_yos(db, person) for person in (guest, trainee, teacher)]
    assert seen == [{"Riverboat": 12}, {"Riverboat": 14}, {}]
    assert houses.houses_for_everyone(db) == {}
    with pytest.raises(NotAllowedError):
        forget_house(db, teacher, "Riverboat")
    forget_house(db, guest, "Riverboat")
    assert [saved_yos(db, person) for person in (guest, trainee)] == [{}, {"Riverboat": 14}]


def test_when_the_school_takes_a_name_in_use_both_houses_stay_in_reach(db):
    teacher, _, [trainee] = school.classroom(db, "Ana")
    save_house(db, trainee, riverboat(12))
    save_house(db, teacher, riverboat(14))
    assert saved_yos(db, trainee) == {"Riverboat": 14, "Riverboat (mine)": 12}
    save_house(db, trainee, riverboat(13, "Riverboat (mine)"))
    assert saved_yos(db, trainee) == {"Riverboat": 14, "Riverboat (mine)": 13}
    forget_house(db, trainee, "Riverboat (mine)")
    assert saved_yos(db, trainee) == {"Riverboat": 14}


@pytest.mark.parametrize("name", ["standard", "Bar Two", "salon"])
def test_no_saved_house_takes_the_name_of_one_in_a_file(db, home, name):
    (home / "houses").mkdir(parents=True)
    (home / "houses" / "salon.toml").write_text("like = standard")
    with pytest.raises(RefusedError, match="is taken"):
        save_house(db, school.instructor(db), riverboat(name=name))


def test_a_house_cannot_be_deleted_under_a_class(db):
    teacher, colleague = school.instructor(db), school.instructor(db, "Another")
    save_house(db, teacher, riverboat())
    classes.create_class(db, colleague, "Evenings", house="Riverboat")
    with pytest.raises(RefusedError, match="A class uses this house"):
        forget_house(db, teacher, "Riverboat")
    with db.writing() as sql:
        sql.execute(update(class_tables.classes).values(house="standard"))
    forget_house(db, teacher, "Riverboat")
    assert saved_yos(db, colleague) == {}


def test_a_house_outlives_its_instructor_and_passes_to_the_others(db):
    teacher, colleague, guest = school.instructor(db), school.instructor(db, "B"), school.guest(db)
    save_house(db, teacher, riverboat())
    delete_person(db, teacher)
    assert (saved_yos(db, guest), own_house_names(db, guest)) == ({"Riverboat": 14}, [])
    save_house(db, colleague, riverboat(13))
    assert saved_yos(db, guest) == {"Riverboat": 13}


def test_editing_or_deleting_a_house_changes_no_answer_already_graded(db):
    guest = school.guest(db)
    save_house(db, guest, riverboat(14))
    plan = Plan(Mode.ENDLESS, drills=("propositions",))
    run_id = runs.resume_or_start(db, guest, plan, houses_for(db, guest)["Riverboat"], CATALOGUE)
    Device(db, guest, run_id).answer(right=False)

    def graded():
        with db.reading() as sql:
            return run_rows.attempts_where(sql, attempts.c.run_id == run_id)

    [before] = graded()
    save_house(db, guest, riverboat(16))
    edited = houses_for(db, guest)["Riverboat"]
    assert runs.resume_or_start(db, guest, plan, edited, CATALOGUE) != run_id
    forget_house(db, guest, "Riverboat")
    assert graded() == [before]
    assert before.house.propositions.yo.ratio == 14


def test_a_person_can_save_only_so_many_houses(db, monkeypatch):
    monkeypatch.setattr(houses, "MOST_HOUSES", 2)
    guest = school.guest(db)
    for name in ("A", "B", "B"):
        save_house(db, guest, riverboat(name=name))
    with pytest.raises(RefusedError, match="2 houses saved"):
        save_house(db, guest, riverboat(name="C"))


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda file: file.write_text('like = "standard"\nfeild.twelve = "2 to 1"'), "feild"),
        (lambda file: file.unlink(), "There is no house “lucky”"),
    ],
)
def test_no_other_rules_stand_in_for_a_classs_house_file(db, home, monkeypatch, harm, cause):
    monkeypatch.setattr(visitor, "database", lambda: db)
    teacher, klass, [early, late] = school.classroom(db, "Trainee A", "Trainee B")
    save_house(db, early, riverboat(name="lucky"))
    (home / "houses").mkdir(parents=True)
    (file := home / "houses" / "lucky.toml").write_text(
        sound := 'like = "standard"\nfield.twelve = "2 to 1"'
    )
    configure(db, teacher, klass.id, klass.name, Standards("lucky"))
    harm(file)
    for person in (teacher, early, late, replace(late, house="lucky")):
        with pytest.raises(RefusedError, match=f"{cause}.*houses/lucky.toml.*Settings"):
            visitor.usual_house(person)
    with pytest.raises(RefusedError, match=cause):
        house_named("lucky", houses_for(db, early))
    with pytest.raises(RefusedError, match="is taken"):
        save_house(db, late, riverboat(name="lucky"))
    assert saved_yos(db, early) == {"lucky (mine)": 14}

    file.write_text(sound)
    assert visitor.usual_house(early).field.twelve.ratio == 2


def test_whoever_chose_a_house_that_another_deleted_is_told(db, monkeypatch):
    monkeypatch.setattr(visitor, "database", lambda: db)
    teacher, _, [trainee] = school.classroom(db, "Trainee A")
    save_house(db, teacher, riverboat())
    for person in (teacher, trainee):
        prefer_house(db, person, "Riverboat")
    forget_house(db, teacher, "Riverboat")
    teacher, trainee = (identify(db, school.token_for(db, each)) for each in (teacher, trainee))
    assert visitor.usual_house(teacher).name == "standard"
    with pytest.raises(RefusedError, match=r"no house “Riverboat”.*under Houses"):
        visitor.usual_house(trainee)


def chosen_by(db, person):
    with db.reading() as sql:
        return read_person(sql, person.id).house


def test_a_rename_carries_classes_choices_and_a_waiting_change(db, clock):
    def taught():
        return house_taught(db, teacher, classes.class_taught(db, teacher, klass.id))

    teacher, klass, _ = school.classroom(db, "Ana")
    guest = school.guest(db)
    save_house(db, teacher, riverboat())
    save_house(db, teacher, riverboat(13, "Next"))
    configure(db, teacher, klass.id, klass.name, Standards("Riverboat"))
    prefer_house(db, guest, "Riverboat")
    change_rules(db, teacher, klass, riverboat(13, "Next"), days=1)

    save_house(db, teacher, riverboat(name="Barge"), was="Riverboat")
    save_house(db, teacher, riverboat(13, "NEXT"), was="Next")
    assert (taught().name, chosen_by(db, guest)) == ("Barge", "Barge")
    with pytest.raises(RefusedError, match="has notice"):
        save_house(db, teacher, riverboat(12, "Later"), was="NEXT")
    clock.advance(days=2)
    bring_in_rule_changes(db)
    assert taught() == riverboat(13, "NEXT")
    assert saved_yos(db, guest) == {"Barge": 14, "NEXT": 13}


def test_a_private_rename_carries_only_its_owners_choice_misses_and_practice(db):
    owner, other = school.guest(db), school.guest(db)
    for person in (owner, other):
        save_house(db, person, riverboat())
        prefer_house(db, person, "Riverboat")
    plan = Plan(Mode.ENDLESS, drills=("horn",))
    run_id = runs.resume_or_start(db, owner, plan, riverboat(), CATALOGUE)
    missed = Device(db, owner, run_id).answer(right=False)

    save_house(db, owner, riverboat(name="Barge"), was="Riverboat")
    assert (chosen_by(db, owner), saved_yos(db, owner)) == ("Barge", {"Barge": 14})
    assert (chosen_by(db, other), saved_yos(db, other)) == ("Riverboat", {"Riverboat": 14})
    assert my_misses(db, owner, houses_for(db, owner)["Barge"]) == [missed]
    save_house(db, owner, riverboat(12, "Barge"))
    assert outlook(db, owner, run_id).is_changed


def test_only_ones_own_house_is_renamed_and_never_over_another(db):
    teacher, _, [trainee] = school.classroom(db, "Ana")
    save_house(db, teacher, riverboat())
    save_house(db, teacher, riverboat(13, "Barge"))
    with pytest.raises(RefusedError, match="is taken"):
        save_house(db, teacher, riverboat(name="Barge"), was="Riverboat")
    for other in (trainee, school.instructor(db, "Another")):
        with pytest.raises(NotAllowedError):
            save_house(db, other, riverboat(name="Mine"), was="Riverboat")
    assert saved_yos(db, trainee) == {"Barge": 13, "Riverboat": 14}


def test_reading_a_persons_houses_asks_nothing_twice(db):
    _, _, (trainee,) = school.classroom(db, "Trainee A")
    save_house(db, trainee, riverboat(name="Mine"))
    asked = []
    event.listen(db.engine, "before_cursor_execute", note := lambda *call: asked.append(call[2]))
    assert "Mine" in houses_for(db, trainee)
    event.remove(db.engine, "before_cursor_execute", note)
    assert len(asked) == len(set(asked))
