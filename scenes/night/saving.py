"""Handing a night's picture or results to the host, and saying how that went."""

from game.evening.evening import Evening
from game.evening.results_csv import results_csv
from game.kiosk.night import Night
from scenes.base.context import Context
from scenes.base.routes import Ask
from scenes.language import _
from scenes.words import why

PICTURES, _EXPORTS = "pictures", "exports"
NAME = "hardscrabble_night"
_LONGEST_PATH = 52


def save_results(context: Context, source: Evening | Night) -> Ask:
    """Save the standings as CSV."""
    return hand_over(context, _EXPORTS, ".csv", results_csv(source))


def hand_over(context: Context, shelf: str, suffix: str, content: bytes) -> Ask:
    """Save a file. The notice names its place, or the cause of a failure."""
    try:
        file = context.store.outlet.hand_over(shelf, NAME, suffix, content)
    except OSError as error:
        cause = _("The disk refused it: {cause}").format(cause=why(error))
        return Ask(_("The file was not saved"), cause, _("OK"))
    if file is None:
        return Ask(_("Saved"), _("Look in your downloads, or where you shared it."), _("OK"))
    folder = str(context.store.folder.absolute())
    folder = folder if len(folder) <= _LONGEST_PATH else "…" + folder[-_LONGEST_PATH:]
    place = (
        _("Saved as {file}").format(file=f"{shelf}/{file.name}"),
        _("Folder: {folder}").format(folder=folder),
    )
    return Ask(_("Saved"), " · ".join(place), _("OK"))
