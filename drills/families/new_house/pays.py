"""The pays that differ in a new house."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce

from drills.coaching.slips import OTHER_HOUSE, slip
from drills.families.new_house.contrast import (
    PROBES,
    Topic,
    against,
    elsewhere,
    grouped,
    remark,
    telling_amount,
)
from drills.making.play import Play
from trainer.caching import worked_out_once
from trainer.craps.bet import Bet
from trainer.craps.decide import decide
from trainer.craps.dice import BOX_NUMBERS, ROLLS, Roll, rolls_of
from trainer.craps.hand import Hand
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.offers import FIRE_RUNGS, offered, offers, price_settings
from trainer.craps.house.rules import House
from trainer.craps.money import Cents, dollars
from trainer.craps.settle import settle
from trainer.craps.spots import LINE_BETS, ODDS_BETS, SIDE_BETS, SPOTS, Kind, Spot
from trainer.errors import RefusedError
from trainer.quiz.choices import LOSES, NO_ACTION, Answer
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

_ROLLS = tuple(roll for roll in ROLLS if roll.first <= roll.second)
_COME_BETS = (Kind.COME, Kind.DONT_COME)
# The only kinds of bet whose settlement these settings can move. Any other may move them all.
_REACH = {
    ("limits.", "tokes.", "order.", "talk.", "rulings.", "colors."): (),
    ("vig.", "come_out.buy", "come_out.lay"): (Kind.BUY, Kind.LAY),
    ("come_out.place", "cheques.uneven_place_pays"): (Kind.PLACE, Kind.PLACE_TO_LOSE),
    ("come_out.come_odds", "come_out.dont_come_odds"): ODDS_BETS,
    ("come_out.hardways",): (Kind.HARDWAY,),
    ("propositions.split_bets",): (Kind.SPLIT,),
    ("line.put",): (Kind.PUT, *ODDS_BETS),
}
_PRICES = frozenset(key for spot in SPOTS.values() for key in price_settings(spot))


@dataclass(frozen=True)
class Case:
    """A bet and a roll that the two houses settle differently, for some amount."""

    spot: Spot
    lead_up: int  # which of `_lead_ups`
    roll: Roll
    hand: Hand


def pay_topics(diff: HouseDiff) -> list[Topic]:
    return [
        [[partial(ask_pay, diff.old, case) for case in alike] for alike in kind]
        for kind in changed_pays(diff)
    ]


def ask_pay(known: House, case: Case, deal: Deal) -> Question:
    def differs(amount: Cents, hand: Hand = case.hand) -> bool:
        return _differs(deal.house, known, Bet(case.spot.name, amount), case.roll, hand)

    # Odds follow their flat bet, so they are drawn until they show the change.
    amount = None if case.spot.kind in ODDS_BETS else telling_amount(deal, case.spot, differs)
    for tier in (deal.tier,) * 3 + (3,) * 3:
        play = _played(replace(deal, tier=tier, known_house=known), case, amount)
        bet = next(bet for bet in play.table.bets if bet.name == case.spot.name)
        if differs(bet.amount, play.hand):
            question = play.ask_pay(case.roll, bet.name)
            old = net_in(known, bet, case.roll, play.hand)
            return _against(elsewhere(known, deal), question, old)
    raise RefusedError("These two houses agree on the amounts chosen.")


def _against(where: str, question: Question, old: Cents | None) -> Question:
    if old is None:
        return against(where, question, "there is no such bet")
    habit: Answer = old if old > 0 else LOSES if old else NO_ACTION
    there = "this " + (f"pays {dollars(old)}" if old > 0 else "loses" if old else "has no action")
    says = f"is the pay {where}." if old > 0 else f"{remark(where, there)}."
    return against(where, question, there, slip(OTHER_HOUSE, habit, says))


@worked_out_once(maxsize=64)
def changed_pays(diff: HouseDiff) -> list[list[list[Case]]]:
    """Group the cases by kind of bet, and then by how they changed.

    So seventeen hops do not crowd out the one field.
    """

    def change(case: Case) -> tuple[Cents | None, ...]:
        bet = Bet(case.spot.name, PROBES[0])
        return tuple(net_in(house, bet, case.roll, case.hand) for house in (diff.old, diff.new))

    kinds = grouped((case.spot.kind, case) for case in _cases(diff))
    return [grouped((change(case), case) for case in kind) for kind in kinds]


def _cases(diff: HouseDiff) -> Iterator[Case]:
    house, known = diff.new, diff.old
    for spot in (SPOTS[name] for name in offered(house)):
        if spot.kind is Kind.SPREAD or (spot.kind in _COME_BETS and spot.number):
            continue
        if not any(_may_move(key, spot) for key in diff.settings):  # trying every roll is slow
            continue
        probes = [Bet(spot.name, amount) for amount in PROBES]
        for index, totals in enumerate(_lead_ups(house, spot, _other_points(spot)[0])):
            hand = reduce(lambda h, n: h.after(rolls_of(n)[0], house.points), totals, Hand())
            for roll in _ROLLS:
                # Only a pay depends on the amount.
                bets = probes if decide(house, spot, roll, hand).price else probes[:1]
                if any(_differs(house, known, bet, roll, hand) for bet in bets):
                    yield Case(spot, index, roll, hand)


def _may_move(key: str, spot: Spot) -> bool:
    if key in _PRICES:
        return key in price_settings(spot)
    return all(spot.kind in kinds for starts, kinds in _REACH.items() if key.startswith(starts))


def _differs(house: House, known: House, bet: Bet, roll: Roll, hand: Hand) -> bool:
    """Tell whether two houses settle a bet differently. A new bet counts where it wins."""
    new, old = settle(house, bet, roll, hand).net, net_in(known, bet, roll, hand)
    return new > 0 if old is None else new != old


def net_in(known: House, bet: Bet, roll: Roll, hand: Hand) -> Cents | None:
    if offers(known, bet.spot) and hand.number_of(bet.spot) in (None, *known.points):
        return settle(known, bet, roll, hand).net
    return None


def _other_points(spot: Spot) -> list[int]:
    return [number for number in BOX_NUMBERS if number != spot.number]


def _lead_ups(house: House, spot: Spot, point: int) -> list[tuple[int, ...]]:
    """List the totals rolled before the one in question, in each way that can matter."""
    match spot.kind:
        case Kind.FIRE:
            twice = tuple(number for number in BOX_NUMBERS for _ in range(2))
            return [twice[: 2 * made + 1] for made in FIRE_RUNGS if made < len(BOX_NUMBERS)]
        case Kind.BONUS:
            return [tuple(n for n in spot.numbers if n != last) for last in spot.numbers]
        case Kind.PASS | Kind.DONT_PASS:
            return [()]
        case Kind.PASS_ODDS | Kind.DONT_PASS_ODDS:
            return [(number,) for number in house.points]
        case Kind.COME | Kind.DONT_COME:
            return [(point,)]
        case Kind.COME_ODDS | Kind.DONT_COME_ODDS if spot.number:
            return [(point, spot.number), (point, spot.number, point)]
    return [(point,), (point, point) if house.place.needs_point and spot.number else ()]


def _played(deal: Deal, case: Case, amount: Cents | None) -> Play:
    spot, play = case.spot, Play.coming_out(deal)
    totals = list(
        _lead_ups(deal.house, spot, deal.random.choice(_other_points(spot)))[case.lead_up]
    )
    if totals and spot.kind not in LINE_BETS | SIDE_BETS:
        play = play.roll_a(totals.pop(0))
    if spot.kind in ODDS_BETS:
        flat = spot.name.partition(" odds")[0]
        play = play.bet(flat).roll_a(totals.pop(0)).with_odds(spot.name)
    else:
        play = play.bet(spot.name, amount)
    return reduce(Play.roll_a, totals, play)
