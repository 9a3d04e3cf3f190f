"""Deal a game: the levels, or the pad on a shooter's hand or a mock audition."""

from dataclasses import replace
from functools import partial

import streamlit as st

from drills.game.levels import LEVELS
from trainer.school.access.people import prefer_house
from trainer.school.practice import runs
from trainer.ui.pad.component import answer_pad
from trainer.ui.parts.address import TableQuery, go_to
from trainer.ui.parts.current_run import afresh, run_for, start_afresh
from trainer.ui.parts.practice.plans import house_named
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import listed_houses, usual_house, visitor
from trainer.ui.screens.game import lobby
from trainer.ui.screens.game.opening import open_game, open_mock


def bar(run_id: int, levels: TableQuery, give_up: str, confirm: str) -> None:
    with st.container(key="bar", horizontal=True):
        st.button("Levels", on_click=go_to, args=(levels,))
        if st.popover(give_up, key=f"new-shooter-{run_id}").button(confirm, type="primary"):
            runs.abandon(database(), visitor(), run_id)
            start_afresh()
            st.rerun()


db, person = database(), visitor()
link = TableQuery.here()
houses = listed_houses(person, link.house)
house = house_named(link.house, houses) if link.house else usual_house(person)

levels, again = replace(link, level=None, audition=None), afresh(link)

if link.audition:
    opening = partial(open_mock, db, person, link.form, house)
    run_id = run_for((person.id, replace(link, house=None), house), opening)
    bar(run_id, levels, "Start again", "Give up this audition")
    summary_buttons = {
        "Another audition": again,
        "Deal a game": levels.address(),
    }
    answer_pad(run_id, house, summary_buttons, names_house=house.name == person.house)
elif link.level is None:
    chosen = lobby.choose(link, house, houses)
    if chosen.house and chosen.house != link.house:
        prefer_house(db, person, chosen.house)
    if chosen != link:
        go_to(chosen)
        st.rerun()
else:
    opening = partial(
        open_game, db, person, link.level, link.form, house, station=link.station, pace=link.pace
    )
    run_id = run_for((person.id, replace(link, house=None), house), opening)
    bar(run_id, levels, "New shooter", "Give up this hand")
    summary_buttons = {"Next shooter": again}
    if link.level + 1 in LEVELS:
        harder = replace(link, level=link.level + 1)
        summary_buttons[f"Up to level {harder.level}"] = afresh(harder)
    answer_pad(run_id, house, summary_buttons, names_house=house.name == person.house)
