"""The bets that some words name. A name's words may come in any order, and all of them count."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS, FACES, Roll, rolls_of
from trainer.craps.spots import SPOTS, Kind
from trainer.craps.talk.grammar.lexicon import Sense, Token
from trainer.craps.talk.grammar.tokens import tokens_of
from trainer.craps.talk.rivals import NoBetError
from trainer.craps.talk.targets import (
    BEHIND,
    HARDWAYS,
    HOPPING_HARDWAYS,
    MY_BETS,
    MY_BUYS,
    MY_LAYS,
    MY_NUMBERS,
    ODDS,
    ODDS_NAMES,
    POINT_BETS,
    SPREADS,
)
from trainer.errors import RefusedError, UnreadableError

Names = tuple[str, ...]
Words = tuple[str, ...]

_PIPS = {"ace": "1", "deuce": "2", "trey": "3"}
_DONT_WORDS = {"lay", "dont", "lose", "backline"}
_PAIRS = {"ace-deuce", "yo"} | {name for name, spot in SPOTS.items() if spot.kind is Kind.SPLIT}
_ODDS = {
    "odds behind": ODDS,
    "line odds": "pass odds",
    "pass line odds": "pass odds",
    "dont odds": "lay odds",
    "lay odds dont pass": "dont pass odds",
    "lay odds dont come": "dont come odds",
}
_OTHER_NAMES = {
    "any craps": ("c",),
    "yo": ("e",),
    "ace-deuce": ("ace 2", "3 craps", "ace deuce craps"),
    "aces": ("deuce", "2 craps", "aces craps"),
    "twelve": ("12 craps",),
    "pass": ("flat", "pass flat"),
    ODDS: ("behind", "odds behind", "odds point"),
    "pass odds": ("behind line", "behind pass", "behind pass line", "odds behind line"),
    "dont pass odds": ("lay odds dont", "lay odds dont pass", "backline odds", "lay odds point"),
    "dont come odds": ("lay odds dont come",),
    "come odds": ("odds behind come",),
    "even numbers": ("even",),
    MY_BETS: ("bets", "everything"),
    MY_NUMBERS: ("numbers", "place", "place numbers"),
    MY_BUYS: ("buys",),
    MY_LAYS: ("lays", "lay"),
    "place point": ("point",),
}


def words_of(tokens: Iterable[Token]) -> Words:
    words = (
        str(token.figure) if token.sense is Sense.NUMBER else token.word
        for token in tokens
        if token.sense in (Sense.NAME, Sense.NUMBER)
    )
    return tuple(part for word in words for part in (("dont", "come") if word == "dc" else (word,)))


def _gist(words: Words) -> Words:
    """Keep the words that tell one bet from another, in a fixed order."""
    telling = [word for word in words if word not in ("bets", "numbers")] or list(words)
    if "against" in telling:
        telling.remove("against")
        telling += [] if _DONT_WORDS.intersection(telling) else ["lay"]
    return tuple(sorted(telling))


def _every_name() -> Iterator[tuple[str, Names]]:
    for spot in SPOTS.values():
        yield from ((said, (spot.name,)) for said in (spot.name, *spot.also))
    for name in (*ODDS_NAMES, *SPREADS, *POINT_BETS):
        yield name, (name,)
    for name, others in _OTHER_NAMES.items():
        yield from ((said, (name,)) for said in others)
    for spread in SPREADS:
        yield f"place {spread}", (spread,)
    for number in CRAPLESS_NUMBERS:
        yield f"{BEHIND} {number}", (f"{BEHIND} {number}",)
        yield from ((f"{name} {number}", (f"{name} {number}",)) for name in ODDS_NAMES)
        yield from ((f"{said} {number}", (f"{name} {number}",)) for said, name in _ODDS.items())
    for said in ("hardways", "all hardways"):
        yield said, HARDWAYS
        yield f"hop {said}", HOPPING_HARDWAYS
    yield "hop red", ("hop sevens",)


_BY_GIST = {_gist(words_of(tokens_of(said))): names for said, names in _every_name()}
_NUMBERED = {
    _gist(words_of(tokens_of(spot.kind))): spot.kind for spot in SPOTS.values() if spot.number
}


def listed(tokens: Sequence[Token]) -> list[Names]:
    """Find the bets that each item of a list names. "The hardways" is one item, with several.

    >>> listed(tokens_of("the hard six and eight, and the hopping fours"))
    [('hard 6',), ('hard 8',), ('hop 1-3', 'hop 2-2')]
    """
    items = list(_items(tokens))
    if len(items) > 1 and (whole := _look_up(words_of(tokens), ())):
        is_a_pair = whole[0] in _PAIRS
        is_a_pause = not _plain(items[-1]) and all(token.word != "and" for token in tokens)
        if (is_a_pair or is_a_pause) and (whole == ("c&e",) or ("craps",) not in items):
            return [whole]  # "C and E", or "come odds, six"
    # "Six and eight the hard way" shares its last words, and "hard six and eight" its first.
    shared = _plain(items[-1]) if items and not _plain(items[-1][:1]) else ()
    found = []
    for words in items:
        found.append(_named(words, () if _plain(words) else shared))
        if _plain(words):
            shared = _plain(words) if words != _plain(words) else ()
    return found


def _plain(words: Words) -> Words:
    """Leave out the numbers."""
    return tuple(word for word in words if not word[0].isdigit())


def _items(tokens: Sequence[Token]) -> Iterator[Words]:
    """Split a list into items at each "and". Some numbers need none: "six eight", "aces yo"."""
    ands = [at for at, token in enumerate(tokens) if token.sense is Sense.AND]
    is_hopped = "hop" in words_of(tokens)
    for start, end in pairwise((-1, *ands, len(tokens))):
        item = tokens[start + 1 : end]
        words = words_of(item)
        at = [at for at, token in enumerate(item) if token.sense is Sense.NUMBER]
        run = [token.figure for token in item[at[0] : at[-1] + 1]] if at else []
        if 1 < len(run) == len({*run} & {*BOX_NUMBERS}) and not is_hopped:
            yield from ((*_plain(words), str(number)) for number in run)
        elif _is_my_number(item) and "hard" in words_of(tokens[: start + 1]):
            yield ("place", *words)  # "my hard six and my eight" does not share its "hard"
        elif words:
            yield from _horn_numbers(words) or [words]


def _is_my_number(item: Sequence[Token]) -> bool:
    senses = [token.sense for token in item]
    return senses == [Sense.MY, Sense.NUMBER] and item[1].figure in BOX_NUMBERS


def _horn_numbers(words: Words) -> list[Words]:
    """Split words into items if all are horn numbers, as in "aces yo" or "ace-deuce twelve"."""
    for size in (2, 1):
        names = _BY_GIST.get(_gist(words[:size]), ())
        if len(names) == 1 and names[0] in SPOTS["horn"].parts:
            if len(words) <= size:
                return [words]
            if rest := _horn_numbers(words[size:]):
                return [words[:size], *rest]
    return []


def _named(words: Words, shared: Words) -> Names:
    if names := _look_up(words, shared):
        return names
    if shared and words[0] in ("2", "3", "7", "11", "12") and (names := _look_up(words, ())):
        return names
    words = (*shared, *words)
    totals = [word for word in words if word.isdigit()]
    kind = _NUMBERED.get(_gist(_plain(words)))
    if kind and len(totals) == 1 == len(words) - len(_plain(words)) and 2 <= int(totals[0]) <= 12:
        raise RefusedError(f"No house takes a {kind} bet on the {totals[0]}.")
    if _gist(words) == ("hi", "horn"):
        raise NoBetError("a horn high needs its number, as in “horn high yo”.")
    raise UnreadableError(f"There is no bet called “{' '.join(words)}”.")


def _look_up(words: Words, shared: Words) -> Names | None:
    gist = _gist((*shared, *words))
    return _BY_GIST.get(gist) or (_hops(gist) if "hop" in gist else None)


def _hops(gist: Words) -> Names | None:
    """Name the hop of a pair of dice, or the hops of every way to roll a total."""
    words = list(gist)
    words.remove("hop")
    if len(words) == 1 and words[0].isdigit() and int(words[0]) > 12:
        words = list(words[0])  # "the thirty-two"
    pips = [_PIPS.get(word, word) for word in words]
    if len(pips) == 2 and all(pip.isdigit() and int(pip) in FACES for pip in pips):
        return _hopping([Roll(*map(int, pips))])
    match words:
        case [total, *way] if total[0].isdigit() and way in ([], ["easy"], ["hard"]):
            rolls = rolls_of(int(total.removesuffix("s")))
            return _hopping([r for r in rolls if not way or r.is_hard == (way == ["hard"])])
    names = _BY_GIST.get(tuple(words), ())
    return names if names and names[0] in SPOTS["horn"].parts else None


def _hopping(rolls: Iterable[Roll]) -> Names:
    gists = (_gist(("hop", str(roll.first), str(roll.second))) for roll in rolls)
    return tuple(dict.fromkeys(name for gist in gists for name in _BY_GIST[gist]))
