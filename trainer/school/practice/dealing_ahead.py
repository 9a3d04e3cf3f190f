"""Dealing questions ahead, for a device to ask and mark by itself.

The school keeps no copy of them. Each is sealed, and is stored only if it comes back answered.
"""

import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random

from sqlalchemy import Connection, bindparam, or_, select, update

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.dealing import Asked, DealRun, deal_next
from trainer.quiz.drill import Catalogue
from trainer.quiz.hand import is_a_roll
from trainer.quiz.learner.chooser import RECENT
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.quiz.run import Run
from trainer.quiz.summary import Summary
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import require_no_open_exam
from trainer.school.practice import hands, learning, rules_watch
from trainer.school.practice.answers import asked_since
from trainer.school.practice.limits import require_room_for_run
from trainer.school.practice.runs import best_of, own_run, start_bare
from trainer.school.practice.seals import seal, unseal
from trainer.school.sets.catalogue import require_may_practice
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.practice import attempts, runs

CARDS_LAST = timedelta(days=90)  # a device asks none that is older
ANSWERS_MAY_WAIT = timedelta(days=90)
MOST_AT_ONCE = 50

_A_DAY = timedelta(days=1)
RUNS_ARE_KEPT = _A_DAY + CARDS_LAST + ANSWERS_MAY_WAIT  # from `dealt_ahead_at`
_NOT_NOTED_LATELY = (
    runs.c.id == bindparam("run"),
    or_(runs.c.dealt_ahead_at.is_(None), runs.c.dealt_ahead_at < bindparam("lately")),
)
_TO_NOTE = select(runs.c.id).where(*_NOT_NOTED_LATELY)
_NOTE = update(runs).where(*_NOT_NOTED_LATELY)


@dataclass(frozen=True)
class Card:
    question: Question
    text: str  # the question as it is stored
    sealed: str
    is_review: bool = False  # a miss from an earlier day


@dataclass(frozen=True)
class Dealt:
    run: Run
    cards: list[Card]
    rules: rules_watch.Outlook


@dataclass(frozen=True)
class RunSnapshot:
    """What a device needs in order to carry a run on."""

    run: Run
    now: datetime
    so_far: Summary  # of a run that will end; its best is of every other like it
    cards_answered: int  # a roll is one card, though it is stored as several answers
    cards_in_all: int | None

    @property
    def is_scripted(self) -> bool:
        """Tell whether its questions were fixed at the start, and are asked in order."""
        return bool(self.run.length) if self.run.plan.is_a_hand else not self.run.plan.drills


def open_shooters(db: Database, actor: Person, plan: Plan, house: House) -> int:
    """Find or start the run that deals one hand after another. It has no length, and no answers.

    A device names each of its hands, which is then stored as a run of its own.
    """
    now = db.now()
    alike = {"person_id": actor.id, "plan": codec.plan_text(plan), "rulebook": house.fingerprint}
    found = select(runs.c.id).filter_by(
        **alike, plan_identity=plan.identity, length=None, device_name=None, ended=False
    )
    with db.writing() as sql:
        require_no_open_exam(sql, actor, now)
        run_id: int | None = sql.scalar(found)
        if run_id:
            return run_id
        require_room_for_run(sql, actor, now)
        return start_bare(sql, actor.id, plan, house, None, now).id


def open_ahead(db: Database, actor: Person, run_id: int) -> RunSnapshot:
    """Hand a run to a device, and note it, so that it is not pruned while answers may wait.

    One whose questions have been recalled is ended, so that another takes its place.
    """
    now = db.now()
    with db.reading() as sql:  # it reads house files too, which no writer should wait for
        houses = rules_watch.houses_of(sql, actor)
    with db.writing() as sql:
        run = run_dealt_ahead(sql, actor, run_id, now)
        if rules_watch.is_recalled(sql, actor, run):
            ended = own_run(sql, actor, run_id, now, lock=True).abandon(now)
            run = run_rows.keep_progress(sql, ended)
        rules_watch.begin(sql, run, houses)
        _note_dealing(sql, run_id, now)
        will_end = run.length or run.plan.seconds
        given = run_rows.attempts_where(sql, attempts.c.run_id == run.id) if will_end else []
        best = best_of(sql, run, runs.c.id != run.id) if run.plan.rules.keeps_a_best else None
        answered, in_all = run.answered, run.length
        if run.plan.is_a_hand and run.length:
            answered = sum(is_a_roll(each.question) for each in given)
            in_all = answered + len(hands.rolls_ahead(sql, run))
        return RunSnapshot(run, now, Summary(given, len(given), best), answered, in_all)


