"""The vig on buy and lay bets: the charge, the whole cost and the refund."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from drills.coaching.shortcuts import DealersKey, bare, bet_vig_key, priced_key, vig_key
from drills.coaching.slips import VIG_FORGOTTEN, slip, wrong_only
from drills.coaching.wrong_prices import WRONG_ROUNDING, misrounding_vig, wrong_vigs
from drills.families.buy_and_lay import BUY, LAY
from drills.making.play import Play, any_total, drill, pick_spot
from trainer.craps.bet import Bet
from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS, rolls_of
from trainer.craps.house.file import changed
from trainer.craps.house.offers import offered, price_of, vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import VigDue
from trainer.craps.money import Cents, dollars
from trainer.craps.price import EVEN_MONEY
from trainer.craps.spots import SPOTS, Kind
from trainer.craps.vig import charge_on, charges_up_front, vig_up_front
from trainer.quiz.answers.amount import Amount
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.question import Flow, Question
from trainer.quiz.slips import Slip

_BOTH_THE_4_AND_10 = 0.5
_HANDED_IN = "What does the player hand in, with any vig that is due now?"


def _vig(names: Sequence[str], deal: Deal) -> Question:
    spot = pick_spot(deal, _charged(names, deal.house))
    play = Play.with_point(deal, besides=spot.number).bet(spot.name)
    if vig_due(deal.house, spot) is VigDue.ON_THE_WIN:
        return _on_the_win(play)
    if spot.name in ("buy 4", "buy 10") and deal.random.random() < _BOTH_THE_4_AND_10:
        sister = "buy 10" if spot.number == 4 else "buy 4"
        return vig_on_both_question(play.bet(sister, play.table.amount_on(spot.name)))
    return deal.random.choice((_charge, cost_question, _refund))(play)


def _charged(names: Sequence[str], house: House) -> list[str]:
    """Keep the bets on which the house charges vig. It may sell some numbers free."""
    return [name for name in names if name in offered(house) and vig_due(house, SPOTS[name])]


def _call_for(bet: Bet) -> tuple[str]:
    return (f"{bet.kind.capitalize()} the {bet.spot.number}.",)


def _charge(play: Play) -> Question:
    house, (bet,) = play.deal.house, play.table.bets
    charge = charge_on(house, bet)
    return Question(
        situation=str(bet),
        said=_call_for(bet),
        prompt="What is the vig alone?",
        scene=play.scene,
        kind=Amount(),
        answer=charge.vig,
        flow=Flow.FROM_PLAYER,
        working=tuple(map(str, charge.steps)),
        key=_key(house, bet).checked(charge.vig),
        slips=wrong_only(_mischarged(house, bet), charge.vig),
        asks="vig",
        steps=play.steps,
    )


def _on_the_win(play: Play) -> Question:
    (bet,) = play.table.bets
    roll = any_total(play.deal, rolls_of(7 if bet.kind is Kind.LAY else bet.spot.number or 0))
    pay = play.ask_pay(roll)
    ask = "The bet wins. What is the vig alone?"
    return replace(
        _charge(play), call=pay.call, said=(), prompt=ask, scene=pay.scene, steps=pay.steps
    )


def vig_alone_question(play: Play) -> Question:
    """Ask the vig on the buy or lay that is up, at the moment when the house takes it."""
    is_on_the_win = vig_due(play.deal.house, play.table.bets[0].spot) is VigDue.ON_THE_WIN
    return _on_the_win(play) if is_on_the_win else _charge(play)


def cost_question(play: Play) -> Question:
    """Ask what it costs to book the buy or lay that is up."""
    house, (bet,) = play.deal.house, play.table.bets
    if (due := vig_due(house, bet.spot)) is not VigDue.UP_FRONT:
        rule = "takes the vig out of the win" if due else f"charges no vig on {bet.spot.label}"
        return Question(
            situation=str(bet),
            said=_call_for(bet),
            prompt=_HANDED_IN,
            scene=play.scene,
            kind=Amount(),
            answer=play.last.cost,
            flow=Flow.FROM_PLAYER,
            working=(f"This house {rule}", f"The bet alone: {dollars(play.last.cost)}"),
            asks="cost",
            steps=play.steps,
        )
    charge, cost, key = _charge(play), play.last.cost, _key(house, bet)
    forgotten = slip(VIG_FORGOTTEN, bet.amount, f"leaves out the {dollars(play.last.vig)} vig.")
    return replace(
        charge,
        prompt=_HANDED_IN,
        answer=cost,
        working=(*charge.working, f"With the {dollars(bet.amount)} bet: {dollars(cost)}"),
        key=key.then(f"Add the {bare(bet.amount)}", key.figure + bet.amount).checked(cost),
        slips=wrong_only((forgotten, *_mischarged(house, bet, bet.amount)), cost),
        asks="cost",
    )


def _refund(play: Play) -> Question:
    cost, down = cost_question(play), play.then(f"down {play.table.bets[0].name}")
    return replace(
        cost,
        said=("Take it down.",),
        prompt="The vig was paid up front. What goes back to the player in all?",
        answer=-down.last.cost,
        flow=Flow.TO_PLAYER,
        working=("Vig paid up front comes back with the bet", *cost.working),
        asks="refund",
        steps=down.steps,
    )


def vig_on_both_question(play: Play) -> Question:
    """Ask the vig up front on equal bets on the 4 and the 10."""
    house, bets = play.deal.house, play.table.bets
    vig, pooled = vig_up_front(house, bets), house.vig.pool_4_and_10
    rule = "This house " + ("adds the 4 and 10 together" if pooled else "charges each number apart")
    if pooled:
        key = vig_key(house, sum(bet.amount for bet in bets), "on both")
    else:
        each = _key(house, bets[0])
        key = each.then(f"Double {bare(each.figure)}", 2 * each.figure)
    other_way = vig_up_front(changed(house, "vig.pool_4_and_10", not pooled), bets)
    says = "charges each apart" if pooled else "adds the two bets together"
    slips = [slip("4-and-10-pooled-wrongly", other_way, f"{says}. {rule}.")]
    slips += (
        slip(WRONG_ROUNDING, vig_up_front(h, bets), says) for h, says in misrounding_vig(house)
    )
    steps = map(str, charges_up_front(house, bets)[0].steps)
    return Question(
        situation=" and ".join(map(str, bets)),
        said=("Buy the 4 and the 10.",),
        prompt="What is the vig in all, without the bets?",
        scene=play.scene,
        kind=Amount(),
        answer=vig,
        flow=Flow.FROM_PLAYER,
        working=(rule, *steps, *([] if pooled else [f"On both: {dollars(vig)}"])),
        key=key.after(f"{rule}.").checked(vig),
        slips=wrong_only(slips, vig),
        asks="vig on both",
        steps=play.steps,
    )


def _key(house: House, bet: Bet) -> DealersKey:
    win = priced_key(house, bet, price_of(house, bet.spot) or EVEN_MONEY)
    key = bet_vig_key(house, bet, win.figure)
    return key.after(f"Find the win first. {win}") if bet.kind is Kind.LAY else key


def _mischarged(house: House, bet: Bet, plus: Cents = 0) -> Iterator[Slip]:
    """Find the slips in a bet's vig. `plus` is whatever else the figure asked for includes."""
    return (slip(name, plus + vig, says) for name, vig, says in wrong_vigs(house, bet))


def _drill(name: str, title: str, names: Sequence[str], numbers: tuple[int, ...]) -> Drill:
    made = drill(name, title, partial(_vig, names), names, numbers)
    return replace(made, offered=lambda house: bool(_charged(names, house)))


DRILLS = (
    _drill("buy-vig", "Vig on a buy", BUY, CRAPLESS_NUMBERS),
    _drill("lay-vig", "Vig on a lay", LAY, BOX_NUMBERS),
)
