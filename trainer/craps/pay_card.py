"""A house's pay card: each price, rule and edge that a dealer needs, read from the engine."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from math import lcm

from trainer.craps.bet import Bet, Call
from trainer.craps.decide import decide
from trainer.craps.dice import ROLLS
from trainer.craps.edges import edges, percent
from trainer.craps.hand import Hand
from trainer.craps.house.diff import HouseDiff, NewRule
from trainer.craps.house.keys import label_of, settings_of
from trainer.craps.house.limits import minimum_bet
from trainer.craps.house.offers import FIRE_RUNGS, fire_price, is_free, offers, price_of, vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import sister_pair
from trainer.craps.money import DOLLAR, dollars
from trainer.craps.payout import pay_out
from trainer.craps.price import EVEN_MONEY, Price, write_figure
from trainer.craps.spots import SPOTS, Kind, Spot

_SPLIT_BETS = "Split bets, left up"


@dataclass(frozen=True)
class PayLine:
    """One line of a pay card. Lines that pay alike are equal, as 8 for 1 and 7 to 1 are."""

    label: str
    pays: Price | str
    note: str = ""
    edge: Fraction | None = None

    @property
    def in_words(self) -> str:
        if isinstance(self.pays, str):
            return self.pays
        return self.pays.spoken if self.pays.ratio == 1 else self.pays.printed

    @property
    def aside(self) -> str:
        """The note, after what a "for" price comes to."""
        if isinstance(self.pays, str) or self.in_words == self.pays.spoken:
            return self.note
        return "; ".join(filter(None, (f"the same as {self.pays.spoken}", self.note)))


@dataclass(frozen=True)
class Difference:
    section: str
    label: str
    first: PayLine
    second: PayLine


Card = dict[str, tuple[PayLine, ...]]


@lru_cache(maxsize=64)
def pay_card(house: House) -> Card:
    """List a house's lines by section, without the sections that have none."""
    hardways = (("Hard 4 and 10", "hard 4"), ("Hard 6 and 8", "hard 6"))
    sections = {
        "The line": _line(house),
        "Odds": _odds(house),
        "The field": _field(house),
        "Place bets": _numbers(house, Kind.PLACE, Kind.PLACE_TO_LOSE),
        "Buy and lay": _numbers(house, Kind.BUY, Kind.LAY),
        "Big 6 and 8, and hardways": _priced(house, ("Big 6 and 8", "big 6"), *hardways),
        "Propositions": _propositions(house),
        _SPLIT_BETS: _split_bets(house),
        "Side bets": _side_bets(house),
        "House rules": _rules(house),
    }
    return {title: lines for title, found in sections.items() if (lines := tuple(found))}


def shown_card(house: House, *, with_edges: bool) -> Card:
    """Leave the edges off the card unless they are wanted. A dealer seldom needs them."""
    return {
        title: lines if with_edges else tuple(replace(line, edge=None) for line in lines)
        for title, lines in pay_card(house).items()
    }


def differences(diff: HouseDiff, *, with_edges: bool = True) -> list[Difference]:
    """List the rules that differ, and then the split bets' pays and the edges that they move."""
    found = [
        Difference(
            rule.section,
            rule.label,
            _rule_line(diff.old, rule, rule.before),
            _rule_line(diff.new, rule, rule.now),
        )
        for rule in diff.rules
    ]
    found += [
        Difference(_SPLIT_BETS, old.label, old, new)
        for old, new in _side_by_side(_split_bets(diff.old), _split_bets(diff.new))
        if (old.pays, old.note) != (new.pays, new.note)
    ]
    if with_edges:
        found += [
            Difference("House edge", old.label, old, new)
            for old, new in _side_by_side(_edge_lines(diff.old), _edge_lines(diff.new))
            if old != new
        ]
    return found


def _rule_line(house: House, rule: NewRule, words: str) -> PayLine:
    """Make a rule's line. A price stays a price, so that a "for" price says what it comes to."""
    value = house.setting(rule.key)
    return PayLine(rule.label, value if isinstance(value, Price) and words == str(value) else words)


def _edge_lines(house: House) -> Iterator[PayLine]:
    for line in chain.from_iterable(pay_card(house).values()):
        if line.edge is not None:
            label = "Fire" if line.label.startswith("Fire") else line.label  # whatever its rungs
            yield PayLine(label, percent(line.edge))


def _side_by_side(
    first: Iterable[PayLine], second: Iterable[PayLine]
) -> list[tuple[PayLine, PayLine]]:
    """Pair the lines of the bets that both houses offer."""
    theirs = {line.label: line for line in second}
    return [(line, theirs[line.label]) for line in first if line.label in theirs]


def _sisters(house: House) -> dict[int, str]:
    return {n: f"{n} and {14 - n}" for n in house.points if n < 7}


def _line(house: House) -> Iterator[PayLine]:
    note = "2, 3, 11 and 12 are points" if house.line.crapless else ""
    yield PayLine("Pass, come", EVEN_MONEY, note, edges(house)["pass"])
    if barred := house.line.barred:
        yield PayLine(
            "Don't pass, don't come", EVEN_MONEY, f"bar the {barred}", edges(house)["dont pass"]
        )
    if house.line.put:
        yield PayLine("Put", EVEN_MONEY, "takes come odds")


def _odds(house: House) -> Iterator[PayLine]:
    for name, verb in (("pass odds", "Take"), ("dont pass odds", "Lay")):
        for number, pair in _sisters(house).items():
            if offers(house, SPOTS[name]) and (price := price_of(house, SPOTS[name], number)):
                yield PayLine(f"{verb} on {pair}", price, edge=edges(house)[name])
    limits = {
        pair: write_figure(house.limits.odds[pair]) for pair in map(sister_pair, _sisters(house))
    }
    if len(multiples := set(limits.values())) == 1:
        yield PayLine("Odds limit", f"{multiples.pop()}x")
    else:
        yield PayLine("Odds limit", f"{'-'.join(limits.values())}x", f"on {', '.join(limits)}")


