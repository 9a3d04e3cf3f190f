"""A house's pay card, as a page to print."""

from trainer.craps.edge_warnings import edge_warnings
from trainer.craps.edges import percent
from trainer.craps.house.keys import with_labels
from trainer.craps.house.rules import House
from trainer.craps.pay_card import PayLine, shown_card
from trainer.reports.pdf import FELT, GRAY, INK, RULE, Document

_GUTTER = 8
_ROW = 4.1
_ASIDE = 3.1
_HEADING = 7.5
_EDGE_WIDTH = 13


def pay_card_pdf(house: House, *, with_edges: bool = True) -> bytes:
    """Print a pay card in two columns, with no section split between them."""
    document = Document(f"Pay card: {house.name}", house.description)
    document.add_page()
    for warning in edge_warnings(house):
        document.paragraph(with_labels(str(warning)), 8, bold=True)
        document.ln(1.5)
    sections = shown_card(house, with_edges=with_edges)
    width = (document.epw - _GUTTER) / 2
    heights = {
        title: _HEADING + sum(_height(document, line, width) for line in lines)
        for title, lines in sections.items()
    }
    top, left = document.y, document.l_margin
    half = sum(heights.values()) / 2
    for title, lines in sections.items():
        in_first_column = left == document.l_margin
        past_half = in_first_column and document.y - top + heights[title] / 2 > half
        if past_half or document.will_page_break(heights[title]):
            if not in_first_column:
                document.add_page()
                top = document.y
            left = document.l_margin + (width + _GUTTER if in_first_column else 0)
            document.set_y(top)
        _section(document, title, lines, left, width)
    return document.to_bytes()


def _section(
    document: Document, title: str, lines: tuple[PayLine, ...], left: float, width: float
) -> None:
    edge_width = _EDGE_WIDTH if any(line.edge is not None for line in lines) else 0
    document.set_x(left)
    document.style(9.5, bold=True, color=FELT)
    document.set_draw_color(*FELT)
    document.set_line_width(0.2)
    document.cell(width, 5, title, border="B")
    _right(document, "Edge" if edge_width else "", left + width, 5)
    document.ln(5.5)
    document.set_draw_color(*RULE)
    document.set_line_width(0.1)
    for line in lines:
        if line is not lines[0]:
            document.line(left, document.y, left + width, document.y)
        _line(document, line, left, width, edge_width)
    document.ln(_HEADING - 5.5)


def _line(document: Document, line: PayLine, left: float, width: float, edge_width: float) -> None:
    """Print one line. If the pay and note do not both fit by the label, the longer goes below."""
    pay_below, note_rows = _overflow(document, line, width)
    document.set_x(left)
    document.style(8.5)
    document.cell(None, _ROW, line.label)
    document.style(7, color=GRAY)
    if line.aside and not note_rows:
        document.cell(None, _ROW, f"  {line.aside}")
    _right(document, "" if line.edge is None else percent(line.edge), left + width, _ROW)
    document.set_xy(left, document.y + _ROW * pay_below)
    _fitted(document, line.in_words, width - edge_width, _ROW, 8.5, bold=True)
    document.ln(_ROW)
    if note_rows:
        document.style(7, color=GRAY)
        document.set_x(left + 2)
        document.multi_cell(width - 2, _ASIDE, line.aside, align="L", new_y="NEXT")


def _right(document: Document, text: str, right: float, height: float) -> None:
    document.set_x(right - _EDGE_WIDTH + 1)
    _fitted(document, text, _EDGE_WIDTH - 1, height, 7, bold=False)


def _fitted(
    document: Document, text: str, width: float, height: float, size: float, *, bold: bool
) -> None:
    """Print text aligned right, and smaller if it would not fit."""
    document.style(size, bold=bold, color=INK if bold else GRAY)
    document.set_font_size(size * width / max(width, document.get_string_width(text)))
    document.cell(width, height, text, align="R")


def _overflow(document: Document, line: PayLine, width: float) -> tuple[bool, int]:
    """Work out whether the pay needs a row of its own, and how many rows the note needs."""
    document.style(8.5)
    room = width - _EDGE_WIDTH - document.get_string_width(line.label) - 3
    document.style(8.5, bold=True)
    pay = document.get_string_width(line.in_words)
    document.style(7, color=GRAY)
    note = document.get_string_width(line.aside)
    pay_below = pay + note > room and pay > note
    fits = note <= (room if pay_below else room - pay)
    return pay_below, 0 if fits else 1 + int(note // (width - 6))


def _height(document: Document, line: PayLine, width: float) -> float:
    pay_below, note_rows = _overflow(document, line, width)
    return _ROW * (1 + pay_below) + _ASIDE * note_rows
