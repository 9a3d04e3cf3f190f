"""`craps-trainer replay`."""

import io
import json
from typing import Annotated, cast

import typer

from trainer.cli.options import HouseOption, chosen_house
from trainer.craps import replay as hands
from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.craps.money import plain_figure
from trainer.craps.table import Action
from trainer.errors import PlainError, RefusedError, UnreadableError
from trainer.text import decoded_lines

LONGEST_LINE = 1_000_000
MOST_STEPS = 20_000


def replay(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="JSON Lines; - is standard input.")],
    house: HouseOption = DEFAULT_HOUSE,
) -> None:
    """Play hands, one a line, and print each step's cost, vig and net."""
    for line in decoded_lines(cast(io.BufferedReader, file), LONGEST_LINE):
        if line.strip() or len(line) > LONGEST_LINE:
            print(json.dumps(played(line, house)), flush=True)


def played(line: str, default_house: str) -> dict[str, object]:
    try:
        house, steps = _read_hand(line, default_house)
        return {"steps": [_figures(result) for result in hands.replay(chosen_house(house), steps)]}
    except PlainError as error:
        return {"error": str(error)}


def _read_hand(line: str, default_house: str) -> tuple[str, list[str]]:
    if len(line) > LONGEST_LINE:
        raise UnreadableError(f"A line may hold {LONGEST_LINE:,} characters at most.")
    try:
        hand = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"The line is not JSON: {error}") from error
    match hand:
        case {"steps": list(steps)} if len(steps) > MOST_STEPS:
            raise UnreadableError(f"A hand may have {MOST_STEPS:,} steps at most.")
        case {"steps": list(steps)} if all(isinstance(step, str) for step in steps):
            if isinstance(house := hand.get("house", default_house), str):
                return house, steps
    raise UnreadableError('A hand looks like {"house": "standard", "steps": ["bet 5 pass"]}.')


def _figures(result: Action | RefusedError) -> dict[str, object]:
    if isinstance(result, RefusedError):
        return {"cost": 0, "vig": 0, "net": 0, "refused": str(result)}
    return {figure: plain_figure(getattr(result, figure)) for figure in ("cost", "vig", "net")}
