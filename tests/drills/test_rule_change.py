from random import Random

import pytest

from drills.rule_change import deal_check, examples, has_a_check
from trainer.craps.house.diff import HouseDiff, NewRule
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house

OLD = shipped_house("standard")


@pytest.mark.parametrize(
    ("key", "value", "worked"),
    [
        ("field.twelve", "2 to 1", "$25 field, on a roll of 12, now pays $50, not $75"),
        (
            "propositions.yo",
            "15 for 1",
            "$25 yo, on a roll of 11, now pays $350, not $375",
        ),
        (
            "come_out.hardways",
            "off",
            "$25 hard 4, on a roll of 4 (2-2) on the come-out, now has no action; "
            "it used to pay $175",
        ),
    ],
)
def test_the_notice_is_worked_on_a_round_bet(key, value, worked):
    found = examples(OLD, edited(OLD, {key: value}))
    assert worked in [f"{each.bet}, {each.outcome}" for each in found]


def test_the_check_asks_every_change_and_nothing_else():
    changes = {"field.twelve": "2 to 1", "hardways.six_and_eight": "8 to 1"}
    for seed in range(5):
        check = deal_check(OLD, edited(OLD, changes), Random(seed))
        asked = [(q.scene.bets[0], q.scene.roll, q.answer) for q in check]
        paid = {(bet.kind, due / bet.amount) for bet, _, due in asked}
        assert paid == {("field", 2), ("hard", 8)}
        assert all(roll.total == 12 for bet, roll, _ in asked if bet.name == "field")
        assert len({question.identity for question in check}) == 5


def test_the_notice_names_no_point_that_the_house_lacks():
    rules = HouseDiff(OLD, edited(OLD, {"limits.odds": "10x"})).rules
    assert [(rule.label, rule.before) for rule in rules] == [
        ("Odds limit 4 and 10", "3x"),
        ("Odds limit 5 and 9", "4x"),
        ("Odds limit 6 and 8", "5x"),
    ]


def test_a_change_that_moves_no_figure_has_a_notice_and_no_check():
    new = edited(OLD, {"colors.one": "blue", "colors.twenty_five_cents": "white"})
    assert NewRule("colors.one", "blue", "white") in HouseDiff(OLD, new).rules
    assert (examples(OLD, new), has_a_check(OLD, new)) == ((), False)
