"""Practice: the settings, and the pad."""

from dataclasses import replace
from functools import partial

import streamlit as st

from trainer.quiz.modes import Mode
from trainer.school.access.people import NotAllowedError, prefer_house
from trainer.school.practice.course import is_new_here
from trainer.school.practice.retry_misses import start_misses_of
from trainer.ui.pad.component import answer_pad
from trainer.ui.parts.address import PracticeQuery, as_number, go_to
from trainer.ui.parts.current_run import afresh, run_for
from trainer.ui.parts.navigation import address_of, page
from trainer.ui.parts.practice.plans import coming_from, house_named, open_run
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import listed_houses, time_zone, usual_house, visitor
from trainer.ui.screens.practice import welcome
from trainer.ui.screens.practice.settings import chosen_in_panel

db, person = database(), visitor()
link = PracticeQuery.here()
if ended := as_number(st.query_params.get("of", "")):
    try:
        go_to(link, run=start_misses_of(db, person, ended))
    except NotAllowedError:  # whoever is sent the address gets misses of their own
        go_to(link)
houses = listed_houses(person, link.house, link.known)
house = house_named(link.house, houses) if link.house else usual_house(person)
coming_from(db, person, link, house, houses)  # or the settings would put another in its place

# Whoever was sent a link to a drill came for that drill.
is_welcomed = replace(link, house=None) == PracticeQuery() and is_new_here(db, person, time_zone())
above = st.empty()  # always there, so that the pad keeps its place when the welcome goes
if is_welcomed:
    welcome.to_the_trainer(above)
bar = st.container(key="bar", horizontal=True, vertical_alignment="center")
chosen = chosen_in_panel(bar, link, house, houses)
if not is_welcomed:
    bar.page_link(page("today"), label="Today →")
if chosen != link:
    if chosen.house and chosen.house != house.name:
        prefer_house(db, person, chosen.house)
        house = houses[chosen.house]
    go_to(chosen)
    if (chosen.mode is Mode.MISSES) != (link.mode is Mode.MISSES):
        st.rerun()  # the panel has other controls now
    link = chosen

settings = (person.id, replace(link, house=None), house)
run_id = run_for(settings, partial(open_run, db, person, link, house, houses), house)

misses = ("Practice these misses", replace(link, mode=Mode.MISSES).address(of=run_id))
again = ("Go again", afresh(link))
back = ("Back to practice", afresh(replace(link, mode=Mode.ENDLESS)))
onward = ("Go on to Today", address_of("today"))
if link.mode is Mode.SPRINT:
    ways = [again, misses, onward]
else:
    ways = [onward, misses, back if link.mode is Mode.MISSES else again]
answer_pad(run_id, house, dict(ways), names_house=house.name == person.house)
