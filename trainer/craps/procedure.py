"""When a bet may be booked, called off or taken down."""

from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.spots import FLAT_BETS, ODDS_BETS, SIDE_BETS, WIN_ON_SEVEN, Kind, Spot
from trainer.errors import RefusedError

CALLABLE = ODDS_BETS | {Kind.PLACE, Kind.PLACE_TO_LOSE, Kind.BUY, Kind.LAY, Kind.HARDWAY}


def flats_under(odds: Spot) -> tuple[str, ...]:
    """Name the flat bets that carry these odds."""
    flat = odds.name.replace(" odds", "")
    return (flat, f"put {odds.number}") if odds.kind is Kind.COME_ODDS else (flat,)


def check_booking(house: House, spot: Spot, hand: Hand) -> None:
    match spot.kind:
        case Kind.PASS if hand.point and not house.line.pass_after_point:
            raise RefusedError("This house books the pass line only on the come-out.")
        case Kind.DONT_PASS if hand.point:
            raise RefusedError("Don't pass is booked only on the come-out.")
        case Kind.COME | Kind.DONT_COME if spot.number:
            raise RefusedError(f"A {spot.label} gets there only by a roll.")
        case Kind.COME | Kind.DONT_COME | Kind.PASS_ODDS | Kind.DONT_PASS_ODDS if not hand.point:
            raise RefusedError(f"There must be a point to bet {spot.label}.")
        case Kind.PLACE | Kind.PLACE_TO_LOSE if house.place.needs_point and not hand.point:
            raise RefusedError("This house books place bets only once there is a point.")
        case Kind.FIRE if _has_begun(spot, hand):
            raise RefusedError("Fire is booked only before the shooter's first point.")
        case Kind.BONUS if _has_begun(spot, hand):
            raise RefusedError(f"{spot.label} is booked only on a first roll or just after a 7.")


def check_taking_down(spot: Spot, hand: Hand) -> None:
    if spot.kind in FLAT_BETS - WIN_ON_SEVEN and hand.number_of(spot):
        raise RefusedError(f"A {spot.kind} bet that has its number must stay until it is decided.")
    if spot.kind in SIDE_BETS and _has_begun(spot, hand):
        raise RefusedError(f"{spot.label} has begun, and must stay until it is decided.")


def check_calling(spot: Spot) -> None:
    if spot.kind not in CALLABLE:
        raise RefusedError("Only odds, place, buy, lay and hardway bets can be called off or on.")


def _has_begun(side_bet: Spot, hand: Hand) -> bool:
    if side_bet.kind is Kind.FIRE:
        return bool(hand.point or hand.points_made)
    return bool(hand.rolled_since_seven)
