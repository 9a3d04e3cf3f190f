"""Start from a house or a file, change it, see the edges move, and save it."""

from collections.abc import Mapping
from functools import partial
from pathlib import PurePath

import streamlit as st

from trainer.craps.house.file import LARGEST_FILE, HouseError, edited, read_house, write_house
from trainer.craps.house.finding import is_shipped, school_houses
from trainer.craps.house.keys import with_labels
from trainer.craps.house.rules import LONGEST_DESCRIPTION, LONGEST_NAME, House
from trainer.craps.pay_card import differences
from trainer.errors import RefusedError
from trainer.school.access.people import Person, Role
from trainer.school.classes.houses import forget_house, own_house_names, save_house
from trainer.ui.parts.practice.plans import house_named
from trainer.ui.screens.houses import form, tables
from trainer.ui.screens.houses.cards import file_name, show_warnings
from trainer.ui.visit.markdown import plain
from trainer.ui.visit.services import database

_UNNAMED = "My house"


def show(person: Person, house: House, houses: Mapping[str, House]) -> None:
    mine = own_house_names(database(), person)
    if person.role is Role.INSTRUCTOR:
        for fault in school_houses()[1]:
            st.warning(plain(f"A file in the school's houses folder is left out. {fault}"))
    fields, outcome = st.columns([3, 2], gap="medium")
    with fields, st.container(key="house-fields"):
        upload = _uploaded(houses)
        start = upload or house
        changes = form.changes_to(start)
        st.caption("Write prices as on the felt: 30 to 1, 31 for 1, 7½ to 1, or “not offered”.")
    with outcome:
        saving = st.container()
        changed = st.container(key="house-changes")
        is_own = start.name in mine or (upload is not None and not is_shipped(start.name))
        about = start.description if is_own else f"Based on {start.name}."
        with saving:
            name = form.typed_text(start, "name", start.name if is_own else _UNNAMED, LONGEST_NAME)
            about = form.typed_text(start, "description", about, LONGEST_DESCRIPTION)
        try:
            result = edited(start, {"name": name, "description": about, **changes})
        except HouseError as error:
            changed.error(_listed([with_labels(str(fault)) for fault in error.faults]))
        else:
            with changed:
                _show_changes(house, result)
            with saving:
                _offer_saving(person, start, result, mine)
        with st.container(horizontal=True):
            if changes and st.button("Undo all changes", type="tertiary"):
                form.forget_changes(start)
                st.rerun()
            if house.name in mine and not upload:
                _offer_deleting(person, house)


def _uploaded(houses: Mapping[str, House]) -> House | None:
    with st.expander("Start from a house file instead"):
        label = f"A house file, of up to {LARGEST_FILE // 1024} KB"
        file = st.file_uploader(label, ["toml", "txt"], max_upload_size=1)
    if not file:
        return None
    try:
        find = partial(house_named, houses=houses)
        return read_house(file.getvalue(), PurePath(file.name).stem, find)
    except HouseError as error:
        st.error(f"{plain(file.name)} was not loaded.\n\n{_listed(list(map(str, error.faults)))}")
        return None


def _listed(faults: list[str]) -> str:
    return "\n".join(f"- {plain(fault)}" for fault in faults)


def _show_changes(before: House, after: House) -> None:
    show_warnings(after)
    if found := differences(before, after):
        st.html(tables.comparison(found, before.name, "Now"))
    else:
        st.html(
            tables.note(
                "Change a setting and press Enter. The pays and edges that move appear here."
            )
        )


def _offer_saving(person: Person, start: House, house: House, mine: list[str]) -> None:
    with st.container(horizontal=True):
        label = f"Replace {plain(house.name)}" if house.name in mine else "Save as a new house"
        saving = st.button(label, type="primary")
        # Opening this takes in a field that is still being typed, which a download would miss.
        with st.popover("As a file"):
            text = write_house(house)
            st.download_button("Download", text, file_name(house, "toml"), on_click="ignore")
            st.code(text, "toml", height=240, wrap_lines=True)
    whose = "Only you can use it."
    if person.role is Role.INSTRUCTOR:
        whose = "Everyone can use it; a class takes it up when you choose it in its Settings."
    st.caption(f"{whose} Answers already graded do not change.")
    if not saving:
        return
    try:
        save_house(database(), person, house)
    except RefusedError as refusal:
        st.error(plain(str(refusal)))
    else:
        form.forget_changes(start)
        st.toast(f"{plain(house.name)} is saved.")
        st.query_params.from_dict({"house": house.name})
        st.rerun()


def _offer_deleting(person: Person, house: House) -> None:
    with st.popover("Delete this house", type="tertiary"):
        if st.button(f"Delete {plain(house.name)} for good"):
            try:
                forget_house(database(), person, house.name)
            except RefusedError as refusal:
                st.error(plain(str(refusal)))
            else:
                st.query_params.clear()
                st.rerun()
