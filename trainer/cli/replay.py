"""`craps-trainer replay`."""

import io
import json
from collections.abc import Iterator
from typing import Annotated, cast

import typer

from trainer.cli.options import HouseOption, chosen_house
from trainer.craps import replay as hands
from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.craps.house.rules import House
from trainer.craps.money import plain_figure
from trainer.craps.table import Table, TableChange
from trainer.craps.talk.hearing import Heard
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
        return {"steps": list(_results(chosen_house(house), steps))}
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


def _results(house: House, steps: list[str]) -> Iterator[dict[str, object]]:
    """Play a hand, and yield each step's fields.

    `toke` is given only in a hand with talk, so that other hands' replies stay as they were.
    """
    verbs = [step.lower().split()[:1] for step in steps]
    table, has_talk = Table(house), ["say"] in verbs
    for verb, result in zip(verbs, hands.replay(house, steps), strict=True):
        fields = _figures(result)
        if isinstance(result, TableChange):
            table = result.table
            if verb == ["roll"] and has_talk:
                fields["toke"] = plain_figure(result.toke)
        if verb == ["say"]:
            fields["up"] = {bet.name: plain_figure(bet.amount) for bet in table.bets}
        if isinstance(result, Heard) and result.notes:
            fields["read_as"] = result.notes
        yield fields


def _figures(result: TableChange | RefusedError) -> dict[str, object]:
    if isinstance(result, RefusedError):
        return {"cost": 0, "vig": 0, "net": 0, "refused": str(result)}
    return {figure: plain_figure(getattr(result, figure)) for figure in ("cost", "vig", "net")}
