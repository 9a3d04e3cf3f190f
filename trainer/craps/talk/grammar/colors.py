"""Amounts that are named by their cheques: "a green", "two reds", "a black and two greens"."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from trainer.craps.cheques import STACK_HEIGHT
from trainer.craps.money import Cents
from trainer.craps.talk.grammar.lexicon import COLOR_OF, Sense, Token
from trainer.errors import UnreadableError


def priced(text: str, tokens: Sequence[Token], worth: Mapping[str, Cents]) -> list[Token]:
    """Replace each handful of cheques with one amount. `worth` is the house's, by color."""
    counted, done = list(_counted(text, tokens)), list[Token]()
    for at, token in enumerate(counted):
        if token.sense is not Sense.CHEQUES:
            done.append(token)
            continue
        if not (cheque := worth.get(token.word)):
            raise UnreadableError(f"This house has no {token.word} cheque.")
        amount = replace(token, sense=Sense.NUMBER, value=token.value * cheque, is_money=True)
        if _adds_to_the_last(counted, at):
            last = done[-1] if done[-1].is_money else done[-2]
            amount = replace(amount, start=last.start, value=last.value + amount.value)
            del done[done.index(last) :]
        done.append(amount)
    return done


def _adds_to_the_last(tokens: Sequence[Token], at: int) -> bool:
    """Tell whether these cheques add to those just before them.

    They do in "a green and a red on the six", but not in "yo for a green and a red on the six".
    """
    before = [token.sense for token in reversed(tokens[:at])]
    if before[:1] != [Sense.CHEQUES] and before[:2] != [Sense.AND, Sense.CHEQUES]:
        return False
    lead = next((sense for sense in before if sense not in (Sense.AND, Sense.CHEQUES)), None)
    after = tokens[at + 1].sense if at + 1 < len(tokens) else None
    if after in (Sense.DEALERS, Sense.PIGGYBACK):
        return False
    opens_a_bet = after in (Sense.ON, Sense.NAME, Sense.NUMBER, Sense.TWO_WAY)
    return not (opens_a_bet and lead in (Sense.FOR, Sense.OUT_OF))


def _counted(text: str, tokens: Sequence[Token]) -> Iterator[Token]:
    """Merge each color with the count before it."""
    colors = {at: color for at in range(len(tokens)) if (color := _color_at(text, tokens, at))}
    for at, token in enumerate(tokens):
        if at + 1 in colors and _is_a_count(text, tokens, at):
            continue
        if at not in colors:
            yield token
            continue
        count, start = 1, token.start
        if _is_a_count(text, tokens, at - 1):
            count, start = tokens[at - 1].figure, tokens[at - 1].start
        elif _as_said(text, token).endswith("s"):
            raise UnreadableError(f"Say how many {_as_said(text, token)}.")
        if not 0 < count <= STACK_HEIGHT:  # "a hundred green" is $100 of them
            raise UnreadableError(f"“{text[start : token.end]}” is not clear. Say it in dollars.")
        yield Token(Sense.CHEQUES, colors[at], start, token.end, count)


def _color_at(text: str, tokens: Sequence[Token], at: int) -> str | None:
    """Return the cheque color that a token names, if it names one.

    "Red" is also any seven, as in "$5 red", and "reds" the sevens that are hopped.
    """
    said = _as_said(text, tokens[at])
    if said == "red":
        before = text[: tokens[at].start].lower().split()[-1:]
        goes_on = at + 1 < len(tokens) and tokens[at + 1].sense in (Sense.ON, Sense.EACH)
        is_cheque = before in (["a"], ["one"]) or (goes_on and _is_a_count(text, tokens, at - 1))
        return said if is_cheque and not _is_hopped(tokens, at) else None
    if said == "reds":
        return "red" if _is_a_count(text, tokens, at - 1) and not _is_hopped(tokens, at) else None
    return COLOR_OF.get(said)


def _is_hopped(tokens: Sequence[Token], at: int) -> bool:
    """Tell whether "hop" is all else that is named here, as in "three reds hopping"."""
    breaks = [n for n, token in enumerate(tokens) if token.sense is Sense.AND]
    start = max((n for n in breaks if n < at), default=-1)
    end = min((n for n in breaks if n > at), default=len(tokens))
    others = (*tokens[start + 1 : max(at - 1, 0)], *tokens[at + 1 : end])
    return [t.word for t in others if t.sense in (Sense.NAME, Sense.NUMBER)] == ["hop"]


def _is_a_count(text: str, tokens: Sequence[Token], at: int) -> bool:
    """Tell whether a bare number counts the color after it. "The nine" and "my six" do not."""
    if at < 0 or tokens[at].sense is not Sense.NUMBER or tokens[at].is_money:
        return False
    is_named = at > 0 and tokens[at - 1].sense in (Sense.THE, Sense.MY)
    return not is_named and not text[tokens[at].end : tokens[at + 1].start].strip(" -")


def _as_said(text: str, token: Token) -> str:
    return text[token.start : token.end].lower()
