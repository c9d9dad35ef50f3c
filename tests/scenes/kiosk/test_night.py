"""A night with nobody in charge: the demonstration, abandoned games, the timer, the leaderboard."""

import pygame

from game.dice import fair_die
from game.options import Mode
from game.players import Level, Player
from game.settings import Setup
from game.storage.loading import open_match
from game.storage.store import Store
from scenes.shell.app import App
from tests.games import random_match
from tests.kiosk import let_the_host_in, set_pin, with_a_triangle, won_by_the_first
from tests.waiting import eventually


def rolled(*players, rounds=3):
    game = with_a_triangle(*players or ("Ana", "Bo"), rounds=rounds)
    game.roll(4)
    return game


def test_the_demonstration_plays_showdown_silently_and_saves_nothing(kiosk):
    heard = []
    kiosk.context.speaker.play = lambda sound, volume: heard.append(volume)
    kiosk.context.die = None

    def drawn():
        kiosk.wait(0.5)
        return kiosk.match.sheet.lines

    eventually(drawn)
    assert kiosk.match.options == Mode.SHOWDOWN.options(3)
    assert all(part in kiosk.words() for part in ("Roll", "Close", "Cut", "Touch to play"))
    assert set(heard) == {0}
    assert kiosk.store.load_game() is None


def test_a_guest_rolls_with_the_third_tap(kiosk):
    kiosk.tap((300, 300))
    kiosk.wait(0.6)
    kiosk.press("play")
    kiosk.until("DiceRoll", 60)
    kiosk.press("roll")
    assert len(kiosk.saved()["turns"]) == 1


def test_an_idle_menu_goes_back_to_the_demonstration_and_the_hosts_defaults(kiosk):
    kiosk.press_each("play", "add")
    kiosk.wait(58, 1)
    assert kiosk.showing == "Menu"
    kiosk.wait(2, 1)
    assert (kiosk.showing, kiosk.context.settings.setup) == ("Attract", Setup())


def test_a_stuck_key_does_not_pass_for_a_guest(kiosk):
    kiosk.press("play")
    kiosk.step(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0))
    kiosk.wait(61, 1)
    demonstration = kiosk.scene
    kiosk.wait(0.5)
    assert (kiosk.showing, kiosk.scene) == ("Attract", demonstration)


def test_a_game_that_ends_by_itself_shows_its_scores_for_the_whole_idle_time(open_kiosk):
    kiosk = open_kiosk(turn=90)
    kiosk.open(rolled(rounds=1))
    kiosk.wait(140, 1)
    assert kiosk.showing == "Scoring"


def test_a_review_that_is_playing_is_not_idle(open_kiosk):
    kiosk = open_kiosk(idle_between_games=20, idle_in_game=20)
    long_game = random_match(3, turns=20)
    long_game.stop()
    kiosk.open(long_game)
    kiosk.key(pygame.K_p)
    kiosk.wait(30, 0.25)
    assert kiosk.showing == "Review"


def test_a_record_given_to_a_kiosk_is_shown(tmp_path):
    set_pin(tmp_path / "other")
    with Store(tmp_path / "other") as store:
        app = App(store, fair_die(1), kiosk=True)
        app.play(won_by_the_first("Ana", "Bo"))
        app.step([], 0)
        app.close()
    assert type(app.manager.top).__name__ == "Review"


def test_an_abandoned_game_asks_counts_down_and_is_kept_whole(open_kiosk):
    kiosk = open_kiosk(idle_in_game=300, countdown=10)
    kiosk.open(game := rolled())
    kiosk.wait(298, 1)
    assert kiosk.showing == "Drawing"
    assert not kiosk.app.manager.guard.dozing(kiosk.context.input.time)
    kiosk.wait(6, 1)
    assert kiosk.words().startswith("Still playing? | 6")
    kiosk.tap((100, 400))
    assert (kiosk.showing, kiosk.match.lines_left) == ("Drawing", 4)
    kiosk.wait(311, 1)
    assert kiosk.showing == "Attract"
    assert [open_match(file).record() for file in kiosk.past_games()] == [game.record()]
    kiosk.press("play")
    assert "Continue" not in kiosk.words()


def test_a_game_left_behind_at_the_menu_is_asked_about_too(kiosk):
    kiosk.open(rolled())
    kiosk.press_each("pause", "leave")
    kiosk.wait(62, 1)
    kiosk.press("done")
    assert (kiosk.showing, len(kiosk.past_games())) == ("Attract", 1)


def test_a_restart_goes_straight_back_into_the_game(open_kiosk):
    open_kiosk().open(game := rolled())
    kiosk = open_kiosk()
    assert (kiosk.showing, kiosk.match.record()) == ("Drawing", game.record())


