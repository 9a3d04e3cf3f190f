"""Bets on the numbers: place, press, spread, buy and lay."""

from dataclasses import replace

from drills.coaching.in_cheques import press_call
from drills.families.place import PLACE
from drills.families.presses import press_question
from drills.lessons.cards import card, choose, figure, finish, pay, pay_of
from drills.lessons.figures import (
    keys_by_number,
    on_the_come_out,
    prices_by_number,
    sisters,
    spreads,
)
from drills.lessons.part import Lesson, Reference, asking, example, saying, teaches, words
from drills.lessons.staging import by_the_key, first_offered, price, stake, thrown, unit
from drills.making.play import spots_of
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.hand import Hand
from trainer.craps.house.customs import Unit
from trainer.craps.house.offers import offers, price_of, vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import Uneven, VigDue
from trainer.craps.money import DOLLAR, Cents, Rounding, dollars, next_multiple
from trainer.craps.price import write_figure
from trainer.craps.spots import SPOTS, Kind
from trainer.craps.spreads import laid_out, place_unit, spread_units
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene

_UNEVEN = {
    Uneven.ROUND_DOWN: "rounds the pay down",
    Uneven.ROUND_UP: "rounds the pay up",
    Uneven.EVEN_MONEY: "pays the whole units at the price, and the rest at even money",
}
_ROUNDED = {Rounding.DOWN: "down", Rounding.UP: "up", Rounding.NEAREST: "to the nearest cheque"}
_WITH_THE_PRICE = {
    6: "Each {unit} of the bet is one *unit*. To *cap* a stack is to add a cheque on top.",
    5: "A unit here is {unit}. The winner *stays up*: hand over only the winnings.",
    4: "A unit is {unit}. Place prices are a little under true odds, so keep the two apart.",
    3: "A unit is {unit}.",
    2: "A unit is {unit}.",
}
_WHEN_DUE = {
    VigDue.ON_THE_WIN: "Here its vig is due *on the win*, so take it out of the pay.",
    VigDue.UP_FRONT: "Here its vig was paid *up front*, with the bet, so pay the whole win.",
    None: "Here this one has no vig.",
}


def place(house: House) -> Lesson:
    if not (name := first_offered(house, "place 8", "place 9", *PLACE)):
        return
    bet = stake(house, name, 30)
    number, point = _number_and_point(bet)
    yield choose(
        "A *place bet* says that one number will roll before a 7. The player picks the number, and "
        "you set the cheques on the edge of its box. Every other roll is no action.",
        Scene((bet,), Hand(point)),
        "Which roll wins this bet?",
        *map(str, sorted((point, 7, number))),
        answer=str(number),
        why=f"It stands on the {number}, and the point makes no difference to it",
    )
    for low, pair in reversed(sisters(house).items()):
        if spot := first_offered(house, f"place {low}"):
            more = _WITH_THE_PRICE[low].format(unit=dollars(unit(house, spot)))
            yield by_the_key(
                f"The {pair} pays {price(house, spot).spoken}. {more}",
                pay_of(house, thrown(low, 9, stake(house, spot, 10 if low == 6 else 15))),
            )
    yield pay(
        "Now one alone. Check the dice first: its own number wins, a 7 Loses, and anything else "
        "is No action. Then count the units.",
        house,
        thrown(number, point, bet),
    )
    yield pay(
        "The puck is off, so this roll is a come-out. "
        f"{on_the_come_out(house.come_out.place, 'a place bet')} A bet that is off is No action.",
        house,
        thrown(number, None, bet),
    )
    uneven = _UNEVEN[house.cheques.uneven_place_pays]
    if proper := example(house, "proper-amounts", 6, 8, where=asking("proper amount")):
        yield card(
            "A bet is *proper* when it is whole units, so that it pays in whole cheques. On any "
            f"other amount this house {uneven}.",
            proper,
        )
    if short := example(house, "proper-amounts", 5, 9, where=asking("cost")):
        yield by_the_key(
            "A good dealer asks for the little that would make a bet proper. Go up to the next "
            "whole unit, and take off what is there already.",
            short,
        )
    yield Reference("Prices", prices_by_number(house, "place {}"))
    yield keys_by_number(house, "place {}")
    yield words(
        ("Place bet", f"Wins on its number, loses on a 7. {on_the_come_out(house.come_out.place)}"),
        ("Stays up", "The winnings are handed over, and the bet can win again"),
        ("Unit", "The least bet that pays in whole cheques"),
        ("Proper", f"In whole units. Otherwise this house {uneven}"),
        ("Cap", "Add a cheque on top of a stack"),
    )


