"""The word board: lay a word along a path, and find words again."""

from puzzlekit.words.board import Board
from puzzlekit.words.count import count_paths
from puzzlekit.words.game import Game
from puzzlekit.words.generate import Puzzle, generate
from puzzlekit.words.search import find
from puzzlekit.words.trie import find_all
from puzzlekit.words.wordlist.load import load_deck

__all__ = ["Board", "Game", "Puzzle", "count_paths", "find", "find_all", "generate", "load_deck"]
