"""What a bet that is already up pays on a roll, however it got there."""

from dataclasses import dataclass, replace

from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.gifts import For, Gift, settle_gift
from trainer.craps.hand import Hand
from trainer.craps.house.limits import check_amount, check_offered, maximum_odds
from trainer.craps.house.offers import is_working
from trainer.craps.house.rules import House
from trainer.craps.money import dollars
from trainer.craps.procedure import check_calling
from trainer.craps.settle import Settlement, settle
from trainer.craps.spots import LINE_BETS, ODDS_BETS, SPOTS, Spot
from trainer.craps.table import Table
from trainer.craps.talk.booking import bets_asked
from trainer.craps.talk.changing import odds_for
from trainer.craps.talk.grammar.breath import read
from trainer.craps.talk.pressing import in_units
from trainer.craps.talk.requests import Book, Odds, Press, Request
from trainer.craps.talk.targets import SPREADS, odds_meant
from trainer.craps.talk.turn import Turn
from trainer.craps.vig import vig_up_front
from trainer.errors import RefusedError, UnreadableError


@dataclass(frozen=True)
class Worked:
    headline: str  # such as "$4 horn pays $27, and stays up"
    working: tuple[str, ...]
    bets: tuple[Bet, ...]  # as they lie on the layout


@dataclass(frozen=True)
class Asked:
    """The bets that some words come to."""

    bets: tuple[Bet, ...]
    gifts: tuple[Gift, ...] = ()
    spread: str = ""  # such as "$52 across", where the bets are one spread
    notes: tuple[str, ...] = ()  # each reading that was taken


def read_bets(house: House, words: str, point: int | None) -> Asked:
    if point is not None and point not in house.points:
        raise RefusedError(f"{point} cannot be the point in house {house.name}.")
    breath, turn = read(words, house), Turn(Table(house, Hand(point)), seat=0)
    is_all_stake = words.lower().split()[1:2] == ["lay"]  # "82 lay 4" is the layout's name
    requests: list[Book] = []
    for said in breath.requests:
        for request in _new_bets(turn, said):
            is_stake = is_all_stake and not (requests or request.vig_included)
            requests.append(replace(request, vig_included=False) if is_stake else request)
            for bet, to in bets_asked(turn, requests[-1]):
                _check(house, bet, point, is_toke=to is not None)
                turn.table = turn.table.holding(bet, to)
    first, *others = requests
    is_spread = first.on and first.on[0] in SPREADS and not (others or first.each)
    spread = f"{dollars(first.amount)} {first.on[0]}" if is_spread else ""
    if breath.out_of is not None:
        turn.notes.append(f"Coming out of {dollars(breath.out_of)} does not change the pay")
    return Asked(turn.table.bets, turn.table.gifts, spread, tuple(dict.fromkeys(turn.notes)))


def _new_bets(turn: Turn, request: Request) -> list[Book]:
    if isinstance(request, Book):
        return [request]
    if isinstance(request, Press) and request.or_new:
        return [Book(amount, (name,)) for name, amount in in_units(turn, request).items()]
    if isinstance(request, Odds):
        name = odds_meant(turn.table, turn.seat, request.on)
        _check_the_point_is_given(SPOTS[name], turn.table.hand.point)
        return [Book(odds_for(turn, name, request.times), (name,))]
    raise UnreadableError(
        "Give each bet as it stands, with its amount, such as “25 horn high yo”. "
        "Presses and other changes are not worked out here."
    )


def work_out(
    house: House, asked: Asked, roll: Roll, point: int | None, marked: frozenset[int] = frozenset()
) -> Worked:
    """`marked` is a side bet's progress."""
    hand = Hand(point, marked, marked)
    settlements = [settle(house, bet, roll, hand) for bet in asked.bets]
    if asked.spread and settlements:
        lines = _of_a_spread(house, asked, settlements, roll, hand)
    elif len(settlements) == 1:
        lines = _of_one_bet(house, settlements[0], roll, hand)
    else:
        lines = _of_several(settlements)
    for gift in asked.gifts:
        settled = settle_gift(house, gift, roll, hand)
        lines.append(_headline(str(gift), replace(settled.settlement, left_up=None)))
        if settled.handed_over and gift.to is not For.SHOOTER:
            lines.append(f"The crew drops {dollars(settled.handed_over)}")
    return Worked(lines[0], (*asked.notes, *lines[1:]), asked.bets)


