"""The account of a person who is signed in."""

from dataclasses import replace

import streamlit as st

from trainer.school.access.people import Person, Role
from trainer.school.access.permissions import exam_under_way
from trainer.school.accounts import admission, members, sign_ins, sign_on
from trainer.school.classes.classes import classes_joined
from trainer.ui.parts.account.forms import NewPassword, leave_for
from trainer.ui.parts.account.provider import provider
from trainer.ui.parts.address import AccountQuery, go_to
from trainer.ui.parts.markup import plain
from trainer.ui.parts.navigation import page
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import browser, visitor


def show(person: Person) -> None:
    is_trainee = person.role is Role.TRAINEE
    st.title(plain(person.name), anchor=False)
    st.markdown(f"{person.role.title()}. You sign in as **{plain(person.username or '')}**.")
    if (here := AccountQuery.here()).changed:
        go_to(replace(here, changed=False))
        st.success("Your password is changed, and every other browser is signed out.")
    if here.set_up or (here.code and not is_trainee):
        st.info("That link is for someone who is not signed in. Sign out, and open it again.")
    if exam_under_way(database(), person):
        _during_an_exam()
        return
    with st.container(horizontal=True):
        if st.button("Today" if is_trainee else "My classes", type="primary"):
            st.switch_page(page("today" if is_trainee else "classes"))
        if not is_trainee and st.button("School settings"):
            st.switch_page(page("school"))
        if st.button("Sign out"):
            sign_ins.sign_out(database(), browser().token)
            leave_for("/leave")
    if is_trainee:
        _join_another(person)
    _ways_in(person)
    if members.may_delete_self(database(), person):
        offer_deleting("Delete my account")


def _during_an_exam() -> None:
    with st.container(horizontal=True):
        if st.button("Back to my exam", type="primary"):
            st.switch_page(page("my_class"))
        with st.popover("Sign out"):
            st.write(
                "This hands in your exam. Questions that you have not answered count as wrong."
            )
            if st.button("Hand in and sign out", type="primary"):
                sign_ins.sign_out(database(), browser().token, handing_in=True)
                leave_for("/leave")


def _join_another(person: Person) -> None:
    code, joined = AccountQuery.here().code, classes_joined(database(), person)
    with (
        st.expander("Join a class", expanded=bool(code) or not joined),
        st.form("join another", border=False),
    ):
        code = st.text_input("Class code", code, autocomplete="off")
        st.caption("Its instructors will see all of your practice.")
        if st.form_submit_button("Join"):
            with refusals_shown():
                admission.join(database(), person, browser(), code)
                st.switch_page(page("today"))


def _ways_in(person: Person) -> None:
    chosen, has_password = provider(), sign_on.has_password(database(), person)
    linked_as = sign_on.linked_as(database(), person, chosen.issuer) if chosen else None
    if has_password or not linked_as:
        with st.expander("Change password"):
            if linked_as:
                st.caption(f"This also unlinks {plain(linked_as)}. You can link it again after.")
            _change_password(person)
    if chosen and linked_as:
        with st.expander(f"Linked to {plain(linked_as)}"):
            st.caption(f"You can sign in with {plain(chosen.name)}.")
            if has_password:
                _unlink(person)
            else:
                st.caption("To use a password instead, ask your instructor for a slip.")
    elif chosen and has_password:
        with st.expander(f"Sign in with {plain(chosen.name)}"):
            _link(person)


def _link(person: Person) -> None:
    with st.form("link", border=False):
        st.caption("Link it once, and either one signs you in. First, your password for this site.")
        password = st.text_input("Your password", type="password", autocomplete="current-password")
        if st.form_submit_button("Link"):
            with refusals_shown():
                state = sign_on.begin_link(database(), person, browser(), password)
                leave_for(f"/sign-on?state={state}")


def _unlink(person: Person) -> None:
    with st.form("unlink", border=False):
        st.caption("Unlinking leaves your password, and signs out every other browser.")
        if st.form_submit_button("Unlink"):
            with refusals_shown():
                db = database()
                kept = sign_ins.is_on_own_device(db, browser().token)
                ticket = sign_on.unlink(db, person, browser())
                leave_for(f"/enter?cookie={ticket}&unlinked=yes{'&kept=yes' * kept}")


def _change_password(person: Person) -> None:
    with st.form("change password", border=False):
        old = st.text_input("Present password", type="password", autocomplete="current-password")
        new = NewPassword("New password")
        if st.form_submit_button("Change password"):
            with refusals_shown():
                db = database()
                kept = sign_ins.is_on_own_device(db, browser().token)
                ticket = admission.change_password(db, person, browser(), old, new.confirmed())
                leave_for(f"/enter?cookie={ticket}&changed=yes{'&kept=yes' * kept}")


def offer_deleting(label: str) -> None:
    person = visitor()
    with st.expander(label), st.form("delete", border=False):
        typed = st.text_input(f"Every answer goes for good. To confirm, type {plain(person.name)}")
        if st.form_submit_button("Delete for good"):
            with refusals_shown(), st.spinner("Deleting…"):
                members.delete_person(database(), person, person.id, typed)
                leave_for("/leave")
