"""Making up a hand step by step on a real table, so that every question is legal."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from drills.making.amounts import amount_for, is_better_bought, odds_behind
from drills.making.payout import payout_question
from drills.situation import ONE_ROLL_BETS, Situation, listed
from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import ROLLS, Roll, rolls_of
from trainer.craps.hand import Hand
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, plain_figure
from trainer.craps.procedure import flats_under
from trainer.craps.replay import play
from trainer.craps.settle import settle
from trainer.craps.spots import LINE_BETS, SIDE_BETS, SPOTS, Kind, Spot
from trainer.craps.table import Table, TableChange
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene

_NOT_A_WINNER = 0.17  # bets that are off bring this to about one question in five
# The stick sweeps losing one-roll bets away, so one seldom reaches the dealer who pays.
_LOSING_PROPOSITION = {1: 0, 2: 0, 3: 0.08}
_OFF_OR_COMING_OUT = 0.08
_PUCK_OFF = 0.3
_TRIES = 100


@dataclass(frozen=True)
class Play:
    """One player's hand so far. Each step is played as `replay` would read it."""

    deal: Deal
    last: TableChange
    steps: tuple[str, ...] = ()

    @classmethod
    def coming_out(cls, deal: Deal) -> "Play":
        return cls(deal, TableChange(Table(deal.house)))

    @classmethod
    def with_point(cls, deal: Deal, besides: int | None = None) -> "Play":
        points = [point for point in deal.house.points if point != besides]
        return cls.coming_out(deal).roll_a(deal.random.choice(points))

    @classmethod
    def at_any_moment(cls, deal: Deal) -> "Play":
        return cls.coming_out(deal) if deal.random.random() < _PUCK_OFF else cls.with_point(deal)

    @property
    def table(self) -> Table:
        return self.last.table

    @property
    def hand(self) -> Hand:
        return self.table.hand

    @property
    def scene(self) -> Scene:
        return Scene(self.table.bets, self.hand)

    def then(self, step: str) -> "Play":
        return Play(self.deal, play(self.table, step), (*self.steps, step))

    def bet(self, name: str, amount: Cents | None = None) -> "Play":
        """Book a bet. With no amount given, one is drawn for the deal's tier and focus."""
        amount = amount or amount_for(self.deal, SPOTS[name], self.hand.point)
        return self.then(f"bet {plain_figure(amount)} {name}")

    def with_odds(self, name: str) -> "Play":
        """Book the odds of this name, behind a flat bet that has its number."""
        odds = SPOTS[name]
        flat, number = self.table.amount_on(*flats_under(odds)), self.hand.number_of(odds)
        return self.bet(name, odds_behind(self.deal, odds, flat, number or 0))

    def roll_a(self, total: int) -> "Play":
        return self.then(f"roll {self.deal.random.choice(rolls_of(total))}")

    def make_the_point(self) -> "Play":
        return self.roll_a(self.hand.point) if self.hand.point else self

    def sometimes_off(self, name: str, chance: float = _OFF_OR_COMING_OUT) -> "Play":
        """Now and then, call the bet off or go on to a come-out, perhaps with it called on."""
        random = self.deal.random
        if random.random() >= chance:
            return self
        if random.random() < 1 / 4:
            return self.then(f"off {name}")
        coming_out = self.make_the_point()
        return coming_out.then(f"on {name}") if random.random() < 1 / 4 else coming_out

    def roll_for(self, name: str, totals: Sequence[int] = ()) -> Roll:
        """Pick a roll that mostly wins the bet, on one of `totals` if any are given.

        The other rolls favor those totals too, as with the easy way on a hardway.
        """
        random = self.deal.random
        # Other working bets are decided alike in any hand, so one cached sorting serves them.
        hand = self.hand if SPOTS[name].kind in LINE_BETS | SIDE_BETS else Hand()
        others = dict(rolls_by_outcome(self.deal.house, name, hand))
        winners = others.pop(Outcome.WIN, ())
        if 7 in totals and (self.deal.focus.numbers or self.deal.tier > 1):  # as a world does
            winners += others.pop(Outcome.PUSH, ())
        winners = tuple(roll for roll in winners if roll.total in totals) or winners
        one_roll = SPOTS[name].kind in ONE_ROLL_BETS
        chance = _LOSING_PROPOSITION[self.deal.tier] if one_roll else _NOT_A_WINNER
        if winners and random.random() >= chance:
            return any_total(self.deal, winners)
        rolls = random.choice(list(others.values()))
        near_misses = [roll for roll in rolls if roll.total in totals]
        return any_total(self.deal, random.choice([near_misses or rolls, rolls]))

    def situation(self, roll: Roll) -> Situation:
        return Situation(self.deal.house, self.table.bets, roll, self.hand)

    def ask_pay(self, roll: Roll, *names: str) -> Question:
        """Ask the pay on the bets named, or else on all that are up."""
        up = self.table.bets
        asked = tuple(bet for bet in up if bet.name in names or not names)
        if Situation(self.deal.house, asked, roll, self.hand).wins_nothing:
            raise RefusedError("A win on these amounts leaves nothing to pay.")
        return payout_question(
            self.deal.house,
            asked,
            roll,
            self.hand,
            on_table=up,
            steps=(*self.steps, f"roll {roll}"),
            known_house=self.deal.known_house,
        )


