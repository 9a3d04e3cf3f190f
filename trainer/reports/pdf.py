"""What every printed page shares: the frame, the type, and names in any script."""

import unicodedata
from pathlib import Path
from typing import cast

from fpdf import FPDF

from trainer.reports.fonts import BUNDLED, characters_of, font_with

Color = tuple[int, int, int]

INK: Color = (24, 28, 27)
GRAY: Color = (96, 104, 101)
RULE: Color = (200, 206, 203)
FELT: Color = (15, 81, 58)
WHITE: Color = (255, 255, 255)

_FAMILY = "text"
_MARGIN = 16
_LEADING = 0.47  # millimetres of line for each point of type
_BASELINE = 0.3  # of the type's size, under a line's middle: where fpdf's cells put it
_PAGE = (210, 279.4)  # A4's width and Letter's height, so that it prints unscaled on either
_FIRST_SHAPED, _LAST_SHAPED = "\u0590", "\u1cff"  # Hebrew, Arabic, and South and South-East Asia


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable()


class Document(FPDF):
    """A PDF in the app's style. Sizes are in millimeters, and text is never markup.

    A character that the bundled font lacks is drawn in a font from this computer. Where none has
    it, its code is printed, as in [U+4E2D], so that no part of a name is dropped in silence.

    >>> document = Document("Training record", "Zoë Ångström")
    >>> document.add_page()
    >>> document.paragraph("$1⅔ − 2 × $5")
    >>> document.to_bytes()[:5]
    b'%PDF-'
    """

    def __init__(self, heading: str, subheading: str = "") -> None:
        """Start a document. Both headings top each new page, and may change between pages."""
        super().__init__(format=_PAGE)
        self.heading, self.subheading = heading, subheading
        self._borrowed: list[Path] = []
        for style, font in BUNDLED.items():
            self.add_font(_FAMILY, style, font)
        self.set_title(heading)
        self.set_creator("Craps Dealer Trainer")
        self.set_margins(_MARGIN, _MARGIN)
        self.set_auto_page_break(True, _MARGIN + 2)
        self.c_margin = 0
        self.alias_nb_pages("")  # or else "{nb}" in a name would become the page count
        self.style(10)

    def style(self, size: float, *, bold: bool = False, color: Color = INK) -> None:
        """Set the type; the size is in points."""
        self.set_font(_FAMILY, "B" if bold else "", size)
        self.set_text_color(*color)

    def paragraph(
        self,
        text: str,
        size: float = 10,
        *,
        bold: bool = False,
        color: Color = INK,
        width: float = 0,
    ) -> None:
        """Print wrapped text from the cursor, which ends up under its first letter."""
        self.style(size, bold=bold, color=color)
        height, room = size * _LEADING, width or self.w - self.r_margin - self.x
        if self.is_plain_line(text, room) and not self.will_page_break(height):
            self.print_line(self.x, self.y, height, text)
            self.set_xy(self.x, self.y + height)
        else:
            self.multi_cell(width, height, text, align="L", new_x="LEFT", new_y="NEXT")

    def is_plain_line(self, text: str, width: float) -> bool:
        """Say whether text is ASCII that fits a width, which is far quicker than breaking lines."""
        if not (_is_plain(text) and self.current_font):
            return False
        _, points = self.current_font.get_text_width(text, self.font_size_pt, None)
        return points / self.k <= width

    def print_line(self, left: float, top: float, height: float, text: str) -> None:
        """Print one line that is known to fit on the page."""
        if _is_plain(text):  # `text` is several times quicker, but neither shapes nor borrows fonts
            self.text(left, top + height / 2 + _BASELINE * self.font_size, text)
        else:
            self.set_xy(left, top)
            self.cell(0, height, text)

    def height_of(self, text: str, size: float, bold: bool, width: float) -> float:
        """Measure the height that a paragraph would take."""
        self.style(size, bold=bold)
        height = self.multi_cell(width, size * _LEADING, text, dry_run=True, output="HEIGHT")
        return cast(float, height)

    def rule(self, color: Color = RULE, thickness: float = 0.2) -> None:
        """Draw a line across the page at the cursor."""
        self.set_draw_color(*color)
        self.set_line_width(thickness)
        self.line(self.l_margin, self.y, self.w - self.r_margin, self.y)

    def to_bytes(self) -> bytes:
        return bytes(self.output())

    def header(self) -> None:
        self.paragraph(self.heading, 17, bold=True, color=FELT)
        if self.subheading:
            self.paragraph(self.subheading, 9.5, color=GRAY)
        self.ln(2)
        self.rule(FELT, 0.6)
        self.ln(4)

    def footer(self) -> None:
        self.set_y(-_MARGIN + 2)
        self.style(8, color=GRAY)
        self.cell(self.epw / 2, 4, "Craps Dealer Trainer")
        self.cell(0, 4, f"Page {self.page_no()}", align="R")

    def normalize_text(self, text: str) -> str:
        """Make text printable. fpdf calls this before it measures or draws any text."""
        if _is_plain(text):
            self.set_text_shaping(False)
            return text
        text = unicodedata.normalize("NFC", text)
        # Shaping joins and orders such letters properly, but is slow, so it is on only for them.
        self.set_text_shaping(any(_FIRST_SHAPED <= letter <= _LAST_SHAPED for letter in text))
        return "".join(map(self._printable, text))

    def _printable(self, character: str) -> str:
        if character == "\n" or unicodedata.category(character) == "Cf":
            return character
        if character.isspace() and character != "\N{NO-BREAK SPACE}":
            return " "
        fonts = (BUNDLED["B" if "B" in self.font_style else ""], *self._borrowed)
        if any(ord(character) in characters_of(font) for font in fonts):
            return character
        if not (font := font_with(character)):
            return f"[U+{ord(character):04X}]"
        self._borrowed.append(font)
        families = [f"borrowed{index}" for index in range(len(self._borrowed))]
        self.add_font(families[-1], "", font)
        self.set_fallback_fonts(families, exact_match=False)
        return character
