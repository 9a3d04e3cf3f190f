"""Standing each bet in its owner's spot, as large as its neighbors leave room for."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.felt.lanes import Lane, Lanes
from trainer.felt.piles import Pile, piled
from trainer.felt.svg import Rect
from trainer.felt.wagers import Wager

_ROOMIEST = 46  # the most that a tight lane gives to one pile
_WIDEST = 2  # how many positions a pile may spread over, where it has no neighbor
_MOST_DISTORTED = 1.35  # a pile that is squeezed one way keeps some of its size the other way


@dataclass(frozen=True)
class Placed:
    pile: Pile
    lane: Lane
    outline: Rect
    reach: Rect  # where a tap finds it; it meets no other pile's

    @property
    def scale(self) -> tuple[float, float]:
        return self.outline.width / self.pile.width, self.outline.height / self.pile.height


def place(house: House, hand: Hand, bets: Sequence[Wager], lanes: Lanes) -> list[Placed]:
    """Place the bets, listed from the top down so that a nearer stack hides a farther one."""
    sharing: dict[Lane, list[Wager]] = defaultdict(list)
    for bet in bets:
        sharing[_lane_of(bet, lanes)].append(bet)
    point = Hand(hand.point)  # no more of the hand matters, and most lanes then stay cached
    placed = (e for lane, its in sharing.items() for e in _fill(house, point, lane, tuple(its)))
    return sorted(placed, key=lambda each: (each.reach.bottom, each.reach.x))


def _lane_of(bet: Wager, lanes: Lanes) -> Lane:
    """Find a bet's lane. Cheques with no spot yet, such as "$32 across", go in the come."""
    own = [lane for lane in lanes.get(bet.name, lanes["come"]) if bet.seat in lane.seats]
    return next((lane for lane in own if lane.dealers == bet.is_dealers), own[0])


@lru_cache(maxsize=2048)
def _fill(house: House, hand: Hand, lane: Lane, bets: tuple[Wager, ...]) -> list[Placed]:
    in_order = sorted(bets, key=lambda bet: (lane.seats.index(bet.seat), bet.is_dealers))
    owned = groupby(in_order, key=lambda bet: (bet.seat, bet.is_dealers))
    piles = [pile for _owner, own in owned for pile in piled(house, hand, list(own))]
    spots = _spread_out(lane, piles) if lane.is_tight else _in_position(lane, piles)
    return [_stand(pile, lane, spot) for pile, spot in zip(piles, spots, strict=True)]


def _in_position(lane: Lane, piles: list[Pile]) -> list[Rect]:
    """Give each player's piles a share of the room around that player's position."""
    rect, spots = lane.rect, []
    taken = {lane.position(pile.bet.seat) for pile in piles}
    for seat, own in groupby(piles, key=lambda pile: pile.bet.seat):
        x, widths = lane.position(seat), [pile.width for pile in own]
        left = max([rect.x, *((other + x) / 2 for other in taken if other < x)])
        right = min([rect.right, *((other + x) / 2 for other in taken if other > x)])
        width = min(_WIDEST * lane.pitch, right - left, max(sum(widths), _ROOMIEST))
        begins = min(max(x - width / 2, left), right - width)
        spots += Rect(begins, rect.y, width, rect.height).columns(widths)
    return spots


def _spread_out(lane: Lane, piles: list[Pile]) -> list[Rect]:
    """Space piles along a lane, each as near its player's position as the others allow."""
    rect, spots = lane.rect, []
    width, edge = min(_ROOMIEST, rect.width / len(piles)), rect.x
    for at, pile in enumerate(piles):
        wanted = rect.middle[0] if lane.dealers else lane.position(pile.bet.seat)
        x = min(max(wanted - width / 2, edge), rect.right - width * (len(piles) - at))
        spots.append(Rect(x, rect.y, width, rect.height))
        edge = x + width
    return spots


def _stand(pile: Pile, lane: Lane, spot: Rect) -> Placed:
    across, up = min(1, (spot.width - 1) / pile.width), min(1, (spot.height - 2) / pile.height)
    width = pile.width * min(across, up * _MOST_DISTORTED)
    height = pile.height * min(up, across * _MOST_DISTORTED)
    x, y = spot.middle
    outline = Rect(x - width / 2, y - height / 2, width, height)
    return Placed(pile, lane, outline, spot)
