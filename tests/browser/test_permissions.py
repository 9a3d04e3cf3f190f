"""Every page, opened by those who must learn nothing of a class from it."""

from playwright.sync_api import expect

from tests.support import school
from tests.support.coursework import assign
from tests.support.pad import Pad
from tests.support.practice import Practice
from tests.support.widgets import press
from tests.support.wire import Wire
from trainer import paths
from trainer.school.accounts import sign_in_slips, sign_ins
from trainer.school.classes import classes
from trainer.ui.parts.cookies import COOKIE

SECRET = "Confidential"
PAGES = sorted(path.stem.replace("_", "-") for path in (paths.ROOT / "pages").glob("*.py"))


def test_no_page_gives_a_class_away_even_as_the_first_request_after_a_start(own_server):
    db = own_server.database()
    teacher, klass, [trainee] = school.classroom(db, f"{SECRET} Trainee", name=f"{SECRET} class")
    Practice(db, trainee).answer(right=False)
    assign(db, teacher, klass, title=f"{SECRET} homework")
    classmate = classes.add_trainee(db, teacher, klass.id, "Classmate")
    other = school.instructor(db, "Instructor Two")
    rival, theirs, [stranger] = school.classroom(db, "Stranger", teacher=other)
    aim = f"class={klass.id}&trainee={trainee.id}"
    files = [f"people/{trainee.id}/answers.csv", f"classes/{klass.id}/gradebook.csv"]

    for person in (None, stranger, rival):
        wire = Wire(own_server.url, person and school.token_for(db, person))
        refusal = "not one of your classes" if person == rival else "is for instructors"
        assert refusal in wire.page("classes", aim)
        for name in PAGES:
            sent = wire.page("" if name == "practice" else name, aim)
            assert SECRET not in sent, (person, name)
            assert "Something went wrong" not in sent, (person, name)
        assert [wire.status(f"/downloads/{file}") for file in files] == [403, 403]
    assert SECRET not in wire.page("classes", f"class={theirs.id}&trainee={trainee.id}")

    wire = Wire(own_server.url, school.token_for(db, classmate))
    assert f"{SECRET} homework" in wire.page("today", aim)
    for name in ("classes", "today", "my-class", "progress"):
        assert f"{SECRET} Trainee" not in wire.page(name, aim)

    wire = Wire(own_server.url, school.token_for(db, teacher))
    assert f"{SECRET} Trainee" in wire.page("classes", aim)
    assert [wire.status(f"/downloads/{file}") for file in files] == [200, 200]


def test_a_dialog_that_is_open_does_nothing_once_its_sign_in_has_ended(db, browse):
    teacher, klass, [trainee] = school.classroom(db, "Trainee A")
    page = browse("/classes?section=people", teacher)
    press(page, "Manage")
    page.get_by_role("tab", name="Remove").click()
    page.get_by_label("To confirm").fill(trainee.name)
    sign_ins.sign_out(db, next(c["value"] for c in page.context.cookies() if c["name"] == COOKIE))
    press(page, "Delete for good")
    expect(page.get_by_text("not one of your classes")).to_be_visible()
    assert classes.trainees_of(db, teacher, klass.id) == [trainee]


def test_the_pad_takes_no_answer_once_the_password_is_reset(db, browse):
    teacher, _, [trainee] = school.classroom(db, "Trainee A")
    pad = Pad(browse("/?drill=horn", trainee), db)
    question = pad.question()
    sign_in_slips.reset_password(db, teacher, trainee.id)
    pad.give(question, question.answer)
    expect(pad.page.get_by_text("no longer signed in")).to_be_visible()
    assert pad.stored() == []
    with pad.page.expect_event("load"):
        pad.page.get_by_role("button", name="Reload").click()


def test_a_page_that_had_no_cookie_goes_on_by_a_button(server, db, visit):
    def refuse_cookie(route):
        page.context.clear_cookies()
        route.continue_()

    page = visit("about:blank")
    page.route("**/static/js/index.*.js", refuse_cookie, times=1)
    page.goto(f"{server.url}/?drill=horn")
    expect(page.get_by_text("Allow cookies")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_role("button", name="Reload").click()
    expect(page.get_by_text("No connection to the trainer")).to_be_visible()
    page.context.set_offline(False)
    page.get_by_role("button", name="Reload").click()
    Pad(page, db).answer_rightly()
