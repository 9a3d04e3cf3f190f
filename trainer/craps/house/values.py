"""The kinds of value in a house file: how each is read, and how it is written back."""

import difflib
import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any, Literal, TypeVar, cast, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    GetPydanticSchema,
    PlainSerializer,
    PlainValidator,
)
from pydantic_core import CoreSchema, core_schema

from trainer.craps.bet import Call
from trainer.craps.money import DOLLAR, Cents, Rounding, dollars, read_amount
from trainer.craps.price import Price, read_figure, read_price, write_figure
from trainer.errors import UnreadableError

T = TypeVar("T")

NOT_OFFERED = "not offered"
NOT_SET = "not set"
LARGEST_LIMIT: Cents = 1_000_000 * DOLLAR
SMALLEST_CHEQUES: tuple[Cents, ...] = (25, 50, DOLLAR)
SHORTEST_PRICE, LONGEST_PRICE = Price.of(Fraction(1, 10)), Price.of(10_000)
_LARGEST_UNIT = 100  # dollars, to be paid without breakage
_WORDS_FOR_NOTHING = {NOT_OFFERED, "none", "no", "false", "-", "–"}

Pair = Literal["2/12", "3/11", "4/10", "5/9", "6/8"]
PAIRS: tuple[Pair, ...] = get_args(Pair)

SplitBet = Literal[
    "horn", "horn high", "world", "c&e", "hi-lo", "hi-lo-yo", "three-way craps", "hop sevens"
]
SPLIT_BETS: tuple[SplitBet, ...] = get_args(SplitBet)
_SPLIT_BET_NAMES = {name: name for name in SPLIT_BETS} | {
    "whirl": "world",
    "c & e": "c&e",
    "c and e": "c&e",
}


class VigDue(StrEnum):
    UP_FRONT = "up front"
    ON_THE_WIN = "on the win"
    FREE = "free"


class Uneven(StrEnum):
    """The three ways to pay an amount that does not divide by its price."""

    ROUND_DOWN = "round down"
    ROUND_UP = "round up"
    EVEN_MONEY = "even money on the rest"


def sister_pair(number: int) -> Pair:
    """Name a number's pair, such as 6/8. Sisters roll equally often, so are treated alike."""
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


def _read_fair_price(text: str) -> Price:
    price = read_price(text)
    if not SHORTEST_PRICE.ratio <= price.ratio <= LONGEST_PRICE.ratio:
        raise UnreadableError(f"{price} is not between {SHORTEST_PRICE} and {LONGEST_PRICE}.")
    if (unit := price.ratio.denominator) > _LARGEST_UNIT:
        raise UnreadableError(f"At {price}, no bet under ${unit:,} would pay in whole dollars.")
    return price


def _read_cheque(text: str) -> Cents:
    if (cheque := _read_money(text)) not in SMALLEST_CHEQUES:
        raise UnreadableError(
            f"No table's smallest cheque is {dollars(cheque)}. Choose 25¢, 50¢ or $1."
        )
    return cheque


def _read_rate(text: str) -> Fraction:
    rate = _figure_between(0, 25, "%")(text)
    if 0 < rate < 1 and not text.endswith("%"):
        raise UnreadableError(f"“{text}” could be a share or a percentage. Write it as “5%”.")
    return rate


def _read_split_bets(value: object) -> tuple[str, ...]:
    """Read the split bets offered: a list, the same names in one text, "all" or "none"."""
    text = ",".join(map(_words, value)) if isinstance(value, list | tuple) else _words(value)
    if text in _WORDS_FOR_NOTHING or text == "all":
        return SPLIT_BETS if text == "all" else ()
    chosen, faults = set(), []
    for name in filter(None, map(str.strip, text.split(","))):
        try:
            chosen.add(_one_of(_SPLIT_BET_NAMES)(name))
        except UnreadableError as fault:
            faults.append(str(fault))
    if faults:
        raise UnreadableError(" ".join(faults[:5]))
    return tuple(name for name in SPLIT_BETS if name in chosen)


