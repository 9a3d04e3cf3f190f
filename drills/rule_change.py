"""A change of the rules: its notice, worked by the engine, and a check on just what changed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, cycle, islice, zip_longest
from random import Random
from typing import TypeVar

from drills.families.new_house import DRILLS, topics
from drills.families.new_house.contrast import Ask
from drills.families.new_house.pays import Case, ask_pay, changed_pays, net_in
from trainer.caching import worked_out_once
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.spots import LINE_BETS, Family, Kind
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.focus import Focus
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question

_FEWEST_QUESTIONS, _MOST_QUESTIONS, _MOST_EXAMPLES = 5, 10, 6
_TRIES = 12
_ROUND_BETS = tuple(Focus(least=n * DOLLAR, most=n * DOLLAR) for n in (25, 30))
_T = TypeVar("_T")


@dataclass(frozen=True)
class Example:
    bet: str  # with the roll
    now: Cents
    before: Cents | None  # none where there was no such bet

    @property
    def outcome(self) -> str:
        """Word what the bet does now, and what it did before.

        >>> Example("", 5000, 7500).outcome, Example("", 0, -2500).outcome
        ('now pays $50, not $75', 'now has no action; it used to lose')
        """
        now = f"now pays {dollars(self.now)}"
        if self.now <= 0:
            now = "now loses" if self.now else "now has no action"
        if self.before is None:
            return now
        if self.now > 0 and self.before > 0:
            return f"{now}, not {dollars(self.before)}"
        did = f"pay {dollars(self.before)}" if self.before > 0 else "lose"
        return f"{now}; it used to {did if self.before else 'have no action'}"


@worked_out_once(maxsize=64)
def examples(old: House, new: House) -> tuple[Example, ...]:
    changes = _in_turn(changed_pays(HouseDiff(old, new)))
    found = (_example(old, new, alike[0]) for alike in changes)
    return tuple(islice(filter(None, found), _MOST_EXAMPLES))


@worked_out_once(maxsize=64)
def has_a_check(old: House, new: House) -> bool:
    """Tell whether there is anything to ask. A cheque's color moves no figure or ruling."""
    return bool(deal_check(Plan(known_house=old), new, Random(0)))


def deal_check(plan: Plan, new: House, random: Random) -> list[Question]:
    """Deal questions on each change from the plan's known house. None comes twice."""
    if not (old := plan.known_house):
        raise ValueError("A check's plan must name the house that its trainee knows.")
    ways = _in_turn(topics(HouseDiff(old, new)))
    length = min(max(len(ways), _FEWEST_QUESTIONS), _MOST_QUESTIONS)
    deal, dealt = Deal(new, random, tier=2, known_house=old), dict[str, Question]()
    for way in islice(cycle(ways), length):
        drill = replace(DRILLS[0], make_up=partial(_any_of, way))
        with suppress(RefusedError):
            question = drill.ask_new(deal, dealt)
            dealt[question.identity] = question
    return random.sample(list(dealt.values()), len(dealt))


def _any_of(ways: Sequence[Ask], deal: Deal) -> Question:
    """Ask in one of these ways, trying again if a draw meets a limit or pays as before."""
    for _ in range(_TRIES):
        with suppress(RefusedError):
            return deal.random.choice(ways)(deal)
    raise RefusedError("These two houses agree on the amounts chosen.")


def _example(old: House, new: House, case: Case) -> Example | None:
    """Work an example of a change, on a round bet if one shows it in round figures."""
    for focus in (*_ROUND_BETS, Focus()):
        with suppress(RefusedError):
            question = _any_of([partial(ask_pay, old, case)], Deal(new, Random(0), focus=focus))
            scene = question.scene
            bet = next(bet for bet in scene.bets if bet.name == case.spot.name)
            now, before = (net_in(house, bet, case.roll, scene.hand) for house in (new, old))
            if focus == Focus() or not any((net or 0) % (5 * DOLLAR) for net in (now, before)):
                return Example(_bet_and_roll(question, case), now or 0, before)
    return None


def _bet_and_roll(question: Question, case: Case) -> str:
    kind, point = case.spot.kind, question.scene.hand.point
    needs_the_dice = kind is Kind.HARDWAY or case.spot.family is Family.HOP
    roll = f"{case.roll.total} ({case.roll})" if needs_the_dice else case.roll.total
    when = (
        " on the come-out"
        if not point
        else (f" with the point {point}" if kind in LINE_BETS else "")
    )
    alone = ", the odds alone" if question.asks == "odds only" else ""
    return f"{question.situation}{alone}, on a roll of {roll}{when}"


def _in_turn(lists: Iterable[Sequence[_T]]) -> list[_T]:
    """Take one from each list in turn.

    >>> _in_turn(["ab", "c", "de"])
    ['a', 'c', 'd', 'b', 'e']
    """
    return [each for each in chain.from_iterable(zip_longest(*lists)) if each is not None]
