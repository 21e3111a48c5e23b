"""The games, as widgets for a notebook."""

from puzzlekit.play.island_panel import island_game
from puzzlekit.play.link_panel import link_game
from puzzlekit.play.maze_panel import maze_game
from puzzlekit.play.word_panel import word_game

__all__ = ["island_game", "link_game", "maze_game", "word_game"]
