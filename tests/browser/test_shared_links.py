"""An address that was copied from someone else's browser opens the visitor's own practice."""

from playwright.sync_api import expect

from drills.catalogue import CATALOGUE
from tests.support import school
from tests.support.coursework import work
from tests.support.pad import Pad
from trainer.craps.house.finding import shipped_house
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.practice import runs


def test_a_link_to_the_misses_of_anothers_round_gives_the_visitors_own(server, db, browse):
    sender, short = school.guest(db), Plan(Mode.ROUND, drills=("place",), count=1)
    theirs = runs.resume_or_start(db, sender, short, shipped_house("standard"), CATALOGUE)
    work(db, sender, theirs, wrong=1)
    receiver = Pad(browse("/?drill=place&mode=round&count=1"), db)
    own = receiver.miss()
    receiver.go_on()
    expect(receiver.root).to_contain_text("0 of 1 right")

    receiver.page.goto(f"{server.url}/?mode=misses&of={theirs}")

    expect(receiver.root).to_contain_text("1 to go")
    assert receiver.question() == own
    assert "of=" not in receiver.page.url
