"""Invented learners. None of them uses the rating's equations, or anything else of the app's."""

import math
from random import Random

_ERRORS_AT_TIER = {1: 0.6, 2: 1.0, 3: 1.3}
_TIME_AT_TIER = {1: 0.8, 2: 1.0, 3: 1.4}
_CARELESS = 0.02
_RECALLS_THE_FIGURE = 0.6  # when a miss comes back within a minute or so


class Skill:
    """One learner's hold on one skill. This one never changes, and is the control."""

    def __init__(self, random: Random, par: int) -> None:
        self.par = par
        self.gap = self.first_gap = random.uniform(0.05, 0.8)  # the share that is not yet known
        self.talent = random.lognormvariate(0, 0.5)
        self.tempo = random.lognormvariate(0, 0.2)

    def is_right(self, tier: int, random: Random, *, just_shown: bool = False) -> bool:
        if just_shown and random.random() < _RECALLS_THE_FIGURE:
            return True
        return random.random() >= _CARELESS + self.gap * _ERRORS_AT_TIER[tier]

    def seconds(self, tier: int, random: Random) -> float:
        usual = self.par * self.tempo * _TIME_AT_TIER[tier] * (0.7 + 2 * self.gap)
        return usual * random.lognormvariate(0, 0.3)

    def practice(self, random: Random) -> None:
        pass

    def sleep(self, random: Random) -> None:
        pass


class PowerLaw(Skill):
    """Gains quickly at first, and ever more slowly."""

    tries = 0

    def practice(self, random: Random) -> None:
        self.tries += 1
        self.gap = self.first_gap * (1 + self.tries * self.talent / 10) ** -0.7


class Forgetful(Skill):
    """Closes a fixed share of the gap with each try, and each night loses some of the gain."""

    def practice(self, random: Random) -> None:
        self.gap *= math.exp(-0.04 * self.talent)

    def sleep(self, random: Random) -> None:
        self.gap += 0.06 * (self.first_gap - self.gap)


class FactByFact(Skill):
    """A skill is ten facts, each known or not. A try meets one, and it may stick."""

    def __init__(self, random: Random, par: int) -> None:
        super().__init__(random, par)
        self.unknown = round(10 * self.gap)
        self.gap = self.first_gap = self.unknown / 10

    def practice(self, random: Random) -> None:
        self.unknown -= random.random() < self.gap * min(1, 0.3 * self.talent)
        self.gap = self.unknown / 10


class Blocked(Forgetful):
    """Forgetful, and one skill in eight will not come however much it is practiced."""

    def __init__(self, random: Random, par: int) -> None:
        super().__init__(random, par)
        self.talent *= random.random() >= 1 / 8


LEARNERS = {
    "Power law": PowerLaw,
    "Forgetful": Forgetful,
    "Fact by fact": FactByFact,
    "Some skills blocked": Blocked,
    "Control: no learning": Skill,
}
