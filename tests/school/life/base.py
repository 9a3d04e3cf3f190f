"""The school that the machine lives in, and what must hold there after every step."""

import secrets
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from zoneinfo import ZoneInfo

import pytest
from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from tests.school.life import screens
from tests.school.life.model import Pays, Records
from tests.support.school import instructor, share_compiled_statements
from trainer.craps.house.file import edited
from trainer.school.manual.pages import add_page
from trainer.school.storage.upgrade import open_database
from trainer.ui.parts import visitor

SHIPPED = {"standard": Pays(2, 3), "classic": Pays(2, 2), "generous": Pays(3, 2)}
SAVED_HOUSE, FILE_HOUSE = "Saved", "filed"


def house_paying(house, **pays):
    return edited(house, {f"field.{roll}": f"{pay} to 1" for roll, pay in pays.items()})


@dataclass(frozen=True)
class Act:
    do: Callable
    targets: Callable  # lists what it could be done to just now
    weight: int
    arguments: dict[str, st.SearchStrategy]


ACTS = []


def given_any(targets):
    """Make a decorator that declares an act, done to any one of `targets(school)`."""

    def declare(weight=1, **arguments):
        def register(do):
            ACTS.append(Act(do, targets, weight, arguments))
            return do

        return register

    return declare


any_time = given_any(lambda school: [()])


class School(RuleBasedStateMachine):
    zone = ZoneInfo("America/Los_Angeles")  # its clocks change in the term's first week
    premises = empty_school = None  # a scratch folder, and a database to copy

    def __init__(self):
        super().__init__()
        self.folder = Path(mkdtemp(dir=self.premises))
        self.now, self.serial = datetime(2030, 3, 4, 17, tzinfo=UTC), count(1)
        self.patches, self.db = pytest.MonkeyPatch(), None
        self.patches.setattr(secrets, "randbits", Random(0).getrandbits)
        self.patches.setattr(visitor, "database", lambda: self.db)
        self.move_to_new_computer()
        self.teacher, self.trainees = instructor(self.db), {}
        self.records = Records(dict(SHIPPED), {})
        add_page(self.db, self.teacher, "Hands", self.records.page_text)

    def move_to_new_computer(self):
        if self.db:
            self.db.engine.dispose()
        self.home = Path(mkdtemp(dir=self.folder))
        self.patches.setenv("CRAPS_TRAINER_HOME", str(self.home))
        self.db = open_database(f"sqlite:///{shutil.copy(self.empty_school, self.home)}")
        self.db.now = lambda: self.now
        share_compiled_statements(self.db)

    def teardown(self):
        self.db.engine.dispose()
        self.patches.undo()
        shutil.rmtree(self.folder)

    def day(self, from_today=0):
        return self.now.astimezone(self.zone).date() + timedelta(days=from_today)

    def start_of(self, day):
        return datetime.combine(day, datetime.min.time(), self.zone).astimezone(UTC)

    def end_of(self, day):
        return self.start_of(day + timedelta(days=1)) - timedelta(milliseconds=1)

    def page(self, klass):
        return screens.ClassPage(self, klass.id)

    def free_trainees(self):
        """Those who are not in an exam, which closes everything else."""
        return [who for who in self.trainees if not self.records.open_sitting(who, self.now)]

    def forget_passes(self, klass, title, whose):
        """For an act that says it takes a pass away."""
        for who in whose:
            self.records.passes_shown.pop((klass.id, title, who), None)

    @rule(data=st.data())
    def something_happens(self, data):
        """Do one act.

        They share a rule because Hypothesis turns a random share of rules off in each example,
        which leaves a few short lives with no answers in them.
        """
        possible = [each for each in ACTS if each.targets(self) for _ in range(each.weight)]
        act = possible[data.draw(st.integers(0, len(possible) - 1))]
        targets = act.targets(self)
        target = targets[data.draw(st.integers(0, len(targets) - 1))]
        arguments = data.draw(st.fixed_dictionaries(act.arguments), label=act.do.__name__)
        note(f"  on {[getattr(each, 'id', each) for each in target]!s:.80} at {self.now}")
        act.do(self, *target, **arguments)

    @invariant()
    def every_screen_tells_what_happened(self):
        for klass in self.records.classes:
            page = self.page(klass)
            if klass.as_archived:
                for name, shown in page.figures.items():
                    assert shown == klass.as_archived[name], f"an archived class's {name} changed"
                continue
            self._check_no_pass_is_lost(page, klass)
            screens.check_gradebook(page, klass, self.records, self.now)
            screens.check_today(page, klass, self.records, self.now)
            screens.check_rule_changes(page, klass)
        for who in self.free_trainees():
            screens.check_my_class(self, who, self.records, self.now)
            screens.check_own_download(self, who, self.records)
        screens.check_signatures(self, self.records)
        self.now += timedelta(seconds=1)

    def _check_no_pass_is_lost(self, page, klass):
        shown = screens.passes_in(page, klass)
        for key, was in self.records.passes_shown.items():
            class_id, _, who = key
            if class_id == klass.id and who in klass.members:
                assert shown.get(key) in (was, "Done"), f"a pass is lost: {key} was {was}"
        self.records.passes_shown |= shown
