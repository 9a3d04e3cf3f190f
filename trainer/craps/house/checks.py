"""Faults that lie between settings, each of which is fine by itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, combinations

from trainer.craps.house.limits import maximum_bet, minimum_bet
from trainer.craps.house.offers import offers, price_of, price_setting, split_family
from trainer.craps.house.rules import CHEQUE_OF, House
from trainer.craps.house.values import Pair, VigDue, sister_pair
from trainer.craps.money import dollars
from trainer.craps.spots import CENTER_BETS, SIDE_BETS, SPOTS, Kind


@dataclass(frozen=True)
class HouseFault:
    key: str
    says: str
    rests_on: tuple[str, ...] = ()  # the other keys that it was judged by

    def __str__(self) -> str:
        return f"{self.key}: {self.says}" if self.key else self.says


def conflicts(house: House) -> list[HouseFault]:
    checks = (_whole_cheques, _limits, _points, _pooling, _split_bets, _room_to_bet, _colors)
    return list(dict.fromkeys(chain.from_iterable(check(house) for check in checks)))


def pairs_in_play(house: House) -> tuple[Pair, ...]:
    return tuple(dict.fromkeys(map(sister_pair, house.points)))


def _whole_cheques(house: House) -> Iterator[HouseFault]:
    cheque = house.cheques.smallest
    amounts = {f"limits.{key}": value for key, value in house.limits if type(value) is int}
    amounts |= {"vig.lay_minimum_win": house.vig.lay_minimum_win or 0}
    amounts |= {f"vig.buy_minimum.{pair}": each for pair, each in house.vig.buy_minimum.items()}
    for key, amount in (amounts | {"vig.minimum": house.vig.minimum}).items():
        if amount % cheque:
            says = f"{dollars(amount)} cannot be made of {dollars(cheque)} cheques."
            yield HouseFault(key, says, ("cheques.smallest",))
        elif not amount and key.startswith("limits."):
            yield HouseFault(key, "A limit must be more than $0.")


def _limits(house: House) -> Iterator[HouseFault]:
    limits = house.limits
    table, center = "limits.maximum", "limits.proposition_maximum"
    ranges = [
        ("limits.minimum", limits.minimum, table, limits.maximum),
        (
            "limits.proposition_minimum",
            limits.proposition_minimum,
            center,
            limits.proposition_maximum,
        ),
    ]
    ranges += [
        (f"vig.buy_minimum.{pair}", house.vig.buy_minimum.get(pair, 0), table, limits.maximum)
        for pair in pairs_in_play(house)
        if house.vig.buy.get(pair) and limits.minimum <= limits.maximum
    ]
    for key, least, other, most in ranges:
        if least > most:
            yield HouseFault(key, f"{dollars(least)} is over {other}, {dollars(most)}.", (other,))


def _room_to_bet(house: House) -> Iterator[HouseFault]:
    """Find the optional limits that leave no amount that can be booked on some spot."""
    limits = house.limits
    for spot in SPOTS.values():
        if spot.kind in SIDE_BETS:
            key, usual = "limits.side_bet_maximum", limits.proposition_maximum
        elif spot.kind in CENTER_BETS:
            key, usual = "limits.maximum_payoff", limits.proposition_maximum
        else:
            key, usual = "vig.lay_minimum_win", limits.maximum
        if not house.setting(key) or not offers(house, spot):
            continue
        least, most = minimum_bet(house, spot), maximum_bet(house, spot)
        at_fault = least <= usual if spot.kind in CENTER_BETS else spot.kind is Kind.LAY
        if at_fault and most is not None and least > most:
            says = f"The least {spot.label} is {dollars(least)}, and the most {dollars(most)}."
            yield HouseFault(key, says)
            return


def _colors(house: House) -> Iterator[HouseFault]:
    rack, keys = house.rack, {cheque: f"colors.{key}" for key, cheque in CHEQUE_OF.items()}
    for higher, lower in combinations(rack, 2):
        if rack[higher] is rack[lower]:
            says = f"The {dollars(higher)} and {dollars(lower)} cheques are both {rack[lower]}."
            yield HouseFault(keys[higher], says, (keys[lower],))


def _points(house: House) -> Iterator[HouseFault]:
    if house.line.crapless and house.line.barred:
        says = "Crapless craps has no don't side, so this must be “none”."
        yield HouseFault("line.barred", says, ("line.crapless",))
    for pair in pairs_in_play(house):
        if pair not in house.limits.odds:
            says = f"The {pair.replace('/', ' and ')} are points here, and need an odds limit."
            yield HouseFault(f"limits.odds.{pair}", says, ("line.crapless",))


def _pooling(house: House) -> Iterator[HouseFault]:
    if house.vig.pool_4_and_10 and house.vig.buy.get("4/10") is not VigDue.UP_FRONT:
        says = "The 4 and 10 can be added together only where their buy vig is paid up front."
        yield HouseFault("vig.pool_4_and_10", says, ("vig.buy.4/10",))


def _split_bets(house: House) -> Iterator[HouseFault]:
    key, most = "propositions.split_bets", house.limits.proposition_maximum
    limits = ("limits.proposition_minimum", "limits.proposition_maximum")
    for spot in SPOTS.values():
        if spot.kind is not Kind.SPLIT or split_family(spot) not in house.propositions.split_bets:
            continue
        name, parts = split_family(spot), [SPOTS[part] for part in spot.parts]
        if not offers(house, spot):
            lacking = tuple(sorted({price_setting(p) for p in parts if not offers(house, p)}))
            says = f"“{name}” needs a price for {' and '.join(lacking)}, or else to be left out."
            yield HouseFault(key, says, lacking)
        if house.limits.proposition_minimum <= most < minimum_bet(house, spot):
            yield HouseFault(
                key, f"The least “{name}” is over the {dollars(most)} maximum.", limits
            )
        for part in parts:
            price, winning = price_of(house, part), parts.count(part)
            if price and price.ratio * winning < len(parts) - winning:
                says = f"At {price}, a winning {part.label} cannot keep “{name}” up."
                yield HouseFault(price_setting(part), says, (key,))
