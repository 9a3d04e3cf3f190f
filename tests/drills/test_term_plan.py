import pytest

from drills.catalogue import UNITS
from drills.term_plan import ready_plan
from trainer.errors import RefusedError
from trainer.quiz.term import PlannedExam

every_length = pytest.mark.parametrize("weeks", range(4, 17))


def exams_and_work(weeks):
    plan = ready_plan(95, weeks)
    exams = [item for item in plan if isinstance(item.work, PlannedExam)]
    return exams, [item for item in plan if item not in exams]


@every_length
def test_each_week_has_work_and_a_test_and_the_last_is_the_audition(weeks):
    exams, work = exams_and_work(weeks)
    assert [item.days for item in exams] == [(7 * n + 4, 7 * n + 6) for n in range(weeks)]
    assert {item.days for item in work} == {(7 * n, 7 * n + 6) for n in range(weeks)}
    assert len({(item.days, item.work.title) for item in work}) == len(work)
    titles = [f"Week {n} test" for n in range(1, weeks)]
    assert [item.work.title for item in exams] == [*titles, "Audition"]
    assert {sum(part.count for part in item.work.parts) for item in exams[:-1]} == {24}


@every_length
def test_every_unit_is_taught_once_and_all_the_usual_work_is_set(weeks):
    work = [item.work for item in exams_and_work(weeks)[1]]
    taught = sorted(plan.lesson for plan in work if plan.lesson)
    assert taught == sorted(unit.name for unit in UNITS if not unit.is_rare)
    assert {plan.title for plan in work} >= {item.work.title for item in exams_and_work(10)[1]}


@every_length
def test_nothing_is_set_or_tested_before_its_lesson(weeks):
    exams, work = exams_and_work(weeks)
    taught_on = {d: item.days[0] for item in work if item.work.lesson for d in item.work.drills}
    for item in exams + work:
        drills = [part.drill for part in item.work.parts] if item in exams else item.work.drills
        assert all(taught_on[drill] <= item.days[0] for drill in drills), item.work.title
    assert max(taught_on.values()) < 7 * (weeks - 1)


@pytest.mark.parametrize("weeks", [0, 3, 17])
def test_other_lengths_are_refused(weeks):
    with pytest.raises(RefusedError, match="from 4 to 16 weeks"):
        ready_plan(95, weeks)
