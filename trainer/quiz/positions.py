"""Where a player's bet stands in its box, in words, as a dealer sees it from a station."""

from trainer.craps.bet import SEATS_AN_END
from trainer.craps.spots import SPOTS, Kind, Spot
from trainer.quiz.scene import Station

INSIDE_THE_BOX = (Kind.COME, Kind.COME_ODDS, Kind.PUT, Kind.BUY)
BEHIND_THE_BOX = (Kind.DONT_COME, Kind.DONT_COME_ODDS, Kind.LAY, Kind.PLACE_TO_LOSE)

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_A_ROW = SEATS_AN_END // 2


def area_of(spot: Spot) -> str:
    """Name the area where a bet stands. Bets that stand in the same place share a name.

    >>> area_of(SPOTS["buy 4"]), area_of(SPOTS["come 4"]), area_of(SPOTS["field"])
    ('inside the 4', 'inside the 4', 'the field')
    """
    if spot.number and spot.kind in INSIDE_THE_BOX:
        return f"inside the {spot.number}"
    if spot.number and spot.kind in BEHIND_THE_BOX:
        return f"behind the {spot.number}"
    if spot.kind is Kind.PLACE:
        return f"the edge of the {spot.number}"
    return f"the {spot.label}"


def position(station: Station, seat: int, spot: Spot) -> str:
    """Word where a seat's bet stands on a number, a hardway or a C&E, or else just its area.

    >>> position(Station.SECOND, 5, SPOTS["place 6"])
    'the edge of the 6, near row, third from the left'
    """
    other_end, place = divmod(seat, SEATS_AN_END)
    runs_right = bool(other_end) if station is Station.STICK else station is Station.SECOND
    if spot is SPOTS["c&e"]:
        side = "right" if runs_right else "left"
        return f"the C&E circles on the {side}, {_ORDINALS[place]} from the stick"
    if not spot.number or spot.kind is Kind.BIG:
        return area_of(spot)
    in_front = place < _A_ROW
    out = place if in_front else SEATS_AN_END - 1 - place
    across = out if runs_right else _A_ROW - 1 - out
    row = "near" if in_front == (station is Station.STICK) else "far"
    half = f", {'right' if runs_right else 'left'} half" if spot.kind is Kind.HARDWAY else ""
    return f"{area_of(spot)}{half}, {row} row, {_ORDINALS[across]} from the left"
