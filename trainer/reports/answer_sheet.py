"""Every answer of some people, a row each."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo
from decimal import Decimal

from drills.catalogue import title_for
from trainer.craps.money import plain_figure
from trainer.quiz.drill import TIERS
from trainer.quiz.summary import Attempt
from trainer.quiz.wording import table_in_words, typed_in_words
from trainer.reports.sheets import Cell, Sheet
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class, trainees_of
from trainer.school.coursework.occasions import occasions_of
from trainer.school.practice.answer_log import every_answer
from trainer.school.storage.database import Database

_COLUMNS = {
    "Kind": 11,
    "House": 12,
    "Skill": 22,
    "Tier": 10,
    "Shown as": 9,
    "Question": 70,
    "Right answer": 13,
    "Answer given": 13,
    "Right": 6,
    "Hint": 6,
    "Seconds": 9,
    "Slip": 28,
    "Overpaid ($)": 12,
    "Shorted ($)": 12,
    "Class": 18,
    "Exam or assignment": 22,
    "Sitting or try": 12,
    "Username": 20,
}


def class_answer_sheet(db: Database, actor: Person, klass: Class, zone: tzinfo) -> Sheet:
    """List a class's answers. One that is archived has those that it had then."""
    return answer_sheet(db, actor, trainees_of(db, actor, klass.id), zone, klass)


def answer_sheet(
    db: Database, actor: Person, whose: Sequence[Person], zone: tzinfo, klass: Class | None = None
) -> Sheet:
    def rows() -> Iterator[Sequence[Cell]]:
        for person in whose:
            occasions = occasions_of(db, actor, person.id)
            for mode, attempt in every_answer(db, actor, person.id, klass):
                when = attempt.answered_at.astimezone(zone)
                first = (person.name, person.student_id, when, mode.value)
                on = occasions.get(attempt.run_id)
                occasion = (on.class_name, on.title, on.number) if on else (None, None, None)
                yield (*first, *_cells(attempt), *occasion, person.username)

    who = [("Name", 24), ("ID", 10), (f"When ({zone})", 18)]
    return Sheet("Answers", [*who, *_COLUMNS.items()], rows())


def _cells(attempt: Attempt) -> tuple[Cell, ...]:
    question = attempt.question
    told = (question.situation, table_in_words(question.scene), question.talk, question.prompt)
    return (
        attempt.house.name,
        title_for(question),
        None if question.is_written else TIERS[question.tier],
        attempt.form.value,
        " · ".join(filter(None, told)),
        question.in_words(question.answer),
        typed_in_words(question, attempt.typed),
        int(attempt.right),
        int(attempt.hinted),
        None if attempt.millis is None else Decimal(attempt.millis) / 1000,
        attempt.slip_name,
        Decimal(plain_figure(attempt.overpaid)),
        Decimal(plain_figure(attempt.shorted)),
    )
