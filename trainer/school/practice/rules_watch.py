"""Telling whether a run that is dealt ahead still has its rules and its sets, and until when."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection, bindparam, select, update

from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.modes import Mode
from trainer.quiz.run import Run
from trainer.school.access.people import Person
from trainer.school.classes.classes import read_current_class
from trainer.school.classes.houses import read_houses
from trainer.school.practice.runs import own_run
from trainer.school.sets.catalogue import any_closed_to, is_outdated, stamp_of
from trainer.school.storage import run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.practice import runs
from trainer.school.storage.tables.qualifying import rule_changes

_THE_CLASS = ""  # in place of a name: whichever house the class has
_FOLLOWS = select(runs.c.follows).where(runs.c.id == bindparam("run"))
_WAITING = select(rule_changes.c.starts_at, rule_changes.c.day).where(
    rule_changes.c.class_id == bindparam("class"), ~rule_changes.c.in_force
)


class RulesChangedError(RefusedError):
    def __init__(self) -> None:
        super().__init__("The rules have changed since this practice began.")


@dataclass(frozen=True)
class Houses:
    class_id: int | None
    by_name: Mapping[str, House]  # the class's comes first


@dataclass(frozen=True)
class Outlook:
    follows_class: bool
    is_changed: bool
    changes_at: datetime | None = None  # when an announced change comes in
    changes_on: date | None = None  # that day, as the class was told it
    is_recalled: bool = False
    sets_stamp: int = 0  # changes whenever one of its sets is edited

    def has_changed_by(self, now: datetime) -> bool:
        return self.is_changed or (self.changes_at is not None and self.changes_at <= now)


def houses_of(sql: Connection, actor: Person) -> Houses:
    houses, klass = read_houses(sql, actor), read_current_class(sql, actor)
    taught = houses.get((klass and klass.house) or DEFAULT_HOUSE)
    return Houses(klass.id if klass else None, {_THE_CLASS: taught, **houses} if taught else houses)


def begin(sql: Connection, run: Run, houses: Houses) -> None:
    """Note which house a run follows: the class's if it has those rules, or else its own."""
    alike = [name for name, house in houses.by_name.items() if house.identity == run.house.identity]
    follows = min(
        alike, key=lambda name: (name != _THE_CLASS, name != run.house.name), default=None
    )
    if follows is not None:
        this = (runs.c.id == run.id, runs.c.follows.is_distinct_from(follows))
        sql.execute(update(runs).where(*this).values(follows=follows))


def is_recalled(sql: Connection, actor: Person, run: Run) -> bool:
    """Tell whether a run has yet to ask from a set that the actor may no longer practice.

    Misses are fixed at the start, so one that has been edited since recalls them too.
    """
    if run.plan.mode is not Mode.MISSES:
        return any_closed_to(sql, actor.id, run.plan.drills)
    left = run_rows.find_questions(sql, run.id, run.number, run.length or 0)
    is_closed = any_closed_to(sql, actor.id, (each.drill for each in left))
    return is_closed or any(is_outdated(sql, each) for each in left)


def outlook(db: Database, actor: Person, run_id: int) -> Outlook:
    with db.reading() as sql:
        return outlook_of(sql, actor, own_run(sql, actor, run_id, db.now()))


def outlook_of(sql: Connection, actor: Person, run: Run) -> Outlook:
    """Compare a run of the actor's with the house that it follows.

    A house that was deleted has no newer rules, and a shooter's hand ends under its first.
    """
    if run.plan.is_a_hand and run.length:
        return Outlook(follows_class=False, is_changed=False)
    if is_recalled(sql, actor, run):
        return Outlook(follows_class=False, is_changed=True, is_recalled=True)
    houses, dealt = houses_of(sql, actor), run.house
    follows = sql.scalar(_FOLLOWS, {"run": run.id})
    today = houses.by_name.get(dealt.name if follows is None else follows, dealt)
    follows_class, is_changed = follows == _THE_CLASS, today.identity != dealt.identity
    coming = sql.execute(_WAITING, {"class": houses.class_id}).first() if follows_class else None
    at, day = coming or (None, None)
    return Outlook(follows_class, is_changed, at, day, sets_stamp=stamp_of(sql, run.plan.drills))
