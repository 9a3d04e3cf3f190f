"""Reading what is asked of bets that are up: presses, moves, odds, calls and the rest."""

from itertools import pairwise, takewhile

from trainer.craps.bet import Call, Span
from trainer.craps.money import DOLLAR
from trainer.craps.talk.grammar.bets import take_call, take_point
from trainer.craps.talk.grammar.clause import PRESSING, VERBS, Clause
from trainer.craps.talk.grammar.lexicon import Sense
from trainer.craps.talk.grammar.naming import listed
from trainer.craps.talk.requests import (
    Buy,
    DownWithOdds,
    How,
    Move,
    Odds,
    Press,
    SameBet,
    Switch,
    TakeDown,
)
from trainer.craps.talk.rivals import NoBetError
from trainer.craps.talk.targets import HARDWAYS, MINE, MY_BETS, MY_NUMBERS, ODDS, SPREADS, is_odds
from trainer.errors import UnreadableError

_WITH_NO_FIGURE = {
    Sense.PARLAY: How.PARLAY,
    Sense.WINNINGS: How.WINNINGS,
    Sense.FULL_PRESS: How.FULL,
    Sense.POWER_PRESS: How.POWER,
    Sense.DOUBLE: How.DOUBLE,
    Sense.PRESS: How.PRESS,
}
_SPANS = {Sense.ONE_ROLL: Span.ROLL, Sense.COME_OUT: Span.COME_OUT}
_MOST_BARE_UNITS = 4 * DOLLAR  # "up two" counts units, and "up six" dollars


def read_move(clause: Clause) -> Move | None:
    if not clause.take(Sense.MOVE):
        return None
    to = next((token for token in clause.left if token.sense is Sense.TO), None)
    targets = [name for item in listed(clause.take_names_after(to)) for name in item] if to else []
    sources = clause.names()
    clause.allow(Sense.IT, Sense.FROM)
    if len(targets) != 1 or len(sources) > 1 or clause.amounts:
        raise UnreadableError("Move one whole bet to one number, as in “move my five to the six”.")
    return Move(sources[0] if sources else None, targets[0])


def read_same_bet(clause: Clause) -> SameBet | None:
    is_left = clause.find("leave") and not clause.has(Sense.ON, Sense.WORKING, Sense.OFF)
    if clause.amounts or not (clause.take(Sense.SAME) or is_left):
        return None
    if clause.tokens[0].word == "dont":  # "don't press it", but not "don't press it, take it down"
        pairs = takewhile(lambda pair: pair[1].word != ",", pairwise(clause.tokens))
        denied = [
            b for a, b in pairs if b.sense in (*VERBS, Sense.TAKE) and a.sense is not Sense.AND
        ]
        clause.left = [token for token in clause.left if token not in denied]
    clause.allow(Sense.IT, Sense.TURN, *[Sense.UP] * bool(is_left))
    return SameBet(clause.names())


def read_down_with_odds(clause: Clause) -> DownWithOdds | None:
    if not (clause.has(Sense.DOWN) and clause.has(Sense.WITH)):
        return None
    clause.allow(Sense.DOWN, Sense.WITH, Sense.TAKE, Sense.GO, Sense.IT, Sense.FOR)
    named = clause.take(Sense.NUMBER)
    if named and named.is_money:
        raise UnreadableError(f"{clause} has more than one amount.")
    names, number = clause.names(), named.figure if named else None
    if names not in ((ODDS,), ("come odds",)) and (names or not clause.amounts):
        raise UnreadableError(f"{clause} is not understood. Say “down with $20 odds”.")
    if clause.amounts:
        return DownWithOdds(clause.amounts[0], number=number)
    if clause.take(Sense.FULL):
        return DownWithOdds(full=True, number=number)
    return DownWithOdds(times=_times(clause), number=number)


def read_odds(clause: Clause) -> Odds | None:
    double = clause.find("double")
    is_press = double and (after := clause.after(double)) and after.sense is not Sense.NAME
    if clause.amounts or ODDS not in clause.words or is_press:
        return None
    times = None
    if not clause.take(Sense.FULL) and not (times := _times(clause)):
        return None
    if _opens_with_a_flat_bet(clause):
        raise UnreadableError(f"{clause} is two requests. Put “and” between them.")
    clause.allow(Sense.WITH, Sense.TAKE, Sense.GO, Sense.TO, Sense.PRESS, Sense.UP)
    names = clause.names()
    if len(names) > 1 or not is_odds(names[0]):
        raise UnreadableError(f"{clause} asks for odds on more than one bet. Give each its own.")
    return Odds(times, names[0])


