"""A roll's work besides paying: the losers, the come bets and the puck."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from drills.coaching.slips import slip, wrong_only
from drills.making.calls import stick_call
from drills.situation import ONE_ROLL_BETS, listed
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome, decide
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.settle import Settlement, settle
from trainer.craps.spots import Kind
from trainer.quiz.answers.choice import OneChoice
from trainer.quiz.answers.marks import Marks
from trainer.quiz.answers.puck import PuckPlace
from trainer.quiz.answers.roll import tier_of_table
from trainer.quiz.answers.spot import OneSpot
from trainer.quiz.choices import LOSES, WINS, Choice
from trainer.quiz.positions import position
from trainer.quiz.question import Flow, Question
from trainer.quiz.scene import Aid, Scene, Station
from trainer.quiz.slips import Slip

TAKE_LOSERS, MOVE_BETS, SET_PUCK = "take-losers", "move-bets", "set-puck"
SEVERAL_PROPOSITIONS = "several-propositions"

STAYS, PUCK_OFF = Choice("stays", "Stays", "S"), Choice("puck-off", "Puck off", "P")

_GO_BACK = Choice("go-back", "They go back", "B")
_SIDES = "Come bets go in the number's box, and don't come bets behind it."
_SWEEPS = {False: "line, field, come, numbers", True: "one-roll bets, then hardways"}


def losers_question(house: House, scene: Scene, roll: Roll) -> Question:
    """Ask which of the dealer's own bets lose."""
    bets, hand = scene.dealers_own, scene.hand
    settlements = [settle(house, bet, roll, hand) for bet in bets]
    losers = [each for each in settlements if each.outcome is Outcome.LOSE]
    spared = near_misses(house, settlements, roll, hand)
    answer = _tags(losers)
    split = any(bet.spot.parts for bet in bets)
    on_stick = scene.station is Station.STICK
    where = (
        " in the center" if on_stick else (" on your end" if len(bets) < len(scene.bets) else "")
    )
    return Question(
        drill=TAKE_LOSERS,
        tier=tier_of_table(replace(scene, bets=bets)),
        situation="Take the losers",
        call=stick_call(roll, hand),
        prompt=f"Mark the losers{where}, if any."
        + (" A split bet with a winning part stays." if split else ""),
        scene=scene.in_full,
        kind=Marks(),
        answer=answer,
        flow=Flow.TO_PLAYER,
        working=(*_reasons(losers), *_reasons(spared))
        or (f"Nothing{where or ' here'} loses on {roll}",),
        key=f"Look the same way on every roll: {_SWEEPS[on_stick]}. A bet that is off cannot lose.",
        slips=wrong_only(_misread(losers, spared, roll), answer),
        asks="losers",
    )


def odds_back_question(scene: Scene, odds: Sequence[Bet], roll: Roll) -> Question:
    """Ask what becomes of odds that were off when their flat bets lost."""
    return Question(
        drill=TAKE_LOSERS,
        tier=2,
        situation=listed([str(bet) for bet in odds]),
        call=stick_call(roll, scene.hand),
        prompt="What becomes of the odds?",
        scene=replace(scene, spotlight=tuple(bet.tag for bet in odds)),
        kind=OneChoice(),
        choices=(_GO_BACK, LOSES),
        answer=_GO_BACK,
        working=("The flat bet loses, but the odds were off: they go back to the player",),
        key="A bet that is off cannot lose.",
        asks="odds back",
    )


def near_misses(
    house: House, settlements: Sequence[Settlement], roll: Roll, hand: Hand
) -> list[Settlement]:
    """Find the bets that the roll seems to decide but does not: those that are off, and pushes."""
    return [
        each
        for each in settlements
        if each.outcome in (Outcome.PUSH, Outcome.RETURN, Outcome.NO_ACTION)
        and decide(house, each.bet.spot, roll, hand).outcome is not Outcome.NO_ACTION
    ]


def move_question(house: House, bet: Bet, bets: Sequence[Bet], roll: Roll, hand: Hand) -> Question:
    """Ask what becomes of a come or don't come bet, one of `bets`."""
    settled = settle(house, bet, roll, hand)
    ways = (
        Choice("to-the-number", f"To the {roll.total}", "T"),
        Choice("behind-the-number", f"Behind the {roll.total}", "B"),
    )
    right_way, wrong_way = ways if bet.kind is Kind.COME else reversed(ways)
    answers = {Outcome.MOVE: right_way, Outcome.WIN: WINS, Outcome.LOSE: LOSES}
    moves = settled.outcome is Outcome.MOVE
    return Question(
        drill=MOVE_BETS,
        tier=1 if bet.kind is Kind.COME else 2,
        situation=str(bet),
        call=stick_call(roll, hand),
        prompt="What becomes of this bet?",
        scene=Scene(tuple(bets), hand, roll, (bet.tag,) if len(bets) > 1 else ()),
        kind=OneChoice(),
        choices=(*ways, WINS, LOSES, STAYS),
        answer=answers.get(settled.outcome, STAYS),
        working=(str(settled.steps[0]),),
        key=f"A bet moves once, if its first roll is {listed(house.points, 'or')}. {_SIDES}",
        slips=(slip("moved-to-the-wrong-side", wrong_way, _SIDES),) if moves else (),
        asks="move",
    )


