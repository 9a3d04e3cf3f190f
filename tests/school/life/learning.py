"""What the trainees do: assignments, exams, and practice that is dealt ahead and delivered."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

import pytest
from hypothesis import event
from hypothesis import strategies as st

from drills.catalogue import CATALOGUE
from drills.rule_change import deal_check
from tests.school.life import model
from tests.school.life.base import School, given_any
from tests.school.life.teaching import FIELD, LESSON
from tests.support.pad import wrong_answer
from trainer.errors import RefusedError
from trainer.school import signing
from trainer.school.access.people import NotAllowedError
from trainer.school.coursework import sittings, trying
from trainer.school.manual import pages
from trainer.school.practice import answers, runs
from trainer.school.practice.dealing_ahead import deal_ahead, open_ahead
from trainer.school.practice.deliveries import MOST_IN_A_BATCH, OfflineAnswer, deliver
from trainer.school.practice.rules_watch import RulesChangedError
from trainer.ui.pad.view import turn_view
from trainer.ui.parts.visitor import usual_house

RIGHT = st.sampled_from([True, True, True, False])
MILLIS = st.sampled_from([2_000, 4_000, 5_040, 125_000])
PROMISED = timedelta(days=90)  # for which an answer may wait on a device


@dataclass
class Waiting:
    given: OfflineAnswer
    answer: model.Answer
    is_orphan: bool = False  # its run was lost when a backup was restored


@dataclass
class Device:
    """A trainee's phone. It is no part of a backup."""

    run: int | None = None
    dealt_at: datetime | None = None
    cards: list = field(default_factory=list)
    waiting: list[Waiting] = field(default_factory=list)


def typed(question, right):
    return question.kind.typed(question.answer if right else wrong_answer(question))


def check_pay(question, pays):
    pay = question.answer if isinstance(question.answer, int) else None
    assert pay == pays.on(question), "a question follows other rules"


def _tasks(self, *, is_open):
    return [
        (klass, work, who)
        for who in self.free_trainees()
        for klass in self.records.classes_of(who)
        for work in klass.work.values()
        if klass.is_open_to(work, who, self.now) == is_open
    ]


def _exams(self, *, is_open):
    return [
        (klass, exam, who)
        for who in self.free_trainees()
        for klass in self.records.classes_of(who)
        for exam in klass.exams.values()
        if (exam.is_open_at(self.now) and exam.has_sitting_left(who)) == is_open
    ]


on_task = given_any(lambda self: _tasks(self, is_open=True))
on_trainee = given_any(lambda self: [(who,) for who in self.free_trainees()])
ANSWERS = st.lists(st.tuples(RIGHT, MILLIS), min_size=3, max_size=3)


