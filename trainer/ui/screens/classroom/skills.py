"""The heat map of trainees by skills, and the pays that the class knows cold."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from drills.catalogue import units_with
from trainer.quiz.drill import Drill
from trainer.quiz.stats import time_in_words
from trainer.reports.class_skills import ENOUGH, SLOW_BY, WEAK_BY, Band, ClassSkills, class_skills
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class, trainees_of
from trainer.school.classes.houses import class_house
from trainer.school.practice.class_work import SkillWork
from trainer.school.practice.totals import LATEST
from trainer.ui.parts.address import ClassQuery
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.paging import paged
from trainer.ui.parts.panel import panel
from trainer.ui.parts.pays import grid
from trainer.ui.parts.pays.known import known_in_class
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor

_ROOMY = 14  # so few skills that their names fit across a wide screen


def show_pays(klass: Class) -> None:
    db, actor = database(), visitor()
    ids = [person.id for person in _page_of_trainees(klass)]
    known = known_in_class(db, actor, klass, class_house(db, actor, klass.house), *ids)
    st.html(grid.STYLE)
    st.html(grid.class_grid(known, len(ids)))


def show_heat_map(klass: Class, controls: DeltaGenerator, *, by_speed: bool) -> None:
    db, actor = database(), visitor()
    trainees = _page_of_trainees(klass)
    skills = class_skills(db, actor, klass, *(person.id for person in trainees))
    if not skills.work:
        st.write("No practice yet. Each trainee's accuracy and speed will show here, by skill.")
        return
    drills = _chosen_drills(skills, controls)
    heads = (tag("th", tag("span", drill.title), scope="col") for drill in drills)
    corner = tag("th", "Median seconds" if by_speed else "Percent right", scope="col")
    rows = (_row(klass, p, skills, drills, by_speed) for p in trainees)
    table = tag(
        "table",
        tag("thead", tag("tr", corner, *heads)),
        tag("tbody", *rows),
        css="map roomy" if len(drills) <= _ROOMY else "map",
        aria_label="Trainees by skills. The arrow keys move between cells.",
    )
    note = f"Each cell is a trainee's latest {LATEST} practice answers. Open one to see them."
    legend = _legend(skills.pass_mark, by_speed)
    panel("heat", legend, tag("div", table, css="scroller"), tag("p", note, css="note"))


def _page_of_trainees(klass: Class) -> list[Person]:
    return paged(trainees_of(database(), visitor(), klass.id), f"skills {klass.id}")


def _chosen_drills(skills: ClassSkills, controls: DeltaGenerator) -> list[Drill]:
    groups = {"All skills": skills.drills}
    units = units_with(lambda drill: drill in skills.drills, skills.drills)
    groups |= {unit.title: list(unit.drills) for unit in units}
    group = controls.selectbox(
        "Skills shown",
        [title for title, drills in groups.items() if drills],
        key="heat-group",
        persist_state="session",
        label_visibility="collapsed",
        width=170,
    )
    return groups[group]


def _row(
    klass: Class, person: Person, skills: ClassSkills, drills: list[Drill], by_speed: bool
) -> Markup:
    section = "speed" if by_speed else "skills"
    to = ClassQuery(klass.id, section=section, trainee=person.id).address()
    theirs = skills.by_trainee[person.id]
    cells = (
        _cell(to, work, skills, by_speed) if (work := theirs.get(drill.name)) else "<td></td>"
        for drill in drills
    )
    name = tag("th", tag("a", person.listed_as, href=to, title=person.listed_as), scope="row")
    return tag("tr", name, Markup("".join(cells)))


def _cell(to: str, work: SkillWork, skills: ClassSkills, by_speed: bool) -> str:
    """Build a heat map cell without `tag`: there are thousands, and none holds anybody's text."""
    median = time_in_words(work.median_millis)
    time = median.removesuffix(" s")
    band, figure = (skills.speed(work), time) if by_speed else (skills.accuracy(work), work.percent)
    said = f"{work.right} of {work.answers} right; median {median}, par {skills.pars[work.drill]} s"
    to = f"{to}&view=answers&skill={work.drill}"
    return f'<td class="{band}"><a href="{to}" title="{said}">{figure}</a></td>'


def _legend(pass_mark: int, by_speed: bool) -> Markup:
    weak = max(pass_mark - WEAK_BY, 0)
    if by_speed:
        words = ("Within par", "Over par", f"Over {SLOW_BY} × par")
    else:
        words = (f"{pass_mark}% or more", f"{weak} to {pass_mark - 1}%", f"Under {weak}%")
    bands = zip(Band, (*words, f"Under {ENOUGH} answers"), strict=True)
    return tag("ul", *(tag("li", tag("i", css=band), text) for band, text in bands), css="legend")
