"""A house's pay card, as a page to print."""

from trainer.craps.edge_warnings import edge_warnings
from trainer.craps.edges import percent
from trainer.craps.house import House
from trainer.craps.house_keys import with_labels
from trainer.craps.pay_card import Line, pay_card
from trainer.reports.pdf import FELT, GREY, Document

_GUTTER = 8
_ROW = 4.3
_ASIDE = 3.1
_HEADING = 7.5
_EDGE_WIDTH = 13


def pay_card_pdf(house: House) -> bytes:
    """Two columns, and no section is split between them."""
    document = Document(f"Pay card: {house.name}", house.description)
    document.add_page()
    for warning in edge_warnings(house):
        document.paragraph(with_labels(str(warning)), 8, bold=True)
        document.ln(1.5)
    sections = {title: lines for title, lines in pay_card(house).items() if lines}
    width = (document.epw - _GUTTER) / 2
    heights = {title: _HEADING + _ROW * len(lines) for title, lines in sections.items()}
    for title, lines in sections.items():
        heights[title] += sum(_below(document, line, width) for line in lines)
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
    document: Document, title: str, lines: tuple[Line, ...], left: float, width: float
) -> None:
    edge_width = _EDGE_WIDTH if any(line.edge is not None for line in lines) else 0
    document.set_x(left)
    document.style(9.5, bold=True, colour=FELT)
    document.set_draw_color(*FELT)
    document.set_line_width(0.2)
    document.cell(width, 5, title, border="B")
    _right(document, "Edge" if edge_width else "", left + width, 5)
    document.ln(5.5)
    for line in lines:
        document.set_x(left)
        below = _below(document, line, width)
        document.style(8.5)
        document.cell(None, _ROW, line.label)
        document.style(7, colour=GREY)
        if line.aside and not below:
            document.cell(None, _ROW, f"  {line.aside}")
        document.style(8.5, bold=True)
        document.set_x(left)
        document.cell(width - edge_width, _ROW, line.in_words, align="R")
        _right(document, "" if line.edge is None else percent(line.edge), left + width, _ROW)
        document.ln(_ROW)
        if below:
            document.set_x(left + 2)
            document.multi_cell(width - 2, _ASIDE, line.aside, align="L", new_y="NEXT")
    document.ln(_HEADING - 5.5)


def _right(document: Document, text: str, right: float, height: float) -> None:
    document.style(7, colour=GREY)
    document.set_x(right - _EDGE_WIDTH)
    document.cell(_EDGE_WIDTH, height, text, align="R")


def _below(document: Document, line: Line, width: float) -> float:
    """The height of a note that is too long to go beside its label."""
    document.style(8.5, bold=True)
    room = width - _EDGE_WIDTH - document.get_string_width(line.label + line.in_words) - 2
    document.style(7, colour=GREY)
    length = document.get_string_width(line.aside)
    return 0 if length <= max(room, 0) else _ASIDE * (1 + length // (width - 6))
