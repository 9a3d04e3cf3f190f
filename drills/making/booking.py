"""From a player's call for new bets to the question of booking it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from drills.coaching.shortcuts import bare
from drills.coaching.slips import VIG_FORGOTTEN, wrong_only
from drills.making.requests import Said
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.dice import BOX_NUMBERS
from trainer.craps.money import Cents, dollars
from trainer.craps.spots import CENTER_BETS, Kind
from trainer.craps.spreads import place_unit
from trainer.craps.table import Table
from trainer.craps.talk.hearing import hear
from trainer.craps.talk.requests import Book, Utterance, Whose
from trainer.craps.talk.targets import SPREADS
from trainer.errors import RefusedError
from trainer.quiz.answers.amounts import CHANGE, Amounts
from trainer.quiz.choices import NO_BET
from trainer.quiz.question import Flow, Question
from trainer.quiz.scene import Scene
from trainer.quiz.slips import Slip

Boxes = dict[str, Cents]

_DEALERS = "Dealers"
_HOW = {Kind.PLACE: "on the", Kind.BUY: "bought on the", Kind.LAY: "laid against the"}


@dataclass(frozen=True)
class _Booked:
    """What one call comes to."""

    call: Book
    bets: tuple[Bet, ...]
    tip: Cents
    vig: Cents
    cost: Cents


def booking_question(table: Table, said: Said, seat: int = 0) -> Question:
    """Ask what goes on each spot, and the change if the player named the money.

    `table` is as it stood before the call, which is for place, buy, lay or center bets.
    """
    empty, out_of = Table(table.house, table.hand, seats=table.seats), said.utterance.out_of
    calls = [
        _booked(empty, call, seat) for call in said.utterance.requests if isinstance(call, Book)
    ]
    boxes = _boxes(calls) | ({CHANGE: said.heard.change} if out_of else {})
    working, keys = [*map(_working, calls)], [*map(_key, calls)]
    if out_of:
        cost, change = said.heard.cost, said.heard.change
        working.append(f"{dollars(cost)} out of {dollars(out_of)} leaves {dollars(change)}")
        less = ", less ".join(bare(each.cost) for each in calls)
        keys.append(f"{bare(out_of)} less {less}: {bare(change)}.")
    answer = tuple(boxes.values())
    return replace(
        unbooked_question(table, said.words, tuple(boxes)),
        answer=answer,
        working=tuple(working),
        key=" ".join(filter(None, keys)),
        slips=wrong_only(_slips(calls, boxes, table.hand.point), answer),
        givens=tuple(f"{each.call.amount} {' '.join(each.call.on)}" for each in calls),
    )


def unbooked_question(table: Table, words: str, labels: tuple[str, ...]) -> Question:
    """Ask about a call that is no bet, in a form that looks just like one that is."""
    point = table.hand.point
    return Question(
        situation=f"A call, with the point on {point}" if point else "A call, on the come-out",
        said=(f"{words}.",),
        prompt="Book it, and give the change." if CHANGE in labels else "Book it.",
        scene=Scene(table.bets, table.hand),
        kind=Amounts(labels),
        choices=(NO_BET,),
        answer=NO_BET,
        flow=Flow.TO_PLAYER,
        asks="booking",
    )


def _booked(empty: Table, call: Book, seat: int) -> _Booked:
    heard = hear(empty, Utterance((call,)), seat)
    tip = sum(gift.bet.amount for gift in heard.table.gifts)
    return _Booked(call, heard.table.bets, tip, heard.vig, heard.cost)


def _name(bet: Bet) -> str:
    return bet.spot.label if bet.kind in CENTER_BETS else str(bet.spot.number)


def _label(bet: Bet) -> str:
    return _name(bet)[0].upper() + _name(bet)[1:]


def _boxes(calls: Sequence[_Booked]) -> Boxes:
    """Map each box to its amount. Every number has one, so they do not give the call away."""
    bets = [bet for each in calls for bet in each.bets]
    if len(set(map(_label, bets))) < len(bets):
        raise RefusedError("Two of these bets would share a box.")
    on_numbers = any(bet.kind not in CENTER_BETS for bet in bets)
    boxes = dict.fromkeys(map(str, BOX_NUMBERS if on_numbers else ()), 0)
    boxes |= {_label(bet): bet.amount for bet in bets}
    tip = sum(each.tip for each in calls)
    return boxes | ({_DEALERS: tip} if tip else {})


def _working(booked: _Booked) -> str:
    """Word what a call comes to, as in "$10 on the 5 and 9; $12 on the 8"."""
    groups: dict[tuple[str, Cents], list[str]] = {}
    for bet in booked.bets:
        groups.setdefault((_HOW.get(bet.kind, "on"), bet.amount), []).append(_name(bet))
    parts = [
        f"{dollars(amount)}{' each' * (len(on) > 1)} {how} {listed(on)}"
        for (how, amount), on in groups.items()
    ]
    extras = {"for the dealers": booked.tip, "vig": booked.vig}
    return "; ".join(parts + [f"{dollars(n)} {what}" for what, n in extras.items() if n])


def _key(booked: _Booked) -> str:
    call, bets, name = booked.call, booked.bets, booked.call.on[0]
    if name in SPREADS:
        whole = sum(map(place_unit, SPREADS[name]))
        unit = sum(place_unit(bet.spot.number or 0) for bet in bets)
        without = f", or {bare(unit)} without the point" if unit != whole else ""
        vig = f", and the odd {bare(booked.vig)} is vig" if booked.vig else ""
        holds = f"{bare(call.amount)} holds {(call.amount - booked.vig) // unit}{vig}"
        return f"One unit {name} is {bare(whole)}{without}; {holds}."
    if booked.vig:
        is_lay = bets[0].kind is Kind.LAY
        return "A lay's figure has its vig in it." if is_lay else "A buy's vig goes on top."
    if call.each:
        return f"“Each” is {len(bets)} bets of {bare(call.amount)}."
    if len(bets) > 1:
        spare = ", and the spare goes high" if call.high else ""
        return f"{bare(call.amount)} is the total, in {len(bets)} equal parts{spare}."
    if call.whose is Whose.TWO_WAY:
        return "Two-way: 2 is 1 and 1, 6 is 5 and 1, 10 is 5 and 5."
    return "The second figure is the dealers'." if call.and_dealers else ""


def _slips(calls: Sequence[_Booked], boxes: Boxes, point: int | None) -> Iterator[Slip]:
    def slip(name: str, says: str, instead: Boxes, more_change: Cents = 0) -> Slip:
        change = {CHANGE: boxes[CHANGE] + more_change} if CHANGE in boxes else {}
        return Slip(name, tuple((boxes | instead | change).values()), says)

    yield Slip("refused-a-good-bet", NO_BET, "It has an amount and one meaning, so it is a bet.")
    kept = sum(each.cost for each in calls) - boxes.get(CHANGE, 0)
    yield slip("bet-for-the-change", "That is the cost, not the change.", {}, kept)
    if tip := boxes.get(_DEALERS):
        says = f"The dealers' {dollars(tip)} comes out of the money too."
        yield slip("dealers-bet-forgotten", says, {}, tip)
    for each in calls:
        call, first, labels = each.call, each.bets[0], list(map(_label, each.bets))
        figure, vig, others = dollars(call.amount), dollars(each.vig), len(labels) - 1
        yield slip(VIG_FORGOTTEN, f"The {vig} vig comes out of the money too.", {}, each.vig)
        if first.kind is Kind.LAY:
            says = f"{figure} is the lay and its {vig} vig together."
            yield slip("vig-booked-as-stake", says, dict.fromkeys(labels, call.amount))
        if call.each:
            shares = dict.fromkeys(labels, call.amount // len(labels))
            says = f"“Each” puts the whole {figure} on every one."
            yield slip("each-read-as-the-total", says, shares, call.amount * others)
        elif others and first.kind in CENTER_BETS:
            says, wholes = f"{figure} is the total.", dict.fromkeys(labels, call.amount)
            yield slip("the-total-read-as-each", says, wholes, -call.amount * others)
        if point and point in SPREADS.get(call.on[0], ()) and not call.with_point:
            extra = first.amount // place_unit(first.spot.number or 0) * place_unit(point)
            says = "A spread leaves out the point, unless the player includes it."
            for more_change in (0, -extra):
                yield slip("point-not-left-out", says, {str(point): extra}, more_change)