def presses(house: House) -> Lesson:
    if name := first_offered(house, "place 5", "place 6", *PLACE):
        yield from _pressing(house, stake(house, name, 10))
    if teaches(house, "split-spread"):
        yield from _spreading(house)


def _pressing(house: House, bet: Bet) -> Lesson:
    scene = thrown(*_number_and_point(bet), bet)
    won, doubled = pay_of(house, scene), 2 * bet.amount
    paid, a_unit = won.worth(won.answer) or 0, house.talk.unit or Unit.NICKEL

    def said_of(new: Cents) -> str:
        return press_call(paid, new, bet.amount + paid - new)

    yield figure(
        "To *press* is to raise a winning bet out of its own pay. “Press it” means double it. "
        "“Press it by” a figure adds that much.",
        scene,
        "“Press it.” What does the bet go to?",
        doubled,
        f"Double {dollars(bet.amount)}: {dollars(doubled)}",
    )
    yield finish(
        "Pay and press in one move. Add the pay to the bet, take out the new bet, and hand over "
        "what is left: the *change*.",
        replace(press_question(won, bet, doubled), said=("Press it.",)),
        f"{dollars(bet.amount)} pays {dollars(paid)}: {dollars(bet.amount + paid)} in all",
        f"Less the new {dollars(doubled)}: ?",
    )
    if by_units := example(house, "press", 6, 8, where=saying("a unit")):
        yield card(
            f"A dealer says that last one as “{said_of(doubled)}”. Now “up a unit”, or “press it "
            f"a unit”, which adds {a_unit}, as fits the number.",
            by_units,
        )
    target = next_multiple(unit(house, bet.name), at_least=bet.amount + paid + DOLLAR)
    yield card(
        "Sometimes pay and bet together fall short of the new bet, and the player *drops* the "
        f"rest. This {dollars(bet.amount)} pays {dollars(paid)}. Choose Player drops, and give "
        "what they owe.",
        replace(press_question(won, bet, target), said=(f"Go to {dollars(target)}.",)),
    )
    if in_full := example(house, "press", 6, 8, where=saying("winnings"), tier=2):
        yield card(
            f"That one is said “{said_of(target)}”. “With all the winnings” adds as many whole "
            "units as the pay covers, and the rest of the pay is change.",
            in_full,
        )
    yield Reference(
        "Presses",
        (
            ("The player says", "It means"),
            ("Press it", "Double it"),
            ("Up a unit", f"Add {a_unit}"),
            ("With all the winnings", "Add the most whole units that the pay covers"),
        ),
    )
    yield Reference(
        "What you say",
        (
            (str(bet), "You say"),
            *((f"To {dollars(new)}", said_of(new)) for new in (doubled, target)),
        ),
    )


def _spreading(house: House) -> Lesson:
    on_offer = [name for name in spots_of(Kind.SPREAD) if offers(house, SPOTS[name])]
    name = on_offer[0]
    one = sum(spread_units(SPOTS[name], None).values())
    count = stake(house, "place 5").amount // place_unit(5) or 1
    bets = laid_out(Bet(name, count * one), None)
    yield figure(
        "A *spread* places several numbers with one total, in equal units. "
        f"*Inside* is the {listed(SPOTS['inside'].numbers)}, *outside* is the "
        f"{listed(SPOTS['outside'].numbers)}, and *across* is all six.",
        Scene(bets),
        f"This is {name}. What does it come to?",
        count * one,
        " + ".join(dollars(bet.amount) for bet in bets),
    )
    if share := example(house, "split-spread", 6, 8, where=asking("share")):
        yield by_the_key(
            f"One unit is {dollars(place_unit(6))} on the 6 or 8, and {dollars(place_unit(5))} on "
            "any other number. The point is left out. Find how many units the total holds.",
            share,
        )
    if cost := example(house, "split-spread", where=asking("cost")):
        yield card(
            "A player may say how much goes on each number, and ask you for the total. Add up "
            "the spread's numbers, without the point.",
            cost,
        )
    if hit := example(house, "spreads"):
        yield card(
            "Once it is set up, a spread is just place bets. A roll pays only the one that it "
            "hits, and a 7 takes them all.",
            hit,
        )
    yield spreads({name: SPOTS[name].numbers for name in on_offer})


