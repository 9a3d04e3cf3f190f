"""Practice without a browser."""

from drills.catalogue import CATALOGUE
from tests.support.pad import wrong_answer
from trainer.craps.house.finding import shipped_house
from trainer.craps.money import plain_figure
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.access import people
from trainer.school.practice import answers, runs


def new_guest(db):
    return people.identify_or_admit(db, people.new_token())


def as_typed(answer):
    if isinstance(answer, tuple) and answer and isinstance(answer[0], int):
        return ";".join(map(as_typed, answer))
    if isinstance(answer, tuple):
        return ",".join(answer)
    return str(plain_figure(answer)) if isinstance(answer, int) else answer.label


class Practice:
    def __init__(self, db, person, mode=Mode.ENDLESS, house="standard", **settings):
        self.db, self.person, self.house = db, person, shipped_house(house)
        self.plan = Plan(mode, **{"drills": ("horn", "place")} | settings)
        self.id = runs.resume_or_start(db, person, self.plan, self.house, CATALOGUE)

    @property
    def turn(self):
        return runs.look(self.db, self.person, self.id)

    def send(self, number, typed, millis=2000):
        reply = answers.Reply(number, typed, millis)
        return answers.answer(self.db, self.person, self.id, reply, CATALOGUE)

    def answer(self, right=True, millis=2000):
        """Returns the question that was answered."""
        turn = self.turn
        given = turn.question.answer if right else wrong_answer(turn.question)
        self.send(turn.run.number, as_typed(given), millis)
        return turn.question
