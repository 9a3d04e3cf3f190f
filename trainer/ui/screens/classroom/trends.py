"""The class's accuracy and speed over the days, and how much each trainee practices."""

import streamlit as st

from drills.catalogue import pass_mark_or_usual
from trainer.dates import month_and_day
from trainer.reports.class_overview import week_start
from trainer.reports.progress_charts import accuracy_line, days_frame, time_line
from trainer.school.classes.classes import Class, trainees_of
from trainer.school.practice.class_work import effort_by_day, effort_by_trainee, last_seen
from trainer.ui.parts.address import ClassQuery
from trainer.ui.parts.chart import show_chart
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.paging import paged
from trainer.ui.parts.panel import bar, panel
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor

_COLUMNS = {
    "Minutes, last 7 days": "",
    "Share of the most": "share",
    "Minutes in all": "",
    "Answers": "answers",
    "Right": "",
    "Last answer": "",
}


def show(klass: Class) -> None:
    efforts = effort_by_day(database(), visitor(), klass.id, time_zone())
    if not efforts:
        st.write("No practice yet. Accuracy, speed and practice time will show here, by day.")
        return
    days = days_frame(efforts)
    left, right = st.columns(2, gap="medium")
    with left:
        st.header("Accuracy by day")
        show_chart(
            accuracy_line(days, pass_mark_or_usual(klass.pass_mark)), "The class's accuracy by day"
        )
    with right:
        st.header("Average time by day")
        show_chart(time_line(days), "The class's average time for an answer, by day")
    note = tag("p", "Time spent answering. Lessons, pauses and exams are not counted.", css="note")
    panel("practice", tag("h2", "Practice time"), note, _practice_time(klass))


def _practice_time(klass: Class) -> Markup:
    """Build the table of practice time. Those who have practiced least this week come first."""
    db, actor, zone = database(), visitor(), time_zone()
    week = effort_by_trainee(db, actor, klass.id, week_start(db.now(), zone))
    seen = last_seen(db, actor, klass.id)
    most = max((effort.millis for effort in week.values()), default=0)
    rows = []
    trainees = sorted(trainees_of(db, actor, klass.id), key=lambda p: week[p.id].millis)
    shown = paged(trainees, f"practice {klass.id}")
    term = effort_by_trainee(db, actor, klass.id, only=[person.id for person in shown])
    for person in shown:
        done, last = term[person.id], seen.get(person.id)
        last = last and last.astimezone(zone)
        figures = (
            f"{week[person.id].minutes:,}",
            bar(week[person.id].millis, most),
            f"{done.minutes:,}",
            f"{done.answers:,}",
            f"{done.percent}%" if done.answers else "–",
            month_and_day(last).replace(" ", "\N{NO-BREAK SPACE}") if last else "–",
        )
        to = ClassQuery(klass.id, section="trends", trainee=person.id)
        name = tag("a", person.listed_as, href=to.address())
        cells = (tag("td", f, css=css) for f, css in zip(figures, _COLUMNS.values(), strict=True))
        rows.append(tag("tr", tag("th", name, scope="row"), *cells))
    heads = (tag("th", name, css=css, scope="col") for name, css in _COLUMNS.items())
    head = tag("tr", tag("th", "Trainee", scope="col"), *heads)
    return tag("table", tag("thead", head), tag("tbody", *rows))
