"""A tournament or a leaderboard as a CSV file for a spreadsheet."""

import csv
import io
import re
import unicodedata

from game.evening.evening import Evening
from game.evening.summary import summary_of
from game.kiosk.night import Night
from game.options import ScoringRule

_NOT_TEXT = re.compile(
    r"\s*([-=+@'#($€£.,\d]|(true|false)\s*$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-./ ]*\d+\s*$)",
    re.IGNORECASE,
)
"""How a cell begins that a spreadsheet would take for a formula, a number, a flag or a date."""


def results_csv(source: Evening | Night) -> bytes:
    """A row for each guest, the best first, in UTF-8 with the mark by which Excel knows that.

    A tournament has a column for each game, with the scores of those who played it.
    """
    rows: list[list[object]]
    if isinstance(source, Night):
        totals = [f"points ({way})" for way in ScoringRule]
        rows = [["place", "name", "games", "wins", "biggest ring", *totals]]
        for place, each in source.ranking:
            points = map(each.points_by, ScoringRule)
            rows.append([place, _as_text(each.name), each.games, each.wins, each.ring, *points])
    else:
        games = [{s.name: s.points for s in game.scores} for game in source.results]
        numbers = [f"game {number}" for number, _game in enumerate(games, 1)]
        rows = [["place", "name", "games", "wins", "points", *numbers]]
        for place, name, form, _gone in summary_of(source).places:
            scores = (game.get(name) for game in games)
            rows.append([place, _as_text(name), form.games, form.wins, form.points, *scores])
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name
