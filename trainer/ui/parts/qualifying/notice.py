"""The notice of a rule change."""

from datetime import datetime

from drills.rule_change import examples
from trainer.craps.house.diff import HouseDiff, NewRule
from trainer.craps.house.rules import House
from trainer.dates import day_of, with_year
from trainer.school.coursework.qualifying.rule_changes import RuleChange
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.visitor import time_zone

_RULES_SHOWN = 5


def local_day(moment: datetime) -> str:
    return with_year(day_of(moment, time_zone()))


def title_of(change: RuleChange) -> str:
    return f"New rules {'since' if change.in_force else 'from'} {with_year(change.day)}"


def notice(old: House, new: House) -> Markup:
    rules = [_rule(each) for each in HouseDiff(old, new).rules]
    more = None
    if rest := rules[_RULES_SHOWN:]:
        more = tag("details", tag("summary", counted(len(rest), "more rule")), tag("ul", *rest))
    worked = [
        tag("li", f"{each.bet}, ", tag("b", each.outcome), ".") for each in examples(old, new)
    ]
    figures = tag("ul", *worked, css="worked-pays") if worked else None
    return tag("div", tag("ul", *rules[:_RULES_SHOWN]), more, figures, css="rule-notice")


def _rule(rule: NewRule) -> Markup:
    return tag("li", f"{rule.label}: ", tag("b", rule.now), tag("span", f" (was {rule.before})"))
