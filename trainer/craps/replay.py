"""One player's hand, written as steps: `bet 20 buy 4`, `roll 2-2`, `say press it`, `down buy 4`."""

from collections.abc import Iterable, Iterator

from trainer.craps.bet import Call
from trainer.craps.dice import read_roll
from trainer.craps.house.rules import House
from trainer.craps.table import Table, TableChange
from trainer.craps.talk.grammar.utterance import read
from trainer.craps.talk.hearing import Heard, hear
from trainer.craps.talk.names import read_bet, read_spot
from trainer.errors import RefusedError, UnreadableError


def play(table: Table, step: str) -> TableChange:
    verb, _, rest = " ".join(step.split()).partition(" ")
    match verb.lower():
        case "bet":
            return table.book(read_bet(rest))
        case "say":
            return _said(table, rest)
        case "roll":
            return table.roll(read_roll(rest))
        case "down":
            return table.take_down(read_spot(rest).name)
        case "off" | "on" as call:
            return table.call(read_spot(rest).name, Call(call))
    verbs = "bet, say, roll, down, off or on"
    raise UnreadableError(f"“{step[:40]}” is not a step. Begin with {verbs}.")


def _said(table: Table, words: str) -> Heard:
    """Do what a player says. Unreadable words are refused as no bet, so the hand goes on."""
    try:
        return hear(table, read(words, table.house))
    except UnreadableError as error:
        raise RefusedError(str(error)) from error


def replay(house: House, steps: Iterable[str]) -> Iterator[TableChange | RefusedError]:
    """Play from an empty table. A refused step changes nothing, and the hand goes on."""
    table = Table(house)
    for step in steps:
        try:
            action = play(table, step)
        except RefusedError as refusal:
            yield refusal
        else:
            table = action.table
            yield action