class Learning(School):
    def __init__(self):
        super().__init__()
        self.devices = {}

    def answer(self, who, go, pays, right, millis, *, in_exam=False):
        person = self.trainees[who]
        turn = runs.look(self.db, person, go.run)
        check_pay(turn.question, pays)
        self.wait(timedelta(milliseconds=millis))
        reply = answers.Reply(turn.run.number, typed(turn.question, right), millis)
        marked, turn = answers.answer(self.db, person, go.run, reply, CATALOGUE)
        assert (marked and marked.verdict.right) == (None if in_exam else right)
        go.answers.append(model.Answer(right, millis, self.now, in_exam))
        self.records.answers[who].append(go.answers[-1])
        return turn

    # Assignments

    @on_task(weight=4, given=ANSWERS)
    def do_work(self, klass, work, who, given):
        self._work(klass, work, who, given)

    @on_task(weight=2, given=ANSWERS, how_many=st.integers(0, 1))
    def begin_work(self, klass, work, who, given, how_many):
        """The tab stays open. Work at speed is done in one go, so that its times are known."""
        self._work(klass, work, who, given if work.speed else given[:how_many])

    @given_any(lambda self: [e for e in _tasks(self, is_open=True) if e[1].under_way(e[2])])(
        weight=2, given=ANSWERS
    )
    def go_back_to_the_tab(self, klass, work, who, given):
        self._work(klass, work, who, given)

    def _work(self, klass, work, who, given):
        person = self.trainees[who]
        if work.page:
            return self._sign_page(who)
        if work.pass_mark is None:
            return self._read_lesson(who)
        if (go := work.under_way(who)) and go.may_be_stopped and self._is_stopped(person, go):
            event("a try is stopped by new rules")
            go = None
        if not go:
            run = runs.find(
                self.db, person, trying.open_assignment(self.db, person, work.id, CATALOGUE)
            )
            work.tries.setdefault(who, []).append(go := model.Try(run.id, run.length))
        for right, millis in given[: go.length - len(go.answers)]:
            turn = self.answer(who, go, klass.pays, right, millis)
        if go.is_finished:
            summary = turn_view(turn)["summary"]
            assert summary["remark"].startswith("Passed" if work.passes(go) else "Not passed")
            event("a try ends", work.status(who))
            if work.speed and len(work.tries[who]) == 1:
                seconds = self.page(klass).cell(who, work.title, ": median seconds")
                in_words = seconds if seconds == "over 120 s" else f"{seconds} s"
                assert dict(summary["figures"])["Median time"] == in_words
        return None

    def _is_stopped(self, person, go):
        try:
            runs.look(self.db, person, go.run)
        except RefusedError as refusal:
            return "rules have changed" in str(refusal)
        return False

    def _sign_page(self, who):
        wording = signing.open_page(self.db, self.trainees[who], model.PAGE, self.zone).wording
        signing.sign(self.db, self.trainees[who], wording.id, self.zone)
        mine = (work for _, work, whose in _tasks(self, is_open=True) if whose == who)
        if owed := [work for work in mine if work.page and who not in work.read_at]:
            self.records.signed.setdefault(who, []).append((self.now, self.records.page_text))
        for work in owed:
            work.read_at[who] = self.now
        event("a page is signed", "when owed" if owed else "twice")

    @given_any(lambda self: [e for e in _tasks(self, is_open=True) if e[1].page])(weight=2)
    def read_a_page_as_it_is_edited(self, klass, work, who):
        old = signing.open_page(self.db, self.trainees[who], model.PAGE, self.zone).wording
        self.records.page_text = f"Rule {next(self.serial)}."
        pages.edit_page(self.db, self.teacher, old.id, old.title, self.records.page_text)
        if who not in work.read_at:
            with pytest.raises(RefusedError, match="Read it again"):
                signing.sign(self.db, self.trainees[who], old.id, self.zone)
        self._sign_page(who)

    def _read_lesson(self, who):
        trying.note_lesson_read(self.db, self.trainees[who], LESSON, self.now)
        for klass in self.records.classes_of(who):
            for work in klass.work.values():
                is_lesson = work.pass_mark is None and not work.page
                if is_lesson and klass.is_open_to(work, who, self.now):
                    work.read_at.setdefault(who, self.now)

    @given_any(lambda self: _tasks(self, is_open=False) + _exams(self, is_open=False))()
    def try_what_is_not_open(self, klass, work, who):
        begin = sittings.sit if isinstance(work, model.Exam) else trying.open_assignment
        with pytest.raises((RefusedError, NotAllowedError)):
            begin(self.db, self.trainees[who], work.id, CATALOGUE)

    @given_any(
        lambda self: [
            (klass, change, who)
            for who in self.free_trainees()
            for klass in self.records.classes_of(who)
            for change in klass.checks_owed(who)
        ]
    )(right=RIGHT)
    def take_check(self, klass, change, who, right):
        person = self.trainees[who]
        run = runs.find(self.db, person, trying.open_check(self.db, person, change.id, deal_check))
        go = model.Try(run.id, run.length)
        while not go.is_finished:
            self.answer(who, go, change.laid_over(klass.pays), right, 2_000)
        if right:
            change.passed_by.add(who)
        event("a rule change's check is taken")

    # Exams

    @given_any(lambda self: _exams(self, is_open=True))(
        weight=2,
        given=ANSWERS,
        ending=st.sampled_from(["finishes", "finishes", "hands in", "walks away"]),
    )
    def sit_exam(self, klass, exam, who, given, ending):
        person = self.trainees[who]
        run = sittings.sit(self.db, person, exam.id, CATALOGUE)
        ends_at = self.now + timedelta(minutes=10)
        sitting = model.Sitting(
            run, model.EXAM_QUESTIONS, exam_id=exam.id, title=exam.title, ends_at=ends_at
        )
        exam.sittings.setdefault(who, []).append(sitting)
        self.forget_passes(klass, exam.title, [who])  # the instructor allowed it to count instead
        for right, millis in given[: sitting.length - (ending != "finishes")]:
            self.answer(who, sitting, klass.pays, right, millis, in_exam=True)
        if ending == "hands in":
            runs.abandon(self.db, person, run)
        if ending != "walks away":
            sitting.ends_at = self.now
        event("an exam is sat", ending)

    # Practice

    @on_trainee(weight=2, right=RIGHT, is_online=st.booleans())
    def open_practice(self, who, right, is_online):
        self._open(who, device := self.devices.setdefault(who, Device()))
        self._practice(who, device, right)
        if is_online:
            self._deliver(who, device)

    on_device = given_any(
        lambda self: [e for e in self.devices.items() if e[1].run and e[0] in self.free_trainees()]
    )

    @on_device(right=RIGHT)
    def practice_offline(self, who, device, right):
        if device.cards and self.now - device.dealt_at < PROMISED:
            self._practice(who, device, right)

    @on_device(weight=2, twice=st.booleans())
    def come_online(self, who, device, twice):
        self._deliver(who, device, twice=twice)
        if self.now - device.dealt_at < PROMISED:
            try:
                self._deal(who, device)
            except RulesChangedError:
                event("a device is told of new rules")
                self._open(who, device)

    def _open(self, who, device):
        person = self.trainees[who]
        device.run = runs.resume_or_start(self.db, person, FIELD, usual_house(person), CATALOGUE)
        self.records.practice_runs.add(device.run)
        open_ahead(self.db, person, device.run)
        self._deal(who, device)

    def _deal(self, who, device):
        cards = deal_ahead(self.db, self.trainees[who], device.run, range(1, 4), CATALOGUE).cards
        for card in cards:
            check_pay(card.question, self.records.practice_pays(who))
        device.cards, device.dealt_at = cards, self.now

    def _practice(self, who, device, right):
        card = device.cards.pop()
        self.wait(timedelta(seconds=3))
        given = OfflineAnswer(
            receipt=str(next(self.serial)),
            person=who,
            run=device.run,
            sealed=card.sealed,
            typed=typed(card.question, right),
            held_millis=(self.now - device.dealt_at) // timedelta(milliseconds=1),
            millis=3_000,
        )
        device.waiting.append(Waiting(given, model.Answer(right, 3_000, self.now)))

    def _deliver(self, who, device, *, twice=False):
        sent, device.waiting = device.waiting[:MOST_IN_A_BATCH], device.waiting[MOST_IN_A_BATCH:]
        for _ in range(1 + twice):
            outcomes = deliver(self.db, self.trainees[who], [e.given for e in sent], CATALOGUE)
        for each, outcome in zip(sent, outcomes, strict=True):
            waited = self.now - each.answer.at
            if outcome.right is None:
                assert each.is_orphan or waited > PROMISED, f"an answer is lost: {outcome}"
            else:
                assert outcome.right == each.answer.right
                self.records.answers[who].append(each.answer)
                event("an answer is delivered", "days late" if waited.days else "the same day")
