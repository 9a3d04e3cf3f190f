"""Importing past results from a spreadsheet, after a look at how it was read."""

from collections.abc import Sequence

import streamlit as st

from trainer.dates import with_year
from trainer.school.accounts.roster.sheet import RosterSheet
from trainer.school.qualifications.definitions import Way, qualifications_of
from trainer.school.qualifications.past import importing, reading
from trainer.school.qualifications.past.cells import DateOrder
from trainer.school.qualifications.past.columns import (
    RESULTS,
    columns_of,
    in_words,
    likely_title,
    unclear_titles,
)
from trainer.school.qualifications.past.importing import NewResult, Preview
from trainer.school.qualifications.past.last_of_day import LastOfDay
from trainer.school.qualifications.past.reading import ResultLine
from trainer.ui.parts.fields import fresh_key
from trainer.ui.parts.markup import plain
from trainer.ui.parts.paging import paged
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.sheet_input import chosen_sheet, given_list
from trainer.ui.parts.visitor import time_zone, visitor

_FORM, _DONE = "past results form", "past results done"
_ROWS_WITHOUT_SCROLLING = 5
_LIST_HEIGHT = 220


def show() -> None:
    labels = {each.id: each.label for each in qualifications_of(database(), visitor())}
    if not labels:
        st.info("Add a qualification first. Then its past results can be imported.")
        return
    if done := st.session_state.pop(_DONE, None):
        st.success(done)
    st.caption(
        "A row for each result, under the headings **ID** and **Date**. You may add Qualification, "
        "Result, Score, Hours, Examiner, Examiner's title, License number and Note."
    )
    with refusals_shown():
        form = st.session_state.setdefault(_FORM, fresh_key())
        if not (content := given_list("Paste rows, with their headings", f"past {form}")):
            return
        key = f"past {hash(content)}"
        sheet = chosen_sheet(content, key, RESULTS)
        title_at = _chosen_title(sheet, key)
        st.caption(plain(in_words(sheet, columns_of(sheet, title_at))))
        lines, usual = reading.read_results(sheet, _chosen_order(sheet, key), title_at), None
        if any(line.past and not line.past.qualification for line in lines):
            usual = st.selectbox(
                "Qualification, for rows that name none",
                labels,
                0 if len(labels) == 1 else None,
                labels.__getitem__,
                f"{key} qualification",
                width=320,
            )
            if not usual:
                return
        # Keyed by all that was read, so that a click can only ever add what was on show.
        _preview(lines, usual, f"past {hash((*lines, usual))}")


def _chosen_title(sheet: RosterSheet, key: str) -> int | None:
    if not (unclear := unclear_titles(sheet)):
        return None
    columns = {plain(sheet.label(at)): at for at in unclear} | {"No column": None}
    at = list(columns.values()).index(likely_title(sheet))
    label = "Which column is the examiner's title?"
    return columns[st.radio(label, columns, at, key=f"{key} title", horizontal=True)]


def _chosen_order(sheet: RosterSheet, key: str) -> DateOrder | None:
    if not (unclear := reading.unclear_date(sheet)):
        return None
    orders, shown = list(DateOrder), reading.order_shown(sheet)
    at = orders.index(shown) if shown else None
    label = plain(f"How is a date such as {unclear} written?")
    return st.radio(label, orders, at, key=f"{key} order", horizontal=True)


def _preview(lines: Sequence[ResultLine], usual: int | None, key: str) -> None:
    last = st.session_state.get(f"{key} last")
    found = importing.preview(database(), visitor(), lines, usual, time_zone(), last)
    if found.has_mixed_days:
        st.radio(
            "Where a dealer passed and failed on one day, which came last?",
            list(LastOfDay),
            None,
            key=f"{key} last",
            horizontal=True,
        )
        key += f" {last}"
    if found.at_fault:
        st.error(f"{_count(len(found.at_fault), 'row')} cannot be imported. Nothing is stored yet.")
        _list([_cause(line) for line in found.at_fault], f"{key} faults")
    if found.left_out:
        with st.expander(f"{_count(len(found.left_out), 'row')} left out"):
            _list([_cause(line) for line in found.left_out], f"{key} left out")
    if doubts := [each for each in found.results if each.names_another]:
        st.warning(f"Check the ID in {_count(len(doubts), 'row')}. Its holder gets the result.")
        _list([_mismatch(each) for each in doubts], f"{key} doubts")
    if found.results:
        st.markdown(f"**{_count(len(found.results), 'result')} to add**")
        _list([_in_words(each) for each in found.results], f"{key} results")
    if not (adding := _adding(found)):
        if not found.at_fault:
            st.info("There is nothing new to import.")
        return
    bad = {line.row for line in found.at_fault}
    leave = f"Leave out the {_count(len(bad), 'row')} that cannot be imported"
    is_ready = not bad or st.checkbox(leave, key=f"{key} {hash(frozenset(bad))}")
    if st.button(f"Import {adding}", type="primary", key=f"{key} import", disabled=not is_ready):
        good = [line for line in lines if line.row not in bad]
        added = importing.import_results(database(), visitor(), good, usual, time_zone(), last)
        st.session_state[_DONE] = f"Imported {_adding(added) or 'nothing new'}."
        del st.session_state[_FORM]
        st.rerun()


def _list(items: Sequence[str], key: str) -> None:
    is_long = len(items) > _ROWS_WITHOUT_SCROLLING
    box = st.container(border=True, height=_LIST_HEIGHT if is_long else "content")
    box.markdown("\n".join(f"- {item}" for item in paged(items, key)))


def _cause(line: ResultLine) -> str:
    return f"**Row {line.row}:** {plain(line.why)} :gray[{plain(line.text)}]"


def _mismatch(new: NewResult) -> str:
    whose = f"the ID {new.person.student_id} is {new.person.name}'s"
    return f"**Row {new.row}:** " + plain(f"it names {new.named[:40]}, but {whose}.")


def _in_words(new: NewResult) -> str:
    result, needed = new.result, new.qualification.definition.hours
    toward = f" toward the {needed}" if result.way is Way.HOURS else ""
    details = (
        new.person.student_id,
        new.qualification.label,
        result.day and with_year(result.day),
        result.way is not Way.HOURS and ("Passed" if result.passed else "Not passed"),
        result.score is not None and f"{result.score}%",
        result.hours and f"{result.hours} hours{toward}",
        ", ".join(filter(None, (result.examiner, result.examiner_title))),
    )
    return " · ".join([f"**{plain(new.person.name)}**", *(plain(d) for d in details if d)])


def _adding(found: Preview) -> str:
    counts = {"result": len(found.results), "license number": len(found.license_numbers)}
    return " and ".join(_count(count, what) for what, count in counts.items() if count)


def _count(count: int, what: str) -> str:
    return f"{count:,} {what}{'s' * (count != 1)}"
