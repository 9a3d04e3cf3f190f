"""The ways in: a password, a class code, a slip, or the first instructor's link."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import streamlit as st

from trainer.dates import month_and_day, time_of_day
from trainer.errors import RefusedError
from trainer.school.access.codes import as_code
from trainer.school.access.people import Person
from trainer.school.accounts import admission, guests, sign_on
from trainer.school.accounts.guests import PracticeOutline
from trainer.school.accounts.tickets import SpentError
from trainer.school.classes.classes import Class
from trainer.ui.parts.account.forms import NewPassword, leave_for, say_if_not_private
from trainer.ui.parts.account.provider import provider
from trainer.ui.parts.address import AccountQuery, go_to
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.markup import plain
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import browser, time_zone
from trainer.ui.screens.account import own

_MINE = {True: "Yes, keep that practice", False: "No, it was someone else"}
_FORGOTTEN = "Forgot your password? Your instructor can give you a new slip."


class _SignOn(NamedTuple):
    """A form's second button, which goes by way of the provider."""

    verb: str
    code: str
    name: str = ""


def show() -> None:
    here = AccountQuery.here()
    if secret := here.set_up:
        if admission.awaits_set_up(database(), secret):
            return _set_up(secret)
        st.warning(str(SpentError()))
    elif here.spent:
        go_to(replace(here, spent=False))
        st.warning(str(SpentError()))
    elif code := here.code:
        if isinstance(found := _look_up(code), Person):
            return _use_slip(found, code)
        if found:
            return _join_as_member(found) if here.sign_in else _join(found)
    return _ask_for_code() if here.join else _sign_in()


def _look_up(code: str) -> Class | Person | None:
    with refusals_shown():
        return admission.look_up(database(), browser(), code)
    go_to(replace(AccountQuery.here(), code=""))  # or each rerun would count as a wrong guess
    return None


def _sign_in() -> None:
    st.title("Sign in", anchor=False)
    if not guests.guests_are_welcome(database()):
        st.caption("This school asks everyone to sign in.")
    _code_form("New here? Your class or slip code")
    _password_form("Sign in")
    if admission.awaits_set_up(database()):
        st.caption("To be its first instructor, open the link that the trainer printed at start.")
    else:
        st.caption(_FORGOTTEN)
    if guests.guests_are_welcome(database()) and guests.history_in(database(), browser().token):
        own.offer_deleting("Forget this guest's practice")


def _ask_for_code() -> None:
    st.title("Join a class", anchor=False)
    st.write("Your instructor has a code for you, on the board or on a slip.")
    _code_form("Your class or slip code")
    st.button("I have an account already", type="tertiary", on_click=go_to, args=(AccountQuery(),))


def _code_form(label: str) -> None:
    with st.form("code"), st.container(horizontal=True, vertical_alignment="bottom"):
        code = st.text_input(label, autocomplete="off")
        if st.form_submit_button("Next") and as_code(code):
            go_to(replace(AccountQuery.here(), code=as_code(code), sign_in=False))
            st.rerun()


def _password_form(label: str, class_code: str | None = None) -> None:
    with st.form("sign in"):
        name = st.text_input("Name or username", autocomplete="username")
        password = st.text_input("Password", type="password", autocomplete="current-password")
        say_if_not_private()
        _finish(
            label,
            lambda keep: admission.sign_in(
                database(), browser(), name, password, keep=keep, class_code=class_code
            ),
            is_new=False,
            or_sign_on=_SignOn("Sign in", class_code or ""),
        )


def _join_as_member(klass: Class) -> None:
    st.title(f"Join {plain(klass.name)}", anchor=False)
    st.caption("Sign in to join it. Its instructors will see all of your practice.")
    _password_form("Sign in", klass.code)
    st.caption(_FORGOTTEN)
    if st.button("I am new here", type="tertiary"):
        go_to(replace(AccountQuery.here(), sign_in=False))
        st.rerun()


