"""The real command on a real X server: keyboard layouts, the screen saver and two monitors."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from scenes.input.events import Command
from tests.kiosk import PIN, enter, set_pin
from tests.scenes.positions import LINE, position
from tests.scenes.test_real_touches import SIZE, Game, screen, window_manager
from tests.waiting import eventually

__all__ = ["screen", "window_manager"]

ROOT = Path(__file__).parents[2]
X_KEYCODES = {
    **dict(zip("1234567890-=", range(10, 22), strict=True)),
    **dict(zip("qwertyuiop[]", range(24, 36), strict=True)),
    **dict(zip("asdfghjkl;'", range(38, 49), strict=True)),
    **dict(zip("zxcvbnm,./", range(52, 62), strict=True)),
}
"""By what a US keyboard has in each place."""
SHIFT, RETURN, F10 = 50, 36, 76
LAYOUTS = {
    "us": {"z": "UNDO", "e": "END_TURN", "-": "ZOOM_OUT", "^=": "ZOOM_IN", "6": None, "^1": None},
    "ru": {"z": "UNDO", "y": "REDO", "e": "END_TURN", "h": "HINT", "f": "FIT", "p": "PAUSE"},
    "gr": {"z": "UNDO", "^z": "REDO", "e": "END_TURN"},
    "th": {"z": "UNDO", "y": "REDO", "h": "HINT"},
    "fr": {"w": "UNDO", "z": None, "6": "ZOOM_OUT", "^=": "ZOOM_IN", "^1": None},
    "fr(bepo)": {"[": "UNDO", "8": "ZOOM_OUT", "7": "ZOOM_IN", "6": None},
    "ch": {"y": "UNDO", "z": "REDO", "^1": "ZOOM_IN", "/": "ZOOM_OUT", "1": None},
    "de": {"y": "UNDO", "]": "ZOOM_IN", "/": "ZOOM_OUT", "^1": None},
    "cz": {"1": "ZOOM_IN", "/": "ZOOM_OUT"},
    "sk": {"1": "ZOOM_IN", "/": "ZOOM_OUT"},
    "hu": {"^3": "ZOOM_IN", "/": "ZOOM_OUT"},
    "tr": {"^4": "ZOOM_IN", "=": "ZOOM_OUT"},
    "jp": {"^;": "ZOOM_IN", "-": "ZOOM_OUT"},
    "us(dvorak)": {"/": "UNDO", "d": "END_TURN", "e": None, "z": None, "'": "ZOOM_OUT"},
}
"""For each layout, the command of the key in each place. "^" adds Shift."""
READ_KEYS = """
import pygame
from scenes.input.reader import Reader
pygame.display.init()
window, reader = pygame.Window(size=(1280, 800)), Reader()
pygame.key.stop_text_input()
while event := pygame.event.wait():
    if event.type == pygame.WINDOWFOCUSGAINED:
        print("ready", flush=True)
    for heard in reader.read(event):
        print(heard, flush=True)
