"""Reading a new bet: how much, on what, and for whom."""

from dataclasses import replace

from trainer.craps.bet import Call
from trainer.craps.money import DOLLAR
from trainer.craps.spots import CENTER_BETS, HOPS, SIDE_BETS, SPOTS, Family, Kind
from trainer.craps.talk.grammar.clause import PLURALS, Clause
from trainer.craps.talk.grammar.lexicon import Sense
from trainer.craps.talk.grammar.naming import Names, listed, words_of
from trainer.craps.talk.requests import Book, Whose
from trainer.craps.talk.rivals import NoBetError
from trainer.craps.talk.targets import BEHIND, HARDWAYS, MINE, ODDS, SPREADS, is_odds
from trainer.errors import UnreadableError

_WHOSE = {
    Sense.PIGGYBACK: Whose.PIGGYBACK,
    Sense.TWO_WAY: Whose.TWO_WAY,
    Sense.THREE_WAY: Whose.THREE_WAY,
    Sense.DEALERS: Whose.DEALERS,
    Sense.SHOOTER: Whose.SHOOTER,
}
_ONE_ROLL_BETS = (CENTER_BETS - SIDE_BETS - {Kind.HARDWAY}) | {Kind.FIELD}
_BOXED = (Kind.PLACE, Kind.BUY, Kind.LAY, BEHIND)


class EachOrTotalError(NoBetError):
    """One amount for several bets. No other division of the words may explain it away."""


class FragmentError(NoBetError):
    """An amount with no bet, or a bet with no amount."""


def read_books(clause: Clause) -> list[Book]:
    """Read one new bet, or several whose amounts are said in turn."""
    _drop_the_verb(clause)
    high = _take_high(clause)
    ends_on_a_number = len(clause.words) > 1 and clause.words[-1].isdigit()
    items = clause.items()
    names = tuple(name for item in items for name in item)
    if not clause.amounts:
        raise FragmentError(f"{clause} has no amount.")
    amount, *tip = clause.amounts
    bet = Book(amount, names, whose=_take_whose(clause), call=take_call(clause))
    _check_names(clause, bet)
    if tip and len(items) > 1 and bet.whose is Whose.PLAYER and not high:
        return _in_turn(clause, _with_details(clause, bet))
    if tip:
        if tip[1:] or bet.whose not in (Whose.PLAYER, Whose.DEALERS, Whose.TWO_WAY):
            raise UnreadableError(f"{clause} has more than one amount.")
        bet = replace(bet, whose=Whose.PLAYER, and_dealers=tip[0])
    bet = _with_details(clause, bet)
    divided = clause.take(Sense.EACH, Sense.SPLIT) or clause.take(Sense.TOTAL)
    if divided and divided.sense is Sense.SPLIT:
        clause.allow(Sense.SPLIT, Sense.TOTAL)  # "split $22 between"
    is_one_number = len(names) == 1 and names[0].startswith(Kind.PLACE)
    if divided and divided.sense is Sense.TOTAL and is_one_number and bet.whose is Whose.PLAYER:
        raise UnreadableError(f"{clause} is a total of only one bet. Say “each”, or “go to”.")
    if high or (divided and divided.sense is not Sense.TOTAL):
        bet = _divided(clause, bet, each=bool(divided and divided.sense is Sense.EACH))
    if high:
        bet = replace(bet, high=_high_spot(clause, bet, high))
    if len(items) > 1 and not divided and not set(names) <= set(HOPS):
        clause.check_is_used_up()
        error = EachOrTotalError if ends_on_a_number else NoBetError
        raise error(f"{clause} could be each or the total. Say “each” or “split”.")
    is_too_small = names == HARDWAYS and amount < len(names) * DOLLAR  # "a dollar the hardways"
    return [replace(bet, each=True) if is_too_small and not (divided or high) else bet]


def _in_turn(clause: Clause, bet: Book) -> list[Book]:
    """Pair amounts with numbers. In the center, "five and one" may be partly the dealers'."""
    clause.take(Sense.EACH)
    clause.check_is_used_up()
    if len(bet.on) != len(clause.amounts) or not all(name.startswith(_BOXED) for name in bet.on):
        raise NoBetError(f"{clause} could be read two ways. Give each bet its own amount.")
    pairs = zip(clause.amounts, bet.on, strict=True)
    return [replace(bet, amount=amount, on=(name,)) for amount, name in pairs]


