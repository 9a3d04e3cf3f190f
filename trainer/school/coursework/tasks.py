"""What can be assigned, and to whom."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.dealing import deal_round
from trainer.quiz.drill import TIERS, Catalogue
from trainer.quiz.modes import Mode
from trainer.quiz.plan import LONGEST_ROUND, SPRINT_SECONDS, Plan
from trainer.school.access.names import checked_name
from trainer.school.classes.checks import within

SLOWEST = 120  # seconds; a longer answer is not timed
PACES = (3, 300)  # seconds a roll


class Task(Enum):
    DRILLS = auto()
    LESSON = auto()
    GAME = auto()
    SPRINT = auto()
    MISSES = auto()
    MANUAL = auto()


@dataclass(frozen=True)
class Audience:
    """Who an assignment is for: a group, one person, or with neither, the whole class."""

    group: str | None = None
    person_id: int | None = None


EVERYONE = Audience()
_TASKS = {Mode.GAME: Task.GAME, Mode.SPRINT: Task.SPRINT, Mode.MISSES: Task.MISSES}


def task_of(plan: Plan) -> Task:
    if plan.manual_page is not None:
        return Task.MANUAL
    return Task.LESSON if plan.lesson else _TASKS.get(plan.mode, Task.DRILLS)


def checked_plan(plan: Plan, house: House, catalogue: Catalogue) -> Plan:
    """Check a plan, and keep only what its task uses. What could not be dealt later is refused."""
    task = task_of(plan)
    if task in (Task.DRILLS, Task.SPRINT) and not plan.drills:
        raise RefusedError("Choose at least one drill.")
    if task is Task.MANUAL and not plan.manual_page:
        raise RefusedError("Choose a page of the manual.")
    title = checked_name(plan.title, "title")
    if task is Task.MANUAL:
        return Plan(Mode.ASSIGNMENT, title, manual_page=plan.manual_page)
    if task is Task.LESSON:
        return Plan(Mode.ASSIGNMENT, title, plan.drills, lesson=plan.lesson)
    mark = within(plan.pass_mark, 1, 100, "The pass mark")
    speed = None if plan.speed is None else within(plan.speed, 1, SLOWEST, "The speed in seconds")
    marked = Plan(plan.mode, title, form=plan.form, pass_mark=mark, speed=speed)
    if task is Task.MISSES:
        return marked
    if task is Task.GAME:
        pace = None if plan.pace is None else within(plan.pace, *PACES, "The seconds for a roll")
        return replace(marked, level=plan.level, station=plan.station, pace=pace)
    drills = tuple(dict.fromkeys(plan.drills))
    marked = replace(
        marked,
        drills=drills,
        tier=within(plan.tier, min(TIERS), max(TIERS), "The tier"),
        focus=plan.focus.checked(),
        known_house=plan.known_house,
    )
    if task is Task.SPRINT:
        quota = within(plan.quota, 1, SPRINT_SECONDS, "The number right")
        deal_round(replace(marked, count=len(drills)), house, catalogue, Random(0))
        return replace(marked, seconds=SPRINT_SECONDS, quota=quota)
    count = within(plan.count, len(drills), LONGEST_ROUND, "The number of questions")
    marked = replace(marked, mode=Mode.ASSIGNMENT, count=count)
    deal_round(marked, house, catalogue, Random(0))
    return marked
