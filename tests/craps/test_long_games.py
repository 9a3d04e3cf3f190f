"""Seeded games with many bets up, held to a ledger and to another simulator."""

from collections import Counter
from contextlib import suppress
from random import Random

import crapssim
import pytest
from crapssim import bet as theirs
from crapssim.rules import CraplessRules
from crapssim.strategy.tools import NullStrategy

from tests.craps.hands import house_of
from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import throw
from trainer.craps.house_file import edited
from trainer.craps.houses import SHIPPED
from trainer.craps.limits import check_amount
from trainer.craps.pays import offered
from trainer.craps.spots import LINE_BETS, SPOTS, Kind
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


# Where crapssim 0.4.1 differs by convention, and how the comparison meets it.
# - It has no breakage: every amount is a multiple of $60, so that every pay is whole.
# - It rounds vig to the nearest dollar: the house does too.
# - It has one rule for when vig is due: each game sets both sides to the same one.
# - It leaves lay and put bets off on the come-out: they are booked there as always working.
# - It takes most winners down: ours are taken down after they are paid.
# - It takes a barred bet down: ours is taken down too.
# - It books pass and Fire only before a point or roll, and put only after one: so do we.
# - It has no horn high, hi-lo, three-way, hop sevens, place to lose or spreads: none are bet.
PLAIN = {
    "pass": theirs.PassLine,
    "dont pass": theirs.DontPass,
    "come": theirs.Come,
    "dont come": theirs.DontCome,
    "field": theirs.Field,
    "big 6": theirs.Big6,
    "big 8": theirs.Big8,
    "any seven": theirs.Any7,
    "any craps": theirs.AnyCraps,
    "aces": theirs.Two,
    "ace-deuce": theirs.Three,
    "yo": theirs.Yo,
    "twelve": theirs.Boxcars,
    "horn": theirs.Horn,
    "world": theirs.World,
    "c&e": theirs.CAndE,
    "fire": theirs.Fire,
    "small": theirs.Small,
    "tall": theirs.Tall,
    "all": theirs.All,
}
NUMBERED = {Kind.PLACE: theirs.Place, Kind.BUY: theirs.Buy, Kind.HARDWAY: theirs.HardWay}
ALWAYS_WORKING = {Kind.LAY: theirs.Lay, Kind.PUT: theirs.Put}
ODDS_ON = {
    Kind.PASS_ODDS: theirs.PassLine,
    Kind.DONT_PASS_ODDS: theirs.DontPass,
    Kind.COME_ODDS: theirs.Come,
    Kind.DONT_COME_ODDS: theirs.DontCome,
}


def their_bet(spot, amount, table):
    point = table.hand.point
    if spot.name in PLAIN:
        return None if spot.kind is Kind.PASS and point else PLAIN[spot.name](amount)
    if spot.kind in NUMBERED:
        return NUMBERED[spot.kind](spot.number, amount)
    if spot.kind in ALWAYS_WORKING and (point or spot.kind is Kind.LAY):
        return ALWAYS_WORKING[spot.kind](spot.number, amount, always_working=True)
    if spot.kind in ODDS_ON:
        flat = ODDS_ON[spot.kind]
        if spot.kind is Kind.COME_ODDS and not table.amount_on(f"come {spot.number}"):
            flat = theirs.Put
        return theirs.Odds(flat, point if spot.kind in LINE_BETS else spot.number, amount)
    if spot.kind is Kind.PROPOSITION:
        return theirs.Hop((spot.rolls[0].first, spot.rolls[0].second), amount)
    return None


@pytest.mark.parametrize(
    ("name", "vig_due"),
    [("standard", "up front"), ("standard", "on the win"), ("crapless", "on the win")],
)
def test_whole_games_agree_with_crapssim(name, vig_due):
    settings = {"vig.rounding": "round to nearest", "vig.buy": vig_due, "limits.odds": "10x"}
    house = edited(house_of(name), settings | ({"vig.lay": vig_due} if name == "standard" else {}))
    other = crapssim.Table(rules=CraplessRules() if house.line.crapless else None)
    other.settings["field_payouts"][12] = int(house.field.twelve.ratio)
    other.settings["vig_paid_on_win"] = vig_due == "on the win"
    other.settings["max_odds"] = dict.fromkeys(house.points, 10)
    player = other.add_player(10**9, NullStrategy())
    random, table, rail, winners = Random(name + vig_due), Table(house), 10**11, set()
    for _ in range(800):
        for bet in (Bet(n, random.randint(1, 3) * 6000) for n in offered(house)):
            chance = 0.6 if bet.name in PLAIN or bet.kind in ODDS_ON else 0.03
            too_late = bet.kind is Kind.FIRE and not other.new_shooter
            if random.random() > chance or table.amount_on(bet.name) or too_late:
                continue
            with suppress(RefusedError):
                action = table.book(bet)
                if same := their_bet(bet.spot, bet.amount // 100, table):
                    player.add_bet(same)
                    table, rail = action.table, rail - action.cost
        roll = throw(random)
        other.fixed_run([(roll.first, roll.second)])
        action = table.roll(roll)
        table = action.table
        for each in action.settlements:
            if each.outcome is not Outcome.LOSE:
                rail += each.net + (0 if each.left_up else each.bet.amount)
            paid = each.outcome in (Outcome.WIN, Outcome.PUSH)
            if paid and each.left_up and each.bet.kind is not Kind.PLACE:
                table, rail = table.take_down(each.bet.name).table, rail + each.bet.amount
            winners |= {each.bet.kind} if each.outcome is Outcome.WIN else set()
        assert (rail, table.hand.point) == (round(player.bankroll * 100), other.point.number)
        assert on_layout(table) == 100 * sum(bet.amount for bet in player.bets)
    bet_on = {SPOTS[n].kind for n in offered(house)} - {Kind.SPREAD, Kind.PLACE_TO_LOSE}
    assert winners >= bet_on - {Kind.FIRE}
