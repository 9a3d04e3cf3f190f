"""Fields that give back what is on the screen.

Streamlit keeps a figure or a date that is out of range on the screen, and submits the last good
one in its place. These have no range, so the school gets what was typed, and refuses it by name.
What is no whole number or date at all is stopped in the browser, by `patches/unfinished.js`.
"""

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Literal, TypeVar

import streamlit as st

from trainer.school.access.names import folded
from trainer.school.access.people import Person

Key = TypeVar("Key")


def number(
    label: str,
    usual: int,
    key: str | None = None,
    *,
    step: int = 1,
    width: int | Literal["stretch"] = "stretch",
    labeled: bool = True,
) -> int:
    shown: Literal["visible", "collapsed"] = "visible" if labeled else "collapsed"
    return st.number_input(
        label, value=usual, step=step, key=key, width=width, label_visibility=shown
    )


def optional_number(label: str, was: int | None, key: str, empty: str) -> int | None:
    """Ask for a number that may be cleared. `empty` shows in its place, and lets a button act."""
    st.session_state.setdefault(key, was)  # as a default, it would come back
    return st.number_input(label, value=None, step=1, placeholder=empty, key=key)


def day(label: str, usual: date, key: str) -> date:
    return st.date_input(label, usual, date.min, date.max, key, format="MM/DD/YYYY")


def fresh_key() -> str:
    """Make a key for fields that start anew. A dialog's would outlive its being canceled."""
    return secrets.token_hex(4)


def told_apart(names: Mapping[Key, str], *details: Mapping[Key, str | None]) -> dict[Key, str]:
    """Give each a label of its own: namesakes get each detail in turn, and at last a number.

    >>> told_apart({1: "Final", 2: "Final", 3: "Quiz"}, {1: "Days", 2: "Nights", 3: "Days"})
    {1: 'Final (Days)', 2: 'Final (Nights)', 3: 'Quiz'}
    >>> told_apart({7: "Final", 8: "final", 9: "Final (1)"})
    {7: 'Final (1) (1)', 8: 'final (2)', 9: 'Final (1) (2)'}
    """
    labels = dict(names)
    for detail in details:
        labels |= {key: f"{labels[key]} ({detail[key]})" for key in _alike(labels) if detail[key]}
    while alike := _alike(labels):
        seen = Counter[str]()
        for key in alike:
            seen[name := folded(labels[key])] += 1
            labels[key] += f" ({seen[name]})"
    return labels


def of_people(people: Iterable[Person]) -> dict[int, str]:
    """Label people, by their ids. Namesakes show their ID, or else their username."""
    listed = list(people)
    return told_apart(
        {each.id: each.name for each in listed},
        {each.id: each.student_id or each.username for each in listed},
        {each.id: each.username for each in listed},
    )


def _alike(labels: Mapping[Key, str]) -> list[Key]:
    uses = Counter(map(folded, labels.values()))
    return [key for key, label in labels.items() if uses[folded(label)] > 1]
