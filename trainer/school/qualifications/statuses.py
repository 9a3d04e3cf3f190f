"""Where each person stands on each qualification, and who may see it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta, tzinfo
from decimal import Decimal
from enum import StrEnum
from functools import cache

from sqlalchemy import ColumnElement, Connection, Integer, Select, bindparam, or_, select

from trainer.dates import day_of, months_after
from trainer.school.access.names import as_username, folded
from trainer.school.access.people import Person, person_from
from trainer.school.access.permissions import (
    paused_for,
    require_instructor,
    require_instructs,
    require_no_open_exam,
    require_teaches,
    taught_by,
    trainees_taught_by,
)
from trainer.school.classes.classes import read_class, read_trainees
from trainer.school.classes.groups import read_groups
from trainer.school.coursework.exams import Exam, exams_where, read_exams
from trainer.school.coursework.results import passed_outright
from trainer.school.qualifications.completions import END_OF_TIME, Completion, read_completions
from trainer.school.qualifications.definitions import (
    Definition,
    Holders,
    Qualification,
    Way,
    held_in,
    kept_by,
    read_qualifications,
)
from trainer.school.storage.database import Database, among
from trainer.school.storage.tables.classes import departures, enrolments, listings
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.manual import signatures, wordings
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.qualifications import (
    entries,
    qualifications,
    qualifying_exams,
    qualifying_pages,
)
from trainer.school.storage.tables.qualifying import renewals

NOTICE = timedelta(days=30)
BETWEEN_TRIES = timedelta(days=1)


class PassStatus(StrEnum):
    """Where a person's pass stands, the most pressing first."""

    LAPSED = "Lapsed"
    DUE = "Due"
    NO_PASS = "No pass yet"
    CURRENT = "Current"


@dataclass(frozen=True)
class PassStanding:
    """One person on one qualification. A later fail ends a pass: the latest result counts."""

    qualification: Qualification
    person: Person
    status: PassStatus
    history: tuple[Completion, ...]  # earliest first, with the entries that were corrected
    passed_at: datetime | None
    lapses_at: datetime | None
    is_required: bool  # of a class or group of theirs, and there is a way to earn it by now
    recheck_opens_at: datetime | None  # none where no exam here renews it for them
    left_at: datetime | None = None  # when the reader stopped teaching them

    @property
    def is_on_an_exam(self) -> bool:
        """Say whether it is on an exam that stands in for a qualification."""
        return self.qualification.id < 0

    @property
    def completions(self) -> list[Completion]:
        return [each for each in self.history if each.counts]

    @property
    def latest(self) -> Completion | None:
        """Their latest pass or fail."""
        return next((each for each in reversed(self.completions) if each.passed is not None), None)

    @property
    def hours(self) -> Decimal:
        """The attested hours toward their next pass."""
        total = Decimal()
        for each in self.completions:
            if each.way is Way.HOURS and each.hours:
                total = Decimal() if each.passed else total + each.hours
        return total

    @property
    def has_failed_since(self) -> bool:
        return bool(self.passed_at and self.latest and not self.latest.passed)

    @property
    def holds_a_pass(self) -> bool:
        return self.status in (PassStatus.CURRENT, PassStatus.DUE)

    @property
    def has_run_out(self) -> bool:
        """Say whether their latest result is a pass whose time is up."""
        return self.status is PassStatus.LAPSED and not self.has_failed_since

    @property
    def is_wanted(self) -> bool:
        """Say whether they must renew it."""
        return self.is_required and self.status in (PassStatus.DUE, PassStatus.LAPSED)

    def may_sign(self, now: datetime) -> bool:
        """Say whether it asks them to sign a page of the manual now."""
        if not (self.is_required and self.qualification.definition.page_ids):
            return False
        if self.status is PassStatus.DUE and self.passed_at and self.lapses_at:
            return _renewable_from(self.passed_at, self.lapses_at) <= now
        return not self.holds_a_pass

    def may_recheck(self, now: datetime) -> bool:
        return self.recheck_opens_at is not None and self.recheck_opens_at <= now


def standings(
    db: Database,
    actor: Person,
    zone: tzinfo,
    class_id: int | None = None,
    group: str | None = None,
    *,
    retired: bool = False,
) -> list[PassStanding]:
    """List where an instructor's trainees stand today, or a class's, the most pressing first.

    A person is listed on each qualification that they must hold or have a result toward. Those who
    have left owe nothing, and are listed with the results that they had by then.
    """
    require_instructor(actor)
    with db.reading() as sql:
        listed = [q for q in read_qualifications(sql, kept_by(actor)) if retired or not q.retired]
        trainees = read_people(sql, actor, class_id, group)
        left = {} if class_id and group else _leavers(sql, actor, class_id)
        return read_standings(sql, listed, trainees, db.now(), zone, left=left)


