"""Personal bests at handling real cheques."""

import pytest

from tests.support.school import classroom, guest
from trainer.errors import RefusedError
from trainer.school.access import people
from trainer.school.accounts.guests import hand_over, history_in
from trainer.school.accounts.members import delete_person
from trainer.school.practice.handling import best_times, keep_time


def test_only_a_persons_own_best_is_kept_for_each_hand(db):
    person, other = guest(db), guest(db)
    for hand, millis in (("right", 6000), ("right", 4500), ("right", 5000), ("left", 9000)):
        keep_time(db, person, "fives", hand, millis)
    assert best_times(db, person) == {("fives", "right"): 4500, ("fives", "left"): 9000}
    assert best_times(db, other) == {}


def test_the_better_time_follows_a_guest_into_an_account_and_is_erased_with_it(db):
    token, (teacher, _, [trainee]) = people.new_token(), classroom(db, "Joiner")
    visitor = people.identify_or_admit(db, token)
    for exercise, millis in (("fives", 4000), ("fours", 8000), ("threes", 9000)):
        keep_time(db, visitor, exercise, "left", millis)
    for exercise in ("fives", "fours"):
        keep_time(db, trainee, exercise, "left", 6000)
    assert history_in(db, token)  # so that signing in asks whose they are
    with db.writing() as sql:
        hand_over(sql, token, trainee.id, db.now())
    kept = {exercise: millis for (exercise, _), millis in best_times(db, trainee).items()}
    assert kept == {"fives": 4000, "fours": 6000, "threes": 9000}
    delete_person(db, teacher, trainee.id, "Joiner")
    assert best_times(db, trainee) == best_times(db, visitor) == {}


@pytest.mark.parametrize("millis", [-1, 400, 600_001])
def test_a_time_that_no_exercise_takes_is_refused(db, millis):
    with pytest.raises(RefusedError, match="half a second and ten minutes"):
        keep_time(db, guest(db), "fives", "right", millis)
