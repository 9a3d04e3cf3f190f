"""Assigned work follows the class's rules, and is done only by answers that the server marks."""

import pytest

from drills.catalogue import CATALOGUE
from tests.support.coursework import assign, open_exam, work
from tests.support.practice import as_typed
from tests.support.qualifying import ONE_QUESTION, change_rules, record_text
from tests.support.school import classroom
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.errors import RefusedError
from trainer.quiz.blueprint import ExamPart
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.classes.class_settings import configure
from trainer.school.classes.houses import save_house
from trainer.school.classes.standards import Standards
from trainer.school.coursework.results import exam_results
from trainer.school.coursework.sittings import sit
from trainer.school.coursework.standings import my_standings
from trainer.school.coursework.trying import open_assignment
from trainer.school.housekeeping.routine import Housekeeper
from trainer.school.practice import runs
from trainer.school.practice.dealing_ahead import deal_ahead
from trainer.school.practice.deliveries import OfflineAnswer, deliver
from trainer.school.practice.learning import my_misses

STANDARD = shipped_house("standard")
OURS = edited(STANDARD, {"name": "Ours"})
DOUBLED = edited(OURS, {"field.twelve": "2 to 1"})
CHANGES = {
    "announced": lambda db, teacher, klass: change_rules(db, teacher, klass, DOUBLED, days=0),
    "edited": lambda db, teacher, _: save_house(db, teacher, DOUBLED),
    "switched": lambda db, teacher, klass: configure(
        db, teacher, klass.id, klass.name, Standards("classic")
    ),
}


def opened(db, trainee, task):
    return runs.find(db, trainee, open_assignment(db, trainee, task.id, CATALOGUE))


def standing(db, trainee, task):
    return next(e for e in my_standings(db, trainee, task.class_id) if e.assignment.id == task.id)


@pytest.mark.parametrize("how", CHANGES)
def test_a_try_under_way_starts_afresh_under_new_rules_and_a_pass_stands(db, how):
    teacher, klass, (ann, bob) = classroom(db, "A", "B")
    save_house(db, teacher, OURS)
    configure(db, teacher, klass.id, klass.name, Standards("Ours"))
    task = assign(db, teacher, klass, drills=("field",))
    work(db, bob, opened(db, bob, task).id, right=5)
    work(db, ann, (first := opened(db, ann, task)).id, right=4)
    save_house(db, teacher, edited(OURS, {"description": "No rule is changed."}))
    configure(db, teacher, klass.id, "Renamed", Standards("Ours"))
    assert opened(db, ann, task).id == first.id

    CHANGES[how](db, teacher, klass)
    with pytest.raises(RefusedError, match="rules have changed"):
        runs.look(db, ann, first.id)
    assert [standing(db, each, task).status for each in (ann, bob)] == ["Started", "Done"]
    assert standing(db, ann, task).under_way is None
    second = opened(db, ann, task)
    assert (second.answered, second.house.field.twelve.ratio) == (0, 2)


def test_an_exam_that_nobody_has_sat_follows_the_new_rules(db):
    teacher, klass, (ann,) = classroom(db, "A")
    exam = open_exam(db, teacher, klass, ONE_QUESTION)
    change_rules(db, teacher, klass, days=0)
    assert runs.find(db, ann, sit(db, ann, exam.id, CATALOGUE)).house.field.twelve.ratio == 2


def test_each_sitting_is_under_the_rules_of_its_day_and_its_record_says_so(db):
    teacher, klass, (ann, bob) = classroom(db, "A", "B")
    exam = open_exam(db, teacher, klass, [ExamPart("field", 2, 2), ExamPart("horn", 2, 2)])
    work(db, ann, sit(db, ann, exam.id, CATALOGUE), right=3, wrong=1)
    new = edited(STANDARD, {"field.twelve": "2 to 1", "propositions.split_bets": []})
    change_rules(db, teacher, klass, new, days=0)
    late = runs.find(db, bob, sit(db, bob, exam.id, CATALOGUE))
    assert late.house.field.twelve.ratio == 2
    work(db, bob, late.id, right=4)

    results = [each.result for each in exam_results(db, teacher, exam.id)]
    assert [(each.mark, each.asked) for each in results] == [
        (75, {"field": 2, "horn": 2}),
        (100, {"field": 4}),
    ]
    assert "Taken under house standard." in record_text(db, teacher, klass, ann)
    assert "Taken under house standard from Mar 4, 2030." in record_text(db, teacher, klass, bob)


def test_the_hourly_chores_stop_a_try_whose_house_file_was_edited(db, home):
    teacher, klass, (ann,) = classroom(db, "A")
    (home / "houses").mkdir(parents=True)
    (file := home / "houses" / "salon.toml").write_text('like = "standard"')
    configure(db, teacher, klass.id, klass.name, Standards("salon"))
    run = opened(db, ann, assign(db, teacher, klass))
    Housekeeper(db).run_once()
    work(db, ann, run.id, right=1)
    file.write_text('like = "standard"\nfield.twelve = "2 to 1"')
    Housekeeper(db).run_once()
    with pytest.raises(RefusedError, match="rules have changed"):
        runs.look(db, ann, run.id)


@pytest.mark.parametrize("cleared_by", ["a rule change", "the device"])
def test_misses_that_are_no_longer_listed_still_have_to_be_answered(db, cleared_by):
    teacher, klass, (ann,) = classroom(db, "A")
    work(db, ann, opened(db, ann, assign(db, teacher, klass)).id, wrong=3, right=2)
    task = assign(db, teacher, klass, mode=Mode.MISSES, title="Misses")
    if cleared_by == "the device":
        clear_on_a_device(db, ann)
    else:
        change_rules(db, teacher, klass, days=0)

    run = opened(db, ann, task)
    assert my_misses(db, ann, run.house) == []
    assert (run.length, standing(db, ann, task).status) == (3, "Not started")
    question = runs.look(db, ann, run.id).question
    assert (question.drill, question.tier) == ("place", 2)
    work(db, ann, run.id, right=3)
    assert standing(db, ann, task).status == "Done"


def clear_on_a_device(db, trainee):
    misses = my_misses(db, trainee, STANDARD)
    run_id = runs.resume_or_start(db, trainee, Plan(Mode.MISSES), STANDARD, lambda *_: misses)
    cards = deal_ahead(db, trainee, run_id, range(1, len(misses) + 1), CATALOGUE).cards
    whose = {"person": trainee.id, "run": run_id, "held_millis": 0}
    given = [
        OfflineAnswer(
            receipt=str(n), sealed=card.sealed, typed=as_typed(card.question.answer), **whose
        )
        for n, card in enumerate(cards)
    ]
    deliver(db, trainee, given, CATALOGUE)
