"""Joining a new house: the limits that differ from those of the house that a dealer knows."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from drills.coaching.slips import slip, wrong_only
from drills.families.odds_limits import most_odds
from trainer.craps.dice import BOX_NUMBERS
from trainer.craps.house.limits import maximum_bet, maximum_odds, minimum_bet
from trainer.craps.house.offers import offers
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.spots import SPOTS, Spot
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

Ask = Callable[[Deal], Question]

_LIMITS: dict[str, Callable[[House, Spot], Cents | None]] = {
    "least": minimum_bet,
    "most": maximum_bet,
}
# One for each limit that a house can set.
_SPOTS = (
    *("pass", "pass odds", "field", "buy 4", "buy 5", "buy 6", "lay 4"),
    *("hard 6", "yo", "twelve", "horn", "fire", "small"),
)
_FLATS = (5 * DOLLAR, 600 * DOLLAR)  # the small one shows up odds that are evened up


def changed_limits(house: House, known: House) -> list[list[Ask]]:
    """Ways to ask about them: odds limits, and then bets' own. A group is never empty."""
    groups = (list(_odds_limits(house, known)), list(_bet_limits(house, known)))
    return [group for group in groups if group]


def _odds_limits(house: House, known: House) -> Iterator[Ask]:
    for line in ("pass", "dont pass"):
        odds = SPOTS[f"{line} odds"]
        for point in BOX_NUMBERS if offers(house, odds) and offers(known, odds) else ():
            most = ({maximum_odds(h, odds, flat, point) for h in (house, known)} for flat in _FLATS)
            if any(len(each) > 1 for each in most):
                yield partial(_most_odds, known, line, point)


def _bet_limits(house: House, known: House) -> Iterator[Ask]:
    for spot in (SPOTS[name] for name in _SPOTS):
        for end, limit in _LIMITS.items() if offers(house, spot) and offers(known, spot) else ():
            new, old = limit(house, spot), limit(known, spot)
            if new and old and new != old:
                yield partial(_bet_limit, known, spot, end, new, old)


def _most_odds(known: House, line: str, point: int, deal: Deal) -> Question:
    question = most_odds(line, replace(deal, focus=replace(deal.focus, numbers=(point,))))
    old = maximum_odds(known, SPOTS[f"{line} odds"], question.scene.bets[0].amount, point)
    if old == question.answer:
        raise RefusedError("These two houses allow the same odds on the amounts chosen.")
    return _against(known, question, old)


def _bet_limit(known: House, spot: Spot, end: str, new: Cents, old: Cents, deal: Deal) -> Question:
    question = Question(
        situation=f"A player asks about the {spot.label}",
        said=(f"What's the {end} I can bet?",),
        prompt="Give this house's limit.",
        answer=new,
        working=(f"In house {deal.house.name}, the {end} is {dollars(new)}",),
        asks="limit",
        givens=(spot.name, end),
    )
    return _against(known, question, old)


def _against(known: House, question: Question, old: Cents) -> Question:
    habit = slip("another-houses-limit", old, f"is the limit in house {known.name}.")
    others = (each for each in question.slips if each.gives != old)
    return replace(
        question,
        working=(*question.working, f"In house {known.name}, it is {dollars(old)}"),
        slips=wrong_only((habit, *others), question.answer),
    )
