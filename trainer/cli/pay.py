"""`craps-trainer pay`."""

from typing import Annotated

import typer

from trainer.cli.options import HouseOption, chosen_house
from trainer.craps.calculator import read_bets, work_out
from trainer.craps.dice import read_roll
from trainer.craps.house.finding import DEFAULT_HOUSE


def pay(
    bet: Annotated[list[str], typer.Argument(help='In a dealer\'s words: "25 horn high yo".')],
    roll: Annotated[str, typer.Option(help="Both dice, such as 5-6.")],
    point: Annotated[int | None, typer.Option(help="Leave it out for a come-out roll.")] = None,
    house: HouseOption = DEFAULT_HOUSE,
) -> None:
    """Repeat a bet, and print what it pays on a roll, with the working."""
    rules = chosen_house(house)
    worked = work_out(rules, read_bets(rules, " ".join(bet), point), read_roll(roll), point)
    print(worked.booked)
    print(worked.headline, *worked.working, sep="\n  ")
