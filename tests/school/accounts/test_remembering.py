from datetime import timedelta

from tests.support.practice import Practice
from tests.support.school import instructor, token_for
from trainer.school.access.people import identify, identify_or_admit
from trainer.school.housekeeping.pruning import prune_guests


def test_a_guest_is_remembered_for_400_days_from_their_last_visit(db, clock):
    Practice(db, guest := identify_or_admit(db, "token")).answer()
    for _ in range(3):
        clock.advance(days=399)
        prune_guests(db)
        assert identify(db, "token") == guest
    clock.advance(days=400)
    assert identify(db, "token") is None


def test_an_accounts_sign_in_is_not_drawn_out_by_use(db, clock):
    token = token_for(db, teacher := instructor(db), lasts=timedelta(days=30))
    clock.advance(days=29)
    assert identify(db, token) == teacher
    clock.advance(days=1)
    assert identify(db, token) is None
