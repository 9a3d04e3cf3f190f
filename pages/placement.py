"""The way in for a working dealer: their house, the one they know, and a round that places them."""

from random import Random

import streamlit as st

from drills.lessons.syllabus import deal_placement
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.classes.standards import current_class, standards_for
from trainer.school.practice import runs
from trainer.ui.pad.component import answer_pad
from trainer.ui.parts.current_run import run_for, start_afresh
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import usual_house, visitor
from trainer.ui.screens.placement import ending, questions
from trainer.ui.screens.practice import welcome


def open_round() -> int:
    plan = Plan(Mode.PLACEMENT, "Placement round", pars=standards_for(db, person).pars)
    return runs.resume_or_start(db, person, plan, house, lambda *_: deal_placement(house, Random()))


def show_round() -> None:
    run = runs.find(db, person, run_for((person.id, Mode.PLACEMENT, house), open_round))
    if run.plan.mode is not Mode.PLACEMENT:  # the address named some other run
        start_afresh()
        st.rerun()
    if summary := runs.look(db, person, run.id).summary:
        st.query_params["run"] = str(run.id)  # or a reload would begin another round
        ending.show(person, house, summary)
    else:
        welcome.to_placement()
        answer_pad(run.id, house, {})


db, person = database(), visitor()
house, step = usual_house(person), questions.PlacementQuery.here().step
if step == "round" or "run" in st.query_params:
    show_round()
elif step == "known" or current_class(db, person):  # a class has its house already
    questions.ask_known(person, house)
else:
    questions.ask_where(person, house)
