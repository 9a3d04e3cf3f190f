"""A simulated player between two rolls. They know the house, and ask only for what it allows."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random

from drills.game.skills import BOOK_IT, RARE_BETS, Taught
from drills.making.amounts import amounts_for, odds_behind
from drills.making.requests import Maker, Said, say, thrown_down
from trainer.craps.bet import Bet, Call, Span
from trainer.craps.gifts import For
from trainer.craps.hand import Hand
from trainer.craps.house.limits import maximum_bet, maximum_odds, minimum_bet
from trainer.craps.house.offers import offered, price_of
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, Rounding
from trainer.craps.price import EVEN_MONEY
from trainer.craps.spots import CENTER_BETS, SPOTS, WIN_ON_SEVEN, Kind, Spot
from trainer.craps.table import Table, TableChange
from trainer.craps.talk.hearing import hear
from trainer.craps.talk.requests import Utterance
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.focus import Focus
from trainer.quiz.scene import Station

Way = Callable[["Betting"], None]

_LEFT_IMPROPER = 0.3  # as with $35 on the six
_RED = 5 * DOLLAR
_LEAST_WORTH_THE_VIG = 20 * DOLLAR
_STANDS_WITH = {Kind.BUY: Kind.COME, Kind.LAY: Kind.DONT_COME}


@dataclass(frozen=True)
class Habit:
    ways: tuple[Way, ...]
    presses: float = 0  # the chance of having something to say about a place or buy bet that wins


@dataclass(frozen=True)
class Player:
    seat: int
    habit: Habit
    tier: int
    units: int  # the usual bet, in table minimums
    taught: Taught = field(default_factory=Taught)  # they ask nothing else of the dealer
    interrupts: bool = False  # the dealer sets their come odds and lammers, when they ask


@dataclass(frozen=True)
class Spoken:
    """A player's call or press, which the dealer has to work out."""

    seat: int
    tier: int
    table: Table  # before it
    said: Said

    @property
    def after(self) -> Table:
        return self.said.heard.table

    @property
    def new_bets(self) -> list[Bet]:
        return [bet for bet in self.after.bets_of(self.seat) if bet not in self.table.bets]

    @property
    def is_for_empty_spots(self) -> bool:
        """Tell whether the dealer can reach the spot of each new bet, with no stack in the way."""
        standing = {_position(bet) for bet in self.table.bets_of(self.seat)}
        is_clear = standing.isdisjoint(map(_position, self.new_bets))
        return is_clear and set(self.table.bets) <= set(self.after.bets)

    def is_for(self, station: Station) -> bool:
        """Tell whether a station books this call. Base has the numbers, and stick the center."""
        return (station is Station.STICK) == any(bet.kind in CENTER_BETS for bet in self.new_bets)


