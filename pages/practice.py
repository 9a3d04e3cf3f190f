"""Practice: the settings, and the pad."""

from dataclasses import replace
from functools import partial

import streamlit as st

from trainer.quiz.run import Mode
from trainer.school.houses import houses_for
from trainer.school.people import prefer_house
from trainer.ui.pad.component import answer_pad
from trainer.ui.pad.current import run_for, start_afresh
from trainer.ui.practice import controls
from trainer.ui.practice.link import Link, read_link
from trainer.ui.practice.plans import house_named, open_run
from trainer.ui.services import database
from trainer.ui.visitor import usual_house, visitor_outside_exam


def go_to(link: Link) -> None:
    start_afresh()
    st.query_params.from_dict(link.query)


db, person = database(), visitor_outside_exam()
link = read_link(st.query_params.to_dict())
houses = houses_for(db, person)
house = house_named(link.house, houses) if link.house else usual_house(person)

bar = st.container(key="bar", horizontal=True)
settings = bar.popover("Choose a drill", key="settings", on_change="rerun")
with settings:
    chosen = controls.edited(link, house, houses) if settings.open else link
if chosen != link:
    if chosen.house and chosen.house != link.house:
        prefer_house(db, person, chosen.house)
    go_to(chosen)
    st.rerun()

run_id = run_for((person.id, link, house), partial(open_run, db, person, link, house, houses))
ways_on = {"Practise these misses": partial(go_to, replace(link, mode=Mode.MISSES))}
if link.mode is Mode.MISSES:
    ways_on["Back to practice"] = partial(go_to, replace(link, mode=Mode.ENDLESS))
else:
    ways_on["Go again"] = partial(go_to, link)
answer_pad(run_id, house, ways_on)
