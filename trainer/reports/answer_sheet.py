"""Every answer of some people, a row each."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo
from decimal import Decimal
from functools import lru_cache

from drills.catalogue import title_of
from trainer.craps.money import Cents, plain_figure
from trainer.quiz.drill import TIERS
from trainer.quiz.slips import SLIP_NAMES
from trainer.quiz.summary import over_and_short
from trainer.reports.sheets import Cell, Sheet
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class, trainees_of
from trainer.school.coursework.occasions import occasions_of
from trainer.school.practice.answer_log import Listed, every_answer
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
            for answer in every_answer(db, actor, person.id, klass):
                when = answer.answered_at.astimezone(zone)
                first = (person.name, person.student_id, when, answer.mode)
                on = occasions.get(answer.run_id)
                occasion = (on.class_name, on.title, on.number) if on else (None, None, None)
                yield (*first, *_cells(answer), *occasion, person.username)

    who = [("Name", 24), ("ID", 10), (f"When ({zone})", 18)]
    return Sheet("Answers", [*who, *_COLUMNS.items()], rows())


def _cells(answer: Listed) -> tuple[Cell, ...]:
    drill, tier, set_title, asked, due, given = answer.outline
    return (
        answer.house,
        title_of(drill, set_title),
        TIERS[tier] if set_title is None else None,
        answer.form,
        asked,
        due,
        given,
        int(answer.right),
        int(answer.hinted),
        None if answer.millis is None else Decimal(answer.millis) / 1000,
        SLIP_NAMES[answer.slip] if answer.slip else None,
        *_dollars_over_and_short(answer.mispaid, answer.both_ways),
    )


@lru_cache(maxsize=1024)
def _dollars_over_and_short(mispaid: Cents, both_ways: Cents) -> tuple[Decimal, ...]:
    return tuple(Decimal(plain_figure(each)) for each in over_and_short(mispaid, both_ways))
