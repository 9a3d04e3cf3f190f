"""What the stick says: before a question, and as the answer to one."""

from collections.abc import Iterator, Sequence

from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.order import by_spot
from trainer.craps.settle import settle
from trainer.craps.spots import ODDS_BETS, Kind
from trainer.craps.talk.stick import NUMBER_WORDS, call_for
from trainer.quiz.answers.stick_call import ROWS, Calling
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene, Station

_BY_NAME = NUMBER_WORDS | {2: "two, aces", 3: "three, ace-deuce"}
_CALLED_ON_ANY_ROLL = (Kind.PASS, Kind.DONT_PASS, Kind.FIELD, Kind.COME, Kind.DONT_COME, Kind.LAY)


def stick_call(roll: Roll, hand: Hand) -> str:
    """Call the roll, without the "line away" or "pay the field" that would answer a question.

    >>> stick_call(Roll(4, 4), Hand(point=5)), stick_call(Roll(5, 6), Hand())
    ('Eight, the hard way.', 'Coming out: yo eleven.')
    """
    total = roll.total
    words = _BY_NAME[total]
    if hand.is_seven_out(roll):
        words += " out"
    elif total in (4, 6, 8, 10):
        words += ", the hard way" if roll.is_hard else ", easy"
    return f"{words.capitalize()}." if hand.point else f"Coming out: {words}."


def call_question(house: House, bets: Sequence[Bet], roll: Roll, hand: Hand) -> Question:
    """Ask for the stick's call of a roll, with these bets up."""
    call = call_for(house, bets, roll, hand)
    called = [bet for bet, *_ in by_spot(bets) if _bears_on_a_call(bet, hand)]
    scene = Scene(tuple(bets), hand, roll, station=Station.STICK)
    return Question(
        situation=f"Up: {listed(_names(called) or ['nothing to call'])}",
        prompt="Call it.",
        scene=scene if all(_bears_on_a_call(bet, hand) for bet in bets) else scene.in_full,
        kind=Calling(tuple(_rows(called, hand)), call.extra, call.in_order),
        answer=(str(roll.total), *call.required),
        working=tuple(_reasons(house, called, roll, hand)) or ("This roll decides no bet here",),
        key="The number and what it means, then the losers, then the winners. "
        "Name only what is up: line, don'ts, field, come, behind.",
        asks="call",
    )


def _bears_on_a_call(bet: Bet, hand: Hand) -> bool:
    if bet.kind is Kind.COME and bet.spot.number:
        return False
    off_on_a_come_out = (Kind.PLACE, Kind.BUY, Kind.HARDWAY, Kind.COME_ODDS)
    return bet.kind in _CALLED_ON_ANY_ROLL or (not hand.point and bet.kind in off_on_a_come_out)


def _names(bets: Sequence[Bet]) -> list[str]:
    def name(bet: Bet) -> str:
        in_general = bet.kind in (Kind.PLACE, Kind.BUY, Kind.HARDWAY, *ODDS_BETS)
        words = {Kind.HARDWAY: "hardways"}.get(bet.kind, bet.kind) if in_general else bet.spot.label
        return f"{words} (called {bet.call})" if bet.call else words

    return list(dict.fromkeys(map(name, bets)))


def _rows(bets: Sequence[Bet], hand: Hand) -> Iterator[str]:
    """Pick the pad's rows for the bets that are up, whatever the roll does to them."""
    names, kinds = {bet.name for bet in bets}, {bet.kind for bet in bets}
    wanted = {
        "Roll": True,
        "Line": "pass" in names,
        "Don'ts": bool(names & {"dont pass", "dont come"}),
        "Field": "field" in names,
        "Come": bool(names & {"come", "dont come"}),
        "Behind": any(bet.spot.number and bet.kind in (Kind.DONT_COME, Kind.LAY) for bet in bets),
        "Come-out": not hand.point and not kinds.issubset(_CALLED_ON_ANY_ROLL),
    }
    return (row for row in ROWS if wanted[row])


def _reasons(house: House, bets: Sequence[Bet], roll: Roll, hand: Hand) -> Iterator[str]:
    by_outcome: dict[Outcome, list[Bet]] = {}
    for bet in bets:
        by_outcome.setdefault(settle(house, bet, roll, hand).outcome, []).append(bet)
    by_outcome.pop(Outcome.NO_ACTION, None)
    for outcome, those in by_outcome.items():
        yield f"{outcome.capitalize()}: {listed(_names(those))}"
