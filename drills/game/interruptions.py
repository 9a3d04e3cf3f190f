"""What players and the stick ask of base while a roll is being paid.

Each interruption is played on the table that the roll leaves, and concerns only spots where the
roll has decided nothing. So it makes sense in any order of work, and points to no winner.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random

from drills.game.betting import Betting, Player, odds_on
from drills.game.skills import BOOK_IT, PRESS_TALK
from drills.situation import listed
from trainer.craps.bet import Bet, Call, Span
from trainer.craps.decide import Outcome, decide
from trainer.craps.dice import Roll
from trainer.craps.gifts import For
from trainer.craps.house.limits import minimum_bet
from trainer.craps.house.offers import is_working, offered
from trainer.craps.jobs import jobs_on_bets
from trainer.craps.money import DOLLAR, Cents, Rounding, dollars
from trainer.craps.order import Stage
from trainer.craps.spots import CENTER_BETS, SPOTS, Kind
from trainer.craps.table import Table, TableChange
from trainer.errors import RefusedError

NO_BET = "No bet"
_MOST_IN_A_ROLL = 2
_BUY_INS = (40, 60, 100, 100, 100, 140, 200, 200, 300, 500)  # in dollars
_GREEN = 25 * DOLLAR


@dataclass(frozen=True)
class Interruption:
    """One thing said to the dealer, the reply that it needs, and the cheques that then move."""

    seat: int
    words: str
    why: str  # what an instructor would say of a miss
    replies: tuple[str, ...] = ()  # the right one first; the stick needs none
    skill: str = BOOK_IT  # of the reply
    is_late: bool = False  # said with the dice in the air
    sets: Bet | None = None
    downs: tuple[Bet, ...] = ()
    lammers: tuple[Bet, ...] = ()  # as they are left, with their call or none
    handed: Cents = 0  # change, a buy-in or the stick's pay
    toke: Cents = 0  # passed in to the stick
    tossed: Cents = 0  # what the player throws onto the apron
    is_cash: bool = False
    table: Table = field(kw_only=True)  # before it
    actions: tuple[TableChange, ...] = ()

    @property
    def is_the_sticks(self) -> bool:
        return not self.replies


@dataclass
class _Asking(Betting):
    """A player while a roll is being paid. Their `table` is the one that it leaves."""

    before: Table = field(kw_only=True)  # the roll
    found: Table = field(kw_only=True)  # when they spoke up
    roll: Roll = field(kw_only=True)

    def is_clear(self, name: str) -> bool:
        """Tell whether the roll has no bearing on a spot, even for a bet that is off."""
        outcome = decide(self.house, SPOTS[name], self.roll, self.before.hand).outcome
        return outcome is Outcome.NO_ACTION

    @property
    def numbers(self) -> list[Bet]:
        """The player's place and buy bets, or none if the roll bears on any."""
        bets = self.mine(Kind.PLACE, Kind.BUY)
        return bets if all(self.is_clear(bet.name) for bet in bets) else []

    def asks(self, words: str, why: str, *replies: str) -> Interruption:
        """Put all that the player has just done to the dealer. The first reply is the right one."""
        seat, done = self.player.seat, tuple(self.actions)
        return Interruption(seat, words, why, replies, table=self.found, actions=done)

    def pays_for(self, bet: Bet, words: str, why: str, *replies: str) -> Interruption:
        """Ask for the bet just booked, tossing in its price or the next green cheque up."""
        cost = tossed = self.actions[-1].cost
        if self.by_chance(0.4):
            tossed = Rounding.UP.to_cheques(cost, _GREEN)
        out_of = f", out of {dollars(tossed)}" if tossed > cost else ""
        said = self.asks(f"{words}{out_of}.", why, *replies)
        return replace(said, sets=bet, handed=tossed - cost, tossed=tossed)


