"""What a stroke did to a rival's path."""

from typing import NamedTuple

from game.sheet import Line, Outcome, Sheet


class Cut(NamedTuple):
    lines: int
    """How many lines the path had."""
    rival: int
    """The seat that owns the path."""


def cut_by(sheet: Sheet, outcome: Outcome) -> Cut | None:
    """The longest path that a stroke cut, by beating a line that was superior. None if it cut none.

    The outcome must be the latest that was added to the sheet.
    """
    a, b = outcome.stroke
    drawn = sheet.dots[a].lines[b]

    def was_superior(line: Line) -> bool:
        rivals = (each.strength - outcome.cost * (each is drawn) for each in line.crossings)
        return all(line.strength > rival for rival in rivals)

    def path_through(line: Line) -> int:
        reached, seen = [line.a, line.b], {line.a, line.b}
        for here in reached:
            if sheet.dots[here].shape:
                continue
            for there, other in sheet.dots[here].lines.items():
                if there not in seen and was_superior(other):
                    seen.add(there)
                    reached.append(there)
        return len(reached) - 1

    beaten = (line for line in outcome.crossings if was_superior(line) and not line.superior)
    return max((Cut(path_through(line), line.owner) for line in beaten), default=None)


def wins_back(outcome: Outcome) -> bool:
    """Whether the sheet's latest stroke made a beaten line superior."""
    rival = max((line.strength for line in outcome.crossings), default=0)
    return outcome.reinforces and outcome.strength - outcome.cost <= rival < outcome.strength
