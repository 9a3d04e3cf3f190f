"""The ready-made exam of sums, which an instructor starts from."""

import tomllib

from trainer import paths
from trainer.quiz.blueprint import ExamPart

_TEST = tomllib.loads((paths.DATA / "payout_test.toml").read_text(encoding="utf-8"))

TITLE: str = _TEST["title"]
MINUTES: int = _TEST["minutes"]
PARTS = tuple(ExamPart(**part) for part in _TEST["parts"])
