"""A player's cheques on one spot: a bet alone, or a flat bet with its odds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from trainer.craps.gifts import For
from trainer.craps.hand import Hand
from trainer.craps.house.offers import price_of
from trainer.craps.house.rules import House
from trainer.craps.procedure import flats_under
from trainer.craps.spots import ODDS_BETS, WIN_ON_SEVEN
from trainer.felt.cheques import DEPTH, RADIUS
from trainer.felt.stacks import Figure, Piling, StackGroup, set_out
from trainer.felt.svg import moved
from trainer.felt.wagers import Wager

_STANDING = Piling(capped=True)
_OFFSET = 11  # of come odds, from the flat bet that they stand on
_TUCKED = 16  # how far a heel is pushed in front of its flat bet


@dataclass(frozen=True)
class Pile:
    """The drawing of a player's bets on one spot, with its origin at the bottom left."""

    parts: tuple[tuple[Wager, str], ...]  # each bet with its drawing, the flat first
    width: float
    height: float

    @property
    def bet(self) -> Wager:
        return self.parts[0][0]


def piled(house: House, hand: Hand, bets: Sequence[Wager]) -> Iterator[Pile]:
    """Group one player's bets in one lane into piles, each with what rides on it."""
    left = sorted(bets, key=lambda bet: (bet.kind in ODDS_BETS, bet.to or "", bet.name))
    while left:
        flat = left.pop(0)
        riders = [bet for bet in left if _backs(bet, flat)] or [b for b in left if _rides(b, flat)]
        odds = next(iter(riders), None)
        if not odds:
            yield _alone(flat)
            continue
        left.remove(odds)
        if odds.kind not in ODDS_BETS & WIN_ON_SEVEN:
            yield _offset(flat, odds)
        else:
            yield (_bridged if _can_bridge(house, hand, flat, odds) else _heeled)(flat, odds)


def _backs(odds: Wager, flat: Wager) -> bool:
    return odds.kind in ODDS_BETS and flat.name in flats_under(odds.spot) and odds.to is flat.to


def _rides(piggyback: Wager, bet: Wager) -> bool:
    return piggyback.to is For.PIGGYBACK and piggyback.name == bet.name and not bet.to


def _can_bridge(house: House, hand: Hand, flat: Wager, odds: Wager) -> bool:
    """Tell whether odds can be bridged: they win just what the flat does, in its one color."""
    price, colors = price_of(house, odds.spot, hand.point), set(flat.cheques)
    wins_alike = price is not None and odds.amount * price.ratio == flat.amount
    return wins_alike and len(colors) == 1 and odds.amount % min(colors) == 0


def _figure(bet: Wager) -> Figure:
    return set_out(StackGroup.of(bet), _STANDING)


@lru_cache(maxsize=4096)
def _alone(bet: Wager) -> Pile:
    figure = _figure(bet)
    return Pile(((bet, figure.markup),), figure.width, figure.height)


@lru_cache(maxsize=1024)
def _offset(flat: Wager, odds: Wager) -> Pile:
    under, over = _figure(flat), _figure(odds)
    rise = under.height - 2 * DEPTH
    parts = ((flat, under.markup), (odds, moved(over.markup, _OFFSET, -rise)))
    return Pile(parts, max(under.width, _OFFSET + over.width), rise + over.height)


@lru_cache(maxsize=1024)
def _heeled(flat: Wager, odds: Wager) -> Pile:
    upright, leaning = _figure(flat), _figure(odds)
    x = upright.width - _TUCKED
    parts = ((flat, moved(upright.markup, 0, -DEPTH)), (odds, moved(leaning.markup, x, 0)))
    return Pile(parts, x + leaning.width, max(upright.height + DEPTH, leaning.height))


@lru_cache(maxsize=1024)
def _bridged(flat: Wager, odds: Wager) -> Pile:
    """Draw bridged odds: a stack equal to the flat beside it, and the rest across both."""
    stack, pier = flat.cheques, _figure(flat)
    rest = (stack[0],) * (odds.amount // stack[0] - len(stack))
    span = set_out(StackGroup((rest,), StackGroup.of(odds).lammers), _STANDING)
    rise = pier.height - 2 * DEPTH
    laid = moved(pier.markup, pier.width, 0) + moved(span.markup, pier.width - RADIUS, -rise)
    return Pile(((flat, pier.markup), (odds, laid)), 2 * pier.width, rise + span.height)
