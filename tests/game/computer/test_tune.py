from dataclasses import replace
from types import SimpleNamespace

from build_spec import tune
from game.computer.levels import Weights
from game.options import Mode


def test_only_the_weights_that_decide_games_move_and_towards_the_winner(monkeypatch):
    def result(trial):
        ours, theirs = (style.weights for style in trial.entrants)
        margin = ours.caution - theirs.caution - (ours.trust - theirs.trust)
        return SimpleNamespace(margin=lambda _: margin)

    monkeypatch.setattr(tune, "play_all", lambda trials: map(result, trials))
    style = replace(tune.SPARRING, weights=Weights(caution=1, trust=1))
    tuned = tune.tune(style, ["caution", "trust", "crowding"], Mode.LAND, 16, 0)
    assert tuned == Weights(caution=1.14, trust=0.88)
