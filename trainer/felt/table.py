"""The table itself, with the bets standing on it."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from trainer.craps.house.rules import House
from trainer.felt.center import CENTER, center, side_bet_marks
from trainer.felt.end import END, dealers_end, puck_place, seat_places
from trainer.felt.lanes import Section
from trainer.felt.pieces import puck
from trainer.felt.placing import Placed
from trainer.felt.svg import Rect, box, disc, lettering, text
from trainer.felt.targets import named
from trainer.quiz.scene import Scene

TABLE = Rect(0, 0, 1520, 800)

_CLOTH = "M1520 10H92a60 60 0 0 0-60 60V590a178 178 0 0 0 178 178H1520"
_BED = box(TABLE, "wood") + "".join(
    f'<path class="{layer}" d="{_CLOTH}"/>' for layer in ("rail", "cloth", "cushion", "brass")
)
_NAME_PLATE = Rect(CENTER.x, 772, CENTER.width, 26)


@lru_cache(maxsize=64)
def layout(house: House) -> Section:
    name = lettering(house.name.upper(), _NAME_PLATE, 16, "serif plate wide")
    return dealers_end(house) + center(house) + Section.of(_NAME_PLATE, name, {})


def bare_table(house: House, scene: Scene, placed: Sequence[Placed], seen: Rect) -> str:
    """Everything but the cheques, leaving out what is not seen."""
    covered = {each.lane.covers for each in placed}
    prints = (each for each in layout(house).prints if seen is TABLE or seen.meets(each.area))
    markup = _BED + "".join(each.cramped if each in covered else each.markup for each in prints)
    if seen.meets(END):
        markup += _rail(frozenset(bet.seat for bet in scene.bets))
        markup += puck(scene.hand.point, *puck_place(house, scene.hand.point), 26)
    if seen.meets(CENTER):
        markup += side_bet_marks(house, scene.hand)
    return markup


@lru_cache(maxsize=256)
def _rail(playing: frozenset[int]) -> str:
    return "".join(
        f'<g class="seat{" taken" * (seat in playing)}">'
        f"{disc(x, y, 12, 'body')}{text(str(seat + 1), x, y, 18)}</g>"
        for seat, (x, y) in enumerate(seat_places())
    )


def spotlit(placed: Sequence[Placed], spotlight: Collection[str], seen: Rect) -> str:
    """Bets in the spotlight, which are magnified elsewhere, are lit, and the rest stand back."""
    others, halos, lit = "", "", ""
    for each in placed:
        if each.bet.tag in spotlight:
            halos += box(each.outline.inset(-5), "halo", 9)
            lit += each.markup
        elif seen.meets(each.outline):
            others += named(each.bet, each.markup)
    return f'<g class="others">{others}</g><g class="rim">{halos}</g>{halos}{lit}'
