"""What a puzzle says: its goal, its idea, why a try was wrong, and its date."""

from datetime import date

from game.options import ScoringRule
from game.puzzles.attempt import Attempt, Standing
from game.puzzles.puzzle import Theme
from scenes.language import _, with_count


def goal_words(attempt: Attempt) -> str:
    """The goal, in one sentence."""
    goal, count = attempt.puzzle.goal, attempt.puzzle.goal.points
    if goal.lead is not None:
        return _("Find a better turn than the one that was played.")
    if goal.cut and not count:
        return _("Cut a highlighted line.")
    if goal.cut:
        return with_count(
            "Cut a highlighted line, and score at least {count} point.",
            "Cut a highlighted line, and score at least {count} points.",
            count,
        )
    if attempt.wins_the_game:
        return with_count(
            "Win on the last turn: you need {count} point.",
            "Win on the last turn: you need {count} points.",
            count,
        )
    return with_count(
        "Score at least {count} point with this roll.",
        "Score at least {count} points with this roll.",
        count,
    )


def scoring_words(scoring: ScoringRule) -> str:
    """What a ring scores. Puzzles come from games of more than one mode."""
    return {
        ScoringRule.DOTS: _("Here a ring scores 1 for each of its dots."),
        ScoringRule.CAPTURES: _("Here a ring scores its dots, and the free dots inside it."),
        ScoringRule.LAND: _("The more free ground a ring holds, the more it scores."),
    }[scoring]


def fault_words(standing: Standing, attempt: Attempt) -> str:
    """Why a try is wrong. Call it while the try is still on the sheet."""
    words = {
        Standing.DEAD_RING: _("That ring closed dead: one of its lines is beaten."),
        Standing.NO_RING: _("Your lines ran out before a ring closed."),
        Standing.TOO_FEW_POINTS: _("That scored {points} of the {count} that you need."),
        Standing.NO_CUT: _("That did not cut a highlighted line."),
        Standing.NO_BETTER: _("The computer does not rate that clearly better."),
    }[standing]
    return words.format(points=attempt.gained, count=attempt.puzzle.goal.points)


def idea_words(idea: Theme | None) -> str:
    """The first hint."""
    hints: dict[Theme | None, str] = {
        Theme.WIN_BACK: _("A dashed line is not lost. Tap it to win it back, and then close."),
        Theme.JOIN: _("Two of your paths could be parts of one ring."),
        Theme.TWO_RINGS: _("Share your lines between two rings."),
        Theme.ROUND_A_SHAPE: _("A ring may go right round a shape that is in its way."),
        Theme.BREAK_THROUGH: _("A rival's line is no wall. Crossing it costs a little more."),
        Theme.SHORT_CUT: _("A ring need not close at the end of a path. Give up a tail."),
        Theme.CUT_AND_SCORE: _("The lines that close your path can make the cut as well."),
        Theme.CUT_FOR_GOOD: _(
            "A side of a small ring can make the cut, and it then lasts for good."
        ),
    }
    return hints.get(idea, _("Look at each of your open paths, and count the lines that it needs."))


def theme_name(theme: Theme) -> str:
    return {
        Theme.WIN_BACK: _("Win back and close"),
        Theme.JOIN: _("Join two paths"),
        Theme.TWO_RINGS: _("Two rings"),
        Theme.ROUND_A_SHAPE: _("Round a shape"),
        Theme.BREAK_THROUGH: _("Break through"),
        Theme.SHORT_CUT: _("Give up the tail"),
        Theme.CUT_AND_SCORE: _("Cut and score"),
        Theme.CUT_FOR_GOOD: _("Cut for good"),
        Theme.LAST_TURN: _("Win on the last turn"),
    }[theme]


def weekdays() -> list[str]:
    """Their short names, from Monday."""
    return [_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")]


def month_words(day: date) -> str:
    """Such as "March 2027"."""
    return _("{month} {year}").format(month=_month(day), year=day.year)


def day_words(day: date) -> str:
    """Such as "9 March"."""
    return _("{day} {month}").format(day=day.day, month=_month(day))


def _month(day: date) -> str:
    return (
        *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June"), _("July")),
        *(_("August"), _("September"), _("October"), _("November"), _("December")),
    )[day.month - 1]
