"""New bets: from what was asked for to the cheques on each spot."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace

from trainer.craps.bet import Bet
from trainer.craps.gifts import For
from trainer.craps.house.customs import HighLowYo, LayAmount, OddAmount
from trainer.craps.house.limits import minimum_bet
from trainer.craps.house.offers import price_of, vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import VigDue
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.payout import pay_out, unit_of
from trainer.craps.spots import SPOTS, Family, Kind
from trainer.craps.spreads import place_unit
from trainer.craps.talk.requests import Book, Whose
from trainer.craps.talk.rivals import NoBetError
from trainer.craps.talk.targets import SPREADS, call_on, spot_meant
from trainer.craps.talk.turn import NUMBER_BETS, PlayersTurn
from trainer.craps.vig import vig_up_front

Stakes = dict[str, Cents]

TWO_WAY_TIPS = {2 * DOLLAR: DOLLAR, 6 * DOLLAR: DOLLAR, 10 * DOLLAR: 5 * DOLLAR}
_GIFTS = {Whose.DEALERS: For.DEALERS, Whose.PIGGYBACK: For.PIGGYBACK, Whose.SHOOTER: For.SHOOTER}
_ROUND_WIN = 5 * DOLLAR


def book(turn: PlayersTurn, request: Book) -> None:
    for bet, to in bets_asked(turn, _in_whole_parts(turn, request)):
        up = Bet(bet.name, 0 if to else turn.table.amount_on(bet.name, seat=turn.seat))
        if up.amount == bet.amount and (bet.call or turn.is_sizing) and not request.adds:
            raise NoBetError(f"{up} is up already. Say “my” for that one, or “another” to add.")
        if up.amount and turn.may_be_whole:
            raise NoBetError(f"{up} is up already. Say “go to”, or “another” to add.")
        turn.do(turn.table.book(bet, to))


def bets_asked(turn: PlayersTurn, request: Book) -> list[tuple[Bet, For | None]]:
    """List the bets that a request comes to, each with whom it is for; None is the player."""
    stakes = _stakes(turn, request, request.amount)
    shares = [
        (turn.mine(name) if to is For.PIGGYBACK else name, share, to)
        for name, amount in stakes.items()
        for to, share in _shares(request.whose, name, amount)
    ]
    if request.and_dealers:
        tips = _stakes(turn, request, request.and_dealers)
        shares += [(name, amount, For.DEALERS) for name, amount in tips.items()]
    turn.named = tuple(stakes)
    bets = []
    for name, amount, to in shares:
        stake = _less_vig(turn, name, amount, request.vig_included)
        bets.append((Bet(name, stake, call_on(name, request.call), turn.seat), to))
    return bets


def spread_out(turn: PlayersTurn, spread: str, total: Cents, *, with_point: bool | None) -> Stakes:
    """Divide a total into equal units, leaving out the point unless it fits only with it."""
    numbers, point = SPREADS[spread], turn.table.hand.point
    asked = tuple(number for number in numbers if with_point or number != point)
    if stakes := _in_units(turn.house, asked, total):
        return stakes
    if with_point is None and (stakes := _in_units(turn.house, numbers, total)):
        turn.notes.append(f"{dollars(total)} {spread} fits only with the point, so it is included")
        return stakes
    unit = dollars(sum(map(place_unit, asked)))
    puck = f"with the point on {point}" if point else "with no point"
    puck = "including the point" if with_point else puck
    raise NoBetError(
        f"{dollars(total)} {spread} does not split: {puck}, it goes up in {unit} units."
    )


def _in_units(house: House, numbers: tuple[int, ...], total: Cents) -> Stakes | None:
    """Fit a total to whole units: all placed, or else with the 4 and 10 bought and their vig."""
    most, rest = divmod(total, sum(map(place_unit, numbers)))
    if most < 1:
        return None
    if not rest:
        return {f"place {number}": place_unit(number) * most for number in numbers}
    bought = [n for n in (4, 10) if vig_due(house, SPOTS[f"buy {n}"]) is VigDue.UP_FRONT]

    def bets_at(count: int) -> list[Bet]:
        return [
            Bet(f"{'buy' if n in bought else 'place'} {n}", place_unit(n) * count) for n in numbers
        ]

    bets = bets_at(most_units(house, total, most, bets_at))
    if _cost(house, bets) != total or any(b.amount < minimum_bet(house, b.spot) for b in bets):
        return None
    return {bet.name: bet.amount for bet in bets}


def _cost(house: House, bets: list[Bet]) -> Cents:
    return sum(bet.amount for bet in bets) + vig_up_front(house, bets)


def most_units(house: House, money: Cents, most: int, bets_at: Callable[[int], list[Bet]]) -> int:
    """Find the most units that some money pays for, with their vig."""
    return bisect_right(range(1, most + 1), money, key=lambda count: _cost(house, bets_at(count)))


def _stakes(turn: PlayersTurn, request: Book, amount: Cents) -> Stakes:
    if not request.on and not turn.named and request.whose is Whose.DEALERS:
        raise NoBetError("say which bet is for the dealers.")
    on = request.on or turn.meant((), NUMBER_BETS)
    if not request.on and len(on) > 1:
        raise NoBetError("say which bet that goes on.")
    names = [spot_meant(turn.table, turn.seat, name) for name in on]
    first, *others = names = [turn.mine(name) if request.adds else name for name in names]
    if first in SPREADS and not request.each:
        return spread_out(turn, first, amount, with_point=request.with_point)
    if first in SPREADS:
        left_out = None if request.with_point else turn.table.hand.point
        return {f"place {number}": amount for number in SPREADS[first] if number != left_out}
    if request.each:
        return dict.fromkeys(names, amount)
    if others:
        return _split(turn, names, amount, request.high)
    if first == "hi-lo-yo" and turn.reading("high_low_yo", HighLowYo) is HighLowYo.EACH:
        return dict.fromkeys(SPOTS[first].parts, amount)
    return {first: amount}


def _in_whole_parts(turn: PlayersTurn, request: Book) -> Book:
    """Fit a horn high, or a hop of the sevens, to whole dollars a part."""
    spot = SPOTS.get(request.on[0]) if len(request.on) == 1 else None
    if not spot or not spot.parts or request.whose is not Whose.PLAYER:
        return request
    amount, unit = request.amount, len(spot.parts) * DOLLAR
    if amount % unit and spot.family is Family.HORN_HIGH:
        why = f"a horn high goes up in {dollars(unit)} units."
        amount = _rounded_down(turn, "odd_horn_high", amount, unit, why)
    elif spot.name == "hop sevens":
        amount = sum(_split(turn, list(spot.parts), amount, high=None).values())
    return replace(request, amount=amount)


def _split(turn: PlayersTurn, names: list[str], total: Cents, high: str | None) -> Stakes:
    numbers = tuple(
        n for name in names if SPOTS[name].kind is Kind.PLACE and (n := SPOTS[name].number)
    )
    if len(numbers) == len(names) and len(set(map(place_unit, numbers))) > 1:
        count, spare = divmod(total, unit := sum(map(place_unit, numbers)))
        if spare:
            raise NoBetError(
                f"{dollars(total)} does not split: those go up in {dollars(unit)} units."
            )
        return {name: count * place_unit(n) for name, n in zip(names, numbers, strict=True)}
    unit = len(names) * (DOLLAR if high else turn.house.cheques.smallest)
    spare = total % unit
    if high and not spare:
        raise NoBetError(f"{dollars(total)} splits evenly, with nothing spare to go high.")
    if spare and not high:
        why = f"{dollars(total)} does not split {len(names)} ways."
        total, spare = _rounded_down(turn, "odd_split", total, unit, why), 0
    return {name: (total - spare) // len(names) + spare * (name == high) for name in names}


def _rounded_down(turn: PlayersTurn, setting: str, amount: Cents, unit: Cents, why: str) -> Cents:
    if amount < unit or turn.reading(setting, OddAmount) is OddAmount.NO_BET:
        raise NoBetError(why, tuple(turn.rivals))
    return amount - amount % unit


def _shares(whose: Whose, name: str, amount: Cents) -> Iterator[tuple[For | None, Cents]]:
    """Divide an amount among those it is for; None is the player."""
    match whose:
        case Whose.TWO_WAY:
            tip = DOLLAR if (name, amount) == ("horn", 5 * DOLLAR) else TWO_WAY_TIPS.get(amount)
            if not tip:
                ask = "ask how much is the dealers', as in “five and one”"
                raise NoBetError(f"{dollars(amount)} has no usual two-way split, so {ask}.")
            yield from ((None, amount - tip), (For.DEALERS, tip))
        case Whose.THREE_WAY:
            if amount % 3:
                raise NoBetError(f"{dollars(amount)} does not split three ways.")
            yield from ((to, amount // 3) for to in (None, For.SHOOTER, For.DEALERS))
        case _:
            yield _GIFTS.get(whose), amount


def _less_vig(turn: PlayersTurn, name: str, amount: Cents, included: bool | None) -> Cents:
    """Find the stake in an amount that may include the vig."""
    house, spot = turn.house, SPOTS[name]
    price = price_of(house, spot)
    if included is False or not price or vig_due(house, spot) is not VigDue.UP_FRONT:
        return amount
    if included is None and spot.kind is Kind.BUY:
        return amount
    unit = unit_of(price, house)
    stake = unit * most_units(house, amount, amount // unit, lambda n: [Bet(name, n * unit)])
    if included is None:
        exact = _cost(house, [Bet(name, stake)]) == amount
        # $100 no four happens to be $98 and its vig, but nobody lays to win $49.
        round_win = pay_out(house, Bet(name, stake), price).pay % _ROUND_WIN == 0
        is_plain = exact and (amount % unit or round_win)
        if not is_plain and turn.reading("lay_amount", LayAmount) is LayAmount.VIG_EXTRA:
            return amount
    vig = vig_up_front(house, [Bet(name, stake)])
    turn.notes.append(f"{dollars(amount)} covers {Bet(name, stake)} and its {dollars(vig)} vig")
    return stake
