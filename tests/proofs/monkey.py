"""Random input everywhere: no exception, no dead end, no way out of the kiosk, no bad save."""

import pkgutil
import random
from collections import Counter
from dataclasses import dataclass, field, replace
from importlib import import_module

import scenes
from game.evening.evening import Evening
from game.evening.plan import Plan
from game.evening.store import EveningStore
from game.options import A6, Options
from game.players import Level
from game.preferences import IN_A_BROWSER
from game.puzzles.library import puzzle_lines
from game.settings import Hosting, Settings
from game.storage.codec import dumps
from game.storage.settings_codec import dumps_settings
from game.storage.store import Store
from game.tournament import Format
from game.workers import INLINE
from scenes.base.night_routes import ToBestRing, ToMerge, ToNight, ToResults, ToShow
from scenes.base.routes import ToShare
from scenes.base.scene import Scene
from scenes.base.solo_routes import ToPeople, ToRecord
from tests.games import random_match
from tests.kiosk import PIN, set_pin, won_by_the_first
from tests.night import crowd
from tests.proofs.checking_stage import CheckingStage
from tests.proofs.guest import go_to_the_menu
from tests.proofs.random_input import Monkey
from tests.tours.past import shelve

ROLES = "guest", "at home", "guest", "host"
INPUTS_PER_RUN = 1000
_UNGUESSABLE = "73914682"
_DRAW_EVERY, _INSPECT_EVERY, _GO_HOME_EVERY = 16, 40, 250


@dataclass
class Tally:
    inputs: Counter = field(default_factory=Counter)
    """By the scene that was showing."""
    ways_home: Counter = field(default_factory=Counter)
    at_a_kiosk: int = 0
    saves: int = 0


def prove(folder, inputs, seed):
    tally = Tally()
    for run, done in enumerate(range(0, inputs, INPUTS_PER_RUN), seed):
        rampage(folder / str(run), run, min(INPUTS_PER_RUN, inputs - done), tally)
    if inputs >= 50 * INPUTS_PER_RUN:
        missed = scene_names() - tally.ways_home.keys() - {"Menu"}
        assert not missed, f"never visited: {sorted(missed)}"
    return [
        f"{tally.inputs.total():,} inputs, {tally.at_a_kiosk:,} of them at a kiosk",
        f"{tally.ways_home.total():,} ways back to the menu found, {tally.saves:,} saves checked",
        f"{len(tally.inputs)} of {len(scene_names())} scenes:",
        *(f"{count:>8,} {name}" for name, count in tally.inputs.most_common()),
    ]


def scene_names():
    """Every scene of the product that is more than a base for others."""
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)
    found, waiting = set(), [Scene]
    while waiting:
        kind = waiting.pop()
        heirs = [each for each in kind.__subclasses__() if each.__module__.startswith("scenes.")]
        waiting += heirs
        if not heirs or kind.__name__ == "AskPin":
            found.add(kind.__name__)
    return found


def rampage(folder, seed, inputs, tally):
    """One monkey, on a data folder of its own. The seed gives it its role."""
    role, data = ROLES[seed % len(ROLES)], folder / "data"
    files = _furnish(folder, role, random.Random(seed))

    def launch():
        stage = CheckingStage(data, locked=role != "at home", guests_only=role == "guest")
        if role == "at home" and seed % 3 == 0:
            stage.context.preferences.at_home = IN_A_BROWSER
            stage.store.outlet.share_link = stage.store.outlet.ask_for_file = lambda *_link: None
        return stage

    monkey = Monkey(launch(), seed, files, knows_the_pin=role != "guest")
    _drop_off(monkey.stage, random.Random(seed))
    try:
        for number in range(1, inputs + 1):
            _take_a_turn(monkey, number, tally)
            if not monkey.stage.app.running:
                monkey.stage.close()
                tally.saves += monkey.stage.saves_checked
                monkey.stage = launch()
        monkey.stage.inspect()
    except Exception as error:
        error.add_note(f"At input {number} of: proof monkey --seed {seed} --inputs {inputs}")
        raise
    finally:
        monkey.stage.close()
    tally.saves += monkey.stage.saves_checked


