"""Joining a new house: only the pays and limits that differ from the house that is known."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial, reduce

from drills.coaching.slips import OTHER_HOUSE, slip
from drills.families.new_limits import Ask, changed_limits
from drills.making.play import Play, drill
from trainer.craps.bet import Bet
from trainer.craps.decide import decide
from trainer.craps.dice import BOX_NUMBERS, ROLLS, Roll, rolls_of
from trainer.craps.hand import Hand
from trainer.craps.house.finding import DEFAULT_HOUSE, shipped_house
from trainer.craps.house.offers import offered, offers
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.settle import settle
from trainer.craps.spots import LINE_BETS, ODDS_BETS, SIDE_BETS, SPOTS, Kind, Spot
from trainer.errors import RefusedError
from trainer.quiz.answers.kind import Answer
from trainer.quiz.choices import LOSES, NO_ACTION
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

# A proper amount shows up a different price; the others, a different rounding or vig.
_PROBES = tuple(amount * DOLLAR for amount in (600, 7, 13, 30, 39))
_ROLLS = tuple(roll for roll in ROLLS if roll.first <= roll.second)
_COME_BETS = (Kind.COME, Kind.DONT_COME)


@dataclass(frozen=True)
class Case:
    """A bet and a roll that the two houses settle differently, for some amount."""

    spot: Spot
    lead_up: int  # which of `_lead_ups`
    roll: Roll
    hand: Hand


def _new_house(deal: Deal) -> Question:
    known = deal.known_house or _likely_known(deal.house)
    if not (groups := changes(deal.house, known)):
        raise RefusedError(
            f"No pay or limit differs between house {known.name}, which you know, and house "
            f"{deal.house.name}. Choose two houses that differ."
        )
    return deal.random.choice(deal.random.choice(groups))(deal)


@lru_cache(maxsize=64)
def changes(house: House, known: House) -> list[list[Ask]]:
    """Ways to ask what is new in `house`, in groups that each get an equal share."""
    kinds = changed_pays(house, known)
    pays: list[list[Ask]] = [[partial(ask_pay, known, case) for case in kind] for kind in kinds]
    return pays + changed_limits(house, known)


def ask_pay(known: House, case: Case, deal: Deal) -> Question:
    # Houses that differ only in rounding agree on every easy amount.
    for tier in (deal.tier,) * 3 + (3,) * 3:
        play = _played(replace(deal, tier=tier, known_house=known), case)
        bet = next(bet for bet in play.table.bets if bet.name == case.spot.name)
        if _differs(deal.house, known, bet, case.roll, play.hand):
            question = play.ask_pay(case.roll, bet.name)
            return _against(known, question, net_in(known, bet, case.roll, play.hand))
    raise RefusedError("These two houses pay alike on the amounts chosen.")


def _likely_known(house: House) -> House:
    """Where a dealer has not said: the usual table, or else the home game."""
    usual = shipped_house(DEFAULT_HOUSE)
    return usual if changes(house, usual) else shipped_house("classic")


def _against(known: House, question: Question, old: Cents | None) -> Question:
    if old is None:
        return replace(question, working=(*question.working, f"House {known.name} has no such bet"))
    habit: Answer = old if old > 0 else LOSES if old else NO_ACTION
    there = f"pays {dollars(old)}" if old > 0 else "loses" if old else "has no action"
    remark = f"In house {known.name}, this {there}"
    says = f"is the pay in house {known.name}." if old > 0 else f"{remark}."
    others = (each for each in question.slips if each.gives != habit)
    slips = (*others, slip(OTHER_HOUSE, habit, says))
    return replace(question, working=(*question.working, remark), slips=slips)


@lru_cache(maxsize=64)
def changed_pays(house: House, known: House) -> list[list[Case]]:
    """Grouped by kind of bet, so that seventeen hops do not crowd out the one field."""
    by_kind: dict[Kind, list[Case]] = {}
    for spot in (SPOTS[name] for name in offered(house)):
        if spot.kind is Kind.SPREAD or (spot.kind in _COME_BETS and spot.number):
            continue
        for index, totals in enumerate(_lead_ups(house, spot, _other_points(spot)[0])):
            hand = reduce(lambda h, n: h.after(rolls_of(n)[0], house.points), totals, Hand())
            for roll in _ROLLS:
                probes = [Bet(spot.name, amount) for amount in _PROBES]
                if not decide(house, spot, roll, hand).price:  # only a pay depends on the amount
                    del probes[1:]
                if any(_differs(house, known, bet, roll, hand) for bet in probes):
                    by_kind.setdefault(spot.kind, []).append(Case(spot, index, roll, hand))
    return list(by_kind.values())


def _differs(house: House, known: House, bet: Bet, roll: Roll, hand: Hand) -> bool:
    """A bet that is new to the dealer counts where it wins."""
    new, old = settle(house, bet, roll, hand).net, net_in(known, bet, roll, hand)
    return new > 0 if old is None else new != old


def net_in(known: House, bet: Bet, roll: Roll, hand: Hand) -> Cents | None:
    if offers(known, bet.spot) and hand.number_of(bet.spot) in (None, *known.points):
        return settle(known, bet, roll, hand).net
    return None


def _other_points(spot: Spot) -> list[int]:
    return [number for number in BOX_NUMBERS if number != spot.number]


def _lead_ups(house: House, spot: Spot, point: int) -> list[tuple[int, ...]]:
    """The totals that are rolled before the one in question, in each way that can matter."""
    match spot.kind:
        case Kind.FIRE:
            twice = tuple(number for number in BOX_NUMBERS for _ in range(2))
            return [twice[:-3], twice[:-1]]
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


def _played(deal: Deal, case: Case) -> Play:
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
        play = play.bet(spot.name)
    return reduce(Play.roll_a, totals, play)


DRILLS = (replace(drill("new-house", "New rules", _new_house, ["pass"]), mixes=False),)