def _of_one_bet(house: House, settlement: Settlement, roll: Roll, hand: Hand) -> list[str]:
    bet = settlement.bet
    lines = [_headline(str(bet), settlement), *_working(house, settlement, roll, hand)]
    if settlement.outcome is Outcome.WIN and settlement.left_up:
        lines.append(f"Taken down, with the bet: {dollars(settlement.net + bet.amount)}")
    return lines


def _of_a_spread(
    house: House, asked: Asked, settlements: list[Settlement], roll: Roll, hand: Hand
) -> list[str]:
    """One number speaks for a spread: the one that rolled, or else any."""
    rolled = [each for each in settlements if each.bet.spot.number == roll.total]
    settlement = (rolled or settlements)[0]
    if roll.total == 7 and len({each.outcome for each in settlements}) > 1:
        return _of_several(settlements)
    if settlement.outcome is Outcome.LOSE:
        lines = ["A 7 loses every number"]
    elif roll.total != 7 and not rolled:
        lines = [f"None of it is on the {roll.total}"]
    else:
        lines = _working(house, settlement, roll, hand)
    parts = f"It goes up as {', '.join(map(str, asked.bets))}"
    return [_headline(asked.spread, settlement), parts, *lines]


def _of_several(settlements: list[Settlement]) -> list[str]:
    if not settlements:
        return []
    net = sum(each.net for each in settlements)
    result = f"{'wins' if net > 0 else 'loses'} {dollars(abs(net))}" if net else "breaks even"
    is_idle = all(each.outcome is Outcome.NO_ACTION for each in settlements)
    headline = "None of it has action" if is_idle else f"In all, the player {result}"
    return [headline, *(_headline(str(s.bet), s) for s in settlements)]


def _check_the_point_is_given(spot: Spot, point: int | None) -> None:
    if point is None and spot.kind in LINE_BETS & ODDS_BETS:
        raise RefusedError(f"The pay on {spot.label} depends on the point: say what it is.")


def _check(house: House, bet: Bet, point: int | None, *, is_toke: bool) -> None:
    _check_the_point_is_given(bet.spot, point)
    check_offered(house, bet.spot)
    check_amount(house, bet, is_toke=is_toke)
    if bet.amount <= 0:
        raise RefusedError("A bet must be more than nothing.")
    if bet.call:
        check_calling(bet.spot)
    if bet.kind in ODDS_BETS and (number := Hand(point).number_of(bet.spot)):
        most = maximum_odds(house, bet.spot, house.limits.maximum, number)
        if bet.amount > most:
            raise RefusedError(
                f"{bet} is over the {dollars(most)} that the largest flat bet allows."
            )


def _headline(bet: str, settlement: Settlement) -> str:
    if settlement.outcome is Outcome.WIN:
        then = ", and stays up" if settlement.left_up else ""
        return f"{bet} pays {dollars(settlement.net)}{then}"
    verb = "has no action" if settlement.outcome is Outcome.NO_ACTION else settlement.outcome
    return f"{bet} {verb}"


def _working(house: House, settlement: Settlement, roll: Roll, hand: Hand) -> list[str]:
    """The engine's steps, and then what a dealer would ask next."""
    bet, lines = settlement.bet, [str(step) for step in settlement.steps]
    if settlement.outcome is Outcome.WIN and (vig := vig_up_front(house, [bet])):
        lines.append(f"The {dollars(vig)} vig was paid up front, and is due again to stay up")
    if not is_working(house, bet, hand):
        called_on = settle(house, replace(bet, call=Call.ON), roll, hand)
        if called_on.outcome is Outcome.WIN:
            lines.append(f"Working, it would pay {dollars(called_on.net)}")
    return lines
