"""A link that the page was opened with."""

from pathlib import Path

from game.storage.document import RecordError
from game.storage.links import content_of
from scenes.base.context import Context
from scenes.base.routes import Ask, Route
from scenes.language import _
from scenes.shell.dropped_file import open_dropped
from scenes.words import why


def open_link(context: Context, fragment: str, back: Route) -> Route:
    """The route for the game or the puzzle in a link, as for a file. A bad one gives a notice."""
    try:
        (file := Path("/tmp/link")).write_bytes(content_of(fragment))
        return open_dropped(context, str(file), back)
    except RecordError as error:
        return Ask(_("That link cannot be opened"), why(error)[-200:], _("OK"))
