"""House files: TOML in, a checked house out."""

import tomllib
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from trainer.craps.house import House
from trainer.errors import UnreadableError


def read_house(content: bytes, name: str, find: Callable[[str], House]) -> House:
    """`name` serves where the file gives none; `find` looks up the house that it is `like`."""
    try:
        settings = tomllib.loads(content.decode("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UnreadableError(f"House {name}: {error}") from error
    like = settings.pop("like", None)
    inherited = find(like).model_dump(exclude={"description"}) if like else {}
    try:
        return House.model_validate(_overlaid(inherited | {"name": name}, settings))
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        raise UnreadableError(f"House {name}: {'; '.join(faults)}") from error


@lru_cache(maxsize=1024)
def changed(house: House, key: str, value: str | bool) -> House:
    """The same house with one setting changed, such as `place.pays.6/8` to `6 to 5`."""
    setting: Any = value
    for part in reversed(key.split(".")):
        setting = {part: setting}
    return House.model_validate(_overlaid(house.model_dump(), setting))


def _overlaid(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for key, value in over.items():
        both_tables = isinstance(value, Mapping) and isinstance(under.get(key), Mapping)
        merged[key] = _overlaid(under[key], value) if both_tables else value
    return merged