def _drop_off(stage, chance):
    """Most runs begin in a scene that chance would seldom lead to."""
    if stage.app.manager.game:
        return
    context, tonight = stage.context, stage.context.evening.now
    if context.locked:
        ways = [(), [ToBestRing()], *[[ToShow()]] * bool(tonight.guests)]
    else:
        ways = [(), [ToRecord(), ToPeople()], *[[ToNight(ToResults())]] * 2 * bool(tonight.cup)]
        ways += [[ToNight(ToMerge(pair))] for pair in tonight.look_alikes[:1]] * 2
        ways += [[ToShare(random_match(1, 2, Options(A6), 4))]] * 2 * context.allowed.share
    for route in chance.choice(ways):
        stage.app.manager.go(route)


def _take_a_turn(monkey, number, tally):
    stage = monkey.stage
    monkey.dawdle()
    tally.inputs[stage.showing] += 1
    tally.at_a_kiosk += stage.context.locked
    monkey.act()
    if not stage.app.running:
        return
    if number % _DRAW_EVERY == 0:
        stage.app.redraw(stage.surface)
    if number % _INSPECT_EVERY == 0:
        stage.inspect()
    # Each scene is tried early on, however rare it is.
    rare = tally.inputs[stage.showing] > 10 * (1 + 10 * tally.ways_home[stage.showing]) ** 2
    if stage.showing != "Menu" and (rare or number % _GO_HOME_EVERY == 0):
        tally.ways_home[stage.showing] += 1
        go_to_the_menu(stage)


def _furnish(folder, role, chance):
    """Past games, perhaps one in progress, and settings. Returns some files to drop."""

    def game(turns, ended):
        seats = chance.choice((2, 2, 3, 4, 8))
        options = Options(A6, chance.choice((0, 2, 4)))
        record = random_match(chance.getrandbits(32), seats, options, turns).record()
        *people, last = record.players
        last = replace(last, computer=chance.choice((None, None, Level.BEGINNER)))
        return dumps(replace(record, players=(*people, last), ended=ended))

    data = folder / "data"
    texts = [game(chance.randint(1, 8), ended=number % 2 == 0) for number in range(4)]
    shelve(data, texts * chance.choice((1, 5)))
    if chance.random() < 0.6:
        (data / "current.json").write_text(game(3, ended=False), encoding="utf-8")
    if role != "at home":
        set_pin(data, _UNGUESSABLE if role == "guest" else PIN)
    switches = "reduced_motion", "larger_text", "left_handed", "table_mode", "real_die"
    settings = Settings(
        hosting=Hosting(turn=chance.choice((0, 15))),
        **{switch: chance.random() < 0.25 for switch in switches},
    )
    (data / "settings.json").write_text(dumps_settings(settings))
    files = [folder / f"{number}.json" for number in range(3)]
    for file, text in zip(files, (*texts[:2], "{"), strict=True):
        file.write_text(text, encoding="utf-8")
    if chance.random() < 0.5:
        _furnish_a_night(data, chance)
    (folder / "guests.txt").write_text("\n".join(crowd(20)), encoding="utf-8")
    (folder / "puzzle.json").write_text(chance.choice(puzzle_lines()), encoding="utf-8")
    return [*files, folder / "guests.txt", folder / "puzzle.json"]


def _furnish_a_night(data, chance):
    """Guests of whom two look alike, an earlier tournament, and mostly one under way."""
    with Store(data, workers=INLINE) as store:
        tonight = EveningStore(store, lambda: 0)
        plan = Plan(chance.choice(list(Format)), seats=chance.randint(2, 4), rounds=4)
        tonight.keep(Evening(plan=plan).signed_up([*crowd(chance.randint(1, 9)), "Anna"]))
        tonight.count(won_by_the_first("Ana", "Bo"), at_kiosk=True)
        for seed in range(chance.choice((1, 2, 2, 2))):
            tonight.begin(seed)
            tonight.keep(tonight.now.entering(None, dict.fromkeys(tonight.now.cup.table, 5)))
            if not seed:
                tonight.put_away()
