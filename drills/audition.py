"""The ready-made exam that an instructor starts from."""

import tomllib

from trainer import paths
from trainer.quiz.blueprint import Part

_AUDITION = tomllib.loads((paths.DATA / "audition.toml").read_text(encoding="utf-8"))

TITLE: str = _AUDITION["title"]
MINUTES: int = _AUDITION["minutes"]
PARTS = tuple(Part(**part) for part in _AUDITION["parts"])
