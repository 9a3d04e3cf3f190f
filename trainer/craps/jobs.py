"""What a roll leaves a dealer to do."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from trainer.craps.bet import SEATS_AN_END, Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.customs import Direction
from trainer.craps.house.rules import House
from trainer.craps.order import PAYS, Job, Stage, in_usual_order
from trainer.craps.procedure import flats_under
from trainer.craps.settle import Settlement
from trainer.craps.spots import CENTER_BETS, ODDS_BETS, WIN_ON_SEVEN, Kind

_PAID_AT = {
    Kind.PASS: Stage.LINE,
    Kind.DONT_PASS: Stage.LINE,
    Kind.FIELD: Stage.FIELD,
    Kind.BIG: Stage.BIG,
    Kind.COME: Stage.COME,
    Kind.PUT: Stage.COME,
    Kind.PLACE: Stage.PLACE,
    Kind.BUY: Stage.PLACE,
    Kind.DONT_COME: Stage.BEHIND,
    Kind.LAY: Stage.BEHIND,
    Kind.PLACE_TO_LOSE: Stage.BEHIND,
} | dict.fromkeys(CENTER_BETS, Stage.CENTER)

# The house setting that gives each stage its direction. The others have none.
_SETTINGS = {
    Stage.LINE: "order.line",
    Stage.FIELD: "order.line",
    Stage.COME: "order.come",
    Stage.GO_IN: "order.come",
    Stage.PLACE: "order.place",
    Stage.BEHIND: "order.behind",
    Stage.CENTER: "order.center",
}


def jobs_on_bets(
    house: House,
    hand: Hand,
    roll: Roll,
    settled: Sequence[Settlement],
    near_end: int = 0,
) -> tuple[Job, ...]:
    """List the jobs of taking, paying and moving these bets.

    The center is paid first at the dice's `near_end`.
    """
    winners = [each.bet for each in settled if each.outcome is Outcome.WIN]
    pays = _pays(house, winners, settled, near_end)
    return in_usual_order([*_take(hand, roll, settled), *pays, *_moves(house, settled)])


def puck_jobs(house: House, hand: Hand, roll: Roll) -> tuple[Job, ...]:
    point = hand.after(roll, house.points).point
    return () if point == hand.point else (Job(Stage.MARK if point else Stage.PUCK_OFF),)


def _pays(
    house: House, due: Iterable[Bet], settled: Sequence[Settlement], near_end: int
) -> Iterator[Job]:
    """Group winners into pays: a flat bet with its odds, a player's one-roll bets together."""
    pays: dict[tuple[int, str], list[Bet]] = {}
    for bet in due:
        if bet.kind not in ODDS_BETS:
            together = "one roll" if bet.kind in (Kind.PROPOSITION, Kind.SPLIT) else bet.name
            pays.setdefault((bet.seat, together), []).extend([bet, *_odds_on(bet, settled)])
    again = off_and_on(settled)
    for first, *rest in pays.values():
        stage = _PAID_AT[first.kind]
        owed = sum(each.net for each in settled if each.bet in (first, *rest))
        rest += [replace(first, name="come")] if first in again else []
        tags = tuple(bet.tag for bet in (first, *rest))
        yield Job(stage, tags, _turn(house, stage, first.seat, near_end), owed)


def off_and_on(settled: Sequence[Settlement]) -> tuple[Bet, ...]:
    """Find come winners whose player has as much again in the come, so only winnings move."""
    arriving = {each.left_up for each in settled if each.outcome is Outcome.MOVE}
    return tuple(e.bet for e in settled if e.bet.kind is Kind.COME and e.bet in arriving)


def taken_after(loser: Bet, hand: Hand, roll: Roll) -> frozenset[Stage]:
    """Find the pays that may be made before a loser is taken.

    On a winner the line is paid before the field is looked at. On a come-out 7 the come bets wait
    until the end, since their odds have to be handed back.
    """
    if loser.kind is Kind.FIELD and roll.total == hand.point:
        return frozenset({Stage.LINE})
    if loser.kind in (Kind.COME, Kind.COME_ODDS, Kind.PUT) and not hand.point:
        return PAYS
    return frozenset()


def _take(hand: Hand, roll: Roll, settled: Sequence[Settlement]) -> Iterator[Job]:
    if losers := [each.bet for each in settled if each.outcome is Outcome.LOSE]:
        with_odds = dict.fromkeys(b for bet in losers for b in (bet, *_odds_on(bet, settled)))
        after = PAYS.intersection(*(taken_after(bet, hand, roll) for bet in losers))
        owed = -sum(bet.amount for bet in losers)
        yield Job(Stage.TAKE, tuple(bet.tag for bet in with_odds), 0, owed, tuple(sorted(after)))


def _moves(house: House, settled: Sequence[Settlement]) -> Iterator[Job]:
    up, staying = {each.bet.tag for each in settled}, off_and_on(settled)
    for each in settled:
        if each.outcome is Outcome.MOVE and each.left_up and each.left_up not in staying:
            stage = Stage.GO_BEHIND if each.bet.kind in WIN_ON_SEVEN else Stage.GO_IN
            old = each.left_up.tag if each.left_up.tag in up else ""
            yield Job(stage, (each.bet.tag,), _turn(house, stage, each.bet.seat), in_the_way=old)


def _odds_on(flat: Bet, settled: Sequence[Settlement]) -> list[Bet]:
    own = (each.bet for each in settled if each.bet.seat == flat.seat)
    return [bet for bet in own if bet.kind in ODDS_BETS and flat.name in flats_under(bet.spot)]


def _turn(house: House, stage: Stage, seat: int, near_end: int = 0) -> int:
    if stage not in _SETTINGS:
        return 0
    end, place = divmod(seat, SEATS_AN_END)
    if house.setting(_SETTINGS[stage]) is Direction.BASE_TO_STICK:
        place = SEATS_AN_END - 1 - place
    return place + SEATS_AN_END * (end != near_end)
