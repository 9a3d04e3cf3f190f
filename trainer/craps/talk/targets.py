"""The looser names that players have for bets: spreads, groups, "my bets" and "odds"."""

from trainer.craps.bet import Call
from trainer.craps.dice import BOX_NUMBERS
from trainer.craps.procedure import CALLABLE, flats_under
from trainer.craps.spots import HOPS, LINE_BETS, ODDS_BETS, SPOTS, Kind, Spot
from trainer.craps.table import Table
from trainer.errors import RefusedError

MY_BETS = "my bets"
MY_NUMBERS = "my numbers"
MY_BUYS = "my buy bets"
MY_LAYS = "my lay bets"
THEM = "them"
BOTH = "both"
ODDS = "odds"
BEHIND = "behind"  # with a number: odds on the player's own flat bet there, or else a lay

# The kinds of bet that each of these takes in. "My bets" takes in more to come down than to press.
MINE = {
    MY_BETS: frozenset({Kind.PLACE, Kind.BUY}),
    MY_NUMBERS: frozenset({Kind.PLACE, Kind.BUY}),
    MY_BUYS: frozenset({Kind.BUY}),
    MY_LAYS: frozenset({Kind.LAY}),
}
POINT_BETS = ("place point", "buy point", "lay point")

SPREADS = {name: spot.numbers for name, spot in SPOTS.items() if spot.kind is Kind.SPREAD} | {
    "even numbers": (4, 6, 8, 10),
    "uptown": (8, 9, 10),
    "downtown": (4, 5, 6),
}
HARDWAYS = tuple(name for name, spot in SPOTS.items() if spot.kind is Kind.HARDWAY)
HOPPING_HARDWAYS = tuple(name for name in HOPS if SPOTS[name].rolls[0].is_hard)
HOPS_OF = {
    total: tuple(name for name in HOPS if SPOTS[name].rolls[0].total == total)
    for total in sorted((*BOX_NUMBERS, 7))
}

# What may be said of odds, with or without a number after it, and the kinds that it leaves open.
ODDS_NAMES = {
    ODDS: (Kind.PASS_ODDS, Kind.COME_ODDS, Kind.DONT_PASS_ODDS, Kind.DONT_COME_ODDS),
    "lay odds": (Kind.DONT_PASS_ODDS, Kind.DONT_COME_ODDS),
} | {kind.value: (kind,) for kind in ODDS_BETS}


def is_odds(name: str) -> bool:
    return ODDS in name.split()


def call_on(name: str, call: Call | None) -> Call | None:
    """Return the call to put on a bet. "On" is dropped where the bet is always working."""
    return None if call is Call.ON and SPOTS[name].kind not in CALLABLE else call


def spot_meant(table: Table, seat: int, name: str) -> str:
    """Find the spot that "odds" or "the point" means at this table. Other names are kept."""
    if is_odds(name):
        return odds_meant(table, seat, name)
    if name.startswith(BEHIND):
        return _behind(table, seat, name.split()[-1])
    if name not in POINT_BETS:
        return name
    if not table.hand.point:
        raise RefusedError("No bet: there is no point yet.")
    return name.replace("point", str(table.hand.point))


def _behind(table: Table, seat: int, number: str) -> str:
    flats = {flat for spot in odds_named(table, f"{ODDS} {number}") for flat in flats_under(spot)}
    held = {bet.kind for bet in table.bets_of(seat) if bet.name in flats}
    if held and held <= {Kind.PASS, Kind.COME, Kind.PUT}:
        return odds_meant(table, seat, f"{ODDS} {number}")
    if held or int(number) == table.hand.point:
        raise RefusedError(f"No bet: “behind the {number}” could be odds or a lay. Say which.")
    return f"lay {number}"


def odds_named(table: Table, name: str) -> list[Spot]:
    """List every spot that some odds could be on, the line's first."""
    said, _, figure = name.partition(ODDS)
    number = int(figure) if figure else None
    return [
        spot
        for kind in ODDS_NAMES[said + ODDS]
        for spot in SPOTS.values()
        if spot.kind is kind and number in (None, table.hand.number_of(spot))
    ]


def odds_meant(table: Table, seat: int, name: str) -> str:
    """Find the one spot that a player's flat bets leave for "odds on the six"."""
    named = odds_named(table, name)
    if not named:
        raise RefusedError(f"No bet: the {name.split()[-1]} is not the point.")
    flats = (*table.bets_of(seat), *(gift.bet for gift in table.gifts if gift.bet.seat == seat))
    carried = [s for s in named if any(bet.name in flats_under(s) for bet in flats)]
    if name.endswith(ODDS):
        carried = [spot for spot in carried if spot.kind in LINE_BETS] or carried
    if len(carried) > 1:
        raise RefusedError(f"No bet: say which, {' or '.join(spot.label for spot in carried)}.")
    if not carried and name.endswith("come odds"):
        raise RefusedError("No bet: say which number the odds are on.")
    return (carried or named)[0].name
