"""Taking the answers that a device has marked: graded again, and stored exactly once.

An answer is never turned away for coming late. One that its round or sprint has no room for is
stored as plain practice. An answer to a lesson's card is not stored: it only moves the lesson on.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, exists, select

from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.drill import Catalogue
from trainer.quiz.grading import grade
from trainer.quiz.hand import is_a_roll
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.quiz.run import Run
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_no_open_exam
from trainer.school.practice import learning, totals
from trainer.school.practice.answers import Marked, Reply, record
from trainer.school.practice.dealing_ahead import MOST_AT_ONCE, ends_the_hand
from trainer.school.practice.limits import require_room_for_answer
from trainer.school.practice.runs import start_bare
from trainer.school.practice.seals import Unsealed, unseal
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database, upsert, upsert_all
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import answered_cards, attempts, lessons_read, runs

MOST_IN_A_BATCH = 25
MOST_TO_A_CARD = 6  # a miss is asked again, and a few tabs may each hold the same card

_GONE = "The school no longer has that practice."
_DRIFT = timedelta(seconds=5)  # an answer's time is early by as long as its question took to arrive
_MINE = run_rows.RUNS_WITH_RULES.where(runs.c.person_id == bindparam("person"))
_BY_ID = _MINE.where(runs.c.id == bindparam("run")).with_for_update(of=runs)
_BY_NAME = _MINE.where(
    runs.c.plan_identity == bindparam("plan"), runs.c.device_name == bindparam("name")
).with_for_update(of=runs)
# Nobody could ever come for it. A guest who has joined an account is gone too, but the run is not.
_IS_ERASED = select(
    ~exists().where(people.c.id == bindparam("person"))
    & ~exists().where(runs.c.id == bindparam("run"))
)
_STORED = select(*attempts.c["receipt", "right"]).where(attempts.c.receipt.in_(bindparam("among")))
_TIMES = select(answered_cards.c.times).filter_by(
    run_id=bindparam("run"), signature=bindparam("its")
)


@dataclass(frozen=True, kw_only=True)
class OfflineAnswer:
    """An answer as a device keeps it. Its times are spans, since a device's date may be wrong."""

    receipt: str
    person: int  # to whom it was dealt; a guest may since have become someone else
    run: int  # that dealt the question
    sealed: str
    typed: str
    held_millis: int  # from the question's arrival until it was answered
    millis: int | None = None
    hinted: bool = False
    clock_millis: int = 0  # into a sprint
    device_run: str = ""  # the name of one like `run`, which the device began by itself


@dataclass(frozen=True)
class DeliveryResult:
    right: bool | None = None  # as stored
    refused: str = ""  # why it can never be stored
    is_anothers: bool = False  # it must wait for whoever gave it
    lesson_done: tuple[str, datetime] | None = None  # the unit that it finishes, and when


def deliver(
    db: Database, actor: Person, batch: Sequence[OfflineAnswer], catalogue: Catalogue
) -> list[DeliveryResult]:
    """Grade and store a device's answers. One that is sent again has the same outcome."""
    if len(batch) > MOST_IN_A_BATCH:
        raise RefusedError(f"Deliver at most {MOST_IN_A_BATCH} answers at a time.")
    with db.writing() as sql:
        lock_person(sql, actor.id)
        require_no_open_exam(sql, actor, now := db.now())
        stored = sql.execute(_STORED, {"among": [given.receipt for given in batch]}).all()
        delivery = _Delivery(sql, actor, catalogue, now, dict(stored))
        outcomes = [delivery.take(given) for given in batch]
        delivery.close()
        return outcomes


