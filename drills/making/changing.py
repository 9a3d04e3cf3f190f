"""From what a player says about a winner to the question of its new size and the change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from drills.coaching.in_cheques import press_call, press_key
from drills.coaching.slips import VIG_FORGOTTEN, carried_into, wrong_only
from drills.making.requests import Said
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.money import Cents, dollars
from trainer.craps.spots import ODDS_BETS, Kind
from trainer.craps.talk.hearing import Heard
from trainer.craps.talk.requests import Buy, DownWithOdds, How, Press, Request, SameBet
from trainer.craps.talk.targets import SPREADS
from trainer.quiz.answers.amounts import CHANGE, Amounts
from trainer.quiz.question import Flow, Question
from trainer.quiz.slips import Slip

_MEANINGS = {
    How.PRESS: "To press is to double",
    How.UNITS: "A unit is {unit} here",
    How.WINNINGS: "Add the most whole units that the pay covers",
    How.PARLAY: "A parlay adds all the winnings",
    How.DOWN_TO: "The rest of the bet goes back with the pay",
}


def change_question(pay: Question, winner: Bet, said: Said) -> Question:
    """Ask what a place, buy or center winner goes to, and the change.

    `pay` is the winner's payout question, and `said` was heard just after its roll.
    """
    heard, first = said.heard, said.utterance.requests[0]
    old, new = before_and_after(pay.scene.bets, winner, said)
    was, now = _total(old), _total(new)
    if len(new) > 1:
        labels, prompt = [str(bet.spot.number) for bet in new], "Give each bet, and the change."
    elif isinstance(first, DownWithOdds):
        labels, prompt = ["Odds"], "Give the odds, and the change."
    else:
        labels, prompt = ["New bet"], "Give the new bet, and the change."
    in_hand = heard.pay + was
    is_a_press = labels == ["New bet"] and now > was and not heard.vig
    answer = (*(bet.amount for bet in new), heard.change)
    meanings = (_meaning(request, winner, new[0]) for request in said.utterance.requests)
    return replace(
        pay,
        said=(f"{said.words}.",),
        prompt=prompt,
        kind=Amounts((*labels, CHANGE), may_drop=True),
        choices=(),
        answer=answer,
        flow=Flow.TO_PLAYER,
        stake=0,
        working=(
            f"{winner} pays {dollars(heard.pay)}",
            *filter(None, meanings),
            *heard.notes,
            f"The pay and the {dollars(was)} that is up make {dollars(in_hand)}",
            _what_is_left(new, heard),
            *[f"Say “{press_call(heard.pay, now, heard.change)}”"] * is_a_press,
        ),
        key=press_key(in_hand, now, heard.vig).after(pay.key).checked(abs(heard.change)),
        slips=wrong_only(_slips(pay, answer[:-1], was, heard), answer),
        asks="new bet and change",
        steps=(*pay.steps, f"say {said.words}") if pay.steps else (),
    )


def before_and_after(up: Sequence[Bet], winner: Bet, said: Said) -> tuple[list[Bet], list[Bet]]:
    """List the bets that the words change, as they were and as they now are."""
    first = said.utterance.requests[0]
    names = first.on if isinstance(first, Press) and first.on else (winner.name,)
    old = {bet.name: bet for bet in up if bet.seat == winner.seat}
    if names[0] in SPREADS:
        names = tuple(name for n in SPREADS[names[0]] if (name := f"place {n}") in old)
    after = said.heard.table.bets_of(winner.seat)
    if isinstance(first, DownWithOdds):
        odds = (bet for bet in after if bet.kind in ODDS_BETS)
        return [winner], [bet for bet in odds if bet.spot.number == winner.spot.number]
    is_bought = isinstance(said.utterance.requests[-1], Buy)
    new = {bet.name: bet for bet in after}
    now = [f"{Kind.BUY} {winner.spot.number}"] if is_bought else names
    return [old[name] for name in names], [new[name] for name in now]


def _total(bets: Sequence[Bet]) -> Cents:
    return sum(bet.amount for bet in bets)


def _meaning(request: Request, old: Bet, new: Bet) -> str:
    match request:
        case Press(_, total, (name,)) if name in SPREADS:
            return f"{dollars(total)} {name} is the total, in equal units"
        case Press(how, figure) if how in _MEANINGS:
            return _MEANINGS[how].format(unit=dollars((new.amount - old.amount) // (figure or 1)))
        case DownWithOdds():
            return "The come bet moves in, and the place bet comes down to make its odds"
        case SameBet():
            return "The bet stays as it is"
        case Buy():
            return "The lammer goes on, and it is a buy bet"
    return ""


def _what_is_left(new: Sequence[Bet], heard: Heard) -> str:
    less = [*map(str, new)] + [f"{dollars(heard.vig)} vig"] * bool(heard.vig)
    figure = dollars(abs(heard.change))
    left = f"the player drops {figure}" if heard.change < 0 else f"{figure} change"
    return f"Less {listed(less)}: {left}"


def _slips(pay: Question, bets: tuple[Cents, ...], was: Cents, heard: Heard) -> Iterator[Slip]:
    now, paid, change = sum(bets), heard.pay, heard.change
    if now > was:
        says = f"{dollars(paid)} is the whole pay; going up takes {dollars(now - was)}."
        yield Slip("press-forgotten", (*bets, paid), says)
    elif now < was:
        says = f"The {dollars(was - now)} that comes off the bet goes back too."
        yield Slip("regression-not-handed-back", (*bets, paid), says)
    says = f"That takes all {dollars(now)} from the pay, but {dollars(was)} is up already."
    yield Slip("whole-new-bet-taken-from-the-pay", (*bets, change - was), says)
    if heard.vig:
        says = f"{dollars(heard.vig)} vig is due up front."
        yield Slip(VIG_FORGOTTEN, (*bets, change + heard.vig), says)
    for each in carried_into(pay.slips, change - paid):
        yield Slip(each.id, (*bets, each.gives), each.says)
