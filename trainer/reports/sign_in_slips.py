"""Sign-in slips, to print and cut apart."""

import io
from collections.abc import Sequence

import segno

from trainer.dates import with_year
from trainer.reports.pdf import FELT, GRAY, Document
from trainer.school.accounts.sign_in_slips import SignInSlip

_HEIGHT = 37.5
_QR_SIDE = 31


def slips_pdf(slips: Sequence[SignInSlip], address: str) -> bytes:
    document = Document("Sign-in slips", "Hand each to its owner alone: it opens their account.")
    document.add_page()
    for slip in slips:
        _draw(document, slip, address)
    return document.to_bytes()


def _draw(document: Document, slip: SignInSlip, address: str) -> None:
    person, width = slip.person, document.epw - _QR_SIDE - 4
    student_id = f"ID {person.student_id}. " if person.student_id else ""
    afterwards = f"{student_id}From then on, sign in as {person.username}"
    lines = (
        (person.name, 13, True, FELT),
        (f"Scan the square, or open {address}/account and enter", 9.5, False, GRAY),
        (slip.code, 18, True, FELT),
        (
            f"It works once, until {with_year(slip.expires_at)}, to choose a password.",
            9,
            False,
            GRAY,
        ),
        (afterwards, 9, False, GRAY),
    )
    needed = sum(document.height_of(text, size, bold, width) for text, size, bold, _ in lines)
    height = max(_HEIGHT, needed + 8)
    if document.will_page_break(height):
        document.add_page()
    top = document.y
    square = io.BytesIO()
    segno.make_qr(address + slip.path).save(square, kind="png", scale=8)
    document.image(square, document.w - document.r_margin - _QR_SIDE, top, _QR_SIDE)
    document.set_y(top + 1.5)
    for text, size, bold, color in lines:
        document.paragraph(text, size, bold=bold, color=color, width=width)
    document.set_y(top + height - 3)
    with document.local_context(dash_pattern={"dash": 1.5, "gap": 1.5}):
        document.rule(GRAY)
    document.set_y(top + height)
