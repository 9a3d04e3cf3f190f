"""No way out of a sign-in leaves an exam waiting."""

import pytest

from drills.catalogue import CATALOGUE
from tests.support.coursework import open_exam
from tests.support.school import classroom, token_for
from trainer.school.access.people import identify
from trainer.school.access.permissions import ExamOpenError, exam_under_way
from trainer.school.accounts import admission, sign_ins, tickets
from trainer.school.accounts.sign_ins import Browser
from trainer.school.accounts.tickets import Purpose
from trainer.school.coursework import results, sittings

PASSWORD = "green felt and red cheques"


def test_signing_out_hands_the_exam_in_and_only_with_consent(db):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    token, exam = token_for(db, trainee), open_exam(db, teacher, klass)
    run_id = sittings.sit(db, trainee, exam.id, CATALOGUE)
    with pytest.raises(ExamOpenError):
        sign_ins.sign_out(db, token)
    assert (identify(db, token), exam_under_way(db, trainee)) == (trainee, run_id)

    sign_ins.sign_out(db, token, handing_in=True)
    assert identify(db, token) is None
    (candidate,) = results.exam_results(db, teacher, exam.id)
    assert (candidate.under_way, candidate.result.mark) == (None, 0)


def test_neither_a_link_nor_a_new_password_ends_the_sign_in_during_an_exam(db, clock):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    with db.writing() as sql:
        admission.set_password(sql, trainee.id, admission.passwords.hash_of_new(PASSWORD, "A"))
    token = token_for(db, trainee)
    sittings.sit(db, trainee, open_exam(db, teacher, klass).id, CATALOGUE)
    with db.writing() as sql:
        link = tickets.issue(sql, Purpose.LINK, teacher.id, clock())
    with pytest.raises(ExamOpenError):
        sign_ins.enter(db, Purpose.LINK, link, token, kept=False)
    with pytest.raises(ExamOpenError):
        admission.change_password(db, trainee, Browser(token), PASSWORD, PASSWORD + " too")
    assert identify(db, token) == trainee
    assert sign_ins.enter(db, Purpose.LINK, link, "", kept=False).person == teacher
