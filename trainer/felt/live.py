"""The picture of a live table: bare cloth, with its places and its bets as data.

The pad's felt/live.js stands the cheques on it, so that a stack which the dealer sets looks and
stands just as the next roll shows it.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from functools import lru_cache

from trainer.craps.bet import SEATS_AN_END
from trainer.craps.cheques import EVERY_CHEQUE
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.procedure import flats_under
from trainer.craps.spots import CENTER_BETS, ODDS_BETS, SPOTS, Kind
from trainer.felt.center import center, side_bet_marks
from trainer.felt.end import one_end
from trainer.felt.lanes import Lanes, Section
from trainer.felt.lines import in_front_of_players
from trainer.felt.picture import document
from trainer.felt.pieces import puck, thrown_dice
from trainer.felt.stacks import LAMMERED
from trainer.felt.stations import CENTER_REACH, DEALERS_RAIL, DEPTH, PLAYERS_RAIL, ends
from trainer.felt.svg import Rect, box, lettering
from trainer.felt.table import bed, home, in_reach, seat_marker
from trainer.felt.targets import puck_areas
from trainer.felt.wagers import Wager, wagers
from trainer.quiz.scene import Aid, Scene, Station

_APRON = 76  # between the center and the rail that the stick sees each end's players at
_STICKS_RAIL = 56
_STICKS_CLOTH = Rect(-CENTER_REACH - _APRON, 96, 2 * (CENTER_REACH + _APRON), DEALERS_RAIL - 96)
_STICKS_OPENING = Rect(-CENTER_REACH, 260, 2 * CENTER_REACH, 540)
_DICE = Rect(-46, -20, 92, 40)

Point = tuple[float, float]


def draw_live(house: House, scene: Scene) -> str:
    """Draw the table as a roll begins. Only its last line differs from one roll to the next."""
    station = scene.seen_from
    bets = [bet for bet in wagers(house, scene) if _is_in_sight(bet, station)]
    is_stick = station is Station.STICK
    roll = {
        "bets": [[bet.tag, bet.cheques, bet.call or "none"] for bet in bets],
        "point": scene.hand.point,
        "puck": str(scene.puck or "off"),
        "dice": thrown_dice(scene.roll, _DICE) if scene.roll else "",
        "marks": side_bet_marks(house, station, scene.hand) if is_stick else "",
        "outOfSight": _on_the_ends(scene) if is_stick else "",
        "hasTabs": Aid.TABS not in scene.without,
        "hasNames": Aid.NAMES not in scene.without,
    }
    label = f"A craps table, from {station}."
    cloth = document(house, scene, _frame(station), label, _cloth(house, station))
    return f"<!--live-->{cloth}\n{_data('roll', roll)}"


def _is_in_sight(bet: Wager, station: Station) -> bool:
    return station.works(bet) and (station is Station.STICK or bet.seat < SEATS_AN_END)


def _on_the_ends(scene: Scene) -> str:
    """List the kinds of bet that are up on the ends, since the stick's call names only those."""
    names, behind = [], set()
    for bet in scene.bets:
        if bet.spot.number and bet.kind in (Kind.DONT_COME, Kind.LAY):
            behind.add(bet.spot.number)
        elif bet.kind not in CENTER_BETS | ODDS_BETS:
            name = "come points" if bet.spot.number and bet.kind is Kind.COME else str(bet.kind)
            names.append(name.replace("dont", "don’t") + (f" ({bet.call})" if bet.call else ""))
    names = sorted(set(names))
    if behind:
        names.append(f"behind {', '.join(map(str, sorted(behind)))}")
    return f"On the ends: {', '.join(names) or 'nothing'}"


def _frame(station: Station) -> Rect:
    if station is not Station.STICK:
        return in_reach(station, with_center=False)
    reach = _STICKS_CLOTH.right + _STICKS_RAIL
    return Rect(-reach, 80, 2 * reach, DEPTH - 80)


