"""From any bets and a roll to a complete payout question."""

from collections.abc import Sequence

from drills.coaching.keys import key_for
from drills.coaching.slips import slips_for
from drills.making.calls import stick_call
from drills.situation import Situation, flat_and_odds, in_words
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.offers import vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import VigDue
from trainer.craps.money import dollars
from trainer.craps.procedure import flats_under
from trainer.craps.settle import Settlement
from trainer.craps.spots import ODDS_BETS, Kind
from trainer.quiz.answers.amount import Amount
from trainer.quiz.choices import LOSES, NO_ACTION
from trainer.quiz.question import Flow, Question
from trainer.quiz.scene import Scene


def payout_question(
    house: House,
    bets: Sequence[Bet],
    roll: Roll,
    hand: Hand,
    *,
    on_table: Sequence[Bet] = (),
    steps: Sequence[str] = (),
    known_house: House | None = None,
) -> Question:
    """Ask what one player is paid on a roll.

    `bets` are those asked about, all of one seat, any seat: any one bet as it lies on the layout
    (so a spread's place bets), a flat bet with its odds, or several propositions, whose losers
    are then taken out of the pay. `hand` is as it stood before the roll. `on_table` is all that
    the picture shows, if that is more; `bets` are then in the spotlight. `steps` is the hand as
    `replay` reads it, this roll included. A price of `known_house` is looked for as a slip.

    The answer is the engine's net where that is a win, and otherwise Loses or No action; the
    wording never depends on which. Change any field with `dataclasses.replace`.

    >>> from trainer.craps.house.finding import shipped_house
    >>> horn = payout_question(shipped_house("standard"), [Bet("horn", 2400)], Roll(6, 6), Hand())
    >>> horn.prompt, horn.answer
    ('Pay the horn, still up.', 16200)
    >>> horn.key
    '7 × 24 is 168, less a quarter of 24: 162.'
    """
    situation = Situation(house, tuple(bets), roll, hand)
    shown = tuple(on_table or bets)
    alone = len(shown) == len(bets)
    odds_only = len(bets) == 1 and bets[0].kind in ODDS_BETS
    flats = _flats(bets[0], shown) if odds_only else []
    return Question(
        situation=in_words([*flats, *bets], hand),
        call=stick_call(roll, hand),
        prompt=_ask(situation),
        scene=Scene(shown, hand, roll, () if alone else tuple(bet.tag for bet in bets)),
        choices=(LOSES, NO_ACTION),
        kind=Amount(),
        answer=situation.answer,
        flow=Flow.TO_PLAYER,
        stake=-situation.net if situation.net < 0 else situation.staked,
        working=_working(situation),
        key=key_for(situation),
        slips=slips_for(situation, known_house, flats),
        asks="net" if alone and steps else "odds only" if odds_only else "pay",
        steps=tuple(steps),
    )


def _working(situation: Situation) -> tuple[str, ...]:
    """List the engine's steps. For several bets, give each reason once, and then the total."""
    settlements = situation.settlements
    if len(settlements) == 1:
        return tuple(map(str, settlements[0].steps))
    decided = [each for each in settlements if each.outcome is not Outcome.NO_ACTION]
    losers = [each.bet for each in decided if each.outcome is Outcome.LOSE]
    if not flat_and_odds(situation.bets):
        if not decided:
            return (f"The {situation.roll.total} decides none of these bets",)
        if len(losers) == len(settlements):
            return (f"Every one of these bets loses on {situation.roll}",)
    lines: list[str] = []
    for each in decided or settlements:
        if each.outcome is not Outcome.LOSE or not situation.wins:
            lines += _lines(each, situation)
    net = dollars(situation.net)
    if situation.wins and losers:
        lost = dollars(sum(bet.amount for bet in losers))
        lines.append(f"Less {lost} for the bets that lose, so that they stay up: {net}")
    elif len(situation.wins) > 1:
        lines.append(f"Together: {net}")
    return tuple(dict.fromkeys(lines) if flat_and_odds(situation.bets) else lines)


def _lines(settlement: Settlement, situation: Situation) -> list[str]:
    reason, *sums = map(str, settlement.steps)
    if not flat_and_odds(situation.bets):
        return [f"{settlement.bet}: {reason[0].lower()}{reason[1:]}", *sums]
    if settlement.outcome is Outcome.RETURN:
        return ["The odds are off, so they go back unpaid"]
    part = "Odds" if settlement.bet.kind in ODDS_BETS else "Flat"
    return [reason, *(f"{part}, {line}" for line in sums[:1]), *sums[1:]]


def _flats(odds: Bet, shown: Sequence[Bet]) -> list[Bet]:
    return [bet for bet in shown if bet.seat == odds.seat and bet.name in flats_under(odds.spot)]


def _ask(situation: Situation) -> str:
    """Word the prompt so that one figure is right. A pay is the winnings, with the bet left up."""
    bets = situation.bets
    if flat_and_odds(bets):
        return "Pay flat and odds."
    if len(bets) > 1:
        return "One pay, all still up." if situation.is_one_roll else "Pay it."
    return _ask_of(situation.house, bets[0], situation.hand)


def _ask_of(house: House, bet: Bet, hand: Hand) -> str:
    if bet.kind in ODDS_BETS:
        off = " Odds that go back are No action." if bet.call or not hand.point else ""
        return f"Pay the odds alone.{off}"
    if bet.kind in (Kind.COME, Kind.DONT_COME) and not bet.spot.number:
        return "Pay it. If it only travels, that's No action."
    if due := vig_due(house, bet.spot):
        return "Pay it, before any new vig." if due is VigDue.UP_FRONT else "Pay it, less the vig."
    if bet.kind is Kind.SPLIT:  # most have no box of their own, so the picture may not name them
        return f"Pay the {bet.spot.label}, still up."
    return "Pay it, still up." if bet.kind is Kind.PROPOSITION else "Pay it."
