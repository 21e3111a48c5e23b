"""The two games, as widgets for a notebook."""

from puzzlekit.play.link_panel import link_game
from puzzlekit.play.word_panel import word_game

__all__ = ["link_game", "word_game"]
