"""Picking the new rules and their date, with the notice as trainees will see it."""

from datetime import timedelta

import streamlit as st

from drills.rule_change import has_a_check
from trainer.craps.house.diff import is_in_play
from trainer.craps.house.file import HouseError, edited
from trainer.craps.house.keys import label_of, settings_of, with_labels
from trainer.craps.house.rules import House
from trainer.dates import day_of
from trainer.errors import RefusedError
from trainer.school.classes.checks import house_of
from trainer.school.classes.classes import Class
from trainer.school.classes.houses import houses_for_classes
from trainer.school.coursework.qualifying.rule_changes import announce
from trainer.ui.parts import fields
from trainer.ui.parts.house_setting import setting_field
from trainer.ui.parts.qualifying.notice import notice
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor

_USUAL_NOTICE = timedelta(days=14)
_SOME, _ALL = "Change some rules", "Move to another house"


@st.dialog("A rule change", width="medium")
def announce_a_change(klass: Class, key: str) -> None:
    db, actor, zone = database(), visitor(), time_zone()
    old = house_of(db, actor, klass)
    way = st.radio("What", (_SOME, _ALL), horizontal=True, label_visibility="collapsed", key=key)
    choosing = st.container()
    # The notice comes last, or it would move the button from under a click that follows typing.
    with st.container(horizontal=True, vertical_alignment="bottom"):
        day = fields.day("From", day_of(db.now(), zone) + _USUAL_NOTICE, f"from {key}")
        is_announcing = st.button("Announce it", type="primary")
    with refusals_shown():
        with choosing:
            new = _with_changes(old, key) if way == _SOME else _another(old, key)
        if is_announcing:
            announce(db, actor, klass.id, new, day, zone)
            st.rerun()
        if new.identity != old.identity:
            st.html(notice(old, new))
            if not has_a_check(old, new):
                st.caption("There is no figure to check, so trainees only confirm they read it.")


def _with_changes(house: House, key: str) -> House:
    written = settings_of(house)
    chosen = st.multiselect(
        "Rules that change",
        [each for each in written if is_in_play(each, house)],
        format_func=label_of,
        placeholder="Type to find one, such as field",
        key=f"rules {key}",
    )
    changes = {each: setting_field(each, written[each], f"{each} {key}") for each in chosen}
    try:
        return edited(house, changes)
    except HouseError as error:
        raise RefusedError(" ".join(with_labels(str(each)) for each in error.faults)) from error


def _another(house: House, key: str) -> House:
    houses = houses_for_classes(database(), visitor())
    others = [name for name in houses if name != house.name]
    name = st.selectbox("New house", others, index=None, key=f"house {key}")
    return houses[name] if name else house
