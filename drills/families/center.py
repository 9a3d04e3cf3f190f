"""The stick's bets: hardways, single propositions and hops, alone and several at once."""

from dataclasses import replace
from functools import partial

from drills.coaching.keys import pay_key
from drills.coaching.shortcuts import bare
from drills.coaching.slips import carried_into, slip, wrong_only
from drills.families.place import pay_on_a_number
from drills.families.split_bets import one_roll, one_roll_drill
from drills.making.play import Play, drill, on_layout, spots_of
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.money import dollars
from trainer.craps.spots import HOPS, Kind
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

_HARDWAYS, _SPLIT = spots_of(Kind.HARDWAY), spots_of(Kind.SPLIT)
_SINGLE = tuple(name for name in spots_of(Kind.PROPOSITION) if name not in HOPS)
_AT_ONCE = {1: 2, 2: 3, 3: 4}
_CRAPS_AND_ELEVEN = 0.2
_COMES_DOWN = 0.6


def _up_or_down(deal: Deal) -> Question:
    play, roll = one_roll(_SINGLE + _SPLIT, deal)
    up, situation, (bet,) = play.ask_pay(roll), play.situation(roll), play.table.bets
    if not situation.net:
        return up  # a push, for which that wording leaves no doubt
    down = deal.random.random() < _COMES_DOWN
    says = f"If it hits, {'take it down' if down else 'same bet'}."
    question = replace(up, said=(says,), prompt="What do you hand over, in all?")
    if not down or situation.net < 0:
        return question
    taken_down = play.then(f"roll {roll}").then(f"down {bet.name}")
    stake = -taken_down.last.cost
    total, key = situation.net + stake, pay_key(situation)
    says = f"leaves the bet up; its {dollars(stake)} comes down too."
    slips = (slip("up-for-down", situation.net, says), *carried_into(up.slips, stake))
    return replace(
        question,
        answer=total,
        working=(*up.working, f"With the {dollars(stake)} bet, which comes down: {dollars(total)}"),
        key=key.then(f"Down, add the {bare(bet.amount)}", key.figure + bet.amount).checked(total),
        slips=wrong_only(slips, total),
        asks="and down",
        steps=taken_down.steps,
    )


def _several(deal: Deal) -> Question:
    # The number of bets makes this hard enough, so their amounts stay a tier behind.
    play = Play.at_any_moment(replace(deal, tier=max(1, deal.tier - 1)))
    names = _thrown_in(deal)
    for name in names:
        play = play.bet(name)
    roll = play.roll_for(deal.random.choice(names))
    situation = play.situation(roll)
    # Tables differ on a win that does not cover the losers, and on rounding two bets as one.
    partly_lost = situation.net <= 0 and situation.net != -situation.staked
    if partly_lost or sum(bool(payout.breakage) for _, payout in situation.wins) > 1:
        raise RefusedError("No clear mix of propositions fits these amounts.")
    return play.ask_pay(roll)


def _thrown_in(deal: Deal) -> list[str]:
    """Pick some single propositions, with at most one split bet and one hop among them."""
    random = deal.random
    names = [spot.name for spot in on_layout(deal.house, _SINGLE)]
    if {"any craps", "yo"} <= set(names) and random.random() < _CRAPS_AND_ELEVEN:
        return ["any craps", "yo"]
    chosen = random.sample(names, min(len(names), _AT_ONCE[deal.tier]))
    for place, (family, chance) in enumerate(((_SPLIT, 0.7), (HOPS, 0.2))):
        others = [name for name in offered(deal.house) if name in family]
        if others and random.random() < chance:
            chosen[place] = random.choice(others)
    return chosen


def _has_several(house: House) -> bool:
    return len(set(_SINGLE).intersection(offered(house))) > 1


DRILLS = (
    drill("hardways", "Hardways", partial(pay_on_a_number, _HARDWAYS), _HARDWAYS, (4, 6, 8, 10)),
    one_roll_drill("propositions", "Single propositions", *_SINGLE),
    one_roll_drill("hops", "Hops", *HOPS),
    drill("up-or-down", "Up or down", _up_or_down, _SINGLE, (2, 3, 7, 11, 12)),
    replace(
        drill("several-propositions", "Several propositions", _several, _SINGLE),
        offered=_has_several,
    ),
)
