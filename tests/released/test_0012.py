"""What a school stored with commit 89e00ec opens whole.

That commit wrote every file in `0012/`: a backup of a simulated school, its exports, each answer
as it was shown, and `facts.json`. `waiting.jsonl` is what its pocket page left in a browser that
had lost its connection. They are never made again.
"""

import io
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from pypdf import PdfReader
from sqlalchemy import func, select
from starlette.applications import Starlette
from starlette.testclient import TestClient

from drills.rule_change import deal_check
from tests.released.reading import (
    as_shown,
    assert_carries_on,
    assert_closed_whole,
    assert_exports,
    finish,
    month_first,
)
from trainer.quiz.plan import Form
from trainer.reports.answer_sheet import answer_sheet
from trainer.reports.gradebook import gradebook
from trainer.reports.recheck_sheet import recheck_sheet
from trainer.reports.training_record import training_record
from trainer.school.access import people
from trainer.school.classes import classes
from trainer.school.classes.checks import house_of
from trainer.school.coursework import results, trying
from trainer.school.coursework.qualifying import rule_changes
from trainer.school.coursework.term.extra_work import extra_work_in
from trainer.school.coursework.term.holidays import holidays_of
from trainer.school.practice import runs
from trainer.school.practice.audition_day import audition_day
from trainer.school.qualifications import definitions, scoring
from trainer.school.storage import backup, run_rows
from trainer.school.storage.tables.schema import metadata
from trainer.ui.pad.routes import ROUTES
from trainer.ui.pad.view import turn_view
from trainer.ui.parts import services
from trainer.ui.parts.cookies import COOKIE
from trainer.ui.screens.game.opening import open_game

RELEASED = Path(__file__).with_name("0012")
FACTS = json.loads((RELEASED / "facts.json").read_text(encoding="utf-8"))
ALFAS_COOKIE = "alfas-cookie-" + "a" * 30


def lines_of(name):
    return list(map(json.loads, (RELEASED / name).read_text(encoding="utf-8").splitlines()))


class School:
    def __init__(self, db):
        self.db, self.teacher = db, people.identify(db, "the-instructors-cookie")
        self.klass, self.archived = classes.classes_taught(db, self.teacher)
        self.trainees = classes.trainees_of(db, self.teacher, self.klass.id)
        self.alfa, self.bravo, self.charlie = self.trainees
        self.where = (db, self.teacher, self.klass.id)

    @property
    def house(self):
        return house_of(self.db, self.teacher, classes.class_taught(*self.where))

    def count(self, table):
        with self.db.reading() as sql:
            return sql.scalar(select(func.count()).select_from(metadata.tables[table]))


@pytest.fixture
def school(db, clock, upgraded):
    clock.time = datetime.fromisoformat(FACTS["now"])
    backup.restore(db, upgraded)
    return School(db)


def test_every_row_is_there_and_every_answer_is_as_it_was_shown(school):
    rows = dict(FACTS["rows"])
    rows["assignments"] += rows["rule_changes"]  # each change's check is now an assignment
    rows["goes"] += rows.pop("rule_checks")
    rows["ticks"] += rows.pop("notices_read")
    rows["entries"], rows["open_cards"] = rows.pop("table_tests"), rows.pop("unsigned_cards")
    rows["qualifications"] = rows.pop("validities") + rows.pop("scorecards")
    with school.db.reading() as sql:
        for was, table, column in (
            ("scorecard_rows", "qualifications", "scorecard"),
            ("scored_rows", "entries", "card"),
        ):
            cards = map(
                json.loads, filter(None, sql.scalars(select(metadata.tables[table].c[column])))
            )
            assert sum(len(card["rows"] + card["fails"]) for card in cards) == rows.pop(was)
    assert {name: school.count(name) for name in rows} == rows
    with school.db.reading() as sql:
        assert list(map(as_shown, run_rows.attempts_where(sql))) == lines_of("shown.jsonl")
        modes = set(sql.scalars(select(metadata.tables["attempts"].c.mode)))
    assert modes >= {"assignment", "sprint", "misses", "exam", "game", "mock", "live", "endless"}


def test_the_exports_are_the_same(school):
    db, teacher = school.db, school.teacher
    assert_exports(answer_sheet(db, teacher, school.trainees, UTC), RELEASED / "answers.csv")
    # The release said "Not sat" of Charlie, to whom the renewal was never opened.
    corrected = {"Six-month check (new rules): result": ["Passed", "Not sat", ""]}
    assert_exports(gradebook(db, teacher, school.klass, UTC), RELEASED / "gradebook.csv", corrected)
    assert_exports(gradebook(db, teacher, school.archived, UTC), RELEASED / "archived.csv")
    # A pass now holds through the day on which it lapsed then.
    days = ("2027-01-16", "", "", "2027-05-23", "2027-06-28", "2027-12-30")
    later = {"Lapses (UTC)": [day and f"{day} 23:59:59" for day in days]}
    assert_exports(recheck_sheet(db, teacher, school.klass, UTC), RELEASED / "rechecks.csv", later)


