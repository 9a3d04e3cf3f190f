"""Grades a roll: reads the dealer's log against the work that was due.

The first try at a step decides it, and later tries only put the table right. The pad's
`table/marker.js` does the same from a sheet, and a test holds the two together.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from trainer.craps.money import Cents
from trainer.craps.order import Rule, rule_against
from trainer.errors import UnreadableError
from trainer.quiz.choices import Answer
from trainer.quiz.grading import grade
from trainer.quiz.question import Question
from trainer.quiz.roll import misses
from trainer.quiz.roll.log import Action, Gesture, Log, Value, standing
from trainer.quiz.roll.work import DueJob, Fate, Step, Work
from trainer.quiz.scene import Scene
from trainer.quiz.slips import Slip

NOT_DONE = "Not done"  # as the answer to a job's question
# A sweep is one motion however many bets it logs, and one reply has to come before another.
_KEEP_NOBODY_WAITING = (Gesture.TAKE, Gesture.SIZE, Gesture.REPLY)


@dataclass(frozen=True)
class Fault:
    """A miss that belongs to no one job: of order, or an action that nothing called for."""

    at: int  # the action's place in the log
    slip: str
    says: str
    mispaid: Cents = 0  # above zero the player was overpaid; below, shorted


@dataclass(frozen=True)
class JobGrade:
    question: Question
    typed: str  # what the dealer did, as an answer to that question, or NOT_DONE
    right: bool
    millis: int | None  # with none, it was never begun
    mispaid: Cents
    slip: Slip | None
    says: str  # the miss, in a line


@dataclass(frozen=True)
class RollGrade:
    jobs: tuple[JobGrade, ...]
    faults: tuple[Fault, ...]
    millis: int

    @property
    def is_clean(self) -> bool:
        return not self.faults and all(job.right for job in self.jobs)

    @property
    def overpaid(self) -> Cents:
        return sum(max(each, 0) for each in self._mispays)

    @property
    def shorted(self) -> Cents:
        return sum(max(-each, 0) for each in self._mispays)

    @property
    def _mispays(self) -> list[Cents]:
        return [job.mispaid for job in self.jobs] + [fault.mispaid for fault in self.faults]


def grade_log(work: Work, scene: Scene, log: Log) -> RollGrade:
    """Grade every job of a roll. A log with no "next" is one that the clock cut short."""
    table, faults, before = _Table(work, scene), list[Fault](), 0
    log = standing(log)
    for at, action in enumerate(log):
        faults += table.do(at, action, action.millis - before)
        before = action.millis
    faults += table.let_the_dice_go(len(log))
    jobs = tuple(_job_grade(job, table.tries_at(job), table.misread) for job in work.jobs)
    return RollGrade(jobs, tuple(faults), before)


def steps_before(step: Step, steps: Sequence[Step]) -> dict[int, Rule]:
    """Find the places of the steps that must come before this one, each with its rule."""
    return {
        place: broken[0]
        for place, other in enumerate(steps)
        if step.order and other.order and not other.is_optional
        if (broken := rule_against(step.order, [other.order]))
    }


@dataclass(frozen=True)
class _Try:
    action: Action
    right: bool
    millis: int


@dataclass
class _Table:
    """A roll partway through its log. Steps are known by their places in `work.steps`."""

    work: Work
    scene: Scene
    tries: dict[int, _Try | None] = field(default_factory=dict)  # the first; none if it was left
    done: set[int] = field(default_factory=set)  # rightly, in the end
    parts_paid: dict[int, dict[str, Cents]] = field(default_factory=dict)  # by tag
    begun: dict[int, set[str]] = field(default_factory=dict)  # the targets that its try covers
    cut_out: dict[int, _Try] = field(default_factory=dict)  # whole pays, ahead of their presses
    misread: set[str] = field(default_factory=set)  # the dealer's own bets, taken as losers
    passed_over: set[int] = field(default_factory=set)  # each is a fault only once
    strays: set[tuple[Gesture, str]] = field(default_factory=set)  # as is each of these

    def __post_init__(self) -> None:
        self.stakes = {bet.tag: bet.amount for bet in self.scene.bets}
        self.jobs = [job for job in self.work.jobs for _ in job.steps]

    def do(self, at: int, action: Action, millis: int) -> Iterator[Fault]:
        if action.gesture not in _KEEP_NOBODY_WAITING:
            self._leave(lambda step: step.by is not None and step.by < at)
        if action.gesture is Gesture.NEXT:
            yield from self.let_the_dice_go(at)
            return
        if action.gesture is Gesture.SIZE:
            action = Action(Gesture.PAY, action.target, self.stakes.get(action.target, 0))
        if (place := self._step_meant(action)) is None:
            yield from self._stray(at, action)
            return
        if self._cuts_out(place, action):
            self.cut_out[place] = _Try(action, right=False, millis=millis)
            return
        if place in self.cut_out and self._is_right(place, net := self._with_cut(place, action)):
            action = net  # the player keeps the whole pay, and drops what the press costs
        if place not in self.tries:
            yield from self._out_of_order(at, place)
        self._try(place, action, millis)

    def tries_at(self, job: DueJob) -> list[_Try | None]:
        """List a job's first tries. A pay that was cut out and never pressed is the player's."""
        tries = [self.tries.get(place) for place in self._places(job)]
        return tries if any(tries) else [self.cut_out.get(place) for place in self._places(job)]

    def _places(self, job: DueJob) -> list[int]:
        return [place for place, each in enumerate(self.jobs) if each is job]

    def _cuts_out(self, place: int, action: Action) -> bool:
        """Tell whether a press is begun by putting the whole pay beside its bet."""
        whole = self.work.steps[place].whole_pay
        if not whole or action.gesture is not Gesture.PAY or action.value != whole:
            return False
        is_begun = place in self.cut_out or self.tries.keys() & self._places(self.jobs[place])
        return not (is_begun or self._is_right(place, action))

    def _with_cut(self, place: int, action: Action) -> Action:
        return _plus(action, self.work.steps[place].whole_pay)

    def _try(self, place: int, action: Action, millis: int) -> None:
        """Judge a try at a step. A pay made bet by bet is the sum of the first try at each."""
        step, paid = self.work.steps[place], self.parts_paid.setdefault(place, {})
        first = self.tries.get(place)
        is_a_part = action[1:3] in step.parts and action.target not in paid
        rest = _plus(action, sum(paid.values()))
        if is_a_part:
            paid[action.target] = dict(step.parts)[action.target]
        if place not in self.tries:
            self.tries[place] = _Try(action, self._is_right(place, action), millis)
            self.begun[place] = {action.target}
        elif first and self._adds_to(place, action, is_a_part=is_a_part):
            whole = _plus(first.action, action.value)
            is_right = self._is_right(place, whole) and self._is_right(place, rest)
            self.tries[place] = _Try(whole, is_right, first.millis + millis)
            self.begun[place].add(action.target)
        if self._is_right(place, action) or self._is_right(place, rest):
            self.done.add(place)

    def _adds_to(self, place: int, action: Action, *, is_a_part: bool) -> bool:
        """Tell the rest of a pay from a correction: it is for a new bet, and one part is right."""
        tried = self.begun.get(place, {action.target})
        return action.target not in tried and (is_a_part or tried <= self.parts_paid[place].keys())

    def let_the_dice_go(self, at: int) -> Iterator[Fault]:
        self.begun.clear()
        if left := self._leave(lambda _: True):
            is_owed = any(step.gesture is Gesture.PAY for step in left)
            slip = misses.WINNER_PASSED_OVER if is_owed else misses.LEFT_UNDONE
            yield Fault(at, slip, misses.left_line(left[0]))

    def _leave(self, is_over: Callable[[Step], bool]) -> list[Step]:
        """Count as missed, and list, the untried steps that `is_over` picks."""
        untried = ((p, step) for p, step in enumerate(self.work.steps) if p not in self.tries)
        left = {p: step for p, step in untried if not step.is_optional and is_over(step)}
        self.tries |= dict.fromkeys(left)
        return list(left.values())

    def _step_meant(self, action: Action) -> int | None:
        """Find the open step that an action reaches for: of several, one that it gets right."""
        steps = enumerate(self.work.steps)
        reached = [p for p, step in steps if action[:2] in step.reaches and p not in self.done]
        return min(
            reached, key=lambda p: (not self._is_right(p, action), p in self.tries), default=None
        )

    def _is_right(self, place: int, action: Action) -> bool:
        if action.gesture is not Gesture.CALL:
            return action.value in self.work.steps[place].values
        try:
            return grade(self.jobs[place].question, str(action.value)).right
        except UnreadableError:
            return False

    def _out_of_order(self, at: int, place: int) -> Iterator[Fault]:
        steps = self.work.steps
        before = steps_before(steps[place], steps)
        if waiting := sorted(before.keys() - self.tries.keys() - self.passed_over):
            self.passed_over.update(waiting)
            rule, what = before[waiting[0]], steps[waiting[0]].what
            says = misses.PASSED_OVER.format(rule=rule, what=what)
            yield Fault(at, misses.RULE_SLIPS[rule], says)

    def _stray(self, at: int, action: Action) -> Iterator[Fault]:
        gesture, target, value, _ = action
        if action[:3] in self.work.harmless or (gesture, target) in self.strays:
            return
        self.strays.add((gesture, target))
        fate, stake = dict(self.work.fates).get(target), self.stakes.get(target, 0)
        if gesture is Gesture.TAKE and fate not in (None, Fate.LOSES, Fate.NOT_YOURS):
            self.misread.add(target)
        mispaid = value if isinstance(value, int) else 0
        if gesture is Gesture.SET or (gesture is Gesture.TAKE and fate is not Fate.LOSES):
            mispaid -= stake
        slip = misses.STRAY_SLIPS.get((gesture, fate or Fate.STAYS), misses.NOTHING_THERE)
        yield Fault(at, slip, misses.stray_line(gesture, fate), mispaid)


def _plus(action: Action, cents: Value) -> Action:
    if isinstance(action.value, int) and isinstance(cents, int):
        return action._replace(value=action.value + cents)
    return action


def _job_grade(job: DueJob, tries: Sequence[_Try | None], misread: set[str]) -> JobGrade:
    """Grade a job. A bet taken in error spoils the losers; its line and dollars are a fault's."""
    misread = misread if job.steps[0].gesture is Gesture.TAKE else set()
    question, steps = job.question, list(zip(job.steps, tries, strict=True))
    missed = [(s, tried) for s, tried in steps if not (tried.right if tried else s.is_optional)]
    millis = sum(tried.millis for tried in tries if tried) if any(tries) else None
    if not (missed or misread):
        return JobGrade(question, question.kind.typed(question.answer), True, millis, 0, None, "")
    mispaid = sum(_worth(step, tried) - step.due for step, tried in missed)
    typed = _as_typed(question, steps, misread) if any(tries) else NOT_DONE
    lines = (misses.wrong_line(job, s) if tried else misses.left_line(s) for s, tried in missed)
    says = next(lines, "")
    try:
        verdict = grade(question, typed)
    except UnreadableError:
        return JobGrade(question, typed, False, millis, mispaid, None, says)
    typed = NOT_DONE if verdict.right else typed  # the question tells of only a part of the job
    return JobGrade(question, typed, False, millis, mispaid, verdict.slip, says)


def _worth(step: Step, tried: _Try | None) -> Cents:
    """Value a missed step, as what the player has from it."""
    return tried.action.value if tried and isinstance(tried.action.value, int) else step.if_left


def _as_typed(
    question: Question, steps: Sequence[tuple[Step, _Try | None]], misread: set[str]
) -> str:
    """Write the tries at a job as an answer to its question."""
    given: Answer
    if steps[0][0].gesture is Gesture.TAKE:
        given = tuple(sorted(misread | {step.target for step, tried in steps if tried}))
    elif isinstance(question.answer, tuple) and isinstance(question.answer[0], int):
        boxes = [0] * len(question.answer)
        for step, tried in steps:
            boxes[step.box] += _worth(step, tried)
        given = tuple(boxes)
    else:
        tries = (tried for _, tried in steps if tried)
        value = min(tries, key=lambda each: each.right).action.value
        if not isinstance(value, int):
            named = (c.label for c in question.choices if c.id in (value, f"puck-{value}"))
            return next(named, value or NOT_DONE)
        given = value
    return question.kind.typed(given)
