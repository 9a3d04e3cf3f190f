"""The order in which a dealer works the layout."""

from collections.abc import Iterable

from trainer.craps.bet import Bet, Call
from trainer.craps.spots import FLAT_BETS, LINE_BETS, ODDS_BETS, SIDE_BETS, WIN_ON_SEVEN, Kind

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
_SECTION_OF = {
    kind: at for at, (kinds, _) in reversed(list(enumerate(_SECTIONS))) for kind in kinds
}


def in_dealing_order(bets: Iterable[Bet]) -> tuple[Bet, ...]:
    return tuple(sorted(bets, key=_turn))


def by_spot(bets: Iterable[Bet]) -> list[list[Bet]]:
    """The bets that share a fate, and so are swept together: one spot, under one call."""
    spots: dict[tuple[str, Call | None], list[Bet]] = {}
    for bet in sorted(bets, key=_place):
        spots.setdefault((bet.name, bet.call), []).append(bet)
    return list(spots.values())


def _turn(bet: Bet) -> tuple[int, int, int, bool]:
    section = _SECTION_OF[bet.kind]
    return section, bet.seat * _SECTIONS[section][1], bet.spot.number or 0, bet.kind in ODDS_BETS


def _place(bet: Bet) -> tuple[int, bool, int, bool, str, str]:
    side, is_odds = bet.kind in WIN_ON_SEVEN, bet.kind in ODDS_BETS
    return _SECTION_OF[bet.kind], side, bet.spot.number or 0, is_odds, bet.name, bet.call or ""
