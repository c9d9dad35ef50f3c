"""A game or a puzzle from outside: dropped on the window, or sent as a link."""

from functools import partial
from pathlib import Path

from game.puzzles.codec import read_game_or_puzzle
from game.puzzles.puzzle import Puzzle
from game.storage.document import RecordError, read_bytes
from game.storage.loading import about_file, cause_of
from scenes.base.context import Context
from scenes.base.puzzle_routes import ToPuzzle
from scenes.base.routes import Ask, Route
from scenes.base.start_game import before_replacing, open_game
from scenes.language import _
from scenes.words import why

_LONGEST_NAME = 40


def open_dropped(context: Context, file: str, back: Route) -> Route:
    """As `open_text`, for a file. A bad one gives a notice. The file itself is never written."""
    try:
        return open_text(context, read_bytes(file), back)
    except RecordError as error:
        # A whole path could crowd the cause out.
        named = RecordError(about_file(Path(file).name[-_LONGEST_NAME:], cause_of(error)))
        return Ask(_("That file is not a game that can be opened"), why(named)[-200:], _("OK"))


def open_text(context: Context, content: bytes, back: Route) -> Route:
    """The route for a record's text: its puzzle, its review if it is over, or its game to play on.

    Replacing a saved game asks first, and a puzzle replaces none. `back` is where a puzzle or a
    review leads afterwards. Raises `RecordError`.
    """
    match = read_game_or_puzzle(content)
    if isinstance(match, Puzzle):
        return ToPuzzle(match, back)
    go = partial(open_game, context, match, back)
    if not match.over and (ask := before_replacing(context.store.load_game())):
        return Ask(_("Play this game instead?"), ask.text, ask.no, _("Open"), then=go)
    return go()
