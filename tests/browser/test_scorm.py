"""The SCORM zip, in an iframe under the scorm-again runtime."""

import json
import mimetypes
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from drills.catalogue import CATALOGUE
from drills.sheet import Worksheet
from tests.support.pad import PAUSE, READING_TIME_MS
from tests.support.programs import require
from trainer.craps.house.finding import shipped_house
from trainer.quiz.focus import read_focus
from trainer.ui.pad.pack_formats import packed, zipped

RUNTIME = Path(__file__).parents[2] / "node_modules/scorm-again/dist/scorm12.min.js"
ORIGIN = "http://127.0.0.1"  # nothing listens: the test answers every request
RIGHT, WRONG = "140", "120"  # $120 on the six, at 7 to 6
# An LMS that stores only what is committed, and logs every call with the error that it gave.
LMS = """<!doctype html><script src="/runtime.js"></script><script>
    const runtime = new Scorm12API({ logLevel: 5 });
    const { core = {}, suspend_data = "" } = JSON.parse(localStorage.record ?? "{}");
    const { lesson_status = "not attempted", score = {} } = core;
    runtime.loadFromJSON({ core: { lesson_status, score }, suspend_data });
    const calls = [];
    window.API = new Proxy(runtime, { get: (_, name) => (...given) => {
        if (window.isDown && name === "LMSCommit") return "false";
        const result = runtime[name](...given);
        calls.push([name, given, runtime.lastErrorCode]);
        if (name === "LMSCommit") localStorage.record = JSON.stringify(runtime.cmi);
        if (name === "LMSFinish") localStorage.finishes = Number(localStorage.finishes ?? 0) + 1;
        localStorage.calls = JSON.stringify(calls);
        return result;
    } });
</script><iframe name="sco" src="/course/7/index.html" width="1200" height="700"></iframe>"""


@pytest.fixture
def desk(new_tab):
    """Gives a blank tab of the LMS, which has a pack of five winners."""
    require(RUNTIME.exists(), "scorm-again is not installed. Run npm install.")
    focus = read_focus("6", "120", "120")
    house, drills = shipped_house("standard"), [CATALOGUE["place"]]
    sheets = (Worksheet(house, drills, 5, seed, 1, focus) for seed in range(100))
    sheet = next(s for s in sheets if all(each.answer == 140_00 for each in s.questions()))
    with ZipFile(BytesIO(zipped(packed(sheet, scorm=True)))) as archive:
        files = {f"/course/7/{name}": archive.read(name) for name in archive.namelist()}
    files |= {"/lms.html": LMS, "/blank.html": "", "/runtime.js": RUNTIME.read_bytes()}

    def serve(route):
        path = urlsplit(route.request.url).path
        route.fulfill(body=files[path], content_type=mimetypes.guess_type(path)[0])

    page = new_tab()
    page.context.route("**/*", serve)
    page.goto(f"{ORIGIN}/blank.html")
    yield page
    page.context.close()


class Sitting:
    def __init__(self, desk, state="asking"):
        self.page = desk.context.new_page()
        self.page.goto(f"{ORIGIN}/lms.html")
        self.sco = self.page.frame("sco")
        self.pad, self.notice = self.sco.locator("#pad"), self.sco.locator("#notice")
        expect(self.pad).to_have_attribute("data-state", state)

    def answer(self, *figures):
        for figure in figures:
            expect(self.pad).to_have_attribute("data-state", "asking")
            number = self.pad.get_attribute("data-number")
            self.sco.evaluate(PAUSE, READING_TIME_MS)
            self.sco.get_by_label("Your answer").press_sequentially(f"{figure}\n")
            expect(self.sco.get_by_test_id("verdict")).to_have_attribute("data-answered", number)
            if figure == WRONG:
                self.sco.evaluate(PAUSE, READING_TIME_MS)
                self.page.keyboard.press("Enter")

    def begin_another_round(self):
        self.sco.evaluate(PAUSE, 5000)
        self.sco.get_by_role("button", name="Another round").click()

    def exit(self):
        self.sco.get_by_role("button", name="Exit").click()
        expect(self.notice).to_contain_text("You have left")
        self.page.goto(f"{ORIGIN}/blank.html")  # whose pagehide must not finish again


def result(page):
    core = json.loads(page.evaluate("localStorage.record"))["core"]
    return core["lesson_status"], core["score"]["raw"]


def assert_ended_properly(desk, sittings):
    """Checks the last sitting, including what scorm-again itself lets pass."""
    desk.wait_for_function(
        f"localStorage.finishes === '{sittings}' && localStorage.calls.includes('LMSFinish')",
        polling=20,
    )
    calls = json.loads(desk.evaluate("localStorage.calls"))
    names = [name for name, _, _ in calls]
    assert names[0] == "LMSInitialize"
    assert names[names.index("LMSFinish") - 1 :] == ["LMSCommit", "LMSFinish"]
    assert {error for _, _, error in calls} == {"0"}
    written = [given for name, given, _ in calls if name == "LMSSetValue"]
    assert max(len(value) for _, value in written) <= 4096
    assert dict(written)["cmi.core.exit"] == "suspend"
    assert set(desk.evaluate("Object.keys(localStorage)")) == {"record", "calls", "finishes"}
    return dict(written)


def test_a_learner_suspends_resumes_fails_passes_and_keeps_the_pass(desk):
    first = Sitting(desk)
    assert result(first.page) == ("incomplete", "")
    first.answer(RIGHT, WRONG)
    first.sco.evaluate(PAUSE, 3_600_000)
    first.exit()
    assert assert_ended_properly(desk, 1)["cmi.core.session_time"].startswith("0001:0")
    assert result(desk) == ("incomplete", "")

    second = Sitting(desk)
    expect(second.pad).to_have_attribute("data-number", "3")
    second.answer(WRONG, RIGHT, RIGHT)
    assert result(second.page) == ("failed", "60")
    expect(second.pad).to_contain_text("It takes 4 right to pass.")
    second.begin_another_round()
    second.answer(WRONG, RIGHT, RIGHT, RIGHT, RIGHT)
    second.page.close(run_before_unload=True)
    assert_ended_properly(desk, 2)
    assert result(desk) == ("passed", "80")

    third = Sitting(desk, "over")
    expect(third.pad.locator("h2")).to_have_text("4 of 5 right")
    expect(third.pad).to_contain_text("That is a pass.")
    third.begin_another_round()
    third.answer(WRONG, WRONG, WRONG, RIGHT, RIGHT)
    third.exit()
    assert_ended_properly(desk, 3)
    assert result(desk) == ("passed", "80")


def test_the_learner_is_told_of_a_failed_save_and_of_a_missing_lms(desk):
    sitting = Sitting(desk)
    sitting.page.evaluate("window.isDown = true")
    sitting.answer(RIGHT)
    expect(sitting.notice).to_contain_text("did not save")
    sitting.page.evaluate("window.isDown = false")
    sitting.answer(RIGHT)
    expect(sitting.notice).to_be_empty()

    with sitting.page.expect_popup() as opened:  # some LMSs launch in a window of its own
        sitting.page.evaluate(
            "() => { window.API = new Scorm12API({}); open('/course/7/index.html') }"
        )
    expect(opened.value.get_by_label("Your answer")).to_be_visible()

    desk.goto(f"{ORIGIN}/course/7/index.html")
    expect(desk.locator("#notice")).to_contain_text("not opened from a learning system")
