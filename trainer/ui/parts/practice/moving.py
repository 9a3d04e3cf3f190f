"""Gives the house that a dealer comes from, and what is new to them in their own."""

from collections.abc import Mapping

from drills.families.new_house import DRILLS, topics
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.file import edited
from trainer.craps.house.rules import House
from trainer.quiz.learner.day import Activity, Part, Reason
from trainer.school.access.people import Person
from trainer.school.practice.moving import known_house, right_since_moving
from trainer.school.storage.database import Database

OLD_CASINO = "My old casino"
_SKILL = DRILLS[0].name
_FOR_EACH_CHANGE, _FEWEST, _MOST = 4, 10, 60  # right answers


def new_rules_part(db: Database, person: Person, house: House) -> Part | None:
    """Make a round of as many questions on the differences as have still to be answered rightly.

    Answers outlast an edit of the house, unless it changes something that the drill asks.
    """
    known = known_house(db, person)
    if not (changes := known and sum(map(len, topics(HouseDiff(known, house))))):
        return None
    wanted = min(max(_FOR_EACH_CHANGE * changes, _FEWEST), _MOST)
    earned = right_since_moving(db, person, _SKILL)
    left = wanted - sum(right for then, right in earned if not topics(HouseDiff(then, house)))
    if left <= 0:
        return None
    return Part(Activity.NEW_RULES, Reason.DIFFERS, skills=(_SKILL,), count=left)


def old_rules(db: Database, person: Person, house: House) -> House | None:
    """Return the house that they know under this one's name, so a working says "the old rules"."""
    known = known_house(db, person)
    return known and edited(known, {"name": house.name})


def with_old_casino(db: Database, person: Person, houses: Mapping[str, House]) -> dict[str, House]:
    """List the houses that a dealer may come from, led by the one that they said they know."""
    known = known_house(db, person)
    return ({OLD_CASINO: edited(known, {"name": OLD_CASINO})} if known else {}) | dict(houses)
