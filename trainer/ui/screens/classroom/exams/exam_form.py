"""Setting an exam, starting from the payout test, the audition, a set or an earlier exam."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from drills import audition, payout_test
from drills.catalogue import CATALOGUE, pass_mark_or_usual, units_with
from drills.lessons.syllabus import BESIDE_THE_COURSE
from trainer.craps.house.rules import House
from trainer.quiz.blueprint import ExamPart, fitted
from trainer.quiz.drill import TIERS, Drill
from trainer.quiz.plan import LONGEST_ROUND, Form
from trainer.school.access.names import LONGEST_NAME, folded
from trainer.school.classes.checks import house_of
from trainer.school.classes.classes import Class
from trainer.school.coursework.exams import Exam, State, Terms, set_audition, set_exam, set_state
from trainer.school.sets.catalogue import sets_to_give
from trainer.ui.parts import fields
from trainer.ui.parts.coursework.words import counted, drill_title
from trainer.ui.parts.drill_picker import pick_drills
from trainer.ui.parts.markup import plain, tag
from trainer.ui.parts.practice.controls import FORMS, segments
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import catalogue, database
from trainer.ui.parts.visitor import visitor

_KINDS = {"payout test": payout_test.TITLE, "audition": audition.TITLE}
_COLUMN_WIDTH = 64
_TO_A_NEW_SKILL = {2: 3}  # questions, by tier


@st.dialog("Set an exam", width="medium")
def set_an_exam(klass: Class, taken: Sequence[str], key: str, like: Exam | None = None) -> None:
    db, actor = database(), visitor()
    house = house_of(db, actor, klass)
    sets = sets_to_give(db, actor, klass.id, in_exam=True)
    own = {each.name: each for each in sets if each.is_for_exams and each.fixed}
    kinds = fields.told_apart(_KINDS | {name: plain(each.title) for name, each in own.items()})
    kind = "copy" if like else segments("Kind", kinds, "payout test", key)
    is_audition = like.blueprint.is_audition if like else kind == "audition"
    if is_audition:
        usual = Terms(audition.TITLE, audition.MINUTES, audition.PASS_MARK, Form.PICTURE)
    else:
        usual = Terms(payout_test.TITLE, payout_test.MINUTES, pass_mark_or_usual(klass.pass_mark))
    usual, parts = (like.terms, like.blueprint.parts) if like else (usual, payout_test.PARTS)
    if its_set := own.get(kind):
        whole = ExamPart(its_set.name, min(TIERS), min(len(its_set.fixed), LONGEST_ROUND))
        usual, parts = replace(usual, title=its_set.title), (whole,)
    key = f"{key} {kind}"  # each kind starts from its own terms

    title = st.text_input("Title", free_title(usual.title, taken), LONGEST_NAME, f"title {key}")
    with st.container(horizontal=True):
        minutes = fields.number("Minutes", usual.minutes, f"minutes {key}")
        mark = fields.number("Pass mark, %", usual.pass_mark, f"mark {key}")
    if is_audition:
        form = segments("Show", FORMS, usual.form, key)
        st.markdown(
            f"**A hand on stick, then one on base**, under house {plain(house.name)}. Each trainee "
            "gets different hands of like weight, marked on pays, order, booking, calls and pace."
        )
    else:
        form, parts = _questions(usual.form, parts, house, sets, key)
    with st.container(horizontal=True):
        now, later = st.button("Open it now", type="primary"), st.button("Save for later")
    if now or later:
        with refusals_shown():
            terms = Terms(title, minutes, mark, form)
            if is_audition:
                exam = set_audition(db, actor, klass.id, terms)
            else:
                exam = set_exam(db, actor, klass.id, terms, parts, catalogue())
            if now:
                set_state(db, actor, exam.id, State.OPEN)
            st.rerun()


def free_title(title: str, taken: Sequence[str]) -> str:
    """Return the title or, if it is taken, the same with the next free number.

    >>> free_title("Final", []), free_title("Week 2", ["week 2", "Week 3"])
    ('Final', 'Week 4')
    >>> free_title("Final", ["Final"])
    'Final 2'
    """
    stem, number = title, 1
    if numbered := re.fullmatch(r"(.*) ([0-9]{1,4})", title):
        stem, number = numbered[1], int(numbered[2])
    choices = itertools.chain([title], (f"{stem} {n}" for n in itertools.count(number + 1)))
    return next(each for each in choices if folded(each) not in map(folded, taken))


def _questions(
    form: Form, parts: Sequence[ExamPart], house: House, sets: Sequence[Drill], key: str
) -> tuple[Form, tuple[ExamPart, ...]]:
    with st.expander("Change the questions", key=f"questions {key}"):
        form = segments("Show", FORMS, form, key)
        drills = CATALOGUE | {each.name: each for each in sets}
        parts = _edited(fitted(parts, house, drills), house, sets, key)
    questions = counted(sum(part.count for part in parts), "question")
    skills = counted(len({part.drill for part in parts}), "skill")
    st.markdown(
        f"**{questions} on {skills}**, under house {plain(house.name)}. "
        "Each trainee gets a different paper with the same mix."
    )
    return form, parts


def _edited(
    parts: Sequence[ExamPart], house: House, sets: Sequence[Drill], key: str
) -> tuple[ExamPart, ...]:
    """Ask how many questions to set, with a row for each skill and a column for each tier."""
    counts: dict[str, dict[int, int]] = {}
    for part in parts:
        counts.setdefault(part.drill, {})[part.tier] = part.count
    # The new-house drill needs the house that a trainee is coming from.
    units = units_with(lambda drill: drill.offered(house) and drill.name != BESIDE_THE_COURSE, sets)
    names = pick_drills("Skills", units, list(counts), key)
    with st.container(gap="xxsmall"):
        with _row("heading", "Questions"):
            for tier_name in TIERS.values() if CATALOGUE.keys() & names else ():
                st.caption(tier_name, width=_COLUMN_WIDTH)
        rows = [_skill(name, counts.get(name, _TO_A_NEW_SKILL), key) for name in names]
    return tuple(part for row in rows for part in row if part.count)


def _skill(name: str, usual: dict[int, int], key: str) -> list[ExamPart]:
    with _row(name, drill_title(name)):
        if name not in CATALOGUE:  # a set's questions have no amounts to choose
            label, count = f"{drill_title(name)}: questions", sum(usual.values())
            count = fields.number(label, count, f"{name} {key}", width=_COLUMN_WIDTH, labeled=False)
            return [ExamPart(name, min(TIERS), count)]
        return [ExamPart(name, tier, _count(name, tier, usual.get(tier, 0), key)) for tier in TIERS]


def _row(key: str, title: str) -> DeltaGenerator:
    row = st.container(
        key=f"work-skill-{key}",
        horizontal=True,
        wrap=False,
        vertical_alignment="center",
        gap="xxsmall",
    )
    row.html(tag("span", title))
    return row


def _count(name: str, tier: int, usual: int, key: str) -> int:
    label = f"{drill_title(name)}: {TIERS[tier].lower()} amounts"
    return fields.number(label, usual, f"{name} {tier} {key}", width=_COLUMN_WIDTH, labeled=False)
