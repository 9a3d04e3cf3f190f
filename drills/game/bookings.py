"""What players ask for with money: new bets, and presses. Each amount is set in its spot."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from drills.game.betting import Spoken
from drills.game.skills import BOOK_IT
from drills.making.booking import booking_question
from drills.making.changing import before_and_after
from trainer.craps.bet import SEATS_AN_END, Bet
from trainer.craps.money import Cents
from trainer.craps.order import Job
from trainer.craps.spots import FLAT_BETS, SPOTS, Kind
from trainer.quiz.answers.amounts import CHANGE, Amounts
from trainer.quiz.positions import area_of, position
from trainer.quiz.question import Question
from trainer.quiz.roll.log import DEALERS, Gesture
from trainer.quiz.roll.work import DueJob, Step
from trainer.quiz.scene import Scene, Station


def booking_job(call: Spoken, scene: Scene) -> DueJob:
    """Have the dealer set each bet of a call, and give the change if money was named."""
    station = scene.seen_from
    player = station.player(call.seat)
    question = replace(
        booking_question(call.table, call.said, call.seat),
        drill=BOOK_IT,
        tier=call.tier,
        call=f"{player.capitalize()}:",
        scene=replace(scene, bets=call.table.bets, hand=call.table.hand, roll=None),
    )
    boxes = _boxes(question)
    labels = [label.lower() for label in boxes]
    steps = [setting_step(bet, station, _box_of(bet, labels)) for bet in call.new_bets]
    if tip := boxes.get(DEALERS.capitalize()):
        reach = ((Gesture.HAND, DEALERS),)
        steps.append(Step(reach, (tip,), "the dealers' bet", due=tip, box=labels.index(DEALERS)))
    if CHANGE in boxes:
        steps.append(change_step(call.seat, station, boxes[CHANGE], len(boxes) - 1))
    then = ", then give the change" if CHANGE in boxes else ""
    return DueJob(question, tuple(steps), f"Book {player}: set each bet in its spot{then}.")


def press_job(question: Question, winner: Bet, press: Spoken, order: Job) -> DueJob:
    """Have the dealer set what a winner goes to, and hand over what is left of the pay."""
    station, boxes = question.scene.seen_from, _boxes(question)
    *steps, last = _pressing(question, winner, press, boxes)
    change = replace(last, reaches=(*last.reaches, (Gesture.PAY, winner.tag)))
    change = replace(change, whole_pay=order.owed)
    lead = f"Pay {station.player(press.seat)}: set what the bet goes to, then give the change."
    return DueJob(question, tuple(replace(each, order=order) for each in (*steps, change)), lead)


def bet_in_words(bet: Bet, station: Station) -> str:
    if station is Station.STICK:
        return f"the {bet.spot.label} for {station.player(bet.seat)}"
    is_bare = bet.kind in FLAT_BETS | {Kind.FIELD} and not bet.spot.number
    return f"{station.player(bet.seat)}'s {bet.spot.label}{' bet' * is_bare}"


def tags_of_spot(bet: Bet, station: Station) -> tuple[str, ...]:
    """List the tags that mean a bet's spot, its own first.

    A buy bet's spot is a come bet's too, and some boxes have no fixed place for each player.
    """
    area = area_of(bet.spot)
    names = [name for name, spot in SPOTS.items() if area_of(spot) == area]
    has_places = position(station, bet.seat, bet.spot) != area
    seats = [bet.seat] if has_places else range(2 * SEATS_AN_END)
    return tuple(dict.fromkeys([bet.tag, *(f"{seat}:{name}" for seat in seats for name in names)]))


def _pressing(
    question: Question, winner: Bet, press: Spoken, boxes: dict[str, Cents]
) -> Iterator[Step]:
    station = question.scene.seen_from
    before, after = press.table.bets_of(press.seat), press.after.bets_of(press.seat)
    was = {bet.tag: bet.amount for bet in (*before, winner)}
    gone = tuple(tag for tag in was if tag not in {bet.tag for bet in after})
    _, new = before_and_after(question.scene.bets, winner, press.said)
    for box, bet in enumerate(new):
        # A bet that turns into another, as when it is bought, is the same cheques until it is set.
        old = was.get(bet.tag, 0) + sum(was[tag] for tag in gone) * (box == 0)
        step = replace(setting_step(bet, station, box), if_left=old, clears=gone)
        yield replace(step, is_optional=was.get(bet.tag) == bet.amount and not gone)
    yield change_step(press.seat, station, boxes[CHANGE], len(boxes) - 1)


def setting_step(bet: Bet, station: Station, box: int) -> Step:
    reaches = tuple((Gesture.SET, tag) for tag in tags_of_spot(bet, station))
    return Step(reaches, (bet.amount,), bet_in_words(bet, station), due=bet.amount, box=box)


def change_step(seat: int, station: Station, change: Cents, box: int) -> Step:
    reach, what = ((Gesture.HAND, str(seat)),), f"the change for {station.player(seat)}"
    return Step(reach, (change,), what, due=change, is_optional=not change, box=box)


def _boxes(question: Question) -> dict[str, Cents]:
    assert isinstance(question.kind, Amounts)
    assert isinstance(question.answer, tuple)
    return dict(zip(question.kind.labels, question.answer, strict=True))


def _box_of(bet: Bet, labels: Sequence[str]) -> int:
    label = bet.spot.label.lower()
    return labels.index(label if label in labels else str(bet.spot.number))
