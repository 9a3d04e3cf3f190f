"""Where each trainee stands on each exam and on the table test, and how long passes last."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from enum import StrEnum

from sqlalchemy import Connection, delete, select

from trainer.craps.house.rules import House
from trainer.dates import months_after
from trainer.errors import RefusedError
from trainer.school.access.people import Person
from trainer.school.access.permissions import (
    require_enrolled,
    require_no_open_exam,
    require_teaches,
)
from trainer.school.classes.checks import running_class, within
from trainer.school.classes.classes import read_class, read_trainees
from trainer.school.coursework.exams import Exam, exam_taught, read_exams
from trainer.school.coursework.qualifying.scorecards import keep_scorecard, read_scorecard
from trainer.school.coursework.results import Sitting, read_candidates
from trainer.school.coursework.table_tests import TableTest, read_tests
from trainer.school.storage.database import Database, among, upsert
from trainer.school.storage.tables.exams import exams, table_tests
from trainer.school.storage.tables.qualifying import renewals, scorecards, validities

NOTICE = timedelta(days=30)
LONGEST_MONTHS = 60
TABLE_TEST = "Table test"

Result = Sitting | TableTest


class PassStatus(StrEnum):
    """Where a trainee's pass stands, the most pressing first."""

    LAPSED = "Lapsed"
    DUE = "Due"
    NO_PASS = "No pass yet"
    CURRENT = "Current"


@dataclass(frozen=True)
class Qualification:
    """An exam with its renewals under later rules, or, with no exam, the table test."""

    exams: tuple[Exam, ...]
    months: int | None  # none where a pass never lapses

    @property
    def title(self) -> str:
        return self.exams[0].terms.title if self.exams else TABLE_TEST

    @property
    def exam_id(self) -> int | None:
        return self.exams[0].first_id if self.exams else None

    def awaits_its_dates(self, now: datetime) -> bool:
        return any(exam.is_to_come(now) for exam in self.exams)

    def exam_under(self, house: House) -> Exam | None:
        return next((e for e in reversed(self.exams) if e.house.identity == house.identity), None)


@dataclass(frozen=True)
class Recheck:
    """One trainee on one qualification. A later fail ends a pass: the latest result counts."""

    qualification: Qualification
    person: Person
    state: PassStatus
    latest: Result | None = None
    passed_at: datetime | None = None
    lapses_at: datetime | None = None
    has_failed_since: bool = False
    may_sit: bool = False  # they are sitting it, or could start now

    @property
    def holds_a_pass(self) -> bool:
        return self.state in (PassStatus.CURRENT, PassStatus.DUE)

    @property
    def has_run_out(self) -> bool:
        """Say whether their latest result is a pass whose time is up."""
        return self.state is PassStatus.LAPSED and not self.has_failed_since

    @property
    def is_wanted(self) -> bool:
        return self.state in (PassStatus.DUE, PassStatus.LAPSED)

    @property
    def note(self) -> str:
        facts = {"Failed a later test": self.has_failed_since, "May sit it now": self.may_sit}
        return ". ".join(fact for fact, holds in facts.items() if holds)


def lapsed_results(passes: Iterable[Recheck]) -> list[Result]:
    """Pick the results that read Lapsed: each is someone's latest, and its time is up."""
    return [each.latest for each in passes if each.latest and each.has_run_out]


def qualifications(db: Database, actor: Person, class_id: int) -> list[Qualification]:
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return read_qualifications(sql, class_id)


def set_validity(db: Database, actor: Person, exam_id: int, months: int | None) -> None:
    """Set how many months an exam's passes last, even those already earned. None is forever."""
    with db.writing() as sql:
        running_class(sql, exam_taught(sql, actor, exam_id).class_id)
        if sql.scalar(select(renewals.c.exam_id).where(renewals.c.exam_id == exam_id)):
            raise RefusedError("That exam renews another, and its passes last as long.")
        if months is None:
            sql.execute(delete(validities).where(validities.c.exam_id == exam_id))
        else:
            upsert(sql, validities, exam_id=exam_id, months=checked_months(months))


def set_table_test_validity(db: Database, actor: Person, class_id: int, months: int | None) -> None:
    with db.writing() as sql:
        require_teaches(sql, actor, class_id)
        running_class(sql, class_id)
        keep_scorecard(sql, class_id, card := read_scorecard(sql, class_id))
        row = {"pass_mark": card.pass_mark, "months": checked_months(months)}
        upsert(sql, scorecards, class_id=class_id, **row)


