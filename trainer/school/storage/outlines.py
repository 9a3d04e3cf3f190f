"""A stored question and its answer in words, for a list too long to build each question whole."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import DecodeError, Raw, Struct, json

from trainer.craps.dice import Roll
from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.kinds import KIND_NAMED
from trainer.quiz.question import WRITTEN, Question, spoken
from trainer.quiz.wording import puck_and_dice, typed_in_words
from trainer.school.storage.codec import (
    FORMAT,
    question_from,
    question_of,
    question_text,
    stored_question,
)

_BLANK = stored_question(question_text(Question(situation="", prompt="", kind=Amount(), answer=0)))


class Outline(NamedTuple):
    drill: str
    tier: int
    set_title: str | None  # of a question that an instructor wrote
    asked: str  # the bets, the puck and dice, what was said, and the prompt
    due: str
    given: str


class _Scene(Struct, gc=False):
    bets: list[Raw]
    point: int | None
    roll: tuple[int, int] | None


class _Fields(Struct, gc=False):
    """The stored fields that an outline needs. `Raw` ones stay as JSON, to serve as a key."""

    format: int
    drill: str
    tier: int
    situation: str
    call: str
    prompt: str
    scene: _Scene
    kind: tuple[str, Raw]
    choices: Raw
    answer: Raw
    asks: str
    said: tuple[str, ...] = ()


_read_fields = json.Decoder(_Fields).decode


def outline_from(text: str, typed: str) -> Outline:
    try:
        stored = _read_fields(text)
    except DecodeError:
        stored = None
    if not stored or stored.format != FORMAT:  # the codec brings it up to date, or names the fault
        stored = _read_fields(json.encode(stored_question(text) | {"format": FORMAT}))
    scene, (kind, settings) = stored.scene, stored.kind
    table = _table(scene.point, scene.roll) if scene.bets or scene.roll or scene.point else ""
    said = spoken(stored.call, stored.said)
    if KIND_NAMED[kind].is_worded_alone:
        shared = b"[%b,%b,%b]" % (settings, stored.choices, stored.answer)
        answers = _worded_alone(kind, shared, typed)
    else:
        answers = _answers(question_from(text), typed)
    set_title = stored.situation if stored.asks == WRITTEN else None
    asked = " · ".join(filter(None, (stored.situation, table, said, stored.prompt)))
    return Outline(stored.drill, stored.tier, set_title, asked, *answers)


@lru_cache(maxsize=1024)
def _table(point: int | None, faces: tuple[int, int] | None) -> str:
    return puck_and_dice(point, faces and Roll(*faces))


@lru_cache(maxsize=16_384)
def _worded_alone(kind: str, shared: bytes, typed: str) -> tuple[str, str]:
    """Word answers that many questions share."""
    settings, choices, answer = json.decode(shared)
    stored = {"kind": (kind, settings), "choices": choices, "answer": answer}
    return _answers(question_of(_BLANK | stored), typed)


def _answers(question: Question, typed: str) -> tuple[str, str]:
    return question.in_words(question.answer), typed_in_words(question, typed)
