"""A class's latest work on each skill, held against its pass mark and par times."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from drills.catalogue import CATALOGUE, pass_mark_or_usual
from trainer.quiz.drill import Catalogue, Drill
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class
from trainer.school.practice.class_work import SkillWork, latest_work
from trainer.school.sets.catalogue import with_sets
from trainer.school.storage.database import Database

ENOUGH = 10  # answers; with fewer, two careless misses would look like a weakness
WEAK_BY = 15  # points under the pass mark
SLOW_BY = 1.5  # times par


class Band(StrEnum):
    GOOD = "good"
    NEAR = "near"
    WEAK = "weak"
    FEW = "few"


@dataclass(frozen=True)
class CommonSlip:
    name: str
    times: int
    trainees: int
    drill: Drill  # where it is made most


@dataclass(frozen=True)
class ClassSkills:
    work: list[SkillWork]
    pass_mark: int
    pars: dict[str, int]
    catalogue: Catalogue

    def accuracy(self, work: SkillWork) -> Band:
        if work.answers < ENOUGH:
            return Band.FEW
        if (percent := work.percent) >= self.pass_mark:
            return Band.GOOD
        return Band.WEAK if self.is_weak(percent) else Band.NEAR

    def is_weak(self, percent: int) -> bool:
        return percent < self.pass_mark - WEAK_BY

    def speed(self, work: SkillWork) -> Band:
        if work.timed < ENOUGH or work.median_millis is None:
            return Band.FEW
        if work.median_millis <= (par := 1000 * self.pars[work.drill]):
            return Band.GOOD
        return Band.WEAK if work.median_millis > SLOW_BY * par else Band.NEAR

    @cached_property
    def drills(self) -> list[Drill]:
        """The drills that anyone has practiced, in the course's order."""
        practiced = {work.drill for work in self.work}
        return [drill for name, drill in self.catalogue.items() if name in practiced]

    @cached_property
    def by_trainee(self) -> defaultdict[int, dict[str, SkillWork]]:
        rows = defaultdict[int, dict[str, SkillWork]](dict)
        for work in self.work:
            rows[work.person_id][work.drill] = work
        return rows

    @cached_property
    def weak(self) -> list[SkillWork]:
        """The work that is weak in accuracy, the least accurate first."""
        found = (work for work in self.work if self.accuracy(work) is Band.WEAK)
        return sorted(found, key=lambda work: (work.percent, work.drill))

    @cached_property
    def slow(self) -> list[SkillWork]:
        """The work that is too slow, the furthest over par first."""
        found = (work for work in self.work if self.speed(work) is Band.WEAK)
        return sorted(found, key=lambda w: (-(w.median_millis or 0) / self.pars[w.drill], w.drill))

    def hardest(self) -> list[tuple[Drill, int]]:
        """List each skill that anyone is weak in, with how many are; the most first."""
        counts = Counter(work.drill for work in self.weak)
        return [(self.catalogue[name], trainees) for name, trainees in counts.most_common()]

    def commonest_slips(self, most: int) -> list[CommonSlip]:
        made = defaultdict[str, list[SkillWork]](list)
        for work in (each for each in self.work if each.slip_lines):
            for slip in work.slips:
                made[slip].append(work)
        return [
            CommonSlip(
                slip,
                len(made[slip]),
                len({work.person_id for work in made[slip]}),
                self.catalogue[commonest([work.drill for work in made[slip]])],
            )
            for slip in sorted(made, key=lambda slip: (-len(made[slip]), slip))[:most]
        ]


def class_skills(db: Database, actor: Person, klass: Class, *only: int) -> ClassSkills:
    drills = with_sets(db, CATALOGUE)
    work = [each for each in latest_work(db, actor, klass.id, *only) if each.drill in drills]
    pars = {name: drill.par for name, drill in drills.items()} | klass.pars
    return ClassSkills(work, pass_mark_or_usual(klass.pass_mark), pars, drills)


def commonest(names: list[str]) -> str:
    """Find the commonest name. A tie goes to the first in the alphabet.

    >>> commonest(["horn", "place", "buy", "place", "horn"])
    'horn'
    """
    return Counter(sorted(names)).most_common(1)[0][0]
