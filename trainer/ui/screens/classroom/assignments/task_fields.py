"""The fields that say what an assignment asks, for each kind of task."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from drills.catalogue import UNITS
from drills.game.levels import LEVELS
from drills.lessons.syllabus import BESIDE_THE_COURSE, units_for
from drills.term_plan import MISSES_TITLE, game_title, lesson_of
from trainer.craps.house.rules import House
from trainer.quiz.drill import TIERS, Drill
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.quiz.scene import Station
from trainer.school.access.names import LONGEST_NAME
from trainer.school.classes.houses import houses_for
from trainer.school.coursework.tasks import Task, task_of
from trainer.school.manual.pages import manual_of
from trainer.ui.parts import fields
from trainer.ui.parts.address import ROUND_LENGTH
from trainer.ui.parts.coursework.words import drills_in_words
from trainer.ui.parts.drill_picker import pick_drills, units_offered
from trainer.ui.parts.practice.controls import FORMS, ask_focus, segments
from trainer.ui.parts.services import catalogue, database
from trainer.ui.parts.visitor import visitor

_KINDS = {k: k for k in ("Drills", "Unit", "Lesson", "Game", "Sprint", "Misses", "Manual")}
_SPRINT = "Sprint: "
_USUAL_TIER, _USUAL_QUOTA = 2, 8


def chosen_task(was: Plan, house: House, sets: Sequence[Drill], key: str) -> Plan:
    """Draw the task's fields, starting from `was`, and return the plan as they now have it."""
    began_as = task_of(was).name.title()
    kind = segments("Work", _KINDS, began_as, key)
    if kind != began_as:
        was = Plan(pass_mark=was.pass_mark, drills=() if was.lesson else was.drills)
    key = f"{kind} {key}"
    match kind:
        case "Lesson":
            return _unit(was, house, key)
        case "Manual":
            return _manual_page(was, key)
        case "Game":
            return _with_goal(_game(was, key), was, key)
        case "Misses":
            st.caption("Each trainee's own misses. Someone with none has only to open it.")
            return _with_goal(Plan(Mode.MISSES, MISSES_TITLE), was, key)
        case "Unit":
            lesson = _unit(was, house, key)
            plan = Plan(title=units_for(house)[lesson.lesson].title, drills=lesson.drills)
        case _:
            plan = _drills(was, house, sets, key)
    if kind == "Sprint":
        plan = replace(plan, mode=Mode.SPRINT, title=_SPRINT + plan.title)
    plan = replace(plan, tier=segments("Amounts", TIERS, was.tier or _USUAL_TIER, key))
    return _with_goal(plan, was, key)


def refined(plan: Plan, was: Plan, house: House, key: str) -> Plan:
    """Draw the settings that few will want, and return the plan with them."""
    has_drills = task_of(plan) in (Task.DRILLS, Task.SPRINT)
    with st.expander("Numbers, amounts and title" if has_drills else "Title", key=f"more {key}"):
        if has_drills:
            focus = ask_focus(was.focus, [catalogue()[name] for name in plan.drills], house, key)
            usual = was.form if task_of(was) is task_of(plan) else Form.TEXT
            plan = replace(plan, focus=focus, form=segments("Show", FORMS, usual, key))
        own = _own_title(plan, was)
        title = st.text_input(
            "Title", own, LONGEST_NAME, f"title {bool(own)} {key}", placeholder=plan.title
        )
    return replace(plan, title=title.strip() or plan.title)


def _own_title(plan: Plan, was: Plan) -> str:
    """Return the title to carry over: none that only names work which has now changed."""
    if plan.manual_page != was.manual_page:
        return ""
    if (task_of(plan), plan.level, plan.lesson) != (task_of(was), was.level, was.lesson):
        return ""
    if was.title.removeprefix(_SPRINT) == drills_in_words(was.drills):
        return ""
    names_the_work = was.title.startswith(_SPRINT) or was.title in (unit.title for unit in UNITS)
    return "" if names_the_work and set(plan.drills) != set(was.drills) else was.title


def _drills(was: Plan, house: House, sets: Sequence[Drill], key: str) -> Plan:
    # A set that has since been retired stays in work that already has it.
    kept = [each for each in catalogue().values() if each in sets or each.name in was.drills]
    names = pick_drills("Drills", units_offered(house, kept), was.drills, key)
    plan = Plan(title=drills_in_words(names), drills=tuple(names))
    if BESIDE_THE_COURSE not in names:
        return plan
    houses = {n: each for n, each in houses_for(database(), visitor()).items() if n != house.name}
    if was.known_house:
        houses.setdefault(was.known_house.name, was.known_house)
    at = list(houses).index(was.known_house.name) if was.known_house else 0
    known = st.selectbox("The house that they know", houses, at, key=f"known {key}")
    return replace(plan, known_house=houses[known])


def _unit(was: Plan, house: House, key: str) -> Plan:
    units = units_for(house)
    at = list(units).index(was.lesson) if was.lesson in units else 0
    name = st.selectbox("Unit", units, at, lambda each: units[each].title, f"unit {key}")
    return lesson_of(units[name])


def _manual_page(was: Plan, key: str) -> Plan:
    manual = manual_of(database(), visitor())
    titles = {e.id: e.title for e in manual if e.can_be_set or e.id == was.manual_page}
    if not titles:
        st.caption("You have no pages of the manual yet. Write one under Material.")
        return Plan(manual_page=0)
    labels = fields.told_apart(titles)
    at = list(titles).index(was.manual_page) if was.manual_page in titles else 0
    chosen = st.selectbox("Page to read and sign", labels, at, labels.__getitem__, f"page {key}")
    return Plan(title=titles[chosen], manual_page=chosen)


def _game(was: Plan, key: str) -> Plan:
    levels = {number: f"{number}. {level.title}" for number, level in LEVELS.items()}
    at = list(levels).index(was.level) if was.level else 0
    level = st.selectbox("Level", levels, at, levels.__getitem__, f"level {key}")
    stations = {each: each.capitalize() for each in Station}
    station = segments("Station", stations, was.station, key)
    return Plan(Mode.GAME, game_title(level), level=level, station=station, form=Form.PICTURE)


def _with_goal(plan: Plan, was: Plan, key: str) -> Plan:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if task_of(plan) is Task.DRILLS:
            count = fields.number("Questions", was.count or ROUND_LENGTH, f"count {key}", step=5)
            plan = replace(plan, count=count)
        mark = fields.number("Pass mark, %", was.pass_mark or 100, f"mark {key}", step=5)
        if task_of(plan) is Task.SPRINT:
            quota = fields.number("Right in a minute", was.quota or _USUAL_QUOTA, f"quota {key}")
            return replace(plan, pass_mark=mark, quota=quota)
        if task_of(plan) is Task.GAME:
            return replace(plan, pass_mark=mark, pace=_seconds("Seconds a roll", was.pace, key))
        return replace(plan, pass_mark=mark, speed=_seconds("Seconds an answer", was.speed, key))


def _seconds(label: str, was: int | None, key: str) -> int | None:
    return fields.optional_number(label, was, f"seconds {key}", "any")
