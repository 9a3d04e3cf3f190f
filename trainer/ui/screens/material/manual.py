"""The casino's manual, for an instructor: its pages, their wordings, and who has signed."""

from collections.abc import Sequence

import streamlit as st

from trainer.dates import day_of, time_of_day, with_year
from trainer.school.access.people import Person
from trainer.school.manual import pages
from trainer.school.manual.pages import LONGEST_PAGE, Wording
from trainer.school.signing import Signer, signers_of
from trainer.ui.parts.address import MaterialQuery
from trainer.ui.parts.coursework.cards import STYLE, Badge, card, headline
from trainer.ui.parts.coursework.words import due_in_words, facts
from trainer.ui.parts.fields import of_people
from trainer.ui.parts.manual_text import show_text
from trainer.ui.parts.markup import plain, tag
from trainer.ui.parts.paging import paged
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.material.common import as_opened, leave_for, move

EDITOR = "manual-edit"


def show(person: Person, here: MaterialQuery) -> None:
    """Draw one page, or its editor."""
    st.html(STYLE)
    history = pages.wordings_of(database(), person, here.manual) if here.manual else []
    if history and here.view != EDITOR:
        _page(person, history)
    else:
        _editor(person, as_opened(lambda: history[-1] if history else None))


def show_contents(person: Person) -> None:
    st.subheader("Manual", anchor=False)
    st.write("Pages that your dealers read and sign. Assign one from a class's schedule.")
    manual = sorted(pages.manual_of(database(), person), key=lambda each: each.is_retired)
    for page in paged(manual, "manual"):
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.markdown(
                f"**{plain(page.title)}**" + " · retired" * page.is_retired, width="stretch"
            )
            there = MaterialQuery(manual=page.id)
            st.button("Open", f"open page {page.id}", on_click=move, args=(there,))
    st.button("Write a page", on_click=move, args=(MaterialQuery(view=EDITOR),))


def _editor(person: Person, opened: Wording | None) -> None:
    page_id = opened.page_id if opened else None
    back = MaterialQuery(manual=page_id)
    st.button("← Back", type="tertiary", on_click=move, args=(back,))
    with st.form(f"manual page {page_id}", border=False, enter_to_submit=False):
        title = st.text_input("Title", opened.title if opened else "", key=f"page title {page_id}")
        text = st.text_area("Text", opened.text if opened else "", 320, key=f"page text {page_id}")
        st.caption(
            f"Plain text, up to {LONGEST_PAGE:,} characters. A blank line starts a paragraph, and"
            " a web address becomes a link."
            + " Those who have signed keep the wording that they signed."
            * bool(opened)
        )
        if st.form_submit_button("Save", type="primary"):
            with refusals_shown():
                if opened:
                    saved = pages.edit_page(database(), person, opened.id, title, text)
                else:
                    saved = pages.add_page(database(), person, title, text)
                leave_for(MaterialQuery(manual=saved.page_id))


def _page(person: Person, history: Sequence[Wording]) -> None:
    db, page_id = database(), history[-1].page_id
    page = next(each for each in pages.manual_of(db, person) if each.id == page_id)
    st.button("← Material", type="tertiary", on_click=move, args=(MaterialQuery(),))
    beside = headline(history[-1].title, Badge("Retired") if page.is_retired else None)
    if page.is_kept:
        beside.button("Edit", on_click=move, args=(MaterialQuery(view=EDITOR, manual=page_id),))
        label = "Bring it back" if page.is_retired else "Retire"
        beside.button(label, type="tertiary", on_click=_retire, args=(page_id, not page.is_retired))
    else:
        st.caption("This is a colleague's page. You can read it because your trainee signed it.")
    numbers = {each.id: number for number, each in enumerate(history, 1)}
    words, signed = st.columns([3, 2], gap="large")
    with words:
        _wordings(history, numbers)
    with signed:
        _signers(signers_of(db, person, page_id, time_zone()), page_id, numbers)


def _wordings(history: Sequence[Wording], numbers: dict[int, int]) -> None:
    def label(wording: Wording) -> str:
        day = with_year(day_of(wording.written_at, time_zone()))
        return facts(f"Version {numbers[wording.id]}", day, wording.written_by)

    shown = latest = history[-1]
    if len(history) > 1:
        key = f"version {latest.id}"
        shown = st.selectbox("Version", history[::-1], 0, label, key, label_visibility="collapsed")
    else:
        st.caption(plain(label(latest)))
    with card("manual-text"):
        show_text(shown.text if shown.title == latest.title else f"{shown.title}\n\n{shown.text}")


def _signers(signers: Sequence[Signer], page_id: int, numbers: dict[int, int]) -> None:
    if not signers:
        st.write("Nobody has signed it yet. Assign it from a class's schedule.")
        return
    if here := [each for each in signers if not each.has_left]:
        st.markdown(f"**{sum(not each.is_owed for each in here):,} of {len(here):,}** have signed")
    names, rows = of_people(each.person for each in signers), []
    for signer in paged(signers, f"signers {page_id}"):
        due = f"due {due_in_words(signer.due_at)}" if signer.due_at else None
        lines = [facts("Not signed", due)] if signer.is_owed else []
        for each in reversed(signer.signatures):
            at = each.signed_at.astimezone(time_zone())
            when = f"{with_year(at)}, {time_of_day(at)}"
            name = f" as {each.signed_as}" if each.signed_as != signer.person.name else ""
            lines.append(f"Signed version {numbers[each.wording_id]}{name} · {when}")
        said = (tag("small", line) for line in lines)
        who = names[signer.person.id] + " (left)" * signer.has_left
        rows.append(tag("li", who, *said, css="" if signer.is_owed else "done"))
    st.html(tag("ul", *rows, css="work-signed"))


def _retire(page_id: int, retired: bool) -> None:
    pages.retire_page(database(), visitor(), page_id, retired=retired)
