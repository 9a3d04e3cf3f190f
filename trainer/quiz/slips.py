"""Naming the mistake behind a wrong answer."""

from trainer.quiz.question import Answer, Question, Slip


def slip_behind(question: Question, given: Answer) -> Slip | None:
    """The one slip that explains the answer. Where two would, naming either is a guess."""
    fitting = {slip.name: slip for slip in question.slips if slip.gives == given}
    return next(iter(fitting.values())) if len(fitting) == 1 else None
