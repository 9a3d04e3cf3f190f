"""One roll at one station, as the work that it leaves the dealer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from drills.game import chores
from drills.game.answering import actions_in, also_fine, interrupted, with_dice_out
from drills.game.betting import Spoken
from drills.game.bookings import bet_in_words, booking_job, press_job, tags_of_spot
from drills.game.levels import Level
from drills.game.pays import pay_question
from drills.game.shooter import Throw
from drills.game.skills import CALL_THE_ROLL
from drills.making.calls import call_question
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.jobs import jobs_on_bets, puck_jobs, taken_after
from trainer.craps.order import MOVES, PUCK, Job, Stage, in_usual_order
from trainer.craps.settle import Settlement
from trainer.craps.spots import CENTER_BETS
from trainer.quiz.answers.roll import roll_question
from trainer.quiz.question import Question
from trainer.quiz.roll.log import OFF, Gesture, Value
from trainer.quiz.roll.work import ORDER_OF_WORK, DueJob, Fate, Remark, Step, Work
from trainer.quiz.scene import Scene, Station

_FATES = {
    Outcome.WIN: Fate.WINS,
    Outcome.LOSE: Fate.LOSES,
    Outcome.MOVE: Fate.MOVES,
    Outcome.RETURN: Fate.GOES_BACK,
}


def deal_roll(
    throw: Throw, station: Station, level: Level, calls: Sequence[Spoken] = ()
) -> Question:
    """Deal a throw as one question. `calls` are the bets that are called before the next throw.

    They are booked last, so that no pay on this roll depends on how they were set.
    """
    scene = scene_of(throw, station, level)
    meanwhile = [each for each in throw.interruptions if not each.is_late]
    jobs, asked = interrupted(list(_jobs(throw, scene, level)), meanwhile, scene)
    remarks = [*_remarks(throw, station), *asked]
    for call in calls:
        if call.is_for(station):
            turn = actions_in(jobs)
            remarks.append(Remark(f"call {len(remarks)}", call.seat, f"{call.said.words}.", turn))
            jobs.append(booking_job(call, scene))
    for late in (each for each in throw.interruptions if each.is_late):
        jobs, asked = with_dice_out(jobs, late, scene)
        remarks += asked
    fates, harmless = tuple(_fates(throw, station)), tuple(_harmless(throw, station))
    work = Work(tuple(jobs), fates, tuple(remarks), harmless, level.leads)
    return roll_question(work, scene, _call(throw, station))


def scene_of(throw: Throw, station: Station, level: Level) -> Scene:
    bets = tuple(each.bet for each in _seen(throw, station))
    return Scene(bets, throw.table.hand, throw.roll, station=station, without=level.without)


def jobs_of(throw: Throw, station: Station) -> tuple[Job, ...]:
    house, hand, roll = throw.table.house, throw.table.hand, throw.roll
    jobs = jobs_on_bets(house, hand, roll, _own(throw, station), throw.near_end)
    on_the_puck = () if station is Station.STICK else puck_jobs(house, hand, roll)
    return in_usual_order((*jobs, *on_the_puck))


def _jobs(throw: Throw, scene: Scene, level: Level) -> Iterator[DueJob]:
    """List the jobs. A chore that was not taught is done for the dealer, and its order is free."""
    for job in _every_job(throw, scene, max(level.tiers)):
        if job.question.drill not in (chores.MOVE_BETS, CALL_THE_ROLL) or (
            job.question.drill in level.taught
        ):
            free = tuple(replace(step, order=None) for step in job.steps)
            yield job if ORDER_OF_WORK in level.taught else replace(job, steps=free)


def _every_job(throw: Throw, scene: Scene, tier: int) -> Iterator[DueJob]:
    station = scene.seen_from
    settled = {each.bet.tag: each for each in _own(throw, station)}
    if station is Station.STICK:
        yield _calling(throw, scene, tier)
    for job in jobs_of(throw, station):
        handled = [settled[tag] for tag in job.tags]
        if job.stage is Stage.TAKE:
            yield from _taking(throw, scene, handled)
        elif job.stage in PUCK:
            yield _setting_the_puck(throw, scene)
        elif job.stage in MOVES:
            yield _moving(throw, scene, job, handled[0])
        else:
            yield _paying(throw, scene, job, handled)


def _calling(throw: Throw, scene: Scene, tier: int) -> DueJob:
    call = call_question(throw.table.house, scene.bets, throw.roll, scene.hand)
    step = Step(((Gesture.CALL, ""),), (call.kind.typed(call.answer),), "the call")
    question = replace(call, drill=CALL_THE_ROLL, tier=tier, scene=scene)
    return DueJob(question, (step,), "Call the roll.")


def _taking(throw: Throw, scene: Scene, handled: Sequence[Settlement]) -> Iterator[DueJob]:
    """Have the losers taken, once any odds on them that were off have gone back."""

    def removing(gesture: Gesture, bet: Bet) -> Step:
        what = bet_in_words(bet, scene.seen_from)
        return Step(((gesture, bet.tag),), what=what, clears=(bet.tag,))

    def taking(bet: Bet) -> Step:
        may_follow = tuple(sorted(taken_after(bet, scene.hand, throw.roll)))
        order = Job(Stage.TAKE, (bet.tag,), may_follow=may_follow)
        return replace(removing(Gesture.TAKE, bet), order=order, due=-bet.amount)

    if off := [each.bet for each in handled if each.outcome is Outcome.RETURN]:
        steps = tuple(removing(Gesture.DOWN, bet) for bet in off)
        question = chores.odds_back_question(scene, off, throw.roll)
        yield DueJob(question, steps, "The odds were off. Hand them back.")
    steps = tuple(taking(each.bet) for each in handled if each.outcome is Outcome.LOSE)
    question = chores.losers_question(throw.table.house, scene, throw.roll)
    yield DueJob(question, steps, "Take the losers.")


def _setting_the_puck(throw: Throw, scene: Scene) -> DueJob:
    point = throw.rolled.table.hand.point
    step = Step(((Gesture.PUCK, ""),), (str(point or OFF),), "the puck")
    question = chores.puck_on_the_felt(throw.table.house, scene, throw.roll)
    return DueJob(question, (step,), "Mark the point." if point else "Turn the puck off.")


def _moving(throw: Throw, scene: Scene, job: Job, settled: Settlement) -> DueJob:
    bet, station = settled.bet, scene.seen_from
    what, spot = bet_in_words(bet, station), tags_of_spot(settled.left_up or bet, station)
    step = Step(((Gesture.MOVE, bet.tag),), spot, what, job)
    side = "behind" if job.stage is Stage.GO_BEHIND else "to"
    question = chores.move_on_the_felt(settled, scene, throw.roll)
    return DueJob(question, (step,), f"Move {what} {side} the number.")


def _paying(throw: Throw, scene: Scene, job: Job, handled: Sequence[Settlement]) -> DueJob:
    bets = tuple(each.bet for each in handled if each.outcome is not Outcome.MOVE)
    question, first = pay_question(throw, bets, scene), bets[0]
    if press := throw.presses.get(first):
        return press_job(question, first, press, job)
    what = bet_in_words(first, scene.seen_from)
    if first in throw.off_and_on:  # the stacks on the number stand for the new bet
        gone, how = [each for each in handled if each.outcome is Outcome.MOVE], ", off and on"
    else:
        gone, how = [each for each in handled if not each.left_up], ""
    won = [(each.bet.tag, each.net) for each in handled if each.outcome is Outcome.WIN]
    if won[1:] and first.kind in CENTER_BETS:
        what = f"the one-roll action for {scene.seen_from.player(first.seat)}"
    elif won[1:]:
        what += " with odds"
    # Off and on, the flat bet's pay goes beside the new bet as readily as the old.
    parts = (*won, *((e.bet.tag, first.amount) for e in handled if e.outcome is Outcome.MOVE))
    reaches = tuple((Gesture.PAY, tag) for tag in job.tags)
    step = Step(reaches, (job.owed,), what, job, job.owed, clears=tuple(e.bet.tag for e in gone))
    step = replace(step, parts=parts if won[1:] else ())
    return DueJob(question, (step,), f"Pay {what}{how}.")


def _harmless(throw: Throw, station: Station) -> Iterator[tuple[Gesture, str, Value]]:
    """List what a dealer may do, though the table would do it anyway."""
    yield from (action for said in throw.interruptions for action in also_fine(said))
    if station is not Station.STICK:
        yield Gesture.PUCK, "", str(throw.rolled.table.hand.point or OFF)
    for each in _own(throw, station):
        if not each.left_up and each.outcome is not Outcome.LOSE:
            yield Gesture.DOWN, each.bet.tag, None
        elif each.left_up and each.outcome is Outcome.MOVE:
            yield from (
                (Gesture.MOVE, each.bet.tag, t) for t in tags_of_spot(each.left_up, station)
            )


def _remarks(throw: Throw, station: Station) -> Iterator[Remark]:
    if station is not Station.STICK:
        yield from (Remark(f"said {seat}", seat, says) for seat, says in throw.said.items())
    for winner, press in throw.presses.items():
        if station.works(winner):
            yield Remark(f"press {press.seat}", press.seat, f"{press.said.words}.")


def _call(throw: Throw, station: Station) -> str:
    if station is Station.STICK:  # whose own job the call is
        return f"The dice landed at {(Station.SECOND, Station.THIRD)[throw.near_end]}."
    return throw.call


def _fates(throw: Throw, station: Station) -> Iterator[tuple[str, Fate]]:
    seen, table = _seen(throw, station), throw.table
    spared = chores.near_misses(table.house, seen, throw.roll, table.hand)
    for each in seen:
        is_off = each in spared and each.outcome is Outcome.NO_ACTION
        fate = _FATES.get(each.outcome, Fate.IS_OFF if is_off else Fate.STAYS)
        yield each.bet.tag, fate if station.works(each.bet) else Fate.NOT_YOURS


def _own(throw: Throw, station: Station) -> list[Settlement]:
    return [each for each in throw.rolled.settlements if station.works(each.bet)]


def _seen(throw: Throw, station: Station) -> list[Settlement]:
    """List the bets that a station sees. Stick has cleared the center by the time base looks."""
    return [
        each
        for each in throw.rolled.settlements
        if each.left_up or station is Station.STICK or each.bet.kind not in CENTER_BETS
    ]
