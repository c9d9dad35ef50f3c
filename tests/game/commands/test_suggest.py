import io
import json
import subprocess
import sys
from pathlib import Path

from game.commands.suggest import suggest
from game.match import Match
from game.players import Level
from game.storage.codec import loads
from game.storage.document import MAX_BYTES

MAIN = Path(__file__).parents[3] / "main.py"


def record(*turns, **more):
    players = [{"name": "Red"}, {"name": "Blue"}]
    fields = {"format": "hardscrabble", "version": 1, "players": players, "turns": turns}
    return json.dumps(fields | more).encode()


OPEN = record({"roll": 3, "strokes": [[1000, 1000, 2000, 1000]], "open": True})


def test_each_bad_line_gets_an_error_and_the_next_is_still_answered():
    causes = {
        b"": "it is empty",
        b"{": "not valid JSON",
        b"{\xfd\xfd}": "not text",
        b" " * (2 * MAX_BYTES + 9): "larger than 5 MB",
        record(): "must be open",
        record({"roll": 1, "strokes": [[0, 0, 1, 1]], "open": True}): "turn 1, stroke 1",
        record({"roll": 1, "strokes": [], "open": True}, ended=True): "the game is over",
    }
    out = io.StringIO()
    assert suggest(Level.EASY, 0, io.BytesIO(b"\n".join([*causes, OPEN])), out) == 0
    *errors, answer = map(json.loads, out.getvalue().splitlines())
    for error, cause in zip(errors, causes.values(), strict=True):
        assert cause in error["error"]
    assert len(answer["strokes"]) == 2


def test_the_command_answers_before_its_input_ends():
    command = sys.executable, MAIN, "suggest", "--level", "Medium", "--seed", "3"
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(OPEN + b"\r\n")
        process.stdin.flush()
        strokes = json.loads(process.stdout.readline())["strokes"]
    match = Match.replay(loads(OPEN))
    match.draw(*(((x1, y1), (x2, y2)) for x1, y1, x2, y2 in strokes))
    assert (match.scores, process.returncode) == ([3, 0], 0)
