"""A trainee's assignments and exams, sorted by when they matter."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from trainer.school.coursework.marks import Candidate
from trainer.school.coursework.my_work import MyWork
from trainer.school.coursework.standings import Standing

_WEEK = timedelta(days=8)  # today, and the whole of this day next week

Work = Candidate | Standing


@dataclass(frozen=True)
class Due:
    this_week: list[Work]  # open exams first, and then by due date
    later: list[Work]  # open, with over a week to go
    coming: list[Work]  # what opens in the next week, or else the next to open
    overdue: list[Work]  # below the rest, or a latecomer could not find this week


def due_for(mine: MyWork) -> Due:
    now, due, exams = mine.db.now(), Due([], [], [], []), mine.exams
    to_come: list[tuple[datetime, Work]] = []
    due.this_week.extend(each for each in exams if each.may_sit(now))
    for standing in sorted(mine.standings, key=lambda each: each.assignment.due_at):
        assignment = standing.assignment
        if standing.passed_at:
            continue
        if assignment.opens_at and not (assignment.has_opened(now) or standing.is_begun):
            to_come.append((assignment.opens_at, standing))
        elif standing.is_overdue(now):
            due.overdue.append(standing)
        else:
            (due.this_week if assignment.due_at <= now + _WEEK else due.later).append(standing)
    for candidate in (each for each in exams if not each.may_sit(now)):
        exam = candidate.exam
        if exam.opens_at and exam.is_to_come(now):
            to_come.append((exam.opens_at, candidate))
        else:
            due.overdue.append(candidate)
    to_come.sort(key=lambda each: each[0])
    until = max(now + _WEEK - timedelta(days=1), to_come[0][0]) if to_come else now
    due.coming.extend(work for opens_at, work in to_come if opens_at <= until)
    return due


def work_done(mine: MyWork) -> list[Standing]:
    """List the assignments that are passed, the latest first."""
    passed = [(each.passed_at, each) for each in mine.standings if each.passed_at]
    return [each for _, each in sorted(passed, key=lambda pair: pair[0], reverse=True)]