"""


def call(screen, tool, *arguments):
    if not shutil.which(tool):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs {tool}")
    subprocess.run([tool, *map(str, arguments)], env=screen.env, check=True, timeout=60)


def use_layout(screen, layout):
    # xdotool's keyboard takes over the server's layout only once it has been used.
    call(screen, "xdotool", "key", SHIFT)
    call(screen, "setxkbmap", layout)


def keycodes(*places):
    return [f"{SHIFT}+" * place.startswith("^") + str(X_KEYCODES[place[-1]]) for place in places]


@pytest.mark.usefixtures("window_manager")
def test_each_layouts_keys_do_what_is_printed_on_them(screen):
    screen.env["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    options = {"cwd": ROOT, "stdout": subprocess.PIPE, "text": True}
    heard = {}
    with closing(screen.launch([sys.executable, "-c", READ_KEYS], **options).stdout) as output:
        lines = map(str.strip, output)
        assert next(lines) == "ready"
        for layout, keys in LAYOUTS.items():
            use_layout(screen, layout)
            heard[layout] = {}
            for place in keys:
                call(screen, "xdotool", "key", *keycodes(place), F10)
                commands = iter(lines.__next__, str(Command.HOST))
                heard[layout][place] = "".join(commands).removeprefix("Command.") or None
    assert heard == LAYOUTS


@pytest.mark.usefixtures("window_manager")
def test_a_russian_keyboard_undoes_a_line(screen, tmp_path):
    use_layout(screen, "ru")
    game = Game(screen, tmp_path / "real", "play", saved=position(rolled=6, drawn=[LINE]))
    game.insist(lambda: game.xdotool("key", *keycodes("z")), lambda: not game.turns()[0]["strokes"])


@pytest.mark.usefixtures("window_manager")
def test_a_dead_key_types_in_a_name(screen, stage, tmp_path):
    use_layout(screen, "fr")
    game = Game(screen, tmp_path / "real", "--fullscreen")
    taps = []
    for name in "player", "rename":
        taps.append(stage.place(name))
        stage.press(name)

    def name():
        settings = json.loads((game.folder / "settings.json").read_text(encoding="utf-8"))
        return settings["setup"]["players"][0].get("name")

    def rename():
        for tap in taps:
            screen.tap(*tap)
            game.xdotool("sleep", 0.7)
        game.xdotool("key", *keycodes("^w", "o", "^[", "e"), RETURN, "sleep", 0.7, "key", "Escape")

    eventually(lambda: game.has_size(*SIZE))
    game.insist(rename, name)
    assert name() == "Zoë"


def screen_saver_runs(screen):
    xlib, xss = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(screen.env["DISPLAY"].encode()))
    root, info = ctypes.c_ulong(xlib.XDefaultRootWindow(display)), (ctypes.c_long * 8)()
    xss.XScreenSaverQueryInfo(display, root, info)
    xlib.XCloseDisplay(display)
    return ctypes.c_int.from_buffer(info, ctypes.sizeof(ctypes.c_long)).value == 1


@pytest.mark.usefixtures("window_manager")
def test_the_screen_saver_stays_off_from_entering_a_kiosk_to_leaving_it(screen, stage, tmp_path):
    def tap(*names):
        for name in names:
            screen.tap(*stage.place(name))
            game.xdotool("sleep", 0.7)
            stage.press(name)

    def type_the_pin():
        # On a French keyboard these keys type "é'-_" without Shift.
        game.xdotool("sleep", 0.7, "key", *keycodes(*PIN), RETURN, "sleep", 0.7)
        enter(stage, PIN)

    def locked():
        return json.loads((game.folder / "settings.json").read_text())["kiosk"]

    screen.env.pop("WAYLAND_DISPLAY", None)
    use_layout(screen, "fr")
    game = Game(screen, tmp_path / "real", "--fullscreen")
    call(screen, "xset", "s", 2)
    eventually(lambda: screen_saver_runs(screen))
    tap("settings", "kiosk")
    type_the_pin()
    type_the_pin()
    eventually(locked)

    call(screen, "xset", "s", "activate")
    eventually(lambda: not screen_saver_runs(screen))

    game.xdotool("key", F10)
    stage.key(pygame.K_F10)
    type_the_pin()
    tap("leave")
    eventually(lambda: not locked())
    eventually(lambda: screen_saver_runs(screen))


@pytest.fixture
def two_monitors(screen):
    call(screen, "xrandr", "--addmode", "DUMMY1", "1024x768")
    call(screen, "xrandr", "--output", "DUMMY1", "--mode", "1024x768", "--right-of", "DUMMY0")
    # The server reports it as connected only after it has been asked to look.
    call(screen, "xrandr", "--query")


def left_edge(game):
    return int(game.xdotool("getwindowgeometry", "--shell", game.window).split()[1][2:])


@pytest.mark.usefixtures("two_monitors", "window_manager")
def test_a_window_opens_on_the_monitor_that_the_flag_names(screen, tmp_path):
    game = Game(screen, tmp_path / "real", "--display", "2", size=(900, 600))
    eventually(lambda: left_edge(game) >= SIZE[0])


@pytest.mark.usefixtures("two_monitors", "window_manager")
def test_a_kiosk_fills_that_monitor(screen, tmp_path):
    set_pin(tmp_path / "real")
    game = Game(screen, tmp_path / "real", "--display", "2", "--kiosk")
    eventually(lambda: left_edge(game) == SIZE[0] and game.has_size(1024, 768))


@pytest.mark.usefixtures("two_monitors", "window_manager")
def test_the_setting_moves_a_full_screen_at_once(screen, stage, tmp_path, monkeypatch):
    monkeypatch.setattr("scenes.input.monitors.Monitors.count", 2)
    game = Game(screen, tmp_path / "real", "--fullscreen")
    settings = stage.place("settings")
    stage.press("settings")

    def choose_the_second():
        game.xdotool("key", "Escape")
        for x, y in settings, stage.place("display", 2):
            game.xdotool("sleep", 0.7, "mousemove", round(x), round(y), "click", 1)

    game.insist(choose_the_second, lambda: left_edge(game) >= SIZE[0])
    eventually(lambda: left_edge(game) == SIZE[0] and game.has_size(1024, 768))
