"""Signing off a test that the instructor saw at a real table."""

from collections.abc import Sequence

import streamlit as st

from trainer.school.access.people import Person
from trainer.school.classes.checks import LONGEST_NOTE
from trainer.school.classes.classes import Class, trainees_of
from trainer.school.coursework.table_tests import TableTest, class_table_tests, sign_off
from trainer.ui.parts import fields
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.cards import Badge, pass_badge
from trainer.ui.parts.coursework.sitting import signed
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.visit.markdown import plain
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import visitor


def show(klass: Class) -> None:
    db, actor = database(), visitor()
    trainees, tests = trainees_of(db, actor, klass.id), class_table_tests(db, actor, klass.id)
    latest = {test.person_id: test.passed for test in tests}
    with cards.card("table-tests"):
        cards.headline("Table test", None, "Seen in person, and signed off by you.")
        label = f"**{sum(latest.values())} of {len(trainees)}** have passed"
        if not (who := st.expander(label, key="table tests", on_change="rerun")).open:
            return
        who.caption(f"Choose a trainee to {'see their tests' if klass.archived else 'sign off'}.")
        with who, cards.tiles("table-tests"):
            for person in trainees:
                badge = pass_badge(latest[person.id]) if person.id in latest else Badge("Not seen")
                if cards.tile(f"table-test-{person.id}", person.listed_as, badge):
                    earlier = [test for test in tests if test.person_id == person.id]
                    _sign_off(klass, person, earlier, fields.fresh_key())


@st.dialog("Table test")
def _sign_off(klass: Class, person: Person, earlier: Sequence[TableTest], key: str) -> None:
    st.markdown(f"**{plain(person.listed_as)}**")
    if earlier:
        st.html(signed((pass_badge(test.passed).words, test.note, test) for test in earlier))
    if klass.archived:
        st.caption("This class is archived.")
        return
    with st.form(f"table test {key}", border=False, enter_to_submit=False):
        note = st.text_input("Note, which the trainee sees", max_chars=LONGEST_NOTE)
        with st.container(horizontal=True):
            passed = st.form_submit_button("Sign off as passed", type="primary")
            failed = st.form_submit_button("Record as not passed")
    if passed or failed:
        with refusals_shown():
            sign_off(database(), visitor(), klass.id, person.id, passed=passed, note=note)
            st.rerun()
