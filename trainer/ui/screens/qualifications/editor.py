"""Draws the form that defines a qualification, with its scorecard."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import streamlit as st

from trainer.errors import RefusedError
from trainer.school.access.names import LONGEST_NAME
from trainer.school.classes.classes import classes_taught
from trainer.school.classes.groups import groups_of
from trainer.school.coursework.exams import State
from trainer.school.manual.pages import manual_of
from trainer.school.qualifications import definitions
from trainer.school.qualifications.definitions import Definition, Holders
from trainer.school.qualifications.editing import edit
from trainer.school.qualifications.scorecards import USUAL, Criterion, Scorecard
from trainer.ui.parts import fields
from trainer.ui.parts.address import QualificationsQuery
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.editing import editing
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.qualifications.moving import heading, move, named_in_address
from trainer.ui.screens.qualifications.record import typed_hours

_FOR_GOOD = 0
_MONTHS = (_FOR_GOOD, 1, 2, 3, 4, 6, 9, 12, 18, 24, 36, 60)
_SPARE_ROWS = (Criterion("", 1),) * 3
_WEIGHT_WIDTH = 64


def show(qualification_id: int | None) -> None:
    db, actor = database(), visitor()
    taught = classes_taught(db, actor)
    names = fields.told_apart({c.id: c.name for c in taught}, {c.id: c.code for c in taught})
    was = named_in_address(qualification_id) if qualification_id else None
    form = editing(key := f"define {qualification_id}", was.definition if was else _blank(names))
    old = form.shown
    heading(was.label if was else "New qualification")
    with st.form(key, border=False, enter_to_submit=False, width=640):
        name = st.text_input("Name", old.name, LONGEST_NAME, placeholder="Dice procedures")
        topic = st.text_input("Game or topic (optional)", old.topic, LONGEST_NAME)
        holders = _several("Who must hold it", _holders(names, old.holders), old.holders)
        months = _months(old.months)
        st.subheader("Any one of these earns it", anchor=False)
        exam_ids = _several("An exam or audition here", _exams(names, old.exam_ids), old.exam_ids)
        page_ids = _several("A page of the manual, read and signed", _pages(old), old.page_ids)
        hours = st.text_input("Attested hours, in all", str(old.hours or ""), LONGEST_NAME)
        on_paper = st.checkbox("A result on paper", old.on_paper)
        is_scored = st.checkbox("A table test, on its own scorecard", bool(old.scorecard))
        with st.expander("The scorecard"):
            card = _scorecard(old.scorecard or USUAL)
        if st.form_submit_button("Save", key=form.save_key, type="primary"):
            with refusals_shown():
                typed = replace(
                    old,
                    name=name,
                    topic=topic,
                    holders=holders,
                    months=months,
                    exam_ids=exam_ids,
                    page_ids=page_ids,
                    hours=typed_hours(hours),
                    on_paper=on_paper,
                    scorecard=_wanted(card, old, is_scored=is_scored),
                )
                new = form.merged(typed)
                if was:
                    edit(db, actor, was.id, new)
                else:
                    definitions.define(db, actor, new)
                move()
                st.rerun()
    if was:
        st.divider(width=640)
        st.caption("Nobody owes a retired qualification. Its results stay on their records.")
        if st.button("Bring it back" if was.retired else "Retire it"):
            definitions.retire(db, actor, was.id, retired=not was.retired)
            move()
            st.rerun()


def _blank(classes: Mapping[int, str]) -> Definition:
    """Begin a qualification for the class that the list was showing, or for the only one."""
    here = QualificationsQuery.here()
    shown = [Holders(each, here.group) for each in classes if each == here.class_]
    only = [Holders(each) for each in classes if len(classes) == 1]
    return Definition("", tuple(shown or only), months=12)


def _several(
    label: str, options: Mapping[fields.Key, str], chosen: Sequence[fields.Key]
) -> tuple[fields.Key, ...]:
    """Offer a choice of several. What a colleague chose from their own classes stays chosen."""
    labels = fields.told_apart(options)
    mine = [each for each in chosen if each in options]
    key = f"{label} {chosen}"  # a new option must not reset the choice
    picked = st.multiselect(label, labels, mine, labels.__getitem__, key, placeholder="None")
    if set(picked) == set(mine):
        return tuple(chosen)
    return (*picked, *(each for each in chosen if each not in options))


def _holders(classes: Mapping[int, str], chosen: Iterable[Holders]) -> dict[Holders, str]:
    options = {}
    for class_id, name in classes.items():
        options[Holders(class_id)] = name
        groups = {*groups_of(database(), visitor(), class_id).values()}
        groups |= {each.group for each in chosen if each.class_id == class_id and each.group}
        options |= {Holders(class_id, group): f"{name}: {group}" for group in sorted(groups)}
    return options


def _exams(classes: Mapping[int, str], chosen: Sequence[int]) -> dict[int, str]:
    return {
        exam.id: exam.terms.title + (f" ({classes[exam.class_id]})" if len(classes) > 1 else "")
        for exam in definitions.exams_taught(database(), visitor())
        if exam.id in chosen or exam.state is not State.WITHDRAWN
    }


def _pages(old: Definition) -> dict[int, str]:
    pages = manual_of(database(), visitor())
    return {each.id: each.title for each in pages if each.id in old.page_ids or each.can_be_set}


def _months(months: int | None) -> int | None:
    options = sorted({*_MONTHS, now := months or _FOR_GOOD})
    chosen = st.selectbox(
        "How long a pass lasts",
        options,
        options.index(now),
        format_func=lambda months: counted(months, "month") if months else "For good",
    )
    st.caption("The time runs from the day of each pass, those already earned included.")
    return chosen or None


def _wanted(card: Scorecard, old: Definition, *, is_scored: bool) -> Scorecard | None:
    """Give the scorecard to keep, refusing to drop one that has just been written."""
    if not is_scored and card != (old.scorecard or USUAL):
        raise RefusedError("You changed the scorecard. Check “A table test” to use it.")
    return card if is_scored else None


def _scorecard(card: Scorecard) -> Scorecard:
    st.caption("Each row, and its weight. Clear a name to take the row out.")
    with st.container(gap="xxsmall"):
        rows = [_row(row, number) for number, row in enumerate(card.rows + _SPARE_ROWS, 1)]
    fails = st.text_area("Automatic fails, one to a line", "\n".join(card.fails), height=130)
    pass_mark = fields.number("Pass mark, %", card.pass_mark)
    kept = tuple(row for row in rows if row.name.strip())
    return Scorecard(kept, tuple(filter(str.strip, fails.splitlines())), pass_mark)


def _row(row: Criterion, number: int) -> Criterion:
    with st.container(horizontal=True, wrap=False, gap="xxsmall"):
        name = st.text_input(
            f"Row {number}",
            row.name,
            LONGEST_NAME,
            placeholder="Another row",
            label_visibility="collapsed",
        )
        label = f"Weight of row {number}"
        return Criterion(name, fields.number(label, row.weight, width=_WEIGHT_WIDTH, labeled=False))
