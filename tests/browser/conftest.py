import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitors import Visitors, launch

expect.set_options(timeout=20_000)


# Playwright runs an event loop of its own, which must be gone before the async tests start.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visitors(browser):
    visitors = Visitors(browser)
    yield visitors
    assert visitors.leave() == []
