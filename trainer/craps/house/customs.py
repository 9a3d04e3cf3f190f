"""What houses choose between, apart from prices: tokes, order, readings, rulings and colors."""

from enum import StrEnum


class WinningToke(StrEnum):
    COMES_DOWN = "comes down"
    STAYS_UP = "stays up"


class UnevenToke(StrEnum):
    AS_FOR_PLAYERS = "as for players"
    ROUND_UP = "round up"


class Direction(StrEnum):
    STICK_TO_BASE = "stick to base"  # players 1 to 8
    BASE_TO_STICK = "base to stick"


# Rival readings of a phrase. The first of each is taken where the house has not chosen.


class FullPress(StrEnum):
    WINNINGS = "all the winnings"
    DOUBLE = "double"


class PowerPress(StrEnum):
    ROUNDED_UP = "winnings, made up to whole units"
    WINNINGS = "winnings alone"


class Unit(StrEnum):
    NICKEL = "$5 or $6"
    QUARTER = "$25 or $30"
    TABLE_MINIMUM = "the table minimum"


class WinningsUnit(StrEnum):
    NICKEL = "$5 or $6"
    HOUSE = "the house's unit"


class PropositionPress(StrEnum):
    DOUBLE = "double"
    A_DOLLAR = "add a dollar"


class UnnamedOdds(StrEnum):
    MAXIMUM = "the maximum"
    PLACE_STAKE = "the place stake"


class HighLowYo(StrEnum):
    TOTAL = "the total"
    EACH = "each"


class OddAmount(StrEnum):
    NO_BET = "no bet"
    ROUND_DOWN = "round down"


class LayAmount(StrEnum):
    VIG_EXTRA = "vig extra"
    VIG_INCLUDED = "vig included"


class BetsOff(StrEnum):
    HARDWAYS_WORK = "hardways still work"
    HARDWAYS_TOO = "hardways go off too"


# Rulings on which regulators and crews disagree. None is assumed.


class ThrowRuling(StrEnum):
    COUNTS = "counts"
    NO_ROLL = "no roll"


class CashBets(StrEnum):
    BOOKED = "booked"
    NOT_BOOKED = "not booked"


class CallBets(StrEnum):
    IN_SIGHT = "money in sight"
    ON_THE_FELT = "money on the felt"


class Color(StrEnum):
    WHITE = "white"
    RED = "red"
    GREEN = "green"
    BLACK = "black"
    PURPLE = "purple"
    YELLOW = "yellow"
    ORANGE = "orange"
    GRAY = "gray"
    BROWN = "brown"
    BLUE = "blue"
    PINK = "pink"
    FLAG = "red, white and blue"
