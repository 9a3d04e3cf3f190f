"""Which usual pays a person or a class knows cold, and the runs that ask a row or its gaps."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from drills.catalogue import CATALOGUE
from drills.usual_pays import ROWS, PayRow, UsualPay, in_order_then_shuffled, pays_in, row_plan
from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.dealing import DealRun
from trainer.quiz.learner.recall import Recall, recall_of
from trainer.quiz.plan import Plan
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class
from trainer.school.classes.standards import standards_for
from trainer.school.practice.recall import Recalled, recalled_by, recalled_in_class
from trainer.school.storage.database import Database


@dataclass(frozen=True)
class Gap:
    """A row with pays that are not yet known cold."""

    row: PayRow
    count: int  # the questions that would ask them


def known_by(
    db: Database,
    actor: Person,
    person: Person,
    house: House,
    rows: Iterable[PayRow] = ROWS.values(),
) -> dict[UsualPay, Recall]:
    pays = _pays(rows, house)
    recalled = recalled_by(db, actor, person.id, _pars(pays, standards_for(db, person).pars))
    return {pay: _recall(pay, recalled) for pay in pays}


def known_in_class(
    db: Database, actor: Person, klass: Class, house: House, *only: int
) -> dict[UsualPay, Counter[Recall]]:
    """Count how the trainees, or `only` some, who have met each pay stand with it."""
    pays = _pays(ROWS.values(), house)
    everyone = recalled_in_class(db, actor, klass.id, _pars(pays, klass.pars), *only)
    return {
        pay: Counter(_recall(pay, each) for each in everyone if not pay.problems.isdisjoint(each))
        for pay in pays
    }


def gaps(db: Database, person: Person, house: House, taught: Collection[str]) -> list[Gap]:
    """List the rows of the taught skills that have gaps: most missed, most slow, then in order."""
    known = known_by(db, person, person, house, (r for r in ROWS.values() if r.drill in taught))
    tallies: dict[PayRow, Counter[Recall]] = {}
    for pay, recall in known.items():
        if recall is not Recall.COLD:
            tallies.setdefault(pay.row, Counter())[recall] += 1
    rows = sorted(tallies, key=lambda r: (-tallies[r][Recall.MISSED], -tallies[r][Recall.SLOW]))
    return [Gap(row, 2 * tallies[row].total()) for row in rows]


def row_run(
    db: Database, person: Person, house: House, name: str, count: int | None = None
) -> tuple[Plan, DealRun]:
    """Give the plan and the deal for a row. With a `count`, only its least known pays are asked."""
    if not (pays := list(pays_in(ROWS[name], house))):
        raise RefusedError(f"House {house.name} has no bets for “{ROWS[name].title}”.")
    if count:
        known = known_by(db, person, person, house, [ROWS[name]])
        least_known = sorted(pays, key=known.__getitem__)[: max(1, count // 2)]
        pays = [pay for pay in pays if pay in least_known]
    plan = row_plan(name, 2 * len(pays), standards_for(db, person).pars)
    return plan, in_order_then_shuffled(pays)


def _pays(rows: Iterable[PayRow], house: House) -> list[UsualPay]:
    return [pay for row in rows for pay in pays_in(row, house)]


def _pars(pays: Iterable[UsualPay], own: Mapping[str, int]) -> dict[str, int]:
    return {
        problem: own.get(pay.row.drill, CATALOGUE[pay.row.drill].par)
        for pay in pays
        for problem in pay.problems
    }


def _recall(pay: UsualPay, recalled: Recalled) -> Recall:
    return recall_of(answer for problem in pay.problems for answer in recalled.get(problem, ()))
