"""Working the answer pad as a trainee does."""

from playwright.sync_api import expect
from sqlalchemy import select

from trainer.craps.money import plain_figure
from trainer.school.records import find_question
from trainer.school.tables.practice import attempts

READING_TIME_MS = 400  # the pad takes anything sooner for a bounced key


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
        if isinstance(answer, str):
            keyboard.press(next(each.key for each in question.choices if each.label == answer))
            return
        for bet in question.scene.bets:
            if bet.tag in answer:
                place = [other for other in question.scene.bets if other.seat == bet.seat].index(
                    bet
                )
                keyboard.type(f"{bet.seat + 1}{chr(ord('a') + place)}")
        keyboard.press("Enter")


def wrong_answer(question):
    if isinstance(question.answer, tuple):
        return () if question.answer else (question.scene.bets[0].tag,)
    if question.takes == "choice":
        return next(each.label for each in question.choices if each.label != question.answer)
    return 9_876_500
