"""Names the parts of a day, with class work under the title that its instructor gave it."""

from collections.abc import Sequence

from trainer.quiz.learner.day import Activity, Part
from trainer.school.classes.classes import classes_joined
from trainer.school.coursework.results import my_exams
from trainer.school.coursework.standings import my_standings
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.course.day_words import title_of


def titles_of(today: Today, parts: Sequence[Part]) -> list[str]:
    db, person, given = today.db, today.person, {}
    for klass in classes_joined(db, person) if any(p.is_class_work for p in parts) else []:
        for work in (each.assignment for each in my_standings(db, person, klass.id)):
            given[Activity.ASSIGNMENT, str(work.id)] = f"Class work: {work.plan.title}"
        for exam in (each.exam for each in my_exams(db, person, klass.id)):
            given[Activity.EXAM, str(exam.id)] = f"Exam: {exam.terms.title}"
    return [given.get((part.activity, part.subject)) or title_of(part) for part in parts]
