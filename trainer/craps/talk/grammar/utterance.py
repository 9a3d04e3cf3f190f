"""Reading all that a player says at once, as the fewest requests that use every word."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, takewhile

from trainer.craps.house.rules import House
from trainer.craps.money import Cents
from trainer.craps.spots import SPOTS
from trainer.craps.talk.grammar import changes
from trainer.craps.talk.grammar.bets import EachOrTotalError, FragmentError, read_books
from trainer.craps.talk.grammar.clause import VERBS, clauses_of
from trainer.craps.talk.grammar.colors import priced
from trainer.craps.talk.grammar.ellipsis import with_verbs_repeated
from trainer.craps.talk.grammar.lexicon import Sense, Token
from trainer.craps.talk.grammar.naming import listed
from trainer.craps.talk.grammar.tokens import tokens_of
from trainer.craps.talk.requests import Book, IsUp, Odds, Press, Request, Utterance
from trainer.craps.talk.rivals import NoBetError
from trainer.craps.talk.targets import ODDS
from trainer.errors import PlainError, RefusedError, UnreadableError

_CHANGES = (
    changes.read_same_bet,
    changes.read_move,
    changes.read_down_with_odds,
    changes.read_odds,
    changes.read_press,
    changes.read_take_down,
    changes.read_switch,
    changes.read_buy,
)
_NAMING = (Sense.NAME, Sense.NUMBER)
_CLIPPED = [[lead, Sense.NUMBER, Sense.NUMBER] for lead in (Sense.THE, Sense.MY)]  # "the eight 42"
_MOST_WORDS_IN_A_REQUEST = 40


def read(text: str, house: House | None = None) -> Utterance:
    """Read what a player says into requests. Cheques named by color need a `house`.

    >>> across, hard_six = read("fifty-two across, and a $2 two-way hard six").requests
    >>> across.amount, across.on, hard_six.on, hard_six.whose.name
    (5200, ('across',), ('hard 6',), 'TWO_WAY')
    """
    return _read_utterance(text, tuple(house.rack.items()) if house else None)


@lru_cache(maxsize=1024)
def _read_utterance(text: str, rack: tuple[tuple[Cents, str], ...] | None) -> Utterance:
    text = with_verbs_repeated(text)
    tokens = tokens_of(text)
    if rack:
        tokens = priced(text, tokens, {color: cheque for cheque, color in rack})
    out_of = _take_out_of(tokens)
    if all(token.sense is Sense.AND for token in tokens):
        raise UnreadableError("No bet: say an amount and a bet, such as “$25 horn high yo”.")
    numbers = frozenset(t.figure for t in tokens if t.sense is Sense.NUMBER and not t.is_money)
    adds = any(token.sense is Sense.MORE for token in tokens)
    may_be_whole = not adds and bool(re.search(r"\b(only|at)\b", text.lower()))
    return Utterance(_Division(text, tokens).requests(), out_of, may_be_whole, numbers)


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
        for end in filter(self._may_end, range(self._reach(start), start, -1)):
            try:
                requests = _requests(self.text, self.tokens[start:end])
            except PlainError as error:
                if isinstance(error, EachOrTotalError) and self._from(end) is not None:
                    raise
                fault = self._more_telling(fault, error) if self._is_pause(end) else fault
                continue
            if (rest := self._from(end)) is not None:
                return (*requests, *self._following(requests[-1], end, rest))
        self.faults[start] = fault
        return None

    def _reach(self, start: int) -> int:
        """Find how far a request could run. None has three sums, or one phrase three times."""
        words = self.tokens[start : start + _MOST_WORDS_IN_A_REQUEST]
        seen: Counter[object] = Counter()
        for at, (before, token) in enumerate(pairwise(words), start + 1):
            is_a_sum = _is_a_sum(token) and before.sense not in (Sense.MY, Sense.THE, Sense.FROM)
            is_a_sum &= before.sense is not Sense.AND or not _is_a_sum(self.tokens[at - 2])
            if is_a_sum or token.sense is Sense.FOR:
                key: object = token.sense
            else:
                key = tuple(each.word for each in self.tokens[max(at - 3, 0) : at + 1])
            seen[key] += 1
            if seen[key] == 3:
                return at + 1
        return start + len(words)

    def _following(self, bet: Request, end: int, rest: tuple[Request, ...]) -> tuple[Request, ...]:
        """Tie the requests from `end` on to the one that is said just before them."""
        if not (rest and isinstance(then := rest[0], Book | Odds)):
            return rest
        words = self.tokens[end + self._is_pause(end) :]
        if isinstance(bet, Press) and bet.figure and [t.sense for t in words[:3]] in _CLIPPED:
            said = self.text[words[0].start : words[2].end]
            raise NoBetError(f"“{said}” could be a press or a new bet. Say it in full.")
        if not isinstance(bet, Book):
            return rest
        if words[0].sense is Sense.WITH and then.on in (ODDS, (ODDS,)):
            odds = _odds_on(bet)
            tied = replace(then, on=odds) if isinstance(then, Odds) else replace(then, on=(odds,))
            return (tied, *rest[1:])
        *_, comma, last = (t for t in self.tokens if t.sense is not Sense.AND or t.word == ",")
        is_a_call = last.sense in (Sense.WORKING, Sense.OFF) and not bet.call
        is_set_off = comma.word == "," and (is_a_call or last.sense is Sense.DEALERS)
        if len(rest) == 1 and (is_set_off or (is_a_call and self.tokens[end].word not in ",.;")):
            word = self.text[last.start : last.end]
            raise NoBetError(f"“{word}” could be for the last bet or for all. Say it with each.")
        return rest

    def _more_telling(self, longer: PlainError, shorter: PlainError) -> PlainError:
        if isinstance(shorter, FragmentError):
            return longer if isinstance(longer, FragmentError) else shorter
        if isinstance(shorter, RefusedError):
            self.refusals.append(shorter)
        return shorter

    def _is_pause(self, end: int) -> bool:
        return end == len(self.tokens) or self.tokens[end].sense is Sense.AND

    def _may_end(self, end: int) -> bool:
        """Tell whether a request may end here.

        It may at a pause, beside an amount, or before the "with" of "with full odds".
        """
        last = self.tokens[end - 1]
        if last.sense is Sense.AND or self._is_pause(end):
            return last.sense is not Sense.AND
        following = self.tokens[end]
        is_open = last.sense not in (Sense.NAME, Sense.NUMBER, Sense.EACH)
        lead = self.tokens[max(end - 2, 0)]
        opens_a_name = lead.sense in (*VERBS, Sense.MY, Sense.THE) or lead.word == "and"
        is_open |= last.is_money and opens_a_name and following.sense in _NAMING  # "my $30 six"
        opens = following.is_money or following.word in ("with", "both")
        opens |= (following.word, following.sense) == ("all", Sense.IT)
        return not is_open and (last.is_money or opens)


def _is_a_sum(token: Token) -> bool:
    return token.is_money or token.figure > 12


def _odds_on(bet: Book) -> str:
    """Name the odds that go with a flat bet, as in "$10 pass with $20 odds"."""
    match " ".join(bet.on).replace("put", "come").split():
        case ["pass"] | ["dont", "pass"]:
            return f"{bet.on[0]} {ODDS}"
        case [*kind, number] if kind in (["come"], ["dont", "come"]):
            return " ".join((*kind, ODDS, number))
        case ["come"] | ["dont", "come"]:
            raise NoBetError(f"a {SPOTS[bet.on[0]].label} bet takes odds once it has a number.")
    raise NoBetError("say which odds those are, as in “$20 pass odds”.")


def _requests(text: str, tokens: Sequence[Token]) -> list[Request]:
    """Read one request, after a check of each size that it gives for a bet that is up."""
    sizes = {t: names for at, t in enumerate(tokens) if (names := _sized(tokens, at)) is not None}
    unsaid = {*sizes, *(tokens[tokens.index(size) - 1] for size in sizes if not sizes[size])}
    faults = []
    for clause in clauses_of(text, [token for token in tokens if token not in unsaid]):
        try:
            change = next(filter(None, (read(clause) for read in _CHANGES)), None)
            requests: list[Request] = [change] if change else [*read_books(clause)]
            clause.check_is_used_up()
        except EachOrTotalError:
            raise
        except PlainError as error:
            is_idle = sizes and isinstance(error, FragmentError)
            why = f"{clause} names a bet that is up. Say what to do with it."
            faults.append(FragmentError(why) if is_idle else error)
            continue
        on = change.on if isinstance(change, Press) else ()
        return [*(IsUp(size.value, names or on) for size, names in sizes.items()), *requests]
    raise faults[0]


def _sized(tokens: Sequence[Token], at: int) -> tuple[str, ...] | None:
    """Name the bet whose size a number is: "press my $30 six". "From 12 to 18" names none."""
    size, before, after = tokens[at], tokens[max(at - 1, 0)], tokens[at + 1 :]
    if size.sense is not Sense.NUMBER or not after:
        return None
    if before.sense is Sense.FROM and all(token.sense is not Sense.MOVE for token in tokens):
        return () if after[0].sense in (Sense.TO, Sense.UP, Sense.DOWN) else None
    is_owned = before.sense in (Sense.MY, Sense.THE) or before.word in ("that", "this")
    name = list(takewhile(lambda token: token.sense in _NAMING and not token.is_money, after))
    changing = (*VERBS, Sense.WORKING, Sense.OFF)
    if before.word in ("and", ",") and name:  # "my $30 six and $30 eight" shares its "my"
        owned = [b.value for a, b in pairwise(tokens[:at]) if a.sense is Sense.MY and _is_a_sum(b)]
        is_alike = size.value in owned and name[0].sense is Sense.NUMBER
        is_owned = is_alike or (bool(owned) and any(t.sense in changing for t in after))
    if not is_owned or (at > 1 and tokens[at - 2].sense is Sense.GO and before.sense is Sense.IT):
        return None
    is_amount = size.is_money or (_is_a_sum(size) and all(t.word != "hop" for t in tokens))
    others = (token for token in tokens if token is not size and token not in name)
    is_changed = before.sense is Sense.MY or any(
        t.sense in changing or t.is_money or t.word == "buy" for t in others
    )
    return sum(listed(name), ()) if is_amount and name and is_changed else None
