"""A plan in plain words: what it costs, what it beats, what it closes, or why it cannot be."""

from game.aim.closing import Closing
from game.aim.plan import Plan
from game.aim.stakes import Damage
from game.rules import Reason, Refusal
from game.sheet import Dot
from scenes.language import _, with_count


def caption(
    plan: Plan, then: Closing | None, names: list[str], lines_left: int, *, narrow_gap: bool = False
) -> str:
    """The words for a plan, as whole sentences side by side. Empty if there is nothing to say.

    `then` is a way to close a ring afterwards, and `lines_left` is counted before the plan is
    drawn. `narrow_gap` says that the plan leaves its path's ends too near for one line.
    """
    ending = _closes(plan, then)
    if narrow_gap and not plan.sketch and not (then and len(then.path) > 2):
        ending = _("The gap is too short for a line")
    sentences = [_beats(plan, names), ending] if plan.outcomes else []
    if plan.outcomes and (plan.cost > 1 or not any(sentences)):
        sentences.insert(0, with_count("Uses {count} line", "Uses {count} lines", plan.cost))
    if plan.refusal:
        sentences.append(refusal_words(plan.refusal, lines_left - plan.cost))
    return "  ·  ".join(filter(None, sentences))


def damage_words(damage: Damage) -> str:
    """What a cut spoils, and whether its victim can still win the line back."""
    spoils = _("Spoils a ring of +{points}").format(points=damage.points) if damage.points else ""
    if damage.cost is None:
        answer = _("Cut for good")
    elif damage.cost > max(damage.rolls, default=0):
        answer = _("They cannot win it back")
    elif damage.cost > damage.rolls[0]:
        answer = _("They cannot win it back next turn")
    else:
        answer = _("They can win it back with a {roll}").format(roll=damage.cost)
    return "  ·  ".join(filter(None, (spoils, answer)))


def _beats(plan: Plan, names: list[str]) -> str:
    outcome = max(plan.outcomes, key=lambda each: each.cost + len(each.crossings))
    if not outcome.crossings:
        strengthens = _("Strengthens this line to {strength}")
        return strengthens.format(strength=outcome.strength) if outcome.reinforces else ""
    rival = max(outcome.crossings, key=lambda line: line.strength)
    if outcome.strength == rival.strength:
        words = _("Ties with {name}, {mine} : {theirs}")
    elif not outcome.reinforces:
        words = _("Cuts {name}, {mine} : {theirs}")
    elif outcome.strength - outcome.cost <= rival.strength:
        words = _("Wins it back from {name}, {mine} : {theirs}")
    else:
        words = _("Leads {name}, {mine} : {theirs}")
    return words.format(name=names[rival.owner], mine=outcome.strength, theirs=rival.strength)


def _closes(plan: Plan, then: Closing | None) -> str:
    if shape := plan.shape:
        closes = _("Closes a ring: +{points}")
        return closes.format(points=shape.points) if shape.live else _("It would close dead")
    if rest := plan.sketch or then:
        return with_count(
            "{count} more line closes it: +{points}",
            "{count} more lines close it: +{points}",
            rest.cost,
            points=rest.points,
        )
    return ""


def refusal_words(refusal: Refusal, lines_left: int) -> str:
    """Why a stroke is refused. `lines_left` is what the player would have to pay for it with."""
    match refusal.reason:
        case Reason.TOO_SHORT:
            return _("That dot is too near for a line")
        case Reason.TOO_LONG:
            return _("That dot is too far for one line")
        case Reason.OFF_SHEET:
            return _("Too near the edge of the paper")
        case Reason.TOO_CLOSE if isinstance(refusal.culprit, Dot):
            return _("Too close to this dot")
        case Reason.TOO_CLOSE:
            return _("Too close to this line")
        case Reason.OWN_LINE:
            return _("You cannot cross your own line")
        case Reason.CLOSED_SHAPE:
            return _("A closed ring takes no more lines")
        case Reason.NOT_ENOUGH_LINES if lines_left:
            return with_count(
                "That takes {cost} lines, and you have {count}",
                "That takes {cost} lines, and you have {count}",
                lines_left,
                cost=refusal.cost,
            )
    return _("You have no lines left")
