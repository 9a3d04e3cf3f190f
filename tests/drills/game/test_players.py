"""The simulated players, over many shooters."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from drills.game.habits import DONT_SIDE
from drills.game.levels import LEVELS
from drills.game.shooter import play_hand, throw_a_hand
from trainer.craps.decide import Outcome
from trainer.craps.house.file import edited
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.house.limits import check_amount
from trainer.craps.house.offers import offered
from trainer.craps.spots import SPOTS, Kind


def shooters(house, random):
    while True:
        players = LEVELS[5].kept_to((), rare_bets=True).players(random)
        yield from play_hand(house, players, throw_a_hand(house, random), random)


def audit(house, rolls):
    """Keeps its own ledger. The table refuses an illegal bet, which would end the run."""
    rails = bank = 0  # what the players and the house have gained
    kinds, seen = set(), Counter()
    for throw in islice(shooters(house, Random(house.name)), rolls):
        asked = [action for each in throw.interruptions for action in each.actions]
        for action in (*throw.betting, *throw.rebooking, *asked):
            rails, bank = rails - action.cost, bank + action.vig
        rails -= sum(press.said.heard.kept for press in throw.presses.values())
        for each in throw.rolled.settlements:
            check_amount(house, each.bet)
            kinds.add(each.bet.kind)
            if each.outcome is Outcome.LOSE:
                bank += each.bet.amount
            else:
                bank += each.vig - (each.payout.pay if each.payout else 0)
                rails += each.net + (0 if each.left_up else each.bet.amount)
        for each in throw.rolled.gifts:  # the crew's money is counted with the house's
            bank += 0 if each.left_up else each.gift.bet.amount
        gifts = [gift.bet for gift in throw.after.gifts]
        on_layout = sum(bet.amount for bet in (*throw.after.bets, *gifts))
        assert rails + bank + on_layout == 0
        if throw.table.hand.is_seven_out(throw.roll):
            rails += on_layout  # the next shooter has a new table
        said = [each.replies[0] for each in throw.interruptions if each.replies]
        seen.update(said, press=len(throw.presses), again=len(throw.off_and_on))
        seen.update(call=len(throw.calls))
    return kinds, +seen


@pytest.mark.parametrize("name", SHIPPED)
def test_a_long_game_is_legal_and_balances(name):
    house = shipped_house(name)
    kinds, seen = audit(house, 300)
    assert kinds == {SPOTS[spot].kind for spot in offered(house)} - {Kind.SPREAD}
    assert {
        "press",
        "call",
        "again",
        "You're off",
        "You're working",
        "Coming down",
    } <= {*seen}


@pytest.mark.parametrize(
    "settings",
    [
        {"limits.minimum": "$100", "limits.proposition_minimum": "$25"},
        {"limits.minimum": "$1", "limits.maximum": "$25", "limits.proposition_maximum": "$5"},
        {"limits.minimum": "$7", "limits.odds": "1x", "limits.odds_minimum": "$25"},
        {"cheques.smallest": "25¢"},
    ],
    ids=str,
)
def test_players_keep_to_a_schools_own_limits(settings):
    kinds, _ = audit(edited(shipped_house("standard"), settings), 120)
    assert {Kind.PASS, Kind.PLACE, Kind.SPLIT} <= kinds


@pytest.mark.parametrize("name", SHIPPED)
def test_rare_bets_stay_off_the_table_until_they_are_turned_on(name):
    house, random = shipped_house(name), Random(name)
    rare = {Kind.PUT, Kind.PLACE_TO_LOSE, Kind.BIG, Kind.FIRE, Kind.BONUS}
    for _ in range(6):
        throws = play_hand(house, LEVELS[5].players(random), throw_a_hand(house, random), random)
        assert not rare & {bet.kind for throw in throws for bet in throw.table.bets}


def test_levels_go_from_one_player_to_eight():
    seated = [{player.seat for player in level.players(Random(1))} for level in LEVELS.values()]
    assert [len(seats) for seats in seated] == [1, 2, 4, 6, 8]


def test_no_lay_is_called_for_where_the_players_dont_come_covers_its_spot():
    house, random, lays = shipped_house("standard"), Random(5), 0
    (player,) = (each for each in LEVELS[5].players(random) if each.habit is DONT_SIDE)
    for _ in range(150):
        for throw in play_hand(house, [player], throw_a_hand(house, random), random):
            for call in throw.calls:
                laid = {bet.spot.number for bet in call.new_bets if bet.kind is Kind.LAY}
                standing = {bet.name for bet in call.table.bets}
                assert not standing & {f"dont come {number}" for number in laid}
                lays += len(laid)
    assert lays > 100
