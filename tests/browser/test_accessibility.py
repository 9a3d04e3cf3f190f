"""axe-core on every page, filled in, as those who use it see it."""

import pytest

from drills.catalogue import CATALOGUE
from tests.support.axe import serious_findings
from tests.support.chromium import DESKTOP, PHONE
from tests.support.coursework import assign, open_exam, work
from tests.support.pad import Pad
from tests.support.practice import Practice
from tests.support.school import classroom
from trainer.school.coursework import sittings

# Each page by its address, with something that it draws late.
A_TRAINEES = {
    "": "#pad[data-state=asking]",
    "table": "text=Sit box",
    "table?level=3": "#pad[data-state=asking]",
    "course": "text=Taking odds",
    "course?unit=place": "text=Worked example",
    "progress": ".js-plotly-plot",
    "my-class": "text=Week one",
    "houses": "text=House rules",
    "houses?view=compare": "text=Bet or rule",
    "houses?view=calculator": "text=stays up",
    "houses?view=edit": "text=Hard hops",
    "account": "text=Sign out",
}
AN_INSTRUCTORS = {
    "classes": ".overview",
    "classes?section=skills": "table.map",
    "classes?section=trends": ".practice",
    "classes?section=assignments": "text=Sixes",
    "classes?section=exams": "text=Week one",
    "classes?section=people": "text=Class code",
    "classes?section=exports": "text=Gradebook",
    "classes?section=settings": "text=Archive the class",
    "classes?trainee={trainee}": ".js-plotly-plot",
    "projector": "text=Reveal",
}

# Moves as Back and Forward do, without loading Streamlit again, and waits until the page is drawn.
_GO_TO = """(address) => new Promise((resolve, reject) => {
  const app = document.querySelector("[data-test-script-state]");
  const check = () => app.dataset.testScriptState === "notRunning" && resolve();
  new MutationObserver(check).observe(app, { attributeFilter: ["data-test-script-state"] });
  setTimeout(reject, 30_000, `${address} was not drawn`);
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
})"""


@pytest.fixture(scope="module")
def people(db):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    practice = Practice(db, trainee)
    for number in range(24):
        practice.answer(right=number % 2)
    assign(db, teacher, klass)
    exam = open_exam(db, teacher, klass)
    work(db, trainee, sittings.sit(db, trainee, exam.id, CATALOGUE), right=7, wrong=3)
    return {"teacher": teacher, "trainee": trainee}


@pytest.mark.parametrize(
    ("who", "device", "pages"),
    [("trainee", PHONE, A_TRAINEES), ("teacher", DESKTOP, AN_INSTRUCTORS)],
    ids=["trainee", "instructor"],
)
def test_no_page_has_a_serious_finding(browse, people, who, device, pages):
    page, found = browse("/account", people[who], device), {}
    page.get_by_text("Sign out").first.wait_for()
    page.locator("[data-test-script-state=notRunning]").wait_for()
    for path, drawn in pages.items():
        page.evaluate(_GO_TO, f"/{path.format(trainee=people['trainee'].id)}")
        page.locator(drawn).first.wait_for()
        page.locator("[data-test-script-state=notRunning]").wait_for()
        found[path] = serious_findings(page)
    assert found == {path: [] for path in pages}


def test_nor_has_the_way_in_or_a_miss_and_axe_does_see_into_the_pad(server, db, browse):
    page = browse("/account")
    page.get_by_label("Name or username").wait_for()
    assert serious_findings(page) == []

    page.goto(f"{server.url}/?drill=horn")
    pad = Pad(page, db)
    pad.miss()
    assert serious_findings(page) == []
    pad.root.locator("#ask").evaluate("ask => ask.style.color = '#ddd'")
    assert [rule for rule, _ in serious_findings(page)] == ["color-contrast"]
