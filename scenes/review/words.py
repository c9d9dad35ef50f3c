"""What the review says of a step, of a better move, and of its search for them."""

from game.match import Match
from game.review.analysis import Analysis
from game.review.cuts import cut_by, wins_back
from game.review.misses import Miss, Why
from game.review.timeline import Timeline
from scenes.language import _, ngettext, with_count
from scenes.words import round_of


def heading(timeline: Timeline, game: Match) -> str:
    """The round of the step in view. `game` is the whole game under review."""
    if (turn := timeline.step.turn) is None:
        return round_of(game) if timeline.at else _("Start of the game")
    words = _("Round {round} of {rounds}") if game.options.rounds else _("Round {round}")
    return words.format(round=timeline.round_of(turn), rounds=game.options.rounds)


def caption(timeline: Timeline, names: list[str]) -> str:
    """What happens at the step in view."""
    index = timeline.step.turn
    if index is None:
        if not any(turn.gestures for turn in timeline.record.turns):
            return _("Nothing was drawn in this game")
        return _("Drag along the graph, or play it through")
    turn, rival, points = timeline.record.turns[index], 0, 0
    outcome = timeline.outcomes[-1] if timeline.outcomes else None
    if outcome is None:
        words = _("{name} rolls {roll}")
        if not (turn.gestures or turn.open):
            words = _("{name} rolls {roll} and draws nothing")
    elif outcome.shape:
        points = outcome.shape.points
        words = _("{name} closes a ring: +{points}")
        if not outcome.shape.live:
            words = _("{name} closes a dead ring")
    elif cut := cut_by(timeline.match.sheet, outcome):
        rival, words = cut.rival, _("{name} cuts {rival}'s path")
        if wins_back(outcome):
            words = _("{name} wins a crossing back from {rival}")
    elif outcome.reinforces:
        words = _("{name} reinforces a line")
    else:
        words = _("{name} draws a line")
    name = names[timeline.match.seat_of(index)]
    return words.format(name=name, rival=names[rival], roll=turn.roll, points=points)


def reason(miss: Miss, names: list[str]) -> str:
    """One plain line on why the better move is better."""
    points = miss.better.points
    words = {
        # Translators: "This" is the computer's better move, which is shown on the sheet.
        Why.SCORES: ngettext(
            "This scores {points} point, not {played}",
            "This scores {points} points, not {played}",
            points,
        ),
        Why.CUTS: _("This cuts {name}'s path"),
        Why.WINS_BACK: _("This wins a crossing back"),
        Why.GUARDS: _("This makes the path harder to cut"),
        Why.BUILDS: _("This sets up more points for later"),
        Why.BLOCKS: _("This gets in the way of {name}'s ring"),
    }[miss.why]
    return words.format(points=points, played=miss.played.points, name=names[miss.rival])


def nudge(miss: Miss, names: list[str]) -> str:
    """As `reason`, for one who is trying the turn again and has not seen the better move."""
    words = {
        Why.SCORES: _("There is a ring that scores more."),
        Why.CUTS: _("{name}'s path is worth cutting."),
        Why.WINS_BACK: _("A crossing is worth winning back."),
        Why.GUARDS: _("Make your path harder to cut."),
        Why.BUILDS: _("Set up more points for a later turn."),
        Why.BLOCKS: _("Get in the way of {name}'s ring."),
    }[miss.why]
    return words.format(name=names[miss.rival])


def cost(miss: Miss) -> str:
    """Roughly how many points a key turn cost its player."""
    points = round(miss.gain)
    return with_count("Cost about {count} point", "Cost about {count} points", points)


def no_key_turns(analysis: Analysis) -> str:
    """Why the list of key turns is empty."""
    if analysis.running:
        return _("The computer is looking for better moves…")
    if analysis.checked < analysis.turns:
        return _("The computer could not check every turn.")
    if not analysis.turns:
        return _("There is no finished turn to check.")
    return _("Well played! The computer found no clearly better move.")
