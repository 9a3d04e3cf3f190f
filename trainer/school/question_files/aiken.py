"""Reads Aiken: a question, its lettered choices, and a line such as `ANSWER: B`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import ascii_uppercase

from trainer.errors import UnreadableError
from trainer.school.question_files.lines import Draft, Line, judged, places_in

ANSWER = re.compile(r"(?:correct |right )?answers? ?: ?(.*)", re.IGNORECASE)
_CHOICE = re.compile(r"\(?([A-Za-z])(?:\) ?|\. |\.(?![A-Za-z]\.))(.+)")
_REASON = re.compile(r"(?:reason|feedback|explanation) ?: ?(.*)", re.IGNORECASE)
_NUMBERING = re.compile(r"^\d{1,4}[.)] ")


@dataclass
class _Block:
    number: int
    asks: list[str] = field(default_factory=list)
    choices: list[tuple[str, str]] = field(default_factory=list)
    answer: str | None = None
    reason: str = ""


def read_aiken(lines: list[str]) -> Iterator[Line]:
    for block in _blocks(lines):
        text = " ".join(block.asks) or lines[block.number - 1]
        yield judged(block.number, text, _draft, block)


def _blocks(lines: list[str]) -> Iterator[_Block]:
    """Gather each question's lines. A fault in one never runs on into the next."""
    block: _Block | None = None
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        choice, answer, reason = (form.fullmatch(line) for form in (_CHOICE, ANSWER, _REASON))
        if block and reason and block.choices and not block.reason:
            block.reason = reason[1]
            continue
        is_asking = not (choice or answer)
        if block and (
            block.answer is not None or (is_asking and (block.choices or not lines[number - 2]))
        ):
            yield block
            block = None
        block = block or _Block(number)
        if answer:
            block.answer = answer[1]
        elif choice:
            block.choices.append((choice[1].upper(), choice[2].strip()))
        else:
            block.asks.append(line)
    if block:
        yield block


def _draft(block: _Block) -> Draft:
    if not block.choices:
        raise UnreadableError("No choices follow it, on lines that begin A. and B.")
    if block.answer is None:
        raise UnreadableError("No line such as “ANSWER: B” follows its choices.")
    letters, choices = zip(*block.choices, strict=True)
    if not ascii_uppercase.startswith("".join(letters)):
        raise UnreadableError(f"Its choices are lettered {', '.join(letters[:9])}, not A, B, C.")
    if not (right := places_in(block.answer)) or max(right) >= len(choices):
        raise UnreadableError(f"The answer, “{block.answer[:40]}”, is not the letter of a choice.")
    return Draft(_NUMBERING.sub("", " ".join(block.asks)), choices, right, reason=block.reason)
