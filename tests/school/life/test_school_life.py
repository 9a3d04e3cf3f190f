"""A school lives through terms, and after every step its screens must tell what happened.

SCHOOL_LIVES=200 runs that many lives, from a new seed each time. To see which states they reach,
add --hypothesis-show-statistics.
"""

import os
from copy import deepcopy
from datetime import timedelta

import pytest
from hypothesis import HealthCheck, Phase, event, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize

from tests.school.life.base import FILE_HOUSE, SAVED_HOUSE, any_time, given_any
from tests.school.life.learning import Learning
from tests.school.life.model import Pays
from tests.school.life.qualifying import Qualifying
from tests.school.life.teaching import Teaching
from tests.school.life.writing import Writing
from trainer.school.classes.classes import add_trainee
from trainer.school.coursework.qualifying.rule_changes import bring_in_rule_changes
from trainer.school.housekeeping.routine import STEPS
from trainer.school.storage.backup import back_up, restore

LIVES = int(os.environ.get("SCHOOL_LIVES", 0))
HOUSE_FILE = 'like = "standard"\n[field]\ntwelve = "4 to 1"\n'


class SchoolLife(Teaching, Learning, Writing, Qualifying):
    backup = None

    @initialize(house=st.sampled_from([SAVED_HOUSE, "standard", FILE_HOUSE]))
    def begin_term(self, house):
        (self.home / "houses").mkdir()
        (self.home / "houses" / f"{FILE_HOUSE}.toml").write_text(HOUSE_FILE)
        self.records.houses[FILE_HOUSE] = Pays(2, 4)
        self.edit_house(two=3, twelve=3)
        klass = self.new_class(house)
        for letter in "AB":
            person = add_trainee(self.db, self.teacher, klass.id, f"Trainee {letter}", letter)
            self.trainees[person.id], self.records.answers[person.id] = person, []
            klass.admit(person.id, self.now)
        self.toggle_group(klass, person.id)
        self.assign(klass, "all right", "everyone", opens_in=0, lasts=3)
        self.assign(klass, "at speed", "group", opens_in=0, lasts=1)
        self.examine(klass, "dated", opens_in=0, lasts=8)
        self.define_qualification(klass, min(klass.exams), months=2)
        self.enter_result(self.records.qualifications[0], person.id, 20, passed=True, is_last=True)

    def wait(self, span):
        self.now += span
        bring_in_rule_changes(self.db)
        self.bring_in_changes()

    @any_time(weight=3, hours=st.sampled_from([24, 1, 15]))
    def hours_pass(self, hours):
        self.wait(timedelta(hours=hours))

    @any_time(weight=2, days=st.sampled_from([3, 8, 35, 60]))
    def days_pass(self, days):
        self.wait(timedelta(days=days))
        for chore in STEPS:
            chore(self.db)

    @any_time()
    def make_backup(self):
        file = self.folder / f"backup-{next(self.serial)}.db"
        back_up(self.db, file)
        self.backup = file, deepcopy(self.records)

    @given_any(lambda self: [self.backup] if self.backup else [])(elsewhere=st.booleans())
    def restore_backup(self, file, records, elsewhere):
        if elsewhere:
            self.move_to_new_computer()
        restore(self.db, file, replace=not elsewhere)
        self.records = deepcopy(records)
        for device in self.devices.values():
            if device.run not in records.practice_runs:
                device.run = None
            for each in device.waiting:
                each.is_orphan |= each.given.run not in records.practice_runs
        self.wait(timedelta())
        event("a backup is restored", "elsewhere" if elsewhere else "in place")


class TestSchoolLife(SchoolLife.TestCase):
    settings = settings(
        max_examples=LIVES or 4,
        stateful_step_count=80 if LIVES else 45,
        derandomize=not LIVES,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # shrinking takes many minutes
        suppress_health_check=list(HealthCheck),
    )


@pytest.fixture(autouse=True)
def _premises(monkeypatch, tmp_path, empty_school):
    monkeypatch.setattr(SchoolLife, "premises", tmp_path)
    monkeypatch.setattr(SchoolLife, "empty_school", empty_school)


def live(script):
    """Live one life to a script, which does an act before each yield, and check every step."""

    @settings(max_examples=1, database=None, deadline=None)
    @given(st.none())  # the acts report events, which need an example to belong to
    def once(_):
        school = SchoolLife()
        try:
            school.begin_term(FILE_HOUSE)
            for _ in script(school):
                school.every_screen_tells_what_happened()
                school.every_status_follows_from_the_results()
        finally:
            school.teardown()

    once()


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_life_with_a_restore_and_a_late_delivery(elsewhere):
    """The suite's few short lives seldom come to either by chance."""

    def script(school):
        who, held = min(school.trainees), school.records.qualifications[0]
        yield school.open_practice(who, right=True, is_online=False)
        yield school.attest_hours_and_change_the_total(held, who, 9, new_total=20)
        yield school.make_backup()
        yield school.days_pass(35)
        yield school.practice_offline(who, school.devices[who], right=False)
        yield school.restore_backup(*school.backup, elsewhere)
        yield school.days_pass(60)
        yield school.come_online(who, school.devices[who], twice=True)
        assert [each.right for each in school.records.answers[who]] == [True, False]
        school.write_questions(school.records.classes[0], for_exams=elsewhere)
        yield school.days_pass(100)  # so that all the work was due over half a year ago

    live(script)


def test_a_life_in_which_a_copied_term_outlasts_its_archived_class():
    """The two share a qualification, so what the new class does could reach the old one."""

    def script(school):
        (ann, bob), (held,) = sorted(school.trainees), school.records.qualifications
        yield school.copy_term(school.records.classes[0], starts_in=0)
        old, new = school.records.classes
        (exam,) = new.exams.values()
        yield school.sit_exam(new, exam, bob, [(True, 2_000)] * 2, "finishes")
        yield school.attest_hours_and_change_the_total(held, ann, 5, new_total=8)
        yield school.archive(old)
        yield school.allow_a_retake_or_override(new, exam, bob, mark=0)
        yield school.attest_hours_and_change_the_total(held, bob, 5, new_total=4)
        yield school.allow_a_retake_or_override(new, exam, bob, mark=100)
        yield school.days_pass(70)
        yield school.bring_back(old)
        assert school.page(new).cell(bob, exam.title, ": result").startswith("Lapsed")

    live(script)
