"""Entering results and hours, and correcting them. No entry is ever rewritten."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from decimal import Decimal
from itertools import chain
from typing import Any

from sqlalchemy import Connection, Row, insert, select

from trainer.dates import day_of, with_year
from trainer.errors import RefusedError
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import require_instructor, require_instructs, taught_by
from trainer.school.classes.checks import checked_note, within
from trainer.school.qualifications.completions import read_completions
from trainer.school.qualifications.definitions import (
    Qualification,
    Way,
    hundredths_of,
    kept_by,
    optional_name,
    read_qualifications,
    require_keeps,
)
from trainer.school.qualifications.same_day import (
    TestDay,
    UnknownOrderError,
    counts_at,
    mixed_days,
    moment_in_day,
    tests_by_day,
)
from trainer.school.qualifications.scorecards import Score, card_text
from trainer.school.storage.database import Database, among
from trainer.school.storage.locks import advisory_lock
from trainer.school.storage.tables.classes import enrolments
from trainer.school.storage.tables.qualifications import entries

EARLIEST = date(1970, 1, 2)

_A_DOUBLE_CLICK = timedelta(seconds=30)
_SAID = ("way", "passed", "score", "hundredths", "card", "examiner", "examiner_title", "note")


@dataclass(frozen=True)
class Result:
    """What an instructor says happened: on paper, at a table, or in hours of instruction."""

    way: Way = Way.PAPER
    day: date | None = None  # none for this moment
    passed: bool = True  # hours neither pass nor fail
    score: int | None = None
    hours: Decimal | None = None
    examiner: str = ""
    examiner_title: str = ""
    note: str = ""
    card: Score | None = None
    came_last: bool | None = None  # of its day's tests, which is needed where they disagree


@dataclass(frozen=True)
class Entry:
    qualification_id: int
    person_id: int
    result: Result


def enter(db: Database, actor: Person, new: Sequence[Entry], zone: tzinfo) -> int:
    """Enter results, all or none, and say how many were new.

    One that repeats a dated entry, or one made a moment ago, is kept once. Any qualification takes
    a result on paper, since that is how a past pass is entered. A dated test must say whether it
    came last, if its day would hold both a pass and a fail.
    """
    with db.writing() as sql:
        return add_entries(sql, actor, new, db.now(), zone)


def correct(
    db: Database, actor: Person, entry_id: int, result: Result | None, reason: str, zone: tzinfo
) -> None:
    """Replace an entry with another, or with no result strike it out. Both stay on record."""
    with db.writing() as sql:
        advisory_lock(sql)
        if not (old := sql.execute(select(entries).filter_by(id=entry_id)).first()):
            raise NotAllowedError("That is not one of your qualifications.")
        qualification = require_keeps(sql, actor, old.qualification_id)
        require_instructs(sql, actor, old.person_id)
        if not (reason := checked_note(reason)):
            raise RefusedError("Give the reason for the correction. It is kept with the entry.")
        if sql.scalar(select(entries.c.id).filter_by(replaces=entry_id)):
            raise RefusedError("That entry has been corrected already. Correct the newer one.")
        row, now = {name: cell for name, cell in old._asdict().items() if name != "id"}, db.now()
        if result:
            row |= checked_result(qualification, result, now, zone, Way(old.way))
            if result.day in (None, day_of(old.done_at, zone)):
                row["done_at"] = old.done_at
            is_timed = old.came_last is None and row["done_at"] == old.done_at
            row |= _unordered(row, zone)
            if result.way is not Way.HOURS and not is_timed:
                row["came_last"] = result.came_last
                _settle_order(sql, [qualification], [row], now, zone, but=entry_id)
            if not result.card and all(row[k] == getattr(old, k) for k in _SAID[:3]):
                row["card"] = old.card
        row |= {"entered_by": actor.name, "entered_at": now, "is_void": not result}
        sql.execute(insert(entries), row | {"replaces": entry_id, "reason": reason})


def add_entries(
    sql: Connection, actor: Person, new: Sequence[Entry], now: datetime, zone: tzinfo
) -> int:
    require_instructor(actor)
    advisory_lock(sql)
    kept = {each.id: each for each in read_qualifications(sql, kept_by(actor))}
    ids = {each.person_id for each in new}
    taught = (enrolments.c.class_id.in_(taught_by(actor)), among(enrolments.c.person_id, ids))
    their_classes = dict[int, list[int]]()
    for place in sql.execute(select(enrolments).where(*taught).order_by(enrolments.c.class_id)):
        their_classes.setdefault(place.person_id, []).append(place.class_id)
    stored = sql.execute(select(entries).where(among(entries.c.person_id, ids))).all()
    dated, just_now = _repeats(stored, now, zone)
    rows, untimed = [], []
    for each in new:
        if not (qualification := kept.get(each.qualification_id)):
            raise NotAllowedError("That is not one of your qualifications.")
        if not (theirs := their_classes.get(each.person_id)):
            raise NotAllowedError("Those records are not yours to see.")
        qualification.require_in_use()
        holding = {holders.class_id for holders in qualification.definition.holders}
        row = checked_result(qualification, each.result, now, zone)
        row |= {"qualification_id": qualification.id, "person_id": each.person_id}
        if (key := _key(row, zone)) not in (dated if each.result.day else just_now):
            dated.add(key)
            row |= {"entered_by": actor.name, "entered_at": now, "reason": "", "is_void": False}
            row |= {"class_id": max(holding.intersection(theirs) or theirs)}
            row |= _unordered(row, zone)
            rows.append(row)
            if each.result.day and each.result.way is not Way.HOURS:
                row["came_last"] = each.result.came_last
                untimed.append(row)
    if untimed:
        tested = [kept[its_id] for its_id in {row["qualification_id"] for row in untimed}]
        _settle_order(sql, tested, untimed, now, zone)
    if rows:
        sql.execute(insert(entries), rows)
    return len(rows)


def checked_result(
    qualification: Qualification, result: Result, now: datetime, zone: tzinfo, was: Way = Way.PAPER
) -> dict[str, Any]:
    """Refuse a result that cannot be entered, or return the cells that store it."""
    if result.way in (Way.EXAM, Way.PAGE):
        raise RefusedError("Exams and signed pages count by themselves. Enter it as on paper.")
    if result.way not in (Way.PAPER, was, *qualification.definition.ways):
        way = "attested hours" if result.way is Way.HOURS else "a scorecard"
        raise RefusedError(f"“{qualification.name}” is not earned by {way}.")
    if result.way is Way.HOURS and result.hours is None:
        raise RefusedError("Give the number of hours.")
    today = day_of(now, zone)
    if not EARLIEST <= (day := result.day or today) <= today:
        raise RefusedError(f"The date must be from {with_year(EARLIEST)} to today.")
    return {
        "way": result.way.value,
        # At noon, it is the same day for a reader in a nearby time zone.
        "done_at": now if day == today else datetime.combine(day, time(12), zone),
        "passed": None if result.way is Way.HOURS else result.passed,
        "score": None if result.score is None else within(result.score, 0, 100, "A score"),
        "hundredths": hundredths_of(result.hours),
        "card": result.card and card_text(result.card),
        "examiner": optional_name(result.examiner, "name for the examiner"),
        "examiner_title": optional_name(result.examiner_title, "title for the examiner"),
        "note": checked_note(result.note),
    }


def _unordered(row: dict[str, Any], zone: tzinfo) -> dict[str, Any]:
    """Give the cells that place hours, or a test whose time is known."""
    moment = moment_in_day(row["done_at"], Way(row["way"]), None, None, zone)
    return {"came_last": None, "counts_at": moment}


def _settle_order(
    sql: Connection,
    listed: Sequence[Qualification],
    rows: Sequence[dict[str, Any]],
    now: datetime,
    zone: tzinfo,
    but: int = 0,
) -> None:
    """Place dated tests in their days. Where a day has a pass and a fail, demand `came_last`."""
    theirs = read_completions(sql, listed, {row["person_id"] for row in rows}, now).values()
    on_record = [each for each in chain(*theirs) if each.entry_id != but]
    known = defaultdict[TestDay, list[datetime]](list)
    for day, each in tests_by_day(on_record, zone):
        known[day].append(counts_at(each, zone))
    tests = [(_day(row, zone), row) for row in rows]
    mixed = mixed_days(on_record, ((day, row["passed"]) for day, row in tests), zone)
    for day, row in tests:
        if day not in mixed:
            # A fail may yet turn up on that day, as when a mark is overridden. It then counts.
            row["came_last"] = not row["passed"]
        elif row["came_last"] is None:
            other = "fail" if row["passed"] else "pass"
            raise UnknownOrderError(f"That day also has a {other}. Say whether this one came last.")
        moment = moment_in_day(row["done_at"], Way(row["way"]), row["came_last"], now, zone)
        # An earlier fail precedes only the last test, so striking that out promotes no pass.
        is_first = row["passed"] and not row["came_last"]
        row["counts_at"] = moment if is_first else max([moment, *known[day]])


def _day(row: dict[str, Any], zone: tzinfo) -> TestDay:
    return row["qualification_id"], row["person_id"], day_of(row["done_at"], zone)


def _key(row: dict[str, Any], zone: tzinfo) -> tuple[object, ...]:
    return (*_day(row, zone), *(row[name] for name in _SAID))


def _repeats(
    stored: Sequence[Row[*tuple[Any, ...]]], now: datetime, zone: tzinfo
) -> tuple[set[tuple[object, ...]], set[tuple[object, ...]]]:
    """Find what a dated entry would repeat, and what a second click would."""
    replaced = {row.replaces for row in stored}
    standing = [row for row in stored if not row.is_void and row.id not in replaced]
    latest = {row.person_id: row for row in sorted(standing, key=lambda row: row.id)}
    recent = (row for row in latest.values() if row.entered_at > now - _A_DOUBLE_CLICK)
    return {_key(r._asdict(), zone) for r in standing}, {_key(r._asdict(), zone) for r in recent}
