"""Offline, and a new version. The tests run in order."""

import re

import pytest

from tests.browser.tablet import open_turn

_REGISTRATION = "navigator.serviceWorker.getRegistration()"
_LOOK_FOR_A_NEW_VERSION = f"""async () => {{
  const worker = (await (await {_REGISTRATION}).update()).installing;
  while (worker?.state === "installing") await new Promise((go) => (worker.onstatechange = go));
  return Boolean((await {_REGISTRATION}).waiting);
}}"""


def next_version(site):
    """The same site under another version, whose game lies in another folder."""
    worker = site["service-worker.js"].decode()
    version = re.search(r'VERSION = "(\w+)"', worker)[1]
    folder = re.search(r"\bgame-\w+", worker)[0]
    files = {path.replace(folder, "game-next"): content for path, content in site.items()}
    for path in "index.html", "service-worker.js":
        text = files[path].decode().replace(folder, "game-next").replace(version, "the-next")
        files[path] = text.encode()
    return files


def is_the_next(tablet):
    return "game-next" in tablet.page.inner_text("#site")


@pytest.fixture(scope="module")
def tablet(tabs, host, site):
    tab = tabs().open(host.url)
    tab.page.wait_for_function("navigator.serviceWorker.controller")
    tab.play(open_turn())
    tab.can_draw()
    yield tab
    host.publish(site)
    tab.page.evaluate(f"{_REGISTRATION}.then((found) => found.unregister())")


def test_half_of_a_new_version_is_not_taken(tablet, host, site):
    host.publish({**next_version(site), "game-next/sounds.pack": b"cut short"})
    assert not tablet.page.evaluate(_LOOK_FOR_A_NEW_VERSION)


def test_a_whole_one_waits_while_a_game_is_on(tablet, host, site):
    # Pyodide is the same, so it must not be needed again.
    host.publish({path: c for path, c in next_version(site).items() if "pyodide-" not in path})
    assert tablet.page.evaluate(_LOOK_FOR_A_NEW_VERSION)
    tablet.drag((2000, 2000), (3000, 2000))
    tablet.until("len(game.table.match.sheet.lines) == 1")
    assert not is_the_next(tablet)


def test_the_next_start_takes_it_and_all_works_offline(tablet, host, profile):
    before = tablet.record()
    host.publish({})
    tablet.devtools.send("Network.clearBrowserCache")
    profile.set_offline(True)
    try:
        assert tablet.reload().record() == before
        assert is_the_next(tablet)
        tablet.press_each("continue", "hint", "accept")
        assert tablet.lines() > 1
        tablet.until("game.context.speaker._device is not None")
    finally:
        profile.set_offline(False)
    assert len(tablet.page.evaluate("caches.keys()")) == 1


def test_a_second_tab_sends_the_first_to_rest(tablet, tabs, host):
    second = tabs().open(host.url)
    assert second.record() == tablet.record()
    assert "another tab" in tablet.notice()
