"""What a bet that is already up pays on a roll, however it got there."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace

from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.gifts import For, Gift, settle_gift
from trainer.craps.hand import Hand
from trainer.craps.house.limits import maximum_odds
from trainer.craps.house.offers import is_working
from trainer.craps.house.rules import House
from trainer.craps.money import dollars
from trainer.craps.procedure import check_calling, flats_under
from trainer.craps.settle import Settlement, settle
from trainer.craps.spots import FLAT_BETS, LINE_BETS, ODDS_BETS, SPOTS, Kind, Spot
from trainer.craps.table import Table
from trainer.craps.talk.booking import book
from trainer.craps.talk.changing import odds_for, switch
from trainer.craps.talk.grammar.utterance import read
from trainer.craps.talk.pressing import in_units
from trainer.craps.talk.requests import Book, Odds, Press, Request, Switch, Whose
from trainer.craps.talk.targets import BEHIND, SPREADS, is_odds, odds_meant, odds_named, spot_meant
from trainer.craps.talk.turn import PlayersTurn
from trainer.craps.vig import vig_up_front
from trainer.errors import RefusedError, UnreadableError

_OWNING = re.compile(r"\b(my|i have) (?=\$)", re.IGNORECASE)  # every bet here is one that is up
_IN_THE_COME = (Kind.COME, Kind.DONT_COME)  # as names, these have no number yet


@dataclass(frozen=True)
class Worked:
    booked: str  # every bet, said back
    headline: str  # such as "$4 horn pays $27, and stays up"
    working: tuple[str, ...]
    bets: tuple[Bet, ...]  # as they lie on the layout


@dataclass(frozen=True)
class BetsAsked:
    """The bets that some words come to."""

    bets: tuple[Bet, ...]
    gifts: tuple[Gift, ...] = ()
    spread: str = ""  # such as "$52 across", where the bets are one spread
    notes: tuple[str, ...] = ()  # each reading that was taken


class _LenientTable(Table):
    """A table that also books bets that could have gone up earlier in the hand."""

    def check_allowed(self, bet: Bet, to: For | None) -> None:
        _check_the_point_is_given(bet.spot, self.hand.point)
        if bet.call:
            check_calling(bet.spot)
        is_unridden = to is For.PIGGYBACK and not self.amount_on(bet.name)
        if is_unridden or bet.name in _IN_THE_COME:  # neither is left from an earlier roll
            super().check_allowed(bet, to)

    def check_carried(self, bet: Bet, to: For | None) -> None:
        """Pass any odds, since their flat bet may be said after them, or not at all."""


def read_bets(house: House, words: str, point: int | None) -> BetsAsked:
    """Book the bets that some words name, or refuse any that the house would."""
    if point is not None and point not in house.points:
        raise RefusedError(f"{point} cannot be the point in house {house.name}.")
    words = _OWNING.sub("", words)
    utterance, turn = read(words, house), PlayersTurn(_LenientTable(house, Hand(point)), seat=0)
    is_all_stake = words.lower().split()[1:2] == ["lay"]  # "82 lay 4" is the layout's name
    requests: list[Book] = []
    for said in utterance.requests:
        if isinstance(said, Switch):
            switch(turn, said)
            continue
        for request in _new_bets(turn, said):
            is_stake = is_all_stake and not (requests or request.vig_included)
            requests.append(replace(request, vig_included=False) if is_stake else request)
            book(turn, requests[-1])
    _check_behind(turn.table, requests)
    turn.notes += _check_odds(turn.table)
    first, *others = requests
    is_shared = first.whose in (Whose.TWO_WAY, Whose.THREE_WAY)
    is_spread = first.on and first.on[0] in SPREADS and not (others or first.each or is_shared)
    spread = f"{dollars(first.amount)} {first.on[0]}" if is_spread else ""
    if utterance.out_of is not None:
        if (short := turn.cost - utterance.out_of) > 0:
            raise RefusedError(f"No bet: {dollars(utterance.out_of)} is {dollars(short)} short.")
        turn.notes.append(f"Coming out of {dollars(utterance.out_of)} does not change the pay")
    return BetsAsked(turn.table.bets, turn.table.gifts, spread, tuple(dict.fromkeys(turn.notes)))


def _new_bets(turn: PlayersTurn, request: Request) -> list[Book]:
    if isinstance(request, Book):
        on = (_odds_spot(turn, name) if is_odds(name) else name for name in request.on)
        return [replace(request, on=tuple(on))]
    if isinstance(request, Press) and request.or_new:
        return [Book(amount, (name,)) for name, amount in in_units(turn, request).items()]
    if isinstance(request, Odds):
        name = _odds_spot(turn, request.on)
        _check_the_point_is_given(SPOTS[name], turn.table.hand.point)
        return [Book(odds_for(turn, name, request.times), (name,))]
    raise UnreadableError(
        "Give each bet as it stands, with its amount, such as “25 horn high yo”. "
        "Presses and other changes are not worked out here."
    )


def _odds_spot(turn: PlayersTurn, said: str) -> str:
    """Name the spot for some odds, which go with the bet said just before them."""
    named = odds_named(turn.table, said)
    if carried := [spot for spot in named if set(flats_under(spot)) & set(turn.named)]:
        return carried[0].name if len(carried) == 1 else odds_meant(turn.table, turn.seat, said)
    for last in (SPOTS[name] for name in turn.named):
        if last.name in _IN_THE_COME and any(spot.kind not in LINE_BETS for spot in named):
            raise RefusedError(
                f"A {last.label} bet takes odds once it has a number. "
                f"Say which, as in “$10 {last.label} on the 9 with $20 odds”."
            )
    if said == "odds" and turn.named and not _flats(turn.table):
        raise RefusedError("Say which odds those are, as in “$20 pass odds”.")
    return odds_meant(turn.table, turn.seat, said)


def _lying(table: Table) -> list[tuple[Bet, For | None]]:
    return [*((bet, None) for bet in table.bets), *((each.bet, each.to) for each in table.gifts)]


def _flats(table: Table) -> list[Bet]:
    return [bet for bet, _ in _lying(table) if bet.kind in FLAT_BETS]


def _check_the_point_is_given(spot: Spot, point: int | None) -> None:
    if point is None and spot.kind in LINE_BETS & ODDS_BETS:
        raise RefusedError(f"The pay on {spot.label} depends on the point: say what it is.")


def _check_behind(table: Table, requests: list[Book]) -> None:
    """Refuse a lay "behind" a number that a flat bet, said later, would have made odds."""
    lying = {bet.name for bet, _ in _lying(table)}
    for name in (name for request in requests for name in request.on if name.startswith(BEHIND)):
        if spot_meant(table, 0, name) not in lying:
            raise RefusedError(f"Say the flat bet before “{name}”, which could be odds or a lay.")


def _check_odds(table: Table) -> list[str]:
    """Check odds against their flat bet. Where none is said, return notes of what they need."""
    house, notes = table.house, []
    for bet, to in _lying(table):
        if _flats(table):
            Table.check_carried(table, bet, to)
        elif bet.kind in ODDS_BETS and (number := table.hand.number_of(bet.spot)):
            notes.append(_flat_needed(house, bet, number))
    return notes


def _flat_needed(house: House, odds: Bet, number: int) -> str:
    limits = house.limits
    if odds.amount > (most := maximum_odds(house, odds.spot, limits.maximum, number)):
        raise RefusedError(f"{odds} is over the {dollars(most)} that the largest flat bet allows.")
    flats = range(limits.minimum, limits.maximum, house.cheques.smallest)
    at = bisect_left(flats, odds.amount, key=lambda n: maximum_odds(house, odds.spot, n, number))
    least = flats[at] if at < len(flats) else limits.maximum
    return f"These odds need a flat bet of at least {dollars(least)}"


def work_out(
    house: House,
    asked: BetsAsked,
    roll: Roll,
    point: int | None,
    marked: frozenset[int] = frozenset(),
) -> Worked:
    """Settle the bets on a roll. `marked` is a side bet's progress."""
    hand = Hand(point, marked, marked)
    settlements = [settle(house, bet, roll, hand) for bet in asked.bets]
    if not settlements:
        lines = []
    elif asked.spread:
        lines = _of_a_spread(house, asked.spread, settlements, roll, hand)
    elif len(settlements) == 1:
        lines = _of_one_bet(house, settlements[0], roll, hand)
    else:
        lines = _of_several(settlements, is_all=not asked.gifts)
    lines += _of_gifts(house, asked, roll, hand)
    return Worked(_said_back(asked), lines[0], (*asked.notes, *lines[1:]), asked.bets)


