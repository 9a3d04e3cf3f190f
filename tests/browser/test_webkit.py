"""Most phones are iPhones."""

import time

from sqlalchemy import select

from tests.support.device import IS_KEPT, SEALED, question_in
from tests.support.pad import READING_TIME_MS
from tests.support.webkit import ENTER, webkit
from trainer.craps.money import dollars, plain_figure
from trainer.school.storage.tables.practice import attempts

PAD = "document.getElementById('slot').shadowRoot?.getElementById('pad')"
WAITING = "document.querySelector('[data-testid=waiting]').textContent"


def test_the_pocket_marks_keeps_and_delivers_in_webkit(own_server, tmp_path):
    def question(number):
        safari.wait_for(f"{PAD}?.matches('[data-state=asking][data-number=\"{number}\"]')")
        assert safari.run(f"{PAD}.querySelector('#picture svg').getBBox().width") > 100
        safari.wait_for(f"({IS_KEPT})({PAD})")
        return question_in(safari.run(f"({SEALED})({PAD})"))

    def expect_verdict(words):
        safari.wait_for(f"{PAD}.querySelector('#verdict').textContent.includes('{words}')")

    with webkit(tmp_path) as safari:
        safari.goto(f"{own_server.url}/pocket?drill=read-cheques")
        question(1)
        safari.wait_for("document.querySelector('[data-testid=offline-ready]') !== null")
        own_server.kill()
        right = str(plain_figure(question(1).answer))
        safari.type(right + ENTER)
        expect_verdict("Last one right")

        safari.goto(f"{own_server.url}/pocket?drill=read-cheques")
        missed = question(2)
        safari.type("98765" + ENTER)
        expect_verdict(f"Answer {dollars(missed.answer)}")
        time.sleep(READING_TIME_MS / 1000)
        safari.type(ENTER)
        question(3)
        safari.wait_for(f"{WAITING} === '2 answers waiting'")

        own_server.start()
        safari.wait_for(f"{WAITING} === 'Nothing waiting'")
    with own_server.database().reading() as sql:
        rows = sql.execute(select(attempts.c["typed", "right"]).order_by(attempts.c.number)).all()
    assert rows == [(right, True), ("98765", False)]
