"""Who may read a class's figures and a trainee's answers, by function and by route."""

from datetime import UTC

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from drills.catalogue import CATALOGUE
from tests.support import coursework, school
from tests.support.small_class import RIGHT, WILD, practice
from trainer.reports.answer_sheet import answer_sheet
from trainer.reports.class_overview import overview
from trainer.reports.class_skills import class_skills
from trainer.reports.gradebook import gradebook
from trainer.reports.training_record import training_record
from trainer.school.access.people import NotAllowedError
from trainer.school.access.permissions import ExamOpenError
from trainer.school.classes import classes
from trainer.school.coursework import sittings
from trainer.school.practice import answer_log, class_work, runs
from trainer.ui.parts import downloads, visitor
from trainer.ui.parts.cookies import COOKIE
from trainer.ui.shell import server

OF_THE_CLASS = (
    lambda db, actor, klass, whose: class_work.trainee_in(db, actor, klass.id, whose.id),
    lambda db, actor, klass, whose: class_work.latest_work(db, actor, klass.id, whose.id),
    lambda db, actor, klass, _: class_work.last_seen(db, actor, klass.id),
    lambda db, actor, klass, _: class_work.effort_by_trainee(db, actor, klass.id),
    lambda db, actor, klass, _: class_work.effort_by_day(db, actor, klass.id, UTC),
    lambda db, actor, klass, _: class_skills(db, actor, klass),
    lambda db, actor, klass, _: overview(db, actor, klass, UTC),
    lambda db, actor, klass, _: gradebook(db, actor, klass, UTC),
    lambda db, actor, klass, whose: training_record(db, actor, klass, whose, UTC),
)
OF_THE_TRAINEE = (
    lambda db, actor, _, whose: answer_log.owner(db, actor, whose.id),
    lambda db, actor, _, whose: answer_log.latest_answers(db, actor, whose.id),
    lambda db, actor, _, whose: list(answer_log.every_answer(db, actor, whose.id)),
    lambda db, actor, _, whose: list(answer_sheet(db, actor, [whose], UTC).rows),
)


@pytest.fixture
def room(db):
    teacher, klass, (trainee, classmate) = school.classroom(db, "Zoë/One", "Trainee Two")
    practice(db, trainee, "place", (RIGHT, 3), (WILD, 3))
    rival, other_class, _ = school.classroom(db, teacher=school.instructor(db, "Instructor Two"))
    return teacher, klass, trainee, [school.guest(db), classmate, rival], other_class


@pytest.fixture
def fetch(db, monkeypatch):
    for module in (downloads, visitor):
        monkeypatch.setattr(module, "database", lambda: db)
    app = Starlette(routes=downloads.ROUTES, exception_handlers=server.EXCEPTION_HANDLERS)

    def get(person, path):
        cookies = {COOKIE: school.token_for(db, person)} if person else {}
        return TestClient(app, cookies=cookies).get(path)

    return get


def test_each_function_is_for_the_instructor_and_at_most_the_trainee(db, room):
    teacher, klass, trainee, strangers, other_class = room
    for read in (*OF_THE_CLASS, *OF_THE_TRAINEE):
        assert read(db, teacher, klass, trainee)
        for actor in strangers + [trainee] * (read in OF_THE_CLASS):
            with pytest.raises(NotAllowedError):
                read(db, actor, klass, trainee)
    assert all(read(db, trainee, klass, trainee) for read in OF_THE_TRAINEE)
    assert class_work.latest_work(db, strangers[-1], other_class.id, trainee.id) == []


def test_each_download_is_for_the_instructor_and_at_most_the_trainee(room, fetch):
    teacher, klass, trainee, strangers, other_class = room
    for route in downloads.ROUTES:
        if route.path.endswith("reminder.ics"):  # it holds nothing of anyone's
            continue
        path = route.path.format(**{"class": klass.id, "person": trainee.id})
        if "{" not in route.path:  # all of an instructor's classes, unless one is named
            assert fetch(teacher, path).status_code == 200
            assert [fetch(who, path).status_code for who in (None, trainee)] == [403] * 2
            path += f"?class={klass.id}"
        assert fetch(teacher, path).status_code == 200
        assert fetch(trainee, path).status_code == (403 if "class" in path else 200)
        assert [fetch(actor, path).status_code for actor in (None, *strangers)] == [403] * 4
    by_way_of_their_own = f"/downloads/classes/{other_class.id}/people/{trainee.id}/record.pdf"
    assert fetch(strangers[-1], by_way_of_their_own).status_code == 403
    for nobody in ("999", "x", "9" * 30):
        assert fetch(teacher, f"/downloads/people/{nobody}/answers.csv").status_code == 403

    sent = fetch(teacher, f"/downloads/people/{trainee.id}/answers.csv?zone=../nowhere")
    assert sent.headers["content-disposition"].endswith("UTF-8''Zo%C3%AB%20One%20answers.csv")
    assert (sent.headers["cache-control"], "When (UTC)" in sent.text) == ("no-store", True)


def test_an_exams_answers_show_only_once_it_has_ended_and_only_in_its_class(db, room, fetch):
    teacher, klass, trainee, (*_, rival), other_class = room
    with db.writing() as sql:
        classes.enroll(sql, other_class.id, trainee.id, db.now())
    run_id = sittings.sit(db, trainee, coursework.open_exam(db, teacher, klass).id, CATALOGUE)
    coursework.work(db, trainee, run_id, right=2, wrong=1)

    def counts(actor):
        everything = list(answer_log.every_answer(db, actor, trainee.id))
        return len(everything), answer_log.latest_answers(db, actor, trainee.id, misses=True)[1]

    for read in OF_THE_TRAINEE:
        with pytest.raises(ExamOpenError):
            read(db, trainee, klass, trainee)
    assert fetch(trainee, f"/downloads/people/{trainee.id}/answers.xlsx").status_code == 403
    assert counts(teacher) == (2, 1)

    runs.abandon(db, trainee, run_id)
    assert [counts(actor) for actor in (trainee, teacher, rival)] == [(5, 2), (5, 2), (2, 1)]


def test_an_export_in_batches_misses_and_doubles_nothing(db, monkeypatch):
    monkeypatch.setattr(answer_log, "_BATCH", 2)
    monkeypatch.setattr(db.now, "advance", lambda **_: None)  # all at the same millisecond
    guest = school.guest(db)
    for count in (3, 4):
        practice(db, guest, "place", *[(RIGHT, 3)] * count)
    numbers = [answer.number for answer in answer_log.every_answer(db, guest, guest.id)]
    assert numbers == [1, 2, 3, 1, 2, 3, 4]
