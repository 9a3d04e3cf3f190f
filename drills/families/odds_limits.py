"""How much may be taken or laid in odds, and how much to lay to win a sum."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from drills.coaching.keys import is_3_4_5
from drills.coaching.shortcuts import RED, DealersKey, bare, times
from drills.coaching.slips import slip, wrong_only
from drills.coaching.wrong_prices import SISTER_PRICE
from drills.families.odds import ready_for_odds
from drills.making.amounts import amounts_for, range_in_words
from drills.making.play import Play, drill, pick_number
from trainer.craps.bet import Bet
from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS, true_odds
from trainer.craps.house.limits import maximum_odds
from trainer.craps.house.offers import price_of
from trainer.craps.house.rules import House
from trainer.craps.house.values import sister_pair
from trainer.craps.money import Cents, Rounding, dollars
from trainer.craps.payout import WorkingLine, pay_out, unit_of
from trainer.craps.price import EVEN_MONEY, Price, write_figure
from trainer.craps.spots import SPOTS
from trainer.errors import RefusedError
from trainer.quiz.answers.amount import Amount
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question
from trainer.quiz.slips import Slip

_TAKEN, _LAID = SPOTS["pass odds"], SPOTS["dont pass odds"]


def most_odds(line: str, deal: Deal) -> Question:
    house, odds = deal.house, SPOTS[f"{line} odds"]
    point = pick_number(deal, house.points)
    play = Play.coming_out(deal).bet(line).roll_a(point)
    (flat,) = play.table.bets
    most = maximum_odds(house, odds, flat.amount, point)
    key, working = (_most_laid if odds is _LAID else _most_taken)(house, flat.amount, point)
    ask = f"What is the most they can {'lay' if odds is _LAID else 'take'} in odds?"
    if key.figure != most and house.limits.odds_even_up:
        ask += " This house evens odds up."
        unit = unit_of(price_of(house, odds, point) or EVEN_MONEY, house)
        key = key.then(
            f"Go up to whole units of {bare(unit)}", Rounding.UP.to_cheques(key.figure, unit)
        )
        working.append(WorkingLine("Evened up, so that it pays in whole cheques", most))
    elif key.figure != most:
        ask += " Round down to a cheque."
        key = key.rounded(Rounding.DOWN, house)
        working.append(WorkingLine("In whole cheques", most))
    return Question(
        situation=f"{flat}, and the point is {point}",
        call=f"The sign says {_sign(house, point)}.",
        prompt=ask,
        scene=play.scene,
        kind=Amount(),
        answer=most,
        working=tuple(map(str, working)),
        key=key.checked(most),
        slips=wrong_only(_misjudged_limits(house, flat, point, odds is _LAID), most),
        asks="most odds",
        steps=play.bet(odds.name, most).steps,
    )


def _most_taken(house: House, flat: Cents, point: int) -> tuple[DealersKey, list[WorkingLine]]:
    multiple = house.limits.odds[sister_pair(point)]
    key = DealersKey(f"{write_figure(multiple)} × {bare(flat)}", multiple * flat)
    says = f"On the {point}, odds may be {write_figure(multiple)} times the flat"
    return key, [WorkingLine(says, key.figure)]


def _most_laid(house: House, flat: Cents, point: int) -> tuple[DealersKey, list[WorkingLine]]:
    multiple, take = house.limits.odds[sister_pair(point)], Price.of(true_odds(point))
    win = multiple * flat
    working = [
        WorkingLine(f"On the {point}, a lay may win {write_figure(multiple)} times the flat", win),
        WorkingLine(f"To win {dollars(win)}, lay {take}", win * take.ratio),
    ]
    if is_3_4_5(house):
        says = f"At 3-4-5x, lay 6 times the flat on any point. 6 × {bare(flat)}"
        return DealersKey(says, 6 * flat), working
    return times(win, take.ratio).after(f"It may win {bare(win)}; pay that as if taken."), working


def _sign(house: House, point: int) -> str:
    if is_3_4_5(house):
        return "3-4-5x odds"
    same = len({house.limits.odds[sister_pair(each)] for each in house.points}) == 1
    sign = f"{write_figure(house.limits.odds[sister_pair(point)])}x odds"
    return sign if same else f"{sign} on the {sister_pair(point)}"


def _misjudged_limits(house: House, flat: Bet, point: int, laid: bool) -> Iterator[Slip]:
    if laid:
        says = "is the most that the lay may win; it takes more than that to win it."
        yield slip(
            "the-win-given-for-the-lay", maximum_odds(house, _TAKEN, flat.amount, point), says
        )
    for other in house.points:
        gives = maximum_odds(house, _LAID if laid else _TAKEN, flat.amount, other)
        yield slip("another-points-limit", gives, f"is the most on the {sister_pair(other)}.")


def _lay_to_win(deal: Deal) -> Question:
    house, point = deal.house, pick_number(deal, deal.house.points)
    take, price = Price.of(true_odds(point)), Price.of(1 / true_odds(point))
    amounts = amounts_for(house, _LAID, point, deal.tier, deal.focus)
    proper = [amount for amount in amounts if not amount % unit_of(price, house)]
    if not proper:
        raise RefusedError(f"No proper lay against the {point} is {range_in_words(deal.focus)}.")
    nameable = [n for n in proper if not n * price.ratio % RED]  # $35, and never $34
    lay = Bet(_LAID.name, deal.random.choice(nameable or proper))
    play = ready_for_odds(deal, "dont pass", lay.amount, point)
    payout = pay_out(house, lay, price)
    return Question(
        situation=f"{play.table.bets[0]}, and the point is {point}",
        said=(f"I'll lay the odds to win {dollars(payout.pay)}.",),
        prompt="How much must they lay?",
        scene=play.scene,
        kind=Amount(),
        answer=lay.amount,
        working=(
            f"Against the {point}, lay {take.ratio.numerator} to win {take.ratio.denominator}",
            *map(str, payout.steps),
        ),
        key=times(payout.pay, take.ratio)
        .after("Pay the win as if it were odds taken.")
        .checked(lay.amount),
        slips=wrong_only(_misjudged_lays(house, payout.pay, price.ratio), lay.amount),
        asks="cost",
        steps=play.bet(lay.name, lay.amount).steps,
    )


def _misjudged_lays(house: House, win: Cents, ratio: Fraction) -> Iterator[Slip]:
    bet = Bet(_LAID.name, win)
    says = f"is what laying {dollars(win)} would win; a lay is always more than its win."
    yield slip("lay-price-turned-round", pay_out(house, bet, Price.of(ratio)).pay, says)
    for other in BOX_NUMBERS:
        gives = pay_out(house, bet, Price.of(true_odds(other))).pay
        yield slip(SISTER_PRICE, gives, f"is the lay against the {sister_pair(other)}.")


DRILLS = (
    drill("max-odds", "Maximum odds", partial(most_odds, "pass"), ["pass"], CRAPLESS_NUMBERS),
    drill(
        "max-lay",
        "The most that can be laid",
        partial(most_odds, "dont pass"),
        ["dont pass"],
        BOX_NUMBERS,
    ),
    drill("lay-to-win", "Laying to win a sum", _lay_to_win, ["dont pass"], BOX_NUMBERS),
)
