"""One roll as questions, at one station. Each job has its question, and changes the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from drills.game import chores
from drills.game.bookings import booking_questions
from drills.game.levels import Level
from drills.game.next_up import next_question
from drills.game.pays import pay_question
from drills.game.shooter import Throw
from drills.game.skills import CALL_THE_ROLL
from drills.making.calls import call_question
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome, decide
from trainer.craps.jobs import jobs_on_bets, puck_jobs
from trainer.craps.order import MOVES, PUCK, Job, Stage, by_spot, in_usual_order
from trainer.craps.settle import Settlement
from trainer.craps.spots import CENTER_BETS
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene, Station

# The puck is asked about now and then when it stays, so that being asked does not tell.
_PUCK_ANYWAY = 0.1


def questions_on(
    throw: Throw, station: Station, level: Level, random: Random
) -> Iterator[Question]:
    house, hand = throw.table.house, throw.table.hand
    scene = Scene(
        _left_to(station, throw), hand, throw.roll, station=station, without=level.without
    )
    yield from booking_questions(throw, scene)
    if station is Station.STICK:
        call = call_question(house, scene.bets, throw.roll, hand)
        yield replace(call, drill=CALL_THE_ROLL, tier=max(level.tiers), scene=scene)
        if not scene.dealers_own:
            return
    first, *rest = _worked(throw, scene, level, random)
    heard = [f"Player {seat + 1}: “{says}”" for seat, says in throw.said.items()]
    yield first if station is Station.STICK else replace(first, call=" ".join([*heard, first.call]))
    yield from rest


def jobs_of(throw: Throw, station: Station, as_if_won: Sequence[Bet] = ()) -> tuple[Job, ...]:
    house, hand, roll = throw.table.house, throw.table.hand, throw.roll
    jobs = jobs_on_bets(house, hand, roll, _own(throw, station), throw.near_end, as_if_won)
    on_the_puck = () if station is Station.STICK else puck_jobs(house, hand, roll)
    return in_usual_order((*jobs, *on_the_puck))


def _worked(throw: Throw, scene: Scene, level: Level, random: Random) -> Iterator[Question]:
    station = scene.seen_from
    jobs = _led_jobs(throw, station, random) if level.leads else jobs_of(throw, station)
    for at, job in enumerate(jobs):
        if not level.leads:
            yield next_question(throw, scene, jobs[at:])
        yield _question(throw, scene, job, is_led=level.leads)
        scene = _once_done(throw, scene, job)
    if not level.leads:
        yield next_question(throw, scene, ())


def _led_jobs(throw: Throw, station: Station, random: Random) -> tuple[Job, ...]:
    """List a beginner's jobs: all that the roll seems to decide, whether or not it does."""
    house, hand, roll = throw.table.house, throw.table.hand, throw.roll
    spared = by_spot(e.bet for e in chores.near_misses(house, _own(throw, station), roll, hand))
    decoys = [
        bet for bet, *_ in spared if decide(house, bet.spot, roll, hand).outcome is not Outcome.LOSE
    ]
    jobs = jobs_of(throw, station, decoys)
    anyway = [Stage.TAKE]
    if station is not Station.STICK and (not hand.point or random.random() < _PUCK_ANYWAY):
        anyway.append(Stage.PUCK_OFF if hand.point else Stage.MARK)
    return in_usual_order((*jobs, *map(Job, set(anyway) - {job.stage for job in jobs})))


def _question(throw: Throw, scene: Scene, job: Job, *, is_led: bool) -> Question:
    house, roll = throw.table.house, throw.roll
    if job.stage is Stage.TAKE:
        losers = chores.losers_question(house, scene, roll)
        return losers if is_led else chores.with_late_losers_left(losers, roll)
    if job.stage in PUCK:
        return chores.puck_on_the_felt(house, scene, roll)
    by_tag = {each.bet.tag: each for each in throw.rolled.settlements}
    if job.stage in MOVES:
        return chores.move_on_the_felt(by_tag[job.tags[0]], scene, roll)
    paid = (by_tag[tag].bet for tag in job.tags if by_tag[tag].outcome is not Outcome.MOVE)
    return pay_question(throw, tuple(paid), scene)


def _once_done(throw: Throw, scene: Scene, job: Job) -> Scene:
    """Show the table after a job: its own stacks change, and any that its player presses."""
    if job.stage in PUCK:
        return replace(
            scene, puck_is_set=job in puck_jobs(throw.table.house, scene.hand, throw.roll)
        )
    settled = [each for each in throw.rolled.settlements if each.bet.tag in job.tags]
    gone, come = {each.bet for each in settled}, [each.left_up for each in settled if each.left_up]
    if any(bet in gone for bet in throw.off_and_on):  # the stacks on the number stand for the new
        gone, come = {each.bet for each in settled if each.outcome is Outcome.MOVE}, []
    for winner, press in throw.presses.items():
        if winner in gone:
            before, after = press.table.bets_of(press.seat), press.after.bets_of(press.seat)
            gone |= set(before) - set(after)
            come = [bet for bet in after if bet not in before or bet == winner]
    return replace(scene, bets=(*(bet for bet in scene.bets if bet not in gone), *come))


def _own(throw: Throw, station: Station) -> list[Settlement]:
    return [each for each in throw.rolled.settlements if station.works(each.bet)]


def _left_to(station: Station, throw: Throw) -> tuple[Bet, ...]:
    """List the bets that a station sees. Stick has cleared the center by the time base looks."""
    return tuple(
        each.bet
        for each in throw.rolled.settlements
        if each.left_up or station is Station.STICK or each.bet.kind not in CENTER_BETS
    )
