"""Whole seeded games, played here and in crapssim, agree to the cent after every roll.

Where crapssim 0.4.1 has another convention, the comparison meets it:

- Breakage. It has none, so every amount is a multiple of $60 and every pay is whole.
- Vig rounding. It rounds to the nearest dollar, so the house does too.
- Vig timing. It has one rule for buy and lay, so each game sets both alike.
- Come-out. It leaves lay and put bets off, so they are booked there as always working.
- Winners. It takes all but place bets down, so ours are taken down once paid.
- The bar. It always bars the 12 and hands the bet back, so ours is taken down.
- Booking. It takes pass only on the come-out, Fire only before a roll and put only after a point.
- Split bets. It has only the horn, world and C&E, so the others are booked there part by part.
- Missing bets. It has no place to lose and no spreads, so none are bet.
"""

from contextlib import suppress
from random import Random

import crapssim
import pytest
from crapssim import bet as theirs
from crapssim.rules import CraplessRules
from crapssim.strategy.tools import NullStrategy

from tests.craps.hands import house_of
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import rolls_of, throw
from trainer.craps.house.file import edited
from trainer.craps.house.offers import offered
from trainer.craps.spots import LINE_BETS, SIDE_BETS, SPOTS, Kind
from trainer.craps.table import Table
from trainer.errors import RefusedError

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

# Each game opens with a hand that wins every side bet, which chance alone would seldom deal.
HOT_HAND = [rolls_of(total)[0] for total in (2, 3, 11, 12, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10)]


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


def their_bets(spot, amount, table):
    if spot.parts and spot.name not in PLAIN:
        return [their_bet(SPOTS[part], amount // len(spot.parts), table) for part in spot.parts]
    return [same] if (same := their_bet(spot, amount, table)) else []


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
    for roll in (*HOT_HAND, *(throw(random) for _ in range(400))):
        for bet in (Bet(n, random.randint(1, 3) * 6000) for n in offered(house)):
            chance = 0.6 if bet.name in PLAIN or bet.kind in ODDS_ON else 0.04
            chance = 1 if bet.kind in SIDE_BETS else chance
            too_late = bet.kind is Kind.FIRE and not other.new_shooter
            if random.random() > chance or table.amount_on(bet.name) or too_late:
                continue
            with suppress(RefusedError):
                action = table.book(bet)
                if same := their_bets(bet.spot, bet.amount // 100, table):
                    for part in same:
                        player.add_bet(part)
                    table, rail = action.table, rail - action.cost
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
        assert sum(bet.amount for bet in table.bets) == 100 * sum(bet.amount for bet in player.bets)
    bet_on = {SPOTS[n].kind for n in offered(house)} - {Kind.SPREAD, Kind.PLACE_TO_LOSE}
    assert winners >= bet_on
