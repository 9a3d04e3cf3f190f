"""Today: the day's list with its one button, or the part of the session that is under way."""

import streamlit as st

from trainer.school.access.people import Role
from trainer.school.coursework.my_work import MyWork
from trainer.ui.pad.courier import redrawn_after_delivery
from trainer.ui.parts.address import TodayQuery
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, usual_house, visitor
from trainer.ui.patches.today_mark import mark_today
from trainer.ui.screens.my_class import news
from trainer.ui.screens.today import days, overview, session, settings


def plan() -> Today:
    return Today(db, person, usual_house(person), time_zone(), mine)


db, person, here = database(), visitor(), TodayQuery.here()
mine = MyWork(db, person)
if here.onward:
    session.go_on(plan())
elif here.part:
    session.show(plan(), here)
else:
    st.html(overview.STYLE)
    names = news.class_names(person)
    with redrawn_after_delivery(), st.container(key="today-columns"):
        main, aside = st.container(), st.container()
        with main:
            has_exam = news.show_pressing(mine, names)  # first, in case their house is missing
            day = (today := plan()).day()
            overview.show(today, day, leads=not has_exam)
            if person.role is Role.TRAINEE:
                news.show_the_rest(mine, names, [part for part in day.parts if not part.is_done])
        with aside:
            days.show(today)
            settings.show(today, day.minutes)
            mark_today(key="today-mark")
