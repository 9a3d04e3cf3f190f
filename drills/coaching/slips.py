"""The slips that dealers make in paying. Each settles the bet again, with one thing altered."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from drills.coaching.wrong_prices import OTHER_HOUSE as OTHER_HOUSE
from drills.coaching.wrong_prices import SISTER_PRICE, WRONG_ROUNDING, wrong_prices, wrong_vigs
from drills.situation import Situation, flat_and_odds
from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll, rolls_of
from trainer.craps.hand import Hand
from trainer.craps.house.file import changed
from trainer.craps.house.offers import is_working, uneven_rule, uneven_setting, vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import Uneven, VigDue
from trainer.craps.money import Cents, Rounding, dollars
from trainer.craps.payout import pay_out
from trainer.craps.procedure import CALLABLE
from trainer.craps.spots import HORN_HIGHS, SIDE_BETS, Kind
from trainer.craps.vig import charge_on
from trainer.quiz.choices import LOSES, NO_ACTION, Answer
from trainer.quiz.slips import Slip

DOWN_FOR_UP = "down-for-up"
VIG_FORGOTTEN = "vig-forgotten"
VIG_TWICE = "vig-taken-twice"
STAKE_COUNTED = "stake-counted-in"


def slips_for(
    situation: Situation, known_house: House | None = None, flats: Sequence[Bet] = ()
) -> tuple[Slip, ...]:
    """Find the slips that could be made in a pay. `flats` lie under odds asked about alone."""
    slips = [*_misjudged(situation)]
    if situation.net > 0:
        slips += _mispriced(situation, known_house)
        for find in (_stake_included, _parts, _flat_or_odds, _vig, _rounding):
            slips += find(situation)
        if flats:
            both = replace(situation, bets=(*flats, *situation.bets)).net
            slips.append(slip("flat-counted-in", both, "has the flat's win in it too."))
    return wrong_only(slips, situation.answer)


def slip(slip_id: str, gives: Answer, says: str) -> Slip:
    """Make a slip. `says` goes on from the wrong figure, as in "is the pay and down"."""
    if not isinstance(gives, int):
        return Slip(slip_id, gives, says)
    figure = f"A drop of {dollars(-gives)}" if gives < 0 else dollars(gives)
    return Slip(slip_id, gives, f"{figure} {says}")


def wrong_only(slips: Iterable[Slip], answer: Answer) -> tuple[Slip, ...]:
    """Leave out those that happen to be right, and all but the first to say the same thing."""
    kept: dict[tuple[str, Answer], Slip] = {}
    for each in slips:
        if each.gives != answer:
            kept.setdefault((each.id, each.gives), each)
    return tuple(kept.values())


def carried_into(slips: Iterable[Slip], difference: Cents) -> Iterator[Slip]:
    """Carry slips in a pay over to a figure that is the pay plus `difference`."""
    for each in slips:
        if isinstance(each.gives, int) and each.id not in (DOWN_FOR_UP, STAKE_COUNTED, VIG_TWICE):
            pay = dollars(each.gives)
            says = f"comes from a pay of {pay}, which{each.says.removeprefix(pay)}"
            yield slip(each.id, each.gives + difference, says)


def _misjudged(situation: Situation) -> Iterator[Slip]:
    house, bets, roll, hand = situation.house, situation.bets, situation.roll, situation.hand
    if any(not is_working(house, bet, hand) for bet in bets):
        gives = _called(situation, Call.ON)
        if gives == LOSES:
            yield slip("took-a-bet-that-is-off", gives, "A bet that is off cannot lose.")
        elif isinstance(gives, int):
            yield slip("paid-a-bet-that-is-off", gives, "counts a bet that is off on this roll.")
    elif not hand.point and any(bet.kind in CALLABLE for bet in bets):
        gives = _called(situation, Call.OFF)
        says = "leaves out the odds, which work" if isinstance(gives, int) else "This bet works"
        yield slip("working-bet-taken-for-off", gives, f"{says} on this come-out.")
    if roll.total == house.line.barred and situation.settlements[0].outcome is Outcome.PUSH:
        unbarred = changed(house, "line.barred", str(14 - roll.total))
        says = f"pays the {roll.total}, which this house bars: it is a push."
        yield slip("paid-the-barred-number", replace(situation, house=unbarred).answer, says)
    if bets[0].kind is Kind.HARDWAY and roll.total == bets[0].spot.number and situation.net < 0:
        hard = replace(situation, roll=Roll(roll.total // 2, roll.total // 2))
        yield slip("paid-the-easy-way", hard.answer, f"is for {hard.roll}; {roll} is the easy way.")
        yield slip("easy-way-left-up", NO_ACTION, "The easy way loses a hardway, as a 7 does.")


def _called(situation: Situation, call: Call) -> Answer:
    bets = (replace(bet, call=call) if bet.kind in CALLABLE else bet for bet in situation.bets)
    return replace(situation, bets=tuple(bets)).answer


def _mispriced(situation: Situation, known_house: House | None) -> Iterator[Slip]:
    house, roll = situation.house, situation.roll
    for won, payout in situation.wins:
        bet = won.bet
        share = payout.winnings / payout.price.ratio / bet.amount
        hand = situation.hand if bet.kind in SIDE_BETS else Hand(situation.hand.point)
        for price, (name, what) in wrong_prices(house, bet.name, roll, hand, known_house).items():
            gives = situation.net - payout.pay + pay_out(house, bet, price, share).pay
            says = f"uses {price.spoken}, {what}. Here the price is {payout.price.spoken}."
            yield slip(name, gives, says)


def _stake_included(situation: Situation) -> Iterator[Slip]:
    won, payout = situation.wins[0]
    if len(situation.bets) == 1 and not payout.losing_parts and " for " in payout.price.printed:
        return  # here this is the very same mistake as reading "for" as "to"
    winners = sum(each.bet.amount for each, _ in situation.wins)
    stake = situation.staked if situation.is_one_roll else winners
    if won.left_up:
        stays = "bets stay" if situation.is_one_roll and len(situation.bets) > 1 else "bet stays"
        says = f"is the pay and down; the {stays} up, so take off the {dollars(stake)}."
        yield slip(DOWN_FOR_UP, situation.net + stake, says)
    else:
        says = f"includes the player's own {dollars(stake)}; only the winnings are asked for."
        yield slip(STAKE_COUNTED, situation.net + stake, says)


def _parts(situation: Situation) -> Iterator[Slip]:
    if not situation.is_one_roll:
        return
    house, bets = situation.house, situation.bets
    winnings = sum(payout.winnings for _, payout in situation.wins)
    gross = Rounding.DOWN.to_cheques(winnings, house.cheques.smallest)
    if len(bets) > len(situation.wins) or any(bet.spot.parts for bet in bets):
        losers = "the losing parts" if len(bets) == 1 else "all that loses"
        says = f"is the win by itself; {losers} must come off it to stay up."
        yield slip("losing-parts-not-taken-off", gross, says)
    if len(bets) == 1 and bets[0].spot.parts:
        yield from _another_roll(situation)
    if {bet.name for bet in bets} == {"any craps", "yo"}:
        halves = replace(situation, bets=(Bet("c&e", situation.staked),))
        says = "is the C&E key, which holds only when the two halves are equal."
        yield slip("c-e-key-on-unequal-halves", halves.answer, says)


def _another_roll(situation: Situation) -> Iterator[Slip]:
    """Find the slips of paying a split bet as if another of its numbers had rolled."""
    (bet,), rolled = situation.bets, situation.roll.total
    is_horn_high = bet.name in HORN_HIGHS
    name = "wrong-horn-high-figure" if is_horn_high else SISTER_PRICE
    for total in (2, 3, 11, 12):
        if (other := replace(situation, roll=rolls_of(total)[0])).net > 0:
            yield slip(name, other.net, f"is what this bet pays on the {total}, not the {rolled}.")
    for high in HORN_HIGHS if is_horn_high else ():
        other = replace(situation, bets=(replace(bet, name=high),))
        yield slip(name, other.net, f"is what a {high} pays on the {rolled}.")


def _flat_or_odds(situation: Situation) -> Iterator[Slip]:
    if (pair := flat_and_odds(situation.bets)) and len(situation.wins) == 2:
        flat, odds = (replace(situation, bets=(bet,)).net for bet in pair)
        yield slip("flat-forgotten", odds, f"is the odds alone; the flat wins {dollars(flat)} too.")


def _vig(situation: Situation) -> Iterator[Slip]:
    house, (won, payout) = situation.house, situation.wins[0]
    if len(situation.bets) > 1 or not (due := vig_due(house, won.bet.spot)):
        return
    if due is VigDue.UP_FRONT:
        says = "takes off a new vig; the figure before it is asked for."
        yield slip(VIG_TWICE, payout.pay - charge_on(house, won.bet).vig, says)
        return
    yield slip(VIG_FORGOTTEN, payout.pay, f"is before the {dollars(won.vig)} vig, due on the win.")
    yield from mischarged_in_pay(house, won.bet, payout.pay)


def mischarged_in_pay(house: House, bet: Bet, win: Cents) -> Iterator[Slip]:
    return (slip(name, win - vig, says) for name, vig, says in wrong_vigs(house, bet))


def _rounding(situation: Situation) -> Iterator[Slip]:
    house = situation.house
    for won, payout in situation.wins:
        if payout.breakage:
            setting, rule = uneven_setting(won.bet.spot), uneven_rule(house, won.bet.spot)
            ours = f"pays {rule}" if rule is Uneven.EVEN_MONEY else rule.replace("round", "rounds")
            for wrong in (Uneven.ROUND_DOWN, Uneven.ROUND_UP):
                other = replace(situation, house=changed(house, setting, wrong))
                says = f"is {wrong.replace('round', 'rounded')}; this house {ours}."
                yield slip(WRONG_ROUNDING, other.answer, says)
