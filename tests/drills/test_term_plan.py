from drills.catalogue import UNITS
from drills.term_plan import ready_plan
from trainer.quiz.term import PlannedExam

PLAN = ready_plan(95)
EXAMS = [item for item in PLAN if isinstance(item.work, PlannedExam)]
LESSONS = [item for item in PLAN if item not in EXAMS and item.work.lesson]


def test_ten_weeks_each_end_in_a_test_and_the_last_is_the_audition():
    assert [item.days for item in EXAMS] == [(7 * week + 4, 7 * week + 6) for week in range(10)]
    assert EXAMS[-1].work.title == "Audition"


def test_every_unit_of_the_course_is_taught_once():
    taught = sorted(item.work.lesson for item in LESSONS)
    assert taught == sorted(unit.name for unit in UNITS if not unit.is_rare)


def test_nothing_is_set_or_tested_before_its_lesson():
    taught_on = {drill: item.days[0] for item in LESSONS for drill in item.work.drills}
    for item in PLAN:
        drills = [part.drill for part in item.work.parts] if item in EXAMS else item.work.drills
        assert all(taught_on[drill] <= item.days[0] for drill in drills), item.work.title