def test_the_turn_timer_ends_a_turn_keeps_its_lines_and_stands_still_in_a_pause(open_kiosk):
    kiosk = open_kiosk(turn=15)
    kiosk.open(rolled())
    kiosk.drag((4000, 3000), (5000, 3000))
    kiosk.press("pause")
    kiosk.wait(60, 1)
    kiosk.press("resume")
    kiosk.wait(12)
    assert kiosk.showing == "Drawing"
    kiosk.wait(3)
    assert kiosk.showing == "DiceRoll"
    assert kiosk.saved()["turns"][1] == {"roll": 4, "strokes": [[4000, 3000, 5000, 3000]]}
    kiosk.wait(60, 1)
    kiosk.press("take back")
    kiosk.wait(4)
    assert kiosk.showing == "Drawing"
    kiosk.wait(1)
    assert kiosk.showing == "DiceRoll"
    kiosk.wait(1)
    kiosk.press("take back")
    assert kiosk.showing == "DiceRoll"


def test_leaving_and_continuing_wins_no_time(open_kiosk):
    kiosk = open_kiosk(turn=30)
    kiosk.open(rolled())
    kiosk.wait(20, 1)
    kiosk.press_each("pause", "leave", "continue")
    kiosk.wait(10, 1)
    assert kiosk.showing == "DiceRoll"


def test_a_line_under_way_when_the_time_is_up_may_be_finished(open_kiosk):
    kiosk = open_kiosk(turn=15)
    kiosk.open(rolled())
    kiosk.wait(14)
    kiosk.hold((4000, 3000), (5000, 3000))
    kiosk.wait(1)
    kiosk.up(kiosk.pixel((5000, 3000)))
    assert (kiosk.showing, len(kiosk.match.turns[1].strokes)) == ("DiceRoll", 1)


def test_a_computer_is_never_on_the_clock(open_kiosk):
    kiosk = open_kiosk(turn=15)
    kiosk.open(rolled("Ana", Player("", computer=Level.EASY)))
    assert kiosk.app._supervisor.panels() == []


def test_a_finished_game_is_on_the_leaderboard_after_a_restart_until_a_new_night(open_kiosk):
    kiosk = open_kiosk()
    kiosk.open(rolled(rounds=1))
    kiosk.press_each("pause", "end", "yes", "tonight")
    board = "Ana | 1 | 3 | 3 dots | 2 | Bo | 0 | 0 | – | 1 game played"
    assert board in kiosk.words()
    kiosk = open_kiosk()
    kiosk.press_each("play", "tonight")
    assert board in kiosk.words()
    let_the_host_in(kiosk)
    kiosk.press_each("night", "yes", "menu", "tonight")
    assert "Ana" not in kiosk.words()


def test_a_win_cannot_be_finished_again_from_its_review(open_kiosk):
    kiosk = open_kiosk()
    kiosk.open(rolled(rounds=1))
    kiosk.press_each("pause", "end", "yes", "review", "branch")
    kiosk = open_kiosk()
    kiosk.press_each("pause", "end", "yes")
    assert [open_match(file).scores for file in kiosk.past_games()] == [[3, 0], [3, 0]]
    assert (kiosk.context.venue.night.games, kiosk.context.venue.night.standings[0].wins) == (1, 1)


def test_guests_without_names_stay_off_the_board_until_they_add_them(kiosk):
    kiosk.open(rolled("Rot", "Blue", "Rosa", rounds=1))
    kiosk.press_each("pause", "end", "yes")
    assert [each.name for each in kiosk.context.venue.night.standings] == ["Rosa"]
    kiosk.press("tonight")
    for seat, name in (0, "Ana"), (1, "ana"), (1, ""):
        kiosk.press("claim", seat)
        kiosk.type(name)
        kiosk.press("done")
    assert "Blue | Wins | Points | Biggest ring | Ana | 1 | 3 | 3 dots | 2 | Rosa" in kiosk.words()
    (past,) = kiosk.past_games()
    assert [player.name for player in open_match(past).players] == ["Ana", "Blue", "Rosa"]
    kiosk.wait(5)
    kiosk.press("close")
    kiosk.wait(5)
    assert "Ana wins!" in kiosk.words()
    kiosk.press("rematch")
    assert [player.name for player in kiosk.match.players] == ["Ana", "Blue", "Rosa"]
    kiosk.press_each("pause", "tonight")
    assert "Add your name" not in kiosk.words()


def test_games_outside_kiosk_mode_are_not_counted(stage):
    stage.open(rolled())
    stage.press_each("pause", "end", "yes")
    assert stage.past_games()
    assert not (stage.store.folder / "night.json").exists()


def test_a_returning_name_is_one_tap_away(kiosk):
    kiosk.context.venue.count(won_by_the_first("Ana", "Blue", "Bo", "Cy", "Di"))
    kiosk.press("play")
    offered = [each.button.action for each in kiosk.app.manager.targets()]
    assert [each.value for each in offered if each.name == "join"] == ["Ana", "Bo", "Cy", "Di"]
    for name in "Bo", "Ana", "Di":
        kiosk.press("join", name)
    kiosk.press("player", 0)
    kiosk.press("rename")
    kiosk.press("name", "Cy")
    kiosk.press_each("done", "play")
    assert [player.name for player in kiosk.match.players] == ["Cy", "Ana", "Di"]
