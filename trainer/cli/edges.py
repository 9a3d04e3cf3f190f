"""`craps-trainer edges`."""

import json
import sys
from typing import Annotated

import typer

from trainer.cli.options import HouseOption, chosen_house
from trainer.craps import edges as exact
from trainer.craps.edge_warnings import edge_warnings
from trainer.craps.house.finding import DEFAULT_HOUSE

_LONGEST_DENOMINATOR = 10**6  # Fire's has 41 digits, which only --json prints


def edges(
    house: HouseOption = DEFAULT_HOUSE,
    as_json: Annotated[bool, typer.Option("--json", help="One object of exact fractions.")] = False,
) -> None:
    """Print every offered bet's exact house edge, and warn of any bet that has none."""
    rules = chosen_house(house)
    by_bet = exact.edges(rules)
    if as_json:
        print(json.dumps({name: str(edge) for name, edge in by_bet.items()}))
    else:
        for name, edge in by_bet.items():
            fraction = edge if edge.denominator < _LONGEST_DENOMINATOR else ""
            print(f"{name:<20}{exact.percent(edge):>8}  {fraction}".rstrip())
    for warning in edge_warnings(rules):
        print(f"Warning: {warning}", file=sys.stderr if as_json else sys.stdout)
