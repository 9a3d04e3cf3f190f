"""Repeating a verb that is said once for several like requests."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from trainer.craps.dice import BOX_NUMBERS
from trainer.craps.talk.grammar.clause import VERBS
from trainer.craps.talk.grammar.lexicon import Sense, Token
from trainer.craps.talk.grammar.tokens import tokens_of

_LEADING = (VERBS - {Sense.UNITS}) | {Sense.TAKE, Sense.ME, Sense.IT, Sense.TO}
_NAMES_THAT_LEAD = ("buy", "lay", "hop")


def with_verbs_repeated(text: str) -> str:
    """Give a request the verb of the one before it, where they are otherwise worded alike.

    >>> with_verbs_repeated("lay the four for 41 and the ten for 82, and $12 on the six")
    'lay the four for 41 and lay the ten for 82, and $12 on the six'
    """
    tokens, gaps = tokens_of(text), []
    lead: list[Token] = []
    shape: list[Sense] = []
    ands = [at for at, token in enumerate(tokens) if token.sense is Sense.AND]
    for start, end in pairwise((-1, *ands, len(tokens))):
        if not (words := tokens[start + 1 : end]):
            continue
        if lead and _shape(words) == shape and _is_whole_but_for(lead, words):
            gaps.append((tokens[start].end, text[lead[0].start : lead[-1].end]))
        else:
            lead = list(takewhile(_leads, words))
            shape = _shape(words[len(lead) :])
    for at, verb in reversed(gaps):
        text = f"{text[:at]} {verb} {text[at:].lstrip()}"
    return text


def _leads(token: Token) -> bool:
    return token.sense in _LEADING or token.word in _NAMES_THAT_LEAD


def _shape(words: Sequence[Token]) -> list[Sense]:
    """List the words' senses, counting "the eights" as a number."""
    return [Sense.NUMBER if token.word[:1].isdigit() else token.sense for token in words]


def _is_whole_but_for(lead: Sequence[Token], words: Sequence[Token]) -> bool:
    """Tell whether the words are a whole request but for the verb in `lead`.

    The next item of a list is not, nor is a bet that names itself, as "the twelve for $5" does.
    """
    shape = _shape(words)
    if Sense.NAME in shape or shape.count(Sense.NUMBER) < 2:
        return False
    if lead[0].word == "hop":
        return Sense.FOR in shape
    named = (b for a, b in pairwise(words) if a.sense in (Sense.THE, Sense.MY, Sense.ON))
    number = next((token for token in named if token.sense is Sense.NUMBER), words[0])
    return number.figure in BOX_NUMBERS
