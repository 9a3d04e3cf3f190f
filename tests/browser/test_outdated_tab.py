"""A tab whose code is out of date keeps its answers, and loads the new code."""

import pytest

from drills.catalogue import CATALOGUE
from tests.support.coursework import open_exam
from tests.support.device import FILL_STORAGE
from tests.support.pad import Pad
from tests.support.school import classroom, signed_in
from trainer.school.coursework import sittings


def as_from_older_code(route):
    route.continue_(headers=route.request.headers | {"pad-code": "/pad/00000000"})


def test_an_answer_for_the_server_to_mark_is_sent_by_the_new_code(server, db, visit):
    teacher, klass, (person,) = classroom(db, "Trainee A")
    sittings.sit(db, person, open_exam(db, teacher, klass).id, CATALOGUE)
    pad = Pad(visit(f"{server.url}/my-class", **signed_in(db, person)), db)
    question = pad.question()
    pad.page.route("**/pad/answer", as_from_older_code, times=1)
    with pad.page.expect_event("load"):
        pad.give(question, question.answer)
    pad.await_verdict()
    assert [(row.number, row.right) for row in pad.stored()] == [(1, True)]


@pytest.mark.parametrize("has_room", [True, False])
def test_the_page_is_not_left_while_it_alone_holds_an_answer(server, db, visit, has_room):
    pad = Pad(visit(f"{server.url}/pocket?drill=place"), db, awaits_delivery=False)
    pad.question()
    pad.page.context.route("**/pad/deliver", lambda route: route.abort())
    if not has_room:
        pad.page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    pad.answer_rightly()
    pad.page.context.route("**/pad/rules", as_from_older_code, times=1)
    with pad.page.expect_console_message(lambda message: "leaves" in message.text) as told:
        pad.page.evaluate("""() => {
            addEventListener("outdated", (event) => console.log("leaves", !event.defaultPrevented));
            dispatchEvent(new Event("online"));
        }""")
    assert told.value.text == f"leaves {str(has_room).lower()}"
