from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random

from benchmarks.chooser import Strategy, scores
from benchmarks.chooser_learners import Forgetful
from trainer.quiz.learner.chooser import RECENT, choose
from trainer.quiz.learner.mastery import Rating, credit

NOW = datetime(2030, 3, 4, 9, tzinfo=UTC)
SKILLS = list("abcdefghij")


def practiced(right=True, seconds=3, days_ago=0):
    rating = Rating()
    for _ in range(20):
        earned = credit(right, seconds * 1000, par=6)
        rating = rating.after(rating.tier, earned, NOW - timedelta(days=days_ago))
    return rating


def picks(skills=SKILLS, **ratings):
    random, asked = Random(1), []
    ratings = dict.fromkeys(skills, practiced()) | ratings
    for _ in range(2000):
        asked.append(choose(skills, ratings, asked[-RECENT:], random, NOW))
    return asked


def test_missed_slow_neglected_and_new_skills_all_come_up_more():
    for needy in (practiced(False), practiced(seconds=15), practiced(days_ago=14), Rating()):
        counts = Counter(picks(a=needy))
        assert counts["a"] > 1.5 * max(counts[skill] for skill in SKILLS[1:])


def test_no_skill_repeats_at_once_takes_over_or_is_left_out():
    asked = picks(a=practiced(False), b=practiced(False))
    assert all(one != other for one, other in pairwise(asked))
    assert max(Counter(asked).values()) <= len(asked) / 4
    assert min(asked.count(skill) for skill in SKILLS) > len(asked) / 50


def test_a_lone_skill_repeats():
    assert set(picks(["a"])) == {"a"}


def test_right_but_slow_stays_on_easy_amounts_and_is_not_solid():
    quick, slow = practiced(), practiced(seconds=15)
    assert (quick.tier, quick.is_solid) == (3, True)
    assert (slow.tier, slow.is_solid) == (1, False)


def test_the_chooser_lifts_a_simulated_learners_weakest_skills():
    uniform, adaptive = (
        sum(scores(Forgetful, seed, 10, strategy)[0] for seed in "abc") / 3
        for strategy in (Strategy.UNIFORM, Strategy.ADAPTIVE)
    )
    assert adaptive > uniform + 3
