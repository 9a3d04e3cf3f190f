"""What divides a roster's people, such as a status or a section, and which of them to take."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from enum import IntEnum, auto

from trainer.school.access.names import folded
from trainer.school.accounts.roster.columns import DATE, Columns
from trainer.school.accounts.roster.headings import ColumnKind, kinds_in
from trainer.school.accounts.roster.marks import mark_columns
from trainer.school.accounts.roster.reading import RosterLine, RowStatus
from trainer.school.accounts.roster.sheet import RosterSheet, letter_of
from trainer.school.accounts.roster.strays import has_figures, is_a_job, is_a_remark, is_a_total

SECTIONS, TOP, BLANK, DATED = "under", "top", "blank", "dated"
_MOST_VALUES = 8
_WORDS_OR_ZERO = re.compile(r"[^1-9]+")
_LOGIN = re.compile(r"(user ?name|login( ?(name|id))?)$", re.IGNORECASE)
_ADDRESS_OR_PHONE = re.compile(r"@|\d{3}[ .-]\d{4}")


class Certainty(IntEnum):
    """How surely a split says who is in the class."""

    CERTAIN = auto()
    LIKELY = auto()
    POSSIBLE = auto()  # it is shown, and needs no answer


@dataclass(frozen=True)
class RowSplit:
    key: str  # a column's letter, or SECTIONS
    called: str
    values: Mapping[int, str]  # by row
    certainty: Certainty = Certainty.CERTAIN

    @property
    def counts(self) -> Counter[str]:
        return Counter(self.values.values())

    def narrowed(self, lines: Sequence[RosterLine], taken: Collection[str]) -> list[RosterLine]:
        """Leave out the rows whose value is not among those taken."""
        others = {row: value for row, value in self.values.items() if value not in taken}
        return [
            line.judged(RowStatus.LEFT_OUT, f"{self.called} is “{others[line.row]}”.")
            if line.row in others
            else line
            for line in lines
        ]


def splits_of(sheet: RosterSheet, columns: Columns, lines: Sequence[RosterLine]) -> list[RowSplit]:
    """Find the splits to ask about.

    No value is understood: any status but one may mean "dropped".
    """
    found, marks = [by_section(sheet, lines)], mark_columns(sheet, _listed(lines))
    for at in sorted(set(sheet.filled_columns) - set(astuple(columns)) - marks):
        heading = sheet.heading_at(at)
        kinds = kinds_in([heading])
        if ColumnKind.STANDING in kinds:
            found.append(by_column(sheet, at, lines))
        elif kinds <= {ColumnKind.OTHER} and not (has_figures(heading) or _LOGIN.search(heading)):
            split = by_column(sheet, at, lines)
            if (certainty := _certainty(split.counts)) and (
                heading or not all(map(is_a_job, split.counts))
            ):
                is_known = kinds or is_a_job(heading)  # such as a department, or a supervisor
                found.append(
                    replace(split, certainty=Certainty.POSSIBLE if is_known else certainty)
                )
    return sorted((s for s in found if len(s.counts) > 1), key=lambda s: s.certainty)


def _certainty(counts: Counter[str]) -> Certainty | None:
    """Tell a rule with exceptions, as a status is, from an even spread, as majors are."""
    if len(counts) > _MOST_VALUES or any(map(_ADDRESS_OR_PHONE.search, counts)):
        return None
    words = [count for value, count in counts.items() if _WORDS_OR_ZERO.fullmatch(value)]
    if counts.keys() <= {"0", "1", BLANK} or max(words, default=0) * 2 >= counts.total():
        return Certainty.LIKELY
    are_few_words = len(words) == len(counts) <= counts.total() * 3 // 4
    return Certainty.POSSIBLE if are_few_words else None


def by_column(sheet: RosterSheet, at: int, lines: Sequence[RosterLine]) -> RowSplit:
    """Divide the rows by a column. All dates, such as days of leaving, count as one value."""
    listed = _listed(lines)
    spellings: dict[str, str] = {"": BLANK}
    values = {
        row.number: DATED if DATE.fullmatch(cell) else spellings.setdefault(spelled(cell), cell)
        for row in sheet.body
        if row.number in listed
        for cell in [row.at(at)]
    }
    return RowSplit(letter_of(at), sheet.called(at), values)


def _listed(lines: Sequence[RosterLine]) -> set[int]:
    return {line.row for line in lines if line.verdict is not RowStatus.LEFT_OUT}


def spelled(value: str) -> str:
    """Normalize a value, so that spellings such as "Paid." and "**PAID**" compare equal."""
    return folded(value).strip(" .*") or value


def by_section(sheet: RosterSheet, lines: Sequence[RosterLine]) -> RowSplit:
    """Divide the rows by the label above them. A total, or headings after a gap, end a section."""
    verdicts = {line.row: line.verdict for line in lines}
    label, values, is_after_a_person = TOP, {}, False
    for row in sheet.body:
        verdict, text = verdicts[row.number], " ".join(row.filled)
        is_out, is_apart = verdict is RowStatus.LEFT_OUT, sheet.follows_a_gap(row)
        is_alone = len(row.filled) == 1 and (is_out or is_apart or len(sheet.filled_columns) > 1)
        is_label = (is_alone or ":" in "".join(row.filled[:2])) and not is_a_job(text)
        starts_again = is_apart and is_after_a_person and row.cells == sheet.headings
        if is_out and (is_a_total(text) or starts_again):
            label = f"after row {row.number}"
        elif is_label and (is_out or verdict is RowStatus.IN_DOUBT) and not row.is_hidden:
            label = label if is_a_remark([text]) and row.filled[0][-1] != ":" else text
        elif not is_out:
            values[row.number] = label
        is_after_a_person = row.number in values
    return RowSplit(SECTIONS, "the section", values)