def all_results(
    db: Database, actor: Person, zone: tzinfo, class_id: int | None = None
) -> list[PassStanding]:
    """List standings for export: retired ones too, and on exams that earn no qualification."""
    require_instructor(actor)
    with db.reading() as sql:
        trainees, left = read_people(sql, actor, class_id), _leavers(sql, actor, class_id)
        return _all_results(sql, actor, trainees, left, db.now(), zone)


def leavers_of(
    db: Database, actor: Person, zone: tzinfo, class_id: int | None = None
) -> list[Person]:
    """List by name those who left an instructor's classes, or one of them, with any result."""
    require_instructor(actor)
    with db.reading() as sql:
        found = _all_results(sql, actor, [], _leavers(sql, actor, class_id), db.now(), zone)
    return sorted({each.person for each in found}, key=lambda p: (as_username(p.name), p.id))


def _all_results(
    sql: Connection,
    actor: Person,
    trainees: Sequence[Person],
    left: Mapping[Person, datetime],
    now: datetime,
    zone: tzinfo,
) -> list[PassStanding]:
    if not (trainees or left):
        return []
    listed = read_qualifications(sql, kept_by(actor))
    listed += _stand_ins(listed, exams_where(sql, exams.c.class_id.in_(taught_by(actor))))
    found = read_standings(sql, listed, trainees, now, zone, left=left)
    return [each for each in found if each.history or not each.is_on_an_exam]


def class_standings(
    db: Database, actor: Person, class_id: int, zone: tzinfo, only: int | None = None
) -> list[PassStanding]:
    """List a class's standings on what it must hold. An archived class's are as they were then."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return _of_class(sql, class_id, _held_by(sql, class_id), only, db.now(), zone)


def class_passes(
    db: Database, actor: Person, class_id: int, zone: tzinfo, only: int | None = None
) -> list[PassStanding]:
    """List a class's standings on what it must hold, and on each of its other exams."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        listed = _held_by(sql, class_id)
        listed += _stand_ins(listed, read_exams(sql, class_id))
        return _of_class(sql, class_id, listed, only, db.now(), zone)


def passes_to_watch(db: Database, actor: Person, class_id: int, zone: tzinfo) -> list[PassStanding]:
    """List `class_passes`, less those on other exams that are unsat or were passed outright."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        listed, set_exams = _held_by(sql, class_id), read_exams(sql, class_id)
        others = _stand_ins(listed, set_exams)
        listed += [replace(e, definition=replace(e.definition, holders=())) for e in others]
        renewed = set(sql.scalars(select(renewals.c.first_exam_id)))
        alone = {-each.id for each in others} - renewed
        in_doubt = ~passed_outright(exam for exam in set_exams if exam.id in alone)
        return _of_class(sql, class_id, listed, None, db.now(), zone, in_doubt)


def _stand_ins(listed: Sequence[Qualification], set_exams: Iterable[Exam]) -> list[Qualification]:
    """Make of each exam that earns none of these one that never lapses, with its id negated."""
    named = {exam_id for each in listed for exam_id in each.definition.exam_ids}
    found = []
    for exam in set_exams:
        if not exam.renews and exam.id not in named:
            alone = Definition(exam.terms.title, (Holders(exam.class_id),), exam_ids=(exam.id,))
            found.append(Qualification(-exam.id, alone, False, alone.name))
    return found


def _held_by(sql: Connection, class_id: int) -> list[Qualification]:
    return read_qualifications(sql, held_in([class_id]))


def _of_class(
    sql: Connection,
    class_id: int,
    listed: Sequence[Qualification],
    only: int | None,
    now: datetime,
    zone: tzinfo,
    *only_sat: ColumnElement[bool],
) -> list[PassStanding]:
    klass, trainees = read_class(sql, class_id), read_trainees(sql, class_id, only)
    until = klass.as_of(END_OF_TIME)
    return read_standings(sql, listed, trainees, klass.as_of(now), zone, until, only_sat=only_sat)


def standings_of(db: Database, actor: Person, person_id: int, zone: tzinfo) -> list[PassStanding]:
    """List one person's standings, retired qualifications too, for them or their instructor.

    A leaver's include exams that earn no qualification, which no class page shows any longer.
    """
    with db.reading() as sql:
        require_no_open_exam(sql, actor, db.now())
        if actor.id == person_id:
            return read_own_standings(sql, actor, db.now(), zone)
        left = _leavers(sql, actor, only=person_id)
        if as_they_left := _all_results(sql, actor, [], left, db.now(), zone):
            return as_they_left
        require_instructs(sql, actor, person_id)
        listed = read_qualifications(sql, kept_by(actor))
        return read_standings(sql, listed, read_people(sql, actor, only=person_id), db.now(), zone)


def lapsed_results(listed: Iterable[PassStanding]) -> list[Completion]:
    """Pick the results that read Lapsed: each is someone's latest, and its time is up."""
    return [each.latest for each in listed if each.latest and each.has_run_out]


