"""A game as a picture file, for `hardscrabble export` and Save picture. Only a PNG loads pygame."""

import os
from pathlib import Path

import assets
from game.commands.check import Status
from game.commands.errors import complain
from game.match import Match
from game.picture.result_picture import Palette, ResultPicture, Wording, compose
from game.picture.standalone import standalone
from game.storage.document import RecordError
from game.storage.files import write_file
from game.storage.loading import IllegalRecordError, about_file, open_match
from scenes.language import _, said
from scenes.render import theme
from scenes.words import describe, names_of, result_of, short_names, why

PNG, SVG = ".png", ".svg"
_LONGEST_NAME = 200
_SHADOW = "#1E0F08"


def export(record: Path, out: Path) -> int:
    """Write a record's picture to `out`, an SVG or a PNG by its name. Returns the exit code.

    A bad record or a failed write is not raised: it gives one line on standard error, and a code
    from `Status`.
    """
    suffix = out.name[-4:].lower()
    if suffix not in (PNG, SVG):
        return _refuse(out, _("the name must end in .svg or .png"))
    try:
        match = open_match(record)
    except RecordError as error:
        illegal = isinstance(error, IllegalRecordError)
        return complain(why(error), Status.ILLEGAL if illegal else Status.UNREADABLE)
    try:
        if os.path.exists(out) and out.samefile(record):  # noqa: PTH110 - it never raises.
            return _refuse(out, _("it is the record itself"))
        write_file(out, encode(result_picture_of(match, wording_of(match)), suffix))
    except (OSError, ValueError) as error:
        return _refuse(out, _("it cannot be written: {cause}").format(cause=why(error)))
    return 0


def wording_of(match: Match) -> Wording:
    """All the words on a game's result picture, in the language in use."""
    names, winners = [name[:_LONGEST_NAME] for name in names_of(match.players)], match.winners
    statuses = [result_of(match, seat) for seat in range(len(names))]
    if len(winners) == 1:
        verdict = _("{name} wins!").format(name=short_names(match.players)[winners[0]])
    else:
        verdict = _("A shared win!") if winners else _("Unfinished")
    credit = _("A game by David McDonough")
    return Wording(
        tuple(names), tuple(statuses), verdict, describe(match.options), credit, _("dead")
    )


def result_picture_of(match: Match, wording: Wording) -> ResultPicture:
    """The sheet with its scores, laid out in the game's own colours and ready for `encode`."""
    palette = Palette(theme.TABLE, _SHADOW, theme.TEXT, theme.MUTED, theme.MAIN)
    return compose(match, wording, palette)


def encode(keepsake: ResultPicture, suffix: str) -> bytes:
    """The contents of a picture file: a self-contained SVG if `suffix` is `SVG`, or else a PNG."""
    if suffix == SVG:
        fonts = (assets.path("fonts", name) for name in (theme.BOLD_FONT, theme.SKETCH_FONT))
        textures = (assets.path("textures", name) for name in ("table.png", "paper.png"))
        files = (Path(file).read_bytes() for file in (*fonts, *textures))
        return standalone(keepsake, *files).encode()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from scenes.render.printing import png

    return png(keepsake)


def _refuse(out: Path, cause: str) -> int:
    return complain(said(about_file(out, cause)), Status.UNREADABLE)


keepsake_of = result_picture_of  # The released name.