@lru_cache(maxsize=64)
def _cloth(house: House, station: Station) -> str:
    if station is Station.STICK:
        section = Section.of(_sticks_bed(), {}) + center(house, station)
    else:
        section = Section.of(bed(house, station), {}) + one_end(house, ends(station)[0])
    # Printing that makes way for cheques stays out of their way, so that the cloth never changes.
    printing = "".join(each.cramped or each.markup for each in section.prints)
    seats = list(_seats(station))
    printing += "".join(seat_marker(station, seat, *at, is_taken=False) for seat, at, _ in seats)
    places = {
        "frame": _box(_frame(station)),
        "opening": _box(_STICKS_OPENING if station is Station.STICK else home(station)),
        "rack": [value for value in EVERY_CHEQUE if value <= max(house.rack)],
        "spots": list(_spots(house, section.lanes)),
        "backs": [
            [name, flat]
            for name in offered(house)
            if SPOTS[name].kind in ODDS_BETS
            for flat in flats_under(SPOTS[name])
        ],
        "seats": [[seat, station.player(seat), rail, apron] for seat, rail, apron in seats],
        "puckPlaces": [
            [str(point or "off"), _box(area), _box(rest)]
            for point, area, rest in puck_areas(house, ends(station)[0])
            if station is not Station.STICK
        ],
        "pucks": {"on": puck(house.points[0], 0, 0, 24), "off": puck(None, 0, 0, 24)},
    }
    return f'<g class="printing">{printing}</g>\n{_data("places", places)}'


def _sticks_bed() -> str:
    markup = box(_frame(Station.STICK), "wood")
    markup += "".join(box(_STICKS_CLOTH, layer, 40) for layer in ("cloth", "cushion", "brass"))
    plate = Rect(-200, DEALERS_RAIL, 400, DEPTH - DEALERS_RAIL)
    markup += lettering("YOU · STICK", plate, 21, "gold")
    for end in ends(Station.STICK):
        beside = Rect(end.side * CENTER_REACH - 100, plate.y, 200, plate.height)
        markup += lettering(end.base.upper(), beside, 18, "plate")
    return markup


def _seats(station: Station) -> Iterator[tuple[int, Point, Point]]:
    """List each seat in sight, with its places on the rail and on the apron.

    The stick has each end's players along one side of the center, player 1 nearest.
    """
    if station is Station.STICK:
        for end in ends(station):
            rows = end.front_to_back(_STICKS_CLOTH.inset(20), [1] * SEATS_AN_END)
            for seat, row in zip(end.seats, rows, strict=True):
                out, y = _STICKS_CLOTH.right, row.middle[1]
                rail, apron = out + _STICKS_RAIL / 2, out - _APRON / 2
                yield seat, (end.side * rail, y), (end.side * apron, y)
        return
    end = ends(station)[0]
    rails, aprons = (in_front_of_players(end, depth) for depth in (-PLAYERS_RAIL / 2, 28))
    yield from zip(end.seats, rails, aprons, strict=True)


def _spots(house: House, lanes: Lanes) -> Iterator[dict[str, object]]:
    """Describe each set of lanes, with the bets that stand there.

    A flat bet and its odds that share a lane each have a half of the player's position.
    """
    sharing = defaultdict(list)
    for name in (name for name in offered(house) if name in lanes):
        sharing[tuple(lane for lane in lanes[name] if not lane.dealers)].append(SPOTS[name])
    for own, spots in sharing.items():
        names = {spot.name for spot in spots}
        backed = {s.name: names & set(flats_under(s)) for s in spots if s.kind in ODDS_BETS}
        halves = {odds: "odds" for odds, flats in backed.items() if flats}
        halves |= {flat: "flat" for flats in backed.values() for flat in flats}
        dealers = [lane for lane in lanes[spots[0].name] if lane.dealers]
        yield {
            "bets": [
                [spot.name, spot.label, halves.get(spot.name, ""), LAMMERED.get(spot.kind, "")]
                for spot in spots
            ],
            "lanes": [[_box(lane.rect), lane.seats, lane.is_tight] for lane in own],
            "dealers": [[_box(lane.rect), lane.seats] for lane in dealers],
        }


def _box(rect: Rect) -> dict[str, float]:
    return {name: round(side, 1) for name, side in asdict(rect).items()}


def _data(name: str, facts: object) -> str:
    compact = json.dumps(facts, separators=(",", ":"))
    inert = compact.replace("<", "\\u003c").replace("&", "\\u0026")
    return f'<metadata class="{name}">{inert}</metadata>'
