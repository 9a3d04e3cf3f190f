"""The pages of a training record: its facts, its titled tables and its line to sign."""

from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo
from typing import cast

from trainer.dates import day_of, with_year
from trainer.reports.pdf import FELT, GRAY, Document
from trainer.school.access.people import Person

Row = Sequence[str]

_TYPE = 9
_LINE, _PADDING, _GUTTER, _NOTE_INDENT = 4.2, 0.7, 3, 5
_KEPT_TOGETHER = 60  # millimeters; a taller row may be divided between pages


def dated(moment: datetime | None, zone: tzinfo) -> str:
    return with_year(day_of(moment, zone)) if moment else "–"


class RecordPages(Document):
    """Training records. It lays out its own rows, since fpdf2's tables take many times as long."""

    def __init__(self, heading: str) -> None:
        super().__init__(heading)
        self._broken: dict[tuple[str, float, str], list[str]] = {}

    def begin(self, trainee: Person, as_of: str, facts: Mapping[str, str | None]) -> None:
        """Start a person's record on a new page, with who they are and any other facts."""
        self.heading, self.subheading = trainee.name, f"Training record, as of {as_of}"
        self.add_page()
        if trainee.simulated:
            self.paragraph("A simulated trainee. This is no person's record.", bold=True)
            self.ln(2)
        who = {
            "Trainee ID": trainee.student_id,
            "License number": trainee.license_number,
            "Username": trainee.username if trainee.has_namesake else None,
        }
        self.style(_TYPE)
        for name, fact in {**who, **facts}.items():
            if fact:
                self._row((name, fact), (30, 148))

    def listing(self, title: str, columns: Mapping[str, int], rows: Sequence[Row]) -> None:
        """Print a table under its title. A row of one cell is a note on the row above it."""
        self._skip(4, room=30)
        self.paragraph(title, 12, bold=True, color=FELT)
        self.ln(1)
        if not rows:
            self.paragraph("None.", _TYPE, color=GRAY)
            return
        self._headings(columns)
        for cells in rows:
            if len(cells) > 1:
                self._row(cells, list(columns.values()), under=columns)
            else:
                self._row(("", *cells), (_NOTE_INDENT, self.epw - _NOTE_INDENT), columns, False)

    def signature(self) -> None:
        self._skip(14, room=24)
        self.rule(GRAY)
        self.style(_TYPE)
        self._row(("Instructor's signature", "Date"), (136, 42))

    def _headings(self, columns: Mapping[str, int]) -> None:
        self.style(_TYPE, bold=True, color=GRAY)
        self._row(list(columns), list(columns.values()))
        self.style(_TYPE)

    def _row(
        self,
        cells: Row,
        widths: Sequence[float],
        under: Mapping[str, int] | None = None,
        is_ruled: bool = True,
    ) -> None:
        """Print wrapped cells side by side. A table's headings are repeated on a new page."""
        wrapped = [self._lines(c, w - _GUTTER) for c, w in zip(cells, widths, strict=True)]
        while count := max(map(len, wrapped)):
            height = count * _LINE + 2 * _PADDING
            if self.will_page_break(height if height < _KEPT_TOGETHER else _KEPT_TOGETHER):
                self.add_page()
                if under:
                    self._headings(under)
            if under and is_ruled:
                self.rule()
            top, left = self.y + _PADDING, self.l_margin
            count = min(count, int((self.page_break_trigger - top) / _LINE))
            for lines, width in zip(wrapped, widths, strict=True):
                for number, line in enumerate(lines[:count]):
                    self.print_line(left, top + number * _LINE, _LINE, line)
                left += width
            self.set_y(top + count * _LINE + _PADDING)
            wrapped = [lines[count:] for lines in wrapped]

    def _lines(self, text: str, width: float) -> list[str]:
        if not (text := " ".join(text.split())):
            return []
        if self.is_plain_line(text, width):
            return [text]
        # Breaking lines is slow, and the same examiners and titles come on every page.
        if (key := (text, width, self.font_style)) not in self._broken:
            lines = self.multi_cell(width, _LINE, text, dry_run=True, output="LINES")
            self._broken[key] = cast(list[str], lines)
        return self._broken[key]

    def _skip(self, gap: float, room: float) -> None:
        """Leave a gap, on a new page if this one has less room than is needed."""
        if self.will_page_break(room):
            self.add_page()
        self.ln(gap)
