"""What a trainee chooses to practice: one drill, or a few related ones under one name."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass

from drills.catalogue import CATALOGUE, UNITS, find_drill
from trainer import paths
from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.drill import Drill
from trainer.quiz.written import set_id_of


@dataclass(frozen=True)
class Topic:
    name: str  # as `drill` in a link
    title: str
    drills: tuple[Drill, ...]

    def offered_in(self, house: House) -> tuple[Drill, ...]:
        return tuple(drill for drill in self.drills if drill.offered(house))


_COURSE = tomllib.loads((paths.DATA / "course.toml").read_text(encoding="utf-8"))
GROUPS = {
    name: Topic(name, group["title"], tuple(CATALOGUE[each] for each in group["drills"]))
    for name, group in _COURSE["groups"].items()
}
_TOPIC_OF = {name: Topic(name, drill.title, (drill,)) for name, drill in CATALOGUE.items()} | {
    name: group
    for group in GROUPS.values()
    for name in (group.name, *(drill.name for drill in group.drills))
}


def topic_of(name: str) -> Topic | None:
    """Find the topic that has this name, or that holds a drill of this name.

    >>> topic_of("buy-vig").name, topic_of("horn").name, topic_of("mixed")
    ('buy-and-vig', 'horn', None)
    """
    return _TOPIC_OF.get(name)


def topics_by_unit(house: House) -> dict[str, list[Topic]]:
    """List a house's topics under each unit's title. A group stands where its first drill does."""
    units = {}
    for unit in UNITS:
        topics = ((drill, _TOPIC_OF[drill.name]) for drill in unit.drills)
        if here := [topic for drill, topic in topics if topic.offered_in(house)[:1] == (drill,)]:
            units[unit.title] = here
    return units


def drills_named(name: str, house: House, sets: Iterable[Drill] = ()) -> tuple[Drill, ...]:
    """Find the drill, group or set that a link names, or refuse if it cannot be dealt."""
    if set_id_of(name):
        if found := tuple(each for each in sets if each.name == name):
            return found
        raise RefusedError("Those questions are not open to you. Sign in, or ask your instructor.")
    if group := GROUPS.get(name):
        return group.offered_in(house) or (find_drill(group.drills[0].name, house),)
    return (find_drill(name, house),)
