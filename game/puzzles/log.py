"""What one person has solved. It is part of their progress."""

from dataclasses import dataclass
from datetime import date

from game.storage.document import Fields, wrong
from game.storage.values import Keys, as_text

_GRACE = 1
"""For how many days after its date a puzzle still counts: a flight can skip a whole date."""


@dataclass(frozen=True, slots=True)
class PuzzleLog:
    """The days whose puzzle is solved, and the best rush.

    It holds dates and no counter, so no change of the clock or the time zone can take from it.
    """

    days: frozenset[date] = frozenset()
    best_rush: int = 0
    late: frozenset[date] = frozenset()
    """Those of `days` that were solved too long afterwards to count for a streak."""

    @classmethod
    def of_one(cls, day: date, today: date) -> "PuzzleLog":
        """The log of a day's puzzle that is solved `today`."""
        days = frozenset([day])
        return cls(days, late=days if (today - day).days > _GRACE else frozenset())

    @property
    def on_time(self) -> frozenset[date]:
        """The days that count for a streak."""
        return self.days - self.late

    def streak(self, today: date) -> int:
        """The length of the run of days that has today or yesterday in it, or 0.

        A run that lies ahead counts too, since then it is the clock that has gone back.
        """
        alive = (run for run in self._runs() if run.stop >= today.toordinal())
        return len(next(alive, ()))

    @property
    def best_streak(self) -> int:
        return max(map(len, self._runs()), default=0)

    def latest_unsolved(self, today: date) -> date:
        """Today or, if that is solved, the latest earlier day that is not."""
        days = map(date.fromordinal, range(today.toordinal(), 0, -1))
        return next((day for day in days if day not in self.days), today)

    def plus(self, other: "PuzzleLog") -> "PuzzleLog":
        """All that either log holds, so that two copies of the game lose nothing of each other."""
        days = self.days | other.days
        late = days - self.on_time - other.on_time
        return PuzzleLog(days, max(self.best_rush, other.best_rush), late)

    def _runs(self) -> list[range]:
        """The unbroken runs of `on_time`, as ordinals, the oldest first."""
        runs: list[range] = []
        for day in sorted(map(date.toordinal, self.on_time)):
            start = runs.pop().start if runs and runs[-1].stop == day else day
            runs.append(range(start, day + 1))
        return runs


def log_fields(log: PuzzleLog) -> Fields:
    """The log as JSON values."""
    return {"days": _rows(log.days), "late": _rows(log.late), "best_rush": log.best_rush}


def as_log(value: object) -> PuzzleLog:
    """The log that `log_fields` gave. Raises `RecordError`."""
    keys = Keys(value, '"puzzles"')
    days, late = (
        frozenset(_as_day(day, f'"{key}"') for day in keys.listed(key, []))
        for key in ("days", "late")
    )
    return PuzzleLog(days | late, keys.count("best_rush", range(10**6)), late)


def _rows(days: frozenset[date]) -> list[str]:
    return [day.isoformat() for day in sorted(days)]


def _as_day(value: object, subject: str) -> date:
    try:
        return date.fromisoformat(as_text(value, subject).strip())
    except ValueError:
        raise wrong(subject, "YYYY-MM-DD", value) from None
