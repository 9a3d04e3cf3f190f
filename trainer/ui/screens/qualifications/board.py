"""Draws everyone against every qualification, with whoever is due first."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import streamlit as st

from trainer.school.access.names import folded
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class, classes_taught
from trainer.school.classes.groups import groups_of
from trainer.school.qualifications.dealers import people_of
from trainer.school.qualifications.definitions import Qualification, qualifications_of
from trainer.school.qualifications.passes import PassStanding, PassStatus
from trainer.school.qualifications.scoring import unsigned_marks
from trainer.school.qualifications.statuses import leavers_of, standings
from trainer.ui.parts import fields
from trainer.ui.parts.address import DEFINE, IMPORT, TABLE_TEST, QualificationsQuery
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.cards import Badge
from trainer.ui.parts.coursework.words import facts
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.paging import paged
from trainer.ui.parts.panel import bound, panel, tied, title_bar
from trainer.ui.parts.qualifying.standing import TONES, dates_of, status_badge, terms_of
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.qualifications import exports
from trainer.ui.screens.qualifications.moving import move, named_in_address


def show(here: QualificationsQuery) -> None:
    db, actor = database(), visitor()
    kept, taught = qualifications_of(db, actor, retired=True), classes_taught(db, actor)
    in_use = [each for each in kept if not each.retired]
    st.html(cards.STYLE)
    with title_bar("Qualifications").container(horizontal=True, width="content", gap="xsmall"):
        if in_use:
            st.button("Import past results", on_click=move, kwargs={"view": IMPORT})
        st.button(
            "New qualification",
            type="secondary" if in_use else "primary",
            disabled=not taught,
            on_click=move,
            kwargs={"view": DEFINE},
        )
    if not kept:
        st.write(
            "A qualification is something that a dealer must hold, such as a table test or a yearly"
            " procedures exam. Say what earns it and how long it lasts, and this page shows who is"
            f" current, due or lapsed.{'' if taught else ' Make a class first, under Classes.'}"
        )
        if taught:
            exports.show(None)
        return
    _filters(here, taught, kept)
    _everyone(here, kept)
    with st.expander("What each qualification takes", expanded=not in_use):
        for each in sorted(kept, key=lambda each: each.retired):
            _summary(each)
    exports.show(here.class_)


def _filters(here: QualificationsQuery, taught: list[Class], kept: list[Qualification]) -> None:
    """Draw the choices that narrow the list."""
    with st.container(horizontal=True, gap="xsmall", key="qualification-filters"):
        names, codes = {c.id: c.name for c in taught}, {c.id: c.code for c in taught}
        _choice("Class", "class_", "All classes", fields.told_apart(names, codes))
        if here.class_ and (groups := groups_of(database(), visitor(), here.class_)):
            _choice(
                "Group", "group", "All groups", {name: name for name in sorted(groups.values())}
            )
        labels = fields.told_apart({each.id: each.label for each in kept})
        _choice("Qualification", "qualification", "All qualifications", labels)
        st.text_input(
            "Find a person",
            placeholder="Name or ID",
            label_visibility="collapsed",
            **tied("find a person", here.find, lambda text: replace(here, find=text, page_=None)),
        )


def _choice(label: str, setting: str, every: str, names: Mapping[fields.Key, str]) -> None:
    shown = fields.told_apart({"": every} | {str(key): name for key, name in names.items()})
    st.selectbox(
        label,
        shown,
        format_func=shown.__getitem__,
        label_visibility="collapsed",
        **bound(setting, {word: word for word in shown}, query=QualificationsQuery),
    )


def _everyone(here: QualificationsQuery, kept: Sequence[Qualification]) -> None:
    db, actor, search = database(), visitor(), here.find
    chosen = named_in_address(here.qualification) if here.qualification else None
    columns = [chosen] if chosen else kept
    listed = [
        each
        for each in standings(db, actor, time_zone(), here.class_, here.group, retired=bool(chosen))
        if _is_found(each.person, search) and here.qualification in (None, each.qualification.id)
    ]
    owed = [each for each in listed if each.is_required]
    gone = [each.person for each in listed if each.left_at]
    if here.status:
        people = [each.person for each in owed if _word(each.status) == here.status]
    else:
        rest = [] if chosen else people_of(db, actor, here.class_, here.group)
        if not (chosen or (here.class_ and here.group)):
            leavers = leavers_of(db, actor, time_zone(), here.class_)
            gone = [person for person in leavers if _is_found(person, search)]
        people = [
            *(each.person for each in owed + listed if not each.left_at),
            *(person for person in rest if _is_found(person, search)),
            *gone,
        ]
    place = st.container()
    page = (here.page_ or 1, lambda number: replace(here, page_=number if number > 1 else None))
    shown = paged(list({p.id: p for p in people}.values()), "board", in_address=page)
    cells = {(each.person.id, each.qualification.id): each for each in listed}
    columns = [q for q in columns if any((person.id, q.id) in cells for person in shown)]
    is_scored = chosen and chosen.definition.scorecard and not chosen.retired
    unsigned = unsigned_marks(db, actor, chosen.id) if chosen and is_scored else None
    head = tag("tr", tag("th", "Name"), *(tag("th", each.label) for each in columns))
    left = set(gone)
    rows = (_row(here, each, columns, cells, unsigned, has_left=each in left) for each in shown)
    table = tag("table", tag("thead", head), tag("tbody", *rows))
    with place:
        panel(
            "board",
            _tally(here, owed),
            tag("div", table, css="rows") if shown else tag("p", "Nobody matches."),
            query=QualificationsQuery,
        )


def _is_found(person: Person, search: str) -> bool:
    if not search:
        return True
    known_as = folded(f"{person.name} {person.student_id or ''}")
    return all(word in known_as for word in folded(search).split())


def _word(status: PassStatus) -> str:
    return status.name.lower().replace("_", "-")


def _tally(here: QualificationsQuery, owed: Sequence[PassStanding]) -> Markup:
    """Count the passes in each state. Pressing one lists only those; pressing it again, all."""
    counts = Counter(each.status for each in owed)

    def count(status: PassStatus) -> Markup:
        is_on = here.status == _word(status)
        return tag(
            "a",
            tag("b", f"{counts[status]:,}"),
            f" {status.lower()}",
            css=TONES[status] if counts[status] else "",
            href=replace(here, status=None if is_on else _word(status), page_=None).address(),
            aria_current="true" if is_on else "",
        )

    return tag("nav", *map(count, PassStatus), css="tally", aria_label="By status")


def _row(
    here: QualificationsQuery,
    person: Person,
    columns: Sequence[Qualification],
    cells: Mapping[tuple[int, int], PassStanding],
    unsigned: Collection[int] | None,
    *,
    has_left: bool,
) -> Markup:
    """Draw a person's row. With the `unsigned` cards of a table test, it leads to their card."""
    record = replace(here, person=person.id)

    def cell(qualification: Qualification) -> Markup:
        if not (standing := cells.get((person.id, qualification.id))):
            return tag("td")
        badge, score = status_badge(standing), None
        if unsigned is not None and not standing.left_at:
            to = replace(record, view=TABLE_TEST, toward=qualification.id).address()
            words = "Finish the card" if person.id in unsigned else "Score"
            score = tag("a", words, href=to, css="score", aria_label=f"{words}: {person.name}")
        status = tag("span", badge.words, css=f"status {badge.tone}")
        return tag(
            "td", status, " ", tag("small", dates_of(standing)), score, data_of=qualification.label
        )

    name = tag("a", person.listed_as, href=record.address())
    who = tag("th", name, " ", tag("small", "(left)") if has_left else None, scope="row")
    return tag("tr", who, *map(cell, columns))


def _summary(qualification: Qualification) -> None:
    definition = qualification.definition
    with cards.card(f"qualification-{qualification.id}"):
        badge = Badge("Retired") if qualification.retired else None
        beside = cards.headline(
            qualification.label, badge, facts(definition.topic, terms_of(definition))
        )
        there = {"view": DEFINE, "toward": qualification.id}
        beside.button("Edit", key=f"edit {qualification.id}", on_click=move, kwargs=there)
