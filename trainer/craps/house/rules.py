"""One casino's rules. The fields here are the keys of a house file."""

import hashlib
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS
from trainer.craps.house.values import (
    Barred,
    ByPair,
    Cheque,
    MayCharge,
    MayPay,
    Money,
    Multiple,
    Pays,
    Percent,
    SplitBets,
    Text,
    UnevenPay,
    UnevenPlacePay,
    VigRounding,
    Working,
)
from trainer.craps.price import Price
from trainer.identity import identity_of

LONGEST_NAME = 40
LONGEST_DESCRIPTION = 600


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Cheques(Rules):
    smallest: Cheque
    uneven_pays: UnevenPay
    uneven_place_pays: UnevenPlacePay


class Limits(Rules):
    minimum: Money
    maximum: Money
    proposition_minimum: Money
    proposition_maximum: Money
    odds_minimum: Money
    odds: ByPair[Multiple]


class Line(Rules):
    crapless: bool
    barred: Barred  # with nothing barred there is no don't side
    pass_after_point: bool
    put: bool


class Place(Rules):
    pays: ByPair[MayPay]
    to_lose: ByPair[MayPay]
    needs_point: bool
    big_6_and_8: MayPay


class Vig(Rules):
    buy: ByPair[MayCharge]
    lay: ByPair[MayCharge]
    buy_minimum: ByPair[Money]
    rate: Percent
    rounding: VigRounding
    minimum: Money
    pool_4_and_10: bool


class FieldBet(Rules):
    two: Pays
    twelve: Pays


class Hardways(Rules):
    four_and_ten: MayPay
    six_and_eight: MayPay


class Propositions(Rules):
    aces: MayPay
    ace_deuce: MayPay
    yo: MayPay
    twelve: MayPay
    any_craps: MayPay
    any_seven: MayPay
    hard_hop: MayPay
    easy_hop: MayPay
    split_bets: SplitBets


class SideBets(Rules):
    fire_four_points: MayPay
    fire_five_points: MayPay
    fire_six_points: MayPay
    small: MayPay
    tall: MayPay
    all: MayPay


class ComeOut(Rules):
    place: Working
    place_to_lose: Working
    buy: Working
    lay: Working
    come_odds: Working
    dont_come_odds: Working
    hardways: Working


class House(Rules):
    name: Text = Field(min_length=1, max_length=LONGEST_NAME)
    description: Text = Field(default="", max_length=LONGEST_DESCRIPTION)
    cheques: Cheques
    limits: Limits
    line: Line
    place: Place
    vig: Vig
    field: FieldBet
    hardways: Hardways
    propositions: Propositions
    side_bets: SideBets
    come_out: ComeOut

    @property
    def points(self) -> tuple[int, ...]:
        return CRAPLESS_NUMBERS if self.line.crapless else BOX_NUMBERS

    @cached_property
    def identity(self) -> str:
        """The same for houses that deal alike, whatever they are called or print on the felt.

        A setting left at its default is no part of it, so a release can add one.
        """
        rules = {key: str(value) for key, value in _meanings(self)}
        del rules["name"]
        rules.pop("description", None)
        return identity_of(**rules)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with any word, so that a record can name the very rules it was made under."""
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:32]

    def setting(self, key: str) -> Any:
        """The value of a house file's dotted key, or None for a pair that is left out."""
        section, name, *pair = key.split(".")
        value = getattr(getattr(self, section), name)
        return value.get(pair[0]) if pair else value

    def __hash__(self) -> int:
        return hash(self.fingerprint)


def _meanings(value: object, key: str = "") -> Iterator[tuple[str, object]]:
    """Each dotted key that says something, with its value. A price is its ratio."""
    if isinstance(value, Rules):
        fields = type(value).model_fields
        given = {name: getattr(value, name) for name in fields}
        value = {name: each for name, each in given.items() if each != fields[name].default}
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _meanings(each, f"{key}.{name}".lstrip("."))
    elif value is not None:
        yield key, value.ratio if isinstance(value, Price) else value
