"""Tells a file's format, and reads every question in it. No line is dropped in silence."""

import codecs
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.written import MOST_QUESTIONS, Written
from trainer.school.access.names import tidy
from trainer.school.accounts.roster.sheet import read_sheet
from trainer.school.question_files import aiken, gift
from trainer.school.question_files.lines import Line
from trainer.school.question_files.spreadsheet import QUESTIONS, QuestionSheet
from trainer.text import decoded, encoding_of

LARGEST_FILE = 1_000_000  # bytes
_MOST_LINES = 30_000


@dataclass(frozen=True)
class QuestionFile:
    format: str
    unit: str  # what its lines are called
    lines: list[Line]
    notes: list[str]

    @property
    def questions(self) -> list[Written]:
        return [line.question for line in self.lines if line.question]


def read_questions(content: bytes, present: Iterable[Written] = ()) -> QuestionFile:
    """Read a spreadsheet, Aiken or GIFT, leaving out the questions that are `present` already."""
    if len(content) > LARGEST_FILE:
        raise RefusedError(f"A file of questions can be at most {LARGEST_FILE // 10**6} MB.")
    encoding = "utf-8" if content.startswith(b"PK\x03\x04") else encoding_of(content)
    file = _as_text(content, encoding) or _as_sheet(content, encoding)
    if sum(line.is_fault or bool(line.question) for line in file.lines) > MOST_QUESTIONS:
        raise QUESTIONS.too_many()
    if not codecs.lookup(encoding).name.startswith("utf"):
        file.notes.append("This file is not Unicode. Check that its accents look right.")
    return replace(file, lines=list(_once_each(file, present)))


def _as_text(content: bytes, encoding: str) -> QuestionFile | None:
    text = decoded(content, encoding)
    if "\0" in text or text.startswith("{\\rtf"):
        return None
    if text.count("\n") > _MOST_LINES:
        raise RefusedError(f"A file of questions can have at most {_MOST_LINES:,} lines.")
    lines = list(map(tidy, text.split("\n")))
    answers = sum(bool(aiken.ANSWER.fullmatch(line)) for line in lines)
    braces = len(gift.OPENING.findall("\n".join(lines)))
    if not (answers or braces):
        return None
    name, read = ("GIFT", gift.read_gift) if braces >= answers else ("Aiken", aiken.read_aiken)
    if len(found := list(islice(read(lines), 2 * MOST_QUESTIONS))) == 2 * MOST_QUESTIONS:
        raise QUESTIONS.too_many()
    return QuestionFile(name, "Line", found, [])


def _as_sheet(content: bytes, encoding: str) -> QuestionFile:
    read = read_sheet(content, encoding, QUESTIONS)
    if not read.heading:
        raise UnreadableError(
            "No questions were found. A spreadsheet needs columns headed Question and Answer, "
            "Aiken has lines such as “ANSWER: B”, and GIFT has its answers between { and }."
        )
    sheet = QuestionSheet(read.heading, read.rows)
    return QuestionFile("a spreadsheet", "Row", list(sheet.lines()), sheet.notes())


def _once_each(file: QuestionFile, present: Iterable[Written]) -> Iterator[Line]:
    seen = dict.fromkeys((replace(each, id=0) for each in present), "It is in the set already.")
    for line in file.lines:
        if line.question in seen:
            yield replace(line, question=None, why=seen[line.question])
            continue
        if line.question:
            seen[line.question] = f"It repeats {file.unit.lower()} {line.number}."
        yield line
