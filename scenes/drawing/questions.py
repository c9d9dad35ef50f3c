"""The questions that the drawing scene asks before a turn or the game ends."""

from game.aim.room import can_draw
from game.match import Match
from scenes.base.routes import Ask
from scenes.language import _, with_count
from scenes.ui.widgets import Action

END_TURN = Action("really end turn")
FINISH = Action("finish")


def before_ending(match: Match, asked_already: bool) -> Ask | None:
    """The question to ask before the turn ends, if any. A yes fires `END_TURN`.

    With `asked_already`, unused lines are not asked about again, except on the game's last turn.
    """
    if match.last_turn and not match.options.rounds:
        text = _("Nobody has drawn this round. If you pass too, the game is over.")
        return Ask(_("End the game?"), text, _("Keep drawing"), _("End game"), END_TURN)
    wasteful = can_draw(match)
    if match.last_turn and not wasteful:
        text = _("This is the last turn. Once the scores are counted, it cannot be taken back.")
        return Ask(_("Finish the game?"), text, _("Not yet"), _("Finish game"), END_TURN)
    if not wasteful or (asked_already and not match.last_turn):
        return None
    text = with_count(
        "You have {count} line left. It will be lost.",
        "You have {count} lines left. They will be lost.",
        match.lines_left,
    )
    if match.last_turn:
        return Ask(_("Finish the game?"), text, _("Keep drawing"), _("Finish game"), END_TURN)
    return Ask(_("End your turn?"), text, _("Keep drawing"), _("End turn"), END_TURN)


def offer_to_finish() -> Ask:
    """The question for a sheet with no room for another ring. A yes fires `FINISH`."""
    text = _("There is no room left for another ring. Count the scores now?")
    return Ask(_("The sheet is full"), text, _("Play on"), _("Finish game"), FINISH)
