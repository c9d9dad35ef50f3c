"""A lesson, the daily puzzle, a challenge and a tournament, on a phone's screen."""

import pytest


@pytest.fixture(scope="module")
def phone(tabs, host):
    tab = tabs()
    tab.page.set_viewport_size({"width": 390, "height": 844})
    return tab.open(host.url)


@pytest.fixture
def tablet(phone):
    phone.run("from scenes.base.routes import ToMenu; game.app.open_with(lambda back: ToMenu())")
    return phone


def test_a_lesson_is_passed_by_following_the_ghost_finger(tablet):
    tablet.press_each("lessons", "start")
    tablet.shows("LessonScene")
    while not (step := tablet.until("game.lesson_step()"))["done"]:
        tablet.trace(step["path"])
    assert tablet.lines()


def test_the_daily_puzzle_is_solved_and_its_link_opens_it_again(tablet):
    tablet.press("daily")
    tablet.until("game.showing == 'PuzzleScene' and game.button('hint')")
    number = tablet.ask("game.scene.attempt.puzzle.number")
    tablet.run("game.table.director.draw(*game.scene.attempt.puzzle.solution); game.scene.mark()")
    tablet.press("share")
    tablet.notice()
    link = tablet.page.input_value("#notice-link")
    tablet.page.tap("#notice-button")
    tablet.press("leave")
    tablet.until("game.showing != 'PuzzleScene'")
    tablet.follow(link[link.index("#") :])
    assert tablet.ask("game.scene.attempt.puzzle.number") == number


def test_a_challenge_is_played_against_its_character(tablet):
    tablet.press_each("solo", "play")
    tablet.press("roll")
    tablet.can_draw()
    tablet.drag((2000, 2000), (3000, 2000))
    tablet.press("end turn")
    if tablet.ask("game.showing") == "Question":
        tablet.press("yes")
    tablet.until("game.table.match.turns_ended >= 2")
    tablet.press_each("pause", "restart", "yes")
    tablet.until("not game.table.match.turns")


def test_a_tournament_is_played_and_its_results_are_downloaded(tablet):
    tablet.press("night")
    for name in "Ana", "Bo":
        tablet.press("sign up")
        tablet.shows("Keyboard")
        tablet.page.keyboard.type(name)
        tablet.press_each("done", "ink")
    tablet.press_each("plan", "begin", "start", "roll")
    tablet.shows("DiceRoll")
    tablet.press("roll")
    tablet.can_draw()
    tablet.drag((2000, 2000), (3000, 2000))
    tablet.press_each("pause", "end", "yes", "night", "host")
    name, content = tablet.download("csv")
    assert name.endswith(".csv")
    assert b"Ana" in content
    tablet.press_each("no", "close")
    assert tablet.download("picture")[1].startswith(b"\x89PNG")


def test_the_language_changes_for_the_game_and_for_the_page(tablet):
    tablet.press("language")
    tablet.press("speak", "de")
    tablet.page.wait_for_function("document.documentElement.lang === 'de'")
    assert not tablet.errors
