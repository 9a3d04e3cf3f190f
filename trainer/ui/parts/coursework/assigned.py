"""An assignment in words: what it asks, when, and how a trainee has done."""

from datetime import datetime

from trainer.quiz.drill import TIERS
from trainer.quiz.plan import Form, Plan, goal_in_words
from trainer.quiz.scene import Station
from trainer.quiz.stats import time_in_words
from trainer.school.coursework.exams import Exam, State
from trainer.school.coursework.standings import Standing
from trainer.school.coursework.tasks import Task, task_of
from trainer.ui.parts.coursework.cards import Badge, Tone
from trainer.ui.parts.coursework.words import (
    counted,
    drills_in_words,
    due_in_words,
    facts,
    focus_in_words,
    opens_in_words,
)


def assignment_in_words(plan: Plan) -> str:
    mark = f"pass mark {goal_in_words(plan)}"
    match task_of(plan):
        case Task.LESSON:
            return ""
        case Task.MANUAL:
            return "A page of the manual, to read and sign"
        case Task.MISSES:
            return facts("Earlier misses, asked again", mark)
        case Task.GAME:
            station = "the stick" if plan.station is Station.STICK else plan.station
            pace = f"{plan.pace} s a roll" if plan.pace else None
            return facts(f"One hand at level {plan.level}, on {station}", pace, mark)
    drills = drills_in_words(plan.drills)
    return facts(
        None if drills == plan.title else drills,
        f"coming from house {plan.known_house.name}" if plan.known_house else None,
        f"{plan.seconds} seconds" if plan.seconds else counted(plan.count or 0, "question"),
        f"{TIERS[plan.tier or 1].lower()} amounts",
        focus_in_words(plan.focus),
        "from the cheques alone" if plan.form is Form.PICTURE else None,
        mark,
    )


def best_in_words(standing: Standing) -> str:
    if not (best := standing.best):
        return ""
    score = f"{best.percent}%" + (f", {best.right} right" if standing.assignment.plan.quota else "")
    return f"{score}, in {time_in_words(best.median_millis)}" if best.median_millis else score


def progress_in_words(standing: Standing) -> str:
    """Say how far a try has come, without a hand's length, which would give away its seven."""
    if not ((go := standing.under_way) and go.answers):
        return ""
    is_told = go.length and not standing.assignment.plan.rules.is_a_hand
    return f"{go.answers} of {go.length}" if is_told else str(go.answers)


def exam_badge(exam: Exam, now: datetime) -> Badge:
    if exam.state is State.DATED and exam.opens_at and exam.due_at and now <= exam.due_at:
        if exam.is_open_at(now):
            return Badge(f"Open until {due_in_words(exam.due_at)}", Tone.GOOD)
        return Badge(f"{opens_in_words(exam.opens_at)} to {due_in_words(exam.due_at)}")
    if exam.is_open_at(now):
        return Badge("Open" if exam.state is State.OPEN else "Open for re-checks", Tone.GOOD)
    if exam.state is State.DRAFT:
        return Badge("Saved for later")
    return Badge("Withdrawn" if exam.state is State.WITHDRAWN else "Closed")