def _field(house: House) -> Iterator[PayLine]:
    yield PayLine("Field", EVEN_MONEY, edge=edges(house)["field"])
    yield PayLine("Field on the 2", house.field.two)
    yield PayLine("Field on the 12", house.field.twelve)


def _numbers(house: House, *kinds: Kind) -> Iterator[PayLine]:
    for kind in kinds:
        for number, pair in _sisters(house).items():
            spot = SPOTS[f"{kind} {number}"]
            if offers(house, spot) and (price := price_of(house, spot)):
                notes = [f"vig {due}"] if (due := vig_due(house, spot)) else []
                notes += ["no vig"] * is_free(house, spot)
                if (least := minimum_bet(house, spot)) > house.limits.minimum:
                    notes.append(f"{dollars(least)} minimum")
                label = f"{kind.capitalize()} {pair}"
                yield PayLine(label, price, "; ".join(notes), edges(house)[spot.name])


def _priced(house: House, *bets: tuple[str, str]) -> Iterator[PayLine]:
    for label, name in bets:
        if price := price_of(house, SPOTS[name]):
            yield PayLine(label, price, edge=edges(house)[name])


def _propositions(house: House) -> Iterator[PayLine]:
    horn = [
        (f"{name.capitalize()} ({SPOTS[name].rolls[0].total})", name)
        for name in SPOTS["horn"].parts
    ]
    others = [("Any craps", "any craps"), ("Any seven", "any seven")]
    return _priced(house, *horn, *others, ("Hard hop", "hop 2-2"), ("Easy hop", "hop 1-3"))


def _split_bets(house: House) -> Iterator[PayLine]:
    for spot in SPOTS.values():
        if spot.kind is Kind.SPLIT and offers(house, spot):
            unit = len(spot.parts) * DOLLAR
            stake = unit * lcm(*((pay / DOLLAR).denominator for pay in _pays(house, spot, unit)))
            pays = ", ".join(
                f"{dollars(pay) if pay else 'push'} on {'/'.join(map(str, sorted(totals)))}"
                for pay, totals in sorted(_pays(house, spot, stake).items(), reverse=True)
            )
            label = spot.label[0].upper() + spot.label[1:]
            yield PayLine(label, pays, f"per {dollars(stake)}", edges(house)[spot.name])


def _pays(house: House, spot: Spot, stake: int) -> dict[Fraction, set[int]]:
    """Map each pay, before rounding, to the totals that bring it."""
    pays: dict[Fraction, set[int]] = {}
    for roll in ROLLS:
        decision = decide(house, spot, roll, Hand())
        if decision.price:
            payout = pay_out(house, Bet(spot.name, stake), decision.price, decision.winning_share)
            pays.setdefault(payout.pay + payout.breakage, set()).add(roll.total)
    return pays


def _side_bets(house: House) -> Iterator[PayLine]:
    edge = edges(house).get("fire")
    for made in FIRE_RUNGS:
        if price := fire_price(house, made):
            yield PayLine(f"Fire, {made} points", price, edge=edge)
            edge = None  # it is the whole bet's, so it stands once
    yield from _priced(house, ("Small", "small"), ("Tall", "tall"), ("All", "all"))


def _own_rules(house: House) -> Iterator[PayLine]:
    """Yield a line for each optional setting in which the house has made its own choice."""
    settings = settings_of(house)
    for key in ("limits.maximum_payoff", "limits.side_bet_maximum", "vig.lay_minimum_win"):
        if house.setting(key):
            yield PayLine(label_of(key), str(settings[key]))
    if house.limits.odds_even_up:
        yield PayLine("Odds past the limit", "evened up", "to the next amount that pays evenly")
    for section in ("tokes", "order", "talk", "rulings"):
        for name in getattr(house, section).model_dump(exclude_defaults=True):
            yield PayLine(label_of(f"{section}.{name}"), str(settings[f"{section}.{name}"]))


def _rules(house: House) -> Iterator[PayLine]:
    limits, vig = house.limits, house.vig
    yield PayLine("Limits", f"{dollars(limits.minimum)} to {dollars(limits.maximum)}")
    center = f"{dollars(limits.proposition_minimum)} to {dollars(limits.proposition_maximum)}"
    yield PayLine("Center and side bets", center)
    yield PayLine("Odds minimum", dollars(limits.odds_minimum))
    yield from _own_rules(house)
    colors = (f"{dollars(cheque)} {color}" for cheque, color in reversed(house.rack.items()))
    yield PayLine("Cheques", ", ".join(colors))
    yield PayLine("Uneven place pays", house.cheques.uneven_place_pays)
    yield PayLine("Other uneven pays", house.cheques.uneven_pays)
    if any(_numbers(house, Kind.BUY, Kind.LAY)):
        terms = f"of a buy, or of a lay's win; {vig.rounding}; at least {dollars(vig.minimum)}"
        pooled = "; buy 4 and 10 added together" if vig.pool_4_and_10 else ""
        yield PayLine("Vig", f"{write_figure(vig.rate)}%", terms + pooled)
    yield PayLine("Pass after the point", "booked" if house.line.pass_after_point else "not booked")
    yield PayLine("Place before a point", "not booked" if house.place.needs_point else "booked")
    for key, call in house.come_out:
        kind = Kind.HARDWAY if key == "hardways" else Kind(key.replace("_", " "))
        if any(SPOTS[name].kind is kind for name in edges(house)):
            yield PayLine(label_of(f"come_out.{key}"), "off" if call is Call.OFF else "work")
