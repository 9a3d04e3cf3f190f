"""Reading all that a player says at once, as the fewest requests that use every word."""

from collections.abc import Sequence
from functools import lru_cache

from trainer.craps.house.rules import House
from trainer.craps.money import Cents
from trainer.craps.talk.grammar import changes
from trainer.craps.talk.grammar.bets import EachOrTotalError, FragmentError, read_book
from trainer.craps.talk.grammar.clause import Clause, clauses_of
from trainer.craps.talk.grammar.colors import priced
from trainer.craps.talk.grammar.ellipsis import with_verbs_repeated
from trainer.craps.talk.grammar.lexicon import Sense
from trainer.craps.talk.grammar.tokens import Token, tokens_of
from trainer.craps.talk.requests import Breath, Request
from trainer.errors import PlainError, RefusedError, UnreadableError

_CHANGES = (
    changes.read_move,
    changes.read_same_bet,
    changes.read_down_with_odds,
    changes.read_odds,
    changes.read_press,
    changes.read_take_down,
    changes.read_switch,
    changes.read_buy,
)
_MOST_WORDS_IN_A_REQUEST = 40


def read(text: str, house: House | None = None) -> Breath:
    """Cheques can be named by color only in a house.

    >>> across, hard_six = read("fifty-two across, and a $2 two-way hard six").requests
    >>> across.amount, across.on, hard_six.on, hard_six.whose.name
    (5200, ('across',), ('hard 6',), 'TWO_WAY')
    """
    return _breath(text, tuple(house.rack.items()) if house else None)


@lru_cache(maxsize=1024)
def _breath(text: str, rack: tuple[tuple[Cents, str], ...] | None) -> Breath:
    text = with_verbs_repeated(text)
    tokens = tokens_of(text)
    if rack:
        tokens = priced(text, tokens, {color: cheque for cheque, color in rack})
    out_of = _take_out_of(tokens)
    if all(token.sense is Sense.AND for token in tokens):
        raise UnreadableError("No bet: say an amount and a bet, such as “$25 horn high yo”.")
    return Breath(_Division(text, tokens).requests(), out_of)


def _take_out_of(tokens: list[Token]) -> Cents | None:
    at = next((at for at, token in enumerate(tokens) if token.sense is Sense.OUT_OF), None)
    if at is None:
        return None
    tokens.pop(at)
    while at < len(tokens) and tokens[at].sense in (Sense.THE, Sense.MY, Sense.IT):
        tokens.pop(at)
    if at == len(tokens) or tokens[at].sense is not Sense.NUMBER:
        raise UnreadableError("Say how much it is out of, as in “out of $100”.")
    return tokens.pop(at).value


class _Division:
    """A search for where one request ends and the next begins."""

    def __init__(self, text: str, tokens: Sequence[Token]) -> None:
        self.text, self.tokens = text, tokens
        self.faults: dict[int, PlainError] = {}  # why nothing can be read from a place onwards
        self.refusals: list[RefusedError] = []  # of words that were understood together

    def requests(self) -> tuple[Request, ...]:
        requests = self._from(0)
        if requests is not None:
            return requests
        fault = self.faults[max(self.faults)]
        raise self.refusals[0] if self.refusals and isinstance(fault, FragmentError) else fault

    def _from(self, start: int) -> tuple[Request, ...] | None:
        while start < len(self.tokens) and self.tokens[start].sense is Sense.AND:
            start += 1
        if start == len(self.tokens):
            return ()
        if start in self.faults:
            return None
        fault: PlainError = UnreadableError("That is too long for one request.")
        last = min(len(self.tokens), start + _MOST_WORDS_IN_A_REQUEST)
        for end in filter(self._may_end, range(last, start, -1)):
            try:
                request = _request(self.text, self.tokens[start:end])
            except PlainError as error:
                if isinstance(error, EachOrTotalError) and self._from(end) is not None:
                    raise
                fault = self._more_telling(fault, error) if self._is_pause(end) else fault
                continue
            if (rest := self._from(end)) is not None:
                return (request, *rest)
        self.faults[start] = fault
        return None

    def _more_telling(self, longer: PlainError, shorter: PlainError) -> PlainError:
        if isinstance(shorter, FragmentError):
            return longer if isinstance(longer, FragmentError) else shorter
        if isinstance(shorter, RefusedError):
            self.refusals.append(shorter)
        return shorter

    def _is_pause(self, end: int) -> bool:
        return end == len(self.tokens) or self.tokens[end].sense is Sense.AND

    def _may_end(self, end: int) -> bool:
        """At a pause, or beside an amount, or before the "with" of "with full odds"."""
        last = self.tokens[end - 1]
        if last.sense is Sense.AND or self._is_pause(end):
            return last.sense is not Sense.AND
        following = self.tokens[end]
        is_open = last.sense not in (Sense.NAME, Sense.NUMBER, Sense.EACH)
        return not is_open and (last.is_money or following.is_money or following.word == "with")


def _request(text: str, tokens: Sequence[Token]) -> Request:
    faults = []
    for clause in clauses_of(text, tokens):
        try:
            return _read(clause)
        except EachOrTotalError:
            raise
        except PlainError as error:
            faults.append(error)
    raise faults[0]


def _read(clause: Clause) -> Request:
    request = next(filter(None, (change(clause) for change in _CHANGES)), None) or read_book(clause)
    clause.check_is_used_up()
    return request
