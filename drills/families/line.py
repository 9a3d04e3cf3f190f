"""The line and the field: even money, so the skill is in deciding."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from drills.coaching.reminders import reminder
from drills.making.play import (
    Play,
    any_total,
    drill,
    pick_number,
    pick_spot,
    rolls_by_outcome,
    spots_of,
)
from trainer.craps.decide import Outcome
from trainer.craps.spots import FIELD_NUMBERS, LINE_BETS, SPOTS, Kind
from trainer.quiz.answers.choice import OneChoice
from trainer.quiz.choices import LOSES, NO_ACTION, WINS, Choice
from trainer.quiz.drill import Deal
from trainer.quiz.question import Flow, Question

MOVES = Choice("moves", "Moves", "M")

_VERDICTS = {
    Outcome.WIN: WINS,
    Outcome.LOSE: LOSES,
    Outcome.PUSH: Choice("push", "Push", "P"),
    Outcome.MOVE: MOVES,
    Outcome.NO_ACTION: NO_ACTION,
}
_ByTier = Mapping[int, tuple[str, ...]]
_ON_THE_LINE = {1: ("pass", "field"), 2: ("pass", "dont pass", "field"), 3: ("pass", "dont pass")}
_IN_THE_COME = {1: ("come",), 2: ("come", "dont come"), 3: ("come", "dont come")}
_BIG = spots_of(Kind.BIG)
_FIRST_ROLL = 0.6


def _flat_bet(deal: Deal, name: str) -> Play:
    """Put up a flat bet that is on its first roll, or else has its number."""
    kind = SPOTS[name].kind
    play = (Play.coming_out(deal) if kind in LINE_BETS else Play.with_point(deal)).bet(name)
    if kind is Kind.FIELD or deal.random.random() < _FIRST_ROLL:
        return play
    return play.roll_a(deal.random.choice(deal.house.points))


def _decision(bets: _ByTier, deal: Deal) -> Question:
    play = _flat_bet(deal, pick_spot(deal, bets[deal.tier]).name)
    (bet,) = play.table.bets
    outcome, rolls = deal.random.choice(
        [*rolls_by_outcome(deal.house, bet.name, play.hand).items()]
    )
    roll = any_total(deal, rolls)
    pay = play.ask_pay(roll)
    return replace(
        pay,
        prompt="What happens to this bet?",
        kind=OneChoice(),
        choices=tuple(each for each in _VERDICTS.values() if each != MOVES or bets is _IN_THE_COME),
        answer=_VERDICTS[outcome],
        also_right=(NO_ACTION,) if outcome is Outcome.PUSH else (),
        flow=Flow.NOWHERE,
        working=pay.working[:1],
        key=reminder(play.situation(roll)),
        slips=tuple(
            replace(slip, gives=WINS, says=f"This house bars the {roll.total}: it is a push.")
            for slip in pay.slips
            if outcome is Outcome.PUSH
        ),
        asks="decision",
    )


def _line(name: str, deal: Deal) -> Question:
    play = _flat_bet(deal, name)
    return play.ask_pay(play.roll_for(name))


def _field(deal: Deal) -> Question:
    play = Play.at_any_moment(deal).bet("field")
    total = pick_number(deal, (*FIELD_NUMBERS, 2, 2, 12, 12))  # those two have prices to learn
    return play.ask_pay(play.roll_for("field", [total]))


def _big(deal: Deal) -> Question:
    name = pick_spot(deal, _BIG).name
    play = Play.at_any_moment(deal).bet(name)
    return play.ask_pay(play.roll_for(name))


DRILLS = (
    drill("decisions", "Win, lose or push", partial(_decision, _ON_THE_LINE), ["pass"]),
    drill("come-decisions", "Win, lose or move", partial(_decision, _IN_THE_COME), ["come"]),
    drill("pass", "Pass line", partial(_line, "pass"), ["pass"]),
    drill("dont-pass", "Don't pass", partial(_line, "dont pass"), ["dont pass"]),
    drill("field", "Field", _field, ["field"], FIELD_NUMBERS),
    drill("big-6-8", "Big 6 and 8", _big, _BIG, (6, 8)),
)