def interruptions(
    players: Sequence[Player], before: Table, roll: Roll, after: Table, random: Random
) -> Iterator[Interruption]:
    """Draw what these players say during one roll: one thing each at most, and two in all."""
    if before.hand.is_seven_out(roll):
        return
    quiet, count = random.sample(players, len(players)), 0
    for way, chance in _WAYS.items():
        if count == _MOST_IN_A_ROLL or random.random() >= chance:
            continue
        for player in quiet:
            me = _Asking(player, after, random, before.hand, before=before, found=after, roll=roll)
            with suppress(RefusedError):
                if said := way(me):
                    yield said
                    after, count = me.table, count + 1
                    quiet.remove(player)
                    break


def sticks_pays(before: Table, roll: Roll, rolled: TableChange) -> Iterator[Interruption]:
    """List the center's pays, which the stick names and base hands off: one for each player."""
    center = [each for each in rolled.settlements if each.bet.kind in CENTER_BETS]
    for seat in sorted({each.bet.seat for each in center}):
        own = [each for each in center if each.bet.seat == seat]
        jobs = jobs_on_bets(before.house, before.hand, roll, own)
        if owed := sum(max(job.owed, 0) for job in jobs if job.stage is Stage.CENTER):
            won = listed(each.bet.spot.label for each in own if each.outcome is Outcome.WIN)
            words = f"Player {seat + 1} gets {dollars(owed)} for the {won}."
            why = "Base hands off each pay that the stick names, to that player"
            yield Interruption(seat, words, why, handed=owed, table=rolled.table)


def _come_odds(me: _Asking) -> Interruption | None:
    """Toss in odds for a bet on a number, or on its way to one where the player had none."""
    for flat in me.mine(Kind.COME, Kind.DONT_COME):
        name, seat, number = odds_on(flat), flat.seat, flat.spot.number
        if not number or (me.before.amount_on(flat.name, seat=seat) and not me.is_clear(flat.name)):
            continue
        me.back_with_odds(flat)
        if me.actions:
            odds = Bet(name, me.table.amount_on(name, seat=seat), seat=seat)
            amount = dollars(odds.amount)
            taken, laid = f"{amount} on the {number}", f"{amount} behind the {number}"
            is_come = flat.kind is Kind.COME
            words = f"{amount} odds on my {number}" if is_come else f"Lay {amount} on my {number}"
            replies = (taken, laid, NO_BET) if is_come else (laid, taken, NO_BET)
            why = "Repeat the amount and the number at once, and set the odds in turn"
            return me.pays_for(odds, words, why, *replies)
    return None


def _about_numbers(me: _Asking, words: str, reply: str) -> Interruption:
    replies = dict.fromkeys((reply, "You're off", "You're working", "Coming down"))
    why = "Confirm the call at once, and see to the bets before the next roll"
    return replace(me.asks(words, why, *replies), skill=PRESS_TALK)


def _off(me: _Asking) -> Interruption | None:
    bets = me.numbers
    if not (bets and me.point) or any(bet.call for bet in bets):
        return None
    for bet in bets:
        me.call(bet, Call.OFF)
    words = me.random.choice(("Turn my numbers off.", "Off on my numbers."))
    return replace(_about_numbers(me, words, "You're off"), lammers=tuple(me.numbers))


def _back_on(me: _Asking) -> Interruption | None:
    called = [bet for bet in me.numbers if bet.call is Call.OFF]
    if not (called and me.point):
        return None
    for bet in called:
        me.lift_lammer(bet)
    said = _about_numbers(me, "Put my numbers back on.", "You're working")
    return replace(said, lammers=tuple(bet.called(None) for bet in called))


def _working(me: _Asking) -> Interruption | None:
    bets = me.numbers
    if not bets or any(bet.call or is_working(me.house, bet, me.table.hand) for bet in bets):
        return None
    for bet in bets:
        me.call(bet, Call.ON, Span.COME_OUT)
    said = _about_numbers(me, "My numbers work on the come-out.", "You're working")
    return replace(said, lammers=tuple(me.numbers))


