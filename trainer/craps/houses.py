"""Finding a house: those that ship, and those in a school's own files."""

from functools import cache
from pathlib import Path

from trainer import paths
from trainer.craps.house import House
from trainer.craps.house_file import read_house
from trainer.errors import UnreadableError

DEFAULT_HOUSE = "standard"
_FILES = {path.stem: path for path in sorted((paths.DATA / "houses").glob("*.toml"))}
SHIPPED = tuple(sorted(_FILES, key=lambda name: (name != DEFAULT_HOUSE, name)))


@cache
def shipped_house(name: str) -> House:
    if name not in _FILES:
        raise UnreadableError(f"There is no house “{name[:40]}”. Try: {', '.join(SHIPPED)}.")
    return read_house(_FILES[name].read_bytes(), name, shipped_house)


def find_house(name_or_path: str) -> House:
    """A shipped house by its name, or else a house file by its path."""
    path = Path(name_or_path)
    if name_or_path not in _FILES and path.is_file():
        return read_house(path.read_bytes(), path.stem, shipped_house)
    return shipped_house(name_or_path)
