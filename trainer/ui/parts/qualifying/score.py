"""A table test that has been signed."""

from collections.abc import Sequence

import streamlit as st

from trainer.dates import day_and_time
from trainer.school.coursework.qualifying.rechecks import Result
from trainer.school.coursework.table_tests import TOP_RATING, Rated, Score, TableTest
from trainer.ui.parts import qualifying
from trainer.ui.parts.coursework.cards import Badge, card, headline, pass_badge
from trainer.ui.parts.coursework.words import facts
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.visitor import time_zone


def badge_of(test: TableTest, lapsed: Sequence[Result]) -> Badge:
    """Make a table test's badge, with no mark after an automatic fail: a high one would puzzle."""
    mark = None if test.score and test.score.fails else test.mark
    return pass_badge(test.passed, mark, has_lapsed=test in lapsed)


def show_test(
    test: TableTest, key: object, lapsed: Sequence[Result], class_name: str | None = None
) -> None:
    score = test.score
    fails = f"Automatic fail: {'; '.join(score.fails)}" if score and score.fails else ""
    signature = facts(class_name, day_and_time(test.signed_at, time_zone()), test.signed_by)
    with card(f"table-test-{key}"):
        headline("Table test", badge_of(test, lapsed), fails, test.note, signature)
        if score:
            st.html(qualifying.STYLE)
            st.html(_ratings(score))


def show_history(tests: Sequence[TableTest], lapsed: Sequence[Result]) -> None:
    for place, test in enumerate(reversed(tests)):
        show_test(test, place, lapsed)


def _ratings(score: Score) -> Markup:
    summary = tag("summary", f"Scorecard · pass mark {score.pass_mark}%")
    rows = tag("dl", *map(_rating, score.rows), css="work-skills")
    return tag("details", summary, rows, css="signed-card")


def _rating(row: Rated) -> Markup:
    rating = f"{row.rating} of {TOP_RATING}" if row.rating else "not seen"
    return tag("div", tag("dt", row.name, tag("small", f" ×{row.weight}")), tag("dd", rating))
