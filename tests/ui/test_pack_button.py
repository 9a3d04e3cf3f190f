"""The button that gives a practice pack."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.support.school import classroom
from tests.support.sets import write_set
from trainer.ui.pad.rate_limit import RateLimit
from trainer.ui.parts.markup import plain
from trainer.ui.screens.practice import settings


@pytest.fixture(autouse=True)
def small_packs(monkeypatch):
    monkeypatch.setattr(settings, "_MOST_PACKED", 6)
    monkeypatch.setattr(settings, "_PACK_LIMIT", RateLimit(1, 60, "Busy.", lambda: 0))


def with_panel_open(page):
    page.app.session_state["settings"] = True
    page.run()
    return page


def ask_for_pack(page, option):
    page.field("Pack").click(f"Practice for {option}")
    return with_panel_open(page)


@pytest.mark.parametrize(
    ("option", "is_scorm"), [("a website or a folder", False), ("an LMS (SCORM 1.2)", True)]
)
def test_either_form_comes_as_a_zip_in_the_house_on_screen(screen, option, is_scorm):
    page = with_panel_open(screen("/practice?drill=horn&house=bar-two"))
    with ZipFile(BytesIO(ask_for_pack(page, option).download)) as archive:
        assert ("imsmanifest.xml" in archive.namelist()) == is_scorm
        assert "bar-two" in archive.read("index.html").decode()


def test_a_pack_is_narrowed_as_the_screen_is(screen):
    page = with_panel_open(screen("/practice?drill=place&numbers=6&least=120&most=120"))
    with ZipFile(BytesIO(ask_for_pack(page, "an LMS (SCORM 1.2)").download)) as archive:
        bets = re.findall(r"\$\d+ place \d+", archive.read("questions.js").decode())
    assert set(bets) == {"$120 place 6"}


@pytest.mark.parametrize("for_exams", [False, True])
def test_a_set_is_packed_only_if_it_may_be_practiced(db, screen, for_exams):
    teacher, klass, (trainee,) = classroom(db, "One")
    name = write_set(db, teacher, klass, title="Cage and pit", for_exams=for_exams).name
    page = with_panel_open(screen(f"/practice?drill={name}", trainee))
    with ZipFile(BytesIO(ask_for_pack(page, "an LMS (SCORM 1.2)").download)) as archive:
        assert (b"Cage and pit" in archive.read("questions.js")) != for_exams


def test_guests_and_trainees_share_one_cap_and_an_instructor_has_none(db, screen):
    teacher, _, (trainee,) = classroom(db, "One")
    refusals = []
    for who in (None, trainee, teacher):
        page = with_panel_open(screen("/practice?drill=horn", who))
        refusals.append(
            [each.value for each in ask_for_pack(page, "a website or a folder").app.warning]
        )
    assert refusals == [[], [plain("Busy.")], []]
