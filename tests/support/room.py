"""A class of three, with short ways to set it work and to read its records."""

import io
from datetime import UTC

from pypdf import PdfReader

from drills.catalogue import CATALOGUE
from drills.game.script import hand_for
from tests.support.coursework import assign, work
from tests.support.school import classroom
from trainer.reports.class_overview import overview
from trainer.reports.gradebook import gradebook
from trainer.reports.training_record import training_record
from trainer.school.classes.groups import set_group
from trainer.school.coursework.standings import my_standings
from trainer.school.coursework.trying import open_assignment
from trainer.school.practice import runs
from trainer.ui.pad.view import turn_view


class Room:
    def __init__(self, db):
        self.db = db
        self.teacher, self.klass, (self.a, self.b, self.c) = classroom(db, "A", "B", "C")
        self.whose = (db, self.teacher, self.klass.id)

    def assign(self, **changes):
        return assign(self.db, self.teacher, self.klass, **changes)

    def group(self, name, *people, was=None):
        set_group(*self.whose, name, [each.id for each in people], was=was)

    def open(self, person, task):
        return open_assignment(self.db, person, task.id, CATALOGUE, hand_for)

    def do(self, person, task, **answers):
        work(self.db, person, run_id := self.open(person, task), **answers)
        return run_id

    def status(self, person):
        return [each.status for each in my_standings(self.db, person, self.klass.id)]

    def remark(self, person, run_id):
        return turn_view(runs.look(self.db, person, run_id))["summary"]["remark"]

    def columns(self):
        sheet = gradebook(self.db, self.teacher, self.klass, UTC)
        return {name: [row[at] for row in sheet.rows] for at, (name, _) in enumerate(sheet.columns)}

    def record(self, person):
        pdf = training_record(self.db, self.teacher, self.klass, person, UTC)
        return " ".join(PdfReader(io.BytesIO(pdf)).pages[0].extract_text().split())

    def today(self):
        return overview(self.db, self.teacher, self.klass, UTC)
