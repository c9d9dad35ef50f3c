"""The die, and the roll-off that picks who starts."""

import random
from collections.abc import Callable, Sequence
from functools import partial

FACES = range(1, 7)

Die = Callable[[], int]
"""Each call rolls once, and returns 1 to 6."""
RollOff = list[dict[int, int]]
"""Each round of a roll-off, as seat -> roll."""


def fair_die(seed: int | None = None) -> Die:
    """A die that repeats its rolls for the same seed, and is unpredictable without one."""
    source = random.SystemRandom() if seed is None else random.Random(seed)
    return partial(source.choice, FACES)


def faces_after(rolls: Sequence[int]) -> tuple[int, ...]:
    """Under even dice, the faces that can follow a player's rolls. After each six, all are back."""
    had = rolls[len(rolls) - len(rolls) % len(FACES) :]
    return tuple(face for face in FACES if face not in had)


def throw(die: Die, faces: Sequence[int]) -> int:
    """Throw until one of these faces comes up, so that each is as likely as any other."""
    if len(faces) == 1:
        return faces[0]
    # A fair die needs this many throws once in 10**17 times. A scripted one may never get there.
    return next((face for _ in range(100) if (face := die()) in faces), faces[0])


def highest(rolls: dict[int, int]) -> list[int]:
    """The seats that share the top roll."""
    return [seat for seat, roll in rolls.items() if roll == max(rolls.values())]


def roll_off(seats: int, die: Die) -> RollOff:
    """The rounds of a roll-off among that many seats. The last round's highest roll starts.

    Everyone rolls, and those tied for highest roll again until one is left.
    """
    rounds: RollOff = []
    contenders = list(range(seats))
    while len(contenders) > 1:
        rounds.append({seat: die() for seat in contenders})
        contenders = highest(rounds[-1])
    return rounds


def helped_rolls(die: Die) -> list[int]:
    """The rolls of a player with a helping hand: 1s and 2s are rolled again, the last counts."""
    rolls = [die()]
    while rolls[-1] <= 2:
        rolls.append(die())
    return rolls
