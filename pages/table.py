"""Deal a game: the levels, or the pad on a shooter's hand or a mock audition."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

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


def deal(open_run: Callable[[], int], give_up: str, confirm: str, ways_on: dict[str, str]) -> None:
    """Draw the bar and the pad. `ways_on` are the summary's buttons, with their addresses."""
    run_id = run_for((person.id, replace(link, house=None), house), open_run)
    with st.container(key="bar", horizontal=True):
        st.button("Levels", on_click=go_to, args=(levels,))
        if st.popover(give_up, key=f"new-shooter-{run_id}").button(confirm, type="primary"):
            runs.abandon(db, visitor(), run_id)
            start_afresh()
            st.rerun()
        if not link.audition:
            st.link_button("Offline", f"/pocket?{urlencode(link.query)}", type="tertiary")
    answer_pad(run_id, house, ways_on, names_house=house.name == person.house)


db, person = database(), visitor()
link = TableQuery.here()
houses = listed_houses(person, link.house)
house = house_named(link.house, houses) if link.house else usual_house(person)
levels = replace(link, level=None, audition=None)

if link.audition:
    ways_on = {"Another audition": afresh(link), "Deal a game": levels.address()}
    opening = partial(open_mock, db, person, link.form, house)
    deal(opening, "Start again", "Give up this audition", ways_on)
elif link.level:
    ways_on = {"Next shooter": afresh(link)}
    if link.level + 1 in LEVELS:
        ways_on[f"Up to level {link.level + 1}"] = afresh(replace(link, level=link.level + 1))
    opening = partial(
        open_game, db, person, link.level, link.form, house, station=link.station, pace=link.pace
    )
    deal(opening, "New shooter", "Give up this hand", ways_on)
else:
    chosen = lobby.choose(link, house, houses)
    if chosen.house and chosen.house != link.house:
        prefer_house(db, person, chosen.house)
    if chosen != link:
        go_to(chosen)
        st.rerun()
