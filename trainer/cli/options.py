"""Options that several commands share."""

import random
import re
from functools import cache
from typing import Annotated

import typer

from trainer.craps.house.finding import NoSuchHouseError, find_house
from trainer.craps.house.rules import House
from trainer.quiz.drill import Drill

HouseOption = Annotated[str, typer.Option(help="A house's name, or the path of a TOML file.")]
DrillOption = Annotated[str, typer.Option(help="Drills' names, with commas; or all, or mixed.")]
CountOption = Annotated[int, typer.Option(help="How many questions, in all.")]
SeedOption = Annotated[int | None, typer.Option(help="Gives the same questions within a version.")]


def chosen_seed(seed: int | None) -> int:
    return random.randrange(1_000_000) if seed is None else seed


def chosen_drills(names: str, house: House) -> list[Drill]:
    from drills import catalogue

    match names.strip().lower():
        case "all":
            return [drill for drill in catalogue.CATALOGUE.values() if drill.offered(house)]
        case "mixed":
            return list(catalogue.mixed(house))
        case listed:
            items = dict.fromkeys(re.findall(r"[^\s,/]+", listed))
            return [catalogue.find_drill(name, house) for name in items or [listed]]


def chosen_house(name_or_path: str) -> House:
    """Load a house from a file, or else one that an instructor saved in the app."""
    try:
        return find_house(name_or_path)
    except NoSuchHouseError:
        if house := _saved_houses().get(name_or_path):
            return house
        raise


@cache
def _saved_houses() -> dict[str, House]:
    # These are slow to load, and most commands never need the database.
    from trainer.school.classes.houses import houses_for_everyone
    from trainer.school.storage.location import configured_url, file_of
    from trainer.school.storage.lost_school import require_not_lost
    from trainer.school.storage.upgrade import open_database

    if (file := file_of(configured_url())) and not file.is_file():
        require_not_lost(file)
        return {}
    return houses_for_everyone(open_database())
