"""Plays the ladder's challenges against the real rivals, to find tries that earn every star.

`python -m tests.game.solo.climber [NAME…]` writes what it finds to tries.json. Run it after a
change to a challenge or to the computer: the test follows those tries, and searches if they fail.
"""

import json
import sys
from itertools import product
from pathlib import Path

from game.aim.plan import plan_strokes
from game.computer.player import choose
from game.computer.thinker import answer
from game.director import Director
from game.kinds import CHALLENGE
from game.players import Level
from game.solo.challenge import PERSON
from game.solo.ladder import challenges

TRIES = Path(__file__).with_name("tries.json")
SEEDS = 16


def play(challenge, script=(), level=Level.MASTER, seed=0):
    """A whole try, and the person's turns in it. Where the script ends or fails, a level plays."""
    match = challenge.begin([""] * len(challenge.record.players))
    director, turns = Director(match, challenge.die(match), kind=CHALLENGE), []
    while not match.over:
        director.roll()
        if match.seat != PERSON:
            director.draw(*answer(match.record(), match.players[match.seat].computer))
        else:
            strokes = None
            if len(turns) < len(script):
                strokes = [((a, b), (c, d)) for a, b, c, d in script[len(turns)]]
            if strokes is None or (strokes and plan_strokes(match, strokes).refusal):
                strokes = choose(match, level, seed)
            director.draw(*strokes)
            turns.append([[*a, *b] for a, b in strokes])
        director.end_turn()
    return match, turns


def climb(challenge, scripts=()):
    """The stars that were earned, and the tries that earned them. It stops at all three."""
    levels = Level.MASTER, Level.HARD
    plans = [(script, Level.MASTER, 0) for script in scripts]
    for seed, level in product(range(SEEDS), levels):
        # A script's first turn may hold an idea that no level has.
        plans += [(opening, level, seed) for opening in [(), *(each[:1] for each in scripts[:1])]]
    stars, useful = frozenset(), []
    for plan in plans:
        match, turns = play(challenge, *plan)
        earned = challenge.stars(match)
        if earned - stars:
            useful = [*(each for each in useful if not each[0] <= earned), (earned, turns)]
            stars |= earned
        if len(stars) == len(challenge.goals):
            break
    return stars, [turns for _, turns in useful]


def known_tries():
    return json.loads(TRIES.read_text())


def main(names):
    tries = known_tries()
    for challenge in challenges():
        if not names or challenge.name in names:
            stars, found = climb(challenge, tries.get(challenge.name, ()))
            tries[challenge.name] = found
            print(challenge.name, sorted(stars), flush=True)
            rows = (f'"{e.name}": {json.dumps(tries.get(e.name, []))}' for e in challenges())
            TRIES.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
