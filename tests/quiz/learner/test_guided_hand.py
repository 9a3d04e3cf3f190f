from datetime import UTC, datetime

import pytest

from drills.catalogue import CATALOGUE
from trainer.quiz.learner.mastery import Rating
from trainer.quiz.learner.record import Record

THEN = datetime(2030, 1, 1, tzinfo=UTC)
SOLID, SHAKY = Rating(3, 20, THEN), Rating(-1, 10, THEN)


@pytest.mark.parametrize(
    ("ratings", "lessons", "is_past_it"),
    [
        ({}, [], False),
        ({"pass": SOLID, "field": SOLID}, [], False),  # a visitor's first few pays
        ({}, ["cheques", "line"], False),  # as assigned by a term that has no guided hand
        ({"pass": SHAKY}, ["place"], False),
        ({"pass": SHAKY}, ["cheques", "line", "odds"], True),
        ({"pass": SOLID, "decisions": SOLID}, [], True),
    ],
)
def test_only_those_who_know_the_line_skip_the_guided_hand(ratings, lessons, is_past_it):
    record = Record(ratings, dict.fromkeys(lessons, THEN))
    assert record.was_taught(CATALOGUE["set-puck"]) == is_past_it
