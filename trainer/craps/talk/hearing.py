"""Doing what a player says, whole or not at all."""

from dataclasses import dataclass

from trainer.craps.money import Cents, dollars
from trainer.craps.spots import SPOTS
from trainer.craps.table import Table, TableChange
from trainer.craps.talk import changing
from trainer.craps.talk.booking import book
from trainer.craps.talk.pressing import press
from trainer.craps.talk.requests import (
    Book,
    Buy,
    DownWithOdds,
    IsUp,
    Move,
    Odds,
    Press,
    Request,
    SameBet,
    Switch,
    TakeDown,
    Utterance,
)
from trainer.craps.talk.rivals import NoBetError, Rival
from trainer.craps.talk.turn import NUMBER_BETS, PlayersTurn


@dataclass(frozen=True)
class Heard(TableChange):
    pay: Cents = 0  # the last roll's winnings on the bets that were pressed, kept or moved
    out_of: Cents | None = None
    kept: Cents = 0  # winners' stakes that the roll had freed, and that `cost` counts as still up
    notes: tuple[str, ...] = ()  # each reading that was taken, to be said aloud
    rivals: tuple[Rival, ...] = ()  # with any, another house could rightly answer otherwise

    @property
    def change(self) -> Cents:
        """What goes back to the player; negative for what the player must drop."""
        return (self.out_of or 0) + self.pay - self.cost


def hear(table: Table, utterance: Utterance, seat: int = 0) -> Heard:
    """Do all that a player asks, and return the new table and the money that changes hands.

    >>> from trainer.craps.hand import Hand
    >>> from trainer.craps.house.finding import shipped_house
    >>> table = Table(shipped_house("standard"), Hand(point=6))
    >>> heard = hear(table, Utterance((Book(3200, ("inside",)),), out_of=5000))
    >>> print(*heard.table.bets, dollars(heard.change), sep=", ")
    $10 place 5, $12 place 8, $10 place 9, $18
    """
    turn = PlayersTurn(table, seat, numbers=utterance.numbers, may_be_whole=utterance.may_be_whole)
    changes = (each for each in utterance.requests if isinstance(each, Press | TakeDown | SameBet))
    turn.is_sizing = any(not each.on for each in changes if each is not utterance.requests[0])
    for request in utterance.requests:
        turn.is_sizing |= isinstance(request, TakeDown)  # "take down my six and $30 eight"
        _do(turn, request)
        turn.all_named += turn.named
    heard = Heard(
        turn.table,
        turn.cost,
        turn.vig,
        pay=_pay(turn),
        out_of=utterance.out_of,
        kept=turn.kept,
        notes=tuple(dict.fromkeys(turn.notes)),
        rivals=tuple(dict.fromkeys(turn.rivals)),
    )
    if utterance.out_of is not None and heard.change < 0:
        why = f"{dollars(utterance.out_of)} is {dollars(-heard.change)} short."
        raise NoBetError(why, heard.rivals)
    return heard


def _do(turn: PlayersTurn, request: Request) -> None:
    match request:
        case Book():
            book(turn, request)
        case Press():
            press(turn, request)
        case IsUp():
            changing.check_size(turn, request)
        case SameBet():
            changing.same_bet(turn, request)
        case TakeDown():
            changing.take_down(turn, request)
        case Odds():
            changing.odds(turn, request)
        case DownWithOdds():
            changing.down_with_odds(turn, request)
        case Move():
            changing.move(turn, request)
        case Buy():
            changing.buy(turn, request)
        case Switch():
            changing.switch(turn, request)


def _pay(turn: PlayersTurn) -> Cents:
    """Add up the winnings that the player's changes come out of.

    A player who presses one number does it out of what another has just won.
    """
    names = turn.changed & set(turn.won)
    if any(SPOTS[name].kind in NUMBER_BETS for name in turn.changed):
        names |= {name for name in turn.won if SPOTS[name].kind in NUMBER_BETS}
    return sum(turn.won[name].net for name in names)
