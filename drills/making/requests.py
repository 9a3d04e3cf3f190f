"""What real players ask for. Nothing here has a rival reading that the house has left open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from drills.making.amounts import amount_for, is_better_bought, most_placed
from trainer.craps.bet import Bet
from trainer.craps.dice import BOX_NUMBERS
from trainer.craps.house.limits import maximum_odds, minimum_bet
from trainer.craps.house.offers import vig_due
from trainer.craps.house.values import VigDue
from trainer.craps.money import DOLLAR, Cents, next_multiple
from trainer.craps.settle import Settlement
from trainer.craps.spots import CENTER_BETS, HORN_HIGHS, SPOTS, Kind
from trainer.craps.spreads import place_unit
from trainer.craps.table import Table
from trainer.craps.talk.hearing import Heard, hear
from trainer.craps.talk.requests import (
    Book,
    Buy,
    DownWithOdds,
    How,
    Press,
    Request,
    SameBet,
    Utterance,
    Whose,
)
from trainer.craps.talk.speaking import speak
from trainer.craps.talk.targets import HARDWAYS, HOPPING_HARDWAYS, HOPS_OF, SPREADS
from trainer.craps.vig import vig_up_front
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal

Maker = Callable[[Deal, Table], Book]

_NICKEL = 5 * DOLLAR
_SPREAD_UNITS = {1: (1, 1, 2, 2, 3), 2: (2, 3, 3, 4, 5, 5), 3: (3, 4, 5, 6, 7, 10, 15)}
_USUAL_SPREADS = ("across", "across", "inside", "inside", "outside")
_ROUND_MONEY = tuple(DOLLAR * n for n in (5, 10, 25, 50, 75, 100, 125, 150))
_SISTERS = ((6, 8), (6, 8), (5, 9), (4, 10))
_PART_DOLLARS = {1: (1, 1, 2, 5), 2: (1, 2, 3, 5, 10), 3: (3, 4, 5, 10, 15, 25)}
_THROWN_IN = (*HARDWAYS, *HARDWAYS, *HORN_HIGHS, "yo", "yo", "horn", "c&e", "any craps", "world")
_TIPPED = (*HARDWAYS, *HARDWAYS, "yo", "yo", "any craps", "twelve")
_SPLIT_BETWEEN = ("aces", "ace-deuce", "yo", "twelve")


@dataclass(frozen=True)
class Said:
    words: str
    utterance: Utterance
    heard: Heard  # the table afterwards, and the money


def say(deal: Deal, table: Table, utterance: Utterance, seat: int = 0) -> Said:
    """Word and book a request, unless the house would refuse it or two dealers might differ."""
    heard = hear(table, utterance, seat)
    if heard.rivals:
        raise RefusedError(f"House {deal.house.name} has not settled how to read that.")
    return Said(speak(utterance, deal.random), utterance, heard)


def thrown_down(deal: Deal, cost: Cents) -> Cents:
    """Pick the round money that a player would reach for."""
    black = next_multiple((100 if cost % (100 * DOLLAR) else 500) * DOLLAR, cost + 1)
    least = next((each for each in _ROUND_MONEY if cost < each), black)
    return deal.random.choice([least, black if cost > 20 * DOLLAR else 25 * DOLLAR])


def spread(deal: Deal, table: Table) -> Book:
    """Call for a spread in whole units. A large 4 and 10 are bought if the vig is up front."""
    house, random, point = deal.house, deal.random, table.hand.point
    name = random.choice(_USUAL_SPREADS + (tuple(SPREADS) if deal.tier > 1 else ()))
    with_point = point in SPREADS[name] and random.random() < 1 / 4
    numbers = [number for number in SPREADS[name] if with_point or number != point]
    count, least = random.choice(_SPREAD_UNITS[deal.tier]), _least_units(deal)
    count = count * least if count < least else count
    bets = [Bet(f"place {number}", count * place_unit(number)) for number in numbers]
    outside = [bet for bet in bets if bet.spot.number in (4, 10)]
    buys = [Bet(f"buy {bet.spot.number}", bet.amount) for bet in outside]
    vig = vig_up_front(house, buys) if deal.tier > 1 and count >= 5 else 0
    if not vig and any(bet.amount > most_placed(house, 4, deal.tier) for bet in outside):
        raise RefusedError("A dealer would buy the 4 and 10 at that size.")
    return Book(sum(bet.amount for bet in bets) + vig, (name,), with_point=with_point or None)


def sisters(deal: Deal, table: Table) -> Book:
    """Call for so much each on the 6 and 8, or on another pair."""
    pair = deal.random.choice([pair for pair in _SISTERS if table.hand.point not in pair])
    names = tuple(f"place {number}" for number in pair)
    return Book(_proper(deal, names[0], place_unit(pair[0])), names, each=True)


def buy(deal: Deal, table: Table) -> Book:
    numbers = [number for number in (4, 10) if number != table.hand.point]
    names = tuple(f"buy {n}" for n in deal.random.choice([numbers, numbers[:1], numbers[-1:]]))
    return Book(_proper(deal, names[0], _NICKEL), names, each=len(names) > 1)


def lay(deal: Deal, table: Table) -> Book:
    """Call for a lay, naming it and its vig as one figure, as players do."""
    number = deal.random.choice((4, 10, *BOX_NUMBERS))
    spot = SPOTS[f"lay {number}"]
    bet = Bet(spot.name, amount_for(Deal(deal.house, deal.random, 1, deal.focus), spot))
    return Book(bet.amount + vig_up_front(deal.house, [bet]), (spot.name,))


def thrown_in(deal: Deal, table: Table) -> Book:
    name = deal.random.choice(_THROWN_IN)
    return Book(_a_part(deal) * max(1, len(SPOTS[name].parts)), (name,))


def hardways(deal: Deal, table: Table) -> Book:
    part, random = _a_part(deal), deal.random
    if deal.tier > 1 and part < _NICKEL and random.random() < 1 / 2:
        return Book(4 * part + DOLLAR, HARDWAYS, high=random.choice(HARDWAYS))
    return random.choice([Book(4 * part, HARDWAYS), Book(part, HARDWAYS[1:3], each=True)])


def hop(deal: Deal, table: Table) -> Book:
    totals = [total for total in deal.focus.numbers if total in HOPS_OF]
    groups = [HOPS_OF[total] for total in totals or HOPS_OF] + [HOPPING_HARDWAYS] * (not totals)
    names, part = deal.random.choice(groups), _a_part(deal)
    if names == HOPS_OF[7]:
        return Book(part * len(names), ("hop sevens",))
    each = deal.random.random() < 1 / 4
    return Book(part if each else part * len(names), names, each)


def split(deal: Deal, table: Table) -> Book:
    part, random = _a_part(deal), deal.random
    if deal.tier > 1 and part <= _NICKEL and random.random() < 1 / 4:
        craps = SPOTS["three-way craps"].parts
        return Book(3 * part + DOLLAR, craps, high=random.choice(craps))
    ways = 3 if deal.tier > 1 and random.random() < 1 / 4 else 2
    names = sorted(random.sample(_SPLIT_BETWEEN, ways), key=_SPLIT_BETWEEN.index)
    return Book(part * ways, tuple(names))


def two_way(deal: Deal, table: Table) -> Book:
    on, random = (deal.random.choice(_TIPPED),), deal.random
    least = minimum_bet(deal.house, SPOTS[on[0]])
    totals = [total for total, own in ((2, 1), (6, 5), (10, 5)) if own * DOLLAR >= least]
    if totals and random.random() < 2 / 3:
        return Book(random.choice(totals) * DOLLAR, on, whose=Whose.TWO_WAY)
    own, tip = random.choice([(5, 1), (10, 2), (25, 5), (20, 5), (10, 1), (4, 1)][: 2 * deal.tier])
    return Book(max(own * DOLLAR, least), on, and_dealers=tip * DOLLAR)


NUMBER_CALLS: dict[int, tuple[Maker, ...]] = {
    1: (spread, spread, sisters),
    2: (spread, spread, spread, sisters, buy, lay),
    3: (spread, spread, spread, sisters, buy, lay),
}
CENTER_CALLS: dict[int, tuple[Maker, ...]] = {
    1: (thrown_in, hardways),
    2: (thrown_in, hardways, hop, split, two_way),
    3: (thrown_in, hardways, hop, split, two_way),
}


def about_a_winner(deal: Deal, table: Table, won: Settlement) -> tuple[Request, ...]:
    """Make up what a player wants done with a place, buy or center bet that has just won.

    A press never names what the bet comes to: that is for the dealer to work out.
    """
    bet, random = won.bet, deal.random
    if bet.kind in CENTER_BETS:
        return (Press(How.PARLAY, on=(bet.name,)) if random.random() < 1 / 3 else SameBet(),)
    number = bet.spot.number or 0
    if table.amount_on(f"come {number}", seat=bet.seat):
        return (_down_with_odds(deal, table, bet),)
    ways: list[Request] = [Press(), Press()]
    if bet.amount <= 10 * max(place_unit(number), deal.house.limits.minimum):
        ways += [Press(How.UNITS, 1), Press(How.UNITS, min(deal.tier, 2))]
    if deal.tier > 1 and _is_ready_to_buy(deal, bet):
        return random.choice(ways[: 2 if bet.amount < 4 * _NICKEL else None]), Buy()
    if deal.tier > 1:
        ways += [Press(How.WINNINGS)] * 2 + [Press(How.FULL), Press(How.POWER)]
        ways += _regressions(deal, bet) + _with_its_sister(table, bet) * 3
        ways += _with_the_inside(deal, table, bet) * 4
    if vig_due(deal.house, bet.spot) is VigDue.UP_FRONT or deal.tier == 1:
        ways.append(SameBet())
    return (random.choice(ways),)


def _is_ready_to_buy(deal: Deal, bet: Bet) -> bool:
    number = bet.spot.number or 0
    is_outside = bet.kind is Kind.PLACE and number in (4, 10)
    return is_outside and bet.amount >= 2 * _NICKEL and is_better_bought(deal.house, number)


def _regressions(deal: Deal, bet: Bet) -> list[Request]:
    """List ways to bring a bet down, never so low that a buy would be better placed."""
    unit = place_unit(bet.spot.number or 0)
    least = next_multiple(unit, minimum_bet(deal.house, bet.spot))
    least = max(least, 5 * _NICKEL) if bet.kind is Kind.BUY else least
    smaller = [amount for amount in (least, 2 * least, 5 * least) if amount < bet.amount]
    ways: list[Request] = [Press(How.DOWN_TO, amount) for amount in smaller[-1:]]
    return ways + [Press(How.UNITS, -2)] * (least + 2 * unit <= bet.amount <= 8 * unit)


def _with_its_sister(table: Table, bet: Bet) -> list[Request]:
    number = bet.spot.number or 0
    pair = tuple(f"place {each}" for each in sorted((number, 14 - number)))
    if any(table.amount_on(name, seat=bet.seat) != bet.amount for name in pair):
        return []
    return [Press(How.UNITS, 1, pair), Press(on=pair)]


def _with_the_inside(deal: Deal, table: Table, bet: Bet) -> list[Request]:
    """List ways to move the inside as one, if it is up in equal units but for the point."""
    number, inside = bet.spot.number or 0, ("inside",)
    count, numbers = bet.amount // place_unit(number), SPREADS["inside"]
    wanted = {n: count * place_unit(n) * (n != table.hand.point) for n in numbers}
    up = {n: table.amount_on(f"place {n}", seat=bet.seat) for n in numbers}
    if not count or not wanted.get(number) or up != wanted:
        return []
    unit, least = sum(up.values()) // count, _least_units(deal)
    ways: list[Request] = [Press(How.TO, unit * (count + least), inside)]
    return ways + [Press(How.DOWN_TO, unit * least, inside)] * (count > least)


def _least_units(deal: Deal) -> int:
    return next_multiple(_NICKEL, deal.house.limits.minimum) // _NICKEL


def _down_with_odds(deal: Deal, table: Table, placed: Bet) -> DownWithOdds:
    number = placed.spot.number or 0
    flat = table.amount_on(f"come {number}", seat=placed.seat)
    most = maximum_odds(deal.house, SPOTS[f"come odds {number}"], flat, number)
    amounts = [n * flat for n in (1, 2, 2, 3) if n * flat <= most and not n * flat % (2 * _NICKEL)]
    ways = [DownWithOdds(amount) for amount in amounts] + [DownWithOdds()]
    return deal.random.choice(ways + [DownWithOdds(full=True)] * (most <= 10 * flat))


def _a_part(deal: Deal) -> Cents:
    least = deal.house.limits.proposition_minimum
    parts: Sequence[Cents] = [n * DOLLAR for n in _PART_DOLLARS[deal.tier] if n * DOLLAR >= least]
    return deal.random.choice(parts or [next_multiple(DOLLAR, least) * n for n in (1, 2, 4)])


def _proper(deal: Deal, name: str, unit: Cents) -> Cents:
    everyday = Deal(deal.house, deal.random, min(deal.tier, 2), deal.focus)
    return next_multiple(unit, amount_for(everyday, SPOTS[name]))
