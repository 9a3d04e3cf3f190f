"""The server of docs/deploy.md: nginx with HTTPS, two processes, and one PostgreSQL."""

from playwright.sync_api import expect

from tests.support import account
from tests.support.coursework import open_exam, work
from tests.support.forked import ForkedServer
from tests.support.nginx import Nginx
from tests.support.pad import Pad
from tests.support.programs import find_nginx, require
from tests.support.school import classroom
from trainer.ui.parts.cookies import COOKIE


def test_a_sign_in_and_an_exam_outlive_either_process(postgresql, tmp_path, visit, request):
    nginx, url = require(find_nginx(), "nginx is not installed."), postgresql.new_database()
    first, second = (
        ForkedServer(tmp_path / name, database_url=url) for name in ("first", "second")
    )
    db = first.database()
    request.addfinalizer(db.engine.dispose)
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    account.give_password(db, trainee)
    open_exam(db, teacher, klass)

    with first, Nginx(nginx, tmp_path / "nginx", first, second) as proxy:
        page = visit(f"{proxy.url}/account", ignore_https_errors=True)
        account.sign_in(page, "Trainee A")
        page.get_by_role("button", name="Take the exam").click()
        page.get_by_role("button", name="Start the clock").click()
        pad = Pad(page, db)
        pad.answer_rightly()
        [cookie] = (each for each in page.context.cookies() if each["name"] == COOKIE)
        assert (cookie["secure"], cookie["httpOnly"]) == (True, True)

        with second:
            for stuck in (first, second):
                question = pad.question()
                with stuck.frozen():
                    pad.give(question, question.answer)
                    pad.await_verdict()
            for lost, spare in ((first, None), (second, first)):
                if spare:
                    spare.start()
                question, number = pad.question(), pad.number
                lost.kill()
                pad.give(question, question.answer)
                pad.await_verdict()
                page.reload()
                pad.question()
                assert pad.number == number + 1

        assert [(row.number, row.right) for row in pad.stored()] == [
            (n + 1, True) for n in range(5)
        ]
        work(db, trainee, pad.run_id, right=4)
        page.reload()
        pad.give(question := pad.question(), question.answer)
        expect(page.locator(".work-mark")).to_contain_text("10 of 10 right")
