"""A stored question and its answer in words, for a list too long to build each question whole."""

import marshal
from functools import lru_cache
from typing import NamedTuple

from trainer.craps.dice import Roll
from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.kinds import KIND_NAMED
from trainer.quiz.question import WRITTEN, Question, spoken
from trainer.quiz.wording import puck_and_dice, typed_in_words
from trainer.school.storage.codec import question_of, question_text, stored_question

_BY_VALUE_ALONE = 2  # later versions of marshal also note which objects are shared
_BLANK = stored_question(question_text(Question(situation="", prompt="", kind=Amount(), answer=0)))


class Outline(NamedTuple):
    drill: str
    tier: int
    set_title: str | None  # of a question that an instructor wrote
    asked: str  # the bets, the puck and dice, what was said, and the prompt
    due: str
    given: str


def outline_from(text: str, typed: str) -> Outline:
    stored = stored_question(text)
    scene, kind, situation = stored["scene"], stored["kind"], stored["situation"]
    point, roll = scene["point"], scene["roll"]
    table = _table(point, *roll or ()) if scene["bets"] or roll or point else ""
    told = (situation, table, spoken(stored["call"], stored.get("said", ())), stored["prompt"])
    if KIND_NAMED[kind[0]].is_worded_alone:
        packed = marshal.dumps((kind, stored["choices"], stored["answer"]), _BY_VALUE_ALONE)
        due, given = _worded_alone(packed, typed)
    else:
        due, given = _answers(question_of(stored), typed)
    set_title = situation if stored["asks"] == WRITTEN else None
    asked = " · ".join(filter(None, told))
    return Outline(stored["drill"], stored["tier"], set_title, asked, due, given)


@lru_cache(maxsize=1024)
def _table(point: int | None, *faces: int) -> str:
    return puck_and_dice(point, Roll(*faces) if faces else None)


@lru_cache(maxsize=16_384)
def _worded_alone(packed: bytes, typed: str) -> tuple[str, str]:
    """Word answers that many questions share. Their lists come packed, to serve as a key."""
    kind, choices, answer = marshal.loads(packed)
    blank = question_of(_BLANK | {"kind": kind, "choices": choices, "answer": answer})
    return _answers(blank, typed)


def _answers(question: Question, typed: str) -> tuple[str, str]:
    return question.in_words(question.answer), typed_in_words(question, typed)
