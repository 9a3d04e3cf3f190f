"""Filling in a scorecard at the table, and signing it."""

import json
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, delete, select

from trainer.errors import RefusedError
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import checked_note, within
from trainer.school.coursework.qualifying.scorecards import Scorecard, read_scorecard
from trainer.school.coursework.table_tests import (
    TOP_RATING,
    Rated,
    Score,
    TableTest,
    keep,
    require_may_test,
)
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.qualifying import unsigned_cards

NOT_SEEN = 0


@dataclass(frozen=True)
class Marks:
    """What an instructor has put on a card so far."""

    ratings: dict[str, int] = field(default_factory=dict)  # by row
    fails: tuple[str, ...] = ()
    note: str = ""

    def score(self, card: Scorecard) -> Score:
        rows = (Rated(r.name, r.weight, self.ratings.get(r.name) or None) for r in card.rows)
        return Score(tuple(rows), self.fails, card.pass_mark)

    def left_blank(self, card: Scorecard) -> list[str]:
        return [row.name for row in card.rows if row.name not in self.ratings]


def unsigned_marks(db: Database, actor: Person, class_id: int) -> dict[int, Marks]:
    """This instructor's own, by trainee."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        rows = sql.execute(select(unsigned_cards).where(*_mine(actor, class_id)))
        stored = {row.person_id: json.loads(row.card) for row in rows}
    return {who: Marks(m["ratings"], tuple(m["fails"]), m["note"]) for who, m in stored.items()}


def keep_marks(db: Database, actor: Person, class_id: int, person_id: int, marks: Marks) -> None:
    """Until they are signed, nobody else sees them. A blank card is not kept."""
    card = json.dumps({"ratings": marks.ratings, "fails": marks.fails, "note": marks.note})
    whose = {"class_id": class_id, "person_id": person_id, "instructor_id": actor.id}
    with db.writing() as sql:
        require_may_test(sql, actor, class_id, person_id)
        if marks == Marks():
            sql.execute(delete(unsigned_cards).filter_by(**whose))
        else:
            upsert(sql, unsigned_cards, **whose, card=card)


def sign_card(db: Database, actor: Person, class_id: int, person_id: int, marks: Marks) -> None:
    with db.writing() as sql:
        require_may_test(sql, actor, class_id, person_id)
        score, note = _checked(marks, read_scorecard(sql, class_id)), checked_note(marks.note)
        keep(sql, TableTest(class_id, person_id, score.passed, note, actor.name, db.now(), score))
        theirs = unsigned_cards.c.person_id == person_id
        sql.execute(delete(unsigned_cards).where(*_mine(actor, class_id), theirs))


def _checked(marks: Marks, card: Scorecard) -> Score:
    """An automatic fail may end a test before every row has been seen."""
    rows = {row.name for row in card.rows}
    if gone := [*(marks.ratings.keys() - rows), *(set(marks.fails) - set(card.fails))]:
        raise RefusedError(f"“{gone[0]}” is no longer on the scorecard. Reload the page.")
    for rating in marks.ratings.values():
        if rating != NOT_SEEN:
            within(rating, 1, TOP_RATING, "A rating")
    score = marks.score(card)
    if not marks.fails and (blank := marks.left_blank(card)):
        raise RefusedError(f"Rate these, or mark them as not seen: {', '.join(blank)}.")
    if not marks.fails and score.mark is None:
        raise RefusedError("Rate at least one row.")
    return score


def _mine(actor: Person, class_id: int) -> tuple[ColumnElement[bool], ...]:
    return (unsigned_cards.c.class_id == class_id, unsigned_cards.c.instructor_id == actor.id)
