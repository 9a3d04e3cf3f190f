"""Reading one bet, or its name, exactly as it is to lie on the layout."""

import re
from functools import lru_cache

from trainer.craps.bet import Bet
from trainer.craps.spots import SPOTS, Spot
from trainer.craps.talk.grammar.clause import Clause
from trainer.craps.talk.grammar.lexicon import Sense
from trainer.craps.talk.grammar.naming import Names
from trainer.craps.talk.grammar.tokens import tokens_of
from trainer.craps.talk.grammar.utterance import read
from trainer.craps.talk.requests import Book, Utterance
from trainer.craps.talk.rivals import NoBetError
from trainer.craps.talk.targets import BEHIND, ODDS, call_on
from trainer.errors import UnreadableError

_ON_THE_LINE = {ODDS: "pass odds", "lay odds": "dont pass odds"}


def read_spot(name: str) -> Spot:
    """Read a bet's name, and return its spot.

    >>> read_spot("Don't Pass").name, read_spot("horn high 11").name, read_spot("hop 6-5").name
    ('dont pass', 'horn high yo', 'yo')
    """
    clause = Clause(name, [token for token in tokens_of(name) if token.word != "take"])
    try:
        names = clause.names()
    except NoBetError as error:
        raise UnreadableError(str(error)) from error
    clause.check_is_used_up()
    return _one_spot(names, name)


@lru_cache(maxsize=4096)
def read_bet(words: str) -> Bet:
    """Read one bet. The amount is the stake, whatever a dealer might make of it.

    >>> print(read_bet("$12 on the six"), read_bet("$41 against the four"), sep=", ")
    $12 place 6, $41 lay 4
    """
    tokens = tokens_of(words)
    is_priced = any(token.is_money or token.sense is Sense.FOR for token in tokens)
    ends_on_its_stake = tokens and tokens[0].sense is not Sense.NUMBER and not is_priced
    try:  # there is one bet and one stake, so "come 5" is not the come bet on the 5
        utterance = read(re.sub(r"(?<= )(?=\d+$)", "$", words) if ends_on_its_stake else words)
    except NoBetError as error:
        raise UnreadableError(str(error)) from error
    match utterance:
        case Utterance((Book() as bet,), None) if bet == Book(bet.amount, bet.on, call=bet.call):
            name = _one_spot(bet.on, words).name
            return Bet(name, bet.amount, call_on(name, bet.call))
    raise UnreadableError("Give plain bets one at a time, such as “$50 pass odds”.")


def _one_spot(names: Names, words: str) -> Spot:
    name = _ON_THE_LINE.get(names[0], names[0].replace(BEHIND, "lay")) if len(names) == 1 else ""
    if name not in SPOTS:
        raise UnreadableError(f"“{words.strip()}” does not name one spot on the layout.")
    return SPOTS[name]
