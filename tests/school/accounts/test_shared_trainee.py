"""One trainee in the classes of two instructors, neither of whom may reach into the other's."""

import pytest

from drills.catalogue import CATALOGUE
from tests.support.account import PASSWORD, enter, new_browser
from tests.support.coursework import open_exam, work
from tests.support.qualifying import sign_off, table_tests_of
from tests.support.school import classroom, instructor
from trainer.errors import RefusedError
from trainer.school.access.people import NotAllowedError
from trainer.school.accounts import admission, colleagues, members, pausing, sign_in_slips
from trainer.school.classes import classes
from trainer.school.coursework import results, sittings
from trainer.school.practice import answer_log, runs


class TwoClasses:
    def __init__(self, db):
        self.db = db
        self.first, self.days, _ = classroom(db, name="Days")
        self.second, self.nights, _ = classroom(db, teacher=instructor(db, "Two"), name="Nights")
        self.trainee = classes.add_trainee(db, self.first, self.days.id, "Trainee A", "007")
        admission.join(db, self.trainee, new_browser(), self.nights.code)

    def listed(self, teacher, klass):
        [person] = classes.trainees_of(self.db, teacher, klass.id)
        return person.name, person.student_id, person.username

    def joined(self):
        return {each.name for each in classes.classes_joined(self.db, self.trainee)}

    def start_the_days_exam(self):
        exam = open_exam(self.db, self.first, self.days)
        return sittings.sit(self.db, self.trainee, exam.id, CATALOGUE)

    def marks_in_sight(self):
        mine = (self.db, self.trainee, self.trainee.id)
        return (
            [each.mark for each in results.sittings_of(*mine)],
            len(table_tests_of(self.db, self.trainee, self.trainee)),
            len(list(answer_log.every_answer(*mine))),
        )


@pytest.fixture
def two(db):
    return TwoClasses(db)


def test_a_name_or_id_changes_only_in_the_class_that_changed_it(db, two):
    colleagues.share_class(db, two.second, two.nights.id, two.first.id)
    members.correct_details(db, two.second, two.nights.id, two.trainee.id, "Trainee Z", "99")
    assert two.listed(two.first, two.days) == ("Trainee A", "007", "trainee.a")
    assert two.listed(two.second, two.nights) == ("Trainee Z", "99", "trainee.a")

    colleagues.stop_sharing(db, two.second, two.nights.id, two.first.id)
    members.correct_details(db, two.first, two.days.id, two.trainee.id, "Trainee A", "")
    assert two.listed(two.first, two.days) == ("Trainee A", None, "trainee.a")
    assert two.listed(two.second, two.nights) == ("Trainee Z", "99", "trainee.a")

    members.take_out(db, two.first, two.days.id, two.trainee.id)
    members.correct_details(db, two.second, two.nights.id, two.trainee.id, "Trainee Y", "98")
    assert two.listed(two.second, two.nights) == ("Trainee Y", "98", "trainee.y")


def test_a_reset_lets_the_trainee_in_but_opens_nothing_of_the_other_class(db, two):
    work(db, two.trainee, run_id := two.start_the_days_exam(), right=7, wrong=3)
    sign_off(db, two.first, two.days, two.trainee)
    next_exam = open_exam(db, two.first, two.days, title="Week two")

    slip, browser = sign_in_slips.reset_password(db, two.second, two.trainee.id), new_browser()
    ticket = admission.use_sign_in_slip(db, browser, slip.code, PASSWORD)
    assert enter(db, browser, ticket).person == two.trainee
    admission.join(db, two.trainee, browser, two.days.code)  # a class code is no secret
    assert (two.joined(), two.marks_in_sight()) == ({"Nights"}, ([], 0, 0))
    assert pausing.paused_class_names(db, two.trainee) == ["Days"]
    for attempt in (
        lambda: results.answers_in(db, two.trainee, run_id),
        lambda: runs.look(db, two.trainee, run_id),
        lambda: sittings.sit(db, two.trainee, next_exam.id, CATALOGUE),
        lambda: pausing.let_back_in(db, two.trainee, two.days.id, two.trainee.id),
        lambda: pausing.let_back_in(db, two.second, two.days.id, two.trainee.id),
    ):
        with pytest.raises(NotAllowedError):
            attempt()
    pausing.let_back_in(db, two.second, two.nights.id, two.trainee.id)
    assert pausing.paused_in(db, two.first, two.days.id) == {two.trainee.id}
    assert [each.mark for each in results.sittings_of(db, two.first, two.trainee.id)] == [70]

    pausing.let_back_in(db, two.first, two.days.id, two.trainee.id)
    assert (two.joined(), two.marks_in_sight()) == ({"Days", "Nights"}, ([70], 1, 10))


def test_a_printed_slip_pauses_the_other_class_as_a_reset_does(db, two):
    sign_in_slips.reset_password(db, two.first, two.trainee.id)
    assert two.joined() == {"Days"}
    sign_in_slips.sign_in_slips_for(db, two.second, two.nights.id)
    assert two.joined() == set()
    sign_in_slips.reset_password(db, two.second, two.trainee.id)
    assert two.joined() == {"Nights"}


def test_a_reset_neither_breaks_into_an_exam_nor_opens_a_class_that_was_left(db, two):
    run_id = two.start_the_days_exam()
    with pytest.raises(RefusedError, match="another class's exam"):
        sign_in_slips.reset_password(db, two.second, two.trainee.id)
    work(db, two.trainee, run_id, right=10)
    members.take_out(db, two.first, two.days.id, two.trainee.id)
    assert two.marks_in_sight() == ([100], 0, 10)
    sign_in_slips.reset_password(db, two.second, two.trainee.id)
    assert two.marks_in_sight() == ([], 0, 0)