@lru_cache(maxsize=4096)
def rolls_by_outcome(house: House, name: str, hand: Hand) -> dict[Outcome, tuple[Roll, ...]]:
    """Group the 36 rolls by what each does to a working bet on this spot."""
    bet, groups = Bet(name, 60 * DOLLAR, Call.ON), dict[Outcome, tuple[Roll, ...]]()
    for roll in ROLLS:
        outcome = settle(house, bet, roll, hand).outcome
        groups[outcome] = (*groups.get(outcome, ()), roll)
    return groups


def any_total(deal: Deal, rolls: Sequence[Roll]) -> Roll:
    """Pick a roll with every total equally likely, so that rare pays get their practice."""
    total = deal.random.choice(sorted({roll.total for roll in rolls}))
    return deal.random.choice([roll for roll in rolls if roll.total == total])


def spots_of(*kinds: Kind) -> tuple[str, ...]:
    return tuple(name for name, spot in SPOTS.items() if spot.kind in kinds)


def pick_number(deal: Deal, numbers: Iterable[int]) -> int:
    wanted = deal.focus.numbers
    if fitting := [number for number in numbers if number in wanted or not wanted]:
        return deal.random.choice(fitting)
    raise RefusedError(
        f"In house {deal.house.name}, this drill has no bet on the {listed(wanted, 'or')}."
    )


def as_often_as_bought(deal: Deal, numbers: list[int]) -> list[int]:
    """Weight the numbers as players buy them: those better bought, and mostly the outside."""
    better = [number for number in numbers if is_better_bought(deal.house, number)]
    outside = [number for number in numbers if number not in SPOTS["inside"].numbers]
    return numbers if deal.focus.numbers else better + outside * 2 or numbers


def on_layout(house: House, names: Sequence[str]) -> list[Spot]:
    if spots := [SPOTS[name] for name in offered(house) if name in names]:
        return spots
    raise RefusedError(f"House {house.name} has no bets for this drill.")


def pick_spot(deal: Deal, names: Sequence[str]) -> Spot:
    """Pick a spot that the house offers, on a number in the focus."""
    spots = on_layout(deal.house, names)
    if numbers := sorted({spot.number for spot in spots if spot.number}):
        number = pick_number(
            deal, as_often_as_bought(deal, numbers) if spots[0].kind is Kind.BUY else numbers
        )
        spots = [spot for spot in spots if spot.number == number]
    return deal.random.choice(spots)


def drill(
    name: str,
    title: str,
    make_up: Callable[[Deal], Question],
    spots: Sequence[str],
    numbers: tuple[int, ...] = (),
) -> Drill:
    """Make a drill that is offered wherever one of its spots is.

    One draw may run into a limit that another would not, so a refusal stands only after many.
    """

    def persist(deal: Deal) -> Question:
        if not numbers:
            deal = replace(deal, focus=replace(deal.focus, numbers=()))
        for _ in range(_TRIES):
            with suppress(RefusedError):
                return make_up(deal)
        return make_up(deal)

    return Drill(
        name, title, persist, lambda house: not set(spots).isdisjoint(offered(house)), numbers
    )
