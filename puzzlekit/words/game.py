"""The word game: a deck, a board, and the path that the player is tracing."""

import random
from collections.abc import Iterable, Sequence
from importlib.resources import files
from os import PathLike

from puzzlekit.grid import MAX_SIDE, Cell, check_cell, dice, neighbours, whole
from puzzlekit.words.board import Board
from puzzlekit.words.deck import Entries, Entry, read_deck
from puzzlekit.words.generate import Puzzle, lay, random_path
from puzzlekit.words.letters import decoys, letters

Deck = str | Iterable[str | Sequence[str]]  # a word, or many words or (word, clue) pairs
DIFFICULTIES = "easy", "normal", "hard"
FILE_TYPES = ".csv", ".tsv", ".txt"


class Game:
    """Spell the word along any path: `click` cell by cell, or `press`, `drag` and `release`.

    >>> game = Game("cat", seed=1)
    >>> for cell in game.puzzle.path:
    ...     game.click(cell)
    >>> game.won
    True
    """

    def __init__(
        self,
        deck: Deck | None = None,
        *,
        size: int = 5,
        difficulty: str = "normal",
        seed: int | None = None,
    ) -> None:
        self._rng = dice(seed)
        self._seen: set[str] = set()
        self._entries: dict[str, Entry] = {}
        self._word = ""
        self.size, self.difficulty = size, difficulty
        if deck is None:
            deck = read_deck((files(__package__) / "deck.tsv").read_bytes())
        self.next_word(deck)

    @property
    def board(self) -> Board:
        return self.puzzle.board

    @property
    def won(self) -> bool:
        spelt = self._spelt().casefold()
        return not self._shown and spelt == self.puzzle.word.casefold()

    @property
    def over(self) -> bool:
        return self._shown or self.won

    def next_word(
        self, deck: Deck | None = None, *, size: int | None = None, difficulty: str | None = None
    ) -> None:
        """Lay a word that has not come up yet. If a new setting is refused, nothing changes."""
        entries = self._entries if deck is None else _by_spelling(deck)
        size = whole("size", self.size if size is None else size, 1, MAX_SIDE)
        difficulty = self.difficulty if difficulty is None else difficulty
        if difficulty not in DIFFICULTIES:
            raise ValueError(f"difficulty must be easy, normal or hard, not {difficulty!r}")
        fits = {word: len(letters(word)) <= size * size for word in entries}
        too_long = [entry.word for word, entry in entries.items() if not fits[word]]
        if not (playable := [word for word in entries if fits[word]]):
            raise ValueError(f"every word is too long for {size}×{size}: {_listed(too_long)}")
        self._entries, self.size, self.difficulty = entries, size, difficulty
        self.notice = f"Too long for {size}×{size}: {_listed(too_long)}." if too_long else ""
        if isinstance(deck, Entries) and deck.titles:
            self.notice = f"Skipped as a title: {_listed(deck.titles)}. {self.notice}".strip()
        if not (fresh := [word for word in playable if word not in self._seen]):
            self._seen.difference_update(playable)
            fresh = [word for word in playable if word != self._word] or playable
        self._word = self._rng.choice(fresh)
        self._seen.add(self._word)
        self.clue = entries[self._word].clue
        rng = random.Random(self._rng.getrandbits(64))
        self.start(self._lay(random_path(size, size, len(letters(self._word)), rng)))

    def start(self, puzzle: Puzzle) -> None:
        """Play this puzzle, under the current clue."""
        self.puzzle, self.revealed, self._shown = puzzle, 0, False
        self.path: list[Cell] = []
        self._pressed = self._dragged = self._on_head = False
        self.message = "Swipe through the letters, or click them one by one."

    def click(self, cell: Cell) -> None:
        self.press(cell)
        self.release()

    def press(self, cell: Cell) -> None:
        """Go on from the path's end, go back to a cell on it, or else begin a new path."""
        cell = check_cell(cell, self.board.shape)
        if self.over or not self.board[cell]:
            return
        self._pressed, self._dragged, self._on_head = True, False, self.path[-1:] == [cell]
        if cell in self.path:
            del self.path[self.path.index(cell) + 1 :]
        else:
            self.path = [*self.path, cell] if self._extends(cell) else [cell]
        self._report()

    def drag(self, cell: Cell) -> None:
        """Move on to a neighbour. Dragging back takes a letter off."""
        cell = check_cell(cell, self.board.shape)
        if self._pressed and not self.over and (self.path[-2:-1] == [cell] or self._extends(cell)):
            self.path = self.path[:-1] if cell in self.path else [*self.path, cell]
            self._dragged = True
            self._report()

    def release(self) -> None:
        """End a swipe or a click. A click on the path's last letter takes it off."""
        if self._pressed and not self.over:
            full = len(self.path) >= len(self.puzzle.path)
            if full or (self._dragged and len(self.path) > 1):
                self.message, self.path = f"{self._spelt()} is not the word. Try again.", []
            elif self._on_head and not self._dragged:
                self.back()
        self._pressed = False

    def back(self) -> None:
        if not self.over:
            self.path, self._pressed = self.path[:-1], False
            self._report()

    def hint(self) -> None:
        """Reveal one more letter of the word, and where it lies."""
        if not self.over:
            self.revealed = min(self.revealed + 1, len(self.puzzle.path))
            self.message = f"It starts with {''.join(letters(self.puzzle.word)[: self.revealed])}."

    def show_answer(self) -> None:
        if not self.over:
            self._shown, self.path = True, list(self.puzzle.path)
            self.message = f"The word was {self.puzzle.word}."

    def _lay(self, path: Sequence[Cell]) -> Puzzle:
        """The current word along `path`, among the decoys that the difficulty asks for."""
        own = letters(self._word)
        pool: Sequence = [None]
        if self.difficulty != "easy":
            pool = own if self.difficulty == "hard" else decoys(own)
        return lay(own, path, self.size, self.size, pool, self._rng)

    def _extends(self, cell: Cell) -> bool:
        beside = self.path and cell in neighbours(self.path[-1], *self.board.shape)
        return bool(beside and self.board[cell] and cell not in self.path)

    def _spelt(self) -> str:
        return "".join(self.board[cell] or "" for cell in self.path)

    def _report(self) -> None:
        self.message = f"You found {self.puzzle.word}!" if self.won else self._spelt()


def _by_spelling(deck: Deck) -> dict[str, Entry]:
    """Each entry under the letters to lay: no spaces, and capitals, so no case gives it away."""
    if isinstance(deck, PathLike) or (isinstance(deck, str) and deck.endswith(FILE_TYPES)):
        raise TypeError(f"to play the words in a file, pass words.load_deck({str(deck)!r})")
    entries = {}
    items = [deck] if isinstance(deck, str) else deck.items() if isinstance(deck, dict) else deck
    for item in items:
        pair = (item, "") if isinstance(item, str) else item
        if not (isinstance(pair, Sequence) and [isinstance(x, str) for x in pair] == [True] * 2):
            raise TypeError(f"a deck holds words or (word, clue) pairs, not {item!r:.40}")
        spelling = letters("".join(pair[0].split()))
        if not spelling:
            raise ValueError("a word in the deck is empty")
        capitals = (x.upper() if len(x.upper()) == len(x) else x for x in spelling)
        entries["".join(capitals)] = Entry(*pair)
    if not entries:
        raise ValueError("the deck is empty")
    return entries


def _listed(words: Sequence[str], most: int = 20) -> str:
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(word if len(word) <= 60 else word[:60] + "…" for word in words[:most]) + more
