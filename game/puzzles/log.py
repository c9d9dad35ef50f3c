"""What one person has solved. It is part of their progress."""

from dataclasses import dataclass
from datetime import date, timedelta

from game.storage.document import Fields, wrong
from game.storage.values import as_fields, as_list, as_text, as_whole, optional


@dataclass(frozen=True, slots=True)
class PuzzleLog:
    """The days whose puzzle is solved, and the best rush."""

    days: frozenset[date] = frozenset()
    best_rush: int = 0

    def streak(self, today: date) -> int:
        """How many days in a row are solved, up to today or else up to yesterday."""
        last = today if today in self.days else today - timedelta(1)
        return next(n for n in range(len(self.days) + 1) if last - timedelta(n) not in self.days)

    def plus(self, other: "PuzzleLog") -> "PuzzleLog":
        """All that either log holds, so that two copies of the game lose nothing of each other."""
        return PuzzleLog(self.days | other.days, max(self.best_rush, other.best_rush))


def log_fields(log: PuzzleLog) -> Fields:
    """The log as JSON values."""
    return {"days": [day.isoformat() for day in sorted(log.days)], "best_rush": log.best_rush}


def as_log(value: object) -> PuzzleLog:
    """The log that `log_fields` gave. Raises `RecordError`."""
    fields = as_fields(value, '"puzzles"')
    return PuzzleLog(
        frozenset(map(_as_day, as_list(optional(fields, "days", []), '"days"'))),
        as_whole(optional(fields, "best_rush", 0), '"best_rush"', range(10**6)),
    )


def _as_day(value: object) -> date:
    try:
        return date.fromisoformat(as_text(value, '"days"').strip())
    except ValueError:
        raise wrong('"days"', "YYYY-MM-DD", value) from None
