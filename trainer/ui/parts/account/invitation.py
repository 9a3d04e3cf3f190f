"""Codes on the screen: a class's, and a person's slip."""

import segno
import streamlit as st

from trainer.school.accounts.sign_in_slips import SignInSlip
from trainer.school.classes.classes import Class
from trainer.ui.parts.markup import Markup, plain, tag
from trainer.ui.parts.network import address_to_share, is_loopback, listening_on
from trainer.ui.parts.small_files import file_button


def shared_address() -> str:
    return address_to_share(st.context.url or "", *listening_on())


def address_to_type(page: str) -> str:
    """Give a page's address as someone would type it on a phone."""
    return f"{shared_address()}/{page}".removeprefix("http://")


def show_class_code(klass: Class, *, large: bool = False) -> None:
    st.html(
        code_card("To join, scan this or open ", "account", klass.code, "large" if large else "")
    )


def show_slip(slip: SignInSlip) -> None:
    st.html(code_card(f"{slip.person.name}: scan this or open ", "account", slip.code, "slip"))
    slips_button([slip], "Print the slip")


def slips_button(slips: list[SignInSlip], label: str) -> None:
    from trainer.reports.fonts import can_print  # these are slow to load
    from trainer.reports.sign_in_slips import slips_pdf

    if lost := [slip.person.name for slip in slips if not can_print(slip.person.name)]:
        advice = "Their slips work, with codes for the letters. Install a font, then restart."
        st.warning(plain(f"This computer has no font for {', '.join(lost)}. {advice}"))
    file_button(
        label, "Sign-in slips.pdf", lambda: slips_pdf(slips, shared_address()), primary=True
    )


def why_out_of_reach() -> list[Markup]:
    """Give a paragraph on how to let phones in, unless they can reach the trainer."""
    why = "Only this computer can reach the trainer. To let phones on your network in, "
    advice = tag("p", why, "start it with ", tag("code", "craps-trainer --host 0.0.0.0"), ".")
    return [advice] if is_loopback(shared_address()) else []


def warn_if_out_of_reach() -> None:
    for advice in why_out_of_reach():
        st.html(advice)


def code_card(lead: str, page: str, code: str, kind: str = "") -> Markup:
    link = f"{shared_address()}/{page}?code={code}"
    picture = segno.make_qr(link).png_data_uri(scale=4)
    words = tag("p", lead, tag("b", address_to_type(page)), " and enter")
    return tag(
        "section",
        tag("img", src=picture, alt=f"QR code for {link}"),
        tag("div", words, tag("p", code, css="code")),
        css=f"invitation {kind}",
    )
