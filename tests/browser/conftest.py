"""These test the site that `run.py web` has built. They share one browser and one profile."""

import pytest
from playwright.sync_api import sync_playwright

from build_spec.web.__main__ import SITE
from build_spec.web.serving import read_site
from tests.browser.tablet import Tablet, hosting, launch_options, tablet_options

_EMPTY_THE_DATA_FOLDER = """async () => {
  for (const { name } of await indexedDB.databases()) {
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("files", "readwrite");
    transaction.objectStore("files").clear();
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }
}"""


@pytest.fixture(scope="session")
def site():
    if not (SITE / "index.html").exists():
        pytest.fail("Build the site first, with `python3 build_spec/run.py web`.")
    return read_site(SITE)


@pytest.fixture(scope="session")
def host(site):
    with hosting(site) as serving:
        yield serving


@pytest.fixture(scope="session")
def profile():
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        yield browser.new_context(**tablet_options())


@pytest.fixture(scope="module")
def tabs(profile, host):
    """Opens a tab, with a script to run before the page's own. A module starts with no files."""
    opened = []

    def new_tab(script=""):
        opened.append(Tablet(profile.new_page()))
        opened[-1].page.add_init_script(script)
        return opened[-1]

    yield new_tab
    for tab in opened:
        tab.page.close()
    with profile.new_page() as page:
        page.goto(f"{host.url}manifest.webmanifest")
        page.evaluate(_EMPTY_THE_DATA_FOLDER)
    assert not [error for tab in opened for error in tab.errors if "Traceback" in error]
