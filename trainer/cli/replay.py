"""`craps-trainer replay`."""

import json
from typing import Annotated

import typer

from trainer.cli.options import HouseOption
from trainer.craps import replay as hands
from trainer.craps.houses import DEFAULT_HOUSE, find_house
from trainer.craps.money import plain_figure
from trainer.craps.table import Action
from trainer.errors import PlainError, RefusedError, UnreadableError
from trainer.text import decoded


def replay(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="JSON Lines; - is standard input.")],
    house: HouseOption = DEFAULT_HOUSE,
) -> None:
    """Play hands, one a line, and print each step's cost, vig and net."""
    for line in decoded(file.read()).split("\n"):
        if line.strip():
            print(json.dumps(played(line, house)))


def played(line: str, default_house: str) -> dict[str, object]:
    try:
        house, steps = _read_hand(line, default_house)
        return {"steps": [_figures(result) for result in hands.replay(find_house(house), steps)]}
    except PlainError as error:
        return {"error": str(error)}


def _read_hand(line: str, default_house: str) -> tuple[str, list[str]]:
    try:
        hand = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"The line is not JSON: {error}") from error
    match hand:
        case {"steps": list(steps)} if all(isinstance(step, str) for step in steps):
            if isinstance(house := hand.get("house", default_house), str):
                return house, steps
    raise UnreadableError('A hand looks like {"house": "standard", "steps": ["bet 5 pass"]}.')


def _figures(result: Action | RefusedError) -> dict[str, object]:
    if isinstance(result, RefusedError):
        return {"cost": 0, "vig": 0, "net": 0, "refused": str(result)}
    return {figure: plain_figure(getattr(result, figure)) for figure in ("cost", "vig", "net")}
