"""A record that is dropped on the window."""

from functools import partial
from pathlib import Path

from game.storage.document import RecordError
from game.storage.loading import about_file, cause_of, replay_file
from scenes.base.context import Context
from scenes.base.routes import Ask, Route
from scenes.base.start_game import before_replacing, open_game
from scenes.language import _
from scenes.words import why

_LONGEST_NAME = 40


def open_dropped(context: Context, file: str, back: Route) -> Route:
    """The route for a dropped file: its review if the game is over, or else the game to play on.

    A bad file gives a notice, and replacing a saved game asks first. The file itself is never
    written. `back` is where the review leads afterwards.
    """
    try:
        match = replay_file(file)
    except RecordError as error:
        # A whole path could crowd the cause out.
        named = RecordError(about_file(Path(file).name[-_LONGEST_NAME:], cause_of(error)))
        return Ask(_("That file is not a game that can be opened"), why(named)[-200:], _("OK"))
    go = partial(open_game, context, match, back)
    if not match.over and (ask := before_replacing(context.store.load_game())):
        return Ask(_("Play this game instead?"), ask.text, ask.no, _("Open"), then=go)
    return go()
