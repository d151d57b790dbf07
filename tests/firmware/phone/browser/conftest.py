import shutil

import pytest

from tests.firmware.phone.browser.tab import HOST, Tab

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--mute-audio"]
ON_LOOPBACK = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]


@pytest.fixture(scope="package")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with playwright.sync_playwright() as driver:
        launched = driver.chromium.launch(executable_path=chromium, args=[*QUIET, *ON_LOOPBACK])
        yield launched
        launched.close()


@pytest.fixture
def tabs(browser, boxes):
    """Opens phones, each with cookies of its own. No script may fail, or break the policy."""
    opened = []

    def open_tab(box, **how):
        opened.append(Tab(browser, box, **how))
        return opened[-1]

    yield open_tab
    for tab in opened:
        tab.page.context.close()
    assert not [error for tab in opened for error in tab.errors]
