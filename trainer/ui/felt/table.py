"""The table itself, with the bets standing on it."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from trainer.craps.house import House
from trainer.craps.spots import ODDS_BETS, Kind
from trainer.quiz.scene import Scene
from trainer.ui.felt.centre import CENTRE, centre, side_bet_marks
from trainer.ui.felt.end import END, dealers_end, puck_place, seat_places
from trainer.ui.felt.lanes import Lanes
from trainer.ui.felt.pieces import puck
from trainer.ui.felt.placing import Placed
from trainer.ui.felt.svg import Rect, box, disc, lettering, text
from trainer.ui.felt.targets import target

TABLE = Rect(0, 0, 1520, 800)

_CLOTH = "M1520 14H92a60 60 0 0 0-60 60V590a178 178 0 0 0 178 178H1520"
_BED = (
    box(TABLE, "wood")
    + f'<path d="{_CLOTH}" fill="url(#cloth)"/><path class="cushion" d="{_CLOTH}"/>'
    + f'<path class="brass" d="{_CLOTH}"/>'
)


@lru_cache(maxsize=64)
def lanes_of(house: House) -> Lanes:
    return (dealers_end(house) + centre(house)).lanes


def layout(house: House, scene: Scene, seen: Rect) -> str:
    """The empty table, leaving out whichever half is not seen."""
    markup = _BED
    if seen.meets(END):
        markup += dealers_end(house).markup + _rail(frozenset(bet.seat for bet in scene.bets))
        markup += puck(scene.hand.point, *puck_place(house, scene.hand.point), 26)
    if seen.meets(CENTRE):
        name = lettering(
            house.name.upper(), Rect(CENTRE.x, 772, CENTRE.width, 26), 16, "serif plate wide"
        )
        markup += centre(house).markup + side_bet_marks(house, scene.hand) + name
    return markup


@lru_cache(maxsize=256)
def _rail(playing: frozenset[int]) -> str:
    return "".join(
        f'<g class="seat{" taken" * (seat in playing)}">'
        f"{disc(x, y, 12, 'body')}{text(str(seat + 1), x, y, 18)}</g>"
        for seat, (x, y) in enumerate(seat_places())
    )


def standing(placed: Sequence[Placed], magnified: Collection[str]) -> str:
    """Bets that are magnified elsewhere are lit here, and the rest stand back."""
    several_players = len({each.bet.seat for each in placed}) > 1
    others, lit = "", ""
    for each in placed:
        markup = each.markup + _tab(each, several_players)
        if each.bet.tag in magnified:
            lit += box(each.outline.inset(-6), "halo", 12) + markup
        else:
            others += target(each.bet, markup, each.outline, each.reach)
    return f'<g class="others">{others}</g><g class="lit">{lit}</g>' if magnified else others


def _tab(placed: Placed, several_players: bool) -> str:
    """Says which stack is the odds, and whose a bet is where players share a lane."""
    x, y = placed.outline.middle[0], placed.outline.bottom + 1
    if placed.bet.kind in ODDS_BETS - {Kind.PASS_ODDS}:
        width = min(30, placed.reach.width)
        tab = Rect(x - width / 2, y - 3, width, 10)
        return f'<g class="tab">{box(tab, "body", 5)}{lettering("ODDS", tab, 9)}</g>'
    if several_players and len(placed.lane.seats) > 1:
        number = text(str(placed.bet.seat + 1), x, y + 2, 11)
        return f'<g class="tab">{disc(x, y + 2, 6, "body")}{number}</g>'
    return ""
