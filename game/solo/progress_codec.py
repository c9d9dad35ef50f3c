"""progress.json, from text and back. docs/records.md describes the format."""

import json
from dataclasses import replace

from game.phrase import Phrase
from game.players import Level
from game.puzzles.log import as_log, log_fields
from game.solo.duel import Duel, Verdict
from game.solo.progress import Profile, Progress
from game.storage.document import Fields, parse, required
from game.storage.values import (
    as_fields,
    as_flag,
    as_list,
    as_text,
    as_whole,
    as_word,
    each,
    optional,
)

PROGRESS_FILE = "progress.json"
_FORMAT, _VERSION = "hardscrabble-progress", 1
_COUNTS = range(10**6)
_GOALS = range(1, 4)


def loads_progress(data: bytes | str) -> Progress:
    """The progress in this text. Raises `RecordError`, rather than drop any part of it."""
    fields = parse(data, _FORMAT, _VERSION)
    progress = Progress(
        current=as_text(optional(fields, "current", ""), '"current"'),
        playing=as_text(optional(fields, "playing", ""), '"playing"'),
    )
    people = as_list(required(fields, "people"), '"people"')
    return replace(progress, profiles=each(Phrase("player"), people, _as_profile))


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
    fields = as_fields(value, Phrase("a player"))
    stars = as_fields(optional(fields, "stars", {}), '"stars"')
    return Profile(
        name=as_text(optional(fields, "name", ""), Phrase("the name")),
        duels=tuple(map(_as_duel, as_list(optional(fields, "games", []), '"games"'))),
        stars={as_text(name, '"stars"'): _as_goals(met) for name, met in stars.items()},
        best_ring=as_whole(optional(fields, "best_ring", 0), '"best_ring"', _COUNTS),
        best_cut=as_whole(optional(fields, "best_cut", 0), '"best_cut"', _COUNTS),
        puzzles=as_log(optional(fields, "puzzles", {})),
    )


def _as_goals(value: object) -> frozenset[int]:
    return frozenset(as_whole(goal, '"stars"', _GOALS) - 1 for goal in as_list(value, '"stars"'))


def _as_duel(value: object) -> Duel:
    fields = as_fields(value, '"games"')
    flags = ("finished", "rated", "even_dice")
    return Duel(
        as_text(required(fields, "ticket"), '"ticket"'),
        as_word(required(fields, "level"), '"level"', Level),
        as_word(required(fields, "verdict"), '"verdict"', Verdict),
        *(as_flag(optional(fields, flag, True), f'"{flag}"') for flag in flags),
    )
