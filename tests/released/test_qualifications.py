"""Every pass that a release stored has the status and dates that it had.

Commit 89e00ec wrote each `statuses.jsonl` from the backup beside it, as of several later days. No
pass of the first release could lapse, so its table test was first set to last six months.
A pass then lapsed at its time of day, and now lasts that day out.
"""

import json
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from trainer.school.access.people import Person, Role
from trainer.school.classes.classes import classes_taught
from trainer.school.qualifications.definitions import qualifications_of
from trainer.school.qualifications.editing import edit
from trainer.school.qualifications.statuses import class_standings
from trainer.school.storage import backup

ZONE = ZoneInfo("America/Los_Angeles")


def day_of(moment):
    return moment and str(moment.astimezone(ZONE).date())


def to_the_day(line):
    *rest, lapses_at, has_failed = json.loads(line)
    return json.dumps([*rest, day_of(lapses_at and datetime.fromisoformat(lapses_at)), has_failed])


@pytest.mark.parametrize("release", ["0001", "0012"])
def test_every_status_and_date_is_the_same(db, clock, release):
    folder, teacher = Path(__file__).with_name(release), Person(1, Role.INSTRUCTOR, "")
    facts = json.loads((folder / "facts.json").read_text(encoding="utf-8"))
    then = (folder / "statuses.jsonl").read_text(encoding="utf-8").splitlines()
    clock.time = made_at = datetime.fromisoformat(facts["now"])
    backup.restore(db, folder / "school.backup")
    if release == "0001":
        (test,) = qualifications_of(db, teacher)
        edit(db, teacher, test.id, replace(test.definition, months=6))
    now = []
    for days in sorted({json.loads(line)[0] for line in then}):
        clock.time = made_at + timedelta(days=days)
        for klass in classes_taught(db, teacher):
            for each in class_standings(db, teacher, klass.id, ZONE):
                whose = (days, klass.id, each.person.id, each.qualification.name)
                dates = (each.passed_at and each.passed_at.isoformat(), day_of(each.lapses_at))
                if each.qualification.definition.months:
                    now.append(json.dumps([*whose, each.status, *dates, each.has_failed_since]))
    assert sorted(now) == sorted(map(to_the_day, then)) != []
