"""The words of one request. They come in almost any order, and every one must be used."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, takewhile

from trainer.craps.money import Cents
from trainer.craps.spots import SPOTS
from trainer.craps.talk.grammar.lexicon import Sense, Token
from trainer.craps.talk.grammar.naming import Names, listed, words_of
from trainer.craps.talk.targets import BOTH, THEM
from trainer.errors import PlainError, UnreadableError

PRESSING = frozenset(
    {Sense.PRESS, Sense.FULL_PRESS, Sense.POWER_PRESS, Sense.DOUBLE, Sense.PARLAY}
    | {Sense.WINNINGS, Sense.UP, Sense.GO, Sense.UNITS}
)
VERBS = PRESSING | {Sense.DOWN, Sense.SAME, Sense.MOVE, Sense.TURN}

_NAMING = (Sense.NAME, Sense.NUMBER)
_NAMES_AND_VERBS = ("buy", "lay", "place", "hop")
PLURALS = ("them", "em", "those", "these", "they", "theyre", "all")
_JOINING = (Sense.AND, Sense.THE, Sense.MY, Sense.ON, Sense.BOTH)
_BEFORE_AN_AMOUNT = (Sense.FOR, Sense.TO, Sense.BY, Sense.GO, Sense.WITH, Sense.IT, Sense.MORE)


class Clause:
    def __init__(self, text: str, tokens: Sequence[Token], amounts: Sequence[Token] = ()) -> None:
        """Start a clause. `amounts` are the numbers taken for money; others name bets."""
        self.text, self.tokens, self._amounts = text, tokens, amounts
        self.left = [token for token in tokens if token not in amounts]

    def __str__(self) -> str:
        return f"“{self.text[self.tokens[0].start : self.tokens[-1].end]}”"

    @property
    def amounts(self) -> list[Cents]:
        return [token.value for token in self._amounts]

    @property
    def is_money(self) -> bool:
        return any(token.is_money for token in self._amounts)

    @property
    def words(self) -> tuple[str, ...]:
        """The words of names that have not been used."""
        return words_of(self.left)

    def has(self, *senses: Sense) -> bool:
        return any(token.sense in senses for token in self.left)

    def take(self, *senses: Sense) -> Token | None:
        """Use up one word with any of these senses."""
        token = next((token for token in self.left if token.sense in senses), None)
        if token:
            self.left.remove(token)
        return token

    def allow(self, *senses: Sense) -> None:
        """Use up words that add nothing to this kind of request."""
        self.left = [token for token in self.left if token.sense not in senses]

    def find(self, word: str) -> Token | None:
        return next((token for token in self.left if token.word == word), None)

    def after(self, token: Token) -> Token | None:
        return next((each for each in self.tokens if each.start > token.start), None)

    def leads_the_amount(self, token: Token) -> bool:
        return self.after(token) in self._amounts

    def take_names_after(self, token: Token) -> list[Token]:
        """Use up a word and the one name that follows it, as in "high on the eight"."""
        taken = []
        for each in self.left[self.left.index(token) + 1 :]:
            if each.sense not in (*_NAMING, Sense.THE, Sense.MY, Sense.ON):
                break
            taken.append(each)
        self.left = [each for each in self.left if each is not token and each not in taken]
        return taken

    def items(self) -> list[Names]:
        """Use up the bets that are named."""
        if unclear := next((token for token in self.left if token.sense is Sense.UNCLEAR), None):
            self._refuse(unclear)
        if any(token.is_money for token in self.left):
            raise UnreadableError(f"{self} has more than one amount.")
        if self._runs_on():
            raise UnreadableError(f"{self} is not understood as one request.")
        items = listed([token for token in self.left if token.sense in (*_NAMING, *_JOINING)])
        names = [name for item in items for name in item]
        if len(set(names)) < len(names):
            raise UnreadableError(f"{self} names one bet twice.")
        if len(names) not in (0, 2) and self.has(Sense.BOTH):
            raise UnreadableError(f"{self} says “both”, but does not name two bets.")
        self.allow(*_NAMING)
        return items

    def names(self) -> Names:
        return tuple(name for item in self.items() for name in item) or self.plural

    @property
    def plural(self) -> Names:
        """The name that "them" or "both" gives, since each stands for more bets than "it"."""
        if any(token.sense is Sense.BOTH for token in self.tokens):
            return (BOTH,)
        return (THEM,) * any(token.word in PLURALS for token in self.tokens)

    def check_is_used_up(self) -> None:
        self.allow(*_JOINING, Sense.ME)
        if self.left:
            self._refuse(self.left[0])

    def _refuse(self, token: Token) -> None:
        word = self.text[token.start : token.end]
        raise UnreadableError(f"The word “{word}” is not understood in {self}.")

    def _runs_on(self) -> bool:
        """Tell whether the words run on into another request.

        An "and" may join names, or add a detail. Anywhere else it starts another request.
        """
        named = [token for token in self.left if token.sense in _NAMING]
        verbs = [token for token in self.tokens if token.sense in VERBS]
        listing = (pair for pair in pairwise(named) if self._and_between(*pair))
        joints = [token for pair in listing for token in self._between(*pair)]
        if any(token.sense not in _JOINING for token in joints):
            return True
        commas = list(
            takewhile(lambda t: t.word == ",", (t for t in joints if t.sense is Sense.AND))
        )
        last_comma = commas[1:][-1:]  # as in "five, six, and eight"
        for token, following in pairwise(self.tokens):
            if token.sense is following.sense is Sense.AND and token not in last_comma:
                return True
            if token.word == "but" and following.sense in (*_NAMING, *_JOINING):
                return True  # "everything but the six" does not add the six
            if verbs and token.word == "and" and following in self._amounts:
                return True
            after_a_verb = (Sense.MY, Sense.THE) if verbs else (Sense.MY,)
            is_verb = token.word in _NAMES_AND_VERBS and following.sense in after_a_verb
            if is_verb and self._and_between(self.tokens[0], token):
                return True
        must_adjoin = [pair for pair in combinations(verbs, 2) if pair[0].word == pair[1].word]
        must_adjoin += [(verb, name) for verb in verbs[:1] for name in named[:1]]
        must_adjoin += [(amount, verb) for verb in verbs[:1] for amount in self._amounts]
        return any(self._and_between(*pair) for pair in must_adjoin)

    def _between(self, first: Token, last: Token) -> Sequence[Token]:
        return self.tokens[self.tokens.index(first) + 1 : self.tokens.index(last)]

    def _and_between(self, first: Token, last: Token) -> bool:
        return any(token.sense is Sense.AND for token in self._between(first, last))


def clauses_of(text: str, tokens: Sequence[Token]) -> Iterator[Clause]:
    """Yield each way to tell the amounts from the table's numbers, the likeliest first."""
    has_verb = any(token.sense in VERBS for token in tokens)
    runs = [] if has_verb else list(_runs(tokens))
    if money := [token for token in tokens if token.is_money]:
        choices = [*(run for run in runs if run[0].is_money and money[-1] in run), money[:1]]
    else:
        ranks = dict(_ranks(tokens))
        sure, likely, possible = ([[t] for t in ranks if ranks[t] == rank] for rank in (3, 2, 1))
        if has_verb:
            choices = [*sure, [], *likely, *possible]
        elif sure:
            choices = [*(run for run in runs if sure[0][0] in run), *sure]
        else:
            choices = [*runs, *likely, [], *([] if likely else possible)]
            choices = [each for each in choices if not (each and _may_be_a_name(tokens, each))]
    return (Clause(text, tokens, amounts) for amounts in choices)


