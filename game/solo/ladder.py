"""The challenges in `assets/challenges/`, and which are open. docs/records.md has their format."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import assets
from game.dice import FACES
from game.kinds import CHALLENGE
from game.match import Match
from game.solo.challenge import Aim, Challenge, Goal
from game.solo.progress import Profile
from game.storage.codec import record_within
from game.storage.document import RecordError, errors_about, parse, read_bytes, wrong
from game.storage.values import Keys, as_whole, each

_FORMAT, _VERSION = "hardscrabble-challenge", 1
_GOALS = 3
_OPEN = 3
"""How many challenges that are not passed yet can be played."""


@cache
def challenges() -> tuple[Challenge, ...]:
    """The ladder, in the order of the files' names. Read once, and raises as `read_challenge`."""
    return tuple(map(read_challenge, sorted(Path(assets.path("challenges")).glob("*.json"))))


def sentences() -> Iterator[str]:
    """Every text of the challenges that is to be translated."""
    return (text for challenge in challenges() for text in (challenge.title, challenge.idea))


def challenge_of(match: Match) -> Challenge | None:
    """The challenge that a game is an honest try at, if any."""
    if match.occasion.kind != CHALLENGE.word:
        return None
    named = (each for each in challenges() if each.name == match.occasion.ticket)
    return next((each for each in named if each.is_played_in(match)), None)


def to_pass(profile: Profile) -> list[Challenge]:
    """The first three that a person has not passed. Those, and the passed ones, are open."""
    return [each for each in challenges() if not profile.stars_in(each.name)][:_OPEN]


def next_after(challenge: Challenge, profile: Profile) -> Challenge | None:
    """The first one still to pass that is higher on the ladder, or else the lowest."""
    others = [each for each in to_pass(profile) if each is not challenge]
    higher = (each for each in others if challenges().index(each) > challenges().index(challenge))
    return next(higher, others[0] if others else None)


def read_challenge(path: Path) -> Challenge:
    """The challenge in a file. Raises a `RecordError` that names the file and the cause."""
    with errors_about(path.name):
        keys = Keys(parse(read_bytes(path), _FORMAT, _VERSION))
        record = record_within(keys.value("record"))
        rolls, goals = keys.listed("rolls"), keys.listed("goals")
        turns = record.options.rounds * len(record.players) - len(record.turns)
        if len(rolls) != turns:
            raise wrong('"rolls"', f"a list of {turns}, one for each turn that remains", rolls)
        if len(goals) != _GOALS:
            raise wrong('"goals"', f"a list of {_GOALS}", goals)
        if record.players[0].computer or not all(p.computer for p in record.players[1:]):
            raise RecordError("the first player must be a person, and the others computers")
        return Challenge(
            name=path.stem.split("-", 1)[-1],
            title=keys.text("title"),
            idea=keys.text("idea"),
            record=record,
            rolls=each("roll", rolls, lambda roll: as_whole(roll, "it", FACES)),
            goals=each("goal", goals, _as_goal),
        )


def _as_goal(value: object) -> Goal:
    keys = Keys(value)
    aim = keys.word("goal", Aim)
    return Goal(aim, as_whole(keys.fields.get("number", 1), '"number"', range(1000)))