class _Delivery:
    """One batch of answers being stored. It reads each run once, and stores its progress once."""

    def __init__(
        self,
        sql: Connection,
        actor: Person,
        catalogue: Catalogue,
        now: datetime,
        stored: dict[str, bool],
    ):
        self._sql, self._actor, self._catalogue, self._now = sql, actor, catalogue, now
        self._stored = stored  # each verdict, by its receipt
        self._times: dict[tuple[int, str], int] = {}  # how often each card has been answered
        self._ratings = learning.read_ratings(sql, actor.id)
        self._runs: dict[int, Run] = {}
        self._named: dict[tuple[str, str], int] = {}
        self._touched: dict[int, datetime] = {}
        self._first_stored: dict[int, int] = {}  # each run's first number in this batch

    def take(self, given: OfflineAnswer) -> DeliveryResult:
        if not (dealer := self._own(given.run)):
            whose = {"person": given.person, "run": given.run}
            is_gone = given.person == self._actor.id or self._sql.scalar(_IS_ERASED, whose)
            return DeliveryResult(refused=_GONE) if is_gone else DeliveryResult(is_anothers=True)
        try:
            card = unseal(dealer, given.sealed)
            if given.receipt in self._stored:
                return DeliveryResult(self._stored[given.receipt])
            held = _within(given.held_millis, self._now - card.dealt_at)
            at = min(card.dealt_at + held, self._now)
            question = codec.question_from(card.question_text)
            require_room_for_answer(self._sql, self._actor, question, given.typed, at)
            marked = Marked(question, grade(question, given.typed))
            if question.teaching:
                done = self._turn_card(dealer, question.teaching.number, at)
                return DeliveryResult(marked.verdict.right, lesson_done=done)
            self._count_against(dealer, card)
        except (RefusedError, UnreadableError) as error:
            return DeliveryResult(refused=str(error))

        run = self._with_room(dealer, given, question, at)
        run = run.hint() if given.hinted else replace(run, hinted=0)
        run_rows.replace_question(self._sql, run.id, run.number, card.question_text)
        reply = Reply(run.number, given.typed, given.millis, given.receipt)
        self._first_stored.setdefault(run.id, run.number)
        run = record(
            self._sql, self._actor.id, run, reply, marked, self._catalogue, self._ratings, at
        )
        if run.plan.is_a_hand and ends_the_hand(question):  # a pocket's had no length until now
            run = replace(run, length=run.answered)
        self._runs[run.id], self._touched[run.id] = run, at
        self._stored[given.receipt] = marked.verdict.right
        return DeliveryResult(marked.verdict.right)

    def close(self) -> None:
        cards = [
            {"run_id": run_id, "signature": signature, "times": times}
            for (run_id, signature), times in self._times.items()
        ]
        upsert_all(self._sql, answered_cards, cards)
        for run_id, first in self._first_stored.items():
            totals.count_in(self._sql, self._actor.id, run_id, first)
        for run_id, at in self._touched.items():
            run = self._runs[run_id]
            run_rows.keep_progress(self._sql, run, touched_at=at, length=run.length)

    def _turn_card(self, run: Run, number: int, at: datetime) -> tuple[str, datetime] | None:
        """Move a lesson past a card, and return its unit and the time if that was the last."""
        if number > run.answered:
            self._runs[run.id], self._touched[run.id] = run.skip_past(number), at
            if number == run.length:
                whose = {"person_id": self._actor.id, "unit": run.plan.lesson}
                upsert(self._sql, lessons_read, **whose, read_at=at)
        return (run.plan.lesson, at) if number == run.length else None

    def _count_against(self, dealer: Run, card: Unsealed) -> None:
        most = MOST_TO_A_CARD * (1 if card.is_unique else MOST_AT_ONCE)
        its, where = (dealer.id, card.signature), {"run": dealer.id, "its": card.signature}
        times = self._times.get(its) or self._sql.scalar(_TIMES, where) or 0
        if times >= most:
            raise RefusedError(f"One dealt question counts at most {most} times.")
        self._times[its] = times + 1

    def _own(self, run_id: int) -> Run | None:
        if run_id not in self._runs:
            mine = {"person": self._actor.id, "run": run_id}
            if not (row := self._sql.execute(_BY_ID, mine).first()):
                return None
            self._runs[run_id] = run_rows.run_from(row)
        return self._runs[run_id]

    def _with_room(self, dealer: Run, given: OfflineAnswer, asked: Question, at: datetime) -> Run:
        plan, run = dealer.plan, dealer
        if given.device_run:
            run = self._by_name(given.device_run, plan, dealer, dealer.length, at)
        on_the_clock = _within(given.clock_millis, timedelta(seconds=plan.seconds or 0))
        run = run.start_clock(at - on_the_clock)
        if not run.is_over(at - _DRIFT) and self._is_in_its_place(run, asked):
            return run
        plain = replace(plan, mode=Mode.ENDLESS, count=None, seconds=None)
        return self._by_name(f"after {run.id}", plain, dealer, None, at)

    def _is_in_its_place(self, run: Run, asked: Question) -> bool:
        """Tell whether a roll is the one that its hand has come to, as another tab's may not be."""
        up = is_a_roll(asked) and run_rows.find_question(self._sql, run.id, run.number)
        return not up or up.roll_number == asked.roll_number

    def _by_name(self, name: str, plan: Plan, like: Run, length: int | None, at: datetime) -> Run:
        name = f"{name} {like.house.identity}"  # an answer is filed under its question's rules
        if (key := (plan.identity, name)) not in self._named:
            mine = {"person": self._actor.id, "plan": plan.identity, "name": name}
            if row := self._sql.execute(_BY_NAME, mine).first():
                run = run_rows.run_from(row)
            else:
                run = start_bare(self._sql, self._actor.id, plan, like.house, length, at, name)
            self._named[key] = self._runs.setdefault(run.id, run).id
        return self._runs[self._named[key]]


def _within(millis: int, most: timedelta) -> timedelta:
    return timedelta(milliseconds=max(0, min(millis, most // timedelta(milliseconds=1))))
