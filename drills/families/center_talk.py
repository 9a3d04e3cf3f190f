"""Center action in players' words: hops, splits, parlays, tokes, and the most to be booked."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from drills.coaching.shortcuts import DealersKey, bare
from drills.coaching.slips import slip, wrong_only
from drills.making import requests
from drills.making.amounts import check_within
from drills.making.changing import change_question
from drills.making.play import Play, any_total, drill, on_layout, rolls_by_outcome
from drills.situation import listed
from trainer.craps.decide import Outcome
from trainer.craps.gifts import SettledGift
from trainer.craps.hand import Hand
from trainer.craps.house.file import changed
from trainer.craps.house.limits import maximum_bet
from trainer.craps.house.offers import offered, price_of
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.price import EVEN_MONEY
from trainer.craps.spots import HOPS, HORN_HIGHS, SPOTS, Spot
from trainer.craps.table import TableChange
from trainer.craps.talk.requests import Book, How, Press, Utterance, Whose
from trainer.craps.talk.targets import HARDWAYS
from trainer.errors import RefusedError
from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.amounts import Amounts
from trainer.quiz.drill import Deal
from trainer.quiz.question import Flow, Question
from trainer.quiz.slips import Slip

_HORN = SPOTS["horn"].parts
_PARLAYED = (*HARDWAYS, "yo", "any craps", "twelve", "aces")
_PIGGYBACK = {1: 0, 2: 0.45, 3: 0.7}
_SIGNS = {1: (3000, 6000, 15_000), 2: (1500, 3000, 4500, 9000), 3: (2000, 2500, 5000, 10_000)}
_CAPPED = {
    1: (*_HORN, "any seven"),
    2: (*_HORN, *HARDWAYS, "any seven", "any craps", "horn", "hi-lo"),
    3: (*HARDWAYS, *HORN_HIGHS, "any craps", "horn", "world", "c&e", "hop 2-3", "hop 3-3"),
}


def _called_and_won(deal: Deal, play: Play, *calls: Book) -> tuple[TableChange, Question]:
    """Book the calls, roll a winner, and ask its pay.

    The cheques are out of sight, since they would show the split.
    """
    check_within(deal.focus, calls[0].amount)
    words = requests.say(deal, play.table, Utterance(calls)).words
    play = play.then(f"say {words}")
    wins = (rolls_by_outcome(deal.house, bet.name, Hand())[Outcome.WIN] for bet in play.table.bets)
    roll = deal.random.choice([roll for rolls in wins for roll in rolls])
    if deal.focus.numbers and roll.total not in deal.focus.numbers:
        raise RefusedError(f"In house {deal.house.name}, that number cannot be hopped.")
    pay = play.ask_pay(roll)
    return play.then(f"roll {roll}").last, replace(
        pay,
        situation="A called bet wins",
        call=f"“{words}.” The dice land. {pay.call}",
        scene=replace(pay.scene, bets=()),
        choices=(),
        working=(f"It is booked as {listed(map(str, play.table.bets))}", *pay.working),
        givens=tuple(map(str, play.table.bets)),
    )


def _one_pay(make: requests.Maker, deal: Deal) -> Question:
    play = Play.at_any_moment(deal)
    call = make(deal, play.table)
    rolled, pay = _called_and_won(deal, play, call)
    slips, ways, figure = list(pay.slips), len(call.on), dollars(call.amount)
    if call.each and not rolled.net % (ways * DOLLAR):
        says = f"splits the {figure}; “each” puts it on every one."
        slips.append(slip("each-read-as-the-total", rolled.net // ways, says))
    elif not (call.each or call.high):
        says = f"has {figure} on each; that figure is the total."
        slips.append(slip("the-total-read-as-each", rolled.net * ways, says))
    return replace(pay, prompt="One pay, all still up.", slips=wrong_only(slips, pay.answer))


def _parlay(deal: Deal) -> Question:
    """Ask about a parlay. Past the easy tier it may reach the maximum, so that is always told."""
    spot = deal.random.choice(on_layout(deal.house, _PARLAYED))
    play = Play.with_point(deal, besides=spot.number).bet(spot.name)
    roll = any_total(deal, rolls_by_outcome(deal.house, spot.name, Hand())[Outcome.WIN])
    said = requests.say(deal, play.then(f"roll {roll}").table, Utterance((Press(How.PARLAY),)))
    (bet,), pay, is_cut = play.table.bets, said.heard.pay, bool(said.heard.change)
    question = change_question(play.ask_pay(roll), bet, said)
    says = "That is the pay alone; the bet that won is still up, under it."
    slips = [
        *question.slips,
        Slip("bet-left-out-of-the-parlay", (pay, 0), says),
        Slip("over-the-maximum", (pay + bet.amount, 0), "That is over the house's maximum."),
    ]
    most = maximum_bet(deal.house, spot)
    limit = f" The maximum is {dollars(most)}." if most and (is_cut or deal.tier > 1) else ""
    return replace(
        question, prompt=question.prompt + limit, slips=wrong_only(slips, question.answer)
    )


def _two_way(deal: Deal) -> Question:
    play = Play.with_point(deal)
    calls = [call := requests.two_way(deal, play.table)]
    if call.and_dealers and deal.random.random() < _PIGGYBACK[deal.tier]:
        calls = [Book(call.amount, call.on), Book(call.and_dealers, (), whose=Whose.PIGGYBACK)]
    rolled, pay = _called_and_won(deal, play, *calls)
    (tip,), (own,), answer = rolled.gifts, rolled.settlements, (rolled.net, rolled.toke)
    stake, won = tip.gift.bet.amount, tip.settlement.net
    ratio = (price_of(deal.house, own.bet.spot) or EVEN_MONEY).ratio
    key = DealersKey(f"For the crew, {bare(stake)} at the same price", stake * ratio)
    key = key if key.figure == won else key.then("In whole cheques", won)
    key = key if tip.left_up else key.then(f"Down, add the {bare(stake)}", key.figure + stake)
    return replace(
        pay,
        prompt="Pay the player, still up. What does the crew drop?",
        kind=Amounts(("Player", "Crew drops")),
        answer=answer,
        flow=Flow.NOWHERE,
        working=(
            f"The player's {own.bet} pays {dollars(rolled.net)}",
            f"The dealers' {dollars(stake)} wins {dollars(won)}",
            what_the_crew_drops(tip),
        ),
        key=key.after(pay.key).checked(rolled.toke),
        slips=wrong_only(_toke_slips(tip, rolled.net, own.bet.amount), answer),
        asks="pay and toke",
    )


def what_the_crew_drops(tip: SettledGift) -> str:
    if not tip.left_up:
        return f"It comes down, so the crew drops both: {dollars(tip.handed_over)}"
    return f"It stays up, so the crew drops only the winnings: {dollars(tip.handed_over)}"


def _toke_slips(tip: SettledGift, pay: Cents, own: Cents) -> Iterator[Slip]:
    stake, won = tip.gift.bet.amount, tip.settlement.net
    yield Slip("up-for-down", (pay, won), "The dealers' bet comes down, and is dropped too.")
    yield Slip("down-for-up", (pay, won + stake), "This dealers' bet stays up.")
    yield Slip("down-for-up", (pay + own, tip.handed_over), "The player's bet stays up.")
    says = f"That pays the player for the dealers' {dollars(stake)} too."
    yield Slip("dealers-bet-forgotten", (pay + won, tip.handed_over), says)


def _most_booked(deal: Deal) -> Question:
    """Ask the most that can be booked, under the house's maximum payoff or a sign's."""
    own = deal.house.limits.maximum_payoff
    payoff = own or deal.random.choice(_SIGNS[deal.tier]) * DOLLAR
    house = _capped(deal.house, payoff)
    names = _CAPPED[deal.tier] if set(_CAPPED[deal.tier]) & set(offered(house)) else _PARLAYED
    spot = deal.random.choice(on_layout(house, names))
    most = (maximum_bet(house, spot) or 0) // DOLLAR * DOLLAR
    part, share = _dearest_part(house, spot)
    price = price_of(house, part) or EVEN_MONEY
    on_it = payoff // price.ratio // DOLLAR * DOLLAR
    if on_it / share != most or most % (DOLLAR * (len(spot.parts) or 1)):
        raise RefusedError("Dealers would round that split differently.")
    check_within(deal.focus, most)
    key = DealersKey(f"{bare(payoff)} ÷ {bare(price.ratio * DOLLAR)}, in whole dollars", on_it)
    working = [f"At {price.spoken}, {dollars(on_it)} is the most that stays within it"]
    at_for_price = payoff // (price.ratio + 1) // DOLLAR * DOLLAR
    slips = [
        slip("for-read-as-to", at_for_price, "divides by the “for” price."),
        slip("rounded-the-wrong-way", most + DOLLAR, "could win more than the maximum."),
    ]
    if spot.parts:
        key = key.then(f"That is {share} of the bet, so in all", key.figure / share)
        working.insert(0, f"The part that can win most is the {part.label}")
        working.append(f"That part is {share} of the bet: {dollars(most)}")
        slips = [slip("one-part-for-the-whole", on_it, f"is the most on the {part.label} alone.")]
    return Question(
        situation=f"The limit on {spot.label}",
        call=f"The maximum payoff is {dollars(payoff)}.",
        prompt=f"By that alone, what is the largest {spot.label} bet, in whole dollars?",
        kind=Amount(),
        answer=most,
        working=tuple(working),
        key=key.checked(most),
        slips=wrong_only(slips, most),
        asks="most booked",
        givens=(spot.name, payoff),
    )


def _capped(house: House, payoff: Cents) -> House:
    raised = changed(house, "limits.proposition_maximum", dollars(payoff))
    return changed(raised, "limits.maximum_payoff", dollars(payoff))


def _dearest_part(house: House, spot: Spot) -> tuple[Spot, Fraction]:
    """Find the part of a bet that can win the most, and its share of the bet."""
    parts = spot.parts or (spot.name,)
    shares = [(SPOTS[name], Fraction(parts.count(name), len(parts))) for name in parts]
    return max(shares, key=lambda each: (price_of(house, each[0]) or EVEN_MONEY).ratio * each[1])


def _has_a_split(house: House) -> bool:
    return len(set(_HORN).intersection(offered(house))) > 1


DRILLS = (
    drill("hop-a-number", "Hopping a number", partial(_one_pay, requests.hop), HOPS),
    replace(
        drill("free-splits", "Free splits", partial(_one_pay, requests.split), _HORN),
        offered=_has_a_split,
    ),
    drill("parlays", "Parlays", _parlay, _PARLAYED),
    drill("two-way", "Two-way bets", _two_way, (*HARDWAYS, "yo", "any craps", "twelve")),
    drill("maximum-payoff", "The maximum payoff", _most_booked, _PARLAYED),
)
