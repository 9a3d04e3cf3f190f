"""What a school stored with commit 55308d1 opens whole.

That commit wrote every file in `0001/`: a backup of a simulated school, one of its house files,
its exports, each answer as it was shown, and `facts.json`; `slips.txt` lists the slips that it
named. They are never made again.
"""

import io
import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from pypdf import PdfReader
from sqlalchemy import func, select

from drills.catalogue import CATALOGUE
from tests.felt.reading import Picture
from tests.released.reading import (
    as_shown,
    assert_carries_on,
    assert_closed_whole,
    assert_exports,
    finish,
    larger_die_first,
    month_first,
)
from tests.support.coursework import work
from trainer.craps.house.finding import find_house, shipped_house
from trainer.felt import draw
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.reports.answer_sheet import answer_sheet
from trainer.reports.gradebook import gradebook
from trainer.reports.training_record import training_record
from trainer.school.access import people
from trainer.school.accounts import admission
from trainer.school.accounts.sign_ins import Browser
from trainer.school.classes import classes
from trainer.school.classes.houses import houses_for
from trainer.school.coursework import sittings
from trainer.school.practice import learning, runs
from trainer.school.storage import backup, run_rows
from trainer.school.storage.tables.schema import metadata
from trainer.ui.parts.address import PracticeQuery
from trainer.ui.parts.practice.plans import open_run
from trainer.ui.screens.game.opening import open_game

RELEASED = Path(__file__).with_name("0001")
FACTS = json.loads((RELEASED / "facts.json").read_text(encoding="utf-8"))
STANDARD = "standard: A modern full layout"


class School:
    def __init__(self, db):
        self.db, self.teacher = db, people.identify(db, "the instructor's cookie")
        (self.klass,) = classes.classes_taught(db, self.teacher)
        self.trainees = classes.trainees_of(db, self.teacher, self.klass.id)
        self.alfa, self.bravo, _ = self.trainees
        self.house = houses_for(db, self.alfa)["riverboat"]


@pytest.fixture
def school(db, clock, upgraded):
    clock.time = datetime.fromisoformat(FACTS["now"])
    backup.restore(db, upgraded)
    return School(db)


def test_every_row_is_there(school):
    then = dict(FACTS["rows"])
    then["entries"] = then.pop("table_tests")
    with school.db.reading() as sql:
        count = select(func.count())
        rows = {name: sql.scalar(count.select_from(metadata.tables[name])) for name in then}
        modes = set(sql.scalars(select(metadata.tables["attempts"].c.mode)))
    assert rows == then
    assert modes == {"endless", "round", "sprint", "misses", "assignment", "exam", "game"}


def test_every_answer_is_as_it_was_shown(school):
    """The larger die is now named first. What was stored as text is untouched."""
    lines = (RELEASED / "shown.jsonl").read_text(encoding="utf-8").splitlines()
    shown = list(map(json.loads, lines))
    for each in shown:
        each["table"] = larger_die_first(each["table"])
        each["bets"] = list(map(larger_die_first, each["bets"]))
    with school.db.reading() as sql:
        assert list(map(as_shown, run_rows.attempts_where(sql))) == shown


def test_the_exports_are_the_same(school):
    db, teacher = school.db, school.teacher
    assert_exports(answer_sheet(db, teacher, school.trainees, UTC), RELEASED / "answers.csv")
    assert_exports(gradebook(db, teacher, school.klass, UTC), RELEASED / "gradebook.csv")
    pdf = PdfReader(io.BytesIO(training_record(db, teacher, school.klass, school.alfa, UTC)))
    then = [month_first(line).replace("House rules", "Class's house") for line in FACTS["record"]]
    then = [line.replace("A new house", "New rules") for line in then]
    box = then.index("Sit box 1 of 4 25% 7.8 s 8 s")
    then[box] = "Sit box 1 of 4 25% 7.8 s 45 s"  # its par is now for some rolls, and was for a pay
    puck = then.pop(then.index("Setting the puck 4 of 6 66% 4.8 s 3 s"))  # now in the first unit
    then.insert(then.index("Place bets 13 of 16 81% 5.6 s 5 s"), puck)
    then.insert(then.index("Table tests") - 1, "Taken under house riverboat.")
    then.insert(then.index("Instructor's signature Date"), "Used the key on 1 of 5.")
    assert " ".join(page.extract_text() for page in pdf.pages).splitlines() == then


def test_the_game_under_way_is_closed_with_its_answers(school):
    assert_closed_whole(school.db, school.alfa, FACTS["game"], 9)
    assert open_game(school.db, school.alfa, 2, Form.PICTURE, school.house) != FACTS["game"]["run"]


def test_unfinished_practice_and_misses_carry_on_on_a_device(school):
    for run_id in (8, 10):
        assert_carries_on(school.db, school.alfa, run_id)


def test_the_exam_resumes_with_its_extra_time(school):
    run_id = sittings.sit(school.db, school.bravo, 1, CATALOGUE)
    turn = runs.look(school.db, school.bravo, run_id)
    assert (run_id, turn.run.plan.mode) == (FACTS["exam"]["run"], Mode.EXAM)
    assert (turn.run.ends_at - turn.now).total_seconds() == 65 * 60 - 9
    summary = finish(school.db, school.bravo, FACTS["exam"])
    assert (summary.right, summary.out_of) == (9, 10)


def test_passwords_and_a_guests_cookie_still_let_people_in(school):
    browser = Browser(people.new_token())
    assert admission.sign_in(school.db, browser, "Brávo (simulated)", "seven out line away")
    guest = people.identify(school.db, "the guest's cookie")
    assert houses_for(school.db, guest)[guest.house].limits.minimum == 1500


def test_the_house_file_reads_as_the_house_that_was_saved(school):
    assert find_house(str(RELEASED / "riverboat.toml")) == school.house
    assert (str(school.house.field.twelve), school.house.propositions.yo.ratio) == ("2 to 1", 14)


def test_misses_and_bests_that_a_new_description_had_orphaned_come_back(school):
    db, alfa = school.db, school.alfa
    missed = [question.situation for question in learning.my_misses(db, alfa, school.house)]
    assert missed == [*FACTS["misses"]["riverboat: Only this text was c"], "$4 horn"]
    sprint = open_run(db, alfa, PracticeQuery("place", mode=Mode.SPRINT), school.house, {})
    runs.abandon(db, alfa, sprint)
    assert runs.look(db, alfa, sprint).summary.best_before == 5


def test_a_miss_from_the_release_is_mended_by_a_right_answer(school):
    db, alfa, house = school.db, school.alfa, shipped_house("standard")
    missed = learning.my_misses(db, alfa, house)
    assert [question.situation for question in missed] == FACTS["misses"][STANDARD]
    run_id = runs.resume_or_start(db, alfa, Plan(Mode.ROUND), house, lambda *_: missed)
    work(db, alfa, run_id, right=len(missed))
    assert learning.my_misses(db, alfa, house) == []


def test_every_old_answers_cheques_are_on_its_table(school):
    with school.db.reading() as sql:
        attempts = list(run_rows.attempts_where(sql))
    with_bets = [attempt for attempt in attempts if attempt.question.scene.bets]
    assert with_bets
    for attempt in with_bets:
        scene = attempt.question.scene
        seen = Picture(draw(attempt.house, scene))
        drawn = {tag: seen.total(group) for tag, group in seen.groups("data-bet").items()}
        assert drawn == {bet.tag: bet.amount for bet in scene.bets}
