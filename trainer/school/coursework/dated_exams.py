"""Exams that are set ahead, and open and close by themselves."""

from dataclasses import replace
from datetime import date, tzinfo

from sqlalchemy import exists, update

from trainer.quiz.blueprint import draw_up, fitted
from trainer.quiz.drill import Catalogue
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_enrolled
from trainer.school.classes.checks import house_of, running_class
from trainer.school.coursework.days import checked_dates
from trainer.school.coursework.exams import Exam, State, exam_taught
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.exams import exams, sittings

IS_SAT = exists().where(sittings.c.exam_id == exams.c.id)


def date_exam(
    db: Database, actor: Person, exam_id: int, opens: date, due: date, zone: tzinfo
) -> None:
    """Schedule an exam to be open from the start of one day to the end of another."""
    with db.writing() as sql:
        exam = exam_taught(sql, actor, exam_id)
        running_class(sql, exam.class_id)
        dates = checked_dates(opens, due, zone, db.now(), exam.due_at)
        sql.execute(update(exams).where(exams.c.id == exam_id).values(state=State.DATED, **dates))


def under_todays_house(db: Database, actor: Person, exam: Exam, catalogue: Catalogue) -> Exam:
    """Return an exam under the class's house as it is today. It keeps its first sitting's."""
    with db.reading() as sql:
        require_enrolled(sql, actor, exam.class_id)
        klass = running_class(sql, exam.class_id)
    if (house := house_of(db, actor, klass)) == exam.house:
        return exam
    if not (blueprint := exam.blueprint).is_audition:
        blueprint = draw_up(fitted(blueprint.parts, house, catalogue), house, catalogue)
    with db.writing() as sql:
        anew = {"rulebook": run_rows.keep_rulebook(sql, house)}
        anew["blueprint"] = codec.blueprint_text(blueprint)
        sql.execute(update(exams).where(exams.c.id == exam.id, ~IS_SAT).values(anew))
    return replace(exam, house=house, blueprint=blueprint)
