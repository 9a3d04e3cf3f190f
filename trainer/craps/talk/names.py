"""Reading a bet in a dealer's words."""

import difflib
import re

from trainer.craps.bet import Bet
from trainer.craps.money import read_amount
from trainer.craps.spots import SPOTS, Spot
from trainer.errors import RefusedError, UnreadableError

_LONGEST_TEXT = 80
_AMOUNT_FIRST = re.compile(r"(?P<amount>\$? ?[^\sa-zA-Z]*\d\S*) (?P<name>.+)")
_AMOUNT_LAST = re.compile(r"(?P<name>[^$]+?)(?: for)? (?P<amount>\$ ?\d\S*)")
_FILLER = {"the", "on", "a", "bet", "and", "in", "dollar", "dollars", "against", "numbers"}
_COUNTING = "one two three four five six seven eight nine ten eleven twelve"
_SAME_WORD = {word: str(number) for number, word in enumerate(_COUNTING.split(), 1)} | {
    "high": "hi",
    "low": "lo",
    "hopping": "hop",
    "leven": "11",
}


def _gist(name: str) -> tuple[str, ...]:
    """The words that matter, in a fixed order, so that "3-2 on the hop" is "hop 2-3"."""
    spoken = re.sub(r"['’`´]", "", name.lower())
    words = re.findall(r"\d+|[^\W\d_]+", re.sub(r"\bdc\b", "dont come", spoken))
    return tuple(sorted(_SAME_WORD.get(word, word) for word in words if word not in _FILLER))


_BY_GIST = {_gist(name): spot for spot in SPOTS.values() for name in (spot.name, *spot.also)}
_TOTALS = {str(total) for total in range(2, 13)}
_NUMBERED = {" ".join(_gist(spot.kind)): spot.kind for spot in SPOTS.values() if spot.number}


def read_spot(name: str) -> Spot:
    """
    >>> read_spot("Don't Pass").name, read_spot("horn high 11").name, read_spot("hop 6-5").name
    ('dont pass', 'horn high yo', 'yo')
    """
    if len(name) > _LONGEST_TEXT:
        raise UnreadableError("That is too long to be the name of a bet.")
    if spot := _BY_GIST.get(_gist(name)):
        return spot
    for total in _TOTALS.intersection(gist := _gist(name)):
        if (kind := " ".join(word for word in gist if word != total)) in _NUMBERED:
            raise RefusedError(f"No house takes a {_NUMBERED[kind]} bet on the {total}.")
    near = difflib.get_close_matches(name.lower(), SPOTS, n=1)
    guess = f" Did you mean “{near[0]}”?" if near else ""
    raise UnreadableError(f"There is no bet called “{name.strip()}”.{guess}")


def read_bet(words: str) -> Bet:
    """
    >>> print(read_bet("$12 on the six"), read_bet("horn high yo for $25"), sep=", ")
    $12 place 6, $25 horn high yo
    """
    words = " ".join(words.split())
    if len(words) > 2 * _LONGEST_TEXT:
        raise UnreadableError("That is too long to be a bet.")
    if re.search(r"\bwith \$? ?\d.* odds", words, re.IGNORECASE):
        raise UnreadableError("Give the flat bet and its odds one at a time: “$50 pass odds”.")
    match = _AMOUNT_LAST.fullmatch(words) or _AMOUNT_FIRST.fullmatch(words)
    if not match:
        raise UnreadableError("Give the amount and then the bet, such as “25 horn high yo”.")
    return Bet(read_spot(match["name"]).name, read_amount(match["amount"]))
