"""Options that several commands share."""

from typing import Annotated

import typer

HouseOption = Annotated[str, typer.Option(help="A house's name, or the path of a TOML file.")]
