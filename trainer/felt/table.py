"""The table itself, as one dealer sees it, with the bets standing on it."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from trainer.craps.bet import SEATS_AN_END
from trainer.craps.house.rules import House
from trainer.felt.center import center, side_bet_marks
from trainer.felt.end import one_end, puck_place
from trainer.felt.lanes import Print, Section
from trainer.felt.lines import BEND, in_front_of_players
from trainer.felt.pieces import puck, thrown_dice
from trainer.felt.placing import Placed
from trainer.felt.stations import CENTER_REACH, DEALERS_RAIL, DEPTH, PLAYERS_RAIL, End, ends
from trainer.felt.svg import Rect, box, disc, lettering, text
from trainer.felt.targets import empty_spots, own_puck, pile_target, puck_places
from trainer.quiz.scene import Aid, Scene, Station

_CORNER = 56  # the radius of the rail's corners on the dealers' side


def whole_table(station: Station) -> Rect:
    reach = ends(station)[0].rail + PLAYERS_RAIL
    return Rect(-reach, 0, 2 * reach, DEPTH)


def in_reach(station: Station, *, with_center: bool) -> Rect:
    """Find the part of the table that a dealer works. The stick has to see every player."""
    if station is Station.STICK:
        return whole_table(station)
    end, begins = ends(station)[0], -CENTER_REACH if with_center else CENTER_REACH - 10
    return end.area(begins, 0, end.rail + PLAYERS_RAIL - begins, DEPTH)


def home(station: Station) -> Rect:
    """Find where a close view rests until it is moved: the hardways, or the middle numbers."""
    own = ends(station)[0]
    if station is Station.STICK:
        return own.area(-160, 380, 320, 200)
    return own.area(CENTER_REACH + 336, 382, 336, 268)


@lru_cache(maxsize=64)
def layout(house: House, station: Station) -> Section:
    own, other = ends(station)
    section = Section.of(bed(house, station), {}) + one_end(house, own) + one_end(house, other)
    section += center(house, station)
    seats = range(SEATS_AN_END * (2 if station is Station.STICK else 1))
    return section + Section.of(
        empty_spots(house, section.lanes, seats) + puck_places(house, own), {}
    )


def table(house: House, scene: Scene, placed: Sequence[Placed], lit: Collection[str]) -> str:
    """Draw the table with its bets. Those whose tags are `lit` stand out from the rest."""
    station, point = scene.seen_from, scene.puck
    covered = {each.lane.covers: False for each in placed}
    covered |= {each.lane.covers: True for each in placed if each.lane.dealers}
    printing = [_printed(each, covered.get(each)) for each in layout(house, station).prints]
    marks = side_bet_marks(house, station, scene.hand)
    markup = _lines('<g class="printing">', *printing, marks, "</g>")
    playing, tabs = frozenset(each.pile.bet.seat for each in placed), Aid.TABS not in scene.without
    pucks = "".join(puck(point, *puck_place(house, end, point), 24) for end in ends(station))
    pucks += own_puck(house, ends(station)[0], point)
    markup += _lines(_players(station, playing if tabs else frozenset()), pucks)
    if scene.roll:
        markup += thrown_dice(scene.roll, ends(station)[0].area(-100, DEALERS_RAIL - 70, 200, 62))
    piles = (
        pile_target(
            each,
            station,
            tabbed=_needs_an_owner_tab(each, as_an_aid=tabs, is_shared=len(playing) > 1),
            lit=any(bet.tag in lit for bet, _drawing in each.pile.parts),
        )
        for each in placed
    )
    return f'{markup}<g class="piles{" spotlit" if lit else ""}">{_lines(*piles)}</g>'


def _lines(*parts: str) -> str:
    return "\n".join(("", *parts, ""))


def _needs_an_owner_tab(placed: Placed, *, as_an_aid: bool, is_shared: bool) -> bool:
    """Tell whether a stack needs a tab to show whose it is.

    Where its place cannot tell, a real dealer would have seen who set it there.
    """
    if any(bet.to for bet, _drawing in placed.pile.parts):
        return True
    return is_shared and (placed.lane.is_tight or (as_an_aid and len(placed.lane.seats) > 1))


def _printed(sign: Print, by_the_dealers: bool | None) -> str:
    """Choose how a sign is drawn. `by_the_dealers` says whose cheques cover it, if any do."""
    if by_the_dealers is None:
        return sign.markup
    return sign.parted if by_the_dealers else sign.cramped


def bed(house: House, station: Station) -> str:
    own, other = ends(station)
    out = own.rail
    edge = (
        f"M{BEND - out} {PLAYERS_RAIL}H{out - BEND}a{BEND} {BEND} 0 0 1 {BEND} {BEND}"
        f"V{DEALERS_RAIL - _CORNER}q0 {_CORNER} -{_CORNER} {_CORNER}H{_CORNER - out}"
        f"q-{_CORNER} 0 -{_CORNER} -{_CORNER}V{PLAYERS_RAIL + BEND}"
        f"a{BEND} {BEND} 0 0 1 {BEND} -{BEND}z"
    )
    layers = (
        f'<path class="{layer}" d="{edge}"/>' for layer in ("rail", "cloth", "cushion", "brass")
    )
    markup = box(whole_table(station), "wood")
    markup += f'<g transform="{own.transform}">{"".join(layers)}</g>'
    markup += _plate(own.area(-200, 0, 400, PLAYERS_RAIL), Station.STICK, station)
    markup += lettering(house.name.upper(), _dealers_place(own, 0), 18, "serif plate")
    for end in (own, other):
        markup += _plate(_dealers_place(end, (CENTER_REACH + end.inside) / 2), end.base, station)
    return markup


def _dealers_place(end: End, out: float) -> Rect:
    return end.area(out - 200, DEALERS_RAIL, 400, DEPTH - DEALERS_RAIL)


def _plate(within: Rect, whose: Station, station: Station) -> str:
    if whose is station:
        return lettering(f"YOU · {whose.upper()}", within, 21, "gold")
    return lettering(whose.upper(), within, 18, "plate")


@lru_cache(maxsize=256)
def _players(station: Station, playing: frozenset[int]) -> str:
    return "".join(
        seat_marker(station, seat, x, y, is_taken=seat in playing)
        for end in ends(station)
        for seat, (x, y) in zip(end.seats, in_front_of_players(end, -PLAYERS_RAIL / 2), strict=True)
    )


def seat_marker(station: Station, seat: int, x: float, y: float, *, is_taken: bool) -> str:
    return (
        f'<g class="seat{" taken" if is_taken else ""}" data-seat="{seat}" '
        f'aria-label="{station.player(seat).capitalize()}">'
        f"{disc(x, y, 15, 'body')}{text(str(seat % SEATS_AN_END + 1), x, y, 23)}</g>"
    )