def take_call(clause: Clause) -> Call | None:
    if not (call := clause.take(Sense.WORKING, Sense.OFF)):
        return None
    if call.sense is Sense.OFF:
        return Call.OFF
    clause.allow(Sense.COME_OUT)
    return Call.ON


def take_point(clause: Clause, names: Names) -> bool | None:
    """Take the words that say whether a spread includes the point. None if there are none."""
    said = names and names[0] in SPREADS and clause.take(Sense.WITH_POINT, Sense.WITHOUT_POINT)
    return said.sense is Sense.WITH_POINT if said else None


def _drop_the_verb(clause: Clause) -> None:
    """Drop a "place" that is a verb and names no bet, as in "place $5 on the field"."""
    place = clause.find("place")
    others = [word for word in clause.words if not word.isdigit()]
    if place and clause.leads_the_amount(place) and len(others) > 1 and "lose" not in others:
        clause.left.remove(place)


def _take_high(clause: Clause) -> Names:
    high = clause.find("hi")
    if not high or {"horn", "lo"}.intersection(clause.words):
        return ()
    tokens = clause.take_names_after(high)
    if not words_of(tokens):
        raise NoBetError(f"{clause} does not say which is high.")
    return tuple(name for item in listed(tokens) for name in item)


def _high_spot(clause: Clause, bet: Book, high: Names) -> str:
    name = high[0].replace("place", "hard") if set(bet.on) <= set(HARDWAYS) else high[0]
    if len(high) > 1 or bet.each or name not in bet.on:
        raise NoBetError(f"{clause} cannot go high on that.")
    return name


def _take_whose(clause: Clause) -> Whose:
    said = next((sense for sense in _WHOSE if clause.take(sense)), None)
    if said in (Sense.PIGGYBACK, Sense.TWO_WAY):
        clause.take(Sense.DEALERS)
    return _WHOSE[said] if said else Whose.PLAYER


def _check_names(clause: Clause, bet: Book) -> None:
    it = next((token for token in clause.left if token.sense is Sense.IT), None)
    is_for_it = it or bet.whose in (Whose.DEALERS, Whose.PIGGYBACK)
    if it and (not bet.on or it.word not in PLURALS):
        clause.take(Sense.IT)
    if set(bet.on) & set(MINE) or not (bet.on or (is_for_it and not clause.plural)):
        raise FragmentError(f"{clause} does not say what to bet on.")
    if len(bet.on) > 1 and set(bet.on) & set(SPREADS):
        raise UnreadableError(f"A spread takes an amount of its own, which {clause} lacks.")


def _with_details(clause: Clause, bet: Book) -> Book:
    bet = replace(bet, adds=clause.has(Sense.MY, Sense.MORE))
    clause.allow(Sense.FOR, Sense.MORE)
    if clause.tokens[0].sense in (Sense.TAKE, Sense.WITH) or any(map(is_odds, bet.on)):
        clause.take(Sense.TAKE)
    if clause.tokens[0].sense is Sense.WITH or clause.tokens[0].word in (ODDS, BEHIND):
        clause.take(Sense.WITH)
    if bet.on and all(name in SPOTS and SPOTS[name].kind in _ONE_ROLL_BETS for name in bet.on):
        clause.take(Sense.ONE_ROLL)
    if clause.tokens[0].word == "add":
        clause.take(Sense.TO)
    has_vig = all(name.startswith(_BOXED[1:]) and not is_odds(name) for name in bet.on)
    vig = has_vig and clause.take(Sense.VIG_INCLUDED, Sense.VIG_EXTRA)
    included = vig.sense is Sense.VIG_INCLUDED if vig else None
    return replace(bet, with_point=take_point(clause, bet.on), vig_included=included)


def _divided(clause: Clause, bet: Book, *, each: bool) -> Book:
    """Apply "each" or "split", which book separate bets, even of a horn's parts."""
    spot = SPOTS.get(bet.on[0]) if len(bet.on) == 1 else None
    if bet.on == ("c&e",) and not each:
        return bet  # which is split by its nature
    if spot and spot.parts and spot.family is not Family.HORN_HIGH:
        return replace(bet, on=spot.parts, each=each)
    if len(bet.on) > 1 or (each and set(bet.on) & set(SPREADS)):
        return replace(bet, each=each)
    if each and bet.whose is Whose.TWO_WAY:
        return replace(bet, whose=Whose.PLAYER, and_dealers=bet.amount)
    if each and bet.whose is Whose.THREE_WAY:
        return replace(bet, amount=3 * bet.amount)
    raise UnreadableError(f"{clause} needs more than one bet to share among.")
