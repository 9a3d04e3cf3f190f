"""The ways to run questions, and the one table of how they differ."""

from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum


class Mode(StrEnum):
    ENDLESS = "endless"
    ROUND = "round"
    SPRINT = "sprint"
    MISSES = "misses"
    ASSIGNMENT = "assignment"
    EXAM = "exam"
    GAME = "game"
    PLACEMENT = "placement"
    LIVE = "live"
    MOCK = "mock"
    LESSON = "lesson"


@dataclass(frozen=True)
class ModeRules:
    shows_verdicts: bool = True  # without them, nothing that could give one away moves either
    gives_hints: bool = True
    repeats_misses: bool = False  # not where scores are compared: a figure just shown is no test
    clock_starts_at_once: bool = False
    closes_the_rest: bool = False  # of the app, to its trainee, while it is under way
    is_marked: bool = False  # questions left unanswered count against the score
    keeps_a_best: bool = False
    sets_ratings: bool = False  # of whole units, from a few answers
    is_a_hand: bool = False  # it goes by rolls, hides its length, and ends under its first rules
    is_led: bool = False  # an instructor says when each question opens, and when it is marked
    is_dealt_ahead: bool = False  # the device is told the answers, and marks them itself
    teaches: bool = False  # its answers only turn its cards: none is scored or stored
    rests_after: timedelta | None = None  # left that long, it starts afresh

    @property
    def is_practice(self) -> bool:
        """Whether its answers count toward ratings, totals and progress."""
        return self.shows_verdicts and not self.teaches


_AN_HOUR = timedelta(hours=1)

MODE_RULES = {
    Mode.ENDLESS: ModeRules(repeats_misses=True, is_dealt_ahead=True, rests_after=_AN_HOUR),
    Mode.ROUND: ModeRules(repeats_misses=True, is_dealt_ahead=True),
    Mode.SPRINT: ModeRules(gives_hints=False, keeps_a_best=True, is_dealt_ahead=True),
    Mode.MISSES: ModeRules(is_dealt_ahead=True, rests_after=_AN_HOUR),
    Mode.ASSIGNMENT: ModeRules(is_marked=True),
    Mode.EXAM: ModeRules(
        shows_verdicts=False,
        gives_hints=False,
        clock_starts_at_once=True,
        closes_the_rest=True,
        is_marked=True,
    ),
    Mode.PLACEMENT: ModeRules(gives_hints=False, sets_ratings=True),
    Mode.GAME: ModeRules(is_a_hand=True, is_dealt_ahead=True),
    Mode.LIVE: ModeRules(gives_hints=False, is_led=True),
    Mode.MOCK: ModeRules(shows_verdicts=False, gives_hints=False, is_marked=True, is_a_hand=True),
    Mode.LESSON: ModeRules(gives_hints=False, is_dealt_ahead=True, teaches=True),
}

TESTS = tuple(mode for mode, rules in MODE_RULES.items() if not rules.shows_verdicts)
