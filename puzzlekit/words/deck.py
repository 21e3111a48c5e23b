"""Where programs written for earlier releases import these two names from."""

from puzzlekit.words.wordlist.entries import Entry
from puzzlekit.words.wordlist.load import load_deck

__all__ = ["Entry", "load_deck"]
