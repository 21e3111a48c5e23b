"""Lianliankan: two equal tiles are removed when a line with at most two turns joins them."""

from puzzlekit.link.board import Board, Rules, find_path
from puzzlekit.link.deadlock import is_deadlocked, moves
from puzzlekit.link.deal import deal, unlock
from puzzlekit.link.game import Game
from puzzlekit.link.solve import solve

__all__ = [
    "Board",
    "Game",
    "Rules",
    "deal",
    "find_path",
    "is_deadlocked",
    "moves",
    "solve",
    "unlock",
]
