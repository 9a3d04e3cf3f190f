"""Who is current, due or lapsed, as a spreadsheet."""

from datetime import datetime, tzinfo

from trainer.reports.sheets import Cell, Sheet
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class
from trainer.school.classes.groups import groups_of
from trainer.school.coursework.results import class_results
from trainer.school.qualifications.passes import PassStanding
from trainer.school.qualifications.statuses import class_standings
from trainer.school.storage.database import Database


def recheck_sheet(db: Database, actor: Person, klass: Class, zone: tzinfo) -> Sheet:
    def local(moment: datetime | None) -> datetime | None:
        # Excel would round a day's last millisecond up to the next day.
        return moment and moment.astimezone(zone).replace(microsecond=0)

    def note(each: PassStanding) -> str:
        exam_ids = each.qualification.definition.exam_ids
        is_open = any((exam_id, each.person.id) in may_sit for exam_id in exam_ids)
        facts = {
            "Failed a later test": each.has_failed_since,
            "May sit it now": is_open or (each.is_wanted and each.may_recheck(now)),
        }
        return ". ".join(fact for fact, holds in facts.items() if holds)

    now = klass.as_of(db.now())
    candidates = (each for _, row in class_results(db, actor, klass.id) for each in row)
    may_sit = {(each.exam.first_id, each.person.id) for each in candidates if each.may_sit(now)}
    groups = groups_of(db, actor, klass.id)
    who = {"Name": 26, "ID": 10, "Username": 20, "Group": 14}
    what = {"Test": 26, "Status": 14, f"Passed ({zone})": 18, f"Lapses ({zone})": 18, "Note": 22}
    rows: list[list[Cell]] = [
        [
            *(each.person.name, each.person.student_id, each.person.username),
            *(groups.get(each.person.id), each.qualification.name, each.status.value),
            *(local(each.passed_at), local(each.lapses_at), note(each)),
        ]
        for each in class_standings(db, actor, klass.id, zone)
        if each.qualification.definition.months
    ]
    return Sheet("Re-checks", list((who | what).items()), rows)
