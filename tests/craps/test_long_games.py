"""Seeded games with many bets up, held to a ledger."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tests.craps.hands import house_of
from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import throw
from trainer.craps.house.finding import SHIPPED
from trainer.craps.house.limits import check_amount
from trainer.craps.house.offers import offered
from trainer.craps.table import Table
from trainer.errors import RefusedError


def on_layout(table):
    return sum(bet.amount for bet in table.bets)


def some_request(table, random):
    seat, name = random.randrange(table.seats), random.choice(offered(table.house))
    if table.bets and random.random() < 0.3:
        bet = random.choice(table.bets)
        if random.random() < 0.5:
            return table.take_down(bet.name, bet.seat)
        return table.call(bet.name, random.choice(list(Call)), bet.seat)
    return table.book(Bet(name, random.randint(1, 130) * table.house.cheques.smallest, seat=seat))


@pytest.mark.parametrize("house", [*SHIPPED, {"cheques.smallest": "25¢"}], ids=str)
def test_money_in_equals_money_out(house):
    random, table, seen = Random(7), Table(house_of(house), seats=3), Counter()
    rails = bank = 0  # what the players and the house have gained
    for _ in range(600):
        for _ in range(5):
            with suppress(RefusedError):
                action = some_request(table, random)
                rails, bank, table = rails - action.cost, bank + action.vig, action.table
        action = table.roll(throw(random))
        for each in action.settlements:
            seen[each.outcome] += 1
            if each.outcome is Outcome.LOSE:
                bank += each.bet.amount
                continue
            pay = each.payout.pay if each.payout else 0
            bank += each.vig - pay
            rails += each.net + (0 if each.left_up else each.bet.amount)
            assert each.net % table.house.cheques.smallest == 0 <= each.net
        table = action.table
        assert rails + bank + on_layout(table) == 0
    for bet in table.bets:
        check_amount(table.house, bet)
    assert min(seen[outcome] for outcome in (Outcome.WIN, Outcome.LOSE)) > 100
