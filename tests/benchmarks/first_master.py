"""The first release's master, as a program: a record on each line in, its strokes on a line out.

`strength.py` runs this file with that release's tree as the only source of `game`.
"""

import json
import sys

from game.computer.player import choose
from game.match import Match
from game.players import Level
from game.storage.codec import loads

if __name__ == "__main__":
    for line in sys.stdin:
        text, seed = json.loads(line)
        print(json.dumps(choose(Match.replay(loads(text)), Level.MASTER, seed)), flush=True)
