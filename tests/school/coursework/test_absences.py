"""How long an exam's page was out of sight."""

from datetime import timedelta

from drills.catalogue import CATALOGUE
from tests.support.coursework import open_exam
from tests.support.school import classroom
from trainer.school.coursework import results, sittings
from trainer.school.coursework.absences import note_seen
from trainer.school.practice import runs


def test_all_the_time_that_the_page_does_not_vouch_for_is_added_up(db, clock):
    teacher, klass, (trainee, other) = classroom(db, "Trainee A", "Trainee B")
    exam = open_exam(db, teacher, klass)
    run_id = sittings.sit(db, trainee, exam.id, CATALOGUE)

    def away():
        (sitting,) = results.exam_results(db, teacher, exam.id)[0].sittings
        return sitting.out_of_sight

    def report(after, in_front, by=trainee):
        clock.advance(seconds=after)
        note_seen(db, by, run_id, in_front * 1000)

    report(8, in_front=0)  # the page was slow to load
    runs.look(db, trainee, run_id)
    report(11, in_front=10)  # a slow line
    report(90, in_front=90)  # an outage
    assert away() == timedelta()
    report(45, in_front=5)
    report(10, in_front=600)  # wins nothing back
    assert away() == timedelta(seconds=40)

    report(60, in_front=60, by=other)  # the page is closed
    assert away() == timedelta(seconds=100)
    runs.abandon(db, trainee, run_id)
    report(300, in_front=0)
    assert away() == timedelta(seconds=100)
