"""The order in which a dealer works the layout."""

from collections.abc import Iterable

from trainer.craps.bet import Bet
from trainer.craps.spots import FLAT_BETS, LINE_BETS, ODDS_BETS, SIDE_BETS, Kind

_STICK_TO_BASE, _BASE_TO_STICK = 1, -1  # seats are numbered from the stick to the base dealer

_SECTIONS = (
    (LINE_BETS, _BASE_TO_STICK),
    ({Kind.FIELD}, _BASE_TO_STICK),
    ({Kind.BIG}, _BASE_TO_STICK),
    (FLAT_BETS | ODDS_BETS, _STICK_TO_BASE),
    ({Kind.PLACE, Kind.BUY, Kind.LAY, Kind.PLACE_TO_LOSE}, _STICK_TO_BASE),
    ({Kind.HARDWAY}, _STICK_TO_BASE),
    ({Kind.PROPOSITION, Kind.SPLIT}, _STICK_TO_BASE),
    (SIDE_BETS, _STICK_TO_BASE),
)


def in_dealing_order(bets: Iterable[Bet]) -> list[Bet]:
    return sorted(bets, key=_turn)


def by_player(bets: Iterable[Bet]) -> tuple[Bet, ...]:
    """As the pad lists them, so that a player's bets keep their order from roll to roll."""
    return tuple(sorted(in_dealing_order(bets), key=lambda bet: bet.seat))


def _turn(bet: Bet) -> tuple[int, int, int, bool]:
    section = next(at for at, (kinds, _) in enumerate(_SECTIONS) if bet.kind in kinds)
    return section, bet.seat * _SECTIONS[section][1], bet.spot.number or 0, bet.kind in ODDS_BETS
