"""Who is in a class, and how others get in."""

from dataclasses import dataclass

import streamlit as st

from trainer.school.access.names import LONGEST_NAME, folded
from trainer.school.access.people import Person
from trainer.school.accounts.pausing import paused_in
from trainer.school.accounts.sign_in_slips import awaiting_sign_in_slips, sign_in_slips_for
from trainer.school.classes import class_settings
from trainer.school.classes.classes import Class, class_taught, trainees_of
from trainer.school.classes.groups import groups_of, set_group
from trainer.ui.parts import fields
from trainer.ui.parts.account import invitation, network_choice
from trainer.ui.parts.account.forms import use_styles
from trainer.ui.parts.coursework.words import facts
from trainer.ui.parts.editing import editing
from trainer.ui.parts.fields import of_people
from trainer.ui.parts.markup import Markup, plain, tag
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.classroom.people import member_page, roster_import

_WORTH_SEARCHING = 12
_MOST_SHOWN = 80
_PAUSED = "waiting to be let back in"


def show(klass: Class) -> None:
    use_styles()
    listing, joining = st.columns([4, 3], gap="large")
    with listing:
        _trainees(klass)
    with joining:
        _joining(klass)
        network_choice.offer_networks()


def _trainees(klass: Class) -> None:
    db, actor = database(), visitor()
    trainees, waiting = (
        trainees_of(db, actor, klass.id),
        awaiting_sign_in_slips(db, actor, klass.id),
    )
    groups = groups_of(db, actor, klass.id)
    paused, count = paused_in(db, actor, klass.id), len(trainees)
    st.subheader(f"{count or 'No'} trainee{'s' * (count != 1)}{' yet' * (not count)}", anchor=False)
    with st.container(horizontal=True):
        if not klass.archived and st.button(
            "Add trainees", type="secondary" if trainees else "primary"
        ):
            roster_import.add_trainees(klass.id)
        if waiting and st.button(f"Sign-in slips ({len(waiting)})", type="primary"):
            _slips(klass.id)
        if count > 1 and not klass.archived and st.button("Groups"):
            edit_groups(klass.id, fields.fresh_key())
    if not trainees:
        st.caption("Add them from a list and print their slips, or let them join with the code.")
    if count > _WORTH_SEARCHING:
        sought = folded(st.text_input("Find by name or ID", key=f"find {klass.id}"))
        trainees = [
            each for each in trainees if sought in folded(_details(each, groups) + each.name)
        ]
    with st.container(key="members", gap=None):
        for person in trainees[:_MOST_SHOWN]:
            row = st.container(horizontal=True, vertical_alignment="center", wrap=False)
            note = "no password yet" if person in waiting else _PAUSED * (person.id in paused)
            row.html(_line(person, _details(person, groups), note))
            if row.button("Manage", key=f"manage-{person.id}", type="tertiary"):
                member_page.manage(klass.id, person)
    if len(trainees) > _MOST_SHOWN:
        st.caption(f"And {len(trainees) - _MOST_SHOWN:,} more. Find them by name or ID.")


def _details(person: Person, groups: dict[int, str]) -> str:
    student_id = person.student_id and f"ID {person.student_id}"
    return facts(
        person.username, student_id, groups.get(person.id), "simulated" if person.simulated else ""
    )


def _line(person: Person, details: str, note: str) -> Markup:
    noted = (" · ", tag("em", note)) if note else ()
    return tag("div", tag("b", person.name), tag("small", details, *noted), css="member")


def _joining(klass: Class) -> None:
    db, actor = database(), visitor()
    st.subheader("Class code", anchor=False)
    if klass.archived:
        st.caption("Nobody can join an archived class.")
        return
    if not klass.joinable:
        st.caption("Joining is closed. Sign-in slips still work.")
        if st.button("Open joining"):
            class_settings.let_join(db, actor, klass.id, True)
            st.rerun()
        return
    invitation.show_class_code(klass)
    with st.container(horizontal=True):
        if st.button("Show large"):
            _large(klass.id)
        if st.button("New code"):
            class_settings.change_code(db, actor, klass.id)
            st.rerun()
        if st.button("Close joining"):
            class_settings.let_join(db, actor, klass.id, False)
            st.rerun()
    invitation.warn_if_out_of_reach()


@st.dialog("Join the class", width="large")
def _large(class_id: int) -> None:
    invitation.show_class_code(class_taught(database(), visitor(), class_id), large=True)


@st.dialog("Sign-in slips")
def _slips(class_id: int) -> None:
    slips = sign_in_slips_for(database(), visitor(), class_id)
    st.markdown(plain("Cut them apart, and hand each to its owner. A slip works once."))
    invitation.slips_button(slips, "Download the slips (PDF)")
    invitation.warn_if_out_of_reach()


@dataclass(frozen=True)
class _Group:
    members: frozenset[int]


@st.dialog("Groups")
def edit_groups(class_id: int, key: str) -> None:
    db, actor = database(), visitor()
    groups, names = groups_of(db, actor, class_id), of_people(trainees_of(db, actor, class_id))
    st.caption("Work can be set for one group. A roster's Shift or Group column fills them too.")
    known, was = sorted(set(groups.values())), None
    if known:
        was = st.selectbox("Group", known, None, key=f"group {key}", placeholder="A new group")
    stored = _Group(frozenset(who for who in names if was and groups.get(who) == was))
    edit = editing(form := f"group {was} {key}", stored)
    with st.form(form, border=False):
        name = st.text_input("Name", was or "", LONGEST_NAME, placeholder="Swing shift")
        before = [who for who in names if who in edit.shown.members]
        its_key = f"{form} {sorted(edit.shown.members)}"  # a newcomer must not reset the choice
        members = st.multiselect("Who is in it", names, before, names.__getitem__, its_key)
        if st.form_submit_button("Save", key=edit.save_key, type="primary"):
            if not was:  # typing a name that is in use adds to that group
                members += [who for who, group in groups.items() if folded(group) == folded(name)]
            with refusals_shown():
                members = sorted(edit.merged(_Group(frozenset(members))).members)
                set_group(db, actor, class_id, name, members, was=was)
                st.rerun()
