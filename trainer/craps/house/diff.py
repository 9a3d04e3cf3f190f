"""How two houses differ."""

from dataclasses import dataclass
from functools import cached_property

from trainer.craps.house.file import edited
from trainer.craps.house.keys import Written, settings_of
from trainer.craps.house.rules import House
from trainer.craps.house.values import NOT_SET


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

    def laid_over(self, house: House) -> House:
        """Make the same changes to any house, which keeps its name and its other settings."""
        return edited(house, self.settings)
