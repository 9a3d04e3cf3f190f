"""The pays that a dealer knows by heart: rows of usual amounts, and the questions that ask them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from drills.families.odds import ready_for_odds
from drills.families.vig import vig_alone_question
from drills.making.amounts import most_placed, unit_of
from drills.making.play import Play
from drills.situation import covered
from trainer.caching import worked_out_once
from trainer.craps.bet import Call
from trainer.craps.dice import rolls_of
from trainer.craps.house.limits import minimum_bet
from trainer.craps.house.offers import offers, vig_due
from trainer.craps.house.rules import House
from trainer.craps.money import Cents
from trainer.craps.spots import CENTER_BETS, HORN_HIGHS, ODDS_BETS, SPOTS, WIN_ON_SEVEN, Kind
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question

Way = tuple[str, int]  # a spot, and its number: the point for odds, the roll for a split bet


@dataclass(frozen=True)
class PayFamily:
    title: str
    width: int  # amounts in a row
    units: tuple[int, ...]  # how many are usually bet; a high minimum starts further along


@dataclass(frozen=True)
class PayRow:
    name: str  # in links and stored plans, so it never changes
    title: str
    family: PayFamily
    drill: str
    ways: tuple[Way, ...]  # all paid alike


@dataclass(frozen=True)
class UsualPay:
    """One amount in a row, under one house."""

    row: PayRow
    amount: Cents
    ways: tuple[Way, ...]  # those that the house books
    problems: frozenset[str]  # the identity of every question that asks it, at this house's price


_HIGHER = (30, 40, 50, 60, 80, 100, 150, 200, 300, 400, 500, 600, 800, 1000, 1500, 2000)
_ON_THE_BASE = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, *_HIGHER)
_PLACE = PayFamily("Place bets", 8, _ON_THE_BASE)
_ODDS = PayFamily("Taking odds", 8, _ON_THE_BASE)
_LAID = PayFamily("Laying odds", 8, _ON_THE_BASE)
_BUY_VIG = PayFamily("Vig", 6, (4, 5, 8, 10, 15, 20, 25, *_HIGHER))
_LAY_VIG = PayFamily("Vig", 6, (1, 2, 3, 4, 5, 10, 15, 20, 25, *_HIGHER))
_VIGS = (_BUY_VIG, _LAY_VIG)
_LAY = replace(_LAY_VIG, title="Lay bets")
_HARD = PayFamily("Hardways", 6, (1, 2, 3, 5, 10, 25, *_HIGHER))
_HORN = replace(_LAY_VIG, title="Horn family")

_BOX_PAIRS = ((6, 8), (5, 9), (4, 10))
_HORN_PAIRS = ((2, 12), (3, 11))
_ANY_PAIR = (*_BOX_PAIRS, *reversed(_HORN_PAIRS))
_ALSO_ASKED_BY = {Kind.SPLIT: ("up-or-down",)}


def _by_pair(
    family: PayFamily, drill: str, title: str, spot: str, pairs: Sequence[tuple[int, int]]
) -> Iterator[PayRow]:
    for low, high in pairs:
        ways = tuple((spot.format(number), number) for number in (low, high))
        yield PayRow(f"{drill}-{low}-{high}", f"{title} {low} and {high}", family, drill, ways)


def _horn_high() -> Iterator[PayRow]:
    def is_high(name: str, total: int) -> bool:
        return sum(total in covered(SPOTS[part]) for part in SPOTS[name].parts) > 1

    for (low, high), hits in product(_HORN_PAIRS, (True, False)):
        ways = tuple(way for way in product(HORN_HIGHS, (low, high)) if is_high(*way) == hits)
        side = "high" if hits else "low"
        title = f"Horn high, {side} side {low} and {high}"
        yield PayRow(f"horn-high-{side}-{low}-{high}", title, _HORN, "horn-high", ways)


_BOUGHT = tuple((f"buy {number}", number) for pair in _ANY_PAIR for number in pair)
_ON_CRAPS = tuple(("c&e", total) for total in (2, 3, 12))
ROWS = {
    row.name: row
    for row in (
        *_by_pair(_ODDS, "take-odds", "Odds on", "pass odds", _ANY_PAIR),
        *_by_pair(_LAID, "lay-odds", "Laid against", "dont pass odds", _BOX_PAIRS),
        *_by_pair(_PLACE, "place", "Place", "place {}", _ANY_PAIR),
        *_by_pair(_LAY, "lay", "Lay", "lay {}", _BOX_PAIRS),
        PayRow("buy-vig", "Vig on a buy", _BUY_VIG, "buy-vig", _BOUGHT),
        *_by_pair(_LAY_VIG, "lay-vig", "Vig on lay", "lay {}", _BOX_PAIRS),
        *_by_pair(_HARD, "hardways", "Hard", "hard {}", ((6, 8), (4, 10))),
        *_by_pair(_HORN, "horn", "Horn on", "horn", _HORN_PAIRS),
        *_horn_high(),
        *_by_pair(_HORN, "world", "World on", "world", _HORN_PAIRS),
        PayRow("c-and-e-craps", "C&E on craps", _HORN, "c-and-e", _ON_CRAPS),
        PayRow("c-and-e-11", "C&E on 11", _HORN, "c-and-e", (("c&e", 11),)),
    )
}


@worked_out_once(maxsize=64 * len(ROWS))
def pays_in(row: PayRow, house: House) -> tuple[UsualPay, ...]:
    """List a row's usual amounts within a house's limits. A bet that it lacks has none."""
    ways = [way for way in row.ways if _is_dealt(row, way, house)]
    found: list[UsualPay] = []
    for amount in _amounts(row, ways[0], house) if ways else ():
        asked = {}
        for way in ways:
            with suppress(RefusedError):  # the table knows every limit
                asked[way] = _ask(row, way, amount, Deal(house, Random(0)))
        if asked:
            problems = frozenset(each for one in asked.values() for each in _identities(one))
            found.append(UsualPay(row, amount, tuple(asked), problems))
        if len(found) == row.family.width:
            break
    return tuple(found)


def row_plan(name: str, count: int, pars: dict[str, int]) -> Plan:
    return Plan(Mode.ROUND, ROWS[name].title, pay_row=name, count=count, pars=pars)


def in_order_then_shuffled(pays: Sequence[UsualPay]) -> Callable[..., list[Question]]:
    """Make the `DealRun` that asks these pays from the smallest up, and then in another order."""

    def deal(_plan: Plan, house: House, random: Random) -> list[Question]:
        again = list(pays)
        # Neither the same order over again, nor the last amount twice running.
        while len(pays) > 2 and (again == list(pays) or again[0] == pays[-1]):
            random.shuffle(again)
        return [
            _ask(pay.row, random.choice(pay.ways), pay.amount, Deal(house, random))
            for pay in (*pays, *again)
        ]

    return deal


def _is_dealt(row: PayRow, way: Way, house: House) -> bool:
    spot, number = SPOTS[way[0]], way[1]
    if not offers(house, spot):
        return False
    if row.family in _VIGS:
        return bool(vig_due(house, spot))
    return spot.kind not in ODDS_BETS or number in house.points


def _amounts(row: PayRow, way: Way, house: House) -> Iterator[Cents]:
    spot, number = SPOTS[way[0]], way[1]
    least = minimum_bet(house, spot) if spot.kind in CENTER_BETS else house.limits.minimum
    for count in row.family.units:
        amount = count * unit_of(house, spot, number, tier=1)
        if spot.kind is Kind.PLACE and amount > most_placed(house, number, tier=3):
            return
        if amount >= least:
            yield amount


def _ask(row: PayRow, way: Way, amount: Cents, deal: Deal) -> Question:
    name, number = way
    spot = SPOTS[name]
    if spot.kind in ODDS_BETS:
        play = ready_for_odds(deal, name.removesuffix(" odds"), amount, number)
    else:
        play = Play.with_point(deal, besides=number)
    play = play.bet(name, amount)
    if row.family in _VIGS:
        return replace(vig_alone_question(play), drill=row.drill)
    rolls = rolls_of(7 if spot.kind in WIN_ON_SEVEN else number)
    winners = [roll for roll in rolls if roll.is_hard or spot.kind is not Kind.HARDWAY]
    return replace(play.ask_pay(deal.random.choice(winners), name), drill=row.drill)


def _identities(question: Question) -> Iterator[str]:
    """Identify a question as it is, as other drills ask it, and with its bet called on."""
    scene, kind = question.scene, question.scene.bets[-1].kind
    scenes = [scene]
    if kind in (Kind.PLACE, Kind.HARDWAY):
        scenes.append(replace(scene, bets=(replace(scene.bets[0], call=Call.ON),)))
    drills = (question.drill, "new-house", *_ALSO_ASKED_BY.get(kind, ()))
    for drill, shown in product(drills, scenes):
        yield replace(question, drill=drill, scene=shown).identity