def _said_back(asked: BetsAsked) -> str:
    owned = {"Booked": list(asked.bets)}
    for gift in asked.gifts:
        owned.setdefault(f"Booked {gift.to}", []).append(gift.bet)
    return ". ".join(f"{lead}: {'; '.join(map(str, bets))}" for lead, bets in owned.items() if bets)


def _of_one_bet(house: House, settlement: Settlement, roll: Roll, hand: Hand) -> list[str]:
    bet = settlement.bet
    lines = [_headline(str(bet), settlement), *_working(house, settlement, roll, hand)]
    if settlement.outcome is Outcome.WIN and settlement.left_up:
        lines.append(f"Taken down, with the bet: {dollars(settlement.net + bet.amount)}")
    return lines


def _of_a_spread(
    house: House, spread: str, settlements: list[Settlement], roll: Roll, hand: Hand
) -> list[str]:
    """Word a spread's result by one of its numbers: the one that rolled, or else any."""
    rolled = [each for each in settlements if each.bet.spot.number == roll.total]
    settlement = (rolled or settlements)[0]
    if roll.total == 7 and len({each.outcome for each in settlements}) > 1:
        return _of_several(settlements)
    if settlement.outcome is Outcome.LOSE:
        lines = ["A 7 loses every number"]
    elif roll.total != 7 and not rolled:
        lines = [f"None of it is on the {roll.total}"]
    else:
        lines = _working(house, settlement, roll, hand)
    return [_headline(spread, settlement), *lines]