def _may_be_a_name(tokens: Sequence[Token], amounts: list[Token]) -> bool:
    """Tell whether bare numbers could as well name bets, as in "yo eleven" and "six eight"."""
    first, at = amounts[0], tokens.index(amounts[-1])
    leads = bool(words_of(tokens[at + 1 :]))
    if leads and (first.word.isdigit() or tokens[at + 1].sense not in (*_NAMING, Sense.AND)):
        return False  # "12 yo", "twelve on the yo"
    if at and tokens[at - 1].sense is Sense.EACH:
        return False
    try:
        items = listed([token for token in tokens if token.sense in (*_NAMING, *_JOINING)])
    except PlainError:  # but "horn twelve" may be a horn high
        is_vague = first.figure in (2, 3, 7, 11, 12) and not (leads or first.word.isdigit())
        return is_vague and bool({"horn", "craps", "red", "lo"} & set(words_of(tokens)))
    return not leads or len(items) > 1 or items[0][0] in SPOTS["horn"].parts


def _runs(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Find amounts that are said together: "five and one", "for 10, 12 and 12"."""
    for at, first in enumerate(tokens):
        before = tokens[at - 1].sense if at else None
        is_led = first.is_money or before in (None, Sense.FOR, Sense.TWO_WAY)
        is_led |= tokens[at - 1].word == "," and any(t.word == "and" for t in tokens[:at])
        run = [first] * (first.sense is Sense.NUMBER)
        for joint, number in zip(tokens[at + 1 :: 2], tokens[at + 2 :: 2], strict=False):
            if not run or joint.word not in (",", "and") or number.sense is not Sense.NUMBER:
                break
            run.append(number)
            if joint.word == "and":
                yield from [run] * (is_led or (len(run), number.figure) == (2, 1))
                break


def _ranks(tokens: Sequence[Token]) -> Iterator[tuple[Token, int]]:
    """Rank how surely each bare number is an amount, from 1 to 3. Those left out never are."""
    senses, words = [*(each.sense for each in tokens), None], sorted(words_of(tokens))
    if Sense.MOVE in senses or Sense.UNITS in senses:
        return
    named = [token for token in tokens if token.sense in _NAMING]
    are_dice = words[2:] == ["hop"] and set(words[:2]) <= set("123456")
    for at, token in enumerate(tokens):
        before, after = senses[at - 1], senses[at + 1]
        if token.sense is not Sense.NUMBER or before in (Sense.THE, Sense.MY):
            continue
        is_listed = before is Sense.AND and tokens[at - 1].word != ","
        is_large = token.figure > 12 and "hop" not in words
        if before in _BEFORE_AN_AMOUNT or is_large or (after is Sense.EACH and not is_listed):
            yield token, 3
        elif is_listed or after is Sense.AND or (are_dice and Sense.NUMBER in (before, after)):
            continue
        elif token is named[0]:
            yield token, 2
        elif token is named[-1] and before is not Sense.ON:
            yield token, 1
