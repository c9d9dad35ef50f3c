"""What went wrong with a try, in plain words."""

from game.lessons.goals import Fault
from scenes.language import _


def fault_words(fault: Fault) -> str:
    return {
        Fault.NO_DRAG: _("Nothing was drawn. Hold and drag along the dots."),
        Fault.NO_TAP: _("That missed your line. Tap right on it."),
        Fault.REFUSED: _("The rules do not allow that. Try where the hand shows."),
        Fault.TURN_IS_SPENT: _("Your lines are used up. The hand shows what comes next."),
        Fault.REINFORCED: _("That strengthened an old line. Draw a new one."),
        Fault.NEW_LINE: _("That drew a new line. Choose the one that is there already."),
        Fault.OTHER_LINE: _("That line was not cut. Choose the dashed one."),
        Fault.APART: _("Those lines do not join. Start the second where the first ends."),
        Fault.LEFT_OPEN: _("Your lines ran out before the ring closed. Try again."),
        Fault.SMALL_RING: _("That ring scores too little. Go wider, and use every line."),
        Fault.NO_CROSSING: _("That did not cross Blue's line. Start close to it, and go across."),
        Fault.OPEN_GROUND: _("That line stayed outside the ring. Try starting inside it."),
        Fault.OTHER_RING: _("That ring is closed too. Now try the other one."),
    }[fault]
