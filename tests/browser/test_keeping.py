"""Nothing is lost: a closed tab, two tabs, and storage that is full. The tests run in order."""

import pytest

from tests.browser.tablet import LAN_HOST, open_turn
from tests.games import polygon

SIDES = polygon((3000, 3000), 6)


def strokes(tablet):
    return len(tablet.record()["turns"][0]["strokes"])


def draw(tablet, side):
    tablet.can_draw()
    tablet.drag(*SIDES[side])
    tablet.until(f"len(game.table.match.sheet.lines) == {side + 1}")


@pytest.fixture(scope="module")
def url(host):
    """Plain http, which has no service worker and no Web Locks."""
    return host.url.replace("127.0.0.1", LAN_HOST)


@pytest.fixture(scope="module")
def first(tabs, url):
    closed = tabs().open(url)
    assert not closed.page.evaluate("isSecureContext")
    closed.play(open_turn())
    draw(closed, 0)
    closed.page.close()
    # It does not hear of newer tabs, as if it were frozen.
    return tabs("BroadcastChannel = class { postMessage() {} }").open(url)


def test_the_last_line_survives_closing_the_tab_at_once(first):
    assert strokes(first) == 1
    first.press("continue")
    draw(first, 1)


def test_an_older_tab_cannot_overwrite_a_newer_one(first, tabs, url):
    second = tabs().open(url)
    second.press("continue")
    draw(second, 2)
    second.stored()
    first.page.bring_to_front()
    first.press("undo")
    assert "another tab" in first.notice()
    second.page.close()
    with first.page.expect_navigation():
        first.page.tap("#notice-button")
    assert strokes(first.started()) == 3


def test_full_storage_is_marked_and_the_game_is_stored_once_there_is_room(first, url):
    first.page.evaluate(
        """() => {
          window.put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = function () { this.transaction.abort(); };
        }"""
    )
    first.press("continue")
    draw(first, 3)
    first.until("'Not saving' in game.words")
    draw(first, 4)
    first.page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    first.until("'Not saving' not in game.words")
    assert strokes(first.reload()) == 5
    first.page.close()


def test_a_browser_that_refuses_storage_still_plays(tabs, host):
    tablet = tabs("indexedDB.open = () => { throw new DOMException('no', 'SecurityError') }")
    tablet.open(host.url).play(open_turn())
    draw(tablet, 0)
    assert "Not saving" in tablet.ask("game.words")
