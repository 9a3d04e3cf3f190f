"""The kinds of value in a house file: how each is read, and how it is written back."""

import difflib
from collections.abc import Callable, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any, Literal, TypeVar, cast, get_args

from pydantic import BeforeValidator, PlainSerializer, PlainValidator

from trainer.craps.bet import Call
from trainer.craps.money import DOLLAR, Cents, Rounding, dollars, read_amount
from trainer.craps.price import Price, read_figure, read_price, write_figure
from trainer.errors import UnreadableError

T = TypeVar("T")

NOT_OFFERED = "not offered"
LARGEST_LIMIT: Cents = 1_000_000 * DOLLAR
_WORDS_FOR_NOTHING = {NOT_OFFERED, "none", "no", "false", "-", "–"}

Pair = Literal["2/12", "3/11", "4/10", "5/9", "6/8"]
PAIRS: tuple[Pair, ...] = get_args(Pair)


class VigDue(StrEnum):
    UP_FRONT = "up front"
    ON_THE_WIN = "on the win"


class Uneven(StrEnum):
    """The three ways to pay an amount that does not divide by its price."""

    ROUND_DOWN = "round down"
    ROUND_UP = "round up"
    EVEN_MONEY = "even money on the rest"


def pair_of(number: int) -> Pair:
    """Sister numbers roll equally often, so a house treats them alike."""
    low = min(number, 14 - number)
    return cast(Pair, f"{low}/{14 - low}")


def _words(value: object) -> str:
    return " ".join(str(value).lower().split())


def _one_of(meanings: Mapping[str, T]) -> Callable[[str], T]:
    def read(text: str) -> T:
        if text in meanings:
            return meanings[text]
        near = difflib.get_close_matches(text, meanings, n=1)
        advice = f"Did you mean “{near[0]}”?" if near else f"Choose from: {', '.join(meanings)}."
        raise UnreadableError(f"“{text[:30]}” is not a choice here. {advice}")

    return read


def _read_money(text: str) -> Cents:
    amount = read_amount(text)
    if not 0 <= amount <= LARGEST_LIMIT:
        raise UnreadableError(f"{dollars(amount)} is not between $0 and {dollars(LARGEST_LIMIT)}.")
    return amount


def _figure_between(least: int, most: int, unit: str) -> Callable[[str], Fraction]:
    def read(text: str) -> Fraction:
        figure = read_figure(text.replace("×", "x").removesuffix(unit).strip())
        if not least <= figure <= most:
            raise UnreadableError(f"“{text}” is not between {least}{unit} and {most}{unit}.")
        return figure

    return read


def _reads(read: Callable[[str], object], *, optional: bool = False) -> PlainValidator:
    def validate(value: object) -> object:
        text = _words(value)
        return None if optional and text in _WORDS_FOR_NOTHING else read(text)

    return PlainValidator(validate)


def _writes(write: Callable[[Any], str] = str, nothing: str = NOT_OFFERED) -> PlainSerializer:
    return PlainSerializer(lambda value: nothing if value is None else write(value))


def _named(*choices: StrEnum) -> Callable[[str], StrEnum]:
    return _one_of({choice.value: choice for choice in choices})


def _for_every_pair(value: object) -> object:
    return value if isinstance(value, Mapping) else dict.fromkeys(PAIRS, value)


_CALLS = {"on": Call.ON, "off": Call.OFF, "work": Call.ON, "working": Call.ON}

ByPair = Annotated[dict[Pair, T], BeforeValidator(_for_every_pair)]
Money = Annotated[Cents, _reads(_read_money), _writes(dollars)]
Pays = Annotated[Price, _reads(read_price), _writes()]
MayPay = Annotated[Price | None, _reads(read_price, optional=True), _writes()]
Multiple = Annotated[
    Fraction, _reads(_figure_between(1, 1000, "x")), _writes(lambda x: f"{write_figure(x)}x")
]
Percent = Annotated[
    Fraction, _reads(_figure_between(0, 25, "%")), _writes(lambda x: f"{write_figure(x)}%")
]
Barred = Annotated[
    int | None, _reads(_one_of({"2": 2, "12": 12}), optional=True), _writes(nothing="none")
]
MayCharge = Annotated[VigDue | None, _reads(_named(*VigDue), optional=True), _writes()]
Working = Annotated[Call, _reads(_one_of(_CALLS)), _writes()]
VigRounding = Annotated[Rounding, _reads(_named(*Rounding)), _writes()]
UnevenPay = Annotated[Uneven, _reads(_named(Uneven.ROUND_DOWN, Uneven.ROUND_UP)), _writes()]
UnevenPlacePay = Annotated[Uneven, _reads(_named(*Uneven)), _writes()]