def puck_question(house: House, bets: Sequence[Bet], roll: Roll, hand: Hand) -> Question:
    point, total = hand.after(roll, house.points).point, roll.total
    mark_it = Choice("mark-the-number", f"Mark the {total}", "M")
    if point == hand.point:
        answer = STAYS
        why = f"Only the {point} or a 7 turns it off" if point else f"{total} is not a point"
    elif point:
        answer, why = mark_it, f"The {point} becomes the point"
    else:
        answer, why = PUCK_OFF, "A seven-out ends the hand" if total == 7 else "The point is made"
    return Question(
        drill=SET_PUCK,
        situation="Set the puck",
        call=stick_call(roll, hand),
        prompt="What do you do with the puck?",
        scene=Scene(tuple(bets), hand, roll),
        kind=OneChoice(),
        choices=(mark_it, PUCK_OFF, STAYS),
        answer=answer,
        also_right=() if point or hand.point else (PUCK_OFF,),
        working=(why,),
        key=f"The puck goes on when a come-out is {listed(house.points, 'or')}, "
        "and off at that number or a 7.",
        asks="puck",
    )


def move_on_the_felt(settled: Settlement, scene: Scene, roll: Roll) -> Question:
    bet, station = settled.bet, scene.seen_from
    moved = settled.left_up or bet
    owner = station.player(bet.seat).capitalize()
    question = Question(
        drill=MOVE_BETS,
        tier=1 if bet.kind is Kind.COME else 2,
        situation=str(bet),
        call=stick_call(roll, scene.hand),
        prompt="Move it to its spot.",
        scene=replace(scene.in_full, spotlight=(bet.tag,)),
        kind=OneSpot(),
        answer=(moved.tag,),
        working=(f"{owner}: {position(station, bet.seat, moved.spot)}",),
        key=_SIDES,
        asks="position",
        givens=(station.value, moved.tag),
    )
    return whose(bet, question)


def puck_on_the_felt(house: House, scene: Scene, roll: Roll) -> Question:
    question = puck_question(house, scene.bets, roll, scene.hand)
    point = scene.hand.after(roll, house.points).point
    where = (str(point),)
    if point and point == scene.hand.point:
        question = replace(question, also_right=(where,))
    elif point:
        question = replace(question, answer=where)
    return replace(
        question,
        prompt="Set the puck.",
        scene=scene.in_full,
        kind=PuckPlace(),
        choices=(PUCK_OFF, STAYS),
    )


def whose(bet: Bet, question: Question) -> Question:
    """Name the player and the bet in the ask, until the level does without names."""
    if Aid.NAMES in question.scene.without:
        return question
    is_named = f"the {bet.spot.label}" in question.prompt or question.drill == SEVERAL_PROPOSITIONS
    owner = question.scene.seen_from.player(bet.seat).capitalize()
    named = owner if is_named else f"{owner}, {bet.spot.label}"
    return replace(question, prompt=f"{named}. {question.prompt}")


def _tags(settlements: Sequence[Settlement]) -> tuple[str, ...]:
    return tuple(sorted(each.bet.tag for each in settlements))


def _reasons(settlements: Sequence[Settlement]) -> Iterator[str]:
    by_reason: dict[str, dict[str, None]] = {}
    for each in settlements:
        by_reason.setdefault(each.steps[-1].says, {})[each.bet.spot.label] = None
    for reason, labels in by_reason.items():
        names = listed(labels)
        yield f"{names[0].upper()}{names[1:]}: {reason[0].lower()}{reason[1:]}"


def _misread(
    losers: Sequence[Settlement], spared: Sequence[Settlement], roll: Roll
) -> Iterator[Slip]:
    if off := [each for each in spared if each.outcome is not Outcome.PUSH]:
        yield slip(
            "took-a-bet-that-is-off", _tags([*losers, *off]), "A bet that is off cannot lose."
        )
    lasting = [each for each in losers if each.bet.kind not in {*ONE_ROLL_BETS, Kind.FIELD}]
    says = "The field and the propositions last for one roll: if they do not win, they lose."
    yield slip("one-roll-loser-left-up", _tags(lasting), says)
    if roll.total != 7:
        others = [each for each in losers if each.bet.kind is not Kind.HARDWAY]
        yield slip("easy-way-left-up", _tags(others), "The easy way loses a hardway, as a 7 does.")
