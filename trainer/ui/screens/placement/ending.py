"""Says which units a placement round passed over, which it did not, and why."""

import streamlit as st

from drills.catalogue import CATALOGUE
from drills.lessons.syllabus import units_for
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.rules import House
from trainer.quiz.learner.placement import UnitResult, passed_over
from trainer.quiz.stats import time_in_words
from trainer.quiz.summary import Summary
from trainer.quiz.wording import table_left_unsaid, typed_in_words
from trainer.school.access.people import Person
from trainer.school.practice.moving import known_house, placement_results
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.navigation import page
from trainer.ui.parts.practice.moving import new_rules_part
from trainer.ui.parts.services import database
from trainer.ui.screens.placement.questions import STYLE

_QUICK = ("Passed over", "Right, and quick enough.")
_SLOW = ("Drills for speed, and no lesson", "Right, but slower than table speed.")
_MISSED = ("Lesson first", "You missed a question here, so it is not passed over.")
_UNASKED = ("Still to come", "The round does not ask these, so each has its lesson.")


def show(person: Person, house: House, summary: Summary) -> None:
    db = database()
    results = placement_results(db, person, CATALOGUE)
    passed = passed_over(results, CATALOGUE)
    groups: dict[tuple[str, str], list[Markup]] = {_QUICK: [], _SLOW: [], _MISSED: [], _UNASKED: []}
    for name, unit in units_for(house, rare_bets=False).items():
        group, why = _judged(results.get(name), is_passed=name in passed)
        groups[group].append(tag("li", unit.title, tag("span", why)))
    score = f"{summary.right} of {summary.out_of} right"
    line = "Your daily sessions start from here."
    if new_rules_part(db, person, house):
        line = "Your first sessions are on what is new in your house."
    st.html(STYLE)
    with st.container(key="placed"):
        st.html(tag("header", tag("h1", score), tag("p", line), css="placement"))
        if st.button("Go to Today", type="primary"):
            st.switch_page(page("today"))
        sections = [_section(*group, units) for group, units in groups.items()]
        st.html(tag("div", *sections, _new_rules(person, house), _misses(summary), css="placed"))


def _judged(result: UnitResult | None, *, is_passed: bool) -> tuple[tuple[str, str], str]:
    if is_passed and not (result and result.is_known):
        return _QUICK, "shown by your other answers"
    if not result:
        return _UNASKED, ""
    if not result.is_known:
        return _MISSED, f"{result.right} of {result.asked} right"
    return _QUICK if result.is_quick else _SLOW, time_in_words(result.median_millis)


def _new_rules(person: Person, house: House) -> Markup | None:
    known = known_house(database(), person)
    rules = HouseDiff(known, house).rules if known else ()
    rows = [tag("li", rule.label, tag("span", f"{rule.now}, was {rule.before}")) for rule in rules]
    return _section("New in your house", "", rows)


def _misses(summary: Summary) -> Markup | None:
    rows = []
    for miss in summary.misses:
        asked = miss.question
        given, answer = typed_in_words(asked, miss.typed), asked.in_words(asked.answer)
        said = (f"{asked.situation}.", table_left_unsaid(asked), asked.talk, asked.prompt)
        rows.append(tag("li", " ".join(filter(None, said)), tag("span", f"{answer}, not {given}")))
    return _section("Your misses", "", rows)


def _section(title: str, why: str, rows: list[Markup]) -> Markup | None:
    heading = tag("h2", title), tag("p", why) if why else None
    return tag("section", *heading, tag("ul", *rows)) if rows else None
