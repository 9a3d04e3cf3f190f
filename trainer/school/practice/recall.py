"""Reading the latest practice answers to given problems, at a cost that no history adds to."""

from collections import defaultdict
from collections.abc import Mapping

from sqlalchemy import (
    JSON,
    BigInteger,
    ColumnElement,
    Connection,
    Integer,
    Select,
    case,
    cast,
    func,
    literal,
    select,
    true,
    type_coerce,
)

from trainer.quiz.learner.recall import LOOKED_AT, Recall
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_sight_of, require_teaches
from trainer.school.classes.classes import read_class
from trainer.school.practice.totals import IS_PRACTICE, counted_by
from trainer.school.storage.database import Database
from trainer.school.storage.tables.classes import enrolments
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import attempts

Recalled = dict[str, list[tuple[int, Recall]]]  # by problem: when each answer came, and how it went


def recalled_by(db: Database, actor: Person, person_id: int, pars: Mapping[str, int]) -> Recalled:
    """Read a person's latest answers to some problems, which are given with their par seconds."""
    with db.reading() as sql:
        require_sight_of(sql, actor, person_id)
        return _read(sql, select(people.c.id).where(people.c.id == person_id), pars)[person_id]


def recalled_in_class(
    db: Database, actor: Person, class_id: int, pars: Mapping[str, int], *only: int
) -> list[Recalled]:
    """Read the same for each of a class's trainees, or `only` some, who has met any problem."""
    members = select(enrolments.c.person_id.label("id")).where(enrolments.c.class_id == class_id)
    if only:
        members = members.where(enrolments.c.person_id.in_(only))
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return list(_read(sql, members, pars, *counted_by(read_class(sql, class_id))).values())


def _read(
    sql: Connection, whose: Select[int], pars: Mapping[str, int], *counted: ColumnElement[bool]
) -> dict[int, Recalled]:
    found = defaultdict[int, Recalled](dict)
    who = whose.subquery()
    # As one JSON value: compiling a list of a thousand rows takes longer than the query.
    each = func.json_each if sql.dialect.name == "sqlite" else func.json_each_text
    wanted = each(literal(dict(pars), JSON)).table_valued("key", "value")
    is_quick = ~attempts.c.hinted & (attempts.c.millis <= 1000 * cast(wanted.c.value, Integer))
    recall = case(
        (~attempts.c.right, int(Recall.MISSED)),
        (is_quick, int(Recall.COLD)),
        else_=int(Recall.SLOW),
    )
    # SQLite has no lateral join, so each answer is a subquery's one value: its time and its recall.
    latest = (
        select(type_coerce(attempts.c.answered_at, BigInteger) * len(Recall) + recall)
        .where(attempts.c.person_id == who.c.id, attempts.c.problem == wanted.c.key)
        .where(IS_PRACTICE, *counted)
        .order_by(attempts.c.answered_at.desc())
        .limit(1)
        .correlate(who, wanted)
    )
    answers = [latest.offset(back).scalar_subquery() for back in range(LOOKED_AT)]
    pairs = select(who.c.id, wanted.c.key, *answers).select_from(who.join(wanted, true()))
    for person_id, problem, *packed in sql.execute(pairs.where(answers[0].is_not(None))).all():
        unpacked = (divmod(one, len(Recall)) for one in packed if one is not None)
        found[person_id][problem] = [(at, Recall(how)) for at, how in unpacked]
    return found
