"""An address that was copied from someone else's browser opens the visitor's own practice."""

from playwright.sync_api import expect

from tests.support.pad import Pad


def test_a_link_to_the_misses_of_anothers_round_gives_the_visitors_own(server, db, visit):
    short = f"{server.url}/?drill=place&mode=round&count=1"
    sender, receiver = Pad(visit(short), db), Pad(visit(short), db)
    sender.miss()
    own = receiver.miss()
    receiver.go_on()
    expect(receiver.root).to_contain_text("0 of 1 right")

    receiver.page.goto(f"{server.url}/?mode=misses&of={sender.run_id}")

    expect(receiver.root).to_contain_text("1 to go")
    assert receiver.question() == own
    assert "of=" not in receiver.page.url
