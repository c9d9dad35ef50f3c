"""A hint: the computer's idea of the rest of this turn, and one line on why."""

from game.aim.closing import joined_dots
from game.aim.plan import Plan, plan_strokes
from game.match import Match
from scenes.base.context import Context
from scenes.language import _, ngettext
from scenes.render.slices import SlicedJob, Steps


class Hint:
    """Asks the computer for a move, without waiting. Make a new one whenever the game changes."""

    def __init__(self, context: Context, match: Match, names: list[str]) -> None:
        self._match, self._names = match, names
        self._thought = context.think(match.record(), None)
        self.plan: Plan | None = None
        """None while the computer is still thinking, and an empty plan if it would draw nothing."""
        self.words = _("Thinking…")
        self.pencilled = Plan()
        """As much of the plan as is shown so far."""
        self._steps = SlicedJob(self._unfold())

    @property
    def busy(self) -> bool:
        """Whether `update` has more to do."""
        return not self._steps.done

    def update(self) -> None:
        """Call in each frame. Once the computer has answered, it shows a line more, then why."""
        if self.busy:
            self._steps.step()

    def _unfold(self) -> Steps[None]:
        while not self._thought.done():
            yield
        strokes = self._thought.result()
        plan = plan_strokes(self._match, strokes) if strokes else Plan()
        yield
        self.plan, self.words = plan, ""
        for count in range(len(plan.outcomes)):
            yield
            self.pencilled = Plan(plan.outcomes[: count + 1])
        yield
        self.words = reason(self._match, plan, self._names)


def reason(match: Match, plan: Plan, names: list[str]) -> str:
    """One line on the most telling thing that a plan does. Call it before the plan is drawn."""
    points = sum(outcome.shape.points for outcome in plan.outcomes if outcome.shape)
    crossed = [line for outcome in plan.outcomes for line in outcome.crossings if line.superior]
    paths = [(len(joined_dots(match, line.a)) - 1, line.owner) for line in crossed]
    lines, rival = max(paths, default=(0, 0))
    if points and lines:
        words = _("Scores +{points}, and cuts {name}'s path of {lines}")
    elif points:
        words = ngettext("Scores {points} point", "Scores {points} points", points)
    elif any(
        each.reinforces and any(line.superior for line in each.crossings) for each in plan.outcomes
    ):
        words = _("Wins a crossing back from {name}")
    elif lines:
        words = _("Cuts {name}'s path of {lines}")
    elif not plan.outcomes:
        words = _("There is nothing to gain. End your turn")
    elif all(outcome.reinforces for outcome in plan.outcomes):
        words = _("Makes your path harder to cut")
    elif match.options.rounds == match.round:
        words = _("Takes room that a rival needs")
    else:
        words = _("Claims room for a ring on a later turn")
    return words.format(points=points, name=names[rival], lines=lines)
