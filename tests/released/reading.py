"""Reading a school in the forms that a release wrote its own records in, to compare the two."""

import csv
import io
import re

from drills.catalogue import CATALOGUE
from tests.support.practice import Device
from trainer.quiz.grading import grade
from trainer.quiz.wording import table_in_words, typed_in_words
from trainer.reports.sheets import WRITERS
from trainer.school.practice import answers, hands, runs
from trainer.school.storage import run_rows
from trainer.school.storage.tables.practice import attempts
from trainer.ui.pad.view import step_view, turn_view

# What exports now say in place of a release's words. CHANGELOG.md tells users the same.
RENAMED = {
    "Win, lose, push or move": "Win, lose or push",
    "A new house": "New rules",
    "Colour up": "Color up",
    "A colour left out": "A color left out",
    "Coloured-up part for the odd money": "Colored-up part for the odd money",
    "Odd money for the coloured-up part": "Odd money for the colored-up part",
}
_OF_A_SKILL = ": right lately (%)"


def as_shown(attempt):
    question, scene = attempt.question, attempt.question.scene
    slip = grade(question, attempt.typed).slip
    return {
        "run": attempt.run_id,
        "number": attempt.number,
        "house": attempt.house.name,
        "bets": [f"{bet.seat}: {bet}" for bet in scene.bets],
        "stacks": [list(stack) for stack in scene.stacks],
        "paid": scene.paid,
        "table": table_in_words(scene),
        "situation": question.situation,
        "call": question.call,
        "ask": question.prompt,
        "choices": [f"{choice.key}: {choice.label}" for choice in question.choices],
        "answer": question.in_words(question.answer),
        "said": typed_in_words(question, attempt.typed),
        "right": attempt.right,
        "slip": slip.says if slip else None,
        "mispaid": attempt.mispaid,
        "working": list(question.working),
        "key": question.key,
    }


def month_first(line):
    """Write a released record's dates as they are written now. A house keeps its stored name."""
    return re.sub(r"(?<!from )\b(\d+) ([A-Z][a-z]{2}) (\d{4})", r"\2 \1, \3", line)


def columns(content):
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    return {heading: cells for heading, *cells in zip(*rows, strict=True)}


def larger_die_first(words):
    return re.sub(r"\b([1-6])-([1-6])\b", lambda dice: "-".join(sorted(dice.groups())[::-1]), words)


def _as_now_worded(heading, cells):
    if heading in ("Skill", "Slip"):
        cells = [RENAMED.get(cell, cell) for cell in cells]
    if heading == "Question":
        cells = [re.sub(r"dice show \d-\d", lambda m: larger_die_first(m[0]), c) for c in cells]
    if (skill := heading.removesuffix(_OF_A_SKILL)) in RENAMED:
        heading = RENAMED[skill] + _OF_A_SKILL
    return heading, cells


def assert_exports(sheet, released, corrected=()):
    """Check that the released columns keep their order and cells, but for the stated changes.

    A later release may add columns, and the skills' columns follow the course.
    """
    then = dict(_as_now_worded(*column) for column in columns(released.read_bytes()).items())
    then.update(corrected)
    course = [drill.title + _OF_A_SKILL for drill in CATALOGUE.values()]
    skills = iter(sorted((each for each in then if each.endswith(_OF_A_SKILL)), key=course.index))
    order = [next(skills) if each.endswith(_OF_A_SKILL) else each for each in then]
    now = columns(b"".join(WRITERS["csv"](sheet)))
    assert [column for column in now.items() if column[0] in then] == [(h, then[h]) for h in order]


def assert_carries_on(db, person, run_id):
    """Check that a device takes up a run with two answers, and that all three are then stored."""
    with db.reading() as sql:
        before = run_rows.attempts_where(sql, attempts.c.run_id == run_id)
    asked = Device(db, person, run_id).answer()
    with db.reading() as sql:
        *earlier, last = run_rows.attempts_where(sql, attempts.c.run_id == run_id)
    assert (earlier, last.number, last.question, last.right) == (before, 3, asked, True)


def assert_closed_whole(db, person, left, answers_given):
    """Check that a hand left between two steps is closed, with its answers and its replay."""
    turn = runs.look(db, person, left["run"])
    assert turn.run.ended
    assert len(turn.summary.attempts) == answers_given
    assert "Mispaid" in dict(turn_view(turn)["summary"]["figures"])
    for each in turn.summary.attempts:
        step = step_view(*hands.step_in(db, person, left["run"], each.number), each.number)
        assert step["verdict"]["right"] == each.right


def finish(db, person, left):
    """Type what the release would have marked right, and return the summary."""
    for number, typed in enumerate(left["to_type"], left["number"]):
        assert runs.look(db, person, left["run"]).run.number == number
        reply = answers.Reply(number, typed, 2000)
        _, turn = answers.answer(db, person, left["run"], reply, CATALOGUE)
    return turn.summary
