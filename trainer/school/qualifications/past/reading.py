"""Reading a sheet's rows as past results. No row is left out in silence."""

from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo, available_timezones

from trainer.errors import PlainError, UnreadableError
from trainer.school.access.names import checked_license_number
from trainer.school.accounts.roster import strays
from trainer.school.accounts.roster.entries import NOTHING, check_cells, id_in
from trainer.school.accounts.roster.reading import RowStatus
from trainer.school.accounts.roster.rows import Row
from trainer.school.accounts.roster.sheet import RosterSheet
from trainer.school.qualifications.entering import Result
from trainer.school.qualifications.past import cells
from trainer.school.qualifications.past.cells import DateOrder
from trainer.school.qualifications.past.columns import RESULTS, Column, columns_of, name_columns


@dataclass(frozen=True)
class PastResult:
    """What one row says, before it is matched to a person and a qualification."""

    student_id: str
    qualification: str  # empty where the row names none
    result: Result
    passed: bool | None  # none where the row does not say
    has_result_column: bool
    license_number: str | None
    name: str = ""  # as written, where the sheet has names
    is_hours: bool | None = None  # whether it is attested hours; only our own export says
    zone: ZoneInfo | None = None  # of the sheet's dates; only our own export says


@dataclass(frozen=True)
class ResultLine:
    row: int
    text: str
    past: PastResult | None = None
    verdict: RowStatus = RowStatus.PERSON
    why: str = ""

    def judged(self, verdict: RowStatus, why: str) -> "ResultLine":
        return replace(self, verdict=verdict, why=why)


def order_shown(sheet: RosterSheet) -> DateOrder | None:
    """Give the order of day and month, if some dates prove it and none contradicts it."""
    orders = cells.orders_shown(_dates(sheet))
    return orders.pop() if len(orders) == 1 else None


def unclear_date(sheet: RosterSheet) -> str | None:
    """Find a date that could be read two ways."""
    return next(filter(cells.reads_two_ways, _dates(sheet)), None)


def read_results(
    sheet: RosterSheet, order: DateOrder | None = None, title_at: int | None = None
) -> list[ResultLine]:
    """Judge every row under the headings. Without an `order`, the dates must show their own."""
    columns, rows = columns_of(sheet, title_at), _rows(sheet)
    if not rows:
        raise RESULTS.empty()
    if len(rows) > RESULTS.most:
        raise RESULTS.too_many()
    order = order or order_shown(sheet)
    lines = [_line(sheet, row, columns, order) for row in rows]
    read = (row for row, line in zip(rows, lines, strict=True) if line.past)
    zone = _zone_named({row.at(columns.get(Column.ZONE)) for row in read} - {""})
    return [replace(line, past=line.past and replace(line.past, zone=zone)) for line in lines]


def _zone_named(names: set[str]) -> ZoneInfo | None:
    if not names:
        return None
    if unknown := names - available_timezones():
        raise UnreadableError(f"“{min(unknown)[:40]}” is not a time zone, such as America/Chicago.")
    if len(names) > 1:
        both = " and ".join(sorted(names)[:2])
        raise UnreadableError(
            f"The rows are in more than one time zone, {both}. Import each alone."
        )
    return ZoneInfo(names.pop())


def _rows(sheet: RosterSheet) -> list[Row]:
    return [row for row in sheet.rows if sheet.heading and row.number > sheet.heading.number]


def _dates(sheet: RosterSheet) -> list[str]:
    at = columns_of(sheet)[Column.DATE]
    return list(dict.fromkeys(row.at(at) for row in _rows(sheet)))


def _line(
    sheet: RosterSheet, row: Row, columns: dict[Column, int], order: DateOrder | None
) -> ResultLine:
    line = ResultLine(row.number, " | ".join(row.filled)[:80])
    if row.is_hidden:
        return line.judged(RowStatus.LEFT_OUT, "it is hidden or filtered out in the workbook.")
    if row.is_struck_out:
        return line.judged(RowStatus.LEFT_OUT, "it is struck out in the workbook.")
    if row.filled == list(filter(None, sheet.headings)):
        return line.judged(RowStatus.LEFT_OUT, "it repeats the headings.")
    if row.at(columns.get(Column.COURSE_ID)).startswith("CDT-EXAM-"):
        return line.judged(RowStatus.LEFT_OUT, "it is an exam that earns no qualification.")
    try:
        if any(row.cells[len(sheet.headings) :]):
            raise UnreadableError("it has more cells than there are headings. Is a comma astray?")
        check_cells(row, (at for part, at in columns.items() if part is not Column.NOTE))
        past = _past({part: row.at(at) for part, at in columns.items()}, order)
        name = " ".join(filter(None, map(row.at, name_columns(sheet))))
        return replace(line, past=replace(past, name=name))
    except PlainError as fault:
        if strays.is_an_aside(row.filled):
            return line.judged(RowStatus.LEFT_OUT, "it is not a result.")
        return line.judged(RowStatus.AT_FAULT, str(fault))


def _past(written: dict[Column, str], order: DateOrder | None) -> PastResult:
    if lost := next((cell for cell in written.values() if "\ufffd" in cell), None):
        raise UnreadableError(f"letters are lost from “{lost[:40]}”. Save it as CSV UTF-8.")
    said = dict.fromkeys(Column, "")
    said |= {part: cell for part, cell in written.items() if not NOTHING.fullmatch(cell)}
    if not (student_id := id_in(said[Column.ID])):
        raise UnreadableError("the ID is missing. A name is not enough.")
    is_hours = said[Column.WAY] == "Hours" if said[Column.WAY] else None
    # The status of hours is that of their running total, which is worked out again.
    passed = cells.passed_in(said[Column.RESULT]) if said[Column.RESULT] and not is_hours else None
    result = Result(
        day=cells.day_in(said[Column.DATE], order),
        passed=passed is not False,
        score=cells.score_in(said[Column.SCORE]),
        hours=cells.hours_in(said[Column.HOURS]) or None,
        examiner=said[Column.EXAMINER],
        examiner_title=said[Column.TITLE],
        note=written.get(Column.NOTE, ""),
    )
    licensed = id_in(checked_license_number(said[Column.LICENSE]) or "")
    return PastResult(
        student_id,
        said[Column.QUALIFICATION],
        result,
        passed,
        Column.RESULT in written,
        licensed,
        is_hours=is_hours,
    )
