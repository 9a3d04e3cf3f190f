"""Filling in a scorecard at the table, and signing it."""

import json
from dataclasses import dataclass, field
from datetime import UTC

from sqlalchemy import ColumnElement, Connection, delete, select

from trainer.errors import RefusedError
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_instructs
from trainer.school.classes.checks import within
from trainer.school.qualifications.definitions import Way, require_keeps
from trainer.school.qualifications.entering import Entry, Result, add_entries
from trainer.school.qualifications.scorecards import TOP_RATING, Rated, Score, Scorecard
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.qualifications import open_cards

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


def unsigned_marks(db: Database, actor: Person, qualification_id: int) -> dict[int, UnsignedCard]:
    """Return this instructor's own unsigned cards, by trainee."""
    with db.reading() as sql:
        require_keeps(sql, actor, qualification_id)
        return _read_marks(sql, *_mine(actor, qualification_id))


def keep_marks(
    db: Database,
    actor: Person,
    qualification_id: int,
    person_id: int,
    marks: UnsignedCard,
    since: UnsignedCard = BLANK,
) -> None:
    """Store how `marks` differ from `since`, so that another device's marks stand.

    Until they are signed, nobody else sees them. A blank card is not kept.
    """
    mine = _mine(actor, qualification_id, person_id)
    with db.writing() as sql:
        _card_for(sql, actor, qualification_id, person_id)
        merged = _read_marks(sql, *mine).get(person_id, BLANK).with_edit(since, marks)
        if merged == BLANK:
            sql.execute(delete(open_cards).where(*mine))
        else:
            whose = {
                "qualification_id": qualification_id,
                "person_id": person_id,
                "instructor_id": actor.id,
            }
            card = {"ratings": merged.ratings, "fails": merged.fails, "note": merged.note}
            upsert(sql, open_cards, **whose, card=json.dumps(card))


def discard_marks(db: Database, actor: Person, qualification_id: int, person_id: int) -> None:
    with db.writing() as sql:
        _card_for(sql, actor, qualification_id, person_id)
        sql.execute(delete(open_cards).where(*_mine(actor, qualification_id, person_id)))


def sign_card(
    db: Database,
    actor: Person,
    qualification_id: int,
    person_id: int,
    marks: UnsignedCard,
    examiner_title: str = "",
) -> None:
    """Score a card and enter it, with the actor as its examiner."""
    with db.writing() as sql:
        score = _checked(marks, _card_for(sql, actor, qualification_id, person_id))
        signed = (actor.name, examiner_title, marks.note, score)
        result = Result(Way.SCORECARD, None, score.passed, score.mark, None, *signed)
        add_entries(sql, actor, [Entry(qualification_id, person_id, result)], db.now(), UTC)
        sql.execute(delete(open_cards).where(*_mine(actor, qualification_id, person_id)))


def _card_for(sql: Connection, actor: Person, qualification_id: int, person_id: int) -> Scorecard:
    """Return the scorecard that the actor may test a person on, and lock the person."""
    qualification = require_keeps(sql, actor, qualification_id)
    require_instructs(sql, actor, person_id)
    qualification.require_in_use()
    if not (card := qualification.definition.scorecard):
        raise RefusedError(f"“{qualification.name}” has no scorecard.")
    lock_person(sql, person_id)
    return card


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
    rows = sql.execute(select(open_cards).where(*conditions))
    stored = {row.person_id: json.loads(row.card) for row in rows}
    return {
        who: UnsignedCard(m["ratings"], tuple(m["fails"]), m["note"]) for who, m in stored.items()
    }


def _mine(
    actor: Person, qualification_id: int, only: int | None = None
) -> list[ColumnElement[bool]]:
    mine = [
        open_cards.c.qualification_id == qualification_id,
        open_cards.c.instructor_id == actor.id,
    ]
    return [*mine, open_cards.c.person_id == only] if only else mine
