"""Defining, editing and retiring qualifications.

A qualification is kept by whoever teaches a class that must hold it, or that has results from when
it had to. No other instructor sees it.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    delete,
    insert,
    select,
    update,
)

from trainer.errors import RefusedError
from trainer.school.access.names import checked_name, folded, tidy
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import require_instructor, require_teaches, taught_by
from trainer.school.classes.checks import running_class, within
from trainer.school.classes.groups import group_called
from trainer.school.coursework.exams import Exam, exam_taught, exams_where
from trainer.school.manual.pages import require_keeps_page
from trainer.school.qualifications.scorecards import (
    Scorecard,
    card_text,
    checked_scorecard,
    scorecard_from,
)
from trainer.school.storage.database import Database, among
from trainer.school.storage.locks import advisory_lock
from trainer.school.storage.tables.classes import classes
from trainer.school.storage.tables.exams import exams
from trainer.school.storage.tables.qualifications import (
    former_holders,
    qualifications,
    qualifying_exams,
    qualifying_pages,
    requirements,
)

LONGEST_MONTHS = 60
MOST_HOURS = 2000


class Way(StrEnum):
    """What earned a result. The values are stored."""

    EXAM = "exam"
    SCORECARD = "scorecard"
    PAGE = "page"
    HOURS = "hours"
    PAPER = "paper"


@dataclass(frozen=True)
class Holders:
    """A class, or one group of it, that must hold a qualification."""

    class_id: int
    group: str | None = None


@dataclass(frozen=True)
class Definition:
    """What an instructor says of a qualification. Any one of its ways earns it."""

    name: str
    holders: tuple[Holders, ...]
    topic: str = ""  # a game, or anything else
    months: int | None = None  # none where a pass never lapses
    exam_ids: tuple[int, ...] = ()  # exams and auditions
    scorecard: Scorecard | None = None
    hours: Decimal | None = None  # attested, in all
    on_paper: bool = False
    page_ids: tuple[int, ...] = ()  # of the manual

    @property
    def ways(self) -> list[Way]:
        given = (self.exam_ids, self.scorecard, self.page_ids, self.hours, self.on_paper)
        return [way for way, earns in zip(Way, given, strict=True) if earns]


@dataclass(frozen=True)
class Qualification:
    id: int
    definition: Definition
    retired: bool
    label: str  # its name, with its first class's where another in the list has that name

    @property
    def name(self) -> str:
        return self.definition.name

    def require_in_use(self) -> None:
        if self.retired:
            raise RefusedError(f"“{self.name}” is retired. Bring it back first.")


def qualifications_of(db: Database, actor: Person, *, retired: bool = False) -> list[Qualification]:
    """List the qualifications that an instructor keeps, by name; if asked, the retired too."""
    require_instructor(actor)
    with db.reading() as sql:
        listed = read_qualifications(sql, kept_by(actor))
    return [each for each in listed if retired or not each.retired]


def exams_taught(db: Database, actor: Person) -> list[Exam]:
    """List the exams of an instructor's classes that could earn a qualification: not renewals."""
    require_instructor(actor)
    with db.reading() as sql:
        listed = exams_where(sql, exams.c.class_id.in_(taught_by(actor)))
    return [each for each in listed if not each.renews]


def define(db: Database, actor: Person, definition: Definition) -> Qualification:
    require_instructor(actor)
    with db.writing() as sql:
        definition = _checked(sql, actor, definition, None)
        new = insert(qualifications).values(**_row(definition), retired=False)
        qualification_id = sql.execute(new.returning(qualifications.c.id)).scalar_one()
        _link(sql, qualification_id, definition)
        return require_keeps(sql, actor, qualification_id)


def redefine(sql: Connection, actor: Person, was: Qualification, new: Definition) -> Definition:
    """Check and store a new definition, and return it as stored."""
    new = _checked(sql, actor, new, was)
    sql.execute(update(qualifications).filter_by(id=was.id).values(_row(new)))
    _link(sql, was.id, new)
    return new


def retire(db: Database, actor: Person, qualification_id: int, *, retired: bool = True) -> None:
    """Retire a qualification, or bring it back. Nobody owes a retired one, and its results stay."""
    with db.writing() as sql:
        require_keeps(sql, actor, qualification_id)
        sql.execute(update(qualifications).filter_by(id=qualification_id).values(retired=retired))


def kept_by(actor: Person) -> ColumnElement[bool]:
    return held_in(taught_by(actor))


def held_in(class_ids: Select[int] | list[int]) -> ColumnElement[bool]:
    """Build the condition that such a class must hold a qualification, or has results from then."""
    now, before = (
        select(table.c.qualification_id).where(table.c.class_id.in_(class_ids))
        for table in (requirements, former_holders)
    )
    return qualifications.c.id.in_(now.union(before))


def require_keeps(sql: Connection, actor: Person, qualification_id: int) -> Qualification:
    for each in read_qualifications(sql, kept_by(actor), qualifications.c.id == qualification_id):
        return each
    raise NotAllowedError("That is not one of your qualifications.")


