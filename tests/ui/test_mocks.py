"""A mock audition's result can be found again."""

from drills import audition
from tests.school.coursework.test_auditions import CALL, NEXT, YO, short_hands
from tests.support.coursework import work
from tests.support.hands import STANDARD, log
from tests.support.practice import Device
from tests.support.school import guest
from trainer.quiz.plan import Form
from trainer.school.practice import hands, runs
from trainer.ui.screens.game.opening import open_mock


def test_progress_lists_the_mocks_that_were_finished_or_ran_out(db, clock, screen, monkeypatch):
    monkeypatch.setattr(audition, "deal_hands", short_hands)
    person = guest(db)

    def begin():
        at = (db, person, open_mock(db, person, Form.PICTURE, STANDARD))
        runs.start_clock(*at)
        return at

    passed = begin()
    Device(*passed).send(1, log(CALL, YO, NEXT))
    work(*passed, right=1)
    runs.abandon(*begin())
    hands.save_log(*begin(), 1, log(CALL))
    assert screen("/progress", person).text.count("Review") == 1
    clock.advance(hours=1)

    page = screen("/progress", person)
    ran_out, first = (line for line in page.lines if "Pace" in line)
    assert "Not passed · 0% Pays 0% · Order 0% · Calls 100% · Pace 0%" in ran_out
    assert "Passed · 100%" in first
    assert screen(f"/table?audition=mock&run={passed[2]}", person).run_id == passed[2]
    assert "mock" not in screen("/progress", guest(db)).text
