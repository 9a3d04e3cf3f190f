"""A class's pages send one page of a long list, and read only the work that they show."""

from datetime import UTC, timedelta

from drills.audition import deal_hands
from drills.catalogue import CATALOGUE
from tests.support.coursework import work
from tests.support.school import classroom
from trainer.quiz.blueprint import ExamPart
from trainer.quiz.plan import Plan
from trainer.school.coursework.assignments import set_assignment
from trainer.school.coursework.current import current_results, current_standings
from trainer.school.coursework.exams import State, Terms, set_exam, set_state
from trainer.school.coursework.sittings import sit


def assign(db, teacher, klass, title):
    plan = Plan(title=title, drills=("place",), tier=1, count=5, pass_mark=80)
    due = db.now().date() + timedelta(days=1)
    set_assignment(db, teacher, klass.id, plan, due, UTC, CATALOGUE)


def test_long_lists_come_sixty_at_a_time(db, screen):
    names = [f"Dealer {number:02}" for number in range(1, 66)]
    teacher, klass, _ = classroom(db, *names)
    assign(db, teacher, klass, "Sixes")
    for section in ("overview", "assignments"):
        page = screen(f"/classes?section={section}", teacher)
        assert "1 to 60 of 65" in page.lines
        assert [name for name in names if name in page.text] == names[:60]

    page = screen("/classes", teacher)
    page.app.session_state[f"page needs {klass.id}"] = 2
    page.run()
    assert page.texts("h3") == names[60:]


def test_an_assignment_stops_counting_on_today_half_a_year_after_it_is_due(db, clock):
    teacher, klass, _ = classroom(db, "Trainee A")
    assign(db, teacher, klass, "Sixes")
    clock.advance(weeks=26)
    assert [each.plan.title for each, _ in current_standings(db, teacher, klass.id)] == ["Sixes"]
    clock.advance(days=3)
    assert current_standings(db, teacher, klass.id) == []


def test_released_addresses_open_what_they_named(db, screen):
    teacher = classroom(db, "Trainee A")[0]
    for section, words in {
        "overview": "Who needs help",
        "assignments": "Plan a term",
        "exams": "Set an exam",
        "rule_change": "Announce a change",
        "settings": "Archive the class",
        "people": "Class code",
        "skills": "accuracy and speed will show here, by skill",
        "trends": "practice time will show here, by day",
        "exports": "Gradebook",
    }.items():
        assert words in screen(f"/classes?section={section}", teacher).text, section


def test_the_schools_settings_are_for_instructors(db, screen):
    (trainee,) = classroom(db, "Trainee A")[2]
    page = screen("/school", trainee)
    assert (page.alerts, page.buttons) == (["This page is for instructors."], [])


def test_old_exams_are_folded_away_and_the_latest_four_stay_on_today(db, clock, screen):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    for number in range(1, 6):
        terms, parts = Terms(f"Test {number}", 5, 80), [ExamPart("place", 1, 1)]
        exam = set_exam(db, teacher, klass.id, terms, parts, CATALOGUE)
        set_state(db, teacher, exam.id, State.OPEN)
        work(db, trainee, sit(db, trainee, exam.id, CATALOGUE, deal_hands), right=1)
        set_state(db, teacher, exam.id, State.CLOSED)
    assert len(current_results(db, teacher, klass.id)) == 5
    clock.advance(weeks=27)
    current = [exam.terms.title for exam, _ in current_results(db, teacher, klass.id)]
    assert current == ["Test 2", "Test 3", "Test 4", "Test 5"]

    page = screen("/classes?section=exams", teacher)
    assert page.texts("h3") == current[::-1]
    page.app.session_state["earlier"] = True
    page.run()
    assert page.texts("h3")[-1] == "Test 1"