def test_the_training_record_says_all_that_it_said(school):
    record = training_record(school.db, school.teacher, school.klass, school.alfa, UTC)
    now = " ".join(page.extract_text() for page in PdfReader(io.BytesIO(record)).pages)
    said = (line for line in FACTS["record"] if not line.startswith("Craps Dealer Trainer Page"))
    assert [line for line in map(month_first, said) if line not in now] == []


def test_each_rule_change_has_its_tries_and_dates(school):
    changes = [
        {
            "day": str(change.day),
            "in_force": change.in_force,
            "house": change.diff.new.name,
            "trainees": {
                each.person.name: {
                    "tries": len(each.finished),
                    "done_at": each.passed_at and each.passed_at.isoformat(),
                }
                for each in standings
            },
        }
        for change, standings in rule_changes.class_checks(*school.where)
    ]
    assert changes == FACTS["changes"]


def test_the_check_resumes_and_its_change_comes_in_on_its_day(school, clock):
    db, (*_, (waiting, _)) = school.db, rule_changes.class_checks(*school.where)
    assert trying.open_check(db, school.bravo, waiting.id, deal_check) == FACTS["check"]["run"]
    summary = finish(db, school.bravo, FACTS["check"])
    assert (summary.right, summary.out_of) == (5, 5)

    assert (str(school.house.field.two), str(school.house.field.twelve)) == ("2 to 1", "2 to 1")
    clock.advance(days=10)
    rule_changes.bring_in_rule_changes(db)
    assert (str(school.house.field.two), str(school.house.field.twelve)) == ("3 to 1", "2 to 1")


def test_the_game_under_way_is_closed_with_its_answers(school):
    assert_closed_whole(school.db, school.charlie, FACTS["game"], 4)
    new = open_game(school.db, school.charlie, 1, Form.PICTURE, school.house)
    assert new != FACTS["game"]["run"]


def test_finished_hands_have_the_figures_that_the_release_gave(school):
    def summary(run_id):
        with school.db.reading() as sql:
            turn = runs.turn_of(sql, run_rows.find_run(sql, run_id), school.db.now())
        view = turn_view(turn)["summary"]
        return view["score"], [figure for _, figure in view["figures"]], view["rolls"][0]["faults"]

    assert summary(10) == ("31 of 32 right", ["96%", "630", "$98,760"], "1 miss.")
    assert summary(25) == ("4%", ["0%", "2%", "5%", "11%", "2%"], "1 miss.")
    assert summary(26) == ("11 of 12 right", ["91%", "480", "$4"], "The dice moved on.")


def test_an_audition_under_way_keeps_its_answers_and_can_be_sat_again(db, clock, tmp_path):
    clock.time = datetime.fromisoformat(FACTS["now"])
    copy = shutil.copy(RELEASED / "school.backup", tmp_path)
    with closing(sqlite3.connect(copy)) as then, then:
        then.execute("DELETE FROM attempts WHERE run_id = 24 AND number > 50")
        then.execute("UPDATE runs SET answered = 50, ends_at = 1 << 45 WHERE id = 24")
    backup.restore(db, Path(copy))
    teacher = School(db).teacher
    sitting, given = results.answers_in(db, teacher, 24)
    assert (sitting.is_open, len(given)) == (False, 50)
    candidates = results.exam_results(db, teacher, sitting.exam.id)
    assert [each.has_sitting_left for each in candidates if sitting in each.sittings] == [True]


def test_unfinished_practice_carries_on_on_a_device(school):
    assert_carries_on(school.db, school.alfa, 29)


def test_work_in_hand_is_kept(school):
    kept = definitions.qualifications_of(school.db, school.teacher)
    (test,) = (each for each in kept if each.definition.scorecard)
    (who, card), *others = scoring.unsigned_marks(school.db, school.teacher, test.id).items()
    assert (who, others) == (school.charlie.id, [])
    assert (card.ratings, card.note) == ({"Calls": 2}, "Simulated: half seen.")
    days_off = [(str(each.first_day), each.days) for each in holidays_of(*school.where)]
    assert days_off == [("2026-12-26", 2), ("2027-01-06", 3)]
    assert list(extra_work_in(*school.where)) == [school.bravo.id]
    assert audition_day(school.db, school.bravo, UTC) == date(2027, 1, 31)


def test_answers_that_waited_on_a_device_are_each_stored_once(school, clock, monkeypatch):
    clock.advance(days=20)
    monkeypatch.setattr(services, "open_database", lambda: school.db)
    services.database.cache_clear()
    phone = TestClient(Starlette(routes=ROUTES), cookies={COOKIE: ALFAS_COOKIE})
    waiting = lines_of("waiting.jsonl")
    try:
        replies = [phone.post("/pad/deliver", json={"answers": waiting}).json() for _ in range(2)]
    finally:
        services.database.cache_clear()
    for reply in replies:
        assert [each["right"] for each in reply["outcomes"]] == [False, *[True] * 5]
    assert school.count("attempts") == FACTS["rows"]["attempts"] + len(waiting)
