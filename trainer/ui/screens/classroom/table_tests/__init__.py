"""Who has passed the test at a real table, and the way in to each trainee's scorecard."""

import streamlit as st

from trainer.school.classes.classes import Class, trainees_of
from trainer.school.coursework.qualifying.rechecks import class_passes, lapsed_results
from trainer.school.coursework.qualifying.scoring import unsigned_marks
from trainer.school.coursework.table_tests import TableTest
from trainer.ui.parts import fields
from trainer.ui.parts.address import TABLE_TEST, ClassQuery, go_to
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.cards import Badge, Tone
from trainer.ui.parts.qualifying.score import badge_of
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.classroom.table_tests.editor import edit_scorecard


def show(klass: Class) -> None:
    db, actor = database(), visitor()
    trainees, begun = trainees_of(db, actor, klass.id), unsigned_marks(db, actor, klass.id)
    passes = class_passes(db, actor, klass.id, time_zone())
    tests = [each.latest for each in passes if isinstance(each.latest, TableTest)]
    lapsed = lapsed_results(passes)
    holding = sum(test.passed and test not in lapsed for test in tests)
    badges = {test.person_id: badge_of(test, lapsed) for test in tests}
    badges |= dict.fromkeys(begun, Badge("Not signed yet", Tone.BUSY))
    st.html(cards.STYLE)
    with cards.card("table-tests"):
        passed = f"{holding} of {len(trainees)} have passed."
        choose = f"Choose a trainee to {'see their tests' if klass.archived else 'score'}."
        cards.headline("Table test", None, f"{passed} {choose}")
        with cards.tiles("table-tests"):
            for person in trainees:
                badge = badges.get(person.id, Badge("Not seen"))
                if cards.tile(f"table-test-{person.id}", person.listed_as, badge):
                    go_to(ClassQuery.at(trainee=person.id, view=TABLE_TEST))
                    st.rerun()
    if st.button("Edit the scorecard", disabled=klass.archived):
        edit_scorecard(klass, fields.fresh_key())