def _join(klass: Class) -> None:
    st.title(f"Join {plain(klass.name)}", anchor=False)
    with st.form("join"):
        name = st.text_input("Your full name", autocomplete="username")
        password = NewPassword()
        _finish(
            "Join the class",
            lambda keep: admission.join_as_new(
                database(), browser(), klass.code, name, password.confirmed(), keep=keep
            ),
            or_sign_on=_SignOn("Join", klass.code, name),
        )
    if st.button("I have an account already", type="tertiary"):
        go_to(replace(AccountQuery.here(), sign_in=True))
        st.rerun()


def _use_slip(person: Person, code: str) -> None:
    st.title(f"Welcome, {plain(person.name)}", anchor=False)
    with st.form("slip"):
        st.text_input("You sign in as", person.username, disabled=True, autocomplete="username")
        password = NewPassword()
        _finish(
            "Save and sign in",
            lambda keep: admission.use_sign_in_slip(
                database(), browser(), code, password.confirmed(), keep=keep
            ),
            or_sign_on=_SignOn("Sign in", code),
        )
    st.button("That is not me", type="tertiary", on_click=go_to, args=(AccountQuery(),))


def _set_up(secret: str) -> None:
    st.title("Set up your school", anchor=False)
    st.caption("You will be its first instructor, and can add colleagues later.")
    with st.form("set up"):
        name = st.text_input("Your full name", autocomplete="username")
        password = NewPassword()
        _finish(
            "Make my account",
            lambda keep: admission.set_up(
                database(), browser(), secret, name, password.confirmed(), keep=keep
            ),
        )


def _finish(
    label: str,
    admit: Callable[[bool], str],
    *,
    is_new: bool = True,
    or_sign_on: _SignOn | None = None,
) -> None:
    """Draw the end of a form, and sign in. `admit` takes whether to keep the guest's history."""
    history = guests.history_in(database(), browser().token)
    # Only answers and lessons can spoil a record, so a new account takes the rest unasked.
    is_asked = history and (history.answers or history.lessons or not is_new)
    keep = _is_theirs(history) if history and is_asked else is_new
    kept = st.checkbox("This is my own device: stay signed in")
    above_the_button = st.empty()  # on a phone, what is under it is off the screen
    by_password = st.form_submit_button(label, type="primary", width="stretch")
    by_provider = _offer(or_sign_on) if or_sign_on else None
    if by_password or by_provider:
        with above_the_button, refusals_shown():
            if keep is None:
                raise RefusedError("Say whether the practice in this browser is yours.")
            if by_provider:
                _, code, name = by_provider
                state = sign_on.begin(database(), browser(), code, name, keep=keep, kept=kept)
                leave_for(f"/sign-on?state={state}")
            leave_for(f"/enter?cookie={admit(keep)}{'&kept=yes' * kept}")


def _offer(way: _SignOn) -> _SignOn | None:
    """Draw the provider's button, if the school has one, and return `way` when it is pressed."""
    if not (chosen := provider()):
        return None
    label = f"{way.verb} with {plain(chosen.name)}"
    return way if st.form_submit_button(label, width="stretch") else None


def _is_theirs(history: PracticeOutline) -> bool | None:
    """Ask whether the guest's history is theirs.

    There is no default: classroom computers are shared, and either mistake spoils a record.
    """
    question = plain(f"A guest {_in_words(history)}. Was that you?")
    return st.radio(question, _MINE, index=None, format_func=_MINE.__getitem__, key="history")


def _in_words(history: PracticeOutline) -> str:
    if history.lessons and not history.answers:
        return f"finished {counted(history.lessons, 'lesson')} in this browser"
    if not (history.answers or history.houses):
        return "timed exercises with real cheques in this browser"
    if not (history.first and history.last):
        return f"saved {', '.join(f'“{name}”' for name in history.houses)} in this browser"
    first, last = (moment.astimezone(time_zone()) for moment in (history.first, history.last))
    since = f"since {month_and_day(first)} " if first.date() != last.date() else ""
    latest = f"the last on {month_and_day(last)} at {time_of_day(last)}"
    return f"gave {counted(history.answers, 'answer')} {since}in this browser, {latest}"
