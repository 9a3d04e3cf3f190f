"""Who is current, due or lapsed, as a spreadsheet."""

from datetime import datetime, tzinfo

from trainer.reports.sheets import Cell, Sheet
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class
from trainer.school.classes.groups import groups_of
from trainer.school.coursework.qualifying.rechecks import class_rechecks
from trainer.school.storage.database import Database


def recheck_sheet(db: Database, actor: Person, klass: Class, zone: tzinfo) -> Sheet:
    def local(moment: datetime | None) -> datetime | None:
        return moment and moment.astimezone(zone)

    groups = groups_of(db, actor, klass.id)
    who = {"Name": 26, "ID": 10, "Username": 20, "Group": 14}
    what = {"Test": 26, "Status": 14, f"Passed ({zone})": 18, f"Lapses ({zone})": 18, "Note": 22}
    rows: list[list[Cell]] = [
        [
            *(each.person.name, each.person.student_id, each.person.username),
            *(groups.get(each.person.id), each.qualification.title, each.state.value),
            *(local(each.passed_at), local(each.lapses_at), each.note),
        ]
        for each in class_rechecks(db, actor, klass.id, zone)
    ]
    return Sheet("Re-checks", list((who | what).items()), rows)
