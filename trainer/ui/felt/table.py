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


def standing(house: House, placed: Sequence[Placed], spotlight: Collection[str]) -> str:
    """Bets in the spotlight, which are magnified elsewhere, are lit, and the rest stand back."""
    several_players = len({each.bet.seat for each in placed}) > 1
    covered = {each.lane.hint for each in placed}
    hints = "".join(hint for hint in _hints(house) if hint not in covered)
    others, halos, lit = "", "", ""
    for each in placed:
        markup = each.markup + _tab(each, several_players)
        if each.bet.tag in spotlight:
            halos += box(each.outline.inset(-4), "halo", 9)
            lit += markup
        else:
            others += target(each.bet, markup, each.outline, each.reach)
    if not spotlight:
        return hints + others
    return f'{hints}<g class="others">{others}</g><g class="rim">{halos}</g>{halos}{lit}'


@lru_cache(maxsize=64)
def _hints(house: House) -> tuple[str, ...]:
    return tuple(dict.fromkeys(lane.hint for its in lanes_of(house).values() for lane in its))


def _tab(placed: Placed, several_players: bool) -> str:
    """Says which stack is the odds, and whose a bet is where players share a lane."""
    outline = placed.outline
    if placed.bet.kind in ODDS_BETS - {Kind.PASS_ODDS}:
        width = min(28, placed.reach.width)
        tab = Rect(outline.middle[0] - width / 2, outline.bottom - 1.5, width, width / 3.3)
        return f'<g class="tab">{box(tab, "body", 4)}{lettering("ODDS", tab, 9)}</g>'
    if several_players and len(placed.lane.seats) > 1:
        radius = min(6.5, outline.width / 4)
        x, y = outline.x + radius / 2, outline.bottom - radius / 3
        number = text(str(placed.bet.seat + 1), x, y, 1.8 * radius)
        return f'<g class="tab">{disc(x, y, radius, "body")}{number}</g>'
    return ""