def read_press(clause: Clause) -> Press | None:
    has_figure = bool(clause.amounts) or clause.has(Sense.UNITS)
    is_taken_off = clause.has(Sense.TAKE) and clause.has(Sense.OFF, Sense.FROM)
    is_taken_off |= any(  # "$12 off my six"
        a.sense in (Sense.OFF, Sense.FROM) and b.sense in (Sense.MY, Sense.THE)
        for a, b in pairwise(clause.tokens)
    )
    is_taken_off &= not clause.has(Sense.TO)
    is_regression = has_figure and (clause.has(Sense.DOWN) or is_taken_off)
    is_brought_to = has_figure and clause.has(Sense.TO) and clause.tokens[0].word != "add"
    if not (clause.has(*PRESSING) or is_regression or is_brought_to):
        return None
    is_new = _is_only_units(clause)
    _check_it_is_one_bet(clause)
    names = clause.names()
    each = bool(clause.take(Sense.EACH))
    names = names or (MY_NUMBERS,) * each
    clause.allow(Sense.IT, Sense.TAKE)
    if not has_figure:
        return Press(_how(clause), on=names)
    if is_regression:
        _check_it_comes_down(clause)
        clause.allow(Sense.DOWN, Sense.FROM, *[Sense.OFF] * is_taken_off)
    how, figure = _how_far(clause, is_down=is_regression)
    if is_new and not set(names) & set(MINE):
        clause.allow(Sense.FOR)
        return Press(how, figure, names, take_point(clause, names), or_new=True)
    is_a_group = names == HARDWAYS or set(names) & set(MINE)
    if is_a_group and how in (How.TO, How.UP_TO, How.DOWN_TO) and not each:
        raise NoBetError(f"{clause} could be each or the total. Say “each”.")
    if how in (How.UNITS, How.TO_UNITS) or not set(names) & set(SPREADS):
        return Press(how, figure, names)
    if len(names) > 1:
        raise UnreadableError(f"A spread takes an amount of its own, which {clause} lacks.")
    return Press(how, figure, names, take_point(clause, names), each)


def read_take_down(clause: Clause) -> TakeDown | None:
    if clause.amounts or not (down := clause.take(Sense.DOWN)):
        return None
    is_everything = clause.has(Sense.ME)
    clause.allow(Sense.TAKE, Sense.IT)
    if (source := clause.after(down)) and source.sense in (Sense.OFF, Sense.FROM):
        clause.take(source.sense)
    return TakeDown(clause.names() or (MY_BETS,) * is_everything)


def read_switch(clause: Clause) -> Switch | None:
    if clause.amounts:
        return None
    if clause.take(Sense.TURN) and not clause.has(Sense.WORKING, Sense.OFF):
        if clause.take(Sense.ON):
            return Switch(Call.ON, clause.names() or (MY_BETS,))
        raise UnreadableError(f"{clause} says neither “on” nor “off”.")
    if not (call := take_call(clause)):
        return None
    is_it, span = clause.take(Sense.IT), clause.take(*_SPANS)
    names = clause.names() or (() if is_it else (MY_BETS,))
    return Switch(call, names, _SPANS[span.sense] if span else None)


def read_buy(clause: Clause) -> Buy | None:
    """Read a request to buy a place bet, such as "buy my four" or "buy it".

    "Buy the four for $20" is a new bet instead.
    """
    if not (buy := clause.find("buy")):
        return None
    after = clause.after(buy)
    is_mine = after and after.sense in (Sense.MY, Sense.IT)
    if clause.amounts and not is_mine and len(clause.words) > 1:
        return None
    clause.left.remove(buy)
    names = clause.names()
    clause.allow(Sense.IT, Sense.FOR)
    if not clause.take(Sense.EACH) and clause.amounts and len(names) > 1:
        raise NoBetError(f"{clause} could be each or the total. Say “each”.")
    if len(clause.amounts) > 1:
        raise UnreadableError(f"{clause} has more than one amount.")
    return Buy(names, *clause.amounts)


