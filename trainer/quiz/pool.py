"""Letting a crowd share the work of making questions up.

Each new question is also dealt to a few other people who want one of the same sort. Nobody is dealt
it twice, so each trainee's questions vary as much as if all were made for them.
"""

import threading
from collections import deque
from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache, partial

from trainer.quiz.drill import Catalogue, Deal, Drill
from trainer.quiz.question import Question

SHARED_BY = 24  # people
_LEAST_CHOICE = 4  # so that those who arrive together do not all start alike
_MOST_OF_A_SORT, _MOST_SORTS, _MOST_PEOPLE = 12, 512, 700

_Shelf = deque[tuple[Question, set[int]]]  # each with the people who have had it


class Pool:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._lock = catalogue, threading.Lock()
        self._shelf = lru_cache(_MOST_SORTS)(_new_shelf)
        self.catalogue_for = lru_cache(_MOST_PEOPLE)(self._catalogue_for)

    def _catalogue_for(self, person_id: int) -> Catalogue:
        return {
            name: replace(drill, make_up=partial(self._make_up, person_id, drill))
            for name, drill in self._catalogue.items()
        }

    def _make_up(self, person_id: int, drill: Drill, deal: Deal) -> Question:
        sort = (drill.name, *(fact for fact in vars(deal).values() if fact is not deal.random))
        with self._lock:
            shelf = self._shelf(sort)
            unseen = [at for at, (_, people) in enumerate(shelf) if person_id not in people]
            if len(unseen) >= _LEAST_CHOICE:
                question, people = shelf[at := deal.random.choice(unseen)]
                people.add(person_id)
                if len(people) == SHARED_BY:
                    del shelf[at]
                return question
        question = drill.ask(deal)
        with self._lock:
            shelf.append((question, {person_id}))
        return question


def _new_shelf(_sort: Hashable) -> _Shelf:
    return deque(maxlen=_MOST_OF_A_SORT)