def class_passes(
    db: Database, actor: Person, class_id: int, zone: tzinfo, only: int | None = None
) -> list[Recheck]:
    """Say where each trainee, or `only` one, stands on the table test and each opened exam."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        now, trainees = (
            read_class(sql, class_id).as_of(db.now()),
            read_trainees(sql, class_id, only),
        )
        return _read_passes(sql, class_id, read_qualifications(sql, class_id), trainees, now, zone)


def class_rechecks(
    db: Database, actor: Person, class_id: int, zone: tzinfo, only: int | None = None
) -> list[Recheck]:
    """List the standings on tests whose passes lapse, the most pressing first."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        now = read_class(sql, class_id).as_of(db.now())
        return read_rechecks(sql, class_id, read_trainees(sql, class_id, only), now, zone)


def my_rechecks(db: Database, actor: Person, class_id: int, zone: tzinfo) -> list[Recheck]:
    with db.reading() as sql:
        require_enrolled(sql, actor, class_id)
        require_no_open_exam(sql, actor, db.now())
        return read_rechecks(sql, class_id, [actor], db.now(), zone)


def checked_months(months: int | None) -> int | None:
    return None if months is None else within(months, 1, LONGEST_MONTHS, "The number of months")


def read_qualifications(sql: Connection, class_id: int) -> list[Qualification]:
    terms = select(validities).join(exams).where(exams.c.class_id == class_id)
    months = {row.exam_id: row.months for row in sql.execute(terms)}
    series = defaultdict[int, list[Exam]](list)
    for exam in read_exams(sql, class_id):
        series[exam.first_id].append(exam)
    at_the_table = sql.scalar(select(scorecards.c.months).where(scorecards.c.class_id == class_id))
    written = (Qualification(tuple(each), months.get(first)) for first, each in series.items())
    return [*written, Qualification((), at_the_table)]


def read_rechecks(
    sql: Connection, class_id: int, trainees: Sequence[Person], now: datetime, zone: tzinfo
) -> list[Recheck]:
    lapsing = [each for each in read_qualifications(sql, class_id) if each.months]
    return _read_passes(sql, class_id, lapsing, trainees, now, zone) if lapsing else []


def _read_passes(
    sql: Connection,
    class_id: int,
    listed: Sequence[Qualification],
    trainees: Sequence[Person],
    now: datetime,
    zone: tzinfo,
) -> list[Recheck]:
    """Work out each standing, in as many queries for sixty dealers and ten exams as for one."""
    results: dict[tuple[int | None, int], list[Result]]
    results, may_sit = {(None, person.id): [] for person in trainees}, set()
    for candidate in read_candidates(sql, [e for q in listed for e in q.exams], trainees, now):
        key = (candidate.exam.first_id, candidate.person.id)
        if candidate.is_expected(now):
            results.setdefault(key, []).extend(s for s in candidate.sittings if not s.is_open)
        if candidate.may_sit(now):
            may_sit.add(key)
    theirs = among(table_tests.c.person_id, [person.id for person in trainees])
    for test in read_tests(sql, table_tests.c.class_id == class_id, theirs):
        results[None, test.person_id].append(test)
    found = [
        _recheck(each, person, results[whose], now, zone, may_sit=whose in may_sit)
        for person in trainees
        for each in listed
        if (whose := (each.exam_id, person.id)) in results
    ]
    return sorted(found, key=lambda r: (list(PassStatus).index(r.state), r.lapses_at or now))


def _when(result: Result) -> datetime:
    return result.ends_at if isinstance(result, Sitting) else result.signed_at


def _recheck(
    qualification: Qualification,
    person: Person,
    results: list[Result],
    now: datetime,
    zone: tzinfo,
    *,
    may_sit: bool,
) -> Recheck:
    results = sorted(results, key=_when)
    latest = results[-1] if results else None
    if not (passes := [place for place, each in enumerate(results) if each.passed]):
        return Recheck(qualification, person, PassStatus.NO_PASS, latest, may_sit=may_sit)
    passed_at, *fails = map(_when, results[passes[-1] :])
    ends = list(fails)
    if qualification.months:
        ends.append(months_after(passed_at.astimezone(zone), qualification.months).astimezone(UTC))
    lapses_at, state = min(ends, default=None), PassStatus.CURRENT
    if lapses_at and (fails or lapses_at <= now):
        state = PassStatus.LAPSED
    elif lapses_at and lapses_at - now <= NOTICE:
        state = PassStatus.DUE
    return Recheck(qualification, person, state, latest, passed_at, lapses_at, bool(fails), may_sit)
