"""One casino's rules. The fields here are the keys of a house file."""

import hashlib
from functools import cached_property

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
    def fingerprint(self) -> str:
        """Changes with any rule, so that a record can name the rules it was made under."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:32]

    def __hash__(self) -> int:
        return hash(self.fingerprint)
