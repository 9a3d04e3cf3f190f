"""The account forms, where no cookie is at stake."""

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from tests.support import school
from tests.support.account import PASSWORD, give_password, new_browser
from tests.support.practice import do_lesson
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.school.accounts import admission, pausing, sign_in_slips
from trainer.school.classes import classes, houses
from trainer.school.practice.course import lessons_done
from trainer.ui.parts.cookies import COOKIE
from trainer.ui.shell import sign_in_routes


def test_a_guests_house_comes_along_though_they_have_answered_nothing(db, screen):
    teacher, klass, _ = school.classroom(db)
    guest = school.guest(db)
    houses.save_house(db, guest, edited(shipped_house("standard"), {"name": "Saved as a guest"}))
    token = school.token_for(db, guest)
    page = screen("/account", token=token)
    assert "A guest saved “Saved as a guest” in this browser" in page.text
    page.fill("New here? Your class or slip code", klass.code)
    page.press("Next")
    page.fill("Your full name", "Brings A House")
    page.fill("Choose a password", PASSWORD)
    page.fill("Type it again", PASSWORD)
    page.press("Join the class")
    [trainee] = classes.trainees_of(db, teacher, klass.id)
    assert "Saved as a guest" in houses.houses_for(db, trainee)
    browser = TestClient(Starlette(routes=sign_in_routes.ROUTES), follow_redirects=False)
    browser.cookies[COOKIE] = token
    landing = browser.get(page.leaves_for).headers["location"]
    assert landing == "/"
    landed = screen(landing, trainee)
    assert landed.texts("h1") == ["Today"]
    assert klass.name in landed.lines


@pytest.mark.parametrize("is_new", [False, True])
@pytest.mark.parametrize(("reply", "kept"), [(True, {"place"}), (False, set())])
def test_a_guest_who_has_done_only_a_lesson_is_asked_whose_it_is(db, screen, is_new, reply, kept):
    teacher, klass, trainees = school.classroom(db, *([] if is_new else ["Trainee A"]))
    do_lesson(db, guest := school.guest(db), "place")
    page = screen(f"/account?code={klass.code * is_new}", token=school.token_for(db, guest))
    if is_new:
        page.fill("Your full name", "Trainee A")
        page.fill("Choose a password", PASSWORD)
        page.fill("Type it again", PASSWORD)
    else:
        give_password(db, *trainees)
        page.fill("Name or username", "Trainee A")
        page.fill("Password", PASSWORD)
    page.fill("A guest finished 1 lesson in this browser", reply)
    page.press("Join the class" if is_new else "Sign in")
    [trainee] = classes.trainees_of(db, teacher, klass.id)
    assert page.leaves_for.startswith("/enter")
    assert lessons_done(db, trainee) == kept


def test_an_instructor_lets_a_trainee_back_in_after_a_colleagues_reset(db, screen):
    first, _, [trainee] = school.classroom(db, "In Two Classes", name="Days")
    second, nights, _ = school.classroom(db, name="Nights")
    give_password(db, trainee)
    admission.join(db, trainee, new_browser(), nights.code)
    sign_in_slips.reset_password(db, second, trainee.id)
    give_password(db, trainee)
    assert pausing.paused_class_names(db, trainee) == ["Days"]
    page = screen("/classes?section=people", first)
    assert "waiting to be let back in" in page.text
    page.press("Manage")
    page.press("Let them back in")
    assert pausing.paused_class_names(db, trainee) == []