def read_qualifications(sql: Connection, *conditions: ColumnElement[bool]) -> list[Qualification]:
    rows = sql.execute(select(qualifications).where(*conditions)).all()
    ids = [row.id for row in rows]
    holders, first_class = defaultdict[int, list[Holders]](list), dict[int, str]()
    required = select(requirements, classes.c.name).join(classes).order_by(*requirements.c)
    for row in sql.execute(required.where(among(requirements.c.qualification_id, ids))):
        holders[row.qualification_id].append(Holders(row.class_id, row.group_name or None))
        first_class.setdefault(row.qualification_id, row.name)
    exam_ids, page_ids = (
        _linked(sql, table, ids) for table in (qualifying_exams, qualifying_pages)
    )
    names = Counter(folded(row.name) for row in rows)
    return [
        Qualification(
            row.id,
            Definition(
                *(row.name, tuple(holders[row.id]), row.topic, row.months),
                exam_ids=tuple(exam_ids[row.id]),
                scorecard=row.scorecard and scorecard_from(row.scorecard),
                hours=hours_from(row.hundredths),
                on_paper=row.on_paper,
                page_ids=tuple(page_ids[row.id]),
            ),
            row.retired,
            f"{row.name} ({first_class[row.id]})" if names[folded(row.name)] > 1 else row.name,
        )
        for row in sorted(rows, key=lambda row: (folded(row.name), row.id))
    ]


def _linked(sql: Connection, table: Table, ids: list[int]) -> dict[int, list[int]]:
    linked = defaultdict[int, list[int]](list)
    links = select(table).where(among(table.c.qualification_id, ids)).order_by(*table.c)
    for qualification_id, other_id in sql.execute(links):
        linked[qualification_id].append(other_id)
    return linked


def hours_from(hundredths: int | None) -> Decimal | None:
    return None if hundredths is None else Decimal(hundredths) / 100


def hundredths_of(hours: Decimal | None) -> int | None:
    """Check a number of hours, and turn it into what is stored."""
    if hours is None:
        return None
    if not (hours.is_finite() and 0 < hours <= MOST_HOURS) or hours * 100 % 1:
        raise RefusedError(f"Hours must be from 0.01 to {MOST_HOURS:,}, with two decimals at most.")
    return int(hours * 100)


def optional_name(text: str, what: str) -> str:
    return tidy(text) and checked_name(text, what)


def _checked(
    sql: Connection, actor: Person, new: Definition, was: Qualification | None
) -> Definition:
    advisory_lock(sql)
    old = was.definition if was else Definition("", ())
    taught = set(sql.scalars(taught_by(actor)))
    for each in set(new.holders) - set(old.holders):
        require_teaches(sql, actor, each.class_id)
        running_class(sql, each.class_id)
    mine = {
        Holders(each.class_id, each.group and group_called(sql, each.class_id, each.group))
        for each in new.holders
        if each.class_id in taught
    }
    if not mine:
        raise RefusedError("Choose a class or group of yours that must hold it.")
    exam_ids = {
        each if each in old.exam_ids else exam_taught(sql, actor, each).first_id
        for each in new.exam_ids
    }
    for page_id in new.page_ids:
        require_keeps_page(sql, actor, page_id)
    name = checked_name(new.name)
    taken = {folded(each.name) for each in read_qualifications(sql, kept_by(actor))}
    if folded(name) in taken - {folded(old.name)}:
        raise RefusedError(f"You already have a qualification called “{name}”.")
    if new.months is not None:
        within(new.months, 1, LONGEST_MONTHS, "The number of months")
    hundredths_of(new.hours)
    if not new.ways:
        raise RefusedError("Choose at least one way to earn it.")
    return replace(
        new,
        name=name,
        topic=optional_name(new.topic, "game or topic"),
        holders=(*mine, *(each for each in old.holders if each.class_id not in taught)),
        exam_ids=tuple(exam_ids),
        scorecard=new.scorecard and checked_scorecard(new.scorecard),
    )


def _row(definition: Definition) -> dict[str, object]:
    return {
        "name": definition.name,
        "topic": definition.topic,
        "months": definition.months,
        "scorecard": definition.scorecard and card_text(definition.scorecard),
        "hundredths": hundredths_of(definition.hours),
        "on_paper": definition.on_paper,
    }


def _link(sql: Connection, qualification_id: int, definition: Definition) -> None:
    links: dict[Table, list[tuple[object, ...]]] = {
        requirements: [(each.class_id, each.group or "") for each in definition.holders],
        qualifying_exams: [(exam_id,) for exam_id in definition.exam_ids],
        qualifying_pages: [(page_id,) for page_id in set(definition.page_ids)],
    }
    for table, rows in links.items():
        sql.execute(delete(table).filter_by(qualification_id=qualification_id))
        if rows:
            sql.execute(insert(table).values([(qualification_id, *row) for row in rows]))