def _of_several(settlements: list[Settlement], *, is_all: bool = True) -> list[str]:
    idle = "None of it has action" if is_all else "The player's own bets have no action"
    result = _result(settlements)
    headline = f"In all, the player {result}" if result else idle
    return [headline, *(_headline(str(s.bet), s) for s in settlements)]


def _of_gifts(house: House, asked: BetsAsked, roll: Roll, hand: Hand) -> list[str]:
    """List the bets made for others. Where they are all that there is, their total leads."""
    settled = [settle_gift(house, gift, roll, hand) for gift in asked.gifts]
    lines = [_headline(str(s.gift), replace(s.settlement, left_up=None)) for s in settled]
    if len(settled) > 1 and not asked.bets:
        whose = " and ".join(dict.fromkeys(gift.to for gift in asked.gifts))
        result = _result([each.settlement for each in settled]) or "has no action"
        lines.insert(0, f"{asked.spread or 'In all, the money'} {whose} {result}")
    if dropped := sum(s.handed_over for s in settled if s.gift.to is not For.SHOOTER):
        lines.append(f"The crew drops {dollars(dropped)}")
    return lines


def _result(settlements: list[Settlement]) -> str:
    """Say what several bets come to, or nothing where none has action."""
    if all(each.outcome is Outcome.NO_ACTION for each in settlements):
        return ""
    net = sum(each.net for each in settlements)
    return f"{'wins' if net > 0 else 'loses'} {dollars(abs(net))}" if net else "breaks even"


def _headline(bet: str, settlement: Settlement) -> str:
    if settlement.outcome is Outcome.WIN:
        then = ", and stays up" if settlement.left_up else ""
        return f"{bet} pays {dollars(settlement.net)}{then}"
    verb = "has no action" if settlement.outcome is Outcome.NO_ACTION else settlement.outcome
    return f"{bet} {verb}"


def _working(house: House, settlement: Settlement, roll: Roll, hand: Hand) -> list[str]:
    """List the engine's steps, and then what a dealer would ask next."""
    bet, lines = settlement.bet, [str(step) for step in settlement.steps]
    if settlement.outcome is Outcome.WIN and (vig := vig_up_front(house, [bet])):
        lines.append(f"The {dollars(vig)} vig was paid up front, and is due again to stay up")
    if not is_working(house, bet, hand):
        called_on = settle(house, bet.called(Call.ON), roll, hand)
        if called_on.outcome is Outcome.WIN:
            lines.append(f"Working, it would pay {dollars(called_on.net)}")
    return lines
