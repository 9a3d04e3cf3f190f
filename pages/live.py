"""A live round, on a phone: its code, and then the pad."""

import streamlit as st

from trainer.school.live import playing
from trainer.ui.pad.component import answer_pad
from trainer.ui.parts.address import LiveQuery, go_to
from trainer.ui.parts.navigation import address_of
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor

db, person = database(), visitor()
code, run_id = LiveQuery.here().code, None
if code:
    with refusals_shown():
        run_id = playing.join(db, person, code)

if run_id:
    ways = {"Back to practice": address_of("practice")}
    answer_pad(run_id, playing.look(db, person, run_id).turn.run.house, ways, is_live=True)
else:
    with st.form("code", width=420):
        st.subheader("Join a live round", anchor=False)
        typed = st.text_input("The code on the screen", code[:20], autocomplete="off")
        if st.form_submit_button("Join", type="primary"):
            go_to(LiveQuery(typed))
            st.rerun()