def people_of(
    db: Database,
    actor: Person,
    class_id: int | None = None,
    group: str | None = None,
    only: int | None = None,
) -> list[Person]:
    """List an instructor's trainees, or those of one class or group, or `only` one of them."""
    require_instructor(actor)
    with db.reading() as sql:
        return read_people(sql, actor, class_id, group, only)


def read_people(
    sql: Connection,
    actor: Person,
    class_id: int | None = None,
    group: str | None = None,
    only: int | None = None,
) -> list[Person]:
    """List an instructor's trainees by name, each once, as their newest class lists them."""
    taught = taught_by(actor)
    if class_id:
        require_teaches(sql, actor, class_id)
    if only:
        theirs = select(enrolments.c.class_id).filter_by(person_id=only)
        taught = theirs.where(enrolments.c.class_id.in_(taught))
    class_ids = [class_id] if class_id else sorted(sql.scalars(taught))
    found = {p.id: p for each in class_ids for p in read_trainees(sql, each, only)}
    if class_id and group:
        groups = read_groups(sql, class_id)
        return [p for p in found.values() if folded(groups.get(p.id, "")) == folded(group)]
    return sorted(found.values(), key=lambda person: as_username(person.name))


def _leavers(
    sql: Connection, actor: Person, class_id: int | None = None, only: int | None = None
) -> dict[Person, datetime]:
    """Find whom an instructor no longer teaches, and since when, as their class listed them."""
    listed = (listings.c.class_id == departures.c.class_id) & (listings.c.person_id == people.c.id)
    then = (listings.c.name.label("name_then"), departures.c.student_id.label("id_then"))
    gone = (
        select(people, departures.c.left_at, *then)
        .join_from(people, departures)
        .outerjoin(listings, listed)
        .where(departures.c.class_id.in_(taught_by(actor)))
        .where(people.c.id.not_in(trainees_taught_by(actor)))
        .order_by(departures.c.left_at, departures.c.class_id)
    )
    if class_id:
        gone = gone.where(departures.c.class_id == class_id)
    if only is not None:
        gone = gone.where(people.c.id == only)
    return {
        replace(person_from(r), name=r.name_then or r.name, student_id=r.id_then): r.left_at
        for r in {row.id: row for row in sql.execute(gone)}.values()
    }


def read_own_standings(
    sql: Connection, actor: Person, now: datetime, zone: tzinfo
) -> list[PassStanding]:
    """Read a trainee's standings, except those that would show a paused class's marks."""
    if not (ids := sql.scalars(_own_qualifications(), {"person": actor.id}).all()):
        return []
    listed = read_qualifications(sql, among(qualifications.c.id, ids))
    return read_standings(sql, listed, [actor], now, zone)


@cache
def _own_qualifications() -> Select[int]:
    """Select the ids of a person's qualifications. Building it costs more than running it."""
    person = bindparam("person", type_=Integer)
    its_id, paused = qualifications.c.id, paused_for(person)
    joined = select(enrolments.c.class_id).filter_by(person_id=person)
    left = select(departures.c.class_id).filter_by(person_id=person)
    pages = select(wordings.c.page_id).join(signatures).where(signatures.c.person_id == person)
    signed = select(qualifying_pages.c.qualification_id).where(
        qualifying_pages.c.page_id.in_(pages)
    )
    entered = select(entries.c.qualification_id).filter_by(person_id=person)
    named = (
        select(qualifying_exams.c.qualification_id)
        .select_from(qualifying_exams)
        .join_from(qualifying_exams, exams)
    )
    sat = named.where(exams.c.id.in_(select(sittings.c.exam_id).filter_by(person_id=person)))
    return select(its_id).where(
        or_(
            held_in(joined),
            its_id.in_(signed) & held_in(left),
            its_id.in_(entered),
            its_id.in_(sat),
        ),
        ~held_in(paused),
        its_id.not_in(entered.where(entries.c.class_id.in_(paused))),
        its_id.not_in(named.where(exams.c.class_id.in_(paused))),
    )


