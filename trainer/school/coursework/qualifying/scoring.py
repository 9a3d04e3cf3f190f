"""Filling in a scorecard at the table, and signing it."""

import json
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, delete, select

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
class UnsignedCard:
    """What an instructor has put on a card so far."""

    ratings: dict[str, int] = field(default_factory=dict)  # by row
    fails: tuple[str, ...] = ()
    note: str = ""

    def score(self, card: Scorecard) -> Score:
        rows = (Rated(r.name, r.weight, self.ratings.get(r.name) or None) for r in card.rows)
        return Score(tuple(rows), self.fails, card.pass_mark)

    def with_edit(self, before: "UnsignedCard", after: "UnsignedCard") -> "UnsignedCard":
        """Apply what changed between two copies of the card, and leave the rest as it is.

        >>> here = UnsignedCard({"Calls": 4}, note="Slow")
        >>> here.with_edit(UnsignedCard(), UnsignedCard({"Order": 2}, note="Rude"))
        UnsignedCard(ratings={'Calls': 4, 'Order': 2}, fails=(), note='Slow Rude')
        """
        ratings = self.ratings | dict(after.ratings.items() - before.ratings.items())
        standing = [fail for fail in self.fails if fail in after.fails or fail not in before.fails]
        added = [fail for fail in after.fails if fail not in (*before.fails, *standing)]
        return UnsignedCard(
            ratings, (*standing, *added), _rewritten(self.note, before.note, after.note)
        )

    def on(self, card: Scorecard) -> "UnsignedCard":
        """Keep only the rows and fails that the card has now, in its order."""
        ratings = {
            row.name: self.ratings[row.name] for row in card.rows if row.name in self.ratings
        }
        return UnsignedCard(
            ratings, tuple(fail for fail in card.fails if fail in self.fails), self.note
        )

    def left_blank(self, card: Scorecard) -> list[str]:
        return [row.name for row in card.rows if row.name not in self.ratings]


BLANK = UnsignedCard()


def unsigned_marks(db: Database, actor: Person, class_id: int) -> dict[int, UnsignedCard]:
    """Return this instructor's own unsigned cards, by trainee."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return _read_marks(sql, *_mine(actor, class_id))


def keep_marks(
    db: Database,
    actor: Person,
    class_id: int,
    person_id: int,
    marks: UnsignedCard,
    since: UnsignedCard = BLANK,
) -> None:
    """Store how `marks` differ from `since`, so that another device's marks stand.

    Until they are signed, nobody else sees them. A blank card is not kept.
    """
    mine = _mine(actor, class_id, person_id)
    with db.writing() as sql:
        require_may_test(sql, actor, class_id, person_id)
        merged = _read_marks(sql, *mine).get(person_id, BLANK).with_edit(since, marks)
        if merged == BLANK:
            sql.execute(delete(unsigned_cards).where(*mine))
        else:
            whose = {"class_id": class_id, "person_id": person_id, "instructor_id": actor.id}
            card = {"ratings": merged.ratings, "fails": merged.fails, "note": merged.note}
            upsert(sql, unsigned_cards, **whose, card=json.dumps(card))


def discard_marks(db: Database, actor: Person, class_id: int, person_id: int) -> None:
    with db.writing() as sql:
        require_may_test(sql, actor, class_id, person_id)
        sql.execute(delete(unsigned_cards).where(*_mine(actor, class_id, person_id)))


def sign_card(
    db: Database, actor: Person, class_id: int, person_id: int, marks: UnsignedCard
) -> None:
    with db.writing() as sql:
        require_may_test(sql, actor, class_id, person_id)
        score, note = _checked(marks, read_scorecard(sql, class_id)), checked_note(marks.note)
        keep(sql, TableTest(class_id, person_id, score.passed, note, actor.name, db.now(), score))
        sql.execute(delete(unsigned_cards).where(*_mine(actor, class_id, person_id)))


def _rewritten(note: str, was: str, now: str) -> str:
    """Change the part of a note that one device holds, and keep what another has added."""
    if now in (was, note):
        return note
    if was and was in note:
        return now.join(note.rsplit(was, 1))
    return " ".join(filter(None, (note, now)))


def _checked(marks: UnsignedCard, card: Scorecard) -> Score:
    """Check a card and score it. Only an automatic fail may end a test with rows left blank."""
    rows = {row.name for row in card.rows}
    if gone := [*(marks.ratings.keys() - rows), *(set(marks.fails) - set(card.fails))]:
        raise RefusedError(f"“{gone[0]}” is no longer on the scorecard. Check the card again.")
    for rating in marks.ratings.values():
        if rating != NOT_SEEN:
            within(rating, 1, TOP_RATING, "A rating")
    score = marks.score(card)
    if not marks.fails and (blank := marks.left_blank(card)):
        raise RefusedError(f"Rate these, or mark them as not seen: {', '.join(blank)}.")
    if not marks.fails and score.mark is None:
        raise RefusedError("Rate at least one row.")
    return score


def _read_marks(sql: Connection, *conditions: ColumnElement[bool]) -> dict[int, UnsignedCard]:
    rows = sql.execute(select(unsigned_cards).where(*conditions))
    stored = {row.person_id: json.loads(row.card) for row in rows}
    return {
        who: UnsignedCard(m["ratings"], tuple(m["fails"]), m["note"]) for who, m in stored.items()
    }


def _mine(actor: Person, class_id: int, only: int | None = None) -> list[ColumnElement[bool]]:
    mine = [unsigned_cards.c.class_id == class_id, unsigned_cards.c.instructor_id == actor.id]
    return [*mine, unsigned_cards.c.person_id == only] if only else mine