@dataclass
class Betting:
    player: Player
    table: Table
    random: Random
    last: Hand | None = None  # as it stood before the last roll; none before the shooter's first
    actions: list[TableChange] = field(default_factory=list)
    says: str = ""
    calls: list[Spoken] = field(default_factory=list)

    @property
    def house(self) -> House:
        return self.table.house

    @property
    def point(self) -> int | None:
        return self.table.hand.point

    @property
    def point_is_new(self) -> bool:
        return bool(self.point and self.last and not self.last.point)

    def by_chance(self, chance: float) -> bool:
        return self.random.random() < chance

    def mine(self, *kinds: Kind) -> list[Bet]:
        seat = self.player.seat
        return [bet for bet in self.table.bets if bet.seat == seat and bet.kind in kinds]

    def can_bet(self, name: str) -> bool:
        """Tell whether the house has this spot, it is empty, and the dealer could pay it."""
        seat = self.player.seat
        if name not in offered(self.house) or self.table.amount_on(name, seat=seat):
            return False
        if SPOTS[name].kind in RARE_BETS and not self.player.taught.rare_bets:
            return False
        return self.player.taught.covers([*self.table.bets_of(seat), Bet(name, DOLLAR)])

    def bet(self, name: str, units: int | None = None) -> None:
        if self.can_bet(name):
            self._book(name, self._usual(SPOTS[name], units or self.player.units))

    def bet_one_of(self, *names: str) -> None:
        if open_to_me := [name for name in names if self.can_bet(name)]:
            self.bet(self.random.choice(open_to_me))

    def call_for(self, maker: Maker) -> None:
        """Throw down money and ask aloud, for bets on spots where the player has none."""
        seat, tier, taught = self.player.seat, self.player.tier, self.player.taught
        if BOOK_IT not in taught:
            return
        deal = Deal(self.house, self.random, tier)
        with suppress(RefusedError):
            wanted = (maker(deal, self.table),)
            out_of = thrown_down(deal, hear(self.table, Utterance(wanted), seat).cost)
            said = say(deal, self.table, Utterance(wanted, out_of), seat)
            call = Spoken(seat, tier, self.table, said)
            if call.is_for_empty_spots and taught.covers(call.after.bets_of(seat)):
                self.calls.append(call)
                self._do(said.heard)

    def back_with_odds(self, flat: Bet) -> None:
        number, odds = self.table.hand.number_of(flat.spot), odds_on(flat)
        if not (number and self.can_bet(odds)):
            return
        spot = SPOTS[odds]
        if maximum_odds(self.house, spot, flat.amount, number) >= minimum_bet(self.house, spot):
            deal = Deal(self.house, self.random, self.player.tier)
            self._book(odds, odds_behind(deal, spot, flat.amount, number))

    def call(self, bet: Bet, call: Call, span: Span | None = None) -> None:
        self._do(self.table.call(bet.name, call, bet.seat, span))

    def take_down(self, bet: Bet) -> None:
        self._do(self.table.take_down(bet.name, bet.seat))

    def lift_lammer(self, bet: Bet) -> None:
        """End a call by taking the bet down and putting it up again, at no cost."""
        self.take_down(bet)
        self.book(replace(bet, call=None))

    def book(self, bet: Bet, to: For | None = None) -> None:
        self._do(self.table.book(bet, to))

    def _book(self, name: str, amount: Cents) -> None:
        self.book(Bet(name, amount, seat=self.player.seat))

    def _do(self, action: TableChange) -> None:
        self.actions.append(action)
        self.table = action.table

    def _usual(self, spot: Spot, units: int) -> Cents:
        house, tier = self.house, self.player.tier
        if spot.kind in CENTER_BETS:
            return self.random.choice(amounts_for(house, spot, None, tier, Focus()))
        wish = units * max(_RED, house.limits.minimum)
        ratio = (price_of(house, spot) or EVEN_MONEY).ratio
        unit = ratio.denominator * DOLLAR
        if spot.kind in (Kind.BUY, Kind.LAY):
            wish = max(wish, _LEAST_WORTH_THE_VIG)
        if spot.kind in WIN_ON_SEVEN:
            wish = int(wish / ratio)
        elif spot.kind is Kind.PLACE and tier == 3 and self.by_chance(_LEFT_IMPROPER):
            unit = DOLLAR
        elif spot.kind is Kind.PLACE and spot.number in (6, 8):
            wish += wish // 5
        amount = Rounding.UP.to_cheques(max(wish, minimum_bet(house, spot)), unit)
        return min(amount, maximum_bet(house, spot) or amount)


def _position(bet: Bet) -> str:
    """Name where a bet stands. A buy shares the come bet's place, and a lay the don't come's."""
    return f"{_STANDS_WITH[bet.kind]} {bet.spot.number}" if bet.kind in _STANDS_WITH else bet.name


def odds_on(flat: Bet) -> str:
    """Name the odds that go with a flat bet."""
    kind = Kind.COME if flat.kind is Kind.PUT else flat.kind
    return f"{kind} odds {flat.spot.number or ''}".strip()
