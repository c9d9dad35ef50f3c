"""A first visit: a whole game by touch, and all that follows from it. The tests run in order."""

import io
import json

import pytest
from PIL import Image

from game.match import Match
from game.options import Mode, Options
from game.players import Ink, Level, Player
from game.storage.codec import dumps, loads
from game.storage.links import content_of, fragment_of
from tests.games import polygon, random_match


@pytest.fixture(scope="module")
def requests(profile):
    seen = []
    profile.on("request", lambda request: seen.append(request.url))
    return seen


@pytest.fixture(scope="module")
def tablet(tabs, host, requests):
    return tabs().open(host.url)


def test_the_menu_offers_nothing_that_cannot_work(tablet):
    assert tablet.record() is None
    assert "quit" not in tablet.ask("game.buttons")
    tablet.press("settings")
    assert not {"kiosk", "display"} & {*tablet.ask("game.buttons")}
    tablet.press("close")


def test_a_whole_game_against_the_master(tablet):
    players = Player("Ana", Ink.RED), Player("Master", Ink.BLUE, computer=Level.MASTER)
    match = Match(players, Options(Mode.QUICK.options(2).sheet, rounds=2))
    match.roll(4)
    tablet.play(match)
    tablet.can_draw()
    for line in polygon((2500, 2500), 4):
        before = tablet.lines()
        tablet.drag(*line)
        tablet.until(f"len(game.table.match.sheet.lines) > {before}")
    assert tablet.ask("game.table.match.scores") == [4, 0]
    tablet.press("end turn")
    tablet.until("len(game.table.match.turns) == 2 and not game.table.match.turn")
    assert tablet.record()["turns"][1]["strokes"]
    tablet.press("roll")
    tablet.can_draw()
    before = tablet.lines()
    tablet.press_each("hint", "accept")
    assert tablet.lines() > before
    tablet.press("end turn")
    if tablet.ask("game.showing") == "Question":
        tablet.press("yes")
    tablet.shows("Scoring")
    assert tablet.record() is None


def test_its_picture_is_downloaded(tablet):
    tablet.press("picture")
    name, content = tablet.download("save", ".png")
    assert name.endswith(".png")
    assert min(Image.open(io.BytesIO(content)).size) > 1000
    tablet.until("not game.scene.working")
    assert "/data" not in tablet.ask("game.words")
    tablet.press("close")


def test_its_review_checks_every_turn(tablet):
    tablet.press("review")
    tablet.until("game.showing == 'Review' and game.scene.reel.analysis.checked == 4")
    tablet.press_each("leave", "menu")


def test_it_is_downloaded_in_the_desktops_format_and_shared_as_a_link(tablet, host):
    tablet.press_each("past", "sharing", "game")
    name, content = tablet.download("file")
    assert name.startswith("hardscrabble_")
    assert Match.replay(loads(content)).over
    tablet.press_each("game", "link")
    assert "link" in tablet.notice()
    address, _, fragment = tablet.page.input_value("#notice-link").partition("#")
    assert (address, content_of(f"#{fragment}")) == (host.url, content)
    tablet.page.tap("#notice-button")


def test_a_large_game_is_opened_from_a_file_and_has_its_card(tablet):
    large = random_match(3, turns=8)
    tablet.upload("open file", dumps(large.record()).encode())
    tablet.until("game.table is not None")
    assert tablet.record() == json.loads(dumps(large.record()))
    padded = dumps(large.record()) + " " * 20_000
    tablet.run(f"game.context.store.write_now('games/2999-01-01_000000_0.json', {padded!r})")
    tablet.press_each("pause", "leave", "past")
    tablet.until("game.showing == 'PastGames' and not game.scene.working")
    assert f"{large.scores[0]} | Red" in tablet.ask("game.words")
    tablet.press("menu")


def test_a_link_asks_before_it_displaces_a_game_and_its_names_stay_text(tablet):
    before, name = tablet.record(), "<b id=x>{0}"
    other = Match((Player(name, Ink.RED), Player("Bo", Ink.BLUE)))
    tablet.follow(fragment_of(dumps(other.record())))
    tablet.press("no")
    assert tablet.record() == before
    tablet.play(other)
    assert tablet.record()["players"][0]["name"] == name
    assert name in tablet.ask("game.words")
    assert not tablet.page.query_selector("#x")


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [("#game=not-a-game", "damaged"), (fragment_of(" " * 50_000_000), "larger than 5 MB")],
    ids=["damaged", "huge"],
)
def test_a_bad_link_is_refused_in_a_line(tablet, fragment, cause):
    before = tablet.record()
    tablet.follow(fragment)
    assert cause in tablet.ask("game.words")
    tablet.press("no")
    assert tablet.record() == before


def test_progress_is_downloaded_and_opened_again(tablet):
    tablet.run("game.context.progress.choose('Ana')")
    tablet.press_each("pause", "settings")
    name, content = tablet.download("download progress")
    assert name == "progress.json"
    tablet.upload("open progress", content.replace(b"Ana", b"Cy"))
    tablet.until("'Progress opened' in game.words")
    assert {"Ana", "Cy"} <= {*tablet.ask("[p.name for p in game.context.progress.all.profiles]")}


def test_nothing_came_from_elsewhere_and_nothing_went_wrong(tablet, host, requests):
    assert any(url.endswith(".wasm") for url in requests)
    assert not [url for url in requests if not url.startswith((host.url, "blob:"))]
    assert not tablet.errors
