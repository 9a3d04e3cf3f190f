"""Playing a shooter's hand on the engine's table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from drills.game.betting import Betting, Player, odds_on
from drills.making.pressing import press_to
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll, throw
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.money import Cents
from trainer.craps.spots import SIDE_BETS, Kind
from trainer.craps.table import Action, Table
from trainer.quiz.drill import Deal

_RARE = SIDE_BETS | {Kind.BIG, Kind.PUT, Kind.PLACE_TO_LOSE}


@dataclass(frozen=True)
class Throw:
    """One roll, with the betting before it and what is booked out of its pays."""

    said: Mapping[int, str]  # by seat
    betting: tuple[Action, ...]
    table: Table  # as the dice leave the shooter's hand
    roll: Roll
    rolled: Action
    presses: Mapping[Bet, Cents]  # place winners, and what each goes up to
    off_and_on: tuple[Bet, ...]  # come winners whose player has as much in the come
    rebooking: tuple[Action, ...]

    @property
    def after(self) -> Table:
        return (self.rolled, *self.rebooking)[-1].table


def throw_a_hand(house: House, random: Random) -> list[Roll]:
    """Fair dice, up to and including the seven-out."""
    hand, rolls = Hand(), [throw(random)]
    while not hand.is_seven_out(rolls[-1]):
        hand = hand.after(rolls[-1], house.points)
        rolls.append(throw(random))
    return rolls


def play_hand(
    house: House, players: Sequence[Player], rolls: Iterable[Roll], random: Random
) -> Iterator[Throw]:
    table, last = Table(house), None
    for roll in rolls:
        said, betting = {}, []
        for player in players:
            me = Betting(player, table, random, last)
            for way in player.habit.ways:
                way(me)
            table = me.table
            betting += me.actions
            if me.says:
                said[player.seat] = me.says
        rolled = table.roll(roll)
        presses, off_and_on = dict(_presses(players, rolled, random)), _off_and_on(table, rolled)
        again = [replace(bet, amount=target - bet.amount) for bet, target in presses.items()]
        tags = {replace(flat, name=odds_on(flat)).tag for flat in off_and_on}
        again += [bet for bet in table.bets if bet.tag in tags]
        rebooking = tuple(_booked(rolled.table, again))
        done = Throw(said, tuple(betting), table, roll, rolled, presses, off_and_on, rebooking)
        yield done
        table, last = done.after, table.hand


def mid_hand(house: House, players: Sequence[Player], random: Random) -> Table:
    """A table at some moment of a real hand, without the bets that the course leaves to the end."""
    rolls = throw_a_hand(house, random)
    *_, throw = play_hand(house, players, rolls[: random.randint(2, len(rolls))], random)
    return replace(throw.table, bets=tuple(b for b in throw.table.bets if b.kind not in _RARE))


def _presses(
    players: Sequence[Player], rolled: Action, random: Random
) -> Iterator[tuple[Bet, Cents]]:
    house, by_seat = rolled.table.house, {player.seat: player for player in players}
    if house.place.needs_point and not rolled.table.hand.point:
        return
    for won in rolled.settlements:
        bet, player = won.bet, by_seat[won.bet.seat]
        if bet.kind is Kind.PLACE and won.net > 0 and random.random() < player.habit.presses:
            target = press_to(Deal(house, random, player.tier), bet.spot, bet.amount, won.net)
            if target <= house.limits.maximum:
                yield bet, target


def _off_and_on(table: Table, rolled: Action) -> tuple[Bet, ...]:
    arriving = {each.left_up for each in rolled.settlements if each.outcome is Outcome.MOVE}
    return tuple(bet for bet in table.bets if bet.kind is Kind.COME and bet in arriving)


def _booked(table: Table, bets: Iterable[Bet]) -> Iterator[Action]:
    for bet in bets:
        action = table.book(bet)
        table = action.table
        yield action
