from playwright.sync_api import expect

from tests.support import school
from tests.support.chromium import PHONE
from tests.support.forked import ForkedServer
from tests.support.pad import Pad, wrong_answer


def test_a_live_round_across_two_processes(server, db, browse, visit):
    teacher, _, [trainee] = school.classroom(db, "<b>Trainee A")
    screen = browse("/projector?drill=horn", teacher)
    slide = screen.locator("#slide")
    screen.get_by_role("button", name="Live round").click()
    screen.get_by_role("button", name="Open the round").click()
    code = screen.locator(".invitation .code").inner_text()
    screen.get_by_text("Leaderboard").click()

    with ForkedServer(server.home) as other:
        phone = visit(f"{other.url}/live", PHONE, **school.signed_in(db, trainee))
        phone.get_by_label("The code on the screen").fill(code.lower())
        phone.get_by_role("button", name="Join").tap()
        pad = Pad(phone, db)
        expect(slide).to_contain_text("1 in the room")
        expect(pad.verdict).to_contain_text("The first question is coming.")
        phone.keyboard.type("9")
        slide.get_by_role("button", name="Start").click()

        question = pad.question()
        expect(pad.box).to_have_value("")
        pad.give(question, question.answer)
        expect(pad.verdict).to_contain_text("Watch the screen")
        phone.reload()
        expect(pad.verdict).to_contain_text(f"You said {question.in_words(question.answer)}")

        expect(slide).to_contain_text(f"{server.url.removeprefix('http://')}/live, code {code}")
        door = browse("/course")
        door.get_by_role("link", name="Live round").click()
        door.get_by_label("The code on the screen").fill(code)
        door.get_by_role("button", name="Join").click()
        late = Pad(door, db)
        late.give(late.question(), wrong_answer(question))
        expect(slide).to_contain_text("2 of 2 answered")
        expect(slide).not_to_contain_text(question.key)
        slide.get_by_role("button", name="Reveal").click()

        expect(slide.locator(".bars li")).to_have_text(["✓ Right1", "$98,7651"])
        expect(slide.locator(".leaders li")).to_have_text("<b>Trainee A1")
        expect(slide).to_contain_text(question.key)
        expect(pad.verdict).to_contain_text("✓ Right")
        expect(late.verdict).to_contain_text("You said $98,765 Answer")

        screen.get_by_role("button", name="End the round").click()
        screen.get_by_role("button", name="End it for everyone").click()
        expect(pad.root).to_contain_text("1 of 1 right")
