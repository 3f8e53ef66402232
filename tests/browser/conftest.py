import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.serving import SeededLobby, serving


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_page(browser):
    """Opens pages that share nothing. A script error or a blocked resource fails the test."""
    faults, contexts = [], []

    def new_page():
        contexts.append(browser.new_context(viewport={"width": 1366, "height": 768}))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def lobby(tmp_path):
    return SeededLobby(tmp_path)


@pytest.fixture
def url(lobby):
    with serving(lobby) as address:
        yield address
