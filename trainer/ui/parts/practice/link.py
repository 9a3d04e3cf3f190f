"""Practice settings, to and from the page's address."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from trainer.craps.money import plain_figure
from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.drill import TIERS
from trainer.quiz.focus import Focus, read_focus
from trainer.quiz.modes import Mode
from trainer.quiz.plan import LONGEST_ROUND, Form

T = TypeVar("T")

MIXED = "mixed"
ROUND_LENGTH = 20
MODES = {
    Mode.ENDLESS: "Endless",
    Mode.ROUND: "Round",
    Mode.SPRINT: "Sprint",
    Mode.MISSES: "My misses",
}


@dataclass(frozen=True)
class Link:
    drill: str = MIXED
    house: str | None = None
    mode: Mode = Mode.ENDLESS
    count: int = ROUND_LENGTH
    tier: int | None = None
    form: Form = Form.TEXT
    focus: Focus = field(default_factory=Focus)
    known: str | None = None  # the house that a dealer is coming from

    @property
    def query(self) -> dict[str, str]:
        """Only what differs from the defaults, for `query_params`.

        >>> Link("place", focus=Focus((6, 8), 600, 12000)).query
        {'drill': 'place', 'numbers': '6,8', 'least': '6', 'most': '120'}
        """
        usual = Link()._written()
        return {key: text for key, text in self._written().items() if text != usual[key]}

    def checked(self) -> "Link":
        if not 1 <= self.count <= LONGEST_ROUND:
            raise RefusedError(f"A round can have from 1 to {LONGEST_ROUND} questions.")
        self.focus.checked()
        return self

    def _written(self) -> dict[str, str]:
        focus = self.focus
        parts = {key: value for key, value in vars(self).items() if key != "focus"} | {
            "numbers": ",".join(map(str, focus.numbers)),
            "least": focus.least and plain_figure(focus.least),
            "most": focus.most and plain_figure(focus.most),
        }
        return {key: str(value or "") for key, value in parts.items()}


def read_link(query: Mapping[str, str]) -> Link:
    def chosen(key: str, options: Mapping[str, T], usual: T) -> T:
        return one_of(key, query[key], options) if query.get(key) else usual

    return Link(
        drill=query.get("drill") or MIXED,
        house=query.get("house") or None,
        mode=chosen("mode", {mode.value: mode for mode in MODES}, Mode.ENDLESS),
        count=chosen("count", {str(n): n for n in range(1, LONGEST_ROUND + 1)}, ROUND_LENGTH),
        tier=chosen("tier", {str(tier): tier for tier in TIERS}, None),
        form=chosen("form", {form.value: form for form in Form}, Form.TEXT),
        focus=read_focus(*(query.get(key, "") for key in ("numbers", "least", "most"))),
        known=query.get("known") or None,
    )


def one_of(key: str, text: str, options: Mapping[str, T]) -> T:
    if text.strip() not in options:
        raise UnreadableError(f"This link's {key}, “{text[:20]}”, is not one that can be chosen.")
    return options[text.strip()]
