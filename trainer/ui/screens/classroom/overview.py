"""Today: who needs help and with what, and the work that is open."""

import streamlit as st

from trainer.quiz.plan import Plan
from trainer.reports.class_overview import Overview, overview
from trainer.reports.needs import Concern, ConcernKind, Need
from trainer.school.classes.classes import Class
from trainer.ui.parts.address import ClassQuery, QualificationsQuery, Query, candidate_view, go_to
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.paging import paged
from trainer.ui.parts.panel import bar, panel
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.classroom import overview_work
from trainer.ui.screens.classroom.reminders import reminders

_NEEDS_SHOWN, _CONCERNS_SHOWN, _ALSO_NAMED, _BARS_SHOWN = 6, 3, 2, 4
_SECTIONS = {
    ConcernKind.OVERDUE: "assignments",
    ConcernKind.FAILED_TRY: "assignments",
}


def show(klass: Class) -> None:
    seen = overview(database(), visitor(), klass, time_zone())
    if not seen.trainees:
        st.write("Nobody is in this class yet. Give out its code, or import a roster.")
        st.button(
            "Add trainees", type="primary", on_click=go_to, args=(ClassQuery.at(section="people"),)
        )
        return
    above = st.container()
    needs = paged(seen.needs, f"needs {klass.id}")
    plans = overview_work.suggestions(klass, seen, needs)
    work = (overview_work.open_now(klass, seen), reminders(klass, seen.qualified))
    beside = (*work, _week(seen), _hardest(seen), _slips(seen), _exams(klass, seen))
    main = tag("div", _help(klass, seen, needs, plans), overview_work.past_help(klass, seen))
    with above:
        overview_work.act_on(panel("overview", main, tag("div", *beside)), klass, plans)


def _help(klass: Class, seen: Overview, needs: list[Need], plans: dict[int, Plan]) -> Markup:
    parts = [tag("h2", "Who needs help")]
    if needs:
        cards = [
            _card(klass, need, overview_work.footer(need.person.id, seen, plans)) for need in needs
        ]
        # A list that has pages is not folded too.
        unfolded = _NEEDS_SHOWN if len(needs) == len(seen.needs) else len(needs)
        parts.append(tag("ol", *cards[:unfolded], css="needs"))
        if rest := cards[unfolded:]:
            more = tag("summary", counted(len(rest), "more trainee"))
            parts.append(tag("details", more, tag("ol", *rest, css="needs")))
    else:
        parts.append(
            tag("p", "Nobody so far. Everyone has started, and nothing is failed or overdue.")
        )
    return tag("section", *parts, css="help")


def _card(klass: Class, need: Need, footer: Markup | None) -> Markup:
    to = ClassQuery(klass.id, trainee=need.person.id)
    name = tag("h3", tag("a", need.person.listed_as, href=to.address()))
    shown = (_concern(klass, concern) for concern in need.concerns[:_CONCERNS_SHOWN])
    rest = [
        f"{concern.subject} ({concern.kind.label.lower()})"
        for concern in need.concerns[_CONCERNS_SHOWN:]
    ]
    if len(rest) > _ALSO_NAMED + 1:
        rest[_ALSO_NAMED:] = [f"{len(rest) - _ALSO_NAMED} more"]
    more = tag("small", f"Also: {' · '.join(rest)}", css="more") if rest else None
    return tag("li", name, tag("ul", *shown), more, footer)


def _concern(klass: Class, concern: Concern) -> Markup:
    kind = tag("span", concern.kind.label, css=f"kind {concern.kind.name.lower()}")
    to: Query
    if concern.drill:
        to = ClassQuery(klass.id, trainee=concern.person_id, view="answers", skill=concern.drill)
    elif concern.exam_id:
        to = ClassQuery(
            klass.id, section="exams", view=candidate_view(concern.exam_id, concern.person_id)
        )
    elif concern.kind in (ConcernKind.FAILED, ConcernKind.LAPSED):
        to = QualificationsQuery(klass.id, person=concern.person_id)
    elif section := _SECTIONS.get(concern.kind):
        to = ClassQuery(klass.id, section=section)
    else:
        to = ClassQuery(klass.id, trainee=concern.person_id)
    words = (tag("b", concern.subject), " ", tag("small", concern.detail))
    return tag("li", kind, tag("a", *words, href=to.address()))


def _week(seen: Overview) -> Markup:
    figures = {
        "Trainees practicing": f"{seen.active} of {len(seen.trainees)}",
        "Minutes": f"{seen.week.minutes:,}",
        "Answers": f"{seen.week.answers:,}",
        "Right": f"{seen.week.percent}%" if seen.week.answers else "–",
    }
    listed = (tag("div", tag("dt", name), tag("dd", figure)) for name, figure in figures.items())
    return tag("section", tag("h2", "The last 7 days"), tag("dl", *listed), css="week")


def _hardest(seen: Overview) -> Markup | None:
    rows = [
        tag("li", drill.title, tag("b", counted(weak, "trainee")), bar(weak, len(seen.trainees)))
        for drill, weak in seen.skills.hardest()[:_BARS_SHOWN]
    ]
    return _bars("Worth teaching again", "hardest", rows)


def _slips(seen: Overview) -> Markup | None:
    slips = seen.skills.commonest_slips(_BARS_SHOWN)
    rows = [
        tag(
            "li",
            slip.name,
            tag("b", counted(slip.times, "time")),
            bar(slip.times, slips[0].times),
            tag("small", f"{counted(slip.trainees, 'trainee')} · most in {slip.drill.title}"),
        )
        for slip in slips
    ]
    return _bars("Commonest mistakes", "slips", rows)


def _exams(klass: Class, seen: Overview) -> Markup | None:
    rows = [
        tag(
            "li",
            tag("a", result.exam.terms.title, href=ClassQuery(klass.id, section="exams").address()),
            tag("b", f"{result.passed} of {result.sat} passed"),
            bar(result.passed, result.sat),
            *([tag("small", f"{result.lapsed} lapsed")] if result.lapsed else []),
        )
        for result in seen.exams[:_BARS_SHOWN]
    ]
    return _bars("Exam results", "exams", rows)


def _bars(title: str, css: str, rows: list[Markup]) -> Markup | None:
    return tag("section", tag("h2", title), tag("ul", *rows), css=f"bars {css}") if rows else None
