"""Warnings of bets that give the house no edge, which is nearly always a slip in its file."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from pydantic import ValidationError

from trainer.craps.edges import edge, edges, percent
from trainer.craps.house.file import changed
from trainer.craps.house.finding import DEFAULT_HOUSE, shipped_house
from trainer.craps.house.keys import settings_of
from trainer.craps.house.offers import is_free, price_settings
from trainer.craps.house.rules import House
from trainer.craps.house.values import NOT_OFFERED
from trainer.craps.price import read_price, write_figure
from trainer.craps.spots import ODDS_BETS, SPOTS, Kind, Spot


@dataclass(frozen=True)
class EdgeWarning:
    bets: tuple[str, ...]  # those that one setting prices, such as place 6 and place 8
    edge: Fraction
    advice: str

    def __str__(self) -> str:
        labels = [SPOTS[name].label for name in self.bets]
        bets = (
            " and ".join(labels) if len(labels) < 3 else f"{labels[0]} and {len(labels) - 1} more"
        )
        who = f"The player has a {percent(-self.edge)}" if self.edge else "The house has no"
        return f"{who} edge on {bets}. {self.advice}"


def edge_warnings(house: House) -> list[EdgeWarning]:
    """Warn once of each mispricing. Split bets and spreads go with their mispriced part."""
    groups: dict[tuple[str, ...], list[Spot]] = {}
    for name, share in edges(house).items():
        is_meant_fair = SPOTS[name].kind in ODDS_BETS or is_free(house, SPOTS[name])
        if share <= 0 and not is_meant_fair:
            groups.setdefault(price_settings(SPOTS[name]), []).append(SPOTS[name])
    for keys, spots in list(groups.items()):
        if spots[0].kind in (Kind.SPLIT, Kind.SPREAD) and len(keys) > 1:
            groups[next((key,) for key in keys if (key,) in groups)] += groups.pop(keys)
    return [
        EdgeWarning(
            tuple(s.name for s in spots), edges(house)[spots[0].name], _advice(house, spots[0])
        )
        for spots in groups.values()
    ]


def _advice(house: House, spot: Spot) -> str:
    if spot.kind in (Kind.BUY, Kind.LAY):
        return f"It pays true odds, and vig.rate is {write_figure(house.vig.rate)}%."
    written, usual = settings_of(house), settings_of(shipped_house(DEFAULT_HOUSE))
    keys = [key for key in price_settings(spot) if written[key] != NOT_OFFERED]
    keys.sort(key=lambda key: written[key] == usual.get(key))
    for key in keys:
        for meant, slip in _likely_slips(str(written[key]), _offered(usual.get(key))):
            with suppress(ValidationError):  # no house could have that price
                if edge(changed(house, key, meant), spot) > 0:
                    return f"{key} is “{written[key]}”: was “{meant}” meant? {slip}"
    return f"Check {' and '.join(keys)}."


def _offered(price: object) -> str:
    return "" if price in (None, NOT_OFFERED) else str(price)


def _likely_slips(printed: str, usual: str) -> Iterator[tuple[str, str]]:
    ratio = read_price(printed).ratio
    pays, joint, stake = printed.split()
    if joint == "to" and stake == "1" and ratio > 2:
        yield f"{pays} for 1", "A “for” price counts the bet itself, and is easily copied as “to”."
    if joint == "to" and usual and read_price(usual).ratio < 1 < ratio:
        yield f"{stake} to {pays}", "This bet is laid, so it wins less than its stake."
    if usual:
        yield usual, "That is the usual price."
