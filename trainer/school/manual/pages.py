"""Writing the manual's pages, and reading who has signed them.

A page is kept by its author, and by whoever teaches a class that is asked to sign it. Any other
instructor sees it only if one of their trainees has signed it, and can then only read it.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, func, insert, or_, select, update

from trainer.errors import RefusedError, UnreadableError
from trainer.school.access.names import checked_name, folded, tidy
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import require_instructor, taught_by, trainees_taught_by
from trainer.school.storage.codec import plan_from
from trainer.school.storage.database import Database, among
from trainer.school.storage.tables.assignments import assignments
from trainer.school.storage.tables.manual import manual_pages, signatures, wordings
from trainer.school.storage.tables.qualifications import qualifying_pages, requirements

LONGEST_PAGE = 20_000  # characters

_NO_SUCH_PAGE = "There is no such page in the manual."


@dataclass(frozen=True)
class ManualPage:
    id: int
    title: str
    wording_id: int  # the latest
    is_retired: bool
    is_kept: bool  # by whoever asked

    @property
    def can_be_set(self) -> bool:
        return self.is_kept and not self.is_retired


@dataclass(frozen=True)
class Wording:
    """A page as it read from one edit to the next."""

    id: int
    page_id: int
    title: str
    text: str
    written_by: str
    written_at: datetime


@dataclass(frozen=True)
class Signature:
    id: int
    person_id: int
    wording_id: int
    signed_as: str
    signed_at: datetime
    page_id: int
    title: str  # as it was signed


def manual_of(db: Database, actor: Person) -> list[ManualPage]:
    """List the pages that an instructor may read, by title, the retired ones too."""
    require_instructor(actor)
    with db.reading() as sql:
        return _read_pages(sql, actor)


def wordings_of(db: Database, actor: Person, page_id: int) -> list[Wording]:
    """List every wording that a page has had, the earliest first."""
    require_instructor(actor)
    with db.reading() as sql:
        if not _read_pages(sql, actor, manual_pages.c.id == page_id):
            raise NotAllowedError(_NO_SUCH_PAGE)
        rows = sql.execute(select(wordings).filter_by(page_id=page_id).order_by(wordings.c.id))
        return [Wording(*row) for row in rows]


def add_page(db: Database, actor: Person, title: str, text: str) -> Wording:
    require_instructor(actor)
    words = _checked(title, text)
    with db.writing() as sql:
        new = insert(manual_pages).values(retired=False, author_id=actor.id)
        page_id = sql.execute(new.returning(manual_pages.c.id)).scalar_one()
        return _add_wording(sql, actor, page_id, words, db.now())


def edit_page(db: Database, actor: Person, wording_id: int, title: str, text: str) -> Wording:
    """Give a page a new wording in place of the one named, which must still be its latest."""
    require_instructor(actor)
    words = _checked(title, text)
    with db.writing() as sql:
        latest = hold_page(sql, read_wording(sql, wording_id).page_id)
        require_keeps_page(sql, actor, latest.page_id)
        if words == (latest.title, latest.text):
            return latest
        if latest.id != wording_id:
            raise RefusedError(
                f"{latest.written_by} has changed this page since you opened it."
                " Copy your text, and reload to see theirs."
            )
        return _add_wording(sql, actor, latest.page_id, words, db.now())


def retire_page(db: Database, actor: Person, page_id: int, *, retired: bool = True) -> None:
    """Take a page out of every chooser, or bring it back. Work that is already set goes on."""
    require_instructor(actor)
    with db.writing() as sql:
        require_keeps_page(sql, actor, page_id)
        sql.execute(update(manual_pages).filter_by(id=page_id).values(retired=retired))


def require_keeps_page(sql: Connection, actor: Person, page_id: int) -> None:
    found = _read_pages(sql, actor, manual_pages.c.id == page_id)
    if not found:
        raise NotAllowedError(_NO_SUCH_PAGE)
    if not found[0].is_kept:
        raise NotAllowedError("That is not one of your pages.")


def read_wording(sql: Connection, wording_id: int) -> Wording:
    if row := sql.execute(select(wordings).filter_by(id=wording_id)).first():
        return Wording(*row)
    raise NotAllowedError(_NO_SUCH_PAGE)


def latest_wording(sql: Connection, page_id: int) -> Wording:
    its_own = select(wordings).filter_by(page_id=page_id)
    if row := sql.execute(its_own.order_by(wordings.c.id.desc()).limit(1)).first():
        return Wording(*row)
    raise NotAllowedError(_NO_SUCH_PAGE)


def hold_page(sql: Connection, page_id: int) -> Wording:
    """Return a page's latest wording, and keep it the latest until the transaction ends."""
    sql.execute(select(manual_pages).filter_by(id=page_id).with_for_update(key_share=True))
    return latest_wording(sql, page_id)


def read_signatures(
    sql: Connection, page_ids: Collection[int], person_ids: Collection[int]
) -> list[Signature]:
    """List these people's signatures on any wording of these pages, the earliest first."""
    signed = select(signatures, *wordings.c["page_id", "title"]).join_from(signatures, wordings)
    signed = signed.where(
        among(wordings.c.page_id, list(page_ids)), among(signatures.c.person_id, list(person_ids))
    )
    return [Signature(*row) for row in sql.execute(signed.order_by(signatures.c.id))]


def _read_pages(sql: Connection, actor: Person, *which: ColumnElement[bool]) -> list[ManualPage]:
    kept = _kept_by(sql, actor)
    signed = select(wordings.c.page_id).join_from(wordings, signatures).correlate(None)
    signed = signed.where(signatures.c.person_id.in_(trainees_taught_by(actor)))
    latest = select(func.max(wordings.c.id)).group_by(wordings.c.page_id).correlate(None)
    rows = sql.execute(
        select(manual_pages.c.id, wordings.c.title, wordings.c.id, manual_pages.c.retired, kept)
        .join_from(manual_pages, wordings)
        .where(wordings.c.id.in_(latest), kept | manual_pages.c.id.in_(signed), *which)
    )
    return sorted((ManualPage(*row) for row in rows), key=lambda e: (folded(e.title), e.id))


def _kept_by(sql: Connection, actor: Person) -> ColumnElement[bool]:
    plans = select(assignments.c.plan).where(assignments.c.class_id.in_(taught_by(actor)))
    assigned = {plan_from(each).manual_page for each in sql.scalars(plans.distinct())}
    earning = select(qualifying_pages.c.page_id).where(
        qualifying_pages.c.qualification_id == requirements.c.qualification_id,
        requirements.c.class_id.in_(taught_by(actor)),
    )
    return or_(
        manual_pages.c.author_id.is_not_distinct_from(actor.id),
        among(manual_pages.c.id, list(filter(None, assigned))),
        manual_pages.c.id.in_(earning),
    )


def _checked(title: str, text: str) -> tuple[str, str]:
    if len(text) > LONGEST_PAGE:
        raise UnreadableError(
            f"A page can have at most {LONGEST_PAGE:,} characters, and this has {len(text):,}."
            " Split it into several."
        )
    title = checked_name(title, "title")
    lines = "\n".join(map(tidy, text.splitlines())).strip()
    if not lines:
        raise UnreadableError("Type or paste the page's text.")
    return title, re.sub(r"\n{3,}", "\n\n", lines)


def _add_wording(
    sql: Connection, actor: Person, page_id: int, words: tuple[str, str], now: datetime
) -> Wording:
    title, text = words
    new = insert(wordings).values(
        page_id=page_id, title=title, text=text, written_by=actor.name, written_at=now
    )
    return read_wording(sql, sql.execute(new.returning(wordings.c.id)).scalar_one())
