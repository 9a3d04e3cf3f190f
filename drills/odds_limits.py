"""How much may be taken or laid in odds, and how much to lay to win a sum."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from drills.amounts import amount_for, range_in_words
from drills.calls import player
from drills.keys import Key, bare, times
from drills.mistakes import SISTER_PRICE, slip, wrong_only
from drills.odds import ready_for_odds
from drills.play import Play, drill, pick_number
from trainer.craps.bet import Bet
from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS, true_odds
from trainer.craps.house import House
from trainer.craps.limits import maximum_odds
from trainer.craps.money import Cents, Rounding, dollars
from trainer.craps.payout import Step, pay_out, unit_of
from trainer.craps.price import Price, write_figure
from trainer.craps.settings import pair_of
from trainer.craps.spots import SPOTS
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.question import Flow, Question, Slip

_TAKEN, _LAID = SPOTS["pass odds"], SPOTS["dont pass odds"]


def _most(line: str, deal: Deal) -> Question:
    house, odds = deal.house, SPOTS[f"{line} odds"]
    point = pick_number(deal, house.points)
    play = Play.coming_out(deal).bet(line).roll_a(point)
    (flat,) = play.table.bets
    most = maximum_odds(house, odds, flat.amount, point)
    multiple = house.limits.odds[pair_of(point)]
    key = Key(f"{write_figure(multiple)} × {bare(flat.amount)}", multiple * flat.amount)
    working = [
        Step(f"On the {point}, odds may be {write_figure(multiple)} times the flat", key.figure)
    ]
    if odds is _LAID:
        win, take = key.figure, Price.of(true_odds(point))
        working = [
            Step(f"On the {point}, a lay may win {write_figure(multiple)} times the flat", win),
            Step(f"The lay that wins {dollars(win)} is that much at {take}", win * take.ratio),
        ]
        key = times(win, take.ratio).after(f"It may win {bare(win)}; pay that as if taken.")
        if _is_3_4_5(house):
            key = Key(
                f"At 3-4-5x, lay 6 times the flat on any point. 6 × {bare(flat.amount)}",
                6 * flat.amount,
            )
    uneven = key.figure != most
    return Question(
        situation=f"{flat}, and the point is {point}",
        call=f"The sign says {_sign(house, point)}.",
        ask=f"What is the most they can {'lay' if odds is _LAID else 'take'} in odds?"
        + (" Round down to a cheque." if uneven else ""),
        scene=play.scene,
        answer=most,
        working=(*map(str, working), *([str(Step("In whole cheques", most))] if uneven else [])),
        key=key.rounded(Rounding.DOWN, house).checked(most),
        slips=wrong_only(_misjudged_limits(house, flat, point, odds is _LAID), most),
        asks="most odds",
        steps=play.bet(odds.name, most).steps,
    )


def _is_3_4_5(house: House) -> bool:
    return [house.limits.odds[pair_of(point)] for point in house.points] == [3, 4, 5, 5, 4, 3]


def _sign(house: House, point: int) -> str:
    if _is_3_4_5(house):
        return "3-4-5x odds"
    same = len({house.limits.odds[pair_of(each)] for each in house.points}) == 1
    sign = f"{write_figure(house.limits.odds[pair_of(point)])}x odds"
    return sign if same else f"{sign} on the {pair_of(point)}"


def _misjudged_limits(house: House, flat: Bet, point: int, laid: bool) -> Iterator[Slip]:
    if laid:
        says = "is the most that the lay may win; it takes more than that to win it."
        yield slip(
            "The win given for the lay", maximum_odds(house, _TAKEN, flat.amount, point), says
        )
    for other in house.points:
        gives = maximum_odds(house, _LAID if laid else _TAKEN, flat.amount, other)
        yield slip("Another point's limit", gives, f"is the most on the {pair_of(other)}.")


def _lay_to_win(deal: Deal) -> Question:
    house, point = deal.house, pick_number(deal, deal.house.points)
    take, price = Price.of(true_odds(point)), Price.of(1 / true_odds(point))
    lay = Bet(_LAID.name, amount_for(deal, _LAID, point))
    if lay.amount % unit_of(price, house):
        raise RefusedError(f"No proper lay against the {point} is {range_in_words(deal.focus)}.")
    play = ready_for_odds(deal, "dont pass", lay.amount, point)
    payout = pay_out(house, lay, price)
    return Question(
        situation=f"{play.table.bets[0]}, and the point is {point}",
        call=player(f"I'll lay the odds to win {dollars(payout.pay)}."),
        ask="What is the proper lay to win just that?",
        scene=play.scene,
        answer=lay.amount,
        flow=Flow.FROM_PLAYER,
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
    says = f"is what a {dollars(win)} lay would win; a lay is always more than its win."
    yield slip("Lay price turned round", pay_out(house, bet, Price.of(ratio)).pay, says)
    for other in BOX_NUMBERS:
        gives = pay_out(house, bet, Price.of(true_odds(other))).pay
        yield slip(SISTER_PRICE, gives, f"is the lay against the {pair_of(other)}.")


DRILLS = (
    drill("max-odds", "Maximum odds", partial(_most, "pass"), ["pass"], CRAPLESS_NUMBERS),
    drill(
        "max-lay",
        "The most that can be laid",
        partial(_most, "dont pass"),
        ["dont pass"],
        BOX_NUMBERS,
    ),
    drill("lay-to-win", "Laying to win a sum", _lay_to_win, ["dont pass"], BOX_NUMBERS),
)
