"""House files: TOML in, a checked house out, and back again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import tomli_w
from pydantic import ValidationError

from trainer.craps.house.checks import HouseFault, conflicts
from trainer.craps.house.key_spelling import known_settings, overlap
from trainer.craps.house.keys import SECTIONS, nested
from trainer.craps.house.lenient_toml import read_toml
from trainer.craps.house.rules import LONGEST_NAME, House
from trainer.craps.house.values import PAIRS
from trainer.errors import PlainError, UnreadableError
from trainer.text import USUAL, decoded, encoding_of

DEFAULT_HOUSE = "standard"
LARGEST_FILE = 32 * 1024

# A house file has no preview in which to choose an encoding, but more text to tell one by.
_ENCODINGS = (*USUAL, "cp1251", "cp932", "cp949", "gb18030", "big5")
_MOST_MISSING = 8
_IN_PLAIN_WORDS = {
    "missing": "This setting is missing.",
    "bool_parsing": "Write true or false.",
    "bool_type": "Write true or false.",
    "string_type": "Write text, in quotes.",
    "string_too_short": "This may not be empty.",
    "string_too_long": "This is over {max_length} characters long.",
}


class HouseError(UnreadableError):
    """Everything that is wrong with a house, at once."""

    def __init__(self, name: str, faults: list[HouseFault]) -> None:
        count = "a fault" if len(faults) == 1 else f"{len(faults)} faults"
        house = f"House {name}" if name.strip() else "The house"
        super().__init__(f"{house} has {count}. " + " ".join(map(str, faults)))
        self.faults = faults


@dataclass(frozen=True, eq=False)
class _Draft:
    """What a file says, before the house that it is like fills in the rest."""

    settings: Mapping[str, object]
    like: str | None
    faults: tuple[HouseFault, ...]


def read_house(
    content: bytes, name: str, find: Callable[[str], House], encoding: str | None = None
) -> House:
    """Read and check a house file.

    `name` serves where the file gives none; `find` looks up the house that it is `like`.
    """
    name = name[:LONGEST_NAME]
    if len(content) > LARGEST_FILE:
        raise HouseError(
            name, [HouseFault("", f"A house file may be {LARGEST_FILE // 1024} KB at most.")]
        )
    draft = _draft(content, name, encoding)
    if draft.like is None:
        return _finished(draft, None, None if name == DEFAULT_HOUSE else find(DEFAULT_HOUSE))
    try:
        base, faults = find(draft.like), list[HouseFault]()
    except PlainError as error:  # with a stand-in, so that the other faults are found too
        base, faults = find(DEFAULT_HOUSE), [HouseFault("like", str(error))]
    return _finished(draft, base, base, *faults)


# A school's files are read for every page and every deal. Both steps go by content alone.
@lru_cache(maxsize=256)
def _draft(content: bytes, name: str, encoding: str | None) -> _Draft:
    tables, bad_lines = read_toml(decoded(content, encoding or encoding_of(content, _ENCODINGS)))
    faults = [HouseFault("", line) for line in bad_lines]
    if faults and not tables:
        raise HouseError(name, faults)
    settings = {"name": name} | known_settings(tables, faults)
    like = str(settings.pop("like")).strip() if "like" in settings else None
    return _Draft(settings, like, tuple(faults))


@lru_cache(maxsize=256)
def _finished(
    draft: _Draft, base: House | None, stand_in: House | None, *faults: HouseFault
) -> House:
    return _checked(draft.settings, base, [*draft.faults, *faults], stand_in)


def edited(house: House, settings: Mapping[str, object]) -> House:
    """Copy a house with new values for some dotted keys, checked as a file would be."""
    whole = {"name": house.name, "description": house.description, **settings}
    return _checked(whole, house, [], stand_in=house)


@lru_cache(maxsize=1024)
def changed(house: House, key: str, value: str | bool) -> House:
    """Copy a house with one setting changed, such as `place.pays.6/8` to `6 to 5`.

    Conflicts with other settings are let through, since a slip need not be a possible house.
    """
    return House.model_validate(_overlaid(house.model_dump(), nested({key: value})))


def write_house(house: House) -> str:
    """Write a house file that stands alone, with every setting in it."""
    tables = house.model_dump()
    text = tomli_w.dumps({"name": house.name, "description": house.description})
    for section in SECTIONS:
        text += f"\n[{section}]\n"
        text += "".join(f"{key} = {_inline(value)}\n" for key, value in tables[section].items())
    return text


def _inline(value: object) -> str:
    if isinstance(value, dict):
        if len(value) == len(PAIRS) and len(set(value.values())) == 1:
            return _inline(value[PAIRS[0]])
        return "{ " + ", ".join(f'"{pair}" = {_inline(v)}' for pair, v in value.items()) + " }"
    if isinstance(value, tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return tomli_w.dumps({"": value}).partition("=")[2].strip()


def _checked(
    settings: Mapping[str, object],
    base: House | None,
    faults: list[HouseFault],
    stand_in: House | None,
) -> House:
    """Build a house from settings, or raise a HouseError with all of its faults.

    Where a value is bad, `stand_in` lends one, so that the rest can still be compared.
    """
    house, bad = None, dict[str, HouseFault]()
    try:
        house = _built(settings, base)
    except ValidationError as error:
        bad = _bad_values(error, settings)
        if stand_in:
            house = _built({k: value for k, value in settings.items() if k not in bad}, stand_in)
    between = [
        fault
        for fault in (conflicts(house) if house else ())
        if not any(overlap(key, other) for key in (fault.key, *fault.rests_on) for other in bad)
    ]
    if (faults := [*faults, *bad.values(), *between]) or not house:
        raise HouseError(str(settings["name"])[:LONGEST_NAME], faults)
    return house


def _built(settings: Mapping[str, object], base: House | None) -> House:
    inherited = base.model_dump(exclude={"description"}) if base else {}
    return House.model_validate(_overlaid(inherited, nested(settings)))


def _bad_values(error: ValidationError, settings: Mapping[str, object]) -> dict[str, HouseFault]:
    faults = {}
    for each in error.errors():
        place = ".".join(map(str, each["loc"]))
        key = next((key for key in settings if f"{place}.".startswith(f"{key}.")), place)
        says = _IN_PLAIN_WORDS.get(each["type"], "").format_map(each.get("ctx", {}))
        faults[key] = HouseFault(key, says or each["msg"].removeprefix("Value error, "))
    missing = [key for key in faults if key not in settings]
    if len(missing) > _MOST_MISSING:
        says = f'Many settings are missing. Begin with like = "{DEFAULT_HOUSE}" to fill them in.'
        return {key: faults[key] for key in settings if key in faults} | {
            "like": HouseFault("like", says)
        }
    return faults


def _overlaid(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for key, value in over.items():
        both_tables = isinstance(value, Mapping) and isinstance(under.get(key), Mapping)
        merged[key] = _overlaid(under[key], value) if both_tables else value
    return merged
