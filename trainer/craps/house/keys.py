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
class Setting:
    label: str
    choices: tuple[str, ...] = ()
    by_pair: bool = False  # may differ between the 4 and 10, the 5 and 9, and so on


_VIG_DUE = (*VigDue, NOT_OFFERED)
_CALLS = tuple(Call)
_DIRECTIONS = tuple(customs.Direction)
_THROWS = (NOT_SET, *customs.ThrowRuling)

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
    "cheques.smallest": Setting("Smallest cheque", tuple(map(dollars, SMALLEST_CHEQUES))),
    "cheques.uneven_pays": Setting("Uneven pays", (Uneven.ROUND_DOWN, Uneven.ROUND_UP)),
    "cheques.uneven_place_pays": Setting("Uneven place pays", tuple(Uneven)),
    "limits.minimum": Setting("Table minimum"),
    "limits.maximum": Setting("Table maximum"),
    "limits.proposition_minimum": Setting("Proposition minimum"),
    "limits.proposition_maximum": Setting("Proposition maximum"),
    "limits.odds_minimum": Setting("Odds minimum"),
    "limits.odds": Setting("Odds limit", by_pair=True),
    "limits.odds_even_up": Setting("Odds may be evened up past the limit"),
    "limits.maximum_payoff": Setting("Maximum payoff"),
    "limits.side_bet_maximum": Setting("Side bet maximum"),
    "line.crapless": Setting("Crapless"),
    "line.barred": Setting("Barred number", ("12", "2", "none")),
    "line.pass_after_point": Setting("Pass line after the point"),
    "line.put": Setting("Put bets"),
    "place.pays": Setting("Place", by_pair=True),
    "place.to_lose": Setting("Place to lose", by_pair=True),
    "place.needs_point": Setting("Place bets need a point"),
    "place.big_6_and_8": Setting("Big 6 and 8"),
    "vig.buy": Setting("Buy vig", _VIG_DUE, by_pair=True),
    "vig.lay": Setting("Lay vig", _VIG_DUE, by_pair=True),
    "vig.buy_minimum": Setting("Buy minimum", by_pair=True),
    "vig.rate": Setting("Vig rate"),
    "vig.rounding": Setting("Vig rounding", tuple(Rounding)),
    "vig.minimum": Setting("Least vig"),
    "vig.pool_4_and_10": Setting("Buy 4 and 10 added together for the vig"),
    "vig.lay_minimum_win": Setting("Least win on a lay"),
    "field.two": Setting("Field on the 2"),
    "field.twelve": Setting("Field on the 12"),
    "hardways.four_and_ten": Setting("Hard 4 and 10"),
    "hardways.six_and_eight": Setting("Hard 6 and 8"),
    "propositions.aces": Setting("Aces"),
    "propositions.ace_deuce": Setting("Ace-deuce"),
    "propositions.yo": Setting("Yo"),
    "propositions.twelve": Setting("Twelve"),
    "propositions.any_craps": Setting("Any craps"),
    "propositions.any_seven": Setting("Any seven"),
    "propositions.hard_hop": Setting("Hard hops"),
    "propositions.easy_hop": Setting("Easy hops"),
    "propositions.split_bets": Setting("Split bets", SPLIT_BETS),
    "side_bets.fire_three_points": Setting("Fire, three points"),
    "side_bets.fire_four_points": Setting("Fire, four points"),
    "side_bets.fire_five_points": Setting("Fire, five points"),
    "side_bets.fire_six_points": Setting("Fire, six points"),
    "side_bets.small": Setting("Small"),
    "side_bets.tall": Setting("Tall"),
    "side_bets.all": Setting("All"),
    "come_out.place": Setting("Place bets on the come-out", _CALLS),
    "come_out.place_to_lose": Setting("Place bets to lose on the come-out", _CALLS),
    "come_out.buy": Setting("Buy bets on the come-out", _CALLS),
    "come_out.lay": Setting("Lay bets on the come-out", _CALLS),
    "come_out.come_odds": Setting("Come odds on the come-out", _CALLS),
    "come_out.dont_come_odds": Setting("Don't come odds on the come-out", _CALLS),
    "come_out.hardways": Setting("Hardways on the come-out", _CALLS),
    "tokes.winner": Setting("A winning dealers' bet", tuple(customs.WinningToke)),
    "tokes.uneven_pays": Setting("Uneven pays to the dealers", tuple(customs.UnevenToke)),
    "order.line": Setting("Pay the line and field", _DIRECTIONS),
    "order.come": Setting("Pay come bets", _DIRECTIONS),
    "order.place": Setting("Pay place and buy bets", _DIRECTIONS),
    "order.behind": Setting("Pay don't come and lay bets", _DIRECTIONS),
    "order.center": Setting("Pay the center", _DIRECTIONS),
    "talk.full_press": Setting("“Full press”", (NOT_SET, *customs.FullPress)),
    "talk.power_press": Setting("“Power press”", (NOT_SET, *customs.PowerPress)),
    "talk.unit": Setting("“A unit”", (NOT_SET, *customs.Unit)),
    "talk.winnings_unit": Setting("Units for pressing winnings", (NOT_SET, *customs.WinningsUnit)),
    "talk.proposition_press": Setting(
        "“Press” in the center", (NOT_SET, *customs.PropositionPress)
    ),
    "talk.down_with_odds": Setting("“Down with odds”", (NOT_SET, *customs.UnnamedOdds)),
    "talk.high_low_yo": Setting("The amount of a high-low-yo", (NOT_SET, *customs.HighLowYo)),
    "talk.odd_horn_high": Setting(
        "A horn high that does not divide", (NOT_SET, *customs.OddAmount)
    ),
    "talk.odd_split": Setting("A split that does not divide", (NOT_SET, *customs.OddAmount)),
    "talk.lay_amount": Setting("The amount of a lay", (NOT_SET, *customs.LayAmount)),
    "talk.bets_off": Setting("“My bets are off”", (NOT_SET, *customs.BetsOff)),
    "rulings.stacked_dice": Setting("One die on the other", _THROWS),
    "rulings.die_on_a_bet": Setting("A die on a bet", _THROWS),
    "rulings.die_on_working_stacks": Setting("A die on the working stacks", _THROWS),
    "rulings.cash_bets": Setting("Bets in cash", (NOT_SET, *customs.CashBets)),
    "rulings.call_bets": Setting("Call bets need", (NOT_SET, *customs.CallBets)),
    **{
        f"colors.{key}": Setting(f"{dollars(cheque)} cheque", tuple(customs.Color))
        for key, cheque in reversed(CHEQUE_OF.items())
    },
    "colors.five_thousand": Setting("$5,000 cheque", (NOT_SET, *customs.Color)),
}


def settings_of(house: House) -> dict[str, Written]:
    """Return every setting by its dotted key, such as `place.pays.6/8`."""
    return _flattened(house.model_dump(exclude={"name", "description"}))


def nested(settings: Mapping[str, object]) -> dict[str, Any]:
    """Turn dotted keys into nested tables.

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
    """Return what a dotted key is called on screen.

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
    """Replace the keys in a message with their labels, for someone who sees a form.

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