def _read_money(text: str) -> Cents:
    cents = re.fullmatch(r"([0-9]{1,2}) ?(?:¢|c|cents)", text)
    amount = int(cents[1]) if cents else read_amount(text)
    if not 0 <= amount <= LARGEST_LIMIT:
        raise UnreadableError(f"{dollars(amount)} is not between $0 and {dollars(LARGEST_LIMIT)}.")
    return amount


def _figure_between(least: int, most: int, unit: str) -> Callable[[str], Fraction]:
    def read(text: str) -> Fraction:
        figure = read_figure(re.sub("×|times", "x", text).removesuffix(unit).strip())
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


def _choice_of(source: Any, _handler: object) -> CoreSchema:
    """Make the schema that reads and writes an enumeration by its words.

    Where it is optional, None is "not set".
    """
    choices, *optional = get_args(source) or (source,)
    read = _one_of({each.value: each for each in choices} | ({NOT_SET: None} if optional else {}))
    return core_schema.no_info_plain_validator_function(
        lambda value: read(_words(value)),
        serialization=core_schema.plain_serializer_function_ser_schema(
            lambda value: str(value or NOT_SET)
        ),
    )


def _read_limit(text: str) -> Cents | None:
    return None if text in ("", NOT_SET, "no limit") else _read_money(text)


def _for_every_pair(value: object) -> object:
    if isinstance(value, Mapping):
        return {pair: each for pair, each in value.items() if _words(each) != NOT_SET}
    if multiples := re.fullmatch(r"([\d.]+)x?[-–/]([\d.]+)x?[-–/]([\d.]+) ?[x×]", _words(value)):
        return dict(zip(PAIRS[2:], (f"{each}x" for each in multiples.groups()), strict=True))
    return dict.fromkeys(PAIRS, value)


def _in_order(by_pair: dict[Pair, T]) -> dict[Pair, T]:
    """Sort by pair, so that a file's order does not change a house's fingerprint."""
    return {pair: by_pair[pair] for pair in PAIRS if pair in by_pair}


def _on_one_line(value: object) -> object:
    if not isinstance(value, str):
        return value
    words = re.sub("[\x00-\x1f\x7f\ud800-\udfff]", " ", value).split()
    return " ".join(words)


_CALLS = {"on": Call.ON, "off": Call.OFF, "work": Call.ON, "working": Call.ON}

ByPair = Annotated[dict[Pair, T], BeforeValidator(_for_every_pair), AfterValidator(_in_order)]
Chosen = Annotated[T, GetPydanticSchema(_choice_of)]
Text = Annotated[str, BeforeValidator(_on_one_line)]
Money = Annotated[Cents, _reads(_read_money), _writes(dollars)]
MayLimit = Annotated[Cents | None, _reads(_read_limit, optional=True), _writes(dollars, "none")]
Cheque = Annotated[Cents, _reads(_read_cheque), _writes(dollars)]
Pays = Annotated[Price, _reads(_read_fair_price), _writes()]
MayPay = Annotated[Price | None, _reads(_read_fair_price, optional=True), _writes()]
Multiple = Annotated[
    Fraction, _reads(_figure_between(1, 1000, "x")), _writes(lambda x: f"{write_figure(x)}x")
]
Percent = Annotated[Fraction, _reads(_read_rate), _writes(lambda x: f"{write_figure(x)}%")]
SplitBets = Annotated[tuple[SplitBet, ...], BeforeValidator(_read_split_bets)]
Barred = Annotated[
    int | None, _reads(_one_of({"2": 2, "12": 12}), optional=True), _writes(nothing="none")
]
MayCharge = Annotated[VigDue | None, _reads(_named(*VigDue), optional=True), _writes()]
Working = Annotated[Call, _reads(_one_of(_CALLS)), _writes()]
VigRounding = Annotated[Rounding, _reads(_named(*Rounding)), _writes()]
UnevenPay = Annotated[Uneven, _reads(_named(Uneven.ROUND_DOWN, Uneven.ROUND_UP)), _writes()]
UnevenPlacePay = Annotated[Uneven, _reads(_named(*Uneven)), _writes()]
