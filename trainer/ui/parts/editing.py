"""Forms that edit a record which another device may change meanwhile."""

from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Generic, TypeVar

import streamlit as st

from trainer.errors import RefusedError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Record = TypeVar("Record", bound="DataclassInstance")


@dataclass
class Editing(Generic[Record]):
    """A record as its form shows it, and as it is stored now."""

    save_key: str  # for the form's button
    shown: Record  # what fills the fields
    stored: Record
    last_sent: Record | None = None

    def merged(self, typed: Record) -> Record:
        """Apply what was changed in the form to the stored record.

        A field that was also changed elsewhere is refused, until the same is sent again.
        """
        is_repeat, self.last_sent = typed == self.last_sent, typed
        changes = {}
        for name in (each.name for each in fields(typed)):
            was, mine, theirs = (getattr(each, name) for each in (self.shown, typed, self.stored))
            if mine == was:
                continue
            if theirs not in (was, mine) and not is_repeat:
                raise RefusedError(
                    "Not saved: what you changed was also changed elsewhere."
                    " Reload to see that, or save again to replace it."
                )
            changes[name] = mine
        return replace(self.stored, **changes)


def editing(form: str, stored: Record) -> Editing[Record]:
    """Begin to draw a form. While it is being saved, it is filled from what it last showed.

    Streamlit resets a field whose default changes, which would drop what was typed in it.
    """
    key, save_key = f"editing {form}", f"save {form}"
    if key not in st.session_state or not st.session_state.get(save_key):
        st.session_state[key] = Editing(save_key, stored, stored)
    current: Editing[Record] = st.session_state[key]
    current.stored = stored
    return current
