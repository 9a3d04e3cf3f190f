"""`craps-trainer pay`."""

from typing import Annotated

import typer

from trainer.cli.options import HouseOption, chosen_house
from trainer.craps import calculator
from trainer.craps.dice import read_roll
from trainer.craps.houses import DEFAULT_HOUSE
from trainer.craps.names import read_bet


def pay(
    bet: Annotated[list[str], typer.Argument(help='In a dealer\'s words: "25 horn high yo".')],
    roll: Annotated[str, typer.Option(help="Both dice, such as 5-6.")],
    point: Annotated[int | None, typer.Option(help="Leave it out for a come-out roll.")] = None,
    house: HouseOption = DEFAULT_HOUSE,
) -> None:
    """Print what a bet pays on a roll, with the working."""
    rules, dice = chosen_house(house), read_roll(roll)
    for settlement in calculator.work_out(rules, read_bet(" ".join(bet)), dice, point):
        print(calculator.headline(settlement))
        for line in calculator.working(rules, settlement, dice, point):
            print(f"  {line}")
