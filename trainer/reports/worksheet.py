"""A worksheet to print, with its answer key on pages of its own."""

from collections.abc import Sequence
from datetime import UTC, datetime

from drills.making.amounts import range_in_words
from drills.sheet import Worksheet
from drills.situation import listed
from trainer import VERSION
from trainer.errors import RefusedError
from trainer.quiz.drill import TIERS
from trainer.quiz.focus import Focus
from trainer.quiz.question import Question
from trainer.reports.pdf import FELT, GRAY, INK, WHITE, Color, Document

MOST_PRINTED = 500

_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same seed gives the very same file
_PIPS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}  # as on a keypad
_DIE, _PUCK = 7.5, 9.0
_NUMBER_WIDTH, _PICTURE_WIDTH, _ANSWER_WIDTH, _GAP = 9, 31, 28, 4
_LEAST_HEIGHT, _PADDING = 10, 2.4

_Line = tuple[str, float, bool, Color]  # text, size, whether bold, color


def worksheet_pdf(sheet: Worksheet) -> bytes:
    if sheet.count > MOST_PRINTED:
        raise RefusedError(f"A printed sheet has at most {MOST_PRINTED} questions.")
    questions = list(sheet.questions())
    title = sheet.drills[0].title if len(sheet.drills) == 1 else "Mixed practice"
    document = Document(title, _particulars(sheet))
    document.set_creation_date(_UNDATED)
    document.add_page()
    _name_and_score(document, questions)
    for number, question in enumerate(questions, 1):
        _question(document, number, question)
    document.heading = f"Answer key: {title}"
    document.add_page()
    for number, question in enumerate(questions, 1):
        _answer(document, number, question)
    return document.to_bytes()


def _particulars(sheet: Worksheet) -> str:
    """Describe a sheet well enough to match its key, and to reprint it in the same version."""
    focus = sheet.focus
    parts = [f"House {sheet.house.name}", TIERS[sheet.tier] if sheet.tier else "All tiers"]
    if focus.numbers:
        parts.append(f"On the {listed(focus.numbers)}")
    if Focus(focus.numbers) != focus:
        parts.append(f"Amounts: {range_in_words(focus)}")
    return "  ·  ".join([*parts, f"Seed {sheet.seed}", f"Version {VERSION}"])


def _name_and_score(document: Document, questions: Sequence[Question]) -> None:
    document.ln(3)
    blanks = (
        f"Name {'_' * 40}    Date {'_' * 14}    Time {'_' * 8}    Right ____ of {len(questions)}"
    )
    document.paragraph(blanks, 9.5, color=GRAY)
    instead = {c: None for q in questions if q.kind.is_money for c in q.choices}
    if instead:
        document.ln(2)
        letters = listed((f"{choice.key} for {choice.label}" for choice in instead), "or")
        document.paragraph(f"Write the figure, or {letters}.", 8.5, color=GRAY)
    document.ln(2.5)
    document.rule()


def _question(document: Document, number: int, question: Question) -> None:
    kind = question.kind
    situation = kind.situation_on_paper(question)
    ask = f"{question.talk} {kind.prompt_on_paper(question)}".strip()
    if not kind.needs_a_box:
        lines: list[_Line] = [(situation, 9, False, INK), (ask, 9, True, INK)]
        middle = _row(document, number, lines, _PICTURE_WIDTH, 0, _LEAST_HEIGHT)
    else:
        lines = [(situation, 10.5, True, INK), (ask, 8.5, False, INK)]
        middle = _row(document, number, lines, _PICTURE_WIDTH, _ANSWER_WIDTH + _GAP, _LEAST_HEIGHT)
        _answer_box(document, middle)
    left, scene = document.l_margin + _NUMBER_WIDTH, question.scene
    if scene.bets or scene.roll or scene.hand.point:
        _puck(document, left, middle, scene.hand.point)
    if scene.roll:
        for place, face in enumerate((scene.roll.first, scene.roll.second)):
            _die(document, left + _PUCK + 2 + place * (_DIE + 1), middle - _DIE / 2, face)


def _answer_box(document: Document, middle: float) -> None:
    left = document.w - document.r_margin - _ANSWER_WIDTH
    document.set_draw_color(*GRAY)
    document.set_line_width(0.25)
    document.rect(left, middle - 4.5, _ANSWER_WIDTH, 9, round_corners=True, corner_radius=1.2)


def _answer(document: Document, number: int, question: Question) -> None:
    answer = question.in_words(question.answer)
    by_key = question.key and question.kind.is_money and question.answer not in question.choices
    why = (question.key if by_key else f"{'. '.join(question.working)}.", 8.5, False, GRAY)
    document.style(10, bold=True)
    if document.get_string_width(answer) > _ANSWER_WIDTH - _GAP:
        _row(document, number, [(answer, 10, True, INK), why], 0, 0, 0)
        return
    middle = _row(document, number, [why], _ANSWER_WIDTH, 0, 0)
    document.style(10, bold=True)
    document.text(document.l_margin + _NUMBER_WIDTH, middle + 1.1, answer)


def _row(
    document: Document, number: int, lines: list[_Line], indent: float, spare: float, least: float
) -> float:
    """Print a numbered row, never split between pages, and return the height of its middle."""
    left = document.l_margin + _NUMBER_WIDTH + indent
    width = document.w - document.r_margin - spare - left
    text_height = sum(document.height_of(text, size, bold, width) for text, size, bold, _ in lines)
    height = max(text_height, least) + 2 * _PADDING
    if document.will_page_break(height):
        document.add_page()
    top = document.y
    document.set_xy(left, top + (height - text_height) / 2)
    for text, size, bold, color in lines:
        document.paragraph(text, size, bold=bold, color=color, width=width)
    document.style(9, bold=True, color=FELT)
    document.text(document.l_margin, top + height / 2 + 1.1, str(number))
    document.set_y(top + height)
    document.rule()
    return top + height / 2


def _puck(document: Document, left: float, middle: float, point: int | None) -> None:
    """Draw the puck: white side up on the point; black side up, and OFF, on the come-out."""
    document.set_line_width(0.25)
    document.set_draw_color(*INK)
    document.set_fill_color(*(WHITE if point else INK))
    document.ellipse(left, middle - _PUCK / 2, _PUCK, _PUCK, style="DF")
    words = [("ON", 4.5, -1.5), (str(point), 10, 2.3)] if point else [("OFF", 7, 0.9)]
    for text, size, drop in words:
        document.style(size, bold=True, color=INK if point else WHITE)
        document.text(left + (_PUCK - document.get_string_width(text)) / 2, middle + drop, text)


def _die(document: Document, left: float, top: float, face: int) -> None:
    document.set_draw_color(*INK)
    document.set_fill_color(*INK)
    document.rect(left, top, _DIE, _DIE, round_corners=True, corner_radius=1.2)
    for pip in _PIPS[face]:
        row, column = divmod(int(pip) - 1, 3)
        document.circle(left + _DIE * (column + 1) / 4, top + _DIE * (row + 1) / 4, 0.68, style="F")
