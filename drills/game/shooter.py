"""Playing a shooter's hand on the engine's table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random

from drills.game.betting import Betting, Player, Spoken, odds_on
from drills.game.interruptions import Interruption, interruptions, sticks_pays
from drills.game.skills import PRESS_TALK
from drills.making.requests import about_a_winner, say
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll, throw
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.jobs import off_and_on
from trainer.craps.table import Table, TableChange
from trainer.craps.talk.patter import patter
from trainer.craps.talk.requests import Utterance
from trainer.craps.talk.turn import NUMBER_BETS
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal


@dataclass(frozen=True)
class Throw:
    """One roll, with the betting before it and what is booked out of its pays."""

    table: Table  # as the dice leave the shooter's hand
    roll: Roll
    rolled: TableChange
    near_end: int = 0  # where the dice land: 0 is second base's end, and 1 is third's
    said: Mapping[int, str] = field(default_factory=dict)  # by seat, and needing no answer
    calls: tuple[Spoken, ...] = ()
    betting: tuple[TableChange, ...] = ()
    presses: Mapping[Bet, Spoken] = field(default_factory=dict)  # by the winner spoken of
    rebooking: tuple[TableChange, ...] = ()
    interruptions: tuple[Interruption, ...] = ()

    @property
    def call(self) -> str:
        """The stick's whole call, which is worded the same each time that it is read."""
        table = self.table
        return patter(table.house, table.bets, self.roll, table.hand, Random(str(table.bets)))

    @property
    def off_and_on(self) -> tuple[Bet, ...]:
        return off_and_on(self.rolled.settlements)

    @property
    def after(self) -> Table:
        asked = (action for each in self.interruptions for action in each.actions)
        return (self.rolled, *self.rebooking, *asked)[-1].table


def throw_a_hand(house: House, random: Random) -> list[Roll]:
    """Throw fair dice, up to and including the seven-out."""
    hand, rolls = Hand(), [throw(random)]
    while not hand.is_seven_out(rolls[-1]):
        hand = hand.after(rolls[-1], house.points)
        rolls.append(throw(random))
    return rolls


def play_hand(
    house: House, players: Sequence[Player], rolls: Iterable[Roll], random: Random
) -> Iterator[Throw]:
    table, last = Table(house), None
    near_end = random.randrange(2)  # a shooter throws to the far wall, from one place
    for roll in rolls:
        said, calls, betting = {}, [], []
        for player in players:
            me = Betting(player, table, random, last)
            for way in player.habit.ways:
                way(me)
            table = me.table
            calls += me.calls
            betting += me.actions
            if me.says:
                said[player.seat] = me.says
        rolled = table.roll(roll)
        presses = dict(_presses(players, rolled, random))
        rebooking: list[TableChange] = [press.said.heard for press in presses.values()]
        rebooking += _odds_again(table, rolled, (rolled, *rebooking)[-1].table)
        before = (said, tuple(calls), tuple(betting))
        done = Throw(table, roll, rolled, near_end, *before, presses, tuple(rebooking))
        if any(player.interrupts for player in players):
            done = _interrupted(done, players, random)
        yield done
        table, last = done.after, table.hand


def mid_hand(house: House, players: Sequence[Player], random: Random) -> Table:
    """Play to some moment of a real hand, and return its table."""
    players = [replace(player, interrupts=False) for player in players]
    rolls = throw_a_hand(house, random)
    *_, throw = play_hand(house, players, rolls[: random.randint(2, len(rolls))], random)
    return throw.table


def _interrupted(throw: Throw, players: Sequence[Player], random: Random) -> Throw:
    """Add a roll's interruptions. A player who has other business with the dealer makes none."""
    pays = tuple(sticks_pays(throw.table, throw.roll, throw.rolled))
    busy = {each.seat for each in (*throw.calls, *throw.presses.values())}
    busy |= {each.seat for each in pays}
    free = [player for player in players if player.seat not in busy]
    said = interruptions(free, throw.table, throw.roll, throw.after, random)
    return replace(throw, interruptions=(*said, *pays))


def _presses(
    players: Sequence[Player], rolled: TableChange, random: Random
) -> Iterator[tuple[Bet, Spoken]]:
    table = rolled.table
    for player in players:
        own = (each for each in rolled.settlements if each.bet.seat == player.seat)
        won = [each for each in own if each.bet.kind in NUMBER_BETS and each.net > 0]
        if len(won) == 1 and PRESS_TALK in player.taught and random.random() < player.habit.presses:
            deal = Deal(table.house, random, player.tier)
            with suppress(RefusedError):
                said = say(deal, table, Utterance(about_a_winner(deal, table, won[0])), player.seat)
                if player.taught.covers(said.heard.table.bets_of(player.seat)):
                    yield won[0].bet, Spoken(player.seat, player.tier, table, said)
                    table = said.heard.table


def _odds_again(before: Table, rolled: TableChange, table: Table) -> Iterator[TableChange]:
    """Book again the odds of each bet that goes off and on."""
    tags = {replace(flat, name=odds_on(flat)).tag for flat in off_and_on(rolled.settlements)}
    for odds in (bet for bet in before.bets if bet.tag in tags):
        action = table.book(odds)
        table = action.table
        yield action
