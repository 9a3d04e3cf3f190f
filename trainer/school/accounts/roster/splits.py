"""What divides a roster's people, such as a status or a section, and which of them to take."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import astuple, dataclass

from trainer.school.access.names import folded
from trainer.school.accounts.roster.columns import DATE, Columns
from trainer.school.accounts.roster.headings import Kind, kinds_in
from trainer.school.accounts.roster.reading import Line, Verdict
from trainer.school.accounts.roster.sheet import Sheet, letter_of
from trainer.school.accounts.roster.strays import has_figures, is_a_job, is_a_remark

SECTIONS, TOP, BLANK, DATED = "under", "top", "blank", "dated"
_MOST_VALUES = 8
_FLAG_OR_WORDS = re.compile(r"[01]|[^\d@]+")


@dataclass(frozen=True)
class Split:
    key: str  # a column's letter, or SECTIONS
    called: str
    values: Mapping[int, str]  # by row
    is_certain: bool = True  # or else only its few values suggest it

    @property
    def counts(self) -> Counter[str]:
        return Counter(self.values.values())

    def narrowed(self, lines: Sequence[Line], taken: Collection[str]) -> list[Line]:
        """Leaves out the rows that have any other value."""
        others = {row: value for row, value in self.values.items() if value not in taken}
        return [
            line.judged(Verdict.LEFT_OUT, f"{self.called} is “{others[line.row]}”.")
            if line.row in others
            else line
            for line in lines
        ]


def splits_of(sheet: Sheet, columns: Columns, lines: Sequence[Line]) -> list[Split]:
    """Finds what to ask about. No value is understood: any status but one may mean "dropped"."""
    found = [by_section(sheet, lines)]
    for at in sorted(set(sheet.filled_columns) - set(astuple(columns))):
        heading = sheet.heading_at(at)
        kinds = kinds_in([heading])
        if Kind.STANDING in kinds:
            found.append(by_column(sheet, at, lines))
        elif not (kinds or has_figures(heading)):
            split = by_column(sheet, at, lines, is_certain=False)
            values = split.counts
            are_few = len(values) <= min(_MOST_VALUES, max(2, len(split.values) * 3 // 4))
            are_jobs = not heading and all(map(is_a_job, values))
            if are_few and all(map(_FLAG_OR_WORDS.fullmatch, values)) and not are_jobs:
                found.append(split)
    return sorted((s for s in found if len(s.counts) > 1), key=lambda s: not s.is_certain)


def by_column(sheet: Sheet, at: int, lines: Sequence[Line], *, is_certain: bool = True) -> Split:
    """Divides the rows by a column. All dates, such as days of leaving, count as one value."""
    listed = {line.row for line in lines if line.verdict is not Verdict.LEFT_OUT}
    spellings: dict[str, str] = {"": BLANK}
    values = {
        row.number: DATED if DATE.fullmatch(cell) else spellings.setdefault(spelled(cell), cell)
        for row in sheet.body
        if row.number in listed
        for cell in [row.at(at)]
    }
    return Split(letter_of(at), sheet.called(at), values, is_certain)


def spelled(value: str) -> str:
    """Gives what two spellings of one value have in common, such as "Paid." and "**PAID**"."""
    return folded(value).strip(" .*") or value


def by_section(sheet: Sheet, lines: Sequence[Line]) -> Split:
    """Divides the rows by the label above them: a cell by itself that is not taken for a person."""
    verdicts = {line.row: line.verdict for line in lines}
    label, values = TOP, {}
    for row in sheet.body:
        verdict, text = verdicts[row.number], row.filled[0]
        stands_apart = (
            len(sheet.filled_columns) > 1 or sheet.follows_a_gap(row) or verdict is Verdict.LEFT_OUT
        )
        is_label = len(row.filled) == 1 and stands_apart and not (row.is_hidden or is_a_job(text))
        if is_label and verdict in (Verdict.LEFT_OUT, Verdict.IN_DOUBT):
            label = label if is_a_remark(row.filled) and text[-1] != ":" else text
        elif verdict is not Verdict.LEFT_OUT:
            values[row.number] = label
    return Split(SECTIONS, "the section", values)
