"""What surrounds every page: the theme, the navigation, and errors in plain words."""

import time
from pathlib import Path

import streamlit as st

from trainer.errors import PlainError
from trainer.school.access.people import NotAllowedError
from trainer.school.access.permissions import ExamOpenError
from trainer.school.coursework.qualifying.rule_changes import bring_in_rule_changes
from trainer.school.storage.faults import DamagedError, StorageError
from trainer.ui.pad.courier import deliver_what_waits
from trainer.ui.parts.markup import plain
from trainer.ui.parts.navigation import current_page, page
from trainer.ui.parts.services import database
from trainer.ui.patches import session
from trainer.ui.shell import demo

_HERE = Path(__file__).parent
_RETRY_SECONDS = 3


def show() -> None:
    st.set_page_config("Craps Dealer Trainer", page_icon="🎲", layout="wide")
    st.html(_HERE / "frame.css")
    st.logo(str(_HERE / "logo.svg"))
    with st.container(key="courier"):
        deliver_what_waits()
        session.redraw_if_lost()
    if closed := st.session_state.pop("closed by exam", None):
        st.toast(closed)
    try:
        bring_in_rule_changes(database())
        demo.banner()
        current_page().run()
    except ExamOpenError as error:
        st.session_state["closed by exam"] = str(error)
        st.switch_page(page("my_class"))
    except PlainError as error:  # Streamlit would fill the terminal with pages of traceback
        explain(error)


def explain(error: Exception) -> bool:
    """Show an error in plain words, in place of Streamlit's traceback."""
    if isinstance(error, DamagedError):
        st.error(plain(str(error)))
    elif isinstance(error, StorageError):
        st.warning(plain(f"{error} This page will try again by itself."))
        _try_again(time.monotonic())
    elif isinstance(error, PlainError):
        st.info(plain(str(error)))
    else:
        st.error("Something went wrong on this page.")
    if isinstance(error, NotAllowedError) or not isinstance(error, PlainError):
        st.html('<button type="button" id="reload">Reload</button>')  # connection.js works it
    return True


@st.fragment(run_every=_RETRY_SECONDS)
def _try_again(failed_at: float) -> None:
    if time.monotonic() - failed_at > _RETRY_SECONDS / 2:
        st.rerun()
