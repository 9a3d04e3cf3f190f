"""Flattens a roll's work into the sheet that a device marks it from, by looking up alone."""

from trainer.craps.order import Rule
from trainer.quiz.pad_fields import JobSheet, RollSheet, StepSheet
from trainer.quiz.roll import misses
from trainer.quiz.roll.grader import steps_before
from trainer.quiz.roll.log import Gesture
from trainer.quiz.roll.work import DueJob, Fate, Step, Work
from trainer.quiz.scene import Scene
from trainer.quiz.slips import slip_behind

_RULES = list(Rule)


def roll_sheet(work: Work, scene: Scene) -> RollSheet:
    fates = dict(work.fates)
    met: list[Fate | None] = [None, *dict.fromkeys(fates.values())]
    gestures = (each for each in Gesture if each not in (Gesture.SIZE, Gesture.UNDO, Gesture.NEXT))
    return {
        "leads": work.leads,
        "jobs": [_job(job, leads=work.leads) for job in work.jobs],
        "steps": [_step(work, at, step) for at, job in enumerate(work.jobs) for step in job.steps],
        "bets": {bet.tag: (bet.amount, fates.get(bet.tag, "")) for bet in scene.bets},
        "harmless": work.harmless,
        "strays": {gesture: _strays(gesture, met) for gesture in gestures},
        "rules": [misses.PASSED_OVER.format(rule=rule, what="{what}") for rule in _RULES],
    }


def _strays(gesture: Gesture, fates: list[Fate | None]) -> dict[str, str]:
    lines = {fate or "": misses.stray_line(gesture, fate) for fate in fates}
    return {fate: line for fate, line in lines.items() if not fate or line != lines[""]}


def _job(job: DueJob, *, leads: bool) -> JobSheet:
    question = job.question
    figures = (slip.gives for slip in question.slips if isinstance(slip.gives, int))
    slips = {figure: slip_behind(figure, question.slips) for figure in figures}
    return {
        "drill": question.drill,
        "lead": job.lead if leads else "",
        "working": question.working,
        "key": question.key,
        "slips": {str(figure): slip.says for figure, slip in slips.items() if slip},
        "call": question.kind.pad_marking(question)
        if job.steps[0].gesture is Gesture.CALL
        else None,
    }


def _step(work: Work, job: int, step: Step) -> StepSheet:
    before = steps_before(step, work.steps)
    return {
        "job": job,
        "reaches": step.reaches,
        "values": step.values,
        "after": [(place, _RULES.index(rule)) for place, rule in before.items()],
        "by": step.by,
        "parts": dict(step.parts),
        "wholePay": step.whole_pay,
        "due": step.due,
        "ifLeft": step.if_left,
        "isOptional": step.is_optional,
        "clears": step.clears,
        "what": step.what,
        "wrong": "" if step.values == (None,) else misses.wrong_line(work.jobs[job], step),
        "left": misses.left_line(step),
    }
