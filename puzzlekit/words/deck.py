"""Where programs written for earlier releases import these two names from."""

from puzzlekit.words.wordlist.entries import Entry as Entry
from puzzlekit.words.wordlist.load import load_deck as load_deck
