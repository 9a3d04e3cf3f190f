"""The course: every drill, in its unit, with its par time."""

import importlib
import pkgutil
import tomllib
from dataclasses import dataclass, replace

import drills
from trainer import paths
from trainer.craps.house import House
from trainer.errors import RefusedError
from trainer.quiz.drill import Drill


@dataclass(frozen=True)
class Unit:
    name: str
    title: str
    drills: tuple[Drill, ...]


def _families() -> dict[str, Drill]:
    names = (module.name for module in pkgutil.iter_modules(drills.__path__, "drills."))
    modules = (importlib.import_module(name) for name in names if name not in _READ_THE_COURSE)
    return {drill.name: drill for module in modules for drill in getattr(module, "DRILLS", ())}


_READ_THE_COURSE = {__name__, "drills.game", "drills.lessons"}
_COURSE = tomllib.loads((paths.DATA / "course.toml").read_text(encoding="utf-8"))
_FOUND = _families()

PASS_MARK: int = _COURSE["pass_mark"]
EXAM_LENGTH: int = _COURSE["exam_length"]
UNITS = tuple(
    Unit(
        unit["name"],
        unit["title"],
        tuple(replace(_FOUND[name], par=par) for name, par in unit["drills"].items()),
    )
    for unit in _COURSE["units"]
)
CATALOGUE = {drill.name: drill for unit in UNITS for drill in unit.drills}


def find_drill(name: str, house: House) -> Drill:
    if name not in CATALOGUE:
        raise RefusedError(f"There is no drill “{name[:40]}”. Try: {', '.join(CATALOGUE)}.")
    if not CATALOGUE[name].offered(house):
        raise RefusedError(f"House {house.name} has no bets for the {name} drill.")
    return CATALOGUE[name]


def mixed(house: House) -> tuple[Drill, ...]:
    """The drills of mixed practice under a house."""
    return tuple(drill for drill in CATALOGUE.values() if drill.mixes and drill.offered(house))
