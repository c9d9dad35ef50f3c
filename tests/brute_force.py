"""A second judge, written from the rules alone: no index, and nothing of `game` but the options.

It looks at every dot, line and shape for every stroke, and gives every reason that applies.
"""

from dataclasses import dataclass, field
from fractions import Fraction

from game.options import Options


@dataclass
class Ring:
    owner: int
    dots: list
    live: bool
    points: int


@dataclass
class Ruling:
    reasons: set = field(default_factory=set)
    cost: int = 0
    crossed: list = field(default_factory=list)
    path: list | None = None


def link(a, b):
    return (a, b) if a < b else (b, a)


def links_of(ring):
    return [link(ring[i - 1], ring[i]) for i in range(len(ring))]


def cross(a, b, c, d):
    """Solve a + t(b - a) = c + u(d - c), and ask for t and u strictly between 0 and 1."""
    rx, ry, sx, sy = b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1]
    qx, qy = c[0] - a[0], c[1] - a[1]
    scale, t, u = rx * sy - ry * sx, qx * sy - qy * sx, qx * ry - qy * rx
    return (0 < t < scale and 0 < u < scale) or (scale < t < 0 and scale < u < 0)


def closer(limit, p, a, b):
    """Whether the foot of p on ab is under `limit` away, all scaled by ab's squared length."""
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], p[0] - a[0], p[1] - a[1]
    scale, t = dx * dx + dy * dy or 1, px * dx + py * dy
    t = 0 if t < 0 else scale if t > scale else t  # noqa: FURB136 - calls would slow the baseline.
    x, y, reach = px * scale - t * dx, py * scale - t * dy, limit * scale
    return x * x + y * y < reach * reach


def holds(ring, p):
    """On the ring or inside it, by winding number along a vertical ray."""
    x, y = p
    winding, (ax, ay) = 0, ring[-1]
    for bx, by in ring:
        turn = (ax - x) * (by - y) - (ay - y) * (bx - x)
        if turn == 0 and (ax - x) * (bx - x) + (ay - y) * (by - y) <= 0:
            return True
        if ax <= x < bx and turn > 0:
            winding += 1
        elif bx <= x < ax and turn < 0:
            winding -= 1
        ax, ay = bx, by
    return winding != 0


def area(ring):
    trapezoids = (
        (ring[i][0] - ring[i - 1][0]) * (ring[i][1] + ring[i - 1][1]) for i in range(len(ring))
    )
    return abs(Fraction(sum(trapezoids), 2))


class BruteForce:
    def __init__(self, options: Options):
        self.options = options
        self.owners = {}
        """Dot -> seat."""
        self.strengths = {}
        """Link -> strength."""
        self.shapes = []
        self.sealed_links = set()

    def judge(self, seat, stroke, lines_left):
        a, b = stroke
        own = [end for end in stroke if self.owners.get(end) == seat]
        new = [end for end in stroke if end not in own]
        crossed = [line for line in self.strengths if cross(a, b, line[0], line[1])]
        have = self.strengths.get(link(a, b), 0) if not new else 0
        path = self._path(a, b) if not new and not have and a != b else None
        rival = max((self.strengths[x] for x in crossed if self.owners[x[0]] != seat), default=0)
        cost = max(1, rival - have) if self.options.ties and have else max(1, rival + 1 - have)
        length_squared = (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
        width, height = self.options.sheet
        applies = {
            "too-short": length_squared < 800**2,
            "too-long": length_squared > 1200**2,
            "off-sheet": any(min(x, y, width - x, height - y) < 200 for x, y in stroke),
            "too-close": any(closer(200, dot, a, b) for dot in self.owners if dot not in own)
            or any(closer(200, end, c, d) for end in new for c, d in self.strengths),
            "own-line": any(self.owners[line[0]] == seat for line in crossed),
            "closed-shape": any(holds(shape.dots, end) for shape in self.shapes for end in stroke)
            or any(line in self.sealed_links for line in crossed)
            or any(dot in shape.dots for dot in path or [] for shape in self.shapes),
            "not-enough-lines": cost > lines_left,
        }
        return Ruling({reason for reason, found in applies.items() if found}, cost, crossed, path)

    def draw(self, seat, stroke):
        """Ink a legal stroke, and return the shape that it closes, if any."""
        ruling = self.judge(seat, stroke, lines_left=6)
        self.owners.update(dict.fromkeys(stroke, seat))
        self.strengths[link(*stroke)] = self.strengths.get(link(*stroke), 0) + ruling.cost
        if not ruling.path:
            return None
        ring = ruling.path
        live = all(self.superior(line) for line in links_of(ring))
        self.shapes.append(Ring(seat, ring, live, self._points(ring) if live else 0))
        self.sealed_links.update(links_of(ring))
        return self.shapes[-1]

    def superior(self, line):
        rivals = [strength for other, strength in self.strengths.items() if cross(*line, *other)]
        return all(self.strengths[line] > strength for strength in rivals)

    def _path(self, start, end):
        paths, seen = [[start]], {start}
        for path in paths:
            if path[-1] == end:
                return path
            for line in self.strengths:
                if path[-1] in line and (other := line[line[0] == path[-1]]) not in seen:
                    seen.add(other)
                    paths.append([*path, other])
        return None

    def _points(self, ring):
        earlier = [shape.dots for shape in self.shapes if shape.live]
        if self.options.scoring == "captures":
            inside = [dot for dot in self.owners if dot not in ring and holds(ring, dot)]
            return len(ring) + sum(not any(holds(old, dot) for old in earlier) for dot in inside)
        if self.options.scoring == "land":
            inner = [old for old in earlier if all(holds(ring, dot) for dot in old)]
            outermost = [x for x in inner if not any(holds(y, x[0]) for y in inner if y is not x)]
            return (area(ring) - sum(map(area, outermost))) // 250_000
        return len(ring)
