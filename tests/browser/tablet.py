"""The built site in Debian's Chromium, worked by real touch events."""

import json
import math
import shutil
import threading
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from build_spec.web.serving import SiteServer
from game.options import A5, Options
from game.storage.codec import dumps
from game.storage.links import fragment_of
from tests.games import new_match

PATIENCE = 90
"""Seconds. Nothing waits this long unless it fails, however busy the machine is."""
SUBFOLDER = "some/where/"
LAN_HOST = "tablets.test"
"""A name for 127.0.0.1 that a browser does not trust, as it does not trust plain http on a LAN."""

_QUIET = "--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"
_ONLY_HERE = f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
_INSIDE = Path(__file__).with_name("inside.py").read_text(encoding="utf-8")
INSTALL = f"{_INSIDE}\nimport json\ngame = Inside(shell)"


def launch_options():
    return {"executable_path": shutil.which("chromium"), "args": [*_QUIET, _ONLY_HERE]}


def tablet_options(size=(1180, 820), ratio=1):
    viewport = dict(zip(("width", "height"), size, strict=True))
    return {"viewport": viewport, "device_scale_factor": ratio, "has_touch": True, "locale": "en"}


class Host:
    """Serves a site from a subfolder on 127.0.0.1."""

    def __init__(self, server):
        self.server = server
        self.url = f"http://127.0.0.1:{server.server_port}/{SUBFOLDER}"

    def publish(self, files):
        self.server.files = {SUBFOLDER + path: content for path, content in files.items()}


@contextmanager
def hosting(files):
    with SiteServer(("127.0.0.1", 0), {}) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        (host := Host(server)).publish(files)
        try:
            yield host
        finally:
            server.shutdown()


class Tablet:
    """One tab. Places are shares of the picture's width and height."""

    def __init__(self, page):
        self.page, self.errors = page, []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._log)
        self.devtools = page.context.new_cdp_session(page)

    def _log(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def open(self, url):
        self.page.goto(url)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        # This also outlasts the reload with which a new version takes over.
        self.page.wait_for_selector("#splash", state="hidden")
        self.page.evaluate("hardscrabble.ready")
        self.run(INSTALL)
        return self

    # Looking

    def run(self, code):
        return self.page.evaluate("code => hardscrabble.python.runPython(code)", code)

    def ask(self, expression):
        """The value of a Python expression in which `game` is an `Inside`."""
        return json.loads(self.run(f"json.dumps({expression})"))

    def until(self, condition):
        """The first true value of a function, or of an expression for `ask`."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition() if callable(condition) else self.ask(condition)):
            stuck = time.monotonic() > deadline or any("Traceback" in e for e in self.errors)
            assert not stuck, (condition, self.errors, self.ask("[game.showing, game.words]"))
            self.page.wait_for_timeout(50)
        return value

    def shows(self, scene):
        self.until(f"game.showing == {scene!r}")

    def frames(self, count=2):
        for _frame in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def record(self):
        return json.loads(self.page.evaluate("hardscrabble.record()") or "null")

    def stored(self):
        """Wait until the browser has confirmed every write."""
        self.frames()
        self.until("not game.context.store.disk._unconfirmed")

    def notice(self):
        self.page.wait_for_selector("#notice", state="visible")
        return self.page.inner_text("#notice-text")

    # Touching

    def pixel(self, place):
        box = self.page.evaluate(
            "document.querySelector('canvas').getBoundingClientRect().toJSON()"
        )
        return {"x": box["x"] + place[0] * box["width"], "y": box["y"] + place[1] * box["height"]}

    def touch(self, kind, *places):
        points = [{**self.pixel(place), "id": finger} for finger, place in enumerate(places)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap(self, place):
        self.touch("touchStart", place)
        self.touch("touchEnd")
        self.frames()

    def press(self, name, value=None):
        self.tap(self.until(f"game.button({name!r}, {value!r})"))

    def press_each(self, *names):
        for name in names:
            self.press(name)

    def path(self, *points):
        """Places along points of the sheet, a few millimetres apart."""
        return _filled_in(self.ask(f"game.on_sheet({points!r})"))

    def hold(self, places):
        """Drag through these places, and keep the finger down."""
        first, *others = _filled_in(places)
        self.touch("touchStart", first)
        for place in others:
            self.touch("touchMove", place)
        self.frames()

    def trace(self, places):
        self.hold(places)
        self.touch("touchEnd")
        self.frames()

    def drag(self, *points):
        self.trace(self.path(*points))

    def can_draw(self):
        self.until("game.showing == 'Drawing' and game.button('pause')")

    # Short cuts

    def follow(self, fragment):
        """Go to a link while the game is running."""
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)
        self.page.wait_for_function("!location.hash")
        self.frames()

    def play(self, match):
        """Open an unfinished game by its link, whatever was being played."""
        self.follow(fragment_of(dumps(match.record())))
        if self.ask("game.showing") == "Question":
            self.press("yes")

    def lines(self):
        return self.ask("len(game.table.match.sheet.lines)")

    def download(self, *press):
        """The name and the content of the file that a button gives."""
        with self.page.expect_download() as download:
            self.press(*press)
        return download.value.suggested_filename, download.value.path().read_bytes()

    def upload(self, button, content):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files({"name": "mine.json", "mimeType": "text/plain", "buffer": content})


def _filled_in(corners):
    places = corners[:1]
    for a, b in pairwise(corners):
        steps = math.ceil(math.dist(a, b) / 0.03)
        shares = (step / steps for step in range(1, steps + 1))
        places += [[p + (q - p) * share for p, q in zip(a, b, strict=True)] for share in shares]
    return places


def open_turn(players=2):
    """A bare sheet, and a roll of 6 to use."""
    match = new_match(players, Options(A5, rounds=0))
    match.roll(6)
    return match
