"""The old place of `drills.rule_change`, until its last importers have moved."""

from drills.rule_change import deal_check as deal_check
from drills.rule_change import has_a_check as has_a_check
from trainer.craps.house.diff import HouseDiff, NewRule
from trainer.craps.house.rules import House


def new_rules(old: House, new: House) -> tuple[NewRule, ...]:
    return HouseDiff(old, new).rules
