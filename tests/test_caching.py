"""Slow results are worked out once, however many threads ask together."""

import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

from drills import audition
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan


def test_a_class_that_starts_an_audition_together_finds_the_usual_par_once(monkeypatch):
    house = edited(shipped_house("standard"), {"name": "Never dealt before"})
    together, medians, median_low = threading.Barrier(4), [], audition.median_low

    def noting(pars):
        medians.append(found := median_low(pars))
        return found

    def start(seed):
        together.wait()
        return audition.deal_hands(Plan(Mode.EXAM), house, Random(seed))

    monkeypatch.setattr(audition, "median_low", noting)
    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(start, range(4)))
    assert len(medians) == 2  # on stick, and on base
