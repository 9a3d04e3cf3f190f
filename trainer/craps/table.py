"""A table in play. Each action gives a new table and the money that changed hands."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from trainer.craps import procedure
from trainer.craps.bet import Bet, Call, Span
from trainer.craps.dice import Roll
from trainer.craps.gifts import For, Gift, SettledGift, settle_gift
from trainer.craps.hand import Hand
from trainer.craps.house.limits import check_amount, check_offered, maximum_odds
from trainer.craps.house.rules import House
from trainer.craps.money import Cents, dollars
from trainer.craps.settle import Settlement, settle
from trainer.craps.spots import ODDS_BETS, SPOTS, Kind
from trainer.craps.spreads import laid_out
from trainer.craps.vig import vig_up_front
from trainer.errors import RefusedError


@dataclass(frozen=True)
class TableChange:
    table: "Table"
    cost: Cents = 0  # handed in, vig included; negative for what comes back
    vig: Cents = 0
    settlements: tuple[Settlement, ...] = ()
    gifts: tuple[SettledGift, ...] = ()

    @property
    def toke(self) -> Cents:
        """All that the crew drops."""
        return sum(each.handed_over for each in self.gifts if each.gift.to is not For.SHOOTER)

    @property
    def net(self) -> Cents:
        return sum(settlement.net for settlement in self.settlements)


@dataclass(frozen=True)
class Table:
    """The house, the hand and the bets that are up, at one moment of play.

    >>> from trainer.craps.house.finding import shipped_house
    >>> bought = Table(shipped_house("bar-two"), Hand(point=5)).book(Bet("buy 4", 2000))
    >>> bought.cost, bought.table.roll(Roll(2, 2)).net
    (2100, 4000)
    """

    house: House
    hand: Hand = field(default_factory=Hand)
    bets: tuple[Bet, ...] = ()
    seats: int = 1
    shooter: int = 0  # seats are numbered to the left, the way that the dice pass
    gifts: tuple[Gift, ...] = ()
    last_roll: Roll | None = field(default=None, compare=False)
    settled: tuple[Settlement, ...] = field(default=(), compare=False)  # by the last roll

    def bets_of(self, seat: int) -> tuple[Bet, ...]:
        return tuple(bet for bet in self.bets if bet.seat == seat)

    def gifts_of(self, seat: int, to: For) -> tuple[Bet, ...]:
        return tuple(gift.bet for gift in self.gifts if (gift.bet.seat, gift.to) == (seat, to))

    def amount_on(self, *names: str, seat: int = 0) -> Cents:
        return sum(bet.amount for bet in self.bets if bet.name in names and bet.seat == seat)

    def holding(self, bet: Bet, to: For | None = None) -> "Table":
        """Copy the table with one more bet on it, whether or not it could be booked now."""
        if to:
            return replace(self, gifts=_stacked_gifts((*self.gifts, Gift(bet, to))))
        return replace(self, bets=_stacked((*self.bets, bet)))

    def book(self, bet: Bet, to: For | None = None) -> TableChange:
        """Book a bet, or add to one that is up; limits and vig apply to the total."""
        check_offered(self.house, bet.spot)
        if bet.amount <= 0:
            raise RefusedError("A bet must be more than nothing.")
        parts = laid_out(bet, self.hand.point)
        table = self
        for part in parts:
            table = table.holding(part, to)
        up = {each.name: each for each in table._owned(bet.seat, to)}
        for part in parts:
            table.check_allowed(up[part.name], to)
            check_amount(self.house, up[part.name], is_toke=to in (For.DEALERS, For.PIGGYBACK))
            table.check_carried(up[part.name], to)
        return self._exchange(table, bet.seat)

    def reduce(self, name: str, amount: Cents, seat: int = 0) -> TableChange:
        """Leave less on a bet that is up, and hand back the rest with its vig."""
        procedure.check_taking_down(SPOTS[name], self.hand)
        less = Bet(name, amount, seat=seat)
        check_amount(self.house, less)
        bets = (replace(bet, amount=amount) if bet.tag == less.tag else bet for bet in self.bets)
        table = replace(self, bets=tuple(bets))
        for odds in table.bets_of(seat):
            table.check_carried(odds, None)
        return self._exchange(table, seat)

    def take_down(self, name: str, seat: int = 0) -> TableChange:
        """Hand back a bet, with its odds, any piggyback and any vig paid up front."""
        bets = self._called(name, seat)
        for bet in bets:
            procedure.check_taking_down(bet.spot, self.hand)
        names = {bet.name for bet in bets}
        bets += [
            odds
            for odds in self.bets_of(seat)
            if odds.kind in ODDS_BETS and names.intersection(procedure.flats_under(odds.spot))
        ]
        left = tuple(bet for bet in self.bets if bet not in bets)
        gifts = tuple(gift for gift in self.gifts if not _rides_on(gift, bets))
        return self._exchange(replace(self, bets=left, gifts=gifts), seat)

    def call(self, name: str, call: Call, seat: int = 0, span: Span | None = None) -> TableChange:
        called = self._called(name, seat)
        for bet in called:
            procedure.check_calling(bet.spot)
        bets = tuple(bet.called(call, span) if bet in called else bet for bet in self.bets)
        gifts = tuple(
            replace(gift, bet=gift.bet.called(call, span)) if _rides_on(gift, called) else gift
            for gift in self.gifts
        )
        return TableChange(replace(self, bets=bets, gifts=gifts))

    def roll(self, roll: Roll) -> TableChange:
        settlements = tuple(settle(self.house, bet, roll, self.hand) for bet in self.bets)
        gifts = tuple(settle_gift(self.house, gift, roll, self.hand) for gift in self.gifts)
        hand = self.hand.after(roll, self.house.points)
        bets_up = (each.left_up for each in settlements if each.left_up)
        gifts_up = (each.left_up for each in gifts if each.left_up)
        table = replace(
            self,
            hand=hand,
            bets=_stacked(bet.after_a_roll(hand.point) for bet in bets_up),
            shooter=(self.shooter + self.hand.is_seven_out(roll)) % self.seats,
            gifts=_stacked_gifts(Gift(g.bet.after_a_roll(hand.point), g.to) for g in gifts_up),
            last_roll=roll,
            settled=settlements,
        )
        vig = sum(each.vig for each in settlements)
        return TableChange(table, vig=vig, settlements=settlements, gifts=gifts)

    def check_allowed(self, bet: Bet, to: For | None) -> None:
        """Refuse a bet that cannot be made at this time."""
        if bet.call:
            procedure.check_calling(bet.spot)
        procedure.check_booking(self.house, bet.spot, self.hand)
        if to is For.PIGGYBACK and not self.amount_on(bet.name, seat=bet.seat):
            raise RefusedError(f"There is no {bet.spot.label} bet for a piggyback to ride on.")

    def check_carried(self, bet: Bet, to: For | None) -> None:
        """Refuse odds that have no flat bet large enough to carry them."""
        if bet.kind in ODDS_BETS and (number := self.hand.number_of(bet.spot)):
            flats = procedure.flats_under(bet.spot)
            flat = sum(each.amount for each in self._owned(bet.seat, to) if each.name in flats)
            if not flat:
                raise RefusedError(f"There is no flat bet to carry {bet.spot.label}.")
            if bet.amount > (most := maximum_odds(self.house, bet.spot, flat, number)):
                raise RefusedError(f"{bet} is over the {dollars(most)} that its flat bet allows.")

    def _owned(self, seat: int, to: For | None) -> tuple[Bet, ...]:
        return self.gifts_of(seat, to) if to else self.bets_of(seat)

    def _called(self, name: str, seat: int) -> list[Bet]:
        """Find the bets that a player means by a name."""
        spot, mine = SPOTS[name], self.bets_of(seat)
        names = [f"place {n}" for n in spot.numbers] if spot.kind is Kind.SPREAD else [name]
        bets = [bet for bet in mine if bet.name in names]
        if not bets and spot.kind in (Kind.COME, Kind.DONT_COME) and not spot.number:
            bets = [bet for bet in mine if bet.kind is spot.kind]
        if not bets:
            raise RefusedError(f"There is no {spot.label} bet up.")
        return bets

    def _exchange(self, after: "Table", seat: int) -> TableChange:
        stakes = vig = 0
        for to in (None, *For) if self.gifts or after.gifts else (None,):
            old, new = self._owned(seat, to), after._owned(seat, to)
            vig += vig_up_front(self.house, new) - vig_up_front(self.house, old)
            stakes += sum(bet.amount for bet in new) - sum(bet.amount for bet in old)
        return TableChange(after, stakes + vig, vig)


def _rides_on(gift: Gift, bets: Iterable[Bet]) -> bool:
    return gift.to is For.PIGGYBACK and any(bet.tag == gift.bet.tag for bet in bets)


def _stacked_gifts(gifts: Iterable[Gift]) -> tuple[Gift, ...]:
    if not (every := tuple(gifts)):
        return ()
    return tuple(
        Gift(bet, to)
        for to in dict.fromkeys(gift.to for gift in every)
        for bet in _stacked(gift.bet for gift in every if gift.to is to)
    )


def _stacked(bets: Iterable[Bet]) -> tuple[Bet, ...]:
    """Merge bets into one stack for each player and spot."""
    stacks: dict[tuple[int, str], Bet] = {}
    for bet in bets:
        if under := stacks.get((bet.seat, bet.name)):
            bet = replace(bet if bet.call else under, amount=under.amount + bet.amount)
        stacks[bet.seat, bet.name] = bet
    return tuple(stacks.values())
