"""Legal sheets of about any number of lines, each built to be as costly as it can in one way.

All lie on the largest sheet, so that only the drawing differs between two sizes of one kind.
"""

import math
from itertools import cycle, islice, pairwise, product

from game.geometry import edges
from game.options import Options
from game.players import Ink, Player
from game.record import Record, Turn

SIDE = 60_000
STEP = 810
"""The pitch of the grid that most of the sheets are drawn on, and so the length of their lines."""


def _at(column, row):
    return 400 + round(column * STEP), 400 + round(row * STEP)


def _through(*corners):
    """Every point of the grid along level and upright runs, once each."""
    points = [corners[0]]
    for goal in corners[1:]:
        while points[-1] != goal:
            (x, y), (to_x, to_y) = points[-1], goal
            points.append((x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)))
    return [_at(*point) for point in points]


def _by(seat, strokes, cost=1):
    return [(seat, stroke, cost) for stroke in strokes]


def _comb(lines, pitch=1):
    """The dots of a ring that winds up and down a square, its runs `pitch` steps apart."""
    teeth = round(math.sqrt(lines / pitch) / 2)
    depth = round(lines / (2 * teeth)) - 2 * pitch + 1
    corners = [(0, 0)]
    for left in range(0, 2 * teeth * pitch, 2 * pitch):
        corners += (left, 1), (left, depth), (left + pitch, depth), (left + pitch, 1)
    return _through(*corners, (corners[-1][0], 0), (1, 0))


