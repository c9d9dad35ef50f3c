"""The names in a text or CSV file, as a notepad or a spreadsheet saves it."""

import csv
import io
import json
import re
import unicodedata
from itertools import dropwhile
from pathlib import Path

from game.kiosk.night import folded
from game.phrase import Phrase
from game.storage.document import RecordError, read_bytes

LONGEST_NAME = 80
_MOST_BYTES = 1_000_000
_DELIMITERS = "\t;,|"
_GIVEN = re.compile(r"(first|given) ?name|forename|vorname|pr[ée]nom|nombre")
_FAMILY = re.compile(r"(last|family) ?name|surname|nachname|nom( de famille)?|apellidos?|name")
_WHOLE = re.compile(
    r"((full|(.* )?your|guest|player|team|display) ?)?names?"
    r"|(guest|player|team|participant|attendee)s?"
    r"|namen|gast|gäste|spieler|teilnehmer|nombres?|invitados?|jugador(es)?|equipos?"
    r"|noms?|invités?|joueurs?|équipes?"
)
_TOTALS = "total", "sum", "summe", "gesamt"
_BULLET = re.compile(r"^\s*(\d{1,3}[.)]|[-*•–])\s+")

_Rows = list[list[str]]


def read_names(file: str | Path) -> list[str]:
    """The names in a file, in order and with any repeats. Raises `RecordError`.

    A table's names are in the column headed "Name" or the like, or else in its first column of
    words. A .txt file has a name on each line, and any file may have them all on one line.
    """
    data = read_bytes(file)
    if len(data) > _MOST_BYTES:
        raise RecordError(Phrase("it is larger than 1 MB"))
    text = _text(data)
    try:
        rows = _rows(text, is_table=Path(file).suffix.lower() != ".txt")
    except csv.Error:
        raise RecordError(Phrase("it has a quotation mark that is never closed")) from None
    names = [name for name in _names(rows) if folded(name)]
    if names and _title(names[-1]) in _TOTALS:
        names.pop()
    if not names:
        raise RecordError(Phrase("it has no names in it"))
    if long := next((name for name in names if len(name) > LONGEST_NAME), None):
        raise RecordError(Phrase("“{start}…” is too long for a name", start=long[:20]))
    return names


def _text(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise RecordError(Phrase("it is not UTF-8 text. Save it as “CSV UTF-8”, or type the names"))
    if text.lstrip().startswith(("{", "<")):
        raise RecordError(Phrase("it is not a plain list. Save it as text or as CSV"))
    return text


def _rows(text: str, *, is_table: bool) -> _Rows:
    """The cells, tidied, without empty rows, comments and Excel's "sep=" line."""
    lines = [
        line
        for line in io.StringIO(text, newline=None)
        if line.strip() and not re.match(r"sep=.$|# |```", line.strip())
    ]
    # A comma on a notepad's line is part of the name, unless there is a heading or no other line.
    if not (is_table or len(lines) == 1 or "\t" in text or _heading(_split(lines[:1]))):
        return [[_tidy(line)] for line in lines]
    return _split(lines)


def _split(lines: list[str]) -> _Rows:
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    delimiter = max(",", *_DELIMITERS, key=lambda mark: (_share(mark, bare), mark != ","))
    if not _share(delimiter, bare):
        delimiter = ","
    cells = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    return [row for row in ([*map(_tidy, row)] for row in cells) if any(row)]


def _share(mark: str, lines: list[str]) -> int:
    return sum(mark in line for line in lines)


def _tidy(cell: str) -> str:
    words = "".join(" " if unicodedata.category(char) == "Cc" else char for char in cell).split()
    return unicodedata.normalize("NFC", _BULLET.sub("", " ".join(words)))


def _heading(rows: _Rows) -> tuple[int, list[int]] | None:
    """The row that heads a column of names, and the columns that make a name.

    Of the first rows that could, it is the fullest, because a title has only one cell.
    """
    found = []
    for number, row in enumerate(rows[:6]):
        given, family, whole = (
            [at for at, cell in enumerate(row) if pattern.fullmatch(_title(cell))]
            for pattern in (_GIVEN, _FAMILY, _WHOLE)
        )
        columns = given[:1] + family[:1] if given else [*family, *whole][:1]
        cells = sum(map(bool, row))
        # Further down a plain list, "Team" is a guest, and the names above it are no title.
        if columns and (cells > 1 or not number or given or family):
            found.append((-cells, number, columns))
    return min(found)[1:] if found else None


def _title(cell: str) -> str:
    return folded(cell).replace("_", " ").strip(" :*?")


def _names(rows: _Rows) -> list[str]:
    if heading := _heading(rows):
        number, columns = heading
        body = (row for row in rows[number + 1 :] if row != rows[number])
        names = (" ".join(row[at] for at in columns if at < len(row)).strip() for row in body)
        return list(dropwhile(lambda name: _WHOLE.fullmatch(_title(name)), names))
    if len(rows) == 1:
        return rows[0]
    for at in range(max(map(len, rows), default=0)):
        column = [row[at] for row in rows if at < len(row)]
        if 2 * sum(map(_is_words, column)) > len(rows):
            return column
    # A plain list may be of table numbers. A table without words has lost its column of names.
    return [row[0] for row in rows] if all(len(row) == 1 for row in rows) else []


def _is_words(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and "@" not in cell[1:]
