"""One list of who is current, due or lapsed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime

import streamlit as st

from trainer.school.classes.classes import Class
from trainer.school.classes.groups import groups_of
from trainer.school.coursework.exams import State
from trainer.school.coursework.qualifying.rechecks import (
    NOTICE,
    PassStatus,
    Recheck,
    class_rechecks,
)
from trainer.ui.parts import downloads, fields, qualifying
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.cards import Tone
from trainer.ui.parts.coursework.words import facts
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.qualifying.notice import local_day
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.classroom.rechecks.dialogs import how_long, reopen_for

_TONES = {PassStatus.LAPSED: Tone.BAD, PassStatus.DUE: Tone.BUSY, PassStatus.CURRENT: Tone.GOOD}


def show(klass: Class) -> None:
    db, actor = database(), visitor()
    listed = class_rechecks(db, actor, klass.id, time_zone())
    st.html(cards.STYLE)
    st.html(qualifying.STYLE)
    waiting = [each for each in listed if _awaits_reopening(each, db.now())]
    with st.container(horizontal=True):
        people = len({each.person.id for each in waiting if each.is_wanted})
        if waiting and st.button(
            f"Reopen for {people}" if people else "Reopen",
            type="primary" if people else "secondary",
            disabled=klass.archived,
        ):
            reopen_for([*waiting, *filter(_is_admitted_by_name, listed)], fields.fresh_key())
        if st.button("How long passes last", disabled=klass.archived):
            how_long(klass, fields.fresh_key())
    if not listed:
        st.write("Say how long a pass lasts. Once its test opens, this lists who is due or lapsed.")
        return
    with cards.card("rechecks"):
        cards.headline("Re-checks", None, _tally(listed))
        st.html(_table(listed, groups_of(db, actor, klass.id)))
    downloads.sheet_buttons("Re-checks", f"classes/{klass.id}/rechecks")


def _awaits_reopening(recheck: Recheck, now: datetime) -> bool:
    exam = recheck.qualification
    is_behind = recheck.state is PassStatus.NO_PASS and not exam.awaits_its_dates(now)
    return bool(exam.exams) and not recheck.may_sit and (recheck.is_wanted or is_behind)


def _is_admitted_by_name(recheck: Recheck) -> bool:
    """Tell whether a trainee may sit an exam that was reopened by name.

    Reopening shuts out whoever it leaves out, so these are listed with the rest.
    """
    return recheck.may_sit and any(e.state is State.REOPENED for e in recheck.qualification.exams)


def _tally(listed: Sequence[Recheck]) -> str:
    counts = Counter(each.state for each in listed)
    return facts(
        f"{counts[PassStatus.LAPSED]} lapsed",
        f"{counts[PassStatus.DUE]} due within {NOTICE.days} days",
        f"{counts[PassStatus.CURRENT]} current",
        f"{counts[PassStatus.NO_PASS]} with no pass yet" if counts[PassStatus.NO_PASS] else None,
    )


def _table(listed: Sequence[Recheck], groups: Mapping[int, str]) -> Markup:
    head = tag("tr", *(tag("th", name) for name in ("Trainee", "Status", "Valid until")))
    rows = (_row(each, groups.get(each.person.id)) for each in listed)
    return tag("table", tag("thead", head), tag("tbody", *rows), css="rechecks")


def _row(recheck: Recheck, group: str | None) -> Markup:
    about = tag("small", facts(recheck.qualification.title, group))
    status = tag("span", recheck.state, css=f"badge {_TONES.get(recheck.state, Tone.QUIET)}")
    until = local_day(recheck.lapses_at) if recheck.lapses_at else None
    return tag(
        "tr",
        tag("th", recheck.person.listed_as, about, scope="row"),
        tag("td", status),
        tag("td", until, tag("small", recheck.note)),
    )
