"""Importing past results: matched by ID, all of them or none, and none of them twice."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from itertools import chain

from sqlalchemy import Connection

from trainer.dates import day_of, with_year
from trainer.errors import PlainError, UnreadableError
from trainer.school.access.names import as_username, folded, student_key
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_instructor
from trainer.school.accounts.members import set_license_number
from trainer.school.accounts.roster.entries import RosterError, id_in
from trainer.school.accounts.roster.reading import RowStatus
from trainer.school.qualifications.completions import Completion, read_completions
from trainer.school.qualifications.dealers import read_people
from trainer.school.qualifications.definitions import (
    Qualification,
    Way,
    kept_by,
    read_qualifications,
    require_keeps,
)
from trainer.school.qualifications.entering import Entry, Result, add_entries, checked_result
from trainer.school.qualifications.past.last_of_day import LastOfDay, came_last
from trainer.school.qualifications.past.reading import PastResult, ResultLine
from trainer.school.qualifications.same_day import TestDay, UnknownOrderError, mixed_days
from trainer.school.storage.database import Database
from trainer.school.storage.locks import advisory_lock

_CORRECTED = "it was entered before, and has been corrected since."


@dataclass(frozen=True)
class NewResult:
    row: int
    person: Person
    qualification: Qualification
    result: Result
    named: str  # whom the row names, if anybody

    @property
    def test_day(self) -> TestDay | None:
        if self.result.way is Way.HOURS or not self.result.day:
            return None
        return self.qualification.id, self.person.id, self.result.day

    @property
    def names_another(self) -> bool:
        """Say whether the row's name is not that of its ID's holder, in any order of words."""
        said, known = (set(as_username(n).split(".")) for n in (self.named, self.person.name))
        return bool(self.named) and not (said <= known or known <= said)


@dataclass(frozen=True)
class Preview:
    """What an import would add, and every line that it would not, with the cause."""

    results: list[NewResult]
    license_numbers: dict[int, str]  # by person, for those who have none yet
    left_out: list[ResultLine]
    at_fault: list[ResultLine]
    has_mixed_days: bool = False


def preview(
    db: Database,
    actor: Person,
    lines: Sequence[ResultLine],
    usual: int | None,
    zone: tzinfo,
    last: LastOfDay | None = None,
) -> Preview:
    """Match lines to the school's records. `usual` is the qualification of rows that name none."""
    zone = _zone_of(lines) or zone
    with db.reading() as sql:
        return _Matcher(sql, actor, usual, db.now(), zone).preview(lines, last)


def import_results(
    db: Database,
    actor: Person,
    lines: Sequence[ResultLine],
    usual: int | None,
    zone: tzinfo,
    last: LastOfDay | None = None,
) -> Preview:
    """Store what the preview shows, or nothing if any line is at fault."""
    zone = _zone_of(lines) or zone
    with db.writing() as sql:
        advisory_lock(sql)
        found = _Matcher(sql, actor, usual, db.now(), zone).preview(lines, last)
        if found.at_fault:
            raise RosterError([f"Row {line.row}: {line.why}" for line in found.at_fault])
        new = [Entry(each.qualification.id, each.person.id, each.result) for each in found.results]
        add_entries(sql, actor, new, db.now(), zone)
        for person_id, number in found.license_numbers.items():
            set_license_number(sql, person_id, number)
        return found


def _zone_of(lines: Sequence[ResultLine]) -> tzinfo | None:
    """Give the time zone of the sheet's dates, if it names one."""
    return next((line.past.zone for line in lines if line.past), None)


