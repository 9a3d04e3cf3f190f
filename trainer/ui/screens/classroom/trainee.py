"""One trainee, as their instructor sees them: their progress, and any answer as it was shown."""

import streamlit as st

from drills.catalogue import units_with
from trainer.dates import month_and_day, time_of_day
from trainer.quiz.modes import Mode
from trainer.quiz.stats import time_in_words
from trainer.quiz.summary import Attempt
from trainer.quiz.wording import gist, typed_in_words
from trainer.reports.class_skills import class_skills
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class
from trainer.school.practice.answer_log import PAGE, latest_answers
from trainer.school.practice.class_work import trainee_in
from trainer.school.sets.catalogue import sets_to_give
from trainer.ui.parts import attempt, downloads, progress
from trainer.ui.parts.address import ClassQuery, go_to
from trainer.ui.parts.coursework.words import counted, drill_title
from trainer.ui.parts.drill_picker import pick_drill
from trainer.ui.parts.markup import plain
from trainer.ui.parts.panel import bound, title_bar
from trainer.ui.parts.services import catalogue, database
from trainer.ui.parts.visitor import time_zone, visitor

_VIEWS = {"progress": "Progress", "answers": "Answers"}
_LONGEST_SITUATION = 50


def show(klass: Class, person_id: int) -> None:
    back = f"← {plain(klass.name)}"
    st.button(back, type="tertiary", on_click=go_to, args=(ClassQuery.at(trainee=None),))
    trainee = trainee_in(database(), visitor(), klass.id, person_id)
    with title_bar(trainee.listed_as):
        downloads.record_button(klass.id, trainee.id)
    overall, answers = st.tabs(list(_VIEWS.values()), **bound("view", _VIEWS))
    if overall.open:
        with overall:
            progress.show(trainee.id)
    if answers.open:
        with answers:
            _answers(klass, trainee)
            downloads.answers_buttons(trainee.id)


def _answers(klass: Class, trainee: Person) -> None:
    skill = ClassQuery.here().skill or ""
    sets = sets_to_give(database(), visitor(), klass.id, in_exam=True)
    units, drill = units_with(bool, sets), skill if skill in catalogue() else None
    with st.container(width=640):  # keyed by what the address says, so that the address leads
        if (picked := pick_drill(units, skill, f"answers {drill}", "All skills")) != drill:
            go_to(ClassQuery.at(skill=picked))
            st.rerun()
    misses = st.toggle("Misses only")
    if drill:
        _lately(klass, trainee, drill)
    pager = f"page-{trainee.id}-{skill}-{misses}"
    page = st.session_state.get(pager, 1)
    db, actor = database(), visitor()
    found, count = latest_answers(db, actor, trainee.id, drill, misses=misses, page=page)
    if not count:
        st.write("No misses." if misses else "No answers yet.")
        return
    st.caption(f"{counted(count, 'wrong answer' if misses else 'answer')}, the latest first")
    with st.container(gap="xsmall"):
        for mode, answer in found:
            key = f"answer-{answer.run_id}-{answer.number}"
            row = st.expander(_label(mode, answer), key=key, on_change="rerun")
            if row.open:
                with row:
                    attempt.show(answer)
    if count > PAGE:
        st.pagination(-(-count // PAGE), max_visible_pages=5, key=pager)


def _lately(klass: Class, trainee: Person, drill: str) -> None:
    """Show in words what the heat map's cell says of this trainee and skill."""
    skills = class_skills(database(), visitor(), klass, trainee.id)
    if work := skills.by_trainee[trainee.id].get(drill):
        said = f"**{work.right} of the latest {work.answers} right** in practice ({work.percent}%)."
        if work.timed:
            said += (
                f" Median time {time_in_words(work.median_millis)}; par is {skills.pars[drill]} s."
            )
        st.markdown(said)


def _label(mode: Mode, answer: Attempt) -> str:
    question, when = answer.question, answer.answered_at.astimezone(time_zone())
    asked = gist(question).rstrip(".")
    if not 0 < len(asked) <= _LONGEST_SITUATION:
        asked = drill_title(question.drill)
    if question.kind.fits_a_label:
        asked += f": answered {typed_in_words(question, answer.typed)}"
    verdict = ":green[**✓ Right**]" if answer.right else ":red[**✗ Missed**]"
    aside = f"{month_and_day(when)}, {time_of_day(when)}" + (" · exam" if mode is Mode.EXAM else "")
    return f"{verdict} {plain(asked)} · {plain(aside)}"
