"""A trainee's device without a browser: it is dealt cards, and delivers their answers."""

from dataclasses import replace
from functools import cached_property
from uuid import uuid4

from drills.catalogue import CATALOGUE
from drills.lessons.syllabus import deal_lesson, lesson_plan
from tests.support.pad import wrong_answer
from trainer.craps.house.finding import shipped_house
from trainer.craps.money import plain_figure
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.run import millis_between
from trainer.school.access import people
from trainer.school.coursework.lessons import deliver
from trainer.school.practice import answers, runs
from trainer.school.practice.dealing_ahead import deal_ahead, open_ahead
from trainer.school.practice.deliveries import OfflineAnswer
from trainer.school.sets.catalogue import with_sets
from trainer.school.storage.run_rows import find_question


def new_guest(db):
    return people.identify_or_admit(db, people.new_token())


def as_typed(answer):
    if isinstance(answer, tuple) and answer and isinstance(answer[0], int):
        return ";".join(map(as_typed, answer))
    if isinstance(answer, tuple):
        return ",".join(answer)
    return str(plain_figure(answer)) if isinstance(answer, int) else answer.label


def typed_for(question, right=True):
    return question.kind.typed(question.answer if right else wrong_answer(question))


class Device:
    """A pad on one run. Like the real one, it asks the server only if that is not dealt ahead."""

    def __init__(self, db, person, run_id):
        self.db, self.person, self.id = db, person, run_id
        self._dealt, self._up = {}, None

    @property
    def catalogue(self):
        return with_sets(self.db, CATALOGUE)

    @cached_property
    def is_dealt_ahead(self):
        return runs.find(self.db, self.person, self.id).plan.is_dealt_ahead

    @cached_property
    def opening(self):
        return open_ahead(self.db, self.person, self.id)

    def cards(self, how_many, first=1, **more):
        numbers, run = range(first, first + how_many), self.opening.run
        cards = deal_ahead(self.db, self.person, run.id, numbers, self.catalogue, **more).cards
        self._dealt |= {card.question.identity: (card, self.db.now()) for card in cards}
        return cards

    def reply(self, card, right=True, **more):
        """Make the answer to a card, as it waits on a device."""
        whose = {"receipt": uuid4().hex, "person": self.person.id, "run": self.id}
        given = {"sealed": card.sealed, "typed": typed_for(card.question, right), "millis": 1000}
        return OfflineAnswer(**whose | given | {"held_millis": 0} | more)

    def deliver(self, *batch):
        return deliver(self.db, self.person, batch, self.catalogue)

    @property
    def turn(self):
        """Where the run stands, with the question that is up, whoever holds it."""
        turn = runs.look(self.db, self.person, self.id)
        if turn.summary or not self.is_dealt_ahead:
            return turn
        number = turn.run.number
        if turn.run.plan.is_a_hand:  # its cards are counted in rolls, and its attempts are not
            with self.db.reading() as sql:
                number = find_question(sql, self.id, number).roll_number
        self._up = self._up or self.cards(1, number)[0].question
        return replace(turn, question=self._up)

    def answer(self, right=True, millis=2000, *, again=None, typed=None, hinted=False):
        """Answer the question that is up, or an earlier one `again`, and return it."""
        turn = self.turn
        question = again or turn.question
        typed = typed or typed_for(question, right)
        if not self.is_dealt_ahead:
            if turn.run.offers_next(turn.now):
                self.next_after(turn.run.number)
            self.send(turn.run.number, typed, millis)
            return question
        card, dealt_at = self._dealt[question.identity]
        times = {"millis": millis, "held_millis": millis_between(dealt_at, self.db.now())}
        (outcome,) = self.deliver(self.reply(card, typed=typed, hinted=hinted, **times))
        assert outcome.right is not None, outcome
        self._up = None
        return question

    def next_after(self, number):
        """Ask for the question that will follow this one."""
        return answers.next_after(self.db, self.person, self.id, number, self.catalogue)[1]

    def send(self, number, typed, millis=2000):
        """Post an answer for the server to mark."""
        reply = answers.Reply(number, typed, millis)
        return answers.answer(self.db, self.person, self.id, reply, self.catalogue)


class Practice(Device):
    """A device on a run of its own, which it starts or resumes."""

    def __init__(self, db, person, mode=Mode.ENDLESS, house="standard", **settings):
        self.house = shipped_house(house)
        self.plan = Plan(mode, **{"drills": ("horn", "place")} | settings)
        run_id = runs.resume_or_start(db, person, self.plan, self.house, with_sets(db, CATALOGUE))
        super().__init__(db, person, run_id)


def open_lesson(db, person, unit, house="standard"):
    plan = lesson_plan(unit)
    run_id = runs.resume_or_start(db, person, plan, shipped_house(house), deal_lesson)
    return Device(db, person, run_id)


def do_lesson(db, person, unit):
    device = open_lesson(db, person, unit)
    device.deliver(*map(device.reply, device.cards(device.opening.run.length)))
