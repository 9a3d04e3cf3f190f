"""Some of one player's bets on one roll: what a payout question, its key and its slips share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.money import Cents, dollars
from trainer.craps.payout import Payout
from trainer.craps.settle import Settlement, settle
from trainer.craps.spots import FLAT_BETS, ODDS_BETS, SPOTS, WIN_ON_SEVEN, Kind, Spot
from trainer.quiz.choices import LOSES, NO_ACTION, Answer

ONE_ROLL_BETS = frozenset({Kind.PROPOSITION, Kind.SPLIT})


@dataclass(frozen=True)
class Situation:
    house: House
    bets: tuple[Bet, ...]
    roll: Roll
    hand: Hand

    @cached_property
    def settlements(self) -> tuple[Settlement, ...]:
        return tuple(settle(self.house, bet, self.roll, self.hand) for bet in self.bets)

    @cached_property
    def net(self) -> Cents:
        return sum(each.net for each in self.settlements)

    @cached_property
    def wins(self) -> list[tuple[Settlement, Payout]]:
        won = (each for each in self.settlements if each.outcome is Outcome.WIN)
        return [(each, each.payout) for each in won if each.payout]

    @property
    def answer(self) -> Answer:
        if self.net < 0:
            return LOSES
        return self.net or NO_ACTION

    @property
    def wins_nothing(self) -> bool:
        """Tell whether rounding, vig or losers eat the win, so that no answer is plainly right."""
        return bool(self.wins) and self.net <= 0

    @property
    def staked(self) -> Cents:
        return sum(bet.amount for bet in self.bets)

    @property
    def is_one_roll(self) -> bool:
        return all(bet.kind in ONE_ROLL_BETS for bet in self.bets)


def flat_and_odds(bets: Sequence[Bet]) -> tuple[Bet, Bet] | None:
    """Return the flat bet and its odds, if the bets are just those two."""
    flats = [bet for bet in bets if bet.kind in FLAT_BETS]
    odds = [bet for bet in bets if bet.kind in ODDS_BETS]
    return (flats[0], odds[0]) if len(flats) == len(odds) == 1 and len(bets) == 2 else None


def covered(spot: Spot) -> list[int]:
    """List the totals that a one-roll bet has money on."""
    parts = [SPOTS[name] for name in spot.parts] or [spot]
    return sorted({roll.total for part in parts for roll in part.rolls})


def in_words(bets: Sequence[Bet], hand: Hand) -> str:
    """Describe one player's bets.

    >>> in_words([Bet("come 6", 1000), Bet("come odds 6", 2500)], Hand())
    '$10 come on the 6 with $25 odds'
    """
    if pair := flat_and_odds(bets):
        flat, odds = pair
        laid = " laid" if odds.kind in WIN_ON_SEVEN else ""
        called = f", called {odds.call}" if odds.call else ""
        return f"{flat} with {dollars(odds.amount)} odds{laid}{called}"
    return ", ".join(f"{bet}{_marks(bet, hand)}" for bet in bets)


def listed(items: Iterable[object], joint: str = "and") -> str:
    """Join items as a list in a sentence.

    >>> listed([2, 3, 12], "or")
    '2, 3 or 12'
    """
    *most, last = map(str, items)
    return f"{', '.join(most)} {joint} {last}" if most else last


def _marks(bet: Bet, hand: Hand) -> str:
    if bet.kind is Kind.FIRE:
        return f"; points made: {listed(sorted(hand.points_made) or ['none'])}"
    if bet.kind is Kind.BONUS:
        marked = sorted(hand.rolled_since_seven.intersection(bet.spot.numbers))
        return f"; marked so far: {listed(marked or ['none'])}"
    return ""
