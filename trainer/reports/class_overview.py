"""What an instructor should know in the five minutes between lessons."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo

from trainer.reports import needs
from trainer.reports.class_skills import ClassSkills, class_skills
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class, trainees_of
from trainer.school.coursework.exams import Exam, State
from trainer.school.coursework.results import Candidate, class_results
from trainer.school.coursework.standings import class_standings
from trainer.school.coursework.table_tests import class_table_tests
from trainer.school.practice.class_work import Effort, effort_by_trainee, last_seen
from trainer.school.storage.database import Database


@dataclass(frozen=True)
class ExamResult:
    exam: Exam
    sat: int
    passed: int


@dataclass(frozen=True)
class Overview:
    trainees: list[Person]
    needs: list[needs.Need]
    skills: ClassSkills
    exams: list[ExamResult]  # those that anyone has sat, the latest first
    active: int  # trainees who practiced this week
    week: Effort


def overview(db: Database, actor: Person, klass: Class, zone: tzinfo) -> Overview:
    now, trainees = klass.archived_at or db.now(), trainees_of(db, actor, klass.id)
    skills, seen = class_skills(db, actor, klass), last_seen(db, actor, klass.id)
    exams = [e for e in class_results(db, actor, klass.id) if e[0].state is not State.WITHDRAWN]
    standings = [each for _, row in class_standings(db, actor, klass.id) for each in row]
    concerns = [
        *needs.in_exams([each for _, row in reversed(exams) for each in row]),
        *needs.in_table_tests(class_table_tests(db, actor, klass.id)),
        *needs.in_attendance(trainees, seen, now),
        *needs.in_all_practice(skills),
        *needs.in_skills(skills),
        *needs.in_assignments(standings, now),
    ]
    efforts = effort_by_trainee(db, actor, klass.id, week_start(now, zone))
    return Overview(
        trainees=trainees,
        needs=needs.needs(trainees, concerns),
        skills=skills,
        exams=[result for each in reversed(exams) if (result := _result(*each)).sat],
        active=len(efforts),
        week=sum(efforts.values(), Effort()),
    )


def week_start(now: datetime, zone: tzinfo) -> datetime:
    """The week is today and the six days before it."""
    return datetime.combine(now.astimezone(zone).date() - timedelta(days=6), time.min, zone)


def _result(exam: Exam, candidates: list[Candidate]) -> ExamResult:
    results = [result for candidate in candidates if (result := candidate.result)]
    return ExamResult(exam, len(results), sum(result.passed for result in results))
