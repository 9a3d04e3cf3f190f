"""For Today: a rule change that some have yet to take in, and passes that are running out."""

from collections import Counter

from trainer.dates import month_and_day
from trainer.school.classes.classes import Class
from trainer.school.coursework.qualifying.rechecks import PassStatus, class_rechecks
from trainer.school.coursework.qualifying.rule_changes import class_checks
from trainer.ui.parts.address import ClassQuery
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.classroom.panel import bar


def reminders(klass: Class) -> Markup | None:
    def row(title: str, section: str, figure: str, left: int, whole: int) -> Markup:
        to = tag("a", title, href=ClassQuery(klass.id, section=section).address())
        return tag("li", to, tag("b", figure), bar(whole - left, whole))

    db, actor, rows = database(), visitor(), []
    for change, standings in class_checks(db, actor, klass.id):
        title = f"Rule change, {month_and_day(change.day)}"
        if change.obstacle and not change.in_force:
            rows.append(row(title, "rule_change", "On hold", 1, 1))
        elif left := len(change.outstanding(standings)):
            rows.append(row(title, "rule_change", f"{left} outstanding", left, len(standings)))
    states = Counter(each.state for each in class_rechecks(db, actor, klass.id, time_zone()))
    if left := (lapsed := states[PassStatus.LAPSED]) + (due := states[PassStatus.DUE]):
        figure = f"{lapsed} lapsed, {due} due"
        rows.append(row("Re-checks", "rechecks", figure, left, left + states[PassStatus.CURRENT]))
    if not rows:
        return None
    return tag("section", tag("h2", "Keeping current"), tag("ul", *rows), css="bars exams")
