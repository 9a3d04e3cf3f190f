"""The vig that a new house takes up front, and what it pays on the dealers' bets."""

from collections.abc import Iterator
from functools import partial

from drills.coaching.slips import OTHER_HOUSE, slip
from drills.families.center_talk import what_the_crew_drops
from drills.families.new_house.contrast import (
    PROBES,
    Ask,
    Topic,
    against,
    elsewhere,
    grouped,
    telling_amount,
    with_a_point,
)
from drills.families.vig import cost_question, vig_on_both_question
from drills.making.calls import stick_call
from drills.making.play import Play, rolls_by_outcome
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.gifts import For, Gift, settle_gift
from trainer.craps.hand import Hand
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.file import edited
from trainer.craps.house.offers import offered, offers, vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import VigDue
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.spots import SPOTS, Family, Kind, Spot
from trainer.craps.vig import vig_up_front
from trainer.quiz.answers.amount import Amount
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene

_PAIR = ("buy 4", "buy 10")
_TOKED = (Kind.PLACE, Kind.HARDWAY, Kind.PROPOSITION, Kind.FIELD)
_TOKES = tuple(amount * DOLLAR for amount in (1, 2, 3, 5))


def changed_vigs(diff: HouseDiff) -> Topic:
    """Find the buys and lays that cost another sum to book. Vig on the win is part of a pay."""
    ways: list[tuple[object, Ask]] = [
        ((spot.kind, _vigs(diff, PROBES[0], spot.name)), partial(_cost, diff, spot))
        for spot in _in_both(diff, Kind.BUY, Kind.LAY)
        if any(_vig_differs(diff, (spot.name,), amount) for amount in PROBES)
    ]
    due = [vig_due(house, SPOTS[_PAIR[0]]) for house in (diff.old, diff.new)]
    if "vig.pool_4_and_10" in diff.settings and due[0] and due[1] is VigDue.UP_FRONT:
        ways.insert(0, (_PAIR, partial(_on_both, diff)))
    return grouped(ways)


def _in_both(diff: HouseDiff, *kinds: Kind) -> list[Spot]:
    spots = (SPOTS[name] for name in offered(diff.new))
    return [spot for spot in spots if spot.kind in kinds and offers(diff.old, spot)]


def _vigs(diff: HouseDiff, amount: Cents, *names: str) -> tuple[Cents, Cents]:
    bets = [Bet(name, amount) for name in names]
    return vig_up_front(diff.old, bets), vig_up_front(diff.new, bets)


def _vig_differs(diff: HouseDiff, names: tuple[str, ...], amount: Cents) -> bool:
    before, now = _vigs(diff, amount, *names)
    return before != now


def _cost(diff: HouseDiff, spot: Spot, deal: Deal) -> Question:
    amount = telling_amount(deal, spot, partial(_vig_differs, diff, (spot.name,)))
    play = Play.with_point(deal, besides=spot.number).bet(spot.name, amount)
    old, where = amount + _vigs(diff, amount, spot.name)[0], elsewhere(diff.old, deal)
    habit = slip(OTHER_HOUSE, old, f"is the cost {where}.")
    return against(where, cost_question(play), f"it costs {dollars(old)}", habit)


def _on_both(diff: HouseDiff, deal: Deal) -> Question:
    amount = telling_amount(deal, SPOTS[_PAIR[0]], partial(_vig_differs, diff, _PAIR))
    play = Play.with_point(deal).bet(_PAIR[0], amount).bet(_PAIR[1], amount)
    old, where = _vigs(diff, amount, *_PAIR)[0], elsewhere(diff.old, deal)
    habit = slip(OTHER_HOUSE, old, f"is the vig {where}.")
    return against(where, vig_on_both_question(play), f"it is {dollars(old)} up front", habit)


def changed_tokes(diff: HouseDiff) -> Topic:
    """Find the dealers' bets on which the rules for tokes change what the crew drops."""
    return grouped(_tokes(diff)) if diff.old.tokes != diff.new.tokes else []


def _tokes(diff: HouseDiff) -> Iterator[tuple[object, Ask]]:
    undone = {rule.key: rule.before for rule in diff.rules if rule.key.startswith("tokes.")}
    houses = (diff.new, diff.old, edited(diff.new, undone))
    for spot in _in_both(diff, *_TOKED):
        if spot.family is Family.HOP:
            continue
        hand = with_a_point(spot)
        roll = rolls_by_outcome(diff.new, spot.name, hand)[Outcome.WIN][0]
        for gift in (Gift(Bet(spot.name, amount), For.DEALERS) for amount in _TOKES):
            now, *others = (settle_gift(house, gift, roll, hand).handed_over for house in houses)
            if now not in others:
                yield spot.kind, partial(_toke, diff.old, gift, roll, hand)


def _toke(known: House, gift: Gift, roll: Roll, hand: Hand, deal: Deal) -> Question:
    toke = settle_gift(deal.house, gift, roll, hand)
    old, where = settle_gift(known, gift, roll, hand).handed_over, elsewhere(known, deal)
    question = Question(
        situation=str(gift),
        call=stick_call(roll, hand),
        prompt="What does the crew drop?",
        scene=Scene(hand=hand, roll=roll, gifts=(gift,)),
        kind=Amount(),
        answer=toke.handed_over,
        working=(*map(str, toke.settlement.steps), what_the_crew_drops(toke)),
        asks="toke",
        givens=(gift.bet.name, gift.bet.amount),
    )
    habit = slip(OTHER_HOUSE, old, f"is what the crew drops {where}.")
    return against(where, question, f"the crew drops {dollars(old)}", habit)