def vig(house: House) -> Lesson:
    rules = house.vig
    least = f", and at least {dollars(rules.minimum)}" if rules.minimum else ""
    rate = f"{write_figure(rules.rate)}%, rounded {_ROUNDED[rules.rounding]}{least}"
    if charge := example(house, "buy-vig", 4, 10, where=asking("vig")):
        yield by_the_key(
            "A *buy* bet is a place bet that pays true odds, for a fee. You mark it with a BUY "
            f"lammer. The fee is the *vig*, figured on the bet: {rate}.",
            charge,
        )
    if bought := example(house, "buy", 4, 10, where=asking("net")):
        yield by_the_key(
            f"A buy wins on its number, and loses on a 7. {_when_due(house, bought)}", bought
        )
    if name := first_offered(house, "buy 10", "buy 9", "buy 8"):
        bet = stake(house, name, 40)
        yield pay(
            f"Check the puck before you pay. {on_the_come_out(house.come_out.buy, 'a buy')}",
            house,
            thrown(bet.spot.number or 0, None, bet),
        )
    if both := example(house, "buy-vig", where=asking("vig on both")):
        way = "one vig on the two together" if rules.pool_4_and_10 else "the vig on each apart"
        yield card(f"Players often buy both the 4 and the 10. This house figures {way}.", both)
    if charge := example(house, "lay-vig", 4, 10, where=asking("vig")):
        yield by_the_key(
            "A *lay bet* is the opposite of a buy: it stands behind a number, and pays as laid "
            f"odds do. Its vig is figured on what it would win: {rate}.",
            charge,
        )
    if laid := example(house, "lay", 5, 9, where=asking("net")):
        yield card(
            f"A lay wins on a 7, and loses on its number. {_when_due(house, laid)} "
            + on_the_come_out(house.come_out.lay),
            laid,
        )
    yield from _up_front(house)
    if better := example(house, "place-or-buy", 4, 10, where=asking("place or buy")):
        yield card(
            "Players will ask whether to place or to buy. Work out both pays, take the vig off "
            "the buy's, and compare. Buying pays off soonest on the numbers that roll least.",
            better,
        )
    for kind in (Kind.BUY, Kind.LAY):
        if teaches(house, kind):
            yield _with_vig(house, kind)
    yield words(
        ("Vig", f"The fee, on a buy's bet or a lay's win: {rate}"),
        ("On the win", "The vig comes out of each pay"),
        ("Up front", "Handed in with the bet, returned with it, and due again after a win"),
        ("The 4 and 10", f"Up front, figured {'together' if rules.pool_4_and_10 else 'apart'}"),
        ("Buy", on_the_come_out(house.come_out.buy)),
        ("Lay", on_the_come_out(house.come_out.lay)),
    )


def _up_front(house: House) -> Lesson:
    """Teach what follows from vig that is paid with the bet, on a buy or else on a lay."""
    texts = {
        ("{}-vig", "cost"): "Vig that is due up front is handed in with the bet. Find the vig, "
        "and add it to the bet.",
        ("{}-vig", "refund"): "A player may *take down* the bet, which is to have it back before "
        "it is decided. Vig that was paid up front goes back with it.",
        ("{}", "after the new vig"): "Vig up front covers one win. To leave a winner up, the "
        "player owes a *new vig*. Take it out of the pay when the question says “less the new "
        "vig”.",
    }
    for (drill, asks), text in texts.items():
        found = (example(house, drill.format(on), where=asking(asks)) for on in ("buy", "lay"))
        if question := next(filter(None, found), None):
            yield card(text, question)


def _when_due(house: House, question: Question) -> str:
    return _WHEN_DUE[vig_due(house, question.scene.bets[0].spot)]


def _number_and_point(bet: Bet) -> tuple[int, int]:
    """Give a bet's number, and a point that is another."""
    number = bet.spot.number or 0
    return number, 6 if number == 4 else 4


def _with_vig(house: House, kind: Kind) -> Reference:
    rows: list[tuple[str, ...]] = [("Number", "Price", "Vig is due")]
    for low, pair in sisters(house).items():
        spot = SPOTS[f"{kind} {low}"]
        if offers(house, spot) and (pays := price_of(house, spot)):
            rows.append((pair, pays.spoken, vig_due(house, spot) or "never: it is free"))
    return Reference(f"{kind.capitalize()} bets", tuple(rows))
