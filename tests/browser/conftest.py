import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.programs import require
from tests.support.server import Server

PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        advice = "Chromium was not found. Install it, or set CHROMIUM to its path."
        require(chromium.find_chromium(playwright), advice)
        expect.set_options(timeout=PATIENCE_MS)
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """Shared by the tests that need no school of their own: each visitor is a new guest."""
    with Server(tmp_path_factory.mktemp("school")) as running:
        yield running


@pytest.fixture
def own_server(browser, tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def db(server):
    return server.database()


@pytest.fixture
def visit(browser):
    """Opens an address in a new browser. No page may throw, or call an outside host."""
    contexts, faults = [], []

    def note_request(request):
        host = request.url.partition("://")[2].partition(":")[0]
        if request.url.startswith("http") and host not in ("127.0.0.1", chromium.CLASSROOM_HOST):
            faults.append(f"outside request: {request.url}")

    def open_page(url, device=chromium.DESKTOP, **options):
        context = browser.new_context(**device, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", note_request)
        context.on("weberror", lambda thrown: faults.append(str(thrown.error)))
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
