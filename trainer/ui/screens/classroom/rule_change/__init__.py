"""A class's rule changes: announcing one, and who is outstanding."""

from collections.abc import Sequence

import streamlit as st

from drills.rule_change import has_a_check
from trainer.school.classes.classes import Class
from trainer.school.coursework.qualifying.rule_changes import RuleChange, withdraw
from trainer.school.coursework.qualifying.rule_checks import Briefing, class_briefings
from trainer.ui.parts import fields, qualifying
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.cards import Badge, Tone
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.qualifying.notice import local_day, notice, title_of
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.screens.classroom.rule_change.form import announce_a_change
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import visitor


def show(klass: Class) -> None:
    listed = class_briefings(database(), visitor(), klass.id)
    st.html(cards.STYLE)
    st.html(qualifying.STYLE)
    is_waiting = any(not change.in_force for change, _ in listed)
    if not is_waiting and st.button("Announce a change", type="primary", disabled=klass.archived):
        announce_a_change(klass, fields.fresh_key())
    if not listed:
        st.write(
            "Pick the new rules and a date. Everyone gets a notice and a short check on just "
            "what changed, and the class's house changes on the day."
        )
    for place, (change, briefings) in enumerate(reversed(listed)):
        with cards.card(f"rule-change-{change.id}"):
            _heading(klass, change)
            st.html(notice(change.old, change.new))
            _who(change, briefings, expanded=place == 0)


def _heading(klass: Class, change: RuleChange) -> None:
    badge = Badge("Brought in", Tone.GOOD) if change.in_force else Badge("To come", Tone.BUSY)
    beside = cards.headline(title_of(change), badge, f"House “{change.new.name}”")
    if not (change.in_force or klass.archived):
        with beside, st.popover("Withdraw"):
            st.write("The notice is taken down, and the class keeps its house.")
            if st.button("Withdraw the change"):
                with refusals_shown():
                    withdraw(database(), visitor(), change.id)
                    st.rerun()


def _who(change: RuleChange, briefings: Sequence[Briefing], *, expanded: bool) -> None:
    done = sum(bool(each.done_at) for each in briefings)
    what = "passed the check" if has_a_check(change.old, change.new) else "read it"
    label = f"**{done} of {len(briefings)}** have {what}"
    with st.expander(label, expanded, key=f"briefed {change.id}"):
        head = tag("tr", *(tag("th", name) for name in ("Trainee", "Status", "When")))
        rows = map(_row, sorted(briefings, key=lambda each: bool(each.done_at)))
        st.html(tag("table", tag("thead", head), tag("tbody", *rows), css="rechecks"))


def _row(briefing: Briefing) -> Markup:
    if briefing.done_at:
        badge, when = Badge("Done", Tone.GOOD), local_day(briefing.done_at)
    else:
        badge = Badge("Outstanding", Tone.BUSY) if briefing.is_outstanding else Badge("Not done")
        when = f"Tried {counted(briefing.tries, 'time')}" if briefing.tries else ""
    status = tag("span", badge.words, css=f"badge {badge.tone}")
    name = tag("th", briefing.person.listed_as, scope="row")
    return tag("tr", name, tag("td", status), tag("td", when))