def read_standings(
    sql: Connection,
    listed: Sequence[Qualification],
    trainees: Sequence[Person],
    now: datetime,
    zone: tzinfo,
    until: datetime = END_OF_TIME,
    left: Mapping[Person, datetime] | None = None,
    only_sat: Sequence[ColumnElement[bool]] = (),
) -> list[PassStanding]:
    """Work out each standing, in as many queries for 2,000 people as for one.

    Those who `left` are added to the trainees, with nothing that they began after that moment.
    """
    left_at = {person.id: moment for person, moment in (left or {}).items()}
    everyone = {person.id: person for person in (*trainees, *(left or ()))}
    ids = list(everyone)
    results = read_completions(sql, listed, ids, now, until, only_sat)
    with_results = defaultdict[int, set[int]](set)
    for qualification_id, person_id in results:
        with_results[qualification_id].add(person_id)
    members = _members(sql, [person.id for person in trainees])
    named = among(exams.c.id, {exam_id for each in listed for exam_id in each.definition.exam_ids})
    opened = {exam.id for exam in exams_where(sql, named) if exam.has_opened(now)}
    found = []
    for each in listed:
        definition = each.definition
        has_exam = not opened.isdisjoint(definition.exam_ids)
        can_be_earned = not each.retired and (has_exam or definition.ways != [Way.EXAM])
        holders = set[int]().union(
            *(members[h.class_id, folded(h.group or "")] for h in definition.holders)
        )
        for who in holders | with_results[each.id]:
            history = _in_order(results.get((each.id, who), []), zone)
            if gone_at := left_at.get(who):
                history = [result for result in history if result.started_at <= gone_at]
            is_required = can_be_earned and who in holders
            if history or is_required:
                facts = (is_required, is_required and has_exam)
                standing = _standing(each, everyone[who], history, now, zone, *facts)
                found.append(replace(standing, left_at=gone_at) if gone_at else standing)
    place = {person_id: number for number, person_id in enumerate(ids)}
    urgency = {status: number for number, status in enumerate(PassStatus)}
    return sorted(
        found, key=lambda s: (urgency[s.status], s.lapses_at or END_OF_TIME, place[s.person.id])
    )


def _renewable_from(passed_at: datetime, lapses_at: datetime) -> datetime:
    """Find when a pass may be renewed. One for a month is due from its first day, so it waits."""
    return lapses_at - min(NOTICE, (lapses_at - passed_at) / 2)


def _members(sql: Connection, person_ids: Sequence[int]) -> dict[tuple[int, str], set[int]]:
    """Find who is in each class and group. The empty name is the whole class."""
    members = defaultdict[tuple[int, str], set[int]](set)
    theirs = select(enrolments).where(among(enrolments.c.person_id, person_ids))
    for row in sql.execute(theirs):
        for group in ("", folded(row.group_name or "")):
            members[row.class_id, group].add(row.person_id)
    return members


def _in_order(history: Sequence[Completion], zone: tzinfo) -> Sequence[Completion]:
    """Order each day's results. With no time given, a fail and a pass are test and retest."""

    def place(each: Completion) -> tuple[date, int]:
        is_fixed = each.is_timed or each.way is Way.HOURS
        return day_of(each.done_at, zone), 0 if is_fixed else 1 if each.passed else -1

    return sorted(history, key=place) if any(each.passed is False for each in history) else history


def _standing(
    qualification: Qualification,
    person: Person,
    history: Sequence[Completion],
    now: datetime,
    zone: tzinfo,
    is_required: bool,
    has_recheck: bool,
) -> PassStanding:
    results = [each for each in history if each.counts and each.passed is not None]
    status, passed_at, lapses_at, opens_at = PassStatus.NO_PASS, None, None, None
    if passes := [place for place, each in enumerate(results) if each.passed]:
        passed_at, *fails = (each.done_at for each in results[passes[-1] :])
        ends = list(fails)
        if months := qualification.definition.months:
            ends.append(months_after(passed_at.astimezone(zone), months).astimezone(UTC))
        status, lapses_at = PassStatus.CURRENT, min(ends, default=None)
        if lapses_at and (fails or lapses_at <= now):
            status = PassStatus.LAPSED
        elif lapses_at and lapses_at - now <= NOTICE:
            status = PassStatus.DUE
        if has_recheck and fails:
            opens_at = fails[-1] + BETWEEN_TRIES
        elif has_recheck and lapses_at:
            opens_at = _renewable_from(passed_at, lapses_at)
    dates = (passed_at, lapses_at)
    return PassStanding(
        qualification, person, status, tuple(history), *dates, is_required, opens_at
    )
