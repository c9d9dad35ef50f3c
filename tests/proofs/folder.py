"""What must be true of a data folder, whatever has happened to the game."""

import io
import json
import re
from collections import Counter

from game.commands.check import check
from game.kinds import kind_for
from game.kiosk.night import gives_a_win
from game.storage.loading import open_match

_EXPECTED = re.compile(
    r"(settings|pin|night|evening|progress|current)\.json|(current|night|progress)\.lock"
    r"|(games|nights|tournaments)/[\d_-]+_[0-9a-f]{8}\.json|pictures/hardscrabble_[^/]+\.(png|svg)"
    r"|exports/hardscrabble_[^/]+\.csv|shared/[^/]+\.json"
)


def assert_no_error(folder):
    log = folder / "errors.log"
    assert not log.exists(), f"an error was logged:\n{log.read_text()}"


def assert_tidy(folder):
    """No logged error, nothing set aside, no scratch file and no second slot."""
    assert_no_error(folder)
    names = (file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())
    strays = [name for name in names if not _EXPECTED.fullmatch(name)]
    assert not strays, f"stray files: {strays}"


def checked(*files):
    """What `hardscrabble check --json` says of each. All must pass."""
    out = io.StringIO()
    assert check(list(map(str, files)), True, out) == 0, f"a save fails check: {out.getvalue()}"
    return [json.loads(line) for line in out.getvalue().splitlines()]


def assert_counted_once(folder):
    """The leaderboard is the sum of the finished games. Names must be plain and distinct."""
    files, due, games = sorted(folder.glob("games/*")), Counter(), 0
    for file, verdict in zip(files, checked(*files), strict=True):
        players = json.loads(file.read_bytes())["players"]
        people = [(seat, each) for seat, each in enumerate(players) if not each.get("computer")]
        match = open_match(file)
        if (
            verdict["over"]
            and people
            and any(verdict["scores"])
            and kind_for(match.occasion).counted
        ):
            games += 1
            winners = verdict["winners"] if gives_a_win(match) else []
            column = "points" if match.options.scoring == "dots" else match.options.scoring.value
            # Whoever plays the computer from Solo has given no name.
            for seat, player in (each for each in people if each[1]["name"] != "Red"):
                due[player["name"], "games"] += 1
                due[player["name"], "wins"] += seat in winners
                due[player["name"], column] += verdict["scores"][seat]
    file = folder / "night.json"
    night = json.loads(file.read_bytes()) if file.exists() else {"games": 0, "standings": []}
    columns, rows = ("games", "wins", "points", "captures", "land"), night["standings"]
    shown = Counter({(row["name"], key): row.get(key, 0) for row in rows for key in columns})
    assert night["games"] == games, f"the leaderboard has {night['games']} games of {games}"
    assert shown == due, f"the leaderboard has {shown - due} too much, and lacks {due - shown}"
    return games
