"""Every kind of answer, by the name that it is stored under."""

from typing import Any

from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.amounts import Amounts
from trainer.quiz.answers.choice import OneChoice
from trainer.quiz.answers.marks import Marks
from trainer.quiz.answers.next_job import NextJob
from trainer.quiz.answers.puck import PuckPlace
from trainer.quiz.answers.roll import WholeRoll
from trainer.quiz.answers.ruling import Ruling
from trainer.quiz.answers.several import Several
from trainer.quiz.answers.spot import OneSpot
from trainer.quiz.answers.stick_call import Calling
from trainer.quiz.answers.watch import Watching
from trainer.quiz.question import AnswerKind

_KINDS: tuple[type[AnswerKind[Any]], ...] = (
    Amount,
    Amounts,
    OneChoice,
    Marks,
    NextJob,
    PuckPlace,
    Ruling,
    Several,
    OneSpot,
    Calling,
    WholeRoll,
    Watching,
)
KIND_NAMED = {kind.name: kind for kind in _KINDS}
