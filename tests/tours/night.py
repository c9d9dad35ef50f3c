from game.tournament import Format
from scenes.base.night_routes import ToBestRing, ToShow
from scenes.base.routes import ToMenu
from tests.gallery import CROWD
from tests.kiosk import PIN, enter
from tests.night import GUESTS, begin, crowd, cup_of, play_out, show, skip_games


def tour(stage, count):
    names = [*GUESTS[:3]] if count == 2 else [*GUESTS[:12], CROWD[-1]]
    seats = min(count, 4)
    yield from _signing_up(stage, names)
    begin(stage, names, seats=2)
    yield from _a_knockout(stage, len(names))
    begin(stage, names, format=Format.LEAGUE, seats=seats)
    skip_games(stage, 4)
    yield "league-call"
    stage.press("more")
    yield "league"
    stage.press_each("host", "earlier")
    yield "earlier"
    stage.press("open")
    yield "earlier-podium"
    stage.press("csv")
    yield "saved"
    yield from _at_a_kiosk(stage, names if count == 2 else crowd(64))
    stage.context.unlock()
    stage.app.manager.go(ToMenu())


def _signing_up(stage, names):
    store = stage.context.evening
    show(stage)
    yield "nobody"
    store.keep(store.now.signed_up(names))
    stage.press("sign up")
    stage.type("Anna")
    stage.press("done")
    yield "ink"
    stage.press("ink")
    yield "guests"
    stage.press("host")
    yield "desk-before"
    stage.press("guests")
    yield "list"
    stage.press("merge")
    yield "merge"
    stage.press_each("keep", "guest")
    yield "guest"
    stage.press_each("close", "close", "plan")
    yield "plan"
    stage.press("format", Format.LEAGUE)
    stage.press("minutes", 15)
    yield "plan-league"
    stage.press("format", Format.WINNER_STAYS)
    yield "plan-queue"


def _a_knockout(stage, guests):
    skip_games(stage, guests // 2)
    yield "call"
    stage.press("more")
    yield "bracket"
    stage.press("missing")
    yield "missing"
    stage.press_each("close", "host")
    yield "desk"
    stage.press("results")
    yield "results"
    stage.press("game")
    yield "scores"
    skip_games(stage, guests)
    stage.wait(5, 0.5)
    yield "podium"
    stage.press("more")
    yield "bracket-done"


def _at_a_kiosk(stage, names):
    stage.context.venue.set_pin(PIN)
    stage.context.lock()
    stage.step()
    begin(stage, names, format=Format.WINNER_STAYS, minutes=60)
    stage.press("start")
    stage.until("DiceRoll")
    stage.wait(0.6)
    stage.press("pause")
    yield "pause"
    stage.press("close")
    play_out(stage)
    stage.press("night")
    yield "queue"
    skip_games(stage, len(names))
    stage.app.manager.go(ToShow())
    stage.wait(10, 1)
    yield "idle-standings"
    stage.app.manager.go(ToBestRing())
    stage.wait(4)
    yield "best-ring"
    begin(stage, names)
    skip_games(stage, len(names) * 5 // 6 - 1)
    stage.app.manager.go(ToShow())
    stage.wait(10, 1)
    yield "idle-bracket"
    stage.wait(10, 1)
    yield "idle-branch"
    show(stage)
    stage.press("host")
    enter(stage, PIN)
    stage.press_each("end", "yes")
    stage.wait(0.6)
    stage.press("picture")
    assert cup_of(stage).champions
    yield "photo"
    stage.context.evening.put_away()
    show(stage)
    yield "full-house"