def deal_ahead(
    db: Database,
    actor: Person,
    run_id: int,
    numbers: range,
    catalogue: Catalogue,
    held: Collection[str] = (),
    deal_hand: DealRun | None = None,
) -> Dealt:
    """Deal cards that suit the actor's ratings as they stand, unless the rules have changed.

    `held` names the problems of the reviews that the device has already.
    A hand's `numbers` count its rolls. A run of shooters is dealt one whole hand, by `deal_hand`.
    """
    now, numbers = db.now(), numbers[:MOST_AT_ONCE]
    with db.reading() as sql:
        run = run_dealt_ahead(sql, actor, run_id, now)
        must_note = sql.scalar(_TO_NOTE, {"run": run_id, "lately": now - _A_DAY})
        if run.plan.is_a_hand:
            rolls = hands.rolls_ahead(sql, run) if run.length else []
            dealt = [(roll, False) for roll in rolls if roll.roll_number in numbers]
        elif run.plan.drills:
            dealt = list(_chosen(sql, actor.id, run, numbers, catalogue, set(held), now))
        else:
            found = (run_rows.find_question(sql, run.id, number) for number in numbers)
            dealt = [(question, False) for question in found if question]
        require_may_practice(sql, actor.id, (question.drill for question, _ in dealt))
        rules = rules_watch.outlook_of(sql, actor, run)
    if numbers and rules.has_changed_by(now):
        raise rules_watch.RulesChangedError
    if numbers and deal_hand and run.plan.is_a_hand and not run.length:
        dealt = [(roll, False) for roll in deal_hand(run.plan, run.house, Random())]
    if must_note:
        with db.writing() as sql:
            _note_dealing(sql, run_id, now)
    cards = [
        Card(question, text, seal(run, text, now), is_review)
        for question, is_review in dealt
        for text in [codec.question_text(question)]
    ]
    return Dealt(run, cards, rules)


def ends_the_hand(question: Question) -> bool:
    """Tell whether a question is a shooter's last roll."""
    roll, hand = question.scene.roll, question.scene.hand
    return is_a_roll(question) and roll is not None and hand.is_seven_out(roll)


def proof_of(opening: RunSnapshot) -> tuple[int, str]:
    """Make the token with which a device can ask, later, whether its cards are still valid."""
    return opening.run.id, seal(opening.run, "", opening.now)


def cards_still_valid(db: Database, actor: Person, proof: tuple[int, str]) -> bool:
    """Tell whether a proof's run still exists. After a restore, a new run may have its id."""
    run_id, sealed = proof
    try:
        with db.reading() as sql:
            unseal(own_run(sql, actor, run_id, db.now()), sealed)
    except (NotAllowedError, RefusedError):
        return False
    return True


def run_dealt_ahead(sql: Connection, actor: Person, run_id: int, now: datetime) -> Run:
    run = own_run(sql, actor, run_id, now)
    if not run.plan.is_dealt_ahead:
        raise NotAllowedError("These questions are asked one at a time.")
    return run


def _note_dealing(sql: Connection, run_id: int, now: datetime) -> None:
    sql.execute(_NOTE, {"run": run_id, "lately": now - _A_DAY, "dealt_ahead_at": now})


def _chosen(
    sql: Connection,
    person_id: int,
    run: Run,
    numbers: range,
    catalogue: Catalogue,
    held: set[str],
    now: datetime,
) -> Iterator[tuple[Question, bool]]:
    record, plan = learning.read_record(sql, person_id, catalogue), run.plan
    drills = [catalogue[name] for name in plan.drills if name in catalogue]
    recent = asked_since(sql, run.id, run.answered - RECENT)
    seed = secrets.randbits(62)  # or two devices on one run would be dealt the same
    for number in numbers:
        if plan.mixed and plan.follows_the_trainee:
            plan = replace(plan, drills=record.mix(drills, asked=number - 1))
        then = replace(run, plan=plan, seed=seed, answered=number - 1)
        review = learning.due_review(sql, person_id, then, now, but=held)
        question = review or deal_next(then, catalogue, record.ratings, recent[-RECENT:], now)
        recent.append(Asked(question.drill, question.identity))
        held.add(question.identity)
        yield question, review is not None
