"""How two houses differ."""

from dataclasses import dataclass
from functools import cached_property

from trainer.craps.house.file import edited
from trainer.craps.house.keys import KEYS, SECTIONS, Written, label_of, settings_of
from trainer.craps.house.rules import House
from trainer.craps.house.values import NOT_OFFERED, NOT_SET, PAIRS


@dataclass(frozen=True)
class NewRule:
    """One rule that differs, in words."""

    key: str
    now: str
    before: str

    @property
    def label(self) -> str:
        return label_of(self.key)

    @property
    def section(self) -> str:
        return SECTIONS[self.key.partition(".")[0]]


@dataclass(frozen=True)
class HouseDiff:
    """The rules of `new` that are not those of `old`. A name or a description is no rule."""

    old: House
    new: House

    def __bool__(self) -> bool:
        return bool(self.settings)

    @cached_property
    def settings(self) -> dict[str, Written]:
        """The new value of each dotted key that differs. 8 for 1 is no different from 7 to 1."""
        before, now = settings_of(self.old), settings_of(self.new)
        return {
            key: now.get(key, NOT_SET)
            for key in now | before
            if self.old.setting(key) != self.new.setting(key)
        }

    @cached_property
    def rules(self) -> tuple[NewRule, ...]:
        """The differences that a dealer meets at the table, in the order of a house file."""
        before, now = _in_words(self.old), _in_words(self.new)
        return tuple(
            NewRule(key, now[key], before[key])
            for key in now
            if _in_effect(self.old, key) != _in_effect(self.new, key)
        )

    def laid_over(self, house: House) -> House:
        """Make the same changes to any house, which keeps its name and its other settings."""
        return edited(house, self.settings)


def is_in_play(key: str, house: House) -> bool:
    """Tell whether a setting applies. One for the 2, 3, 11 or 12 does only in crapless craps."""
    return house.line.crapless or not key.endswith(PAIRS[:2])


def rules_by_section(house: House) -> dict[str, list[tuple[str, str]]]:
    """List the label and the words of each rule that applies, under its section's title."""
    sections: dict[str, list[tuple[str, str]]] = {}
    for key, words in _in_words(house).items():
        title = SECTIONS.get(key.partition(".")[0])
        if title and is_in_play(key, house) and words != NOT_SET:
            sections.setdefault(title, []).append((label_of(key), words))
    return sections


def _in_effect(house: House, key: str) -> object:
    return house.setting(key) if is_in_play(key, house) else None


def _in_words(house: House) -> dict[str, str]:
    """Write out every key there is, with the pairs that the house leaves out."""
    written, words = settings_of(house), {}
    for name, about in KEYS.items():
        for key in [f"{name}.{pair}" for pair in PAIRS] if about.by_pair else [name]:
            value = written.get(key, ()) if is_in_play(key, house) else ()
            if isinstance(value, bool):
                value = "yes" if value else "no"
            nothing = "none" if name == "vig.buy_minimum" else NOT_OFFERED
            words[key] = value if isinstance(value, str) else ", ".join(value) or nothing
    return words
