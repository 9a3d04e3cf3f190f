"""A practice pack, worked from a folder and from a web host."""

from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from threading import Thread

import pytest
from playwright.sync_api import expect

from drills.catalogue import CATALOGUE
from drills.sheet import Worksheet
from tests.support.chromium import PHONE
from tests.support.device import BLOCK_STORAGE
from tests.support.pad import Pad
from trainer.craps.house.finding import shipped_house
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.written import QuestionSet, Sort, Written
from trainer.ui.pad import assets
from trainer.ui.pad.pack import pack_files

MARKUP = "</script><img src=x> & é"
HOUSE = shipped_house("bar-two").model_copy(update={"name": MARKUP, "description": MARKUP})
SEVERAL = Written(Sort.SEVERAL, MARKUP, ("One", MARKUP, "Three"), (0, 1), id=1)
OURS = QuestionSet(1, MARKUP, frozenset(), False, False, (SEVERAL,))
# Each question of these packs has a heading or a prompt of its own.
ASKED = """pad.dataset.state === "asking" && [Number(pad.dataset.number), PACK.cards.find(
    (card) => card.question.heading === pad.querySelector("#heading").textContent
        && card.question.ask === pad.querySelector("#ask").textContent).drill]"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class PackPad(Pad):
    """Writes a pack of the given questions, one a drill, and works it."""

    def __init__(self, page, folder, questions):
        super().__init__(page, None, awaits_delivery=False)
        self.questions = {each.drill: replace(each, tier=1) for each in questions}
        makers = {name: lambda _, each=each: each for name, each in self.questions.items()}
        drills = [Drill(name, name, make, fixed=(make,)) for name, make in makers.items()]
        folder.mkdir(exist_ok=True)
        for name, content in pack_files(Worksheet(HOUSE, drills, len(drills), 0)).items():
            (folder / name).write_bytes(content)

    def question(self):
        self.number, drill = self._await(ASKED).json_value()
        return self.questions[drill]


@pytest.fixture
def host(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def one_of_each_kind():
    found = {}
    for drill in (OURS.drill, *CATALOGUE.values()):
        if drill.offered(HOUSE):
            seed = 7 if drill.name == "set-the-bet" else 0  # a spot that is few key presses away
            question = drill.ask(Deal(HOUSE, Random(seed)))
            found.setdefault(question.kind.name, question)
    assert set(found) == set(assets.KINDS) - {"roll", "puck"}  # only a whole hand asks those
    return list(found.values())


def test_every_kind_of_answer_is_marked_from_a_folder_with_storage_blocked(visit, tmp_path):
    page, questions = visit("about:blank"), one_of_each_kind()
    pad, count = PackPad(page, tmp_path / "a pack", questions), len(questions)
    page.add_init_script(BLOCK_STORAGE)
    page.goto((tmp_path / "a pack/index.html").as_uri())
    expect(pad.box).to_be_focused()
    expect(page.locator("h1")).to_have_text(f"Craps practice: {MARKUP}")
    for _ in questions:
        pad.miss()
        assert "✗" in pad.verdict.text_content()
        pad.go_on()
    expect(pad.root.locator("h2")).to_have_text(f"0 of {count} right")
    expect(pad.root.locator("#summary")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator("#notice")).to_contain_text("your place is lost")
    pad.pause(2000)
    page.get_by_role("button", name="Another round").click()
    for _ in questions:
        pad.answer_rightly()
    expect(pad.root.locator("h2")).to_have_text(f"{count} of {count} right")
    expect(page.locator("#standing")).to_contain_text("Best 100%")


def test_a_round_in_a_subfolder_resumes_and_asks_for_nothing_more(visit, tmp_path, host):
    page, asked = visit("about:blank", PHONE), set()
    questions = [CATALOGUE[name].ask(Deal(HOUSE, Random(1))) for name in ("horn", "field")]
    pad = PackPad(page, tmp_path / "craps", questions)
    page.on("request", lambda request: asked.add(request.url.partition("?")[0]))
    page.goto(f"{host}/craps/")
    page.get_by_role("button", name="Rules").tap()
    expect(page.locator("dt:text-is('Barred number') + dd")).to_have_text("2")
    page.get_by_role("button", name="Close").tap()
    expect(pad.box).to_be_focused()
    page.keyboard.press("h")
    expect(pad.verdict).to_contain_text(pad.question().key)
    missed = pad.miss()
    page.reload()
    expect(pad.verdict).to_contain_text(missed.working[-1])
    pad.go_on()
    assert pad.answer_rightly() != missed
    page.reload()
    expect(pad.root.locator("h2")).to_have_text("1 of 2 right")
    expect(pad.root.locator("#summary li")).to_contain_text("You said $98,765.")
    expect(page.locator("#standing")).to_contain_text("Best 50%")
    fetched = {url for url in asked if not url.startswith("data:")}
    assert fetched == {f"{host}/craps/", f"{host}/craps/questions.js"}


def test_two_tabs_share_one_place(visit, tmp_path):
    questions = [CATALOGUE[name].ask(Deal(HOUSE, Random(1))) for name in ("horn", "field")]
    first = PackPad(visit("about:blank"), tmp_path / "craps", questions)
    second = PackPad(first.page.context.new_page(), tmp_path / "craps", questions)
    for pad in (first, second):
        pad.page.goto((tmp_path / "craps/index.html").as_uri())
        pad.question()
    answered = first.answer_rightly()
    expect(second.root).to_have_attribute("data-number", "2")
    first.page.evaluate(HIDE, True)
    assert second.answer_rightly() != answered
    first.page.evaluate(HIDE, False)
    expect(first.root.locator("h2")).to_have_text("2 of 2 right")
    expect(first.page.locator("#standing")).to_have_text("Best 100% ✓")
