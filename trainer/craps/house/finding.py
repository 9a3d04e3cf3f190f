"""Finding a house: those that ship, and those in a school's own files."""

import os
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path

from trainer import paths
from trainer.craps.house import file
from trainer.craps.house.file import LARGEST_FILE, edited, read_house
from trainer.craps.house.rules import House
from trainer.errors import UnreadableError

DEFAULT_HOUSE = file.DEFAULT_HOUSE
_LONGEST_CHAIN = 10


class NoSuchHouseError(UnreadableError):
    def __init__(self, name: str, known: Iterable[str]) -> None:
        super().__init__(f"There is no house “{name[:40]}”. Try: {', '.join(islice(known, 20))}.")


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.toml")) if path.is_file()}


_FILES = _files_in(paths.DATA / "houses")
SHIPPED = tuple(sorted(_FILES, key=lambda name: (name != DEFAULT_HOUSE, name)))


@cache
def shipped_house(name: str) -> House:
    return read_house(_file_of(name, _FILES).read_bytes(), name, shipped_house, "utf-8")


def school_folder() -> Path:
    return paths.home() / "houses"


def school_files() -> dict[str, Path]:
    return _files_in(school_folder())


def school_houses() -> tuple[dict[str, House], list[str]]:
    """Read the houses in the school's folder, each named after its file, and list any faults."""
    houses, faults = {}, []
    for name in school_files():
        try:
            houses[name] = _school_house(name)
        except UnreadableError as error:
            faults.append(str(error))
    return houses, faults


def why_missing(name: str) -> str:
    """Say why a house cannot be loaded: its file has a fault, or nothing has that name."""
    try:
        if name in school_files():
            _school_house(name)
    except UnreadableError as error:
        return f"The house file {name}.toml cannot be used. {error}"
    return f"There is no house “{name[:40]}”."


def is_shipped(name: str) -> bool:
    return _usual(name) in _FILES


def named_house(name: str) -> House:
    """Load a shipped house or one of the school's. No name can make it open any other file."""
    return _named(name, beside={}, chain=())


def find_house(name_or_path: str) -> House:
    """Load a house by its name, or else a house file by its path."""
    # Unlike Path.is_file, this is False for text that cannot be a path at all.
    if name_or_path in _FILES or not os.path.isfile(name_or_path):  # noqa: PTH113
        if name_or_path.lower().endswith(".toml"):
            raise UnreadableError(f"There is no file “{name_or_path[-200:]}”.")
        return named_house(name_or_path)
    path = Path(name_or_path)
    return _read(path, beside=_files_in(path.parent), chain=())


def _school_house(name: str) -> House:
    if is_shipped(name):
        raise UnreadableError(f"{name}.toml has the name of a shipped house. Rename it.")
    house = named_house(name)
    return house if house.name == name else _renamed(house, name)


@lru_cache(maxsize=256)
def _renamed(house: House, name: str) -> House:
    return edited(house, {"name": name})


def _usual(name: str) -> str:
    return "-".join(name.lower().split())


def _file_of(name: str, files: dict[str, Path]) -> Path:
    if name not in files:
        raise NoSuchHouseError(name, files)
    return files[name]


def _named(name: str, beside: dict[str, Path], chain: tuple[Path, ...]) -> House:
    if is_shipped(name):
        return shipped_house(_usual(name))
    return _read(_file_of(name, _FILES | school_files() | beside), beside, chain)


def _read(path: Path, beside: dict[str, Path], chain: tuple[Path, ...]) -> House:
    """Read a house file, following its `like`. `chain` holds the files whose `like` led here."""
    path = path.absolute()
    if path in chain:
        circle = " is like ".join(each.stem for each in (*chain[chain.index(path) :], path))
        raise UnreadableError(f"It goes in a circle: {circle}.")
    if len(chain) > _LONGEST_CHAIN:
        raise UnreadableError(f"It leads through more than {_LONGEST_CHAIN} files.")
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise UnreadableError(f"{path.name} cannot be read: {error.strerror}.") from error
    return read_house(content, path.stem, partial(_named, beside=beside, chain=(*chain, path)))