def _down(me: _Asking) -> Interruption | None:
    if not (bets := me.numbers):
        return None
    some = me.random.sample(bets, min(len(bets), me.random.choice((1, 2))))
    for bet in some:
        me.take_down(bet)
    numbers = listed(sorted(bet.spot.number or 0 for bet in some))
    said = _about_numbers(me, f"Take down my {numbers}.", "Coming down")
    return replace(said, downs=tuple(some))


def _line_down(me: _Asking) -> Interruption | None:
    """Ask for a pass line bet back, which has to stay once it has a point."""
    if not (me.mine(Kind.PASS) and me.is_clear("pass") and me.before.hand.point):
        return None
    why = "A pass line bet stays until the point or a 7 decides it"
    replies = ("That one has to stay", "Coming down", "You're off")
    return replace(me.asks("Take down my line bet.", why, *replies), skill=PRESS_TALK)


def _buy_in(me: _Asking) -> Interruption | None:
    cash = me.random.choice(_BUY_INS) * DOLLAR
    words = me.random.choice(("Here's {} cash. Change, please.", "Cheques for {}, please."))
    why = "Say “change only” so that the cash is no bet, and hand off the cheques in turn"
    said = me.asks(words.format(dollars(cash)), why, "Change only", "Money plays")
    return replace(said, handed=cash, tossed=cash, is_cash=True)


def _for_the_dealers(me: _Asking) -> Interruption | None:
    """Toss in a hardway for the crew. Base repeats it, and the stick sets it."""
    name, seat = f"hard {me.random.choice((4, 6, 6, 8, 8, 10))}", me.player.seat
    if name not in offered(me.house) or not me.is_clear(name) or me.table.gifts:
        return None
    least = minimum_bet(me.house, SPOTS[name])
    bet = Bet(name, max(least, me.random.choice((1, 1, 2, 5)) * DOLLAR), seat=seat)
    me.book(bet, For.DEALERS)
    why = "Book a bet for the dealers aloud, thank the player, and pass it in as a toke"
    replies = (f"Dealers' {bet}, thank you", f"You have a {bet}", NO_BET)
    return replace(me.asks(f"{bet} for the crew.", why, *replies), toke=bet.amount)


def _late_bet(me: _Asking) -> Interruption | None:
    """Call a place bet with the dice in the air: a bet if it has money and an amount."""
    number, seat = me.random.choice((5, 6, 6, 8, 8, 9)), me.player.seat
    name, point = f"place {number}", me.before.hand.point
    is_up = any(bet.spot.number == number or bet.call for bet in me.mine(Kind.PLACE, Kind.BUY))
    if is_up or not (point and me.point and number != point and me.is_clear(name)):
        return None
    if me.by_chance(0.25):
        why = "With no amount and no money there is no bet. Say so before the dice stop"
        words = f"Give me the {number}! I'm good for it."
        return replace(me.asks(words, why, NO_BET, f"You have the {number}"), is_late=True)
    me.bet(name)
    if not me.actions:
        return None
    bet = Bet(name, me.table.amount_on(name, seat=seat), seat=seat)
    words = f"{dollars(bet.amount)} on the {number}"
    why = "Repeat a clear late bet before the dice stop, and set it up after the roll"
    said = me.pays_for(bet, f"Here, place me {words}", why, f"{words}, it's a bet", NO_BET)
    return replace(said, is_late=True)


# The chance in each roll that someone does it, if anyone can. The first have first call.
_WAYS: Mapping[Callable[[_Asking], Interruption | None], float] = {
    _come_odds: 0.75,
    _back_on: 0.5,
    _working: 0.3,
    _late_bet: 0.14,
    _off: 0.1,
    _down: 0.08,
    _buy_in: 0.1,
    _for_the_dealers: 0.08,
    _line_down: 0.02,
}
