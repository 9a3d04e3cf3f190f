"""Practice: the settings, and the pad."""

from dataclasses import replace
from functools import partial

import streamlit as st

from trainer.quiz.modes import Mode
from trainer.school.access.people import prefer_house
from trainer.school.classes.houses import houses_for
from trainer.school.practice.course import has_begun
from trainer.ui.pad.component import answer_pad
from trainer.ui.parts.course.continuing import go_on
from trainer.ui.parts.current_run import run_for, start_afresh
from trainer.ui.parts.practice import controls
from trainer.ui.parts.practice.link import Link, read_link
from trainer.ui.parts.practice.plans import house_named, open_run
from trainer.ui.screens.practice.worksheet import worksheet_button
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import usual_house, visitor


def go_to(link: Link) -> None:
    start_afresh()
    st.query_params.from_dict(link.query)


db, person = database(), visitor()
link = read_link(st.query_params.to_dict())
houses = houses_for(db, person)
house = house_named(link.house, houses) if link.house else usual_house(person)

bar = st.container(key="bar", horizontal=True)
settings = bar.popover("Choose a drill", key="settings", on_change="rerun")
with settings:
    chosen = controls.edited(link, house, houses) if settings.open else link
course = "Continue course" if has_begun(db, person) else "Start the course"
if bar.button(course, key="onward", type="tertiary"):
    go_on()
if chosen != link:
    if chosen.house and chosen.house != link.house:
        prefer_house(db, person, chosen.house)
    go_to(chosen)
    st.rerun()

run_id = run_for((person.id, link, house), partial(open_run, db, person, link, house, houses))
if settings.open:
    with settings:
        worksheet_button(link, house, houses)

misses = ("Practice these misses", partial(go_to, replace(link, mode=Mode.MISSES)))
again = ("Go again", partial(go_to, link))
back = ("Back to practice", partial(go_to, replace(link, mode=Mode.ENDLESS)))
onward = ("Continue", go_on)
if link.mode is Mode.SPRINT:
    answer_pad(run_id, house, dict([again, misses, onward]))
else:
    answer_pad(run_id, house, dict([onward, misses, back if link.mode is Mode.MISSES else again]))
