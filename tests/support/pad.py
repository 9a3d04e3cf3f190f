"""Working the answer pad as a trainee does."""

from playwright.sync_api import expect
from sqlalchemy import select

from trainer.craps.money import plain_figure
from trainer.quiz.answers.stick_call import ROWS
from trainer.quiz.choices import Choice
from trainer.school.storage.run_rows import find_question
from trainer.school.storage.tables.practice import attempts

READING_TIME_MS = 400  # the pad takes anything sooner for a bounced key

# The keys printed on each spot that is not yet marked as it should be.
_KEYS_TO_PRESS = """(chips, tags) => chips
    .filter((chip) => tags.includes(chip.value.split(",")[0]) !== (chip.ariaPressed === "true"))
    .map((chip) => [chip.parentNode, chip].map((e) => e.querySelector("kbd").textContent).join(""))
"""


class Pad:
    def __init__(self, page, db):
        self.page, self.db = page, db
        self.root = page.locator("#pad")
        self.box = page.get_by_label("Your answer")
        self.verdict = page.get_by_test_id("verdict")

    @property
    def run_id(self):
        return int(self.root.get_attribute("data-run"))

    @property
    def is_over(self):
        return self.root.get_attribute("data-state") == "over"

    def question(self):
        """The question on screen, from the database, since the browser is not told its answer."""
        self.page.locator("#pad[data-state=asking]").wait_for()
        self.number = int(self.root.get_attribute("data-number"))
        with self.db.reading() as sql:
            return find_question(sql, self.run_id, self.number)

    def stored(self):
        """This run's attempts."""
        mine = select(attempts).where(attempts.c.run_id == self.run_id)
        with self.db.reading() as sql:
            return sql.execute(mine.order_by(attempts.c.number)).all()

    def answer_rightly(self):
        question = self.question()
        self.give(question, question.answer)
        self.await_verdict()
        return question

    def miss(self):
        question = self.question()
        self.give(question, wrong_answer(question))
        self.await_verdict()
        return question

    def go_on(self):
        self.page.wait_for_timeout(READING_TIME_MS)
        self.page.keyboard.press("Enter")

    def await_verdict(self):
        expect(self.verdict).to_have_attribute("data-answered", str(self.number))

    def give(self, question, answer):
        """By keyboard alone."""
        keyboard = self.page.keyboard
        if isinstance(answer, int):
            keyboard.type(f"{plain_figure(answer)}\n")
            return
        self.page.wait_for_timeout(READING_TIME_MS)
        if isinstance(answer, Choice):
            keyboard.press(next(each.key for each in question.choices if each == answer))
            return
        if question.kind.name == "stick_call":
            keys = {part: key for row in ROWS.values() for part, (key, _) in row.items()}
            keyboard.type("".join(keys.get(part, part) for part in answer) + "\n")
            return
        for keys in self.root.locator(".chip").evaluate_all(_KEYS_TO_PRESS, list(answer)):
            keyboard.type(keys)
        keyboard.press("Enter")


def wrong_answer(question):
    if question.kind.name == "stick_call":
        return (*question.answer, "easy", "hard")
    if isinstance(question.answer, tuple):
        return () if question.answer else tuple(sorted(bet.tag for bet in question.scene.bets))
    if question.kind.name in ("choice", "ruling"):
        right = (question.answer, *question.also_right)
        return next(each for each in question.choices if each not in right)
    return 9_876_500
