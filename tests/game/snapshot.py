"""Everything observable about a match, as plain values that compare with ==."""

from game.sheet import Line


def snapshot(match):
    sheet = match.sheet
    indexed = sheet.around([(0, 0), match.options.sheet])
    return {
        "record": match.record(),
        "standing": (match.seat, match.round, match.lines_left, match.scores, match.over),
        "lines": [
            (line.owner, line.a, line.b, line.strength, line.shape, _links(line.crossings))
            for line in sheet.lines
        ],
        "dots": {
            at: (dot.owner, dot.shape, sorted(dot.lines), _links(dot.lines.values()))
            for at, dot in sheet.dots.items()
        },
        "shapes": list(sheet.shapes),
        "indexed lines": _links(item for item in indexed if isinstance(item, Line)),
        "indexed shapes": sorted(item.ring for item in indexed if not isinstance(item, Line)),
    }


def _links(lines):
    return sorted((line.a, line.b) for line in lines)
