"""axe-core on the way in and on a miss. The walk in test_small_screens.py runs it on the pages."""

from tests.support.axe import serious_findings
from tests.support.pad import Pad


def test_the_way_in_and_a_miss_are_clean_and_axe_sees_into_the_pad(server, db, browse):
    page = browse("/account")
    page.get_by_label("Name or username").wait_for()
    assert serious_findings(page) == []

    page.goto(f"{server.url}/?drill=horn")
    pad = Pad(page, db)
    pad.miss()
    assert serious_findings(page) == []
    pad.root.locator("#ask").evaluate("ask => ask.style.color = '#ddd'")
    assert [rule for rule, _ in serious_findings(page)] == ["color-contrast"]
