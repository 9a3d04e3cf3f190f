"""The limits that differ in a new house."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from drills.coaching.slips import slip
from drills.families.new_house.contrast import Ask, Topic, against, elsewhere, grouped
from drills.families.odds_limits import most_odds
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.limits import maximum_bet, maximum_odds, minimum_bet
from trainer.craps.house.offers import offered, offers
from trainer.craps.house.rules import House
from trainer.craps.house.values import sister_pair
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.spots import CENTER_BETS, SPOTS, Kind, Spot
from trainer.errors import RefusedError
from trainer.quiz.answers.amount import Amount
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

_LIMITS: dict[str, Callable[[House, Spot], Cents | None]] = {
    "least": minimum_bet,
    "most": maximum_bet,
}
# A spread has no limit of its own, and the others have the line's.
_NOT_CALLED_FOR = (Kind.SPREAD, Kind.COME, Kind.DONT_COME, Kind.COME_ODDS, Kind.DONT_COME_ODDS)
# The table's own limits are asked only of these. Of a place 6 at a $15 table, $18 is as right.
_EVEN_MONEY = (Kind.PASS, Kind.DONT_PASS, Kind.FIELD)
_FLATS = (5 * DOLLAR, 600 * DOLLAR)  # the small one shows up odds that are evened up


def changed_limits(diff: HouseDiff) -> list[Topic]:
    """Find the odds limits that differ, and then the bets' own."""
    return [grouped(find(diff.new, diff.old)) for find in (_odds_limits, _bet_limits)]


def _odds_limits(house: House, known: House) -> Iterator[tuple[object, Ask]]:
    points = [point for point in house.points if point in known.points]
    for line in ("pass", "dont pass"):
        odds = SPOTS[f"{line} odds"]
        for point in points if offers(house, odds) and offers(known, odds) else ():
            most = ({maximum_odds(h, odds, flat, point) for h in (house, known)} for flat in _FLATS)
            if any(len(each) > 1 for each in most):
                yield (line, sister_pair(point)), partial(_most_odds, known, line, point)


def _bet_limits(house: House, known: House) -> Iterator[tuple[object, Ask]]:
    for spot in (SPOTS[name] for name in offered(house)):
        if spot.kind in _NOT_CALLED_FOR or not offers(known, spot):
            continue
        for end, limit in _LIMITS.items():
            new, old = limit(house, spot), limit(known, spot)
            lines = limit(house, SPOTS["pass"]), limit(known, SPOTS["pass"])
            is_the_tables = (new, old) == lines and spot.kind not in CENTER_BETS
            if new and old and new != old and (spot.kind in _EVEN_MONEY or not is_the_tables):
                yield (end, new, old), partial(_bet_limit, known, spot, end, new, old)


def _most_odds(known: House, line: str, point: int, deal: Deal) -> Question:
    question = most_odds(line, replace(deal, focus=replace(deal.focus, numbers=(point,))))
    old = maximum_odds(known, SPOTS[f"{line} odds"], question.scene.bets[0].amount, point)
    if old == question.answer:
        raise RefusedError("These two houses allow the same odds on the amounts chosen.")
    return _against(elsewhere(known, deal), question, old)


def _bet_limit(known: House, spot: Spot, end: str, new: Cents, old: Cents, deal: Deal) -> Question:
    question = Question(
        situation=f"A player asks about the {spot.label}",
        said=(f"What's the {end} I can bet?",),
        prompt="Give this house's limit.",
        kind=Amount(),
        answer=new,
        working=(f"In house {deal.house.name}, the {end} is {dollars(new)}",),
        asks="limit",
        givens=(spot.name, end),
    )
    return _against(elsewhere(known, deal), question, old)


def _against(where: str, question: Question, old: Cents) -> Question:
    habit = slip("another-houses-limit", old, f"is the limit {where}.")
    return against(where, question, f"it is {dollars(old)}", habit)
