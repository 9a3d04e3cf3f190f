"""Presses, parlays and regressions: the size that a bet goes to."""

from trainer.craps.bet import Bet
from trainer.craps.house.customs import FullPress, PowerPress, PropositionPress, Unit, WinningsUnit
from trainer.craps.house.limits import maximum_bet
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, dollars, next_multiple
from trainer.craps.spots import CENTER_BETS, ODDS_BETS, SPOTS, Kind, Spot
from trainer.craps.spreads import place_unit
from trainer.craps.talk.booking import most_units, spread_out
from trainer.craps.talk.requests import How, Press
from trainer.craps.talk.targets import SPREADS, is_odds, spot_meant
from trainer.craps.talk.turn import NUMBER_BETS, PlayersTurn
from trainer.errors import RefusedError

TO_A_FIGURE = (How.TO, How.UP_TO, How.DOWN_TO)
_NICKEL = 5 * DOLLAR
_WITHOUT_A_UNIT = ODDS_BETS | {Kind.LAY, Kind.PLACE_TO_LOSE}


def press(turn: PlayersTurn, request: Press) -> None:
    how, on = request.how, request.on
    if request.or_new:
        more = in_units(turn, request)
        for name, amount in more.items():
            turn.set_to(name, turn.amount_on(name) + amount)
        turn.named = tuple(more)
        return
    if how in (*TO_A_FIGURE, How.BY) and on and on[0] in SPREADS and not request.each:
        _press_spread(turn, request)
        return
    if how in (How.TO, How.UP_TO) and on and all(n in SPOTS or is_odds(n) for n in on):
        # A player may go to a figure on a number that has nothing on it yet.
        names = tuple(turn.mine(spot_meant(turn.table, turn.seat, name)) for name in on)
    else:
        names = turn.meant(on, NUMBER_BETS, CENTER_BETS if how is How.PARLAY else NUMBER_BETS)
    amounts = {name: _pressed(turn, SPOTS[name], request) for name in names}
    for name, amount in amounts.items():
        _check_direction(how, turn.amount_on(name), amount)
        turn.set_to(name, amount)
    turn.named = names


def in_units(turn: PlayersTurn, request: Press) -> dict[str, Cents]:
    """Work out what "two units across" puts on each spot, without the point unless covered."""
    point = f"place {turn.table.hand.point}"
    has_point = turn.mine(point) in turn.bets if request.with_point is None else request.with_point
    names = []
    for name in request.on:
        placed = (f"place {number}" for number in SPREADS.get(name, ()))
        names += [each for each in placed if has_point or each != point] or [name]
    spots = (SPOTS[turn.mine(spot_meant(turn.table, turn.seat, name))] for name in names)
    return {spot.name: request.figure * _unit(turn, spot) for spot in spots}


def least_unit(spot: Spot) -> Cents:
    """Return a spot's unit at a $5 table."""
    if spot.kind in CENTER_BETS:
        return DOLLAR * max(1, len(spot.parts))
    return place_unit(spot.number) if spot.kind is Kind.PLACE and spot.number else _NICKEL


def has_larger_unit(house: House) -> bool:
    """Tell whether a house has said that its unit is more than $5 or $6."""
    unit = house.talk.unit
    return unit is Unit.QUARTER or (unit is Unit.TABLE_MINIMUM and house.limits.minimum > _NICKEL)


def _pressed(turn: PlayersTurn, spot: Spot, request: Press) -> Cents:
    up = turn.amount_on(spot.name)
    match request.how:
        case How.PRESS if spot.kind in CENTER_BETS and up != least_unit(spot):
            doubles = turn.reading("proposition_press", PropositionPress) is PropositionPress.DOUBLE
            return up + (up if doubles else least_unit(spot))
        case How.PRESS | How.DOUBLE:
            return 2 * up
        case How.UNITS:
            return up + request.figure * _unit(turn, spot)
        case How.TO_UNITS:
            return request.figure * _unit(turn, spot)
        case How.BY:
            return up + request.figure
        case How.FULL if turn.reading("full_press", FullPress) is FullPress.DOUBLE:
            return 2 * up
        case How.WINNINGS | How.FULL | How.POWER | How.PARLAY:
            return _with_winnings(turn, spot, request.how)
    return request.figure


