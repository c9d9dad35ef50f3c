"""Whether a stroke is legal. Previews, commits and replays all ask `judge`."""

from dataclasses import dataclass
from enum import StrEnum

from game.geometry import Point, Stroke, crosses, distance_squared, nearer_than
from game.options import GAP, LONGEST, SHORTEST, Options
from game.scoring import close_ring
from game.sheet import Dot, Line, Outcome, Shape, Sheet


class Reason(StrEnum):
    """Why a move is illegal. The values are the words that `hardscrabble check` prints."""

    TOO_SHORT = "too-short"
    TOO_LONG = "too-long"
    OFF_SHEET = "off-sheet"
    TOO_CLOSE = "too-close"
    OWN_LINE = "own-line"
    CLOSED_SHAPE = "closed-shape"
    NOT_ENOUGH_LINES = "not-enough-lines"
    # These two refuse a roll rather than a stroke.
    GAME_OVER = "game-over"
    WRONG_ROLL = "wrong-roll"


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a stroke is not legal, and what on the sheet stands in its way."""

    reason: Reason
    culprit: Dot | Line | Shape | None = None
    """None where nothing drawn is to blame. For `NOT_ENOUGH_LINES`, the strongest line crossed."""
    cost: int = 0
    """The lines that the stroke would use, when the reason is `NOT_ENOUGH_LINES`. Else 0."""


Verdict = Outcome | Refusal


def judge(sheet: Sheet, options: Options, seat: int, stroke: Stroke, lines_left: int) -> Verdict:
    """What the stroke would do if this seat drew it, or why it is illegal. Nothing is changed.

    Where several reasons apply, the refusal gives the most helpful.
    """
    start, end = stroke
    length_squared = distance_squared(start, end)
    if length_squared < SHORTEST * SHORTEST:
        return Refusal(Reason.TOO_SHORT)
    if length_squared > LONGEST * LONGEST:
        return Refusal(Reason.TOO_LONG)
    if not (on_sheet(options, start) and on_sheet(options, end)):
        return Refusal(Reason.OFF_SHEET)

    own_ends = [at for at in stroke if (dot := sheet.dots.get(at)) and dot.owner == seat]
    crossings = _crossings(sheet, seat, stroke, own_ends)
    if isinstance(crossings, Refusal):
        return crossings

    have, path = 0, None
    if len(own_ends) == 2:
        if line := sheet.dots[start].lines.get(end):
            have = line.strength
        elif path := sheet.path(start, end):
            for at in path:
                if sealed_by := sheet.dots[at].shape:
                    return Refusal(Reason.CLOSED_SHAPE, sealed_by)

    strongest = max(crossings, key=lambda rival: rival.strength) if crossings else None
    cost = stroke_cost(options, have, strongest.strength if strongest else 0)
    if cost > lines_left:
        return Refusal(Reason.NOT_ENOUGH_LINES, strongest, cost)
    shape = close_ring(sheet, options.scoring, seat, path) if path else None
    return Outcome(seat, stroke, cost, have + cost, tuple(crossings), shape)


def stroke_cost(options: Options, have: int, rival: int) -> int:
    """The lines that a stroke uses.

    `have` is its line's strength so far (0 if new), and `rival` the greatest that it crosses (0 if
    none).
    """
    lead = 0 if options.ties and have else 1
    return max(1, rival + lead - have)


def on_sheet(options: Options, point: Point) -> bool:
    """Whether the point is on the sheet, and at least `GAP` from its edge."""
    width, height = options.sheet
    return GAP <= point[0] <= width - GAP and GAP <= point[1] <= height - GAP


def judge_spot(sheet: Sheet, options: Options, spot: Point) -> Refusal | None:
    """What would keep a new dot from this spot, whichever way its line ran. None if it is free."""
    if not on_sheet(options, spot):
        return Refusal(Reason.OFF_SHEET)
    crowding = None
    for item in sheet.around([spot]):
        if keeps_dot_off(sheet, item, spot):
            if isinstance(item, Shape):
                return Refusal(Reason.CLOSED_SHAPE, item)
            crowding = item
    return Refusal(Reason.TOO_CLOSE, crowding) if crowding else None


def keeps_dot_off(sheet: Sheet, item: Line | Shape, spot: Point) -> bool:
    """Whether this one line or shape rules a spot out. Far quicker than `judge_spot`."""
    if isinstance(item, Shape):
        return sheet.holds(item, spot)
    return nearer_than(GAP, spot, item.a, item.b)


def _crossings(
    sheet: Sheet, seat: int, stroke: Stroke, own_ends: list[Point]
) -> list[Line] | Refusal:
    """The rival lines that the stroke crosses, unless something is in its way."""
    start, end = stroke
    crossings: list[Line] = []
    own_line: Line | None = None
    crowding: Dot | Line | None = None
    for item in sheet.along(start, end):
        if isinstance(item, Shape):
            if sheet.holds(item, start) or sheet.holds(item, end):
                return Refusal(Reason.CLOSED_SHAPE, item)
            continue
        a, b = item.a, item.b
        if crosses(start, end, a, b):
            if item.shape:
                return Refusal(Reason.CLOSED_SHAPE, item.shape)
            if item.owner == seat:
                own_line = item
            crossings.append(item)
        for at in a, b:
            if at not in own_ends and nearer_than(GAP, at, start, end):
                crowding = sheet.dots[at]
        for at in stroke:
            if crowding is None and at not in own_ends and nearer_than(GAP, at, a, b):
                crowding = item
    if own_line:
        return Refusal(Reason.OWN_LINE, own_line)
    if crowding:
        return Refusal(Reason.TOO_CLOSE, crowding)
    return crossings
