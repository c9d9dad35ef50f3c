"""What the final scores say of a game night: how a tie was settled, or a rematch's tally."""

from game.match import Match
from game.tournament.field import Game
from scenes.base.context import Context
from scenes.language import _
from scenes.words import short_names, shortened


def night_notice(context: Context, match: Match) -> str:
    """Empty if there is nothing to say."""
    cup = context.evening.now.cup if match.occasion.ticket else None
    if cup and cup.games and {*cup.games[-1].names} == {each.name for each in match.players}:
        return tie_words(cup.games[-1])
    wins = context.evening.rematches.tally(match.players)
    tally = " · ".join(map(named_number, short_names(match.players), wins))
    return _("Wins so far – {tally}").format(tally=tally) if tally else ""


def named_number(name: str, count: int) -> str:
    """A name with its score or its wins, as one item of a list."""
    return _("{name}: {count}").format(name=shortened(name), count=count)


def tie_words(game: Game) -> str:
    """How a tournament game's tie was settled. Empty if it had none to settle."""
    if game.shares_ties or not game.tied:
        return ""
    first, second = game.scores[:2]
    if first.ring > second.ring:
        return _("A tie: {name} takes it with the bigger ring").format(name=shortened(first.name))
    return _("A tie: {name} takes it by lot").format(name=shortened(first.name))
