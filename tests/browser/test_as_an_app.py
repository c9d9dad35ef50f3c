"""Fingers, a stylus, the keys, rotation, sound, and a tab that is hidden."""

import pytest

from tests.browser.tablet import open_turn

LINE = (2000, 2000), (3000, 2000)
# A headless browser grants no wake lock, and hides no tab.
_STAND_INS = """
window.awake = 0;
navigator.wakeLock.request = async () => (awake++, { release: () => awake-- });
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
_LOUDEST = """() => new Promise((resolve) => {
  const node = hardscrabble.python._module.SDL2.audio.scriptProcessorNode;
  node.addEventListener("audioprocess", ({ outputBuffer }) => {
    resolve(Math.max(...outputBuffer.getChannelData(0)));
  }, { once: true });
})"""


@pytest.fixture(scope="module")
def running(tabs, host):
    return tabs(_STAND_INS).open(f"{host.url}?density=1")


@pytest.fixture
def tablet(running):
    running.play(open_turn())
    running.can_draw()
    return running


def with_a_pointer(tablet, kind, *points):
    first, *others = places = [tablet.pixel(place) for place in tablet.path(*points)]
    steps = ("Pressed", first), *(("Moved", each) for each in others), ("Released", places[-1])
    for phase, at in steps:
        button = {"button": "left", "buttons": int(phase != "Released"), "pointerType": kind}
        tablet.devtools.send("Input.dispatchMouseEvent", {"type": f"mouse{phase}", **at, **button})
        tablet.frames(1)
    tablet.frames()


def test_a_cancelled_touch_draws_nothing(tablet):
    tablet.hold(tablet.path(*LINE))
    assert tablet.ask("game.scene.engaged()")
    tablet.touch("touchCancel")
    tablet.until("not game.scene.engaged()")
    assert tablet.lines() == 0
    tablet.drag(*LINE)
    tablet.until("game.table.match.sheet.lines and True")


@pytest.mark.parametrize("kind", ["pen", "mouse"])
def test_a_stylus_and_a_mouse_draw_and_a_key_undoes(tablet, kind):
    with_a_pointer(tablet, kind, *LINE)
    tablet.until("len(game.table.match.sheet.lines) == 1")
    for key in "6", ";", "z":
        tablet.page.keyboard.press(key)
    tablet.until("len(game.table.match.sheet.lines) == 0")


def test_a_pinch_zooms_the_sheet_and_not_the_page(tablet):
    before = tablet.ask("game.table.view.camera.scale")
    tablet.touch("touchStart", (0.3, 0.5), (0.4, 0.5))
    for step in range(1, 6):
        tablet.touch("touchMove", (0.3 - step / 50, 0.5), (0.4 + step / 50, 0.5))
    tablet.touch("touchEnd")
    tablet.until(f"game.table.view.camera.scale > {1.5 * before}")
    page = tablet.page.evaluate("[visualViewport.scale, scrollX, scrollY, `${getSelection()}`]")
    assert (page, tablet.lines()) == ([1, 0, 0, ""], 0)


def test_it_turns_upright_and_stays_within_the_safe_areas(tablet):
    tablet.page.set_viewport_size({"width": 820, "height": 1180})
    insets = {"top": 40, "bottom": 20}
    tablet.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    tablet.until("game.context.screen.size == (820, 1120)")
    assert tablet.pixel((0, 0)) == {"x": 0, "y": 40}
    tablet.drag(*LINE)
    tablet.until("len(game.table.match.sheet.lines) == 1")
    assert tablet.record()["turns"][0]["strokes"][0][:2] == pytest.approx(LINE[0], abs=30)
    tablet.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    tablet.page.set_viewport_size({"width": 1180, "height": 820})
    tablet.until("game.context.screen.size == (1180, 820)")


def test_the_screen_stays_awake_only_during_a_game(tablet):
    assert tablet.page.evaluate("awake") == 1
    tablet.press_each("pause", "leave")
    tablet.page.wait_for_function("awake === 0")


def test_the_switch_fills_the_screen_and_follows_the_browser_out_again(tablet):
    tablet.press_each("pause", "settings")
    tablet.press("switch", "fullscreen")
    tablet.page.wait_for_function("document.fullscreenElement")
    tablet.page.evaluate("document.exitFullscreen()")
    tablet.until("not game.context.fullscreen")


def test_music_plays_and_a_hidden_tab_is_silent_and_idle(tablet):
    def music():
        tablet.until("game.context.speaker._device is not None")
        tablet.until(lambda: tablet.page.evaluate(_LOUDEST) > 0.001)

    tablet.tap((0.99, 0.01))
    music()
    tablet.page.evaluate("hide(true)")
    assert tablet.run("import pygame; pygame.mixer.get_init()") is None
    clock = tablet.ask("game.context.input.time")
    tablet.frames(10)
    assert tablet.ask("game.context.input.time") == clock
    tablet.page.evaluate("hide(false)")
    music()


def test_it_can_be_put_on_the_home_screen(running):
    errors = running.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in errors} <= {"in-incognito"}


def test_a_browser_that_is_too_old_is_told_so_in_its_language(tabs, host):
    old = tabs(
        "delete window.DecompressionStream;"
        "Object.defineProperty(navigator, 'languages', { value: ['xx', 'de-AT'] });"
    )
    old.page.goto(host.url)
    assert "zu alt" in old.notice()


def test_fingers_work_in_a_browser_that_gives_them_no_pointer_events(tabs, host):
    hide = """for (const type of ["pointerdown", "pointermove", "pointerup"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
      window.asked = 0;
      navigator.storage.persist = async () => ++asked;"""
    tablet = tabs(hide).open(host.url)
    tablet.play(open_turn())
    tablet.can_draw()
    tablet.drag(*LINE)
    assert tablet.lines() == 1
    tablet.press("undo")
    assert tablet.page.evaluate("asked") == 1, "lasting storage is asked for once"


def test_the_canvas_shows_the_colours_that_the_game_painted(tablet):
    tablet.until("not game.scene.animating")
    tablet.frames()
    places = [[x, y] for x in range(5, 1180, 90) for y in range(5, 820, 90)]
    painted = tablet.ask(f"[list(shell._surface.get_at(at))[:3] + [255] for at in {places}]")
    shown = tablet.page.evaluate(
        """(places) => {
          const context = document.querySelector("canvas").getContext("2d");
          return places.map(([x, y]) => [...context.getImageData(x, y, 1, 1).data]);
        }""",
        places,
    )
    assert shown == painted
    assert any(red > blue + 100 for red, _green, blue, _alpha in shown)
