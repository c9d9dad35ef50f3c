"""What the page itself says, before Python has started or after it has stopped."""

from scenes.language import _


def page_words() -> dict[str, str]:
    """In the language in use, by the names that the page knows them by."""
    return {
        "loading": _("Loading the game…"),
        "old": _("This browser is too old for Hardscrabble. Please update it, or use another."),
        "unloaded": _("The game could not be loaded. Check the connection."),
        "failed": _("Something went wrong, and the game has stopped."),
        "again": _("Try again"),
        "displaced": _("Hardscrabble is open in another tab."),
        "here": _("Play here"),
        "copied": _("The link is copied. Paste it into a message."),
        "copy": _("Copy this link, and paste it into a message."),
        "close": _("OK"),
    }
