"""One roll as box sees it: a perfect dealer's work beat by beat, with at most one fault planted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise
from random import Random
from typing import Any, TypeVar

from drills.coaching.slips import STAKE_COUNTED, VIG_TWICE
from drills.making.amounts import amounts_for
from drills.making.payout import payout_question
from drills.situation import Situation, in_words, listed
from trainer.craps.bet import Bet
from trainer.craps.cheques import cut
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll, rolls_of
from trainer.craps.house.offers import offered
from trainer.craps.jobs import jobs_on_bets, puck_jobs
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.order import MOVES, PAYS, PUCK, Job, Stage, in_usual_order
from trainer.craps.procedure import flats_under
from trainer.craps.settle import Settlement, settle
from trainer.craps.spots import ODDS_BETS, SPOTS, Kind
from trainer.craps.table import Table
from trainer.craps.talk.stick import full_call
from trainer.errors import RefusedError
from trainer.quiz.answers.watch import Beat
from trainer.quiz.focus import Focus
from trainer.quiz.scene import Station

T = TypeVar("T")

_LAWFUL_CHANGE = 0.3  # the chance of each sort, on any roll
# Of a question's words. At a table these can be good pays.
_MISREADINGS = (STAKE_COUNTED, VIG_TWICE, "down-for-up")
_LINE_ODDS = ("pass odds", "dont pass odds")
_SELF_SERVICE = ("pass", "dont pass", *_LINE_ODDS, "field", "come")


class Wrong(Enum):
    COLOR = auto()
    MISSED_CHEQUE = auto()
    PRICE = auto()
    NUMBER_PAID = auto()
    LOSER_LEFT_UP = auto()
    SPOT = auto()
    PAST_POST = auto()
    CAP = auto()
    PINCH = auto()


@dataclass(frozen=True)
class DealerMistake:
    beat: int  # the first at which it can be seen
    tags: tuple[str, ...]
    cost: Cents  # what the player gains by it
    says: str


class WatchedRoll:
    """Plays a roll out after the `beats` so far, or refuses where `wrong` cannot happen on it."""

    def __init__(
        self, table: Table, roll: Roll, random: Random, beats: Sequence[Beat], wrong: Wrong | None
    ) -> None:
        self.house, self.roll, self.random, self.wrong = table.house, roll, random, wrong
        self.table = table  # its bets are those that the dealer takes for good
        self.beats, self.point = list(beats), table.hand.point
        self.seats = sorted({bet.seat for bet in table.bets})
        self.fault: DealerMistake | None = None
        self._bet()
        self.thrown = self.table  # as the dice leave the shooter's hand
        call = full_call(self.house, self.table.bets, roll, table.hand)
        self._add(f"“{call}”", dice=(roll.first, roll.second))
        self._cheat()
        self._work()
        self._book()
        if wrong and not self.fault:
            raise RefusedError("This roll leaves no room for that fault.")

    def _bet(self) -> None:
        """Put the bets up, with the changes that are lawful while the dice are not yet thrown."""
        bets = self.table.bets
        late = self._sometimes([bet for bet in bets if bet.name in ("field", "come")])
        odds = self._sometimes([bet for bet in bets if bet.name in _LINE_ODDS])
        is_pulled = self.random.random() < 1 / 2
        up = tuple(bet for bet in bets if bet != late and (is_pulled or bet != odds))
        gone = tuple(dict.fromkeys(bet.tag for beat in self.beats for bet in beat.placed))
        puck = f"The point is {self.point}." if self.point else "Coming out."
        told = f"{puck} {self._by_player(up)}"
        self._add(f"{puck} The bets are down.", told, gone=gone, placed=up, opens=True)
        if odds and is_pulled:
            self.table = replace(self.table, bets=tuple(bet for bet in bets if bet != odds))
            self._reach(odds, f"takes the {odds} down", gone=(odds.tag,))
        elif odds:
            self._reach(odds, f"sets down {odds}", placed=(odds,))
        if late:
            said = f"{_who(late)}, with the dice out: “{late}!” The dealer: “That's a bet.”"
            self._add(said, placed=(late,), handled=(late.tag,))

    def _cheat(self) -> None:
        within_reach = [bet for bet in self.table.bets if bet.name in _SELF_SERVICE]
        if self.wrong is Wrong.PAST_POST:
            up = {bet.tag for bet in self.table.bets}
            new = (
                self._new("field", seat) for seat in self.seats if "field" in offered(self.house)
            )
            bet = self._one([bet for bet in new if bet.tag not in up and self._net(bet) > 0])
            self._change(bet, self._net(bet), f"sets down {bet}", f"Past-post: {bet} went down")
        elif self.wrong is Wrong.CAP:
            old = self._one([bet for bet in within_reach if self._net(bet) > 0])
            bet = replace(old, amount=old.amount + cut(old.amount, max(self.house.rack))[0])
            says = f"Capped: {_whose(bet)} grew from {dollars(old.amount)} to {dollars(bet.amount)}"
            self._change(bet, self._net(bet) - self._net(old), f"leaves {bet}", says)
        elif self.wrong is Wrong.PINCH:
            old = self._one([b for b in within_reach if self._net(b) < 0 and cut(b.amount)[1:]])
            bet = replace(old, amount=old.amount - cut(old.amount)[-1])
            says = (
                f"Pinched: {_whose(bet)} fell from {dollars(old.amount)} to {dollars(bet.amount)}"
            )
            self._change(bet, old.amount - bet.amount, f"leaves {bet}", says)

    def _change(self, bet: Bet, gain: Cents, does: str, says: str) -> None:
        others = (other for other in self.table.bets if other.tag != bet.tag)
        self.table = replace(self.table, bets=(*others, bet))
        self._reach(bet, does, placed=(bet,))
        self._plant([bet, *self._beside(bet)], gain, f"{says} after the dice landed")

    def _work(self) -> None:
        hand, settled = self.table.hand, self.table.roll(self.roll).settlements
        jobs = [*jobs_on_bets(self.house, hand, self.roll, settled)]
        jobs += puck_jobs(self.house, hand, self.roll)
        pays = [job for job in jobs if job.stage in PAYS]
        is_mispaid = self.wrong in (Wrong.COLOR, Wrong.MISSED_CHEQUE, Wrong.PRICE)
        mispaid = self._one(pays) if is_mispaid else None
        for job in in_usual_order(jobs):
            its = [each for tag in job.tags for each in settled if each.bet.tag == tag]
            if job.stage in PUCK:
                self.point = hand.after(self.roll, self.house.points).point
                self._add(f"The puck goes {f'on the {self.point}' if self.point else 'off'}.")
            elif job.stage is Stage.TAKE:
                self._take(its)
            elif job.stage in MOVES:
                self._move(its[0])
            else:
                self._pay_winner(job, its, is_wrong=job is mispaid)
        if self.wrong is Wrong.NUMBER_PAID:
            self._pay_another_number(settled)

    def _take(self, settled: Sequence[Settlement]) -> None:
        losers = [each.bet for each in settled if each.outcome is Outcome.LOSE]
        returned = [each.bet for each in settled if each.outcome is Outcome.RETURN]
        left = None
        if self.wrong is Wrong.LOSER_LEFT_UP:
            left = self._one([bet for bet in losers if not self._beside(bet)])
        if taken := [bet for bet in losers if bet != left]:
            back = " The odds that were off go back." if returned else ""
            told = f"The dealer takes {listed(map(_whose, taken))}.{back}"
            gone = tuple(bet.tag for bet in (*taken, *returned))
            self._add(f"The dealer takes the losers.{back}", told, gone=gone)
        if left:
            says = f"Loser left up: {_whose(left)}, {dollars(left.amount)}, lost on the {self.roll}"
            self._plant([left], left.amount, says)

    def _move(self, traveler: Settlement) -> None:
        bet, moved = traveler.bet, traveler.left_up
        assert moved
        where = "behind" if bet.kind is Kind.DONT_COME else "to"
        told = f"The dealer moves {_whose(bet)} {where} the {moved.spot.number}."
        seen = f"The dealer moves a {bet.spot.label} bet."
        odds = f"{bet.seat}:{bet.name} odds {moved.spot.number}"  # of an old bet that has been paid
        self._add(seen, told, gone=(bet.tag, odds), placed=(moved,), handled=(moved.tag,))

    def _pay_winner(self, job: Job, settled: Sequence[Settlement], *, is_wrong: bool) -> None:
        bets = tuple(each.bet for each in settled if each.outcome is not Outcome.MOVE)
        again = tuple(each.bet.tag for each in settled if each.outcome is Outcome.MOVE)
        if not is_wrong:
            self._pay(bets, job.owed, again)
            return
        due, smallest = job.owed, self.house.cheques.smallest
        mispays = self._mispays(bets, due)
        paid, why = self._one([(n, why) for n, why in mispays if 0 < n != due and not n % smallest])
        self._pay(bets, paid, again)
        figures = f"{in_words(bets, self.table.hand)} pays {dollars(due)}, and got {dollars(paid)}"
        self._plant(bets, paid - due, f"{why}: {figures}")

    def _mispays(self, bets: tuple[Bet, ...], due: Cents) -> Iterator[tuple[Cents, str]]:
        house, hand, rack = self.house, self.table.hand, sorted(self.house.rack)
        if self.wrong is Wrong.COLOR:
            cheques = cut(due, rack[-1])
            for lower, higher in pairwise(rack):
                for right, used in ((lower, higher), (higher, lower)):
                    if lower >= DOLLAR:
                        yield due + cheques.count(right) * (used - right), "Wrong color"
        elif self.wrong is Wrong.MISSED_CHEQUE:
            *rest, bet = bets
            bottom, *above = cut(bet.amount, rack[-1])
            if above:  # the bottom cheque is read as one of the color on it, or not seen at all
                read = sum(above) + (above[0] if above[0] != bottom else 0)
                misread = (*rest, replace(bet, amount=read))
                yield Situation(house, misread, self.roll, hand).net, "A cheque missed"
        else:
            for slip in payout_question(house, bets, self.roll, hand).slips:
                is_near = isinstance(slip.gives, int) and due <= 2 * slip.gives <= 4 * due
                if isinstance(slip.gives, int) and is_near and slip.id not in _MISREADINGS:
                    yield slip.gives, "Wrong pay"

    def _pay_another_number(self, settled: Sequence[Settlement]) -> None:
        """Pay a place bet on the sister of the number rolled, as if its own had come."""
        sister = 14 - self.roll.total
        idle = (each.bet for each in settled if self.table.hand.point and not each.bet.call)
        bet = self._one([bet for bet in idle if bet.name == f"place {sister}"])
        paid = settle(self.house, bet, rolls_of(sister)[0], self.table.hand).net
        self._pay((bet,), paid)
        says = f"Wrong number: the {self.roll.total} rolled, and {bet} got {dollars(paid)}"
        self._plant([bet], paid, says)

    def _pay(self, bets: Sequence[Bet], paid: Cents, again: tuple[str, ...] = ()) -> None:
        who, how = _who(bets[0]).lower(), ", off and on" if again else ""
        told = f"The dealer pays {who} {dollars(paid)} on {in_words(bets, self.table.hand)}{how}."
        tags = tuple(bet.tag for bet in bets)
        self._add(f"The dealer pays {who}{how}.", told, gone=again, handled=tags, paid=paid)

    def _book(self) -> None:
        """Set up a new place bet once the roll is paid."""
        up = {bet.tag for beat in self.beats for bet in beat.placed}
        names = [name for name in offered(self.house) if SPOTS[name].kind is Kind.PLACE]
        new = [self._new(name, seat) for name in names for seat in self.seats if self.point]
        free = [bet for bet in new if bet.tag not in up]
        is_wrong = self.wrong is Wrong.SPOT
        if not (asked := self._one(free) if is_wrong else self._sometimes(free)):
            return
        bet = asked
        if is_wrong:
            alike = (bet for bet in free if bet.amount == asked.amount)
            bet = self._one([b for b in alike if (b.seat == asked.seat) != (b.name == asked.name)])
        said = f"{_who(asked)}: “Place the {asked.spot.number} for {dollars(asked.amount)}.”"
        where = f"on the {bet.spot.number}, in {_who(bet).lower()}'s spot"
        self._add(said, f"{said} The dealer sets it {where}.", placed=(bet,), handled=(bet.tag,))
        if is_wrong:
            self._plant([bet], 0, f"Wrong spot: {_who(asked).lower()}'s {asked} was set {where}")

    def _beside(self, bet: Bet) -> list[Bet]:
        """Find a flat bet's odds, or the flat bet under odds."""
        own = self.table.bets_of(bet.seat)
        return [other for other in own if _backs(bet, other) or _backs(other, bet)]

    def _new(self, name: str, seat: int) -> Bet:
        spot = SPOTS[name]
        return Bet(name, min(amounts_for(self.house, spot, spot.number, 1, Focus())), seat=seat)

    def _reach(
        self, bet: Bet, does: str, gone: tuple[str, ...] = (), placed: tuple[Bet, ...] = ()
    ) -> None:
        """Show a player's hand on the layout, in the same words whether or not it is lawful."""
        seen, handled = f"{_who(bet)} reaches in", tuple(each.tag for each in placed)
        self._add(f"{seen}.", f"{seen}, and {does}.", gone=gone, placed=placed, handled=handled)

    def _add(self, seen: str, told: str = "", **changes: Any) -> None:
        self.beats.append(Beat(seen, told or seen, point=self.point, **changes))

    def _plant(self, bets: Sequence[Bet], cost: Cents, says: str) -> None:
        self.fault = DealerMistake(len(self.beats) - 1, tuple(bet.tag for bet in bets), cost, says)

    def _by_player(self, bets: Sequence[Bet]) -> str:
        held = ([bet for bet in bets if bet.seat == seat] for seat in self.seats)
        return " ".join(f"{_who(its[0])} has {listed(its)}." for its in held if its)

    def _net(self, bet: Bet) -> Cents:
        return settle(self.house, bet, self.roll, self.table.hand).net

    def _one(self, among: Sequence[T]) -> T:
        if not among:
            raise RefusedError("This roll leaves no room for that fault.")
        return self.random.choice(among)

    def _sometimes(self, among: Sequence[T]) -> T | None:
        return self._one(among) if among and self.random.random() < _LAWFUL_CHANGE else None


def _backs(odds: Bet, flat: Bet) -> bool:
    return odds.kind in ODDS_BETS and flat.name in flats_under(odds.spot)


def _who(bet: Bet) -> str:
    return Station.SECOND.player(bet.seat).capitalize()


def _whose(bet: Bet) -> str:
    return f"{_who(bet).lower()}'s {bet.spot.label}"
