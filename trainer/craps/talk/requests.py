"""What a player can ask for, apart from the words that are used.

`on` names bets as the table does ("place 6", "hard 8", "horn"), or by one of the looser names in
`targets`. Where it is empty, the player means "it": the bet just named, or else the one just won.
"""

from dataclasses import dataclass, field
from enum import Enum, auto

from trainer.craps.bet import Call, Span
from trainer.craps.money import Cents


class Whose(Enum):
    PLAYER = auto()
    DEALERS = auto()
    PIGGYBACK = auto()
    SHOOTER = auto()
    TWO_WAY = auto()  # the amount is the player's and the dealers' together
    THREE_WAY = auto()  # player, shooter and dealers equally


@dataclass(frozen=True)
class Book:
    """A new bet. On several spots or a spread, the amount is the total unless `each` is said."""

    amount: Cents
    on: tuple[str, ...]
    each: bool = False
    high: str | None = None  # the spot that takes the spare dollar
    with_point: bool | None = None  # where the player says so, either way
    whose: Whose = Whose.PLAYER
    and_dealers: Cents = 0  # the one of "five and one"
    vig_included: bool | None = None  # where the player says so, either way
    call: Call | None = None
    adds: bool = field(default=False, compare=False)  # "my" or "more" was said


class How(Enum):
    PRESS = auto()  # "press it"
    DOUBLE = auto()
    UNITS = auto()  # "up a unit": the figure counts units, and is negative for down
    TO_UNITS = auto()  # "take me down to one unit"
    BY = auto()  # "press it $6": the figure is an amount, and is negative for down
    WINNINGS = auto()  # "with all the winnings"
    FULL = auto()
    POWER = auto()
    PARLAY = auto()
    TO = auto()  # "go to", "make it look like": up or down
    UP_TO = auto()  # "press it to", "power press to"
    DOWN_TO = auto()  # "take me down to"


@dataclass(frozen=True)
class Press:
    """A change to the size of bets that are up, regressions included."""

    how: How = How.PRESS
    figure: int = 0  # cents, or a count of units
    on: tuple[str, ...] = ()  # the figure is for each, except that a spread's is its total
    with_point: bool | None = None
    each: bool = False  # said of a spread, whose figure is then for each number
    or_new: bool = False  # "two units across" names no press, so it books what is not yet up


@dataclass(frozen=True)
class SameBet:
    on: tuple[str, ...] = ()


@dataclass(frozen=True)
class TakeDown:
    on: tuple[str, ...] = ()


@dataclass(frozen=True)
class Odds:
    """Odds with no amount: a multiple of the flat bet, or else the most allowed."""

    times: int | None = None
    on: str = "odds"


@dataclass(frozen=True)
class DownWithOdds:
    amount: Cents | None = None
    full: bool = False
    times: int | None = None
    number: int | None = None  # where the player names the bet that comes down


@dataclass(frozen=True)
class Move:
    source: str | None
    to: str


@dataclass(frozen=True)
class Buy:
    """Place bets turned into buy bets, at the same stake unless one is stated."""

    on: tuple[str, ...] = ()
    amount: Cents | None = None


@dataclass(frozen=True)
class Switch:
    """Bets called off or on."""

    call: Call
    on: tuple[str, ...] = ()
    span: Span | None = None


@dataclass(frozen=True)
class IsUp:
    """The size that a player gives for a bet that is up, as in "press my $30 six"."""

    amount: Cents
    on: tuple[str, ...] = ()


Request = Book | Press | SameBet | TakeDown | Odds | DownWithOdds | Move | Buy | Switch | IsUp


@dataclass(frozen=True)
class Utterance:
    """All that a player says at once, and the money thrown in with it."""

    requests: tuple[Request, ...]
    out_of: Cents | None = None
    may_be_whole: bool = field(default=False, compare=False)  # "only $12", "the six at $42"
    numbers: frozenset[int] = field(default=frozenset(), compare=False)  # "eleven", but not "yo"
