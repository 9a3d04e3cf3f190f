import shutil
from collections import defaultdict

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.forked import ForkedServer
from tests.support.programs import require
from tests.support.school import signed_in

PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        advice = "Chromium was not found. Install it, or set CHROMIUM to its path."
        require(chromium.find_chromium(playwright), advice)
        expect.set_options(timeout=PATIENCE_MS)
        # A test's page is gone before V8's optimizers repay their work, a fifth of each load.
        yield chromium.launch(playwright, "--js-flags=--no-maglev --no-turbofan")


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """Serves the tests that need no school of their own: each visitor is a new guest."""
    with ForkedServer(tmp_path_factory.mktemp("school")) as running:
        yield running


@pytest.fixture
def own_server(browser, tmp_path, empty_school):
    shutil.copy(empty_school, tmp_path / "school.db")
    with ForkedServer(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def db(server):
    return server.database()


@pytest.fixture(scope="session")
def faults():
    return []


@pytest.fixture
def new_tab(browser, faults):
    """Opens a tab in a new browser. No page may throw, or call an outside host."""

    def note_request(request):
        host = request.url.partition("://")[2].partition(":")[0]
        if request.url.startswith("http") and host not in ("127.0.0.1", chromium.CLASSROOM_HOST):
            faults.append(f"outside request: {request.url}")

    def open_tab(**options):
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        # No outside host resolves. Hearing of every request would slow each page.
        context.on("requestfailed", note_request)
        context.on("weberror", lambda thrown: faults.append(str(thrown.error)))
        return context.new_page()

    faults.clear()
    yield open_tab
    assert not faults


@pytest.fixture
def visit(new_tab):
    """Opens an address in a new browser, which is closed after the test."""
    contexts = []

    def open_page(url, device=chromium.DESKTOP, **options):
        page = new_tab(**device, **options)
        contexts.append(page.context)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def spare_tabs():
    return defaultdict(list)


@pytest.fixture
def browse(new_tab, spare_tabs, server, db):
    """Opens a path of the shared server, as a person or as a new guest, in a tab that is reused.

    Such a tab has compiled Streamlit's script, which is half the cost of a page. It is emptied
    after the test, but routes, listeners and clocks would stay: a test that sets one uses `visit`.
    """
    taken = []

    def open_page(path, person=None, device=chromium.DESKTOP):
        spare = spare_tabs[repr(device)]
        page = spare.pop() if spare else new_tab(**device)
        taken.append((page, spare))
        if person:
            page.context.add_cookies(signed_in(db, person)["storage_state"]["cookies"])
        page.goto(server.url + path)
        return page

    yield open_page
    for page, spare in reversed(taken):
        _empty(page, server.url)
        spare.append(page)


def _empty(page, origin):
    page.goto(f"{origin}/_stcore/health")
    page.evaluate("sessionStorage.clear()")
    page.context.clear_cookies()
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    tools.send("Page.resetNavigationHistory")
    tools.detach()
