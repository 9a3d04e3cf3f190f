"""The views of one person's practice."""

import pandas as pd
import streamlit as st

from drills.catalogue import title_for, units_with
from trainer.craps.money import dollars
from trainer.quiz.modes import Mode
from trainer.quiz.stats import Stats, time_in_words
from trainer.quiz.summary import Attempt
from trainer.quiz.wording import gist, typed_in_words
from trainer.reports import progress, progress_charts
from trainer.school.access.people import Person
from trainer.school.access.permissions import ExamOpenError
from trainer.school.practice.learning import my_misses
from trainer.school.practice.progress import recent_misses
from trainer.ui.parts import attempt
from trainer.ui.parts.address import PracticeQuery
from trainer.ui.parts.chart import show_chart
from trainer.ui.parts.drill_picker import pick_drill
from trainer.ui.parts.markup import plain, tag
from trainer.ui.parts.navigation import page
from trainer.ui.parts.progress.subject import Subject
from trainer.ui.parts.services import catalogue, database

_SLIPS_SHOWN, _MISSES_SHOWN = 6, 10
_LONGEST_LABEL = 60


def days(subject: Subject) -> None:
    totals = progress.totals(subject.effort, subject.answers)
    overpaid, shorted = progress.overpaid_and_shorted(subject.answers)
    figures = {
        "Answers": f"{totals.answers:,}",
        "Accuracy": f"{totals.percent}%",
        "Median time": time_in_words(totals.median_millis),
        "Practice time": time_practiced(totals),
        "Overpaid": dollars(overpaid),
        "Shorted": dollars(shorted),
    }
    listed = (tag("div", tag("dt", name), tag("dd", figure)) for name, figure in figures.items())
    st.html(tag("dl", *listed, css="totals"))

    step = progress.step_for(subject.effort)
    if subject.has_older_answers:
        tallies, time = progress.effort_over_time(subject.effort, step), "Average time"
    else:
        tallies, time = progress.over_time(subject.answers, step), "Median time"
    charts = {
        f"Accuracy by {step}": progress_charts.accuracy_line(tallies, subject.pass_mark),
        f"{time} by {step}": progress_charts.time_line(tallies),
    }
    for column, (title, chart) in zip(st.columns(2, gap="medium"), charts.items(), strict=True):
        with column:
            st.header(title)
            show_chart(chart, title)


def drills(subject: Subject, all_time: pd.DataFrame) -> None:
    known = catalogue()
    titles = {name: drill.title for name, drill in known.items() if name in subject.pars}
    tallies = progress.by_drill(subject.answers, {name: subject.pars[name] for name in titles})
    if tallies.empty:
        st.write("None of these answers is from a drill of today's course.")
        return
    left, right = st.columns(2, gap="large")
    with left:
        st.header("Accuracy and median time")
        bars = progress_charts.drill_bars(tallies, titles, subject.pass_mark)
        show_chart(bars, "Accuracy and median time by drill, the weakest first")
    with right:
        st.header("Learning curve")
        practiced = units_with(lambda drill: drill.name in tallies.index, known.values())
        most = str(tallies.answers.idxmax())
        drill = pick_drill(practiced, most, f"curve {subject.person.id} {most}") or most
        _curve(progress.learning_curve(all_time, drill), subject.pass_mark, subject.pars[drill])


def slips(subject: Subject) -> None:
    if commonest := progress.commonest_slips(subject.answers, _SLIPS_SHOWN):
        st.header("Commonest mistakes")
        with st.container(width=640):
            show_chart(progress_charts.slip_bars(commonest), "How often each slip was made")


def misses(actor: Person, subject: Subject) -> None:
    st.header("Recent misses")
    try:
        missed = recent_misses(database(), actor, subject.person.id, _MISSES_SHOWN)
    except ExamOpenError as closed:
        st.info(plain(str(closed)))
        return
    if not missed:
        st.write("Not one miss.")
    elif subject.is_viewer and my_misses(database(), actor, subject.house):
        query = PracticeQuery(mode=Mode.MISSES).query
        st.page_link(page("practice"), label="Practice my misses →", query_params=query)
    for miss in missed:
        with st.expander(plain(_label(miss)), expanded=miss is missed[0]):
            attempt.show(miss)


def time_practiced(totals: Stats) -> str:
    """Write practice time in seconds, minutes or hours, with the minutes that the exports give.

    >>> [time_practiced(Stats(millis=1000 * seconds)) for seconds in (59, 60, 164, 7260, 37_000)]
    ['59 s', '1 min', '3 min', '2 h 1 min', '10 h']
    """
    hours, minutes = divmod(totals.minutes, 60)
    if hours:
        return f"{hours} h {minutes} min" if hours < 10 else f"{hours} h"
    return f"{minutes} min" if totals.millis >= 60_000 else f"{totals.millis // 1000} s"


def _curve(curve: pd.DataFrame, pass_mark: int, par: int) -> None:
    if len(curve) == 1:
        st.caption(f"A curve starts at {2 * progress.SHORTEST_STRETCH} answers in a drill.")
        return
    st.caption("Accuracy and median time as answers add up. Amounts harden along the way.")
    show_chart(progress_charts.accuracy_line(curve, pass_mark), "Accuracy as answers add up")
    show_chart(progress_charts.time_line(curve, par), "Median time as answers add up")


def _label(miss: Attempt) -> str:
    question = miss.question
    asked = gist(question).rstrip(".")
    if not 0 < len(asked) <= _LONGEST_LABEL:
        asked = title_for(question)
    if not question.kind.fits_a_label:
        return asked
    given, due = typed_in_words(question, miss.typed), question.in_words(question.answer)
    return f"{asked}: {due}, not {given}"
