"""Reading people's results toward qualifications, in one shape whatever earned them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from decimal import Decimal

from sqlalchemy import ColumnElement, Connection, or_, select

from trainer.school.coursework.marks import Sitting
from trainer.school.coursework.results import sittings_where
from trainer.school.manual.pages import read_signatures
from trainer.school.qualifications.definitions import Qualification, Way, hours_from
from trainer.school.qualifications.scorecards import Score, score_from
from trainer.school.storage.database import among
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.qualifications import entries
from trainer.school.storage.tables.qualifying import renewals

END_OF_TIME = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Completion:
    """One person's one result toward a qualification."""

    qualification: Qualification
    person_id: int
    way: Way
    done_at: datetime
    passed: bool | None  # none for hours that do not yet make up the total
    score: int | None = None  # in percent
    hours: Decimal | None = None  # attested, never practice time
    examiner: str = ""
    examiner_title: str = ""
    note: str = ""
    entered_by: str = ""
    entered_at: datetime | None = None
    entry_id: int | None = None  # an entered one's, by which it is corrected
    replaces: int | None = None
    reason: str = ""  # for the correction
    is_void: bool = False  # it only strikes out the entry that it replaces
    is_replaced: bool = False
    sitting: Sitting | None = None
    stored_card: str | None = None
    came_last: bool | None = None  # of its day's tests so far; none where its time is known
    counts_at: datetime | None = None  # see `same_day.moment_in_day`
    hours_needed: Decimal | None = None  # what their pass took, if that has changed since

    @property
    def counts(self) -> bool:
        return not (self.is_void or self.is_replaced)

    @property
    def started_at(self) -> datetime:
        return self.sitting.started_at if self.sitting else self.done_at

    @property
    def card(self) -> Score | None:
        return score_from(self.stored_card) if self.stored_card else None

    @property
    def pass_mark(self) -> int | None:
        if self.sitting:
            return self.sitting.exam.terms.pass_mark
        return card.pass_mark if (card := self.card) else None


def read_completions(
    sql: Connection,
    listed: Sequence[Qualification],
    person_ids: Collection[int],
    now: datetime,
    until: datetime = END_OF_TIME,
    only_sat: Sequence[ColumnElement[bool]] = (),
) -> dict[tuple[int, int], list[Completion]]:
    """Read the results known `until` some moment, earliest first, by qualification and person.

    Corrected entries are among them: see `counts`. The number of queries is constant.
    """
    found = defaultdict[tuple[int, int], list[Completion]](list)
    for each in (
        *_sat(sql, listed, person_ids, now, until, only_sat),
        *_signed(sql, listed, person_ids),
        *_entered(sql, listed, person_ids, until),
    ):
        if each.done_at <= until:
            found[each.qualification.id, each.person_id].append(each)
    return {
        whose: list(_with_hours_added(sorted(theirs, key=lambda each: each.done_at)))
        for whose, theirs in found.items()
    }


def _sat(
    sql: Connection,
    listed: Sequence[Qualification],
    person_ids: Collection[int],
    now: datetime,
    until: datetime,
    only: Sequence[ColumnElement[bool]],
) -> Iterator[Completion]:
    earned = defaultdict[int, list[Qualification]](list)
    for each in listed:
        for exam_id in each.definition.exam_ids:
            earned[exam_id].append(each)
    copies = select(renewals.c.exam_id).where(among(renewals.c.first_exam_id, earned))
    named = or_(among(exams.c.id, earned), exams.c.id.in_(copies))
    for sat in sittings_where(sql, now, named, among(sittings.c.person_id, person_ids), *only):
        if sat.is_open:
            continue
        if sat.overrides:
            sat = replace(sat, overrides=tuple(o for o in sat.overrides if o.signed_at <= until))
        for each in earned[sat.exam.first_id]:
            result = (sat.ends_at, sat.passed, sat.mark)
            completion = Completion(each, sat.person_id, Way.EXAM, *result, sitting=sat)
            for last in sat.overrides[-1:]:
                completion = replace(
                    completion,
                    reason=last.reason,
                    entered_by=last.signed_by,
                    entered_at=last.signed_at,
                )
            yield completion


def _signed(
    sql: Connection, listed: Sequence[Qualification], person_ids: Collection[int]
) -> Iterator[Completion]:
    earned = defaultdict[int, list[Qualification]](list)
    for each in listed:
        for page_id in each.definition.page_ids:
            earned[page_id].append(each)
    for signed in read_signatures(sql, earned, person_ids):
        note = f"Signed “{signed.title}” as {signed.signed_as}"
        for each in earned[signed.page_id]:
            yield Completion(each, signed.person_id, Way.PAGE, signed.signed_at, True, note=note)


def _entered(
    sql: Connection, listed: Sequence[Qualification], person_ids: Collection[int], until: datetime
) -> Iterator[Completion]:
    by_id = {each.id: each for each in listed}
    theirs = (among(entries.c.qualification_id, by_id), among(entries.c.person_id, person_ids))
    links = entries.c["id", "replaces", "person_id", "entered_at", "qualification_id"]
    result = entries.c["way", "done_at", "passed", "score", "hundredths", "needed", "card"]
    words = entries.c["examiner", "examiner_title", "note", "entered_by", "reason", "is_void"]
    known = select(*links, *entries.c["came_last", "counts_at"], *result, *words).where(*theirs)
    rows = sql.execute(known.where(entries.c.entered_at <= until).order_by(entries.c.id)).all()
    replaced = set[int]()
    first = dict[int, int]()  # a correction takes the place in line of what it corrects
    for entry_id, replaces, *_ in rows:
        first[entry_id] = first.get(replaces, entry_id)
        replaced.add(replaces)
    for row in sorted(rows, key=lambda row: first[row[0]]):
        entry_id, replaces, person_id, entered_at, toward, came_last, counts_at, *rest = row
        way, done_at, passed, score, hundredths, needed, card, *said = rest
        examiner, title, note, entered_by, reason, is_void = said
        yield Completion(
            *(by_id[toward], person_id, Way(way), done_at, passed, score, hours_from(hundredths)),
            *(examiner, title, note, entered_by, entered_at, entry_id, replaces, reason, is_void),
            is_replaced=entry_id in replaced,
            stored_card=card,
            came_last=came_last,
            counts_at=counts_at,
            hours_needed=hours_from(needed),
        )


def _with_hours_added(completions: Sequence[Completion]) -> Iterator[Completion]:
    """Mark as a pass each entry that makes up the hours. A renewal needs them all again."""
    total = Decimal()
    for each in completions:
        needed = each.hours_needed or each.qualification.definition.hours
        if each.way is Way.HOURS and each.counts and each.hours and needed:
            total += each.hours
            if total >= needed:
                total = Decimal()
                yield replace(each, passed=True)
                continue
        yield each
