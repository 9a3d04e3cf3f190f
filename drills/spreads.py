"""Inside, outside and across: laying out the total, and paying it."""

from dataclasses import replace

from drills.amounts import range_in_words
from drills.calls import player
from drills.keys import Key, bare
from drills.mistakes import slip, wrong_only
from drills.play import Play, drill, on_layout, pick_number, spots_of
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.dice import BOX_NUMBERS
from trainer.craps.money import DOLLAR, dollars
from trainer.craps.spots import Kind
from trainer.craps.spreads import spread_units
from trainer.errors import RefusedError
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
_TOTAL_WANTED = 0.35


def _spread(deal: Deal) -> tuple[Play, Bet, int]:
    """A spread that is up, the bet as it was called, and one of the numbers that it is on."""
    spots = on_layout(deal.house, _SPREADS)
    number = pick_number(deal, sorted({number for spot in spots for number in spot.numbers}))
    spot = deal.random.choice([spot for spot in spots if number in spot.numbers])
    play = Play.with_point(deal, besides=number)
    unit = sum(spread_units(spot, play.hand.point).values())
    limits, focus = deal.house.limits, deal.focus
    fewest = max(1, -(-limits.minimum // _FIVE), -(-(focus.least or 0) // unit))
    most = min(limits.maximum // _SIX, (focus.most or limits.maximum * 6) // unit)
    allowed = range(fewest, most + 1)
    if not allowed:
        raise RefusedError(f"No spread in house {deal.house.name} is {range_in_words(focus)}.")
    scale = max(1, deal.house.cheques.smallest // DOLLAR)
    usual = [count * scale for count in _UNITS[deal.tier] if count * scale in allowed]
    bet = Bet(spot.name, unit * deal.random.choice(usual or allowed[: 10 * scale]))
    return play.bet(bet.name, bet.amount), bet, number


def _pay(deal: Deal) -> Question:
    play, spread, number = _spread(deal)
    pay = play.ask_pay(play.roll_for(f"place {number}"))
    covers_point = play.hand.point in spread.spot.numbers
    situation = f"{spread}, leaving out the point" if covers_point else str(spread)
    return replace(pay, situation=situation, working=(_layout(play), *pay.working))


def _split(deal: Deal) -> Question:
    play, spread, number = _spread(deal)
    point = play.hand.point
    units, with_point = spread_units(spread.spot, point), spread_units(spread.spot, None)
    unit = sum(units.values())
    count, share = spread.amount // unit, play.table.amount_on(f"place {number}")
    one_unit = f"One unit {spread.name} is {bare(unit)}"
    if units != with_point:
        one_unit = f"One unit {spread.name} is {bare(sum(with_point.values()))}, or {bare(unit)} without the point"
    question = Question(
        situation=f"The point is {point}",
        call=player(f"{spread}."),
        ask=f"How much goes on the {number}? The point is never covered.",
        scene=Scene(hand=play.hand),
        answer=share,
        working=(
            f"The {listed(units)} take {dollars(unit)} a unit, so {dollars(spread.amount)} is {count} × that",
            _layout(play),
        ),
        key=Key(
            f"{one_unit}, and goes into {bare(spread.amount)} {_times(count)}. {count} × {bare(units[number])}",
            count * units[number],
        ).checked(share),
        slips=wrong_only(
            (
                slip(
                    "Another number's unit",
                    count * _FIVE,
                    "is for the 4, 5, 9 and 10; the 6 and 8 go in sixes.",
                ),
                slip(
                    "Another number's unit",
                    count * _SIX,
                    "is for the 6 and 8; the rest go in fives.",
                ),
            ),
            share,
        ),
        asks="share",
        steps=play.steps,
    )
    if deal.random.random() >= _TOTAL_WANTED:
        return question
    sixes = (
        f", {dollars(count * _SIX)} on the {listed(n for n in units if n in (6, 8))}"
        if _SIX in units.values()
        else ""
    )
    says = f"covers the {point} too; the point is left out."
    return replace(
        question,
        call=player(f"{spread.name.capitalize()}: {dollars(count * _FIVE)} a number{sixes}."),
        ask="What does that cost in all? The point is never covered.",
        answer=play.last.cost,
        flow=Flow.FROM_PLAYER,
        working=(_layout(play), f"Together: {dollars(play.last.cost)}"),
        key=Key(f"{one_unit}. {count} × {bare(unit)}", count * unit).checked(play.last.cost),
        slips=wrong_only(
            [slip("Point not left out", count * sum(with_point.values()), says)], play.last.cost
        ),
        asks="cost",
    )


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _layout(play: Play) -> str:
    """Such as "$10 on the 5 and 9; $12 on the 8"."""
    numbers: dict[int, list[int | None]] = {}
    for bet in sorted(play.table.bets, key=lambda bet: bet.amount):
        numbers.setdefault(bet.amount, []).append(bet.spot.number)
    return "; ".join(f"{dollars(amount)} on the {listed(on)}" for amount, on in numbers.items())


DRILLS = (
    drill("split-spread", "Splitting a spread", _split, _SPREADS, BOX_NUMBERS),
    drill("spreads", "Inside, outside and across", _pay, _SPREADS, BOX_NUMBERS),
)
