"""A row for each completion, in the columns that learning management systems import."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo

from trainer.dates import day_of
from trainer.reports.sheets import Cell, Sheet
from trainer.school.access.names import as_username
from trainer.school.access.people import Person
from trainer.school.qualifications.completions import Completion
from trainer.school.qualifications.definitions import Way
from trainer.school.qualifications.passes import PassStanding, end_of_pass
from trainer.school.qualifications.statuses import all_results
from trainer.school.storage.database import Database

EARNED_BY = {
    Way.EXAM: "Exam",
    Way.SCORECARD: "Table test",
    Way.PAGE: "Signed page",
    Way.HOURS: "Hours",
    Way.PAPER: "On paper",
}
_STATUS = {True: "Completed", False: "Failed", None: "In progress"}
_COLUMNS = {
    "Employee ID": 12,
    "Name": 26,
    "Username": 20,
    "License number": 16,
    "Course ID": 14,
    "Course title": 26,
    "Topic": 14,
    "Status": 12,
    "Start date": 12,
    "Completion date": 12,
    "Time zone": 20,
    "Score": 8,
    "Pass mark": 8,
    "Attested hours": 9,
    "Valid until": 12,
    "Earned by": 12,
    "Examiner": 22,
    "Examiner's title": 18,
    "Note": 30,
    "Entered by": 22,
    "Entered at": 18,
}


def completion_sheet(
    db: Database, actor: Person, zone: tzinfo, class_id: int | None = None
) -> Sheet:
    """List the completions of an instructor's trainees, or of one class, by name and date."""
    listed = all_results(db, actor, zone, class_id)
    listed.sort(key=lambda s: (as_username(s.person.name), s.person.id, s.qualification.id))
    return Sheet("Completions", list(_COLUMNS.items()), _rows(listed, zone))


def _rows(listed: Sequence[PassStanding], zone: tzinfo) -> Iterator[list[Cell]]:
    for standing in listed:
        results = standing.completions
        for place, each in enumerate(results):
            until = end_of_pass(results[place:], zone) if each.passed else None
            yield _row(standing, each, until, zone)


def _row(
    standing: PassStanding, each: Completion, until: datetime | None, zone: tzinfo
) -> list[Cell]:
    person, qualification = standing.person, standing.qualification
    course = (
        f"CDT-EXAM-{-qualification.id}" if standing.is_on_an_exam else f"CDT-{qualification.id}"
    )
    return [
        *(person.student_id, person.name, person.username, person.license_number),
        *(course, qualification.label, qualification.definition.topic),
        _STATUS[each.passed],
        *(day_of(moment, zone).isoformat() for moment in (each.started_at, each.done_at)),
        *(str(zone), each.score, each.pass_mark, each.hours),
        until and day_of(until, zone).isoformat(),
        *(EARNED_BY[each.way], each.examiner, each.examiner_title, each.note),
        *(each.entered_by, each.entered_at and each.entered_at.astimezone(zone)),
    ]
