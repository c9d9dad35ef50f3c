"""A link that the page was opened with."""

from game.storage.document import RecordError
from game.storage.links import content_of
from scenes.base.context import Context
from scenes.base.routes import Ask, Route
from scenes.language import _
from scenes.shell.dropped_file import open_text
from scenes.words import why_alone


def open_link(context: Context, fragment: str, back: Route) -> Route:
    """The route for the game or the puzzle in a link, as for a file. A bad one gives a notice."""
    try:
        return open_text(context, content_of(fragment), back)
    except RecordError as error:
        return Ask(_("That link cannot be opened"), why_alone(error), _("OK"))
