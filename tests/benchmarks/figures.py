"""One measured result, and how it is printed."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    measured: str
    """The raw measurements with their units, such as "12 µs against 1,500 µs"."""
    ratio: float
    target: str
    """What the ratio should be, such as "at least 100"."""
    met: bool

    @classmethod
    def at_least(cls, limit: float, name: str, measured: str, ratio: float) -> "Figure":
        return cls(name, measured, ratio, f"at least {limit:g}", ratio >= limit)

    @classmethod
    def at_most(cls, limit: float, name: str, measured: str, ratio: float) -> "Figure":
        return cls(name, measured, ratio, f"at most {limit:g}", ratio <= limit)

    def __str__(self) -> str:
        verdict = "met" if self.met else "MISSED"
        return (
            f"{self.name}\n"
            f"    {self.measured}: ratio {self.ratio:.2f}, target {self.target}, {verdict}"
        )