def _square(middle, half):
    """The dots of a square ring, with lines as long as they can be."""
    parts = math.ceil(2 * half / 1190)
    corners = [
        (middle + x * half, middle + y * half) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
    return [
        (a[0] + (b[0] - a[0]) * part // parts, a[1] + (b[1] - a[1]) * part // parts)
        for a, b in edges(corners)
        for part in range(parts)
    ]


def _triangle(x, y):
    return edges([(x, y), (x + 810, y), (x + 405, y + 702)])


def _cells(count, width, height, start=1000):
    """The top left corners of so many cells, which together make about a square."""
    columns = math.ceil(math.sqrt(count * height / width))
    places = (divmod(number, columns) for number in range(count))
    return [(start + column * width, start + row * height) for row, column in places]


def long_path(lines):
    """One path, two lines short of a ring."""
    return _by(1, pairwise(_comb(lines)[:-1]))


def own_path(lines):
    """The same path, which belongs to the player in turn."""
    return _by(0, pairwise(_comb(lines)[:-1]))


def long_ring(lines):
    return _by(1, edges(_comb(lines)))


def spiral(lines):
    """A ring that is wound into a spiral, and then a path between its coils."""
    coils = round(math.sqrt(lines) / 3)

    def wound(lane):
        x = y = 3 * (coils // 2) + 3
        corners = []
        ways = cycle(((-1, -1), (1, -1), (1, 1), (-1, 1)))
        for number, (way_x, way_y) in enumerate(islice(ways, 2 * coils)):
            corners.append((x + way_x * lane, y + way_y * lane))
            run = 3 * (number // 2 + 1)
            x, y = (x - way_x * run, y) if number % 2 == 0 else (x, y - way_y * run)
        return corners

    ring = _through(*wound(0), *wound(1)[::-1])
    return _by(1, edges(ring)) + _by(0, pairwise(_through(*wound(2))))


def nested_rings(lines):
    """Squares, each close round the one before."""
    moves, half = [], 2000
    while len(moves) < lines:
        moves += _by(1, edges(_square(SIDE // 2, half)))
        half += 250
    return moves


def nested_hooks(lines):
    """Rings in the form of a U, each round the one before, and so within its hull."""
    # So many hooks have about 5 * size**2 + 19 * size lines.
    moves, size = [], round((math.sqrt(361 + 20 * lines) - 19) / 10)
    for depth in range(size):
        out, mouth = depth * 250, 250 * size + 1200
        near, far, floor = mouth - out, mouth + 2400 + out, SIDE // 2 + 600 * size
        top = SIDE // 2 - 300 * size - out
        half = [(near, floor - out), (near, top), (far, top), (far, floor + 2400 + out)]
        corners = [(SIDE // 2 + x, y) for x, y in half + [(-x, y) for x, y in half[::-1]]]
        dots = [
            (a[0] + (b[0] - a[0]) * part // parts, a[1] + (b[1] - a[1]) * part // parts)
            for a, b in edges(corners)
            for parts in [math.ceil(math.dist(a, b) / 1200)]
            for part in range(parts)
        ]
        moves += _by(1, edges(dots))
    return moves


def tiny_paths(lines):
    """Single lines of both players."""
    cells = enumerate(_cells(lines, 1100, 500))
    return [(number // 6 % 2, ((x, y), (x + 810, y)), 1) for number, (x, y) in cells]


def tiny_rings(lines):
    cells = enumerate(_cells(lines // 3, 1100, 1000))
    return [move for number, cell in cells for move in _by(number // 2 % 2, _triangle(*cell))]


def ring_round_all(lines):
    """Triangles and single lines, one ring round them, and a path nearly round that."""
    moves, cells = [], _cells(lines // 4, 1100, 1300, 2000)
    for x, y in cells:
        moves += _by(0, [*_triangle(x, y), ((x, y + 1000), (x + 810, y + 1000))])
    middle = max(map(max, cells)) // 2 + 1600
    inner, outer = _square(middle, middle - 1200), _square(middle, middle - 600)
    return moves + _by(1, edges(inner)) + _by(0, pairwise(outer[:-1]))


def path_round_all(lines):
    """A path of the player in turn, nearly round a field of single lines."""
    cells = _cells(lines, 1100, 500, 2000)
    middle = max(map(max, cells)) // 2 + 1600
    field = (((x, y), (x + 810, y)) for x, y in cells)
    return _by(1, field) + _by(0, pairwise(_square(middle, middle - 600)[:-1]))


def bushy_tree(lines):
    """A trunk with a branch at each dot, and a twig at each dot of those."""
    size = round(math.sqrt(lines / 2))
    strokes = list(pairwise(_through((0, 0), (size, 0))))
    for column, row in product(range(size), range(size)):
        strokes.append((_at(column, row), _at(column, row + 1)))
        strokes.append((_at(column, row + 1), _at(column + 0.7, row + 1.72)))
    return _by(1, strokes)


def duel(lines):
    """Two lines that cross, each won back in turn."""
    first, second = ((5000, 5000), (6000, 5000)), ((5500, 4500), (5500, 5500))
    return [(0, first, 1), *islice(cycle([(1, second, 2), (0, first, 2)]), lines - 1)]


def cut_path(lines):
    """One long path, which is cut all along its length and won back each time."""
    path = list(pairwise(_comb(lines // 2, pitch=2)[:-1]))
    moves = _by(1, path)
    for a, b in path[::2]:
        if a[0] == b[0] and min(a[1], b[1]) > 1000:
            y = (a[1] + b[1]) // 2
            moves += (0, ((a[0] - 200, y), (a[0] + 610, y)), 2), (1, (a, b), 2)
    return moves


KINDS = {
    long_path: 5000,
    own_path: 5000,
    long_ring: 5000,
    spiral: 4000,
    nested_rings: 7000,
    nested_hooks: 5000,
    tiny_paths: 5000,
    tiny_rings: 5000,
    ring_round_all: 5000,
    path_round_all: 5000,
    bushy_tree: 5000,
    duel: 5000,
    cut_path: 4000,
}
"""Each kind gives (seat, stroke, cost) for about so many lines. The value is the most that fit."""


def awkward_record(kind, lines, scoring, *, finished=False):
    """A game of two with that drawing. Unless it is `finished`, seat 0 has a 5 to use."""
    turns, left = [[]], 6
    for seat, stroke, cost in kind(lines):
        if cost > left and (len(turns) - 1) % 2 == seat:
            turns.append([])
        if (len(turns) - 1) % 2 != seat:
            turns.append([])
            left = 6
        turns[-1].append((stroke,))
        left -= cost
    turns += [[]] * (len(turns) % 2)
    played = [Turn(6, tuple(gestures)) for gestures in turns]
    played += [] if finished else [Turn(5, open=True)]
    players = Player("Green", Ink.GREEN), Player("Pink", Ink.PINK)
    return Record(players, Options((SIDE, SIDE), 0, scoring), 0, tuple(played), finished)
