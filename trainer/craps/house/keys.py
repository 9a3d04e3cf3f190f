"""Every key of a house file: what it is called on screen, and what may be chosen for it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from trainer.craps.bet import Call
from trainer.craps.house import customs
from trainer.craps.house.rules import CHEQUE_OF, House
from trainer.craps.house.values import (
    NOT_OFFERED,
    NOT_SET,
    SMALLEST_CHEQUES,
    SPLIT_BETS,
    Uneven,
    VigDue,
)
from trainer.craps.money import Rounding, dollars

Written = str | bool | tuple[str, ...]  # a setting's value, as it stands in a file


@dataclass(frozen=True)
class Key:
    label: str
    choices: tuple[str, ...] = ()
    by_pair: bool = False  # may differ between the 4 and 10, the 5 and 9, and so on


_VIG_DUE = (*VigDue, NOT_OFFERED)
_CALLS = tuple(Call)
_DIRECTIONS = tuple(customs.Direction)
_THROWS = (NOT_SET, *customs.Throw)

SECTIONS = {
    "cheques": "Cheques",
    "limits": "Limits",
    "line": "Line",
    "place": "Place",
    "vig": "Buy and lay",
    "field": "Field",
    "hardways": "Hardways",
    "propositions": "Propositions",
    "side_bets": "Side bets",
    "come_out": "Come-out",
    "tokes": "Tokes",
    "order": "Order of pays",
    "talk": "Table talk",
    "rulings": "Rulings",
    "colors": "Cheque colors",
}
KEYS = {
    "cheques.smallest": Key("Smallest cheque", tuple(map(dollars, SMALLEST_CHEQUES))),
    "cheques.uneven_pays": Key("Uneven pays", (Uneven.ROUND_DOWN, Uneven.ROUND_UP)),
    "cheques.uneven_place_pays": Key("Uneven place pays", tuple(Uneven)),
    "limits.minimum": Key("Table minimum"),
    "limits.maximum": Key("Table maximum"),
    "limits.proposition_minimum": Key("Proposition minimum"),
    "limits.proposition_maximum": Key("Proposition maximum"),
    "limits.odds_minimum": Key("Odds minimum"),
    "limits.odds": Key("Odds limit", by_pair=True),
    "limits.odds_even_up": Key("Odds may be evened up past the limit"),
    "limits.maximum_payoff": Key("Maximum payoff"),
    "limits.side_bet_maximum": Key("Side bet maximum"),
    "line.crapless": Key("Crapless"),
    "line.barred": Key("Barred number", ("12", "2", "none")),
    "line.pass_after_point": Key("Pass line after the point"),
    "line.put": Key("Put bets"),
    "place.pays": Key("Place", by_pair=True),
    "place.to_lose": Key("Place to lose", by_pair=True),
    "place.needs_point": Key("Place bets need a point"),
    "place.big_6_and_8": Key("Big 6 and 8"),
    "vig.buy": Key("Buy vig", _VIG_DUE, by_pair=True),
    "vig.lay": Key("Lay vig", _VIG_DUE, by_pair=True),
    "vig.buy_minimum": Key("Buy minimum", by_pair=True),
    "vig.rate": Key("Vig rate"),
    "vig.rounding": Key("Vig rounding", tuple(Rounding)),
    "vig.minimum": Key("Least vig"),
    "vig.pool_4_and_10": Key("Buy 4 and 10 added together for the vig"),
    "vig.lay_minimum_win": Key("Least win on a lay"),
    "field.two": Key("Field on the 2"),
    "field.twelve": Key("Field on the 12"),
    "hardways.four_and_ten": Key("Hard 4 and 10"),
    "hardways.six_and_eight": Key("Hard 6 and 8"),
    "propositions.aces": Key("Aces"),
    "propositions.ace_deuce": Key("Ace-deuce"),
    "propositions.yo": Key("Yo"),
    "propositions.twelve": Key("Twelve"),
    "propositions.any_craps": Key("Any craps"),
    "propositions.any_seven": Key("Any seven"),
    "propositions.hard_hop": Key("Hard hops"),
    "propositions.easy_hop": Key("Easy hops"),
    "propositions.split_bets": Key("Split bets", SPLIT_BETS),
    "side_bets.fire_three_points": Key("Fire, three points"),
    "side_bets.fire_four_points": Key("Fire, four points"),
    "side_bets.fire_five_points": Key("Fire, five points"),
    "side_bets.fire_six_points": Key("Fire, six points"),
    "side_bets.small": Key("Small"),
    "side_bets.tall": Key("Tall"),
    "side_bets.all": Key("All"),
    "come_out.place": Key("Place bets on the come-out", _CALLS),
    "come_out.place_to_lose": Key("Place bets to lose on the come-out", _CALLS),
    "come_out.buy": Key("Buy bets on the come-out", _CALLS),
    "come_out.lay": Key("Lay bets on the come-out", _CALLS),
    "come_out.come_odds": Key("Come odds on the come-out", _CALLS),
    "come_out.dont_come_odds": Key("Don't come odds on the come-out", _CALLS),
    "come_out.hardways": Key("Hardways on the come-out", _CALLS),
    "tokes.winner": Key("A winning dealers' bet", tuple(customs.WinningToke)),
    "tokes.uneven_pays": Key("Uneven pays to the dealers", tuple(customs.UnevenToke)),
    "order.line": Key("Pay the line and field", _DIRECTIONS),
    "order.come": Key("Pay come bets", _DIRECTIONS),
    "order.place": Key("Pay place and buy bets", _DIRECTIONS),
    "order.behind": Key("Pay don't come and lay bets", _DIRECTIONS),
    "order.center": Key("Pay the center", _DIRECTIONS),
    "talk.full_press": Key("“Full press”", (NOT_SET, *customs.FullPress)),
    "talk.power_press": Key("“Power press”", (NOT_SET, *customs.PowerPress)),
    "talk.unit": Key("“A unit”", (NOT_SET, *customs.Unit)),
    "talk.proposition_press": Key("“Press” in the center", (NOT_SET, *customs.PropositionPress)),
    "talk.down_with_odds": Key("“Down with odds”", (NOT_SET, *customs.UnnamedOdds)),
    "talk.high_low_yo": Key("The amount of a high-low-yo", (NOT_SET, *customs.HighLowYo)),
    "talk.odd_horn_high": Key("A horn high that does not divide", (NOT_SET, *customs.OddAmount)),
    "talk.odd_split": Key("A split that does not divide", (NOT_SET, *customs.OddAmount)),
    "talk.lay_amount": Key("The amount of a lay", (NOT_SET, *customs.LayAmount)),
    "talk.bets_off": Key("“My bets are off”", (NOT_SET, *customs.BetsOff)),
    "rulings.stacked_dice": Key("One die on the other", _THROWS),
    "rulings.die_on_a_bet": Key("A die on a bet", _THROWS),
    "rulings.die_on_working_stacks": Key("A die on the working stacks", _THROWS),
    "rulings.cash_bets": Key("Bets in cash", (NOT_SET, *customs.CashBets)),
    "rulings.call_bets": Key("Call bets need", (NOT_SET, *customs.CallBets)),
    **{
        f"colors.{key}": Key(f"{dollars(cheque)} cheque", tuple(customs.Color))
        for key, cheque in reversed(CHEQUE_OF.items())
    },
    "colors.five_thousand": Key("$5,000 cheque", (NOT_SET, *customs.Color)),
}


def settings_of(house: House) -> dict[str, Written]:
    """Every setting by its dotted key, such as `place.pays.6/8`."""
    return _flattened(house.model_dump(exclude={"name", "description"}))


def nested(settings: Mapping[str, object]) -> dict[str, Any]:
    """
    >>> nested({"field.two": "2 to 1"})
    {'field': {'two': '2 to 1'}}
    """
    tables: dict[str, Any] = {}
    for dotted, value in settings.items():
        *path, last = dotted.split(".")
        table = tables
        for part in path:
            table = table.setdefault(part, {})
        table[last] = value
    return tables


def label_of(key: str) -> str:
    """
    >>> label_of("place.pays.6/8"), label_of("come_out.lay")
    ('Place 6 and 8', 'Lay bets on the come-out')
    """
    if key in KEYS:
        return KEYS[key].label
    table, _, pair = key.rpartition(".")
    return (
        f"{KEYS[table].label} {pair.replace('/', ' and ')}" if table in KEYS else key.capitalize()
    )


def with_labels(message: str) -> str:
    """A message about a file, for someone who sees a form instead.

    >>> with_labels("limits.minimum: $9 is over limits.maximum, $5.")
    'Table minimum: $9 is over Table maximum, $5.'
    """
    dotted = rf"\b(?:{'|'.join(SECTIONS)})\.\w+(?:\.\d+/\d+)?|^(?:name|description)(?=:)"
    return re.sub(dotted, lambda key: label_of(key[0]), message)


def _flattened(tables: Mapping[str, Any], prefix: str = "") -> dict[str, Written]:
    flat: dict[str, Written] = {}
    for key, value in tables.items():
        is_table = isinstance(value, Mapping)
        flat |= _flattened(value, f"{prefix}{key}.") if is_table else {prefix + key: value}
    return flat
