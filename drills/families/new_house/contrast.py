"""What every question on a new house needs: an amount that shows the change, and the old answer."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from drills.making.amounts import amounts_for
from trainer.craps.hand import Hand
from trainer.craps.house.limits import maximum_bet, minimum_bet
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents
from trainer.craps.spots import Spot
from trainer.errors import RefusedError
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.question import Question
from trainer.quiz.slips import Slip

_T = TypeVar("_T")
Ask = Callable[[Deal], Question]
Topic = list[list[Ask]]  # for each change, the ways to ask it

# A proper amount shows up a different price; the others, a different rounding or vig.
PROBES = tuple(amount * DOLLAR for amount in (600, 7, 13, 30, 39, 47))


def grouped(ways: Iterable[tuple[Hashable, _T]]) -> list[list[_T]]:
    """Put together the ways that show the same change.

    >>> grouped([(1, "a"), (2, "b"), (1, "c")])
    [['a', 'c'], ['b']]
    """
    alike: dict[Hashable, list[_T]] = {}
    for change, way in ways:
        alike.setdefault(change, []).append(way)
    return list(alike.values())


def with_a_point(spot: Spot) -> Hand:
    """Start a hand whose point is not this bet's number."""
    point = 8 if spot.number == 6 else 6
    return Hand(point, rolled_since_seven=frozenset({point}))


def telling_amount(deal: Deal, spot: Spot, differs: Callable[[Cents], bool]) -> Cents:
    """Draw a legal amount that shows the change, from the deal's own tier if it has one."""
    for amounts in _amounts(deal, spot):
        for amount in deal.random.sample(amounts, len(amounts)):
            if differs(amount):
                return amount
    raise RefusedError("These two houses agree on the amounts chosen.")


def _amounts(deal: Deal, spot: Spot) -> Iterator[tuple[Cents, ...]]:
    house, focus = deal.house, deal.focus
    for tier in sorted(TIERS, key=lambda tier: abs(tier - deal.tier)):
        yield amounts_for(house, spot, None, tier, focus)
    least = max(minimum_bet(house, spot), focus.least or 0)
    most = min(filter(None, (maximum_bet(house, spot), focus.most)))
    odd = (least, *PROBES, *(least + probe for probe in PROBES))
    yield tuple(n for n in odd if least <= n <= most and not n % house.cheques.smallest)


def elsewhere(known: House, deal: Deal) -> str:
    """Say where the old answer holds. A house keeps its name through a change of rules."""
    return "under the old rules" if known.name == deal.house.name else f"in house {known.name}"


def remark(where: str, there: str) -> str:
    """Join where the old answer holds, and what it is, into a sentence.

    >>> remark("in house Rio", "it costs $21")
    'In house Rio, it costs $21'
    """
    return f"{where[0].upper()}{where[1:]}, {there}"


def against(where: str, question: Question, there: str, habit: Slip | None = None) -> Question:
    """End the working with what the known house does, and name its answer as a slip."""
    others = [each for each in question.slips if not habit or each.gives != habit.gives]
    return replace(
        question,
        working=(*question.working, remark(where, there)),
        slips=(habit, *others) if habit else question.slips,
    )
