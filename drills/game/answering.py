"""Turns a roll's interruptions into remarks and jobs: answer at once, and move cheques in turn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from drills.game.bookings import bet_in_words, change_step, setting_step
from drills.game.interruptions import Interruption
from drills.game.skills import BOOK_IT, MAKE_CHANGE, PRESS_TALK, WHOSE_BET
from trainer.craps.bet import Call
from trainer.craps.money import Cents
from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.amounts import CHANGE, Amounts
from trainer.quiz.answers.ruling import Ruling
from trainer.quiz.choices import Choice
from trainer.quiz.question import Flow, Question
from trainer.quiz.roll.log import DEALERS, NO_LAMMER, Gesture, Value
from trainer.quiz.roll.work import DueJob, Remark, Step
from trainer.quiz.scene import Scene

# The actions that may go by before a reply: the one in hand, and one that reaching on commits.
_GRACE = 2

_HAND_BACK = Choice("down", "Hand it back", "4")
_LAMMERS = {
    Call.OFF: Choice(Call.OFF.value, "An OFF lammer", "1"),
    Call.ON: Choice(Call.ON.value, "An ON lammer", "2"),
    None: Choice(NO_LAMMER, "No lammer", "3"),
}


def interrupted(
    jobs: Sequence[DueJob], said: Sequence[Interruption], scene: Scene
) -> tuple[list[DueJob], list[Remark]]:
    """Spread interruptions through a roll's jobs. The cheques that they move wait until the end."""
    worked: list[DueJob] = []
    remarks, done = [], 0
    for count, each in enumerate(said, 1):
        until = max(1, count * len(jobs) // (len(said) + 1))
        worked += jobs[done:until]
        remarks.append(_remark(each, actions_in(worked)))
        worked += _replying(each, remarks[-1], scene)
        done = until
    waiting = (job for each in said for job in _waiting(each, scene))
    return [*worked, *jobs[done:], *waiting], remarks


def with_dice_out(
    jobs: Sequence[DueJob], late: Interruption, scene: Scene
) -> tuple[list[DueJob], list[Remark]]:
    """Add a late bet, which is called once all else is done and the dice have gone out."""
    remark = _remark(late, actions_in(jobs))
    warning = Remark("dice", None, "Dice are out.", remark.after)
    return [*jobs, *_replying(late, remark, scene), *_waiting(late, scene)], [warning, remark]


def also_fine(said: Interruption) -> Iterator[tuple[Gesture, str, Value]]:
    """List what a dealer may do besides: put a lammer on every bet, and hand back vig."""
    for bet in said.lammers:
        yield from ((Gesture.LAMMER, bet.tag, value) for value in _lammer_values(bet.call))
    if said.downs and (vig := -sum(action.vig for action in said.actions)):
        yield Gesture.HAND, str(said.seat), vig


def reply_question(said: Interruption, scene: Scene) -> Question:
    """Ask what the dealer says at once. Each reply is known by its words."""
    offered = enumerate(sorted(said.replies), 1)
    choices = {words: Choice(words, words, str(key)) for key, words in offered}
    return replace(
        _question(said, scene),
        drill=said.skill,
        prompt="What do you say?",
        choices=tuple(choices.values()),
        answer=choices[said.replies[0]],
    )


def actions_in(jobs: Sequence[DueJob]) -> int:
    return sum(not step.is_optional for job in jobs for step in job.steps)


def _remark(said: Interruption, after: int) -> Remark:
    seat = None if said.is_the_sticks else said.seat
    replies = tuple((words, words) for words in sorted(said.replies))
    return Remark(f"asks {said.seat}", seat, said.words, after, replies, said.tossed, said.is_cash)


def _question(said: Interruption, scene: Scene) -> Question:
    """Start a question on what was said, with the table cut down to that player's bets."""
    speaker = "the stick" if said.is_the_sticks else scene.seen_from.player(said.seat)
    own = tuple(bet for bet in said.table.bets_of(said.seat) if scene.seen_from.works(bet))
    return Question(
        situation="The dice are out" if said.is_late else "You are paying a roll",
        call=f"{speaker.capitalize()}:",
        said=(said.words,),
        prompt="What do you do?",
        scene=replace(scene, bets=own, hand=said.table.hand, roll=None),
        kind=Ruling(),
        choices=(*_LAMMERS.values(), _HAND_BACK),
        answer=_HAND_BACK,
        working=(said.why,),
        key="Answer at once, and move the cheques in turn.",
        asks="interruption",
        givens=(said.words,),
    )


def _replying(said: Interruption, remark: Remark, scene: Scene) -> Iterator[DueJob]:
    if said.is_the_sticks:
        return
    player = scene.seen_from.player(said.seat)
    reach = ((Gesture.REPLY, remark.id),)
    step = Step(reach, said.replies[:1], player, by=remark.after + _GRACE - 1)
    yield DueJob(reply_question(said, scene), (step,), f"Answer {player}.")


def _waiting(said: Interruption, scene: Scene) -> Iterator[DueJob]:
    station, question = scene.seen_from, _question(said, scene)
    player = station.player(said.seat)
    if bet := said.sets:
        kind = Amounts((bet.spot.label.capitalize(), CHANGE))
        question = replace(question, drill=BOOK_IT, prompt="Book it, and give any change.")
        question = replace(question, kind=kind, choices=(), answer=(bet.amount, said.handed))
        steps = setting_step(bet, station, 0), change_step(said.seat, station, said.handed, 1)
        yield DueJob(replace(question, flow=Flow.TO_PLAYER), steps, f"Set up {steps[0].what}.")
    elif said.toke:
        question = replace(question, drill=BOOK_IT, prompt="What goes in for the dealers?")
        yield _handing(question, DEALERS, said.toke, "the dealers' bet")
    elif said.handed:
        what = f"the stick's pay to {player}" if said.is_the_sticks else f"{player}'s buy-in"
        drill = WHOSE_BET if said.is_the_sticks else MAKE_CHANGE
        question = replace(question, drill=drill, prompt=f"What do you hand {player}?")
        yield _handing(question, str(said.seat), said.handed, what)
    elif said.downs:
        downs = tuple(
            Step(((Gesture.DOWN, bet.tag),), what=bet_in_words(bet, station), clears=(bet.tag,))
            for bet in said.downs
        )
        yield DueJob(replace(question, drill=PRESS_TALK), downs, f"Take {player} down.")
    elif said.lammers:  # one lammer, on any of the bets, stands for them all
        call, what = said.lammers[0].call, f"{player}'s action"
        reaches = tuple((Gesture.LAMMER, bet.tag) for bet in said.lammers)
        question = replace(question, drill=PRESS_TALK, answer=_LAMMERS[call])
        question = replace(question, also_right=() if call else (_LAMMERS[Call.ON],))
        step = Step(reaches, _lammer_values(call), what)
        yield DueJob(question, (step,), f"See to the lammer on {what}.")


def _handing(question: Question, to: str, amount: Cents, what: str) -> DueJob:
    question = replace(question, kind=Amount(), choices=(), answer=amount, flow=Flow.TO_PLAYER)
    step = Step(((Gesture.HAND, to),), (amount,), what, due=amount)
    return DueJob(question, (step,), f"Hand off {what}.")


def _lammer_values(call: Call | None) -> tuple[str, ...]:
    """List the lammers that show a call. A bet that is back on may have ON, or none."""
    return (call.value,) if call else (NO_LAMMER, Call.ON.value)
