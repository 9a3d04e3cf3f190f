"""Three weeks of a simulated class, lived through the school's own functions on a faster clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random

from drills import payout_test
from drills.catalogue import CATALOGUE
from trainer.cli.simulated_qualifying import simulate_qualifying
from trainer.cli.simulated_trainee import Learner
from trainer.craps.house.finding import DEFAULT_HOUSE, shipped_house
from trainer.quiz.blueprint import Part
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.school.access.people import Person
from trainer.school.accounts import operator
from trainer.school.classes import classes
from trainer.school.coursework import assignments, exams, results, sittings, trying
from trainer.school.practice import answers, runs
from trainer.school.storage.database import Database

_DAYS = 20
_LEAVES_AFTER = 9  # days, for the one who stops coming
_HABITS: Mapping[str, tuple[float, float, tuple[str, ...]]] = {  # misses, pace and trouble
    "Alfa": (0.025, 0.75, ("horn",)),
    "Bravo": (0.005, 0.55, ()),
    "Charlie": (0.07, 0.9, ("place", "horn", "lay-odds")),
    "Delta": (0.01, 0.7, ()),
    "Echo": (0.015, 1.3, ()),
    "Foxtrot": (0.02, 0.7, ("horn", "press")),
    "Golf": (0.01, 0.6, ()),
    "Hotel": (0.03, 0.85, ("lay-odds",)),
    "India": (0.01, 0.65, ()),
    "Juliett": (0.015, 0.8, ()),
    "Kilo": (0.005, 0.7, ()),
    "Lima": (0.04, 0.9, ()),
}
# Each topic has five days. It is assigned on the first, and due on the last.
_TOPICS = {
    "The line and its odds": ("pass", "field", "take-odds", "lay-odds"),
    "Place bets and presses": ("come", "place", "press", "buy"),
    "The center": ("hardways", "propositions", "horn", "c-and-e"),
    "Split bets and lays": ("horn", "horn-high", "lay", "place"),
}
_TOPIC_DAYS = _DAYS // len(_TOPICS)


def simulate_class(db: Database, size: int = len(_HABITS)) -> None:
    """The term ends today, with an assignment due and the payout test open."""
    real_clock = db.now
    term = _Term(db, real_clock() - timedelta(days=_DAYS - 1, hours=3))
    db.now = lambda: term.time
    try:
        term.live(size)
    finally:
        db.now = real_clock


@dataclass
class _Term:
    db: Database
    time: datetime
    learners: dict[Person, Learner] = field(default_factory=dict)

    def live(self, size: int) -> None:
        db, first = self.db, self.time
        self.teacher = operator.create_instructor(db, "Demo instructor", simulated=True)
        self.klass = classes.create_class(db, self.teacher, "Dice school (simulated)")
        for number, (letter, habits) in enumerate(list(_HABITS.items())[:size], 1):
            who = (f"{letter} (simulated)", f"{number:04}")
            person = classes.add_trainee(db, self.teacher, self.klass.id, *who, simulated=True)
            self.learners[person] = Learner(Random(letter), *habits)
        for day in range(_DAYS):
            self.time = first + timedelta(days=day)
            if day == _LEAVES_AFTER:
                self.learners.popitem()
            self._teach(day)
        simulate_qualifying(db, self.teacher, self.klass, list(self.learners))
        self._payout_test()
        self._assign("Everything so far", ("place", "take-odds", "horn", "buy"))

    def _teach(self, day: int) -> None:
        title, drills = list(_TOPICS.items())[day // _TOPIC_DAYS]
        if day % _TOPIC_DAYS == 0:
            self.assignment = self._assign(title, drills)
        if day == 2 * _TOPIC_DAYS:
            self._place_bet_test()
        house = shipped_house(DEFAULT_HOUSE)
        for person, learner in self.learners.items():
            if (day + person.id) % _TOPIC_DAYS == 0:
                self._homework(person)
            elif learner.random.random() < 0.9:
                form, count = learner.random.choice(list(Form)), learner.random.randint(12, 20)
                plan = Plan(Mode.ROUND, drills=drills, form=form, count=count)
                self._work(person, runs.resume_or_start(self.db, person, plan, house, CATALOGUE))

    def _assign(self, title: str, drills: tuple[str, ...]) -> assignments.Assignment:
        plan = Plan(title=title, drills=drills, tier=2, count=12, pass_mark=75)
        due = self.time.date() + timedelta(days=_TOPIC_DAYS)
        return assignments.set_assignment(
            self.db, self.teacher, self.klass.id, plan, due, UTC, CATALOGUE
        )

    def _homework(self, person: Person) -> None:
        go = trying.open_assignment(self.db, person, self.assignment.id, CATALOGUE)
        self._work(person, go)

    def _place_bet_test(self) -> None:
        parts = (Part("place", 2, 8), Part("take-odds", 2, 6), Part("press", 2, 6))
        exam = self._exam(exams.Terms("Place bets and odds", 10, 80), parts, list(self.learners))
        exams.set_state(self.db, self.teacher, exam.id, exams.State.CLOSED)

    def _payout_test(self) -> None:
        """The first trainee has yet to sit it, since theirs is the side that a visitor sees."""
        sitters = list(self.learners)[1:7]
        exam = self._exam(
            exams.Terms(payout_test.TITLE, payout_test.MINUTES, 90), payout_test.PARTS, sitters
        )
        sat = [c.result for c in results.exam_results(self.db, self.teacher, exam.id) if c.result]
        if sat:
            lowest = min(sat, key=lambda sitting: sitting.mark or 0)
            mark, why = min((lowest.mark or 0) + 2, 100), "Simulated: interrupted on one question."
            results.override_mark(self.db, self.teacher, lowest.run_id, mark, why)

    def _exam(
        self, terms: exams.Terms, parts: tuple[Part, ...], sitters: list[Person]
    ) -> exams.Exam:
        exam = exams.set_exam(self.db, self.teacher, self.klass.id, terms, parts, CATALOGUE)
        exams.set_state(self.db, self.teacher, exam.id, exams.State.OPEN)
        for person in sitters:
            self._work(person, sittings.sit(self.db, person, exam.id, CATALOGUE))
        return exam

    def _work(self, person: Person, run_id: int) -> None:
        turn = runs.look(self.db, person, run_id)
        while turn.question:
            typed, millis = self.learners[person].reply(turn.question)
            self.time += timedelta(milliseconds=millis + 500)
            reply = answers.Reply(turn.run.number, typed, millis)
            _, turn = answers.answer(self.db, person, run_id, reply, CATALOGUE)
