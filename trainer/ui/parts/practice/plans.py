"""From a link to a run."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from drills import audition
from drills.catalogue import CATALOGUE, mixed
from drills.game.levels import LEVELS
from drills.game.skills import IN_EVERY_HAND
from drills.topics import GROUPS, drills_named
from drills.usual_pays import ROWS
from trainer.craps.house.finding import why_missing
from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.audition import workload_of
from trainer.quiz.drill import Drill
from trainer.quiz.modes import Mode
from trainer.quiz.plan import SPRINT_SECONDS, Plan
from trainer.quiz.question import Question
from trainer.school.access.people import Person
from trainer.school.classes.standards import standards_for, takes_rare_bets
from trainer.school.practice import learning, runs
from trainer.school.sets.catalogue import sets_to_practice, with_sets
from trainer.school.storage.database import Database
from trainer.ui.parts.address import MIXED, MODES, PracticeQuery, TableQuery
from trainer.ui.parts.pays.known import row_run
from trainer.ui.parts.practice.moving import OLD_CASINO, old_rules

MIXED_TITLE = "Mixed practice"


def hand_plan(db: Database, actor: Person, link: TableQuery) -> Plan:
    """Plan a practice hand at the table that a link names. The first level follows the course."""
    level = link.level or min(LEVELS)
    return Plan(
        Mode.GAME,
        f"Level {level}: {LEVELS[level].title}",
        _taught(db, actor) if level == min(LEVELS) else (),
        level=level,
        station=link.station,
        pace=link.pace,
        rare_bets=takes_rare_bets(db, actor),
        form=link.form,
        pars=standards_for(db, actor).pars,
    )


def _taught(db: Database, actor: Person) -> tuple[str, ...]:
    """List the skills that the course has taught someone, or none if they have not begun it."""
    record = learning.my_record(db, actor, CATALOGUE)
    if not record.is_in_the_course:
        return ()
    # Those of every hand are always listed, or passing one in mid-hand would change its plan.
    return tuple(n for n, d in CATALOGUE.items() if n in IN_EVERY_HAND or record.was_taught(d))


def deal_mock(
    plan: Plan, house: House, pars: Mapping[str, int], random: Random
) -> tuple[Plan, list[Question]]:
    """Deal a mock audition in a plan's form, kept to its drills, and give it the mock's terms."""
    terms = replace(plan, mode=Mode.MOCK, title="Mock audition", count=None)
    terms = replace(terms, seconds=60 * audition.MINUTES, pass_mark=audition.PASS_MARK)
    hands = audition.deal_hands(terms, house, random)
    return replace(terms, audition=workload_of(hands, CATALOGUE, pars)), hands


def house_named(name: str, houses: Mapping[str, House]) -> House:
    if name not in houses:
        raise RefusedError(f"{why_missing(name)} Try: {', '.join(houses)}.")
    return houses[name]


def coming_from(
    db: Database, actor: Person, link: PracticeQuery, house: House, houses: Mapping[str, House]
) -> House | None:
    """Find the house that a link says the dealer knows, if it names one."""
    is_their_own = link.known == OLD_CASINO and OLD_CASINO not in houses
    if is_their_own and (known := old_rules(db, actor, house)):
        return known
    return house_named(link.known, houses) if link.known else None


def drills_of(
    link: PracticeQuery, house: House, sets: Sequence[Drill], rare_bets: bool = False
) -> tuple[Drill, ...]:
    if link.pays:
        return drills_named(ROWS[link.pays].drill, house)
    return mixed(house, rare_bets) if link.drill == MIXED else drills_named(link.drill, house, sets)


def open_run(
    db: Database, actor: Person, link: PracticeQuery, house: House, houses: Mapping[str, House]
) -> int:
    pars = standards_for(db, actor).pars
    if link.mode is Mode.MISSES:
        plan = Plan(Mode.MISSES, MODES[Mode.MISSES], form=link.form, pars=pars)
        return runs.resume_or_start(db, actor, plan, house, lambda *_: _misses(db, actor, house))
    if link.pays:
        plan, deal = row_run(db, actor, house, link.pays)
        return runs.resume_or_start(db, actor, replace(plan, form=link.form), house, deal)
    drills = drills_of(link, house, sets_to_practice(db, actor), takes_rare_bets(db, actor))
    plan = Plan(
        link.mode,
        title=MIXED_TITLE if link.drill == MIXED else GROUPS.get(link.drill, drills[0]).title,
        drills=tuple(drill.name for drill in drills),
        mixed=link.drill == MIXED,
        tier=link.tier,
        form=link.form,
        focus=link.focus,
        count=link.count if link.mode is Mode.ROUND else None,
        seconds=SPRINT_SECONDS if link.mode is Mode.SPRINT else None,
        pars=pars,
        known_house=coming_from(db, actor, link, house, houses),
    )
    return runs.resume_or_start(db, actor, plan, house, with_sets(db, CATALOGUE))


def _misses(db: Database, actor: Person, house: House) -> list[Question]:
    if misses := learning.my_misses(db, actor, house):
        return misses
    raise RefusedError(f"You have no misses left to put right in house {house.name}.")
