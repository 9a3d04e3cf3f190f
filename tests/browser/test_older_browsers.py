"""Chromium, without the functions that Safari gained after 17, or after 16.5."""

import httpx2
import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.pad import Pad

WITHOUT = """{
    const iterators = Iterator.prototype;
    for (const name of Object.getOwnPropertyNames(iterators)) delete iterators[name];
    for (const name of ["union", "intersection", "difference"]) delete Set.prototype[name];
    delete window.Iterator, delete Promise.withResolvers, delete Promise.try;
    delete Object.groupBy, delete Map.groupBy, delete AbortSignal.any;
    delete URL.canParse, delete URL.parse, delete Element.prototype.checkVisibility;
}"""


def test_an_older_phone_can_practice(visit, server, db):
    page = visit("about:blank", PHONE)
    page.add_init_script(WITHOUT)
    page.goto(f"{server.url}/?drill=place")
    pad = Pad(page, db)
    pad.answer_rightly()
    assert [row.right for row in pad.stored()] == [True]
    assert page.evaluate("typeof [].keys().map") == "undefined"


@pytest.mark.parametrize("path", ["/", "/course"])
def test_a_phone_that_cannot_run_streamlit_is_sent_to_the_pocket(visit, server, db, path):
    page = visit("about:blank", PHONE)
    page.add_init_script(WITHOUT + "delete RegExp.prototype.unicodeSets;")
    page.goto(f"{server.url}{path}?drill=place&house=bar-two", wait_until="commit")
    expect(page).to_have_url(f"{server.url}/pocket?drill=place&house=bar-two")
    expect(page.locator("#notice")).to_contain_text("needs iOS 17")
    expect(page.get_by_role("link")).to_have_count(0)
    pad = Pad(page, db)
    expect(pad.root).to_contain_text("bar-two")
    pad.answer_rightly()
    expect(pad.verdict).to_contain_text("Last one right")


def test_a_browser_that_kept_an_earlier_releases_page_is_sent_the_new_one(server):
    with httpx2.Client(headers={"Accept": "text/html"}, trust_env=False) as browser:
        kept = browser.get(server.url).headers
        asked = {"If-None-Match": kept["etag"], "If-Modified-Since": kept["last-modified"]}
        assert browser.get(server.url, headers=asked).status_code == 200
