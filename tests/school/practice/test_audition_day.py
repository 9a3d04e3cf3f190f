from datetime import date
from zoneinfo import ZoneInfo

import pytest

from tests.support.school import classroom, guest
from trainer.errors import RefusedError
from trainer.school.access import people
from trainer.school.accounts.guests import hand_over
from trainer.school.practice.audition_day import audition_day, set_audition_day

HAWAII = ZoneInfo("Pacific/Honolulu")  # the tests' clock starts at 23:00 on March 3 there
EIGHTH = date(2030, 3, 8)


def test_a_day_is_kept_until_it_has_passed_on_the_trainees_own_calendar(db, clock):
    person = guest(db)
    set_audition_day(db, person, date(2030, 3, 3), HAWAII)
    assert audition_day(db, person, HAWAII) == date(2030, 3, 3)
    assert audition_day(db, guest(db), HAWAII) is None
    clock.advance(hours=1)
    assert audition_day(db, person, HAWAII) is None


@pytest.mark.parametrize(("day", "why"), [(date(2030, 3, 2), "passed"), (date.max, "a year")])
def test_a_day_out_of_reach_is_refused_and_the_old_one_stays(db, day, why):
    person = guest(db)
    set_audition_day(db, person, EIGHTH, HAWAII)
    with pytest.raises(RefusedError, match=why):
        set_audition_day(db, person, day, HAWAII)
    assert audition_day(db, person, HAWAII) == EIGHTH


def test_a_guests_day_follows_them_into_an_account(db):
    token, (_, _, [trainee]) = people.new_token(), classroom(db, "Joiner")
    set_audition_day(db, people.identify_or_admit(db, token), EIGHTH, HAWAII)
    with db.writing() as sql:
        hand_over(sql, token, trainee.id, db.now())
    assert audition_day(db, trainee, HAWAII) == EIGHTH
