"""Tells the planner what a working dealer may skip, and what is new to them in their house."""

from drills.catalogue import CATALOGUE, UNITS
from drills.families.new_house import DRILLS, topics
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.file import edited
from trainer.craps.house.rules import House
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.access.people import Person
from trainer.school.classes.standards import standards_for
from trainer.school.practice.moving import known_house, placement_results, right_since_moving
from trainer.school.storage.database import Database

(_NEW_RULES,) = DRILLS
_SHOWS_THE_BASICS = 2  # units passed over: one alone may be only the cheques
_FOR_EACH_CHANGE, _FEWEST, _MOST = 4, 10, 60  # right answers


def passed_over(db: Database, person: Person) -> frozenset[str]:
    """Name the units whose lessons placement passed over. Any two bring the first unit too."""
    results = placement_results(db, person, CATALOGUE)
    passed = frozenset(unit for unit, result in results.items() if result.is_known)
    return passed | {UNITS[0].name} if len(passed) >= _SHOWS_THE_BASICS else passed


def new_rules_left(db: Database, person: Person, house: House) -> int:
    """Count the right answers still wanted on how a house differs from the one that they know."""
    known = known_house(db, person)
    if not (changes := known and sum(map(len, topics(HouseDiff(known, house))))):
        return 0
    wanted = min(max(_FOR_EACH_CHANGE * changes, _FEWEST), _MOST)
    return max(wanted - right_since_moving(db, person, house, _NEW_RULES.name), 0)


def new_rules_plan(db: Database, person: Person, house: House, count: int) -> Plan:
    """Plan a round on those differences."""
    known = known_house(db, person)
    return Plan(
        Mode.ROUND,
        _NEW_RULES.title,
        (_NEW_RULES.name,),
        count=count,
        pars=standards_for(db, person).pars,
        # Under the same name, a working calls it "the old rules".
        known_house=known and edited(known, {"name": house.name}),
    )
