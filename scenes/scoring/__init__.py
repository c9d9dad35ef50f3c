"""The final scores: the count, the podium with its awards, and the finished sheet."""

from scenes.scoring.scene import Scoring

__all__ = ["Scoring"]
