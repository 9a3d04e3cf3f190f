"""One casino's rules. The fields here are the keys of a house file."""

import hashlib
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from trainer.craps.cheques import EVERY_CHEQUE
from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS
from trainer.craps.house import customs
from trainer.craps.house.customs import Color, Direction, ThrowRuling
from trainer.craps.house.values import (
    Barred,
    ByPair,
    Cheque,
    Chosen,
    MayCharge,
    MayLimit,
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
from trainer.craps.money import Cents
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
    odds_even_up: bool = False
    maximum_payoff: MayLimit = None
    side_bet_maximum: MayLimit = None


class LineRules(Rules):
    crapless: bool
    barred: Barred  # with nothing barred there is no don't side
    pass_after_point: bool
    put: bool


class PlaceRules(Rules):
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
    lay_minimum_win: MayLimit = None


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
    fire_three_points: MayPay = None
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


class Tokes(Rules):
    winner: Chosen[customs.WinningToke] = customs.WinningToke.COMES_DOWN
    uneven_pays: Chosen[customs.UnevenToke] = customs.UnevenToke.AS_FOR_PLAYERS


class Order(Rules):
    line: Chosen[Direction] = Direction.BASE_TO_STICK  # and the field
    come: Chosen[Direction] = Direction.STICK_TO_BASE
    place: Chosen[Direction] = Direction.STICK_TO_BASE  # and buy
    behind: Chosen[Direction] = Direction.BASE_TO_STICK  # don't come and lay
    center: Chosen[Direction] = Direction.BASE_TO_STICK


class Talk(Rules):
    full_press: Chosen[customs.FullPress | None] = None
    power_press: Chosen[customs.PowerPress | None] = None
    unit: Chosen[customs.Unit | None] = None
    winnings_unit: Chosen[customs.WinningsUnit | None] = None
    proposition_press: Chosen[customs.PropositionPress | None] = None
    down_with_odds: Chosen[customs.UnnamedOdds | None] = None
    high_low_yo: Chosen[customs.HighLowYo | None] = None
    odd_horn_high: Chosen[customs.OddAmount | None] = None
    odd_split: Chosen[customs.OddAmount | None] = None
    lay_amount: Chosen[customs.LayAmount | None] = None
    bets_off: Chosen[customs.BetsOff | None] = None


class Rulings(Rules):
    stacked_dice: Chosen[ThrowRuling | None] = None
    die_on_a_bet: Chosen[ThrowRuling | None] = None
    die_on_working_stacks: Chosen[ThrowRuling | None] = None
    cash_bets: Chosen[customs.CashBets | None] = None
    call_bets: Chosen[customs.CallBets | None] = None


class Colors(Rules):
    five_thousand: Chosen[Color | None] = None  # with no color, there is no such cheque
    thousand: Chosen[Color] = Color.YELLOW
    five_hundred: Chosen[Color] = Color.PURPLE
    hundred: Chosen[Color] = Color.BLACK
    twenty_five: Chosen[Color] = Color.GREEN
    five: Chosen[Color] = Color.RED
    one: Chosen[Color] = Color.WHITE
    fifty_cents: Chosen[Color] = Color.PINK
    twenty_five_cents: Chosen[Color] = Color.BLUE


CHEQUE_OF = dict(zip(Colors.model_fields, EVERY_CHEQUE, strict=True))


class House(Rules):
    name: Text = Field(min_length=1, max_length=LONGEST_NAME)
    description: Text = Field(default="", max_length=LONGEST_DESCRIPTION)
    cheques: Cheques
    limits: Limits
    line: LineRules
    place: PlaceRules
    vig: Vig
    field: FieldBet
    hardways: Hardways
    propositions: Propositions
    side_bets: SideBets
    come_out: ComeOut
    tokes: Tokes = Tokes()
    order: Order = Order()
    talk: Talk = Talk()
    rulings: Rulings = Rulings()
    colors: Colors = Colors()

    @property
    def cheque_colors(self) -> dict[Cents, Color]:
        return {CHEQUE_OF[key]: color for key, color in self.colors if color}

    @property
    def rack(self) -> dict[Cents, Color]:
        """Each cheque in this house's bank with its color, highest first."""
        colors = self.cheque_colors
        return {value: color for value, color in colors.items() if value >= self.cheques.smallest}

    @property
    def points(self) -> tuple[int, ...]:
        return CRAPLESS_NUMBERS if self.line.crapless else BOX_NUMBERS

    @cached_property
    def identity(self) -> str:
        """A key shared by houses that deal alike, whatever they are called or print.

        A setting left at its default is no part of it, so a release can add one.
        """
        rules = {key: str(value) for key, value in _meanings(self)}
        del rules["name"]
        rules.pop("description", None)
        return identity_of(**rules)

    @cached_property
    def fingerprint(self) -> str:
        """A hash that any change of wording alters, so a record can name its exact rules."""
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:32]

    def setting(self, key: str) -> Any:
        """Return the value of a house file's dotted key, or None for a pair left out."""
        section, name, *pair = key.split(".")
        value = getattr(getattr(self, section), name)
        return value.get(pair[0]) if pair else value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, House) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)


def _meanings(value: object, key: str = "") -> Iterator[tuple[str, object]]:
    """Yield each dotted key that is not at its default, with its value. A price is its ratio."""
    if isinstance(value, Rules):
        fields = type(value).model_fields
        given = {name: getattr(value, name) for name in fields}
        value = {name: each for name, each in given.items() if each != fields[name].default}
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _meanings(each, f"{key}.{name}".lstrip("."))
    elif value is not None:
        yield key, value.ratio if isinstance(value, Price) else value
