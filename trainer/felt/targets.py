"""The parts of a picture that can be pointed at: piles, empty spots and the puck's places.

The pad's felt/targets.js reads them. Each has the `area` where a tap finds it, the `sign` that must
be in view to tell what it is, and what a screen reader `says` of it.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from markupsafe import escape

from trainer.craps.bet import SEATS_AN_END
from trainer.craps.gifts import For
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.spots import SPOTS
from trainer.felt.end import columns, puck_place
from trainer.felt.lanes import Lane, Lanes
from trainer.felt.placing import Placed
from trainer.felt.stations import End
from trainer.felt.svg import Rect, box, disc, moved, text
from trainer.felt.wagers import Wager
from trainer.quiz.scene import Station

_INITIALS = {For.DEALERS: "D", For.PIGGYBACK: "D", For.SHOOTER: "S"}


@lru_cache(maxsize=4096)
def pile_target(placed: Placed, station: Station, *, tabbed: bool, lit: bool) -> str:
    outline, (across, up) = placed.outline, placed.scale
    bets = [bet for bet, _drawing in placed.pile.parts]
    stacks = "".join(f'<g data-bet="{escape(b.tag)}">{drawn}</g>' for b, drawn in placed.pile.parts)
    markup = box(placed.reach, "hit", 6)
    markup += moved(stacks, outline.x, outline.bottom, across, stretch=up / across)
    markup += _tab(bets[-1], outline) if tabbed else ""
    says = f"{', with '.join(map(_in_words, bets))}, {station.player(bets[0].seat)}"
    facts = _facts(placed.reach, placed.lane.sign, says)
    return f'<g class="pile{" lit" if lit else ""}" {facts}>{markup}</g>'


def _facts(area: Rect, sign: Rect, says: str) -> str:
    return f'data-area="{area}" data-sign="{sign}" data-says="{escape(says)}"'


def _in_words(bet: Wager) -> str:
    return " ".join(filter(None, (bet.spot.label, bet.to, bet.call and f"called {bet.call}")))


def _tab(bet: Wager, outline: Rect) -> str:
    """Draw the owner's number at the stack's foot, where it covers no cheque's whole edge."""
    radius = min(9, outline.width / 3.4)
    x, y = outline.x + 0.6 * radius, outline.bottom - radius / 4
    owner = _INITIALS[bet.to] if bet.to else str(bet.seat % SEATS_AN_END + 1)
    return f'<g class="tab">{disc(x, y, radius, "body")}{text(owner, x, y, 1.8 * radius)}</g>'


def empty_spots(house: House, lanes: Lanes, seats: range) -> str:
    """Write out the lanes where these seats may bet, with the names of the bets in each."""
    sharing: dict[tuple[Lane, ...], list[str]] = defaultdict(list)
    for name in offered(house):
        own = (lane for lane in lanes.get(name, ()) if any(seat in seats for seat in lane.seats))
        sharing[tuple(lane for lane in own if not lane.dealers)].append(name)
    listed = [[names, list(_lanes(names[0], its))] for its, names in sharing.items() if its]
    compact = json.dumps(listed, separators=(",", ":"))
    return f'<metadata class="spots">{compact.replace("&", "&amp;")}</metadata>'


def _lanes(name: str, lanes: Sequence[Lane]) -> Iterator[list[object]]:
    """Describe each lane by where it lies, since whose it is may be the very question."""
    for at, lane in enumerate(lanes):
        where = ""
        if len(lane.seats) == 1:
            where = f"{at + 1} of {len(lanes)}"
        elif len({each.rect.y for each in lanes}) > 1:
            where = "far row" if lane.rect.y == min(each.rect.y for each in lanes) else "near row"
        elif len(lanes) > 1:
            where = "left half" if lane.rect.x == min(e.rect.x for e in lanes) else "right half"
        says = ", ".join(filter(None, (SPOTS[name].label, where)))
        yield [str(lane.rect), str(lane.sign), says, lane.seats, lane.is_tight]


def own_puck(house: House, end: End, point: int | None) -> str:
    rest = _about_the_puck(house, end, point)
    sign = Rect.around((rest, columns(house, end).get(point, rest)))
    return f'<g class="own-puck" {_facts(rest, sign, "the puck")}/>'


def puck_places(house: House, end: End) -> str:
    markup = ""
    for point, area, _rest in puck_areas(house, end):
        facts = _facts(area, area, f"on the {point}" if point else "off")
        markup += f'<g data-puck="{point or "off"}" {facts}/>'
    return markup


def puck_areas(house: House, end: End) -> Iterator[tuple[int | None, Rect, Rect]]:
    """List where the puck can be set: the point, the column that means it, and where it rests."""
    for point in (*house.points, None):
        rest = _about_the_puck(house, end, point)
        yield point, Rect.around((rest, columns(house, end).get(point, rest))), rest


def _about_the_puck(house: House, end: End, point: int | None) -> Rect:
    x, y = puck_place(house, end, point)
    return Rect(x - 26, y - 26, 52, 52)
