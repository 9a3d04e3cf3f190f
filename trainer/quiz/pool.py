"""Letting a crowd share the work of making questions up.

Each new question is also dealt to a few other people who want one of the same sort. Nobody is dealt
it twice, so each trainee's questions vary as much as if all were made for them.
"""

import threading
from collections import deque
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial

from trainer.quiz.drill import Catalogue, Deal, Drill
from trainer.quiz.question import Question

SHARED_BY = 6  # people
_LEAST_CHOICE = 4  # so that those who arrive together do not all start alike
_MOST_OF_A_SORT, _MOST_SORTS = 12, 512

_Shelf = deque[tuple[Question, set[int]]]  # each with the people who have had it


class Pool:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self._lock = catalogue, threading.Lock()
        self._shelf = lru_cache(_MOST_SORTS)(_new_shelf)

    def catalogue_for(self, person_id: int) -> Catalogue:
        return _Sharing(self, person_id)

    def make_up(self, person_id: int, drill: Drill, deal: Deal) -> Question:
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
        question = drill.make_up(deal)
        with self._lock:
            shelf.append((question, {person_id}))
        return question


def _new_shelf(_sort: Hashable) -> _Shelf:
    return deque(maxlen=_MOST_OF_A_SORT)


class _Sharing(Mapping[str, Drill]):
    def __init__(self, pool: Pool, person_id: int) -> None:
        self._pool, self._person_id = pool, person_id

    def __getitem__(self, name: str) -> Drill:
        drill = self._pool.catalogue[name]
        return replace(drill, make_up=partial(self._pool.make_up, self._person_id, drill))

    def __contains__(self, name: object) -> bool:
        return name in self._pool.catalogue

    def __iter__(self) -> Iterator[str]:
        return iter(self._pool.catalogue)

    def __len__(self) -> int:
        return len(self._pool.catalogue)
