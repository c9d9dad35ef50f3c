"""Winner stays: a queue, whose head plays on while it wins."""

from dataclasses import dataclass
from itertools import takewhile

from game.tournament.field import Draw, Field, Game, Merit, Names, Score, forms

WINS_IN_A_ROW = 3
"""After this many the winner goes to the back."""


@dataclass(frozen=True, slots=True)
class WinnerStays(Draw):
    """Holds the queue. The first in it are the next table."""

    queue: Names

    def tables(self, field: Field) -> list[Names]:
        return [self.queue[: field.seats]] if len(self.queue) > 1 else []

    def game_of(self, field: Field, scores: tuple[Score, ...]) -> Game | None:
        seated = 1 < len(scores) <= field.seats and all(each.name in self.queue for each in scores)
        return Game(scores) if seated else None

    def played(self, field: Field) -> "WinnerStays":
        winner, *beaten = field.just_played
        run = list(takewhile(lambda game: game.names[0] == winner, reversed(field.counted)))
        if len(run) % WINS_IN_A_ROW:
            return self._moved(field, front=(winner,), back=tuple(beaten))
        return self._moved(field, back=(*beaten, winner))

    def joined(self, field: Field, name: str, called: Names, *, under_way: bool) -> "WinnerStays":
        return self._moved(field, back=(name,))

    def left(self, field: Field, name: str, called: Names) -> "WinnerStays":
        return self._moved(field)

    def postponed(self, field: Field, name: str) -> "WinnerStays":
        return self._moved(field, back=(name,))

    def revised(self, field: Field, index: int, before: Game) -> tuple["WinnerStays", Field]:
        """Only a correction of the latest game changes who stays."""
        game = field.games[index]
        if game.void:
            return self._moved(field, front=game.names), field
        restays = game is field.counted[-1] and game.winners != before.winners
        return self.played(field) if restays else self, field

    def merits(self, field: Field) -> dict[str, Merit]:
        """By wins alone, which a guest keeps on leaving."""
        totals = forms(field.guests, field.counted)
        return {
            name: (-form.wins, not form.wins and name in field.gone)
            for name, form in totals.items()
        }

    def sizes_left(self, field: Field) -> list[int]:
        return []

    def _moved(self, field: Field, front: Names = (), back: Names = ()) -> "WinnerStays":
        rest = (name for name in self.queue if name not in front + back)
        return WinnerStays(tuple(name for name in (*front, *rest, *back) if name not in field.gone))
