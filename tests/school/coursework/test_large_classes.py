from sqlalchemy import insert, select

from tests.support.coursework import open_exam
from tests.support.qualifying import ONE_QUESTION, sit_one_question
from tests.support.school import classroom
from trainer.school.coursework import results
from trainer.school.storage.tables.exams import sittings
from trainer.school.storage.tables.practice import runs

MORE_THAN_POSTGRESQL_BINDS = 65_536


def test_a_class_opens_with_more_sittings_than_a_statement_takes_parameters(db):
    teacher, klass, (ann,) = classroom(db, "A")
    exam = open_exam(db, teacher, klass, ONE_QUESTION)
    sit_one_question(db, ann, exam.id)
    with db.writing() as sql:
        first = sql.scalar(select(sittings.c.run_id))
        copied = [column for column in runs.c if column.name != "id"]
        for _ in range(16):  # each doubles them
            sql.execute(insert(runs).from_select(copied, select(*copied)))
        terms = sittings.c["exam_id", "person_id", "extra_minutes"]
        more = select(runs.c.id, runs.c.id.label("number"), *terms).join(
            sittings, runs.c.id > first
        )
        sql.execute(insert(sittings).from_select(["run_id", "number", *terms.keys()], more))
    results.override_mark(db, teacher, first, 50, "Prompted")

    ((_, (candidate,)),) = results.class_results(db, teacher, klass.id)
    assert len(candidate.sittings) == MORE_THAN_POSTGRESQL_BINDS
    assert (candidate.sittings[0].mark, candidate.result.mark) == (50, 100)
