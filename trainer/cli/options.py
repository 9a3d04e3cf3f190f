"""Options that several commands share."""

from functools import cache
from typing import Annotated

import typer

from trainer.craps.house.finding import NoSuchHouseError, find_house
from trainer.craps.house.rules import House

HouseOption = Annotated[str, typer.Option(help="A house's name, or the path of a TOML file.")]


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
