"""From one player to a full, busy end."""

from dataclasses import dataclass, field, replace
from random import Random

from drills.game import habits
from drills.game.betting import Habit, Player
from drills.game.skills import BOOK_IT, MAKE_CHANGE, PRESS_TALK, WHOSE_BET, Taught
from trainer.craps.bet import SEATS_AN_END
from trainer.quiz.roll.work import ORDER_OF_WORK
from trainer.quiz.scene import Aid, Station

_TO_BE_INTERRUPTED = (BOOK_IT, PRESS_TALK, MAKE_CHANGE, WHOSE_BET, "set-the-bet")
_UNITS = {1: (1, 1, 2, 2, 5), 2: (2, 3, 3, 4, 5, 6), 3: (3, 7, 7, 9, 11, 13)}


@dataclass(frozen=True)
class Level:
    title: str
    about: str
    habits: tuple[Habit, ...]
    tiers: tuple[int, ...]  # one for each player, shared out at random
    without: frozenset[Aid] = frozenset()
    leads: bool = False  # the table says what to do next
    interrupts: bool = False  # players speak up while base is paying
    taught: Taught = field(default_factory=Taught)

    def kept_to(self, skills: tuple[str, ...], rare_bets: bool = False) -> "Level":
        """Return this level for a dealer who knows only these skills. Naming none means all."""
        taught = Taught(skills, rare_bets)
        return replace(self, taught=taught, leads=self.leads or ORDER_OF_WORK not in taught)

    def players(self, random: Random, station: Station = Station.SECOND) -> tuple[Player, ...]:
        """Seat the level's players. The stick's are shared between the two ends."""
        count, ways = len(self.habits), self.habits
        seats, tiers = random.sample(range(SEATS_AN_END), count), random.sample(self.tiers, count)
        if station is Station.STICK:
            ways = tuple(replace(h, ways=(*h.ways, *habits.IN_THE_CENTER)) for h in ways)
            seats = [seat + SEATS_AN_END * (end % 2) for end, seat in enumerate(seats, seats[0])]
        is_ready = all(skill in self.taught for skill in _TO_BE_INTERRUPTED)
        interrupts = self.interrupts and is_ready and station is not Station.STICK
        drawn = zip(seats, ways, tiers, strict=True)
        players = (
            Player(seat, habit, tier, random.choice(_UNITS[tier]), self.taught, interrupts)
            for seat, habit, tier in drawn
        )
        return tuple(sorted(players, key=lambda player: player.seat))


_ARRIVALS = (
    habits.LINE_AND_COME,
    habits.INSIDE,
    habits.DONT_SIDE,
    habits.PROPOSITIONS,
    habits.ACROSS,
    habits.TOURIST,
    habits.REGULAR,
    habits.STEADY,
)

_NO_TABS = frozenset({Aid.TABS})
_NO_NAMES = _NO_TABS | {Aid.NAMES}
_NO_VALUES = _NO_NAMES | {Aid.VALUES}

LEVELS = {
    1: Level(
        "One player", "The table leads you through each roll", (habits.STEADY,), (1,), leads=True
    ),
    2: Level("Two players", "Spreads, presses and the field", _ARRIVALS[:2], (1, 1), leads=True),
    3: Level(
        "Four players",
        "The don't side, and you choose the order",
        _ARRIVALS[:4],
        (1, 1, 2, 2),
        _NO_TABS,
    ),
    4: Level(
        "Six players",
        "Buy bets, and players who interrupt",
        _ARRIVALS[:6],
        (1, 1, 2, 2, 2, 3),
        _NO_NAMES,
        interrupts=True,
    ),
    5: Level(
        "A full end",
        "Eight players and awkward amounts",
        _ARRIVALS,
        (1, 1, 2, 2, 2, 3, 3, 3),
        _NO_VALUES,
        interrupts=True,
    ),
}
