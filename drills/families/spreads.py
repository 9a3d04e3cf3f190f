"""Inside, outside and across: laying out the total, and paying it."""

from dataclasses import replace
from fractions import Fraction
from math import ceil

from drills.coaching.shortcuts import DealersKey, bare
from drills.coaching.slips import slip, wrong_only
from drills.making.amounts import most_placed, range_in_words
from drills.making.play import Play, drill, on_layout, pick_number, spots_of
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.dice import BOX_NUMBERS
from trainer.craps.money import DOLLAR, dollars
from trainer.craps.spots import Kind
from trainer.craps.spreads import spread_units
from trainer.errors import RefusedError
from trainer.quiz.answers.amount import Amount
from trainer.quiz.drill import Deal
from trainer.quiz.question import Flow, Question
from trainer.quiz.scene import Scene

_SPREADS = spots_of(Kind.SPREAD)
_UNITS = {
    1: (1, 1, 2, 2, 5, 10),
    2: (2, 3, 3, 4, 4, 5, 6, 15, 20),
    3: (3, 6, 7, 7, 8, 9, 11, 12, 13),
}
_FIVE, _SIX = 5 * DOLLAR, 6 * DOLLAR
_OTHER_UNIT = "another-numbers-unit"
_TOTAL_WANTED = 0.35


def _spread(deal: Deal) -> tuple[Play, Bet, int]:
    """Put up a spread. Return the play, the bet as it was called, and one of its numbers."""
    spots = on_layout(deal.house, _SPREADS)
    number = pick_number(deal, sorted({number for spot in spots for number in spot.numbers}))
    spot = deal.random.choice([spot for spot in spots if number in spot.numbers])
    play = Play.with_point(deal, besides=number)
    unit = sum(spread_units(spot, play.hand.point).values())
    limits, focus = deal.house.limits, deal.focus
    fewest = max(1, ceil(Fraction(limits.minimum, _FIVE)), ceil(Fraction(focus.least or 0, unit)))
    most = min(limits.maximum // _SIX, (focus.most or limits.maximum * 6) // unit)
    allowed = range(fewest, most + 1)
    if not allowed:
        raise RefusedError(f"No spread in house {deal.house.name} is {range_in_words(focus)}.")
    placed = min(most_placed(deal.house, each, deal.tier) for each in spot.numbers)
    usual = [count for count in _UNITS[deal.tier] if count in allowed and count * _FIVE <= placed]
    bet = Bet(spot.name, unit * deal.random.choice(usual or allowed[:10]))
    return play.bet(bet.name, bet.amount), bet, number


def _pay(deal: Deal) -> Question:
    play, spread, number = _spread(deal)
    pay = play.ask_pay(play.roll_for(f"place {number}"))
    covers_point = play.hand.point in spread.spot.numbers
    situation = f"{spread}, leaving out the point" if covers_point else str(spread)
    return replace(pay, situation=situation, working=(_layout(play), *pay.working))


def _split(deal: Deal) -> Question:
    play, spread, number = _spread(deal)
    wants_total = deal.random.random() < _TOTAL_WANTED
    question = _total(play, spread) if wants_total else _share(play, spread, number)
    ask = question.prompt + (
        " Leave out the point." if play.hand.point in spread.spot.numbers else ""
    )
    return replace(question, prompt=ask, scene=Scene(hand=play.hand), steps=play.steps)


def _share(play: Play, spread: Bet, number: int) -> Question:
    units = spread_units(spread.spot, play.hand.point)
    unit, share = sum(units.values()), play.table.amount_on(f"place {number}")
    count = spread.amount // unit
    says = f"{_one_unit(play, spread)} {bare(spread.amount)} is {count} of them. {count} ×"
    slips = (
        slip(_OTHER_UNIT, count * _FIVE, "is for the 4, 5, 9 and 10; the 6 and 8 go in sixes."),
        slip(_OTHER_UNIT, count * _SIX, "is for the 6 and 8; the rest go in fives."),
    )
    return Question(
        situation=f"A new spread, with the point on {play.hand.point}",
        said=(f"{spread}.",),
        prompt=f"How much goes on the {number}?",
        kind=Amount(),
        answer=share,
        working=(f"One unit on the {listed(units)} comes to {dollars(unit)}", _layout(play)),
        key=DealersKey(f"{says} {bare(units[number])}", count * units[number]).checked(share),
        slips=wrong_only(slips, share),
        asks="share",
    )


def _total(play: Play, spread: Bet) -> Question:
    units, cost = spread_units(spread.spot, play.hand.point), play.last.cost
    unit, whole_unit = sum(units.values()), sum(spread_units(spread.spot, None).values())
    count = spread.amount // unit
    called = f"{spread.name.capitalize()}: {dollars(count * _FIVE)} a number"
    if sixes := [number for number, each in units.items() if each == _SIX]:
        called += f", {dollars(count * _SIX)} on the {listed(sixes)}"
    says = f"covers the {play.hand.point} too; the point is left out."
    return Question(
        situation=f"A new spread, with the point on {play.hand.point}",
        said=(f"{called}.",),
        prompt="What does that cost in all?",
        kind=Amount(),
        answer=cost,
        flow=Flow.FROM_PLAYER,
        working=(_layout(play), f"Together: {dollars(cost)}"),
        key=DealersKey(f"{_one_unit(play, spread)} {count} × {bare(unit)}", count * unit).checked(
            cost
        ),
        slips=wrong_only([slip("point-not-left-out", count * whole_unit, says)], cost),
        asks="cost",
    )


def _one_unit(play: Play, spread: Bet) -> str:
    whole, now = (sum(spread_units(spread.spot, at).values()) for at in (None, play.hand.point))
    without = f", or {bare(now)} without the point" if now != whole else ""
    return f"One unit {spread.name} is {bare(whole)}{without}."


def _layout(play: Play) -> str:
    """Word the place bets that are up, as in "$10 on the 5 and 9; $12 on the 8"."""
    numbers: dict[int, list[int | None]] = {}
    for bet in sorted(play.table.bets, key=lambda bet: bet.amount):
        numbers.setdefault(bet.amount, []).append(bet.spot.number)
    return "; ".join(f"{dollars(amount)} on the {listed(on)}" for amount, on in numbers.items())


DRILLS = (
    drill("split-spread", "Splitting a spread", _split, _SPREADS, BOX_NUMBERS),
    drill("spreads", "Inside, outside and across", _pay, _SPREADS, BOX_NUMBERS),
)