def _unit(turn: PlayersTurn, spot: Spot) -> Cents:
    if spot.kind in _WITHOUT_A_UNIT:
        raise RefusedError(f"Give an amount: {spot.label} has no agreed unit.")
    unit, minimum = least_unit(spot), turn.house.limits.minimum
    if spot.kind in CENTER_BETS or (minimum <= _NICKEL and not turn.house.talk.unit):
        return unit
    reading = turn.reading("unit", Unit)
    if reading is Unit.TABLE_MINIMUM:
        return unit * (next_multiple(_NICKEL, minimum) // _NICKEL)
    return unit * (5 if reading is Unit.QUARTER else 1)


def _with_winnings(turn: PlayersTurn, spot: Spot, how: How) -> Cents:
    if not (won := turn.won.get(spot.name)):
        raise RefusedError(f"There are no winnings on {spot.label}: it did not just win.")
    stake, pay, unit = won.bet.amount, won.net, least_unit(spot)
    is_in_units = how is not How.PARLAY and spot.kind not in CENTER_BETS | _WITHOUT_A_UNIT
    may_differ = has_larger_unit(turn.house) or turn.house.talk.winnings_unit is WinningsUnit.HOUSE
    if (
        is_in_units
        and may_differ
        and turn.reading("winnings_unit", WinningsUnit) is WinningsUnit.HOUSE
    ):
        unit = _unit(turn, spot)
    if how is How.PARLAY:
        amount = stake + pay
    elif how is How.POWER and turn.reading("power_press", PowerPress) is PowerPress.ROUNDED_UP:
        amount = stake + next_multiple(unit, pay)
    else:
        amount = stake + unit * most_units(
            turn.house, stake + pay, pay // unit, lambda n: [Bet(spot.name, stake + n * unit)]
        )
    if amount == stake:
        raise RefusedError(f"The {dollars(pay)} pay does not cover a unit of {dollars(unit)}.")
    if (most := maximum_bet(turn.house, spot)) and amount > most:
        turn.notes.append(f"{Bet(spot.name, amount)} is cut to the {dollars(most)} maximum")
        return most
    return amount


def _press_spread(turn: PlayersTurn, request: Press) -> None:
    spread, point = request.on[0], turn.table.hand.point
    with_point = request.with_point
    is_covered = point in SPREADS[spread] and turn.amount_on(turn.mine(f"place {point}"))
    fits_all = request.figure % sum(map(place_unit, SPREADS[spread])) == 0
    if with_point is None and is_covered and fits_all:
        with_point = True
    stakes = spread_out(turn, spread, abs(request.figure), with_point=with_point)
    now = {name: turn.mine(f"place {SPOTS[name].number}") for name in stakes}
    if request.how is How.BY:
        sign = 1 if request.figure > 0 else -1
        stakes = {name: turn.amount_on(now[name]) + sign * by for name, by in stakes.items()}
        _check_direction(How.BY, sum(map(turn.amount_on, now.values())), min(stakes.values()))
    _check_direction(request.how, sum(map(turn.amount_on, now.values())), sum(stakes.values()))
    names = []
    for name, amount in stakes.items():
        old = turn.bets.get(now[name])
        names.append(name if SPOTS[name].kind is Kind.BUY else now[name])
        if names[-1] != now[name]:
            turn.set_to(now[name], 0)
        turn.set_to(names[-1], amount, like=old)
    turn.named = tuple(names)


def _check_direction(how: How, up: Cents, amount: Cents) -> None:
    if amount < 0:
        raise RefusedError(f"Only {dollars(up)} is up.")
    if (how is How.UP_TO and amount < up) or (how is How.DOWN_TO and amount > up):
        way = "press" if how is How.UP_TO else "come down"
        raise RefusedError(f"{dollars(up)} is up, and cannot {way} to {dollars(amount)}.")
