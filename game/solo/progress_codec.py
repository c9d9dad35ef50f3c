"""progress.json, from text and back. docs/records.md describes the format."""

import json

from game.phrase import Phrase
from game.players import Level
from game.puzzles.log import as_log, log_fields
from game.solo.duel import Duel, Verdict
from game.solo.progress import Profile, Progress
from game.storage.document import Fields, parse
from game.storage.values import Keys, as_list, as_text, as_whole, each

PROGRESS_FILE = "progress.json"
_FORMAT, _VERSION = "hardscrabble-progress", 1
_COUNTS = range(10**6)
_GOALS = range(1, 4)


def loads_progress(data: bytes | str) -> Progress:
    """The progress in this text. Raises `RecordError`, rather than drop any part of it."""
    keys = Keys(parse(data, _FORMAT, _VERSION))
    current, playing = keys.text("current", ""), keys.text("playing", "")
    return Progress(each(Phrase("player"), keys.listed("people"), _as_profile), current, playing)


def dumps_progress(progress: Progress) -> str:
    """The progress as JSON."""
    fields = {
        "format": _FORMAT,
        "version": _VERSION,
        "current": progress.current,
        "playing": progress.playing,
        "people": [_profile_fields(profile) for profile in progress.profiles],
    }
    return json.dumps(fields, ensure_ascii=False) + "\n"


def _profile_fields(profile: Profile) -> Fields:
    return {
        "name": profile.name,
        "stars": {name: sorted(goal + 1 for goal in met) for name, met in profile.stars.items()},
        "best_ring": profile.best_ring,
        "best_cut": profile.best_cut,
        "puzzles": log_fields(profile.puzzles),
        "games": [duel._asdict() for duel in profile.duels],
    }


def _as_profile(value: object) -> Profile:
    keys = Keys(value, Phrase("a player"))
    stars = keys.part("stars", {}).fields
    return Profile(
        name=as_text(keys.value("name", ""), Phrase("the name")),
        duels=keys.parts("games", _as_duel),
        stars={as_text(name, '"stars"'): _as_goals(met) for name, met in stars.items()},
        best_ring=keys.count("best_ring", _COUNTS),
        best_cut=keys.count("best_cut", _COUNTS),
        puzzles=as_log(keys.value("puzzles", {})),
    )


def _as_goals(value: object) -> frozenset[int]:
    return frozenset(as_whole(goal, '"stars"', _GOALS) - 1 for goal in as_list(value, '"stars"'))


def _as_duel(keys: Keys) -> Duel:
    return Duel(
        keys.text("ticket"),
        keys.word("level", Level),
        keys.word("verdict", Verdict),
        *(keys.flag(key, default=True) for key in ("finished", "rated", "even_dice")),
    )