def _opens_with_a_flat_bet(clause: Clause) -> bool:
    """Tell whether a flat bet comes first, as in "five on the line with full odds".

    That five is dollars, and not the point.
    """
    senses = [token.sense for token in clause.tokens]
    before = senses[: senses.index(Sense.WITH)] if Sense.WITH in senses else []
    telling = [each for each in before if each in (Sense.THE, Sense.MY, Sense.NUMBER, Sense.NAME)]
    return telling[:1] == [Sense.NUMBER] and Sense.NAME in telling


def _is_only_units(clause: Clause) -> bool:
    """Tell whether units come with no word for a press and no "my", as in "two units across"."""
    of_a_press = (*(VERBS - {Sense.UNITS}), Sense.MORE, Sense.TO, Sense.TAKE, Sense.MY, Sense.IT)
    return bool(clause.words) and not clause.amounts and not clause.has(*of_a_press)


def _check_it_is_one_bet(clause: Clause) -> None:
    """Refuse two requests run together, as in "press it $5 yo", where "it" is not the yo."""
    senses = [token.sense for token in clause.tokens]
    is_followed = senses[1:4] == [Sense.IT, Sense.NUMBER, Sense.NAME]
    if is_followed and clause.amounts and clause.tokens[3].word not in (*SPREADS, "even", ODDS):
        raise NoBetError(f"{clause} is two requests. Put “and” between them.")


def _check_it_comes_down(clause: Clause) -> None:
    """Refuse "drop $5 on the yo" and "$10 down on the six", which may be new bets."""
    first, senses = clause.tokens[0], {token.sense for token in clause.tokens}
    is_loose = first.word == "drop" or first.sense in (Sense.NUMBER, Sense.UNITS)
    if is_loose and Sense.ON in senses and not senses & {Sense.TO, Sense.BY}:
        raise NoBetError(f"{clause} could be more or less. Say “take” or “add”.")


def _times(clause: Clause) -> int | None:
    said = clause.take(Sense.TIMES, Sense.DOUBLE)
    return (said.value or 2) if said else None


def _how(clause: Clause) -> How:
    verbs = PRESSING - {Sense.WINNINGS}
    if (clause.find("winnings") or clause.find("all winnings")) and not clause.has(
        Sense.WITH, Sense.ON, *verbs
    ):
        raise NoBetError(f"{clause} could be to press or to collect. Say “press” or “same bet”.")
    said = next((sense for sense in _WITH_NO_FIGURE if clause.take(sense)), None)
    if not said:
        raise NoBetError(f"{clause} does not say how much.")
    clause.take(Sense.UP)
    if said in (Sense.WINNINGS, Sense.PARLAY):
        clause.allow(Sense.WITH, Sense.WINNINGS)
    if said is Sense.WINNINGS:
        clause.take(Sense.PRESS, Sense.FULL_PRESS, Sense.POWER_PRESS)
    return _WITH_NO_FIGURE[said]


def _how_far(clause: Clause, *, is_down: bool) -> tuple[How, int]:
    """Read how far a bet changes: by or to some units, or by or to an amount."""
    sign, is_up = -1 if is_down else 1, False
    if not is_down:
        is_up = any([clause.take(Sense.PRESS), clause.take(Sense.UP), clause.take(Sense.MORE)])
    goes = clause.has(Sense.GO)
    clause.allow(Sense.GO)
    if not clause.amounts and (units := clause.take(Sense.UNITS)):
        if any(t.sense is Sense.TO and clause.after(t) is units for t in clause.left):
            clause.take(Sense.TO)
            return How.TO_UNITS, units.value
        clause.take(Sense.BY)
        return How.UNITS, sign * units.value
    if len(clause.amounts) > 1:
        raise UnreadableError(f"{clause} has more than one amount.")
    amount = clause.amounts[0]
    is_led_by_to = any(t.sense is Sense.TO and clause.leads_the_amount(t) for t in clause.left)
    if is_led_by_to or (goes and not is_up and not is_down):
        clause.take(Sense.TO)
        is_up |= not is_down and bool(clause.take(Sense.POWER_PRESS))
        return How.DOWN_TO if is_down else How.UP_TO if is_up else How.TO, amount
    if not is_up and not is_down:
        raise UnreadableError(f"{clause} is not understood. Say “press it to” or “press it by”.")
    clause.take(Sense.BY)
    if not clause.is_money and amount <= _MOST_BARE_UNITS:
        return How.UNITS, sign * amount // DOLLAR
    return How.BY, sign * amount
