"""A house file's keys as people type them, and the nearest valid key to one that is not."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from trainer.craps.house.checks import HouseFault
from trainer.craps.house.keys import KEYS, SECTIONS
from trainer.craps.house.values import PAIRS

_MOST_FAULTS = 60  # finding the nearest key is slow
_TEXT_KEYS = ("name", "description", "like")
_PAIR_KEYS = [f"{key}.{pair}" for key in KEYS if KEYS[key].by_pair for pair in PAIRS]
_VALUE_KEYS = {*_TEXT_KEYS, *KEYS, *_PAIR_KEYS}
_TABLE_KEYS = {*SECTIONS, *(key for key in KEYS if KEYS[key].by_pair)}


def known_settings(tables: Mapping[str, Any], faults: list[HouseFault]) -> dict[str, object]:
    """Collect a file's values by dotted key. Unknown keys are added to `faults`."""
    settings: dict[str, object] = {}
    for key, typed, value in _walk(tables, "", ""):
        if len(faults) >= _MOST_FAULTS:
            faults.append(HouseFault("", "The rest of the file is not checked."))
            break
        if key in _TABLE_KEYS - _VALUE_KEYS:
            faults.append(
                HouseFault(typed, f"This is a heading: write [{key}], with its keys below.")
            )
        elif key not in _VALUE_KEYS:
            faults.append(HouseFault(typed[:60], f"There is no such key. {_nearest(key)}"))
        elif any(overlap(key, other) for other in settings):
            faults.append(HouseFault(typed, "This is set twice."))
        else:
            settings[key] = value
    return settings


def _walk(tables: Mapping[str, Any], above: str, typed: str) -> Iterator[tuple[str, str, object]]:
    for word, value in tables.items():
        numbers = re.fullmatch(r"(\d{1,2})\D{1,5}(\d{1,2})", word.strip())
        spelt = re.sub(r"[\s-]+", "_", word.strip().lower())
        key = above + ("/".join(sorted(numbers.groups(), key=int)) if numbers else spelt)
        if key in _TABLE_KEYS and isinstance(value, Mapping):
            yield from _walk(value, f"{key}.", f"{typed}{word}.")
        elif not above and isinstance(value, Mapping) and (near := _near(key, SECTIONS)):
            yield key, word, value
            yield from _walk(value, f"{near}.", f"{word}.")
        else:
            yield key, typed + word, value


def _near(word: str, among: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word[:60], among, n=1)), None)


def _nearest(key: str) -> str:
    """Suggest the key that was meant, looking under its own heading and then the others."""
    table, _, word = key.rpartition(".")
    known = [*_TEXT_KEYS, *SECTIONS, *KEYS, *_PAIR_KEYS]
    beside = {k.rpartition(".")[2]: k for k in known if k.rpartition(".")[0] == table}
    anywhere = {k.rpartition(".")[2]: k for k in reversed(known)}
    if table and word in _TEXT_KEYS:
        return f"Move {word} to the top, above the first heading."
    if table in KEYS:
        return f"Sister numbers are set together: {', '.join(PAIRS)}."
    if word not in anywhere and (near := _near(word, beside)):
        return f"Did you mean {beside[near]}?"
    if near := _near(word, anywhere):
        return f"Did you mean {anywhere[near]}?"
    return f"The keys here are {', '.join(beside)}." if beside else ""


def overlap(key: str, other: str) -> bool:
    """Tell whether two dotted keys are the same, or one lies within the other."""
    return f"{key}.".startswith(f"{other}.") or other.startswith(f"{key}.")
