"""The word game on screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from puzzlekit import tracing, words
from puzzlekit.grid import check_cell
from puzzlekit.play import referee
from puzzlekit.play.panel import HERE, Panel
from puzzlekit.show import Picture, look
from puzzlekit.words.deck import MAX_BYTES, check_size, read_deck
from puzzlekit.words.decoding import LEGACY
from puzzlekit.words.game import DIFFICULTIES, Deck
from puzzlekit.words.letters import letters

ADVICE = {  # by a phrase in the error
    "needs its encoding": " Choose it from the Encoding menu.",
    "every word is too long": ". Choose a larger size, and upload the file again.",
}


def word_game(
    deck: Deck | None = None,
    *,
    size: int = 5,
    difficulty: str = "normal",
    seed: int | None = None,
    lay_word: Callable[..., Any] | None = None,
) -> "WordPanel":
    """A game on one word, a list of words or (word, clue) pairs, or else the built-in deck.

    Your own `lay_word(word, rows, cols)` lays each board. If its path breaks the rules, the game
    shows where, and lays that word itself.

    >>> word_game("vocabulary")
    <Word game: 5×5, 10 letters to find>
    """
    if lay_word is not None:
        tracing.check_function(lay_word)
    return WordPanel(words.Game(deck, size=size, difficulty=difficulty, seed=seed), lay_word)


class Upload(anywidget.AnyWidget):
    _esm = (HERE / "upload.js").read_text(encoding="utf-8")
    limit = traitlets.Int(MAX_BYTES).tag(sync=True)


class WordPanel(Panel):
    def __init__(self, game: words.Game, lay_word: Callable[..., Any] | None) -> None:
        super().__init__()
        self._game, self._lay_word, self._file, self._verdict = game, lay_word, b"", ""
        control, upload = self._control, Upload()
        sizes = [(f"{n}×{n}", n) for n in sorted({*range(3, 9), game.size})]
        encodings = [("UTF-8 or 16", ""), *((name, codec) for codec, name in LEGACY.items())]
        self._size = control(widgets.Dropdown, "Size", self._next, options=sizes)
        self._level = control(widgets.Dropdown, "Difficulty", self._next, options=DIFFICULTIES)
        self._encoding = control(widgets.Dropdown, "Encoding", self._load, options=encodings)
        self._encoding.layout.display = "none"  # until there is a file to apply it to
        upload.on_msg(lambda _, piece, data: self._act(partial(self._receive, data[0], **piece)))
        buttons = {"Hint": game.hint, "Show answer": game.show_answer, "New word": self._next}
        self._lay_out(
            [self._button(text, action) for text, action in buttons.items()],
            [self._size, self._level, upload, self._encoding],
        )
        self._act(self._consult)

    @property
    def board(self) -> words.Board:
        """The board on screen now."""
        return self._game.board

    def __repr__(self) -> str:
        size, length = self._game.size, len(self._game.puzzle.path)
        position = "finished" if self._game.over else f"{length} letters to find"
        return f"<Word game: {size}×{size}, {position}>"

    def _next(self, deck: Deck | None = None) -> None:
        self._game.next_word(deck, size=self._size.value, difficulty=self._level.value)
        self._consult()

    def _consult(self) -> None:
        """Lay the word again with the reader's function, if there is one."""
        if self._lay_word is None:
            return
        if tracing.is_stub(self._lay_word):
            self._verdict = "Your lay_word is not written yet. The game laid this word itself."
            return
        game = self._game
        spelling, shape = letters(game.puzzle.word), game.board.shape
        word = game.puzzle.word if len(spelling) == len(game.puzzle.word) else spelling
        with tracing.seeded(game._rng.getrandbits(64)):
            outcome = referee.consult(self._lay_word, word, *shape)
        self._verdict = referee.printout("lay_word", outcome)
        if fault := outcome.problem or referee.path_fault(outcome.result, len(spelling), shape):
            self._verdict += f"Your lay_word {fault}. The game laid this word itself."
        else:
            game.start(game._lay([check_cell(cell, shape) for cell in outcome.result]))
            game.message = f"Your lay_word laid this board. {game.message}"

    def _receive(self, piece: bytes, start: int, last: bool, size: int) -> None:
        self._game.message = ""  # it may be about the file before
        check_size(size)
        self._file = self._file[:start] + bytes(piece)
        if last:
            self._encoding.value, self._encoding.layout.display = "", None
            self._load()

    def _load(self) -> None:
        try:
            self._next(deck := read_deck(self._file, self._encoding.value or None))
        except ValueError as error:
            advice = (text for sign, text in ADVICE.items() if sign in str(error))
            raise ValueError(f"{error}{next(advice, '')}") from None
        self._game.message = f"Loaded {len(deck):,} word{'s' * (len(deck) > 1)}."

    def _gesture(self, gesture: str, cell: Any = None) -> None:
        game = self._game
        on_cell = {"click": game.click, "press": game.press, "drag": game.drag}
        if gesture in on_cell:
            on_cell[gesture](cell)
        else:
            {"release": game.release, "back": game.back}[gesture]()

    def _state(self) -> dict[str, Any]:
        game, cells = self._game, [x or "" for row in self.board.rows for x in row]
        self._size.value, self._level.value = game.size, game.difficulty  # a refusal springs back
        spelling = letters(game.puzzle.word)
        known = len(spelling) if game.over else game.revealed
        pattern = " ".join(spelling[:known] + ["_"] * (len(spelling) - known))
        scene = {
            "cells": cells,
            "marks": {"selected": list(game.path), "hinted": game.puzzle.path[: game.revealed]},
            "lines": [("step", step) for step in zip(game.path, game.path[1:])],
        }
        return {
            "shape": self.board.shape,
            "ring": 0.1,
            "swipe": True,
            "label": "Word board. Arrow keys move, Enter adds a letter, Backspace takes one off.",
            "faces": {x: (x, look.TILE, x or "blank", "") for x in cells},
            "scenes": [scene],
            "heading": game.clue or "Find the word",
            "counters": f"{len(spelling)} letters:  {pattern}{'  ✓' * game.won}",
            "message": game.message,
            "notice": "\n".join(filter(None, [self._notice, self._verdict, game.notice])),
        }

    def _still(self) -> Picture:
        clue, length = self._game.clue or "Find the word", len(self._game.puzzle.path)
        return Picture(
            self.board, f"{clue:.200} ({length} letters)\nA still: run the notebook to play."
        )
