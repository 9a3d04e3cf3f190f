"""Reading a school in the forms that a release wrote its own records in, to compare the two."""

import csv
import io

from drills.catalogue import CATALOGUE
from trainer.quiz.grading import grade
from trainer.quiz.wording import table_in_words, typed_in_words
from trainer.reports.sheets import WRITERS
from trainer.school.practice import answers, runs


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


def columns(content):
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    return {heading: cells for heading, *cells in zip(*rows, strict=True)}


def assert_exports(sheet, released, corrected=()):
    """A later release may add columns. Those that were released keep their order and cells."""
    then, now = columns(released.read_bytes()), columns(b"".join(WRITERS["csv"](sheet)))
    then.update(corrected)
    assert [column for column in now.items() if column[0] in then] == list(then.items())


def finish(db, person, left):
    """Type what the release would have marked right, and return the summary."""
    for number, typed in enumerate(left["to_type"], left["number"]):
        assert runs.look(db, person, left["run"]).run.number == number
        reply = answers.Reply(number, typed, 2000)
        _, turn = answers.answer(db, person, left["run"], reply, CATALOGUE)
    return turn.summary
