"""A dealer's turn with one player: the table as it changes, the money, and what has been said."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.gifts import For
from trainer.craps.house.keys import label_of
from trainer.craps.house.rules import House
from trainer.craps.money import Cents
from trainer.craps.settle import Settlement
from trainer.craps.spots import CENTER_BETS, ODDS_BETS, SPOTS, Kind
from trainer.craps.table import Table, TableChange
from trainer.craps.talk.rivals import Rival
from trainer.craps.talk.targets import (
    BOTH,
    HARDWAYS,
    MINE,
    MY_BETS,
    SPREADS,
    THEM,
    is_odds,
    odds_named,
    spot_meant,
)
from trainer.errors import RefusedError

Reading = TypeVar("Reading", bound=StrEnum)

NUMBER_BETS = frozenset({Kind.PLACE, Kind.BUY})


@dataclass
class PlayersTurn:
    table: Table
    seat: int
    cost: Cents = 0
    vig: Cents = 0
    kept: Cents = 0
    notes: list[str] = field(default_factory=list)
    rivals: list[Rival] = field(default_factory=list)
    named: tuple[str, ...] = ()  # the bets last spoken of
    all_named: tuple[str, ...] = ()  # in the whole utterance
    numbers: frozenset[int] = frozenset()  # those that were said as numbers
    is_sizing: bool = False  # an amount may be the size of a bet that is up
    may_be_whole: bool = False  # an amount may be all that a bet is to come to
    changed: set[str] = field(default_factory=set)  # bets that were up and have been spoken of

    @property
    def house(self) -> House:
        return self.table.house

    @property
    def won(self) -> dict[str, Settlement]:
        """The player's winners of the last roll, by the spot that each would stay on."""
        return {
            each.bet.kind if each.bet.kind in (Kind.COME, Kind.DONT_COME) else each.bet.name: each
            for each in self.table.settled
            if each.outcome is Outcome.WIN
            and each.bet.seat == self.seat
            and each.bet.kind not in ODDS_BETS
        }

    @property
    def bets(self) -> dict[str, Bet]:
        """The player's bets, with the winners that come down unless the player speaks."""
        lying = {name: each.bet for name, each in self.won.items() if not each.left_up}
        return lying | {bet.name: bet for bet in self.table.bets_of(self.seat)}

    @property
    def on_the_new_point(self) -> list[str]:
        """The place or buy bet whose number has just become the point, to leave, move or take."""
        roll, point = self.table.last_roll, self.table.hand.point
        name = self.mine(f"place {point}")
        return [name] if roll and roll.total == point and name in self.bets else []

    def do(self, action: TableChange) -> None:
        self.table = action.table
        self.cost += action.cost
        self.vig += action.vig

    def amount_on(self, name: str) -> Cents:
        return bet.amount if (bet := self.bets.get(name)) else 0

    def riding_on(self, name: str) -> Bet | None:
        piggybacks = self.table.gifts_of(self.seat, For.PIGGYBACK)
        return next((bet for bet in piggybacks if bet.name == name), None)

    def set_to(self, name: str, amount: Cents, like: Bet | None = None) -> None:
        """Make one bet come to an amount. It keeps its call, or takes that of `like`."""
        up, like = self.table.amount_on(name, seat=self.seat), self.bets.get(name, like)
        if not up and name in self.bets:
            self._keep(self.won[name])
        if amount > up:
            more = replace(like or Bet(name, 0), name=name, amount=amount - up, seat=self.seat)
            self.do(self.table.book(more))
        elif amount and amount < up:
            self.do(self.table.reduce(name, amount, self.seat))
        elif amount < up:
            if riding := self.riding_on(name):
                self.notes.append(f"The dealers' piggyback, {riding}, comes down with it")
            self.do(self.table.take_down(name, self.seat))
        self.changed.add(name)

    def mine(self, name: str) -> str:
        """Find the player's bet by a loose name: "my four" or "my twelve", placed or bought."""
        if (placed := self.as_placed(name)) != name and self.mine(placed) in self.bets:
            if name in self.bets:
                raise RefusedError(f"Say which bet: {SPOTS[name].label} or {self.mine(placed)}.")
            name = placed
        bought = name.replace("place ", "buy ")
        return bought if name not in self.bets and bought in self.bets else name

    def as_placed(self, name: str) -> str:
        """Name the place bet on a horn number that was said as a number: "eleven", not "yo"."""
        total = SPOTS[name].rolls[0].total if name in SPOTS["horn"].parts else None
        return f"place {total}" if total in self.numbers else name

    def meant(
        self, on: tuple[str, ...], my_bets: Set[Kind], it: Set[Kind] = NUMBER_BETS
    ) -> tuple[str, ...]:
        """Find the bets up under some names. "My bets" and "it" take their kinds as given."""
        if not on:
            return self._it(it)
        if on in ((THEM,), (BOTH,)):
            return self._them(it, is_a_pair=on == (BOTH,))
        if set(HARDWAYS) <= set(on) and set(HARDWAYS) & set(self.bets):
            on = tuple(name for name in on if name in self.bets or name not in HARDWAYS)
        names = []
        for name in on:
            if not (found := [each for each in self._under(name, my_bets) if each in self.bets]):
                what = SPOTS[name].label if name in SPOTS else name.removeprefix("my ")
                raise RefusedError(f"There is no {what} bet up.".replace("bets bet", "bet"))
            names += found
        return tuple(dict.fromkeys(names))

    def _under(self, name: str, my_bets: Set[Kind]) -> list[str]:
        if name in MINE:
            kinds = my_bets if name == MY_BETS else MINE[name]
            return [each for each in self.bets if SPOTS[each].kind in kinds]
        if name in SPREADS:
            return [self.mine(f"place {number}") for number in SPREADS[name]]
        if is_odds(name):
            return [spot.name for spot in odds_named(self.table, name)]
        if name in (Kind.COME, Kind.DONT_COME) and name not in self.bets:
            return [each for each in self.bets if SPOTS[each].kind == name]
        return [self.mine(spot_meant(self.table, self.seat, name))]

    def _it(self, first: Set[Kind]) -> tuple[str, ...]:
        """Resolve "it": the bet just named, or just won or made the point, or the only one."""
        if named := tuple(name for name in self.named if name in self.bets):
            return named
        names = [name for name in self.won if name in self.bets]
        names = names or self.on_the_new_point or list(self.bets)
        for kinds in (first, CENTER_BETS, frozenset(Kind)):
            if len(meant := [name for name in names if SPOTS[name].kind in kinds]) == 1:
                return tuple(meant)
            if meant:
                labels = " or ".join(SPOTS[name].label for name in meant[:6])
                raise RefusedError(f"Say which bet: {labels}.")
        raise RefusedError("There is no bet up.")

    def _them(self, first: Set[Kind], *, is_a_pair: bool) -> tuple[str, ...]:
        """Resolve "them": the bets just named, or else all that are up of the likeliest sort."""
        sorts = (first, CENTER_BETS, frozenset(Kind))
        spoken = (self.named, dict.fromkeys(self.all_named))
        groups = [[name for name in named if name in self.bets] for named in spoken]
        groups += ([name for name in self.bets if SPOTS[name].kind in kinds] for kinds in sorts)
        meant = next((group for group in groups[:-1] if len(group) > 1), groups[-1])
        if not meant:
            raise RefusedError("There is no bet up.")
        if is_a_pair and len(meant) != 2:
            raise RefusedError("Say which two bets.")
        return tuple(meant)

    def reading(self, setting: str, readings: type[Reading]) -> Reading:
        """Return the house's reading of a phrase, or else the first, and note which."""
        key = f"talk.{setting}"
        chosen: Reading | None = self.house.setting(key)
        if chosen:
            self.notes.append(f"{label_of(key)}: read as “{chosen}”, by this house's rule")
            return chosen
        first = next(iter(readings))
        self.rivals.append(rival := Rival(key, first))
        self.notes.append(str(rival))
        return first

    def _keep(self, winner: Settlement) -> None:
        """Leave a winner's stake on the felt, so that the player need not put it in again."""
        self.cost -= winner.bet.amount
        self.kept += winner.bet.amount
        settled = (replace(s, left_up=s.bet) if s is winner else s for s in self.table.settled)
        self.table = replace(self.table, settled=tuple(settled))
