"""The built site in Chromium, at 1180×820 and density 2, beside a window of as many pixels.

Frames and turns are in the processor time of their own thread, which for the page is read from
Chromium's trace. A start uses several threads, so it is timed by the clock.
"""

import gzip
import json
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import sync_playwright

from build_spec.web.__main__ import SITE
from build_spec.web.serving import read_site
from game.computer.thinker import answer
from game.players import Level
from game.storage.codec import dumps
from tests.benchmarks import screen, web_frames
from tests.benchmarks.screen import against
from tests.benchmarks.sheets import packed_sheet
from tests.browser.tablet import Tablet, hosting, launch_options, tablet_options

SIZE = "2360x1640"
STARTS, ROUNDS = 9, 4
LONG_TASK = 50
"""Milliseconds from which a browser reports a task as having held the page up."""

_PLAY = """async () => {
  const canvas = document.querySelector("canvas");
  const next = hardscrabble.python.runPython("lambda: json.dumps(next(fingers, None))");
  for (let step; (step = JSON.parse(next())); ) {
    for (const [type, pointerId, x, y] of step[1]) {
      const at = { clientX: x * innerWidth, clientY: y * innerHeight };
      canvas.dispatchEvent(new PointerEvent(type, { pointerId, pointerType: "touch", ...at }));
    }
    console.timeStamp(step[0]);
    await new Promise(requestAnimationFrame);
  }
  console.timeStamp("settling");
}"""
_NOTE_THE_FIRST_FRAME = """addEventListener("DOMContentLoaded", () => {
  window.drawn = hardscrabble.ready.then(() => performance.now());
})"""
_DOWNLOADED = """async () => {
  const until = await drawn;
  const entries = performance.getEntries().filter((each) => each.name.startsWith("http"));
  return entries.reduce((sum, each) => sum + (each.startTime < until) * each.encodedBodySize, 0);
}"""


@contextmanager
def tracing(tablet):
    """Gives a list, which afterwards holds the trace's events in order."""
    browser, events = tablet.page.context.browser, []
    browser.start_tracing(page=tablet.page, categories=["devtools.timeline", "toplevel"])
    yield events
    events += sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda each: each["ts"])


def frame_times(events):
    """The seconds of the game's frames, by the last time stamp before each."""
    times, name = defaultdict(list), ""
    for event in events:
        data = event.get("args", {}).get("data", {})
        if event["name"] == "TimeStamp":
            name = data["message"]
        elif event["name"] == "FunctionCall" and data.get("functionName") == "frame":
            times[name].append(event.get("tdur", 0) / 1e6)
    return times


def worker_seconds(events):
    names = (each for each in events if each["name"] == "thread_name")
    workers = {each["tid"] for each in names if "DedicatedWorker" in each["args"]["name"]}
    tasks = (each for each in events if each["name"] == "ThreadControllerImpl::RunTask")
    return sum(each.get("tdur", 0) for each in tasks if each["tid"] in workers) / 1e6


def come_to_rest(tablet):
    tablet.until("game.context.speaker._device and not game.context.speaker.busy")
    tablet.run("probes = [lane.worker().run(int) for lane in shell._lanes.values()]")
    tablet.until("all(each.done() for each in probes) and not shell._lanes['thinking']._out")


def download_figures(tablet, files):
    first = tablet.page.evaluate(_DOWNLOADED) / 1e6
    yield against(1, "Download to the menu, compressed, against its limit", first, 13, "MB")
    whole = sum(min(len(each), len(gzip.compress(each, 6))) for each in files.values()) / 1e6
    yield against(1, "The whole site, compressed, against its limit", whole, 30, "MB")


def start_figure(tablet, env, folder):
    flags = "--size", SIZE, "--data-dir", str(Path(folder, "fresh"))
    page, window = [], []
    for _ in range(STARTS):
        come_to_rest(tablet)
        url = tablet.page.url
        tablet.page.goto("about:blank")
        window.append(screen.seconds_to_first_frame(env, screen.GAME, *flags) * 1000)
        page.append(tablet.open(url).page.evaluate("drawn"))
    name = "To the menu, warm, by the clock, against the desktop"
    return against(4, name, statistics.median(page), statistics.median(window))


def master_figures(tablet, match):
    *ended, turn = match.record().turns
    records = [
        replace(match.record(), turns=(*ended, replace(turn, roll=roll))) for roll in range(1, 7)
    ]
    tablet.run("from game.storage.codec import loads; from game.players import Level")

    def ask_the_page(record):
        tablet.run(f"thought = game.context.think(loads({dumps(record)!r}), Level.MASTER)")
        tablet.until("thought.done()")

    ask_the_page(records[0])
    answer(records[0], Level.MASTER)
    turns, desktop = records * ROUNDS, 0
    with tracing(tablet) as events:
        # By turns, since the machine's speed drifts.
        for record in turns:
            ask_the_page(record)
            begun = time.thread_time()
            answer(record, Level.MASTER)
            desktop += time.thread_time() - begun
    means = (each * 1000 / len(turns) for each in (worker_seconds(events), desktop))
    yield against(2, "Master's mean turn on 300 lines, against the desktop", *means)
    longest = max(frame_times(events)[""]) * 1000
    yield against(1, "The longest frame meanwhile, against a long task", longest, LONG_TASK)


def frame_figures(tablet, env, folder, match):
    source = Path(web_frames.__file__).read_text(encoding="utf-8")
    tablet.run(f"exec({source!r}, script := {{'__name__': 'script'}})")
    tablet.run("fingers = script['gestures'](game.app)")
    with tracing(tablet) as events:
        tablet.page.evaluate(_PLAY)
    tablet.page.goto("about:blank")
    (record := Path(folder, "game.json")).write_text(dumps(match.record()), encoding="utf-8")
    command = "-m", web_frames.__name__, SIZE, Path(folder, "data"), record
    both = frame_times(events), json.loads(screen.last_line(env, *command))
    for name in "drag", "pinch":
        medians = " and ".join(f"{statistics.median(each[name]) * 1000:.1f}" for each in both)
        slow = (statistics.quantiles(each[name], n=100)[98] * 1000 for each in both)
        title = f"A {name}'s 99th-percentile frame, against the desktop (medians {medians} ms)"
        yield against(2.5, title, *slow)


def with_the_load(figure):
    return replace(figure, name=f"{figure.name}, at a load of {os.getloadavg()[0]:.1f}")


def run():
    if not (SITE / "index.html").exists():
        sys.exit("bench web measures the built site. Run `python3 build_spec/run.py web` first.")
    files, match = read_site(SITE), packed_sheet()
    with (
        hosting(files) as host,
        screen.display(*map(int, SIZE.split("x"))) as env,
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        # A profile on the disk, as a player's is: only there does Chromium keep compiled code.
        playwright.chromium.launch_persistent_context(
            Path(folder, "profile"), **launch_options(), **tablet_options(ratio=2)
        ) as profile,
    ):
        tablet = Tablet(profile.pages[0])
        tablet.page.add_init_script(_NOTE_THE_FIRST_FRAME)
        tablet.open(f"{host.url}?density=2")
        yield from download_figures(tablet, files)
        tablet.page.wait_for_function("navigator.serviceWorker.controller")
        yield with_the_load(start_figure(tablet, env, folder))
        come_to_rest(tablet)
        tablet.play(match)
        tablet.can_draw()
        tablet.until("not (game.scene.animating or game.scene.working)")
        yield from map(with_the_load, master_figures(tablet, match))
        yield from map(with_the_load, frame_figures(tablet, env, folder, match))