class _Matcher:
    """An instructor's trainees and qualifications, and the results that they have already."""

    def __init__(
        self, sql: Connection, actor: Person, usual: int | None, now: datetime, zone: tzinfo
    ) -> None:
        require_instructor(actor)
        self.now, self.zone = now, zone
        self.usual = require_keeps(sql, actor, usual) if usual else None
        trainees, kept = read_people(sql, actor), read_qualifications(sql, kept_by(actor))
        self.by_id = defaultdict[str | None, list[Person]](list)
        for person in trainees:
            self.by_id[student_key(_plain_id(person))].append(person)
        self.by_name = defaultdict[str, list[Qualification]](list)
        for each in kept:
            for name in {folded(each.name), folded(each.label)}:
                self.by_name[name].append(each)
        self.on_record = read_completions(sql, kept, [person.id for person in trainees], now)
        self.first_rows: dict[tuple[int, int, Result], int] = {}
        self.license_numbers: dict[int, str] = {}
        self.listed = defaultdict[TestDay, dict[int, bool]](dict)  # each row's result, new or not

    def preview(self, lines: Sequence[ResultLine], last: LastOfDay | None) -> Preview:
        found = Preview([], self.license_numbers, [], [])
        for line in lines:
            if not line.past:
                is_bad = line.verdict is RowStatus.AT_FAULT
                (found.at_fault if is_bad else found.left_out).append(line)
                continue
            try:
                new = self._match(line.row, line.past)
                on_record = self._why_on_record(new)
                if not (why := self._why_a_repeat(new) or on_record):
                    new.qualification.require_in_use()
            except PlainError as fault:
                found.at_fault.append(line.judged(RowStatus.AT_FAULT, str(fault)))
                continue
            if new.test_day and on_record != _CORRECTED:
                self.listed[new.test_day][new.row] = new.result.passed
            if why:
                found.left_out.append(line.judged(RowStatus.LEFT_OUT, why))
            else:
                found.results.append(new)
        return self._ordered(found, {line.row: line for line in lines}, last)

    def _ordered(
        self, found: Preview, lines: dict[int, ResultLine], last: LastOfDay | None
    ) -> Preview:
        """Say which test came last on each day with a pass and a fail, or fault all its rows."""
        tests = {n.row: (n.test_day, n.result.passed) for n in found.results if n.test_day}
        mixed = mixed_days(chain(*self.on_record.values()), tests.values(), self.zone)
        rows = {row for row, (day, _) in tests.items() if day in mixed}
        results, at_fault = [], list(found.at_fault)
        for new in found.results:
            if new.row not in rows:
                results.append(new)
                continue
            try:
                is_last = came_last(new.row, self.listed[tests[new.row][0]], rows, last)
                results.append(replace(new, result=replace(new.result, came_last=is_last)))
            except UnknownOrderError as fault:
                at_fault.append(lines[new.row].judged(RowStatus.AT_FAULT, str(fault)))
        at_fault.sort(key=lambda line: line.row)
        return replace(found, results=results, at_fault=at_fault, has_mixed_days=bool(rows))

    def _match(self, row: int, past: PastResult) -> NewResult:
        person, qualification = self._person(past.student_id), self._qualification(past)
        result = past.result
        if result.day and result.day > day_of(self.now, self.zone):
            raise UnreadableError(f"{with_year(result.day)} is in the future.")
        if _is_hours_alone(past, qualification):
            result = replace(result, way=Way.HOURS)
        elif past.passed is None and past.has_result_column:
            raise UnreadableError("the result is missing. Write Pass or Fail.")
        checked_result(qualification, result, self.now, self.zone)
        if number := past.license_number:
            known = person.license_number or self.license_numbers.setdefault(person.id, number)
            if student_key(id_in(known)) != student_key(number):
                raise UnreadableError(f"{person.name}'s license number is {known}, not {number}.")
        return NewResult(row, person, qualification, result, past.name)

    def _person(self, written: str) -> Person:
        alike = self.by_id.get(student_key(written), [])
        same = [person for person in alike if folded(_plain_id(person)) == folded(written)]
        if len(same) == 1:
            return same[0]
        if same:
            names = " and ".join(person.name for person in same)
            raise UnreadableError(f"{names} share the ID {written}. Give each their own.")
        if not alike:
            raise UnreadableError(f"nobody in your classes has the ID {written}.")
        theirs = f"{alike[0].name}'s is {alike[0].student_id}"
        if len(written) < len(_plain_id(alike[0])):
            advice = "Format the column as text, and put them back."
            raise UnreadableError(
                f"the ID {written} has lost its leading zeros: {theirs}. {advice}"
            )
        raise UnreadableError(f"the ID {written} has too many leading zeros: {theirs}.")

    def _qualification(self, past: PastResult) -> Qualification:
        if not past.qualification:
            if not self.usual:
                raise UnreadableError("it names no qualification.")
            return self.usual
        named = self.by_name.get(folded(past.qualification), [])
        if len(named) > 1:
            labels = " or ".join(f"“{each.label}”" for each in named)
            raise UnreadableError(f"“{past.qualification[:40]}” could be {labels}.")
        if not named:
            raise UnreadableError(f"you have no qualification called “{past.qualification[:40]}”.")
        return named[0]

    def _why_a_repeat(self, new: NewResult) -> str:
        whose = (new.qualification.id, new.person.id)
        if (first := self.first_rows.setdefault((*whose, new.result), new.row)) != new.row:
            return f"it repeats row {first}."
        return ""

    def _why_on_record(self, new: NewResult) -> str:
        that_day = [
            each
            for each in self.on_record.get((new.qualification.id, new.person.id), [])
            if day_of(each.done_at, self.zone) == new.result.day and _is_like(each, new.result)
        ]
        same = [each for each in that_day if _details(each) == _details(new.result)]
        if any(each.counts for each in same):
            return "it is on record already."
        if same:
            return _CORRECTED
        if any(each.counts for each in that_day):
            return "that day's result is on record with other details. Correct it there."
        return ""


def _is_hours_alone(past: PastResult, qualification: Qualification) -> bool:
    """Say whether a row only adds to the hours, as a passed day of a longer course does."""
    if past.is_hours is not None:
        return past.is_hours
    hours, needed = past.result.hours, qualification.definition.hours
    if not (hours and needed) or past.passed is False or (past.passed and hours >= needed):
        return False
    if past.passed and qualification.definition.ways != [Way.HOURS]:
        raise UnreadableError(
            f"it could be a whole pass, or {hours} of the {needed} hours. Clear its hours for a"
            " pass, or its result for hours."
        )
    return True


def _plain_id(person: Person) -> str:
    """Give an ID without the sign that the first release kept in one such as #00410."""
    return (person.student_id or "").removeprefix("#")


def _is_like(stored: Completion, result: Result) -> bool:
    if Way.HOURS in (stored.way, result.way):
        is_that_pass = stored.way is Way.HOURS and stored.hours == result.hours and result.passed
        return stored.way is result.way or bool(is_that_pass and stored.passed)
    return stored.passed == result.passed


def _details(each: Completion | Result) -> tuple[object, ...]:
    return (each.score, each.hours, each.examiner, each.examiner_title, each.note)
