"""The vigs that a dealer might charge on a bet by mistake."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.craps.bet import Bet
from trainer.craps.house.file import changed
from trainer.craps.house.offers import price_of
from trainer.craps.house.rules import House
from trainer.craps.money import Cents, Rounding, dollars
from trainer.craps.payout import pay_out
from trainer.craps.spots import Kind
from trainer.craps.vig import charge_on

WRONG_ROUNDING = "rounded-the-wrong-way"
VIG_ON_THE_LAY = "vig-on-the-lay-not-its-win"
VIG_ON_THE_WIN = "vig-on-a-buys-win"


def wrong_vigs(house: House, bet: Bet) -> Iterator[tuple[str, Cents, str]]:
    """Each slip's name, the vig that it leads to, and what to tell the dealer."""
    for other, says in misrounding_vig(house):
        yield WRONG_ROUNDING, charge_on(other, bet).vig, says
    if bet.kind is Kind.LAY:
        as_if_bought = replace(bet, name=f"buy {bet.spot.number}")
        says = f"takes vig on the {dollars(bet.amount)} laid; it is due on the win alone."
        yield VIG_ON_THE_LAY, charge_on(house, as_if_bought).vig, says
    elif price := price_of(house, bet.spot):
        win = replace(bet, amount=pay_out(house, bet, price).pay)
        says = f"takes vig on the {dollars(win.amount)} win; on a buy it is due on the bet."
        yield VIG_ON_THE_WIN, charge_on(house, win).vig, says


def misrounding_vig(house: House) -> Iterator[tuple[House, str]]:
    """The house as a dealer who rounds its vig wrongly has it, and what to tell them."""
    ours = house.vig.rounding.replace("round", "rounds it")
    for wrong in (Rounding.DOWN, Rounding.UP):
        if wrong is not house.vig.rounding:
            says = f"has the vig {wrong.replace('round', 'rounded')}; this house {ours}."
            yield changed(house, "vig.rounding", wrong), says
