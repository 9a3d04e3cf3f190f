"""What a trainee chooses to practice: one drill, or a few related ones under one name."""

import tomllib
from dataclasses import dataclass

from drills.catalogue import CATALOGUE, UNITS, find_drill
from trainer import paths
from trainer.craps.house.rules import House
from trainer.quiz.drill import Drill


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


def drills_named(name: str, house: House) -> tuple[Drill, ...]:
    """Find the drill or the group that a link names, or refuse if the house deals none of it."""
    if group := GROUPS.get(name):
        return group.offered_in(house) or (find_drill(group.drills[0].name, house),)
    return (find_drill(name, house),)
